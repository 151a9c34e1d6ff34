//! Stepping through games, and opening records.

use client::io::page::PageEffect;
use client::{Command, Input, Target};
use words::Words;

use super::games::*;
use super::player::*;
use crate::rig::Worker;

fn report(player: &Player) -> String {
    let Some(PageEffect::Report(message)) = player.tab().cues.pop() else { panic!("nothing was reported") };
    message.words()
}

#[test]
fn a_game_in_the_history_can_be_stepped_through_and_dealt_again() {
    let player = Player::playing(&won());
    player.open_latest("review");
    player.sees(&won().first(0));
    ["Step", "Step", "Step", "Back"].into_iter().for_each(|label| player.press(label));
    player.sees(&won().first(2));
    player.press("Last");
    player.sees(&won());
    player.press("Close");
    assert_eq!(player.title(), "You won!");

    player.open_latest("again");
    player.sees(&won().first(0));
    assert_eq!(player.tally(&won()), [1, 1, 0]);
}

#[test]
fn a_replay_plays_by_itself_takes_no_move_and_costs_no_time() {
    let player = Player::playing(&opening());
    player.command(Command::Review);
    player.keys("d u");
    player.press("Play");
    player.wait(700);
    player.sees(&opening().first(1));
    player.wait(MINUTE);
    assert_eq!((player.notice(), player.speech()), ("Review.".into(), "Step 4 of 4.".into()));
    player.keys("escape");
    assert_eq!((player.speech(), player.figure("Time")), ("Back in the game.".into(), "0:00".into()));
    player.sees(&opening());
}

#[test]
fn a_reload_in_a_replay_keeps_its_place_and_closing_it_comes_back_to_the_game() {
    let player = Player::playing(&opening());
    player.open_latest("review");
    player.press("Step");
    player.reload();
    assert_eq!(player.figure("Moves"), "1");
    player.press("Close");
    player.reload();
    player.sees(&opening());
}

#[test]
fn a_game_with_no_moves_or_against_the_clock_has_no_replay_yet() {
    let player = Player::at(&timed().link());
    player.command(Command::Review);
    assert_eq!(player.notice(), "There are no moves to review yet.");
    player.play("6-3");
    player.command(Command::Review);
    says(player.notice(), "once it has ended");
    player.press("End");
    player.press("End game");
    player.press("Review");
    player.sees(&timed().first(0));
}

#[test]
fn a_member_s_replay_is_not_interrupted_by_an_offer_of_a_later_game() {
    let player = Player::member();
    player.play_through(&won());
    let old = player.id();
    player.play_through(&opening());
    player.go_to(&format!("/?game={old}&do=review"));
    assert_eq!(player.notice(), "Review.");
}

#[test]
fn a_pasted_record_opens_and_sets_the_game_aside() {
    let player = Player::playing(&opening());
    assert_eq!(player.game(), opening());
    player.let_worker(Worker::Hurried);
    player.send(Input::paste("seed: 0\nmoves: d <b>"));
    says(report(&player), "Line 2: move 2 (\"<b>\") can't be read");
    player.sees(&opening());

    player.send(Input::paste(&won().first(5).to_record().to_uppercase()));
    player.sees(&won().first(5));
    assert!(player.tab().cues.contains(&PageEffect::RecordTaken));
    player.press("Resume it");
    player.sees(&opening());
}

#[test]
fn the_review_of_an_unfinished_game_asks_before_it_gives_up() {
    let player = Player::playing(&opening());
    player.open_latest("review");
    player.press("Where was it lost?");
    player.press("Keep playing");
    assert_eq!(player.tally(&opening()), [0, 0, 1]);
    player.command(Command::Review);
    player.press("Where was it lost?");
    player.press("Give up");
    assert_eq!((player.title(), player.tally(&opening())), ("You gave up".into(), [1, 0, 0]));
}

#[test]
fn a_timed_game_that_was_left_can_be_given_up_so_as_to_review_it() {
    let player = Player::playing(&timed().first(3));
    let id = player.id();
    player.press("New game");
    player.go_to(&format!("/?game={id}&do=review"));
    ["Where was it lost?", "Give up", "Review", "Step"].into_iter().for_each(|label| player.press(label));
    player.sees(&timed().first(1));
}

#[test]
fn a_tap_puts_the_caption_away_until_the_next_step() {
    let player = Player::playing(&opening());
    player.command(Command::Review);
    player.tap(Target::Felt(None));
    assert_eq!(player.notice(), "");
    player.press("Step");
    assert_eq!(player.notice(), "Review.");
}
