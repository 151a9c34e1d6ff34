//! Learning by playing.

use client::table::scene::Mark;
use client::{Command, Place, Target, table::command::Play, table::scene::Spot};
use words::Words;

use super::player::*;

fn is_done(player: &Player) -> bool {
    player.scene().guide.unwrap().task.is_none()
}

/// Presses the button or the pile that is lit, or else leaves the card to `take_card`.
fn take_step(player: &Player, take_card: fn(&Player)) {
    let scene = player.scene();
    assert!(!scene.guide.unwrap().teaching.words().is_empty());
    match scene.controls.lit.or(scene.board.piles.iter().find(|pile| pile.1).map(|pile| pile.0.command)) {
        Some(command) => player.command(command),
        None => take_card(player),
    }
    if player.title() == "End this game?" {
        player.press("End game");
    }
}

fn tap_lit_run(player: &Player) {
    let lit = player.scene().board.cards.into_iter().flatten().filter(|card| card.mark == Some(Mark::Hinted));
    let places = lit.filter_map(|card| if let Spot::Column(place) = card.spot { Some(place) } else { None });
    player.tap(Target::Card(places.min_by_key(|place: &Place| place.row).unwrap()));
    // A tap never chooses the Free Column by itself.
    if !player.marked(Mark::Held).is_empty() {
        player.tap(Target::Felt(Some(8)));
    }
}

#[test]
fn every_lesson_can_be_done_by_taps_or_by_enter_alone_and_none_is_counted() {
    for take_card in [tap_lit_run, |player: &Player| player.keys("enter")] {
        let player = Player::at("/learn");
        let mut presses = 0;
        while !(is_done(&player) && player.game_name() == "Lesson 9 of 9") {
            take_step(&player, take_card);
            assert!(!player.notice().contains("That is allowed"), "a wrong move in {}", player.game_name());
            presses += 1;
            assert!(presses < 40, "stuck in {}: {}", player.game_name(), player.notice());
        }
        says(player.scene().guide.unwrap().teaching.words(), "That is everything.");
        assert!(player.history().is_empty());
        player.go_to("/");
        assert!(!player.notice().contains("King"), "whoever has had a lesson is no newcomer");
    }
}

#[test]
fn a_step_is_named_in_words() {
    let player = Player::at("/learn?lesson=2");
    assert_eq!(player.scene().guide.unwrap().task.unwrap().1.words(), "Move the 5 of spades onto the 6 of spades.");
}

#[test]
fn another_legal_move_is_gently_refused_and_an_illegal_one_is_explained() {
    let player = Player::at("/learn?lesson=2");
    player.play("2-4");
    says(player.notice(), "That is allowed, but");
    player.play("1-2");
    says(player.notice(), "5 of spades can't go on 8 of spades");
    player.keys("escape");
    player.command(Command::Play(Play::Undo));
    player.keys("h n a");
    says(player.notice(), "This is a lesson.");
    assert_eq!((player.figure("Moves"), player.marked(Mark::Hinted)), ("1".into(), vec![1]));
}

#[test]
fn lessons_can_be_skipped_repeated_and_reloaded_even_offline() {
    let player = Player::at("/learn");
    player.go_offline();
    ["Next", "Next", "Back"].into_iter().for_each(|label| player.press(label));
    player.keys("enter enter");
    assert!(is_done(&player));
    player.press("Again");
    assert!(!is_done(&player));
    player.reload();
    assert_eq!(player.game_name(), "Lesson 2 of 9");
}

#[test]
fn a_lesson_that_does_not_exist_opens_the_first() {
    for number in ["0", "10", "-1", "x", ""] {
        assert_eq!(Player::at(&format!("/learn?lesson={number}")).game_name(), "Lesson 1 of 9");
    }
}
