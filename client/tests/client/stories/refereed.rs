//! A rated game, on a line that comes and goes.

use client::Command;
use client::io::page::PageEffect;
use client::table::command::GameCommand;
use engine::Game;
use protocol::referee::{Phase, Ruling};
use words::Words;

use super::games::*;
use super::player::*;
use crate::rig::{Account, Network, START, Worker};

/// With the clock just started, and the secret deal.
fn rated() -> (Player, Game) {
    let player = Player::member();
    let id = player.world().server.start_match(Account::Ann, START);
    player.go_to(&format!("/compete/game/{id}"));
    assert_eq!((player.title(), player.faces()), ("Ready?".into(), 0));
    player.press("Go");
    let deal = player.world().server.deal(&id);
    (player, Game::new(deal))
}

fn ruling(player: &Player) -> Ruling {
    let (address, world) = (player.address(), player.world());
    world.server.ruling(Account::Ann, address.strip_prefix("/compete/game/").unwrap(), world.now).unwrap()
}

fn warning(player: &Player) -> String {
    player.scene().notice.filter(|_| player.scene().is_warning).map(|notice| notice.message.words()).unwrap_or_default()
}

fn seconds_left(player: &Player) -> u64 {
    let shown = player.figure("Time left");
    let (minutes, seconds) = shown.split_once(':').unwrap();
    minutes.parse::<u64>().unwrap() * 60 + seconds.parse::<u64>().unwrap()
}

#[test]
fn moves_reach_the_referee_and_help_is_off() {
    let (player, game) = rated();
    player.play("d1 1-9");
    player.sees(&game.then("d1 1-9"));
    player.keys("h");
    says(player.notice(), "off in a refereed game");
    player.keys("n");
    says(player.notice(), "End this game first");
    player.command(Command::Game(GameCommand::GiveUp));
    player.press("End");
    player.press("End game");
    assert_eq!((player.title(), ruling(&player).moves), ("Game ended".into(), "d1 1-9".into()));
}

#[test]
fn moves_made_offline_survive_a_reload_and_are_sent() {
    let (player, game) = rated();
    player.play("d1");
    player.go_offline();
    player.play("1-9");
    player.reload();
    player.sees(&game.then("d1 1-9"));
    says(warning(&player), "The referee can't be reached");

    player.device().network = Network::Online;
    player.wait(2 * SECOND);
    assert_eq!((warning(&player), ruling(&player).moves), (String::new(), "d1 1-9".into()));
}

#[test]
fn an_offline_page_that_knows_nothing_of_the_game_returns_by_itself() {
    let (laptop, game) = rated();
    let phone = laptop.elsewhere("/stats");
    phone.go_offline();
    phone.go_to(&laptop.address());
    says(phone.panel_text(), "The table returns by itself");
    phone.device().network = Network::Online;
    phone.wait(2 * SECOND);
    phone.sees(&game);
}

#[test]
fn a_pause_that_the_referee_has_not_heard_of_shows_the_true_clock() {
    let (player, _) = rated();
    player.go_offline();
    player.press("Pause");
    player.wait(20 * SECOND);
    assert_eq!(player.panel_text(), "The clock runs until the referee hears of the pause.");
    assert_eq!((player.faces(), seconds_left(&player)), (0, ruling(&player).ms_left / SECOND));

    player.go_online();
    player.wait(10 * SECOND);
    assert_eq!((ruling(&player).phase, seconds_left(&player)), (Phase::Paused, ruling(&player).ms_left / SECOND));
}

#[test]
fn an_end_made_offline_is_final_even_through_a_reload() {
    let (player, _) = rated();
    player.go_offline();
    player.play("d1");
    player.press("End");
    player.press("End game");
    player.keys("2 p");
    player.reload();
    player.keys("2");
    assert_eq!(player.title(), "Ending…");
    player.go_online();
    assert_eq!((player.title(), ruling(&player).moves), ("Game ended".into(), "d1".into()));
}

#[test]
fn a_request_that_stalls_is_soon_sent_again() {
    let (player, game) = rated();
    player.device().network = Network::Stalled;
    player.play("d1");
    player.world().packets.clear();
    player.device().network = Network::Online;
    player.wait(2 * SECOND);
    player.sees(&game.then("d1"));
    assert_eq!((warning(&player), ruling(&player).moves), (String::new(), "d1".into()));
}

