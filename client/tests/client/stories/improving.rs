//! Reviews in the background, and what the statistics make of them.

use client::table::command::GameCommand;
use client::{Command, Findings, RecordsInput};
use engine::{Category, Game};
use protocol::coach::win_percent;
use protocol::settings::{Setting, Value};
use protocol::worker::Topic;

use super::games::*;
use super::player::*;
use crate::rig::Worker;

fn findings(player: &Player) -> Findings {
    player.go_to("/stats");
    player.findings()
}

fn finish(player: &Player, game: &Game) {
    player.go_to(&format!("/?seed={}&suits=2", game.deal().seed().unwrap()));
    player.play_on(game);
    player.command(Command::Game(GameCommand::GiveUp));
    player.wait(5000);
}

fn by_hints(seed: u32) -> Game {
    let mut game = record(&format!("seed: {seed}\nsuits: 2"));
    while let Some(hint) = game.view().hints().first() {
        game.play(hint.action).unwrap();
    }
    game
}

/// It stops short of any win.
fn by_the_coach(seed: u32) -> Game {
    let mut game = record(&format!("seed: {seed}\nsuits: 2"));
    while game.view().deals_left() > 0 {
        solver::plan(game.view()).into_iter().for_each(|action| game.play(action).unwrap());
    }
    game
}

#[test]
fn a_player_who_has_never_won_sees_the_improvement_on_every_device_and_nothing_is_marked() {
    let player = Player::member();
    [by_hints(2), by_hints(3), squandered(), by_the_coach(4), by_the_coach(5)]
        .iter()
        .for_each(|game| finish(&player, game));
    assert_eq!(findings(&player), Findings { is_partial: true, ..Findings::default() });

    player.let_worker(Worker::Works);
    let found = findings(&player);
    let [before, latest] = found.improvement[0].halves().map(client::pages::improvement::percent_lost);
    assert!(before > 50 && latest == 0, "{before}% and then {latest}%");
    assert_eq!((found.improvement[0].games.len(), found.is_partial), (4, false), "a game of five moves is left out");
    assert!(found.improvement[0].commonest_flaw().is_some());
    assert!(player.history().iter().all(|game| !game.is_coached));

    player.wait(5000);
    assert_eq!(findings(&player.elsewhere("/")), found, "its worker never answers");
    player.send_to_records(RecordsInput::StartAfresh);
    assert_eq!(findings(&player), Findings::default());
}

#[test]
fn the_table_reviews_only_between_games_and_again_if_one_was_played_on() {
    let player = Player::playing(&squandered());
    let (id, reports) =
        (player.id(), || player.tab().questions.iter().filter(|asked| asked.1.topic == Topic::Report).count());
    assert_eq!(reports(), 0);
    player.press("New game");
    assert_eq!(reports(), 1);
    player.let_worker(Worker::Works);
    player.let_worker(Worker::Stalls);

    player.go_to(&format!("/?game={id}"));
    player.play("u");
    assert_eq!(reports(), 0);
    player.press("New game");
    assert_eq!(reports(), 1);
}

#[test]
fn no_undo_games_are_set_beside_the_coach_on_deals_of_their_own_grades() {
    let player = Player::at("/");
    player.choose(Setting::NoUndo, Value::On);
    player.let_worker(Worker::Works);
    let game = record("seed: 1\nsuits: 2\nmoves: d");
    finish(&player, &game);
    let (variant, grade) = (game.deal().variant(), solver::grade(game.deal()).grade);
    assert_eq!(findings(&player).coach, [(Category::NoUndo(variant), win_percent(variant, grade))]);
}
