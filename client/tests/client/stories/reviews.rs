//! The coach's review of a game.

use client::Command;
use client::table::command::GameCommand;
use client::table::command::Seek;
use client::table::scene::Study;
use engine::{Game, Origin};
use words::Words;

use super::games::*;
use super::player::*;
use crate::rig::Worker;

/// The whole stock dealt at once, but for one deal that was taken back.
fn squandered() -> Game {
    record("seed: 1\nsuits: 2\nmoves: d u d d d d d")
}

fn reviewing(worker: Worker) -> Player {
    let player = Player::playing(&squandered());
    player.let_worker(Worker::Stalls);
    player.command(Command::Game(GameCommand::GiveUp));
    player.press("Review");
    player.let_worker(worker);
    player
}

fn study(player: &Player) -> Study {
    player.scene().study.unwrap()
}

fn text(player: &Player) -> String {
    study(player).text.iter().map(Words::words).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_graph_leaves_out_undone_moves_and_moves_the_table() {
    let player = reviewing(Worker::Works);
    let graph = study(&player).graph;
    assert_eq!((graph.chances.len(), graph.deals), (6, vec![1, 2, 3, 4, 5]));
    says(text(&player), "Your play cost");
    says(study(&player).hindsight.unwrap().words(), "could still be won");

    player.command(Command::Seek(Seek::To(4)));
    assert_eq!((player.figure("Deals left"), study(&player).graph.place), ("1".to_owned(), 4));
    player.press("Back");
    assert_eq!(study(&player).graph.place, 3);
}

#[test]
fn a_mistake_has_a_reason_a_better_plan_and_a_retry_that_counts_nowhere() {
    let player = reviewing(Worker::Works);
    let place = study(&player).graph.mistakes[0];
    player.command(Command::Seek(Seek::To(place)));
    says(text(&player), "a card that you could have turned up");
    let faces = player.faces();

    player.press("Better plan");
    player.wait(60_000);
    assert!(player.figure("Moves").parse::<usize>().unwrap() > place);
    assert_eq!((player.faces(), study(&player).graph.place), (faces, place), "no hidden card is shown");
    player.press("Back to my game");
    assert_eq!(player.figure("Moves"), place.to_string());

    let (id, tally) = (player.id(), player.tally(&squandered()));
    player.press("Try again");
    assert_eq!((player.scene().study, player.figure("Moves")), (None, place.to_string()));
    player.press("Back to the review");
    assert_eq!((player.id(), study(&player).graph.mistakes[0]), (id, place));
    player.command(Command::Seek(Seek::To(place)));
    player.press("Try again");
    player.play("d");
    player.command(Command::Review);
    assert_eq!((player.id(), study(&player).graph.mistakes[0]), (id, place), "the way back lasts");
    assert_eq!(player.tally(&squandered()), tally);
    assert!(player.history().iter().all(|game| game.id == id || game.origin == Origin::Pasted));
}

#[test]
fn it_can_be_cancelled_and_carried_on_and_says_when_the_coach_is_missing() {
    let player = reviewing(Worker::Stalls);
    says(text(&player), "Working out");
    player.press("Cancel");
    says(text(&player), "stopped");
    player.let_worker(Worker::Fails);
    player.press("Carry on");
    says(text(&player), "couldn't be started");
    player.let_worker(Worker::Works);
    player.press("Carry on");
    assert!(!study(&player).graph.mistakes.is_empty());
}

#[test]
fn a_game_in_progress_gets_no_chances_and_a_left_one_is_coached_only_if_it_is_played_on() {
    let player = Player::playing(&record("seed: 1\nmoves: d"));
    player.command(Command::Review);
    assert_eq!(player.scene().study, None);
    player.press("Close");
    let id = player.id();
    player.press("New game");

    player.press("Review");
    assert!(player.scene().study.is_some() && !player.history()[0].is_coached);
    player.go_to(&format!("/?game={id}"));
    assert!(!player.history()[0].is_coached);
    player.play("d");
    assert!(player.history()[0].is_coached);
}

#[test]
fn the_verdict_says_what_was_left_when_time_ran_out() {
    let player = Player::at("/?mode=timed&seed=3");
    player.play(&solver::advise(record("mode: timed\nseed: 3").view()).unwrap().action.to_string());
    player.wait(601_000);
    player.let_worker(Worker::Works);
    player.press("Review");
    says(text(&player), "no clear mistake. The game stopped with 9");
}