#[test]
fn a_401_says_to_sign_in_and_keeps_the_moves_until_then() {
    let (player, _) = rated();
    player.device().session = None;
    player.play("d1");
    says(warning(&player), "You are signed out, and the clock is running.");
    player.sign_in(Account::Ann);
    player.wait(5 * SECOND);
    assert_eq!((warning(&player), ruling(&player).moves), (String::new(), "d1".into()));
}

#[test]
fn a_404_says_that_the_game_is_gone_and_is_not_asked_again() {
    let (player, _) = rated();
    player.world().server.execute("DELETE FROM rated_games; DELETE FROM refereed_games");
    player.play("d1");
    says(warning(&player), "The referee no longer knows this game.");
    player.device().network = Network::Stalled;
    player.wait(MINUTE);
    assert!(player.world().packets.is_empty());
}

#[test]
fn the_referee_ends_the_game_when_the_time_is_up() {
    let (player, _) = rated();
    player.play("d1");
    player.wait(seconds_left(&player) * SECOND + 5 * SECOND);
    assert_eq!((player.title(), player.button("See how you did").is_enabled), ("Time's up".into(), true));
}

#[test]
fn an_answer_from_before_the_end_that_comes_after_it_does_not_reopen_the_game() {
    let (player, _) = rated();
    let phone = player.elsewhere(&player.address());
    player.device().network = Network::Stalled;
    player.wait(8 * SECOND);
    player.device().network = Network::Online;
    let latest = player.world().packets.len() - 1;
    player.world().step_packet(latest);
    player.device().network = Network::Stalled;
    phone.press("End");
    phone.press("End game");

    player.device().network = Network::Online;
    (0..2).for_each(|_| _ = player.world().step_packet(0));
    assert_eq!(player.title(), "Game ended");
    player.world().step_packet(latest - 1);
    assert_eq!(player.title(), "Game ended");
}

#[test]
fn a_game_whose_tournament_is_removed_says_so() {
    let (player, _) = rated();
    player.world().server.execute(
        "INSERT INTO tournaments (id, name, fee, is_removed) SELECT id, 'Removed', 0, 1 FROM contests;
         UPDATE refereed_games SET seconds_left = 0, revision = revision + 1",
    );
    player.play("1-9");
    assert_eq!(player.title(), "Called off");
    says(player.panel_text(), "fee is back");
}

#[test]
fn the_result_has_a_par_and_a_review_that_knows_only_the_cards_that_were_seen() {
    let (player, game) = rated();
    player.play("d1 1-9");
    assert_eq!(ruling(&player).par, None);
    player.press("End");
    player.press("End game");
    player.wait(MINUTE);
    let par = protocol::coach::par(game.deal().clone(), &solver::play_on(&mut game.clone()), 600).unwrap();
    assert_eq!(player.figure("Par, at 3 s a move"), par.to_string());

    player.let_worker(Worker::Works);
    player.press("Review");
    let graph = player.scene().study.unwrap().graph;
    let chance = |game: &Game| (100.0 * solver::chance(game.view())).round().min(99.0) as u32;
    assert_eq!((graph.chances[0], graph.chances[1]), (chance(&game), chance(&game.then("d1"))));
    player.reload();
    assert_eq!(player.scene().study.unwrap().graph, graph);
    assert!(player.history().is_empty());
}

#[test]
fn a_running_clock_is_said_at_the_plain_table_and_the_result_leaves_a_mark() {
    let (player, _) = rated();
    let game = player.address();
    let plain = player.elsewhere("/");
    plain.sign_in(Account::Ann);
    plain.go_to("/");
    says(plain.notice(), "Your clock is running");
    plain.press("Back to");
    assert_eq!(plain.tab().cues.pop(), Some(PageEffect::Leave(game)));

    player.press("End");
    player.press("End game");
    plain.hide();
    plain.wait(MINUTE);
    plain.show();
    assert!(!plain.scene().has_news);

    let (bob, now) = (player.stranger(), player.world().now);
    bob.sign_up(Account::Bob);
    let id = bob.world().server.start_match(Account::Bob, now);
    bob.go_to(&format!("/compete/game/{id}"));
    ["Go", "End", "End game"].into_iter().for_each(|button| bob.press(button));
    plain.hide();
    plain.wait(MINUTE);
    plain.show();
    assert!(plain.scene().has_news);
}
