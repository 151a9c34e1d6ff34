//! Practice against the clock.

use client::table::command::GameCommand;
use client::table::scene::Mark;
use client::{Command, Target};
use protocol::settings::{Setting, Value};
use words::Words;

use super::games::*;
use super::player::*;
use crate::rig::Worker;

fn figures(player: &Player) -> Vec<String> {
    player.scene().panel.unwrap().figures.iter().map(|figure| figure.1.words()).collect()
}

#[test]
fn the_cards_show_and_the_clock_starts_at_go() {
    let player = Player::at("/?mode=timed");
    player.wait(5 * SECOND);
    player.reload();
    player.keys("p d t");
    assert_eq!((player.faces(), player.figure("Time left")), (0, "10:00".into()));
    player.press("Go");
    player.command(Command::Game(GameCommand::Go));
    player.wait(2500);
    assert_eq!((player.faces(), player.figure("Time left")), (8 + 5, "9:57".into()));
}

#[test]
fn a_link_shows_its_cards_starts_at_the_first_move_and_deals_piles_in_any_order() {
    let player = Player::at(&timed().link());
    player.wait(30 * SECOND);
    assert_eq!(player.figure("Time left"), "10:00");
    player.keys("4");
    player.press("Draw Pile 2");
    player.wait(9500);
    assert_eq!(player.figure("Time left"), "9:50");
    player.keys("u");
    says(player.notice(), "can't be undone in Timed");
    player.sees(&timed().first(0).then("d4 d2"));
}

#[test]
fn it_ends_at_the_sixth_sequence_with_both_bonuses() {
    let game = case("cases/timed-won-without-free-column");
    let player = Player::playing(&game.but_last(1));
    player.wait(100 * SECOND);
    player.play_on(&game);
    player.wait(MINUTE);
    assert_eq!(player.title(), "You won!");
    assert_eq!(figures(&player), ["750", "600", "500", "100", "1950", "1:40"]);
    player.let_worker(Worker::Works);
    player.reload();
    let par =
        protocol::coach::par(game.deal().clone(), &solver::play_on(&mut engine::Game::new(game.deal().clone())), 600);
    assert_eq!(player.figure("Par, at 3 s a move"), par.unwrap().to_string());
    player.press("Review");
    says(player.notice(), "The solver scores 1450, untimed.");
}

#[test]
fn it_ends_at_end_after_a_confirmation_and_the_best_need_not_be_a_win() {
    let player = Player::playing(&timed());
    player.wait(8 * MINUTE);
    player.press("End");
    player.press("Keep playing");
    player.press("End");
    assert_eq!(player.figure("Score"), "860");
    player.press("End game");
    player.reload();
    assert_eq!(player.title(), "Game ended");
    player.let_worker(Worker::Works);
    assert_eq!(figures(&player), ["500", "300", "60", "0", "860", "8:00"]);
    says(player.panel_text(), "It could still be won where you stopped.");
    assert_eq!((player.tally(&timed()), player.statistics(&timed()).best_score), ([1, 0, 0], Some(860)));
}

#[test]
fn it_ends_at_zero_even_behind_a_question_and_takes_no_move_after() {
    let player = Player::playing(&timed());
    player.wait(10 * MINUTE - 10_500);
    assert_eq!((player.speech(), player.scene().counters.is_time_short), ("10 seconds left.".into(), true));
    player.press("End");
    player.wait(10_500);
    assert_eq!((player.title(), player.figure("Score")), ("Time's up".into(), "800".into()));
    player.keys("u");
    player.sees(&timed());
}

#[test]
fn a_move_that_beats_a_late_timer_is_still_too_late() {
    let player = Player::playing(&timed().first(1));
    player.world().now += 11 * MINUTE;
    player.keys("d");
    assert_eq!((player.title(), player.figure("Time played")), ("Time's up".into(), "10:00".into()));
    player.sees(&timed().first(1));
}

#[test]
fn under_pause_nothing_moves_and_no_card_can_be_seen() {
    let player = Player::playing(&timed().first(1));
    player.wait(4500);
    player.press("Pause");
    player.keys("d 1 u h a t");
    player.tap(player.card(6));
    player.drag(6, 8);
    player.drop_on(8);
    player.command(Command::Review);
    player.wait(15 * MINUTE);
    assert_eq!((player.faces(), player.speech()), (0, "The cards are hidden until the clock runs.".into()));
    assert_eq!(player.button("Draw Pile 1").label.words(), "Draw Pile 1");
    player.keys("p");
    assert_eq!(player.figure("Time left"), "9:55");
    player.sees(&timed().first(1));
}

#[test]
fn a_hidden_tab_and_a_reload_both_pause_and_gain_no_time() {
    let player = Player::playing(&timed().first(1));
    player.wait(10_600);
    player.hide();
    player.wait(MINUTE);
    player.show();
    player.press("Resume");
    player.wait(10_600);
    player.reload();
    assert_eq!((player.title(), player.figure("Time left")), ("Paused".into(), "9:38".into()));
}

#[test]
fn a_killed_tab_gains_less_than_a_second() {
    let player = Player::playing(&timed().first(1));
    player.wait(30_500);
    player.kill();
    player.reload();
    assert_eq!(player.figure("Time left"), "9:29");
}

#[test]
fn a_game_begun_without_a_move_gains_no_time_in_a_new_tab() {
    let player = Player::at("/?mode=timed");
    player.press("Go");
    player.wait(90_500);
    player.hide();
    for address in [player.address(), "/?mode=timed".into(), "/".into()] {
        let other = player.new_tab(&address);
        assert_eq!((other.title(), other.figure("Time left"), other.faces()), ("Paused".into(), "8:29".into(), 0));
    }
}

#[test]
fn a_game_begun_without_a_move_and_then_left_does_not_come_back() {
    let player = Player::at("/?mode=timed");
    player.press("Go");
    player.wait(5 * SECOND);
    player.press("New game");
    let other = player.new_tab("/?mode=timed");
    assert_eq!((other.id(), other.notice()), (player.id(), String::new()));
    assert_eq!(player.tally(&timed()), [0, 0, 0]);
}

#[test]
fn ending_in_one_tab_ends_it_in_the_other() {
    let player = Player::playing(&timed().first(1));
    let other = player.new_tab("/");
    player.wait(MINUTE);
    player.press("End");
    player.press("End game");
    assert_eq!((other.title(), other.figure("Time left")), ("Game ended".into(), "9:00".into()));
    assert_eq!(other.tally(&timed()), [1, 0, 0]);
}

#[test]
fn turning_a_card_up_pays_once_however_often_it_is_undone() {
    let player = Player::playing(&timed().first(0).then("6-3 u 6-3 u 6-3"));
    assert_eq!((player.figure("Score"), player.scene().gain.0), ("25".into(), 25));
}

#[test]
fn with_no_useful_move_left_ending_is_suggested_with_its_price() {
    let game = record("mode: timed\nsuits: 2\nseed: 1").following_hints();
    let player = Player::playing(&game);
    player.let_worker(Worker::Works);
    assert_eq!(player.notice(), "No useful move is left.");
    let price = game.tally(600).unwrap().total();
    assert_eq!(player.scene().running_figure.unwrap().words(), format!("Ending now pays {price} points."));
    player.press("Collect your points");
    assert_eq!(player.title(), "End this game?");
}

#[test]
fn an_untimed_game_never_runs_out_and_sets_no_best() {
    let player = Player::at("/?mode=timed");
    player.press("Practise untimed");
    player.keys("1");
    player.wait(700 * SECOND);
    assert_eq!(player.figure("Untimed"), "11:40");
    player.press("End");
    player.press("End game");
    says(player.panel_text(), "An untimed game sets no best score.");
    assert_eq!((player.tally(&timed()), player.statistics(&timed()).best_score), ([1, 0, 0], None));
}

#[test]
fn two_taps_reach_the_free_column_whose_bonus_undo_does_not_restore() {
    let player = Player::at(&timed().link());
    let free_column = || player.scene().board.columns[8].name.words();
    assert_eq!(free_column(), "Free Column, empty, bonus stands");
    player.choose(Setting::Tap, Value::Picks);
    player.tap(player.card(6));
    assert_eq!(player.marked(Mark::Held), [6]);
    player.tap(Target::Felt(Some(8)));
    player.sees(&timed().first(0).then("6-9"));
    player.press("Undo");
    assert_eq!(free_column(), "Free Column, empty, bonus spent");
}

#[test]
fn two_tabs_share_one_clock_and_neither_shows_the_cards_for_free() {
    let player = Player::playing(&timed().first(1));
    let other = player.new_tab("/");
    player.wait(20_500);
    player.hide();
    assert_eq!((other.title(), other.faces(), other.figure("Time left")), ("Paused".into(), 0, "9:39".into()));
    other.press("Resume");
    other.wait(10 * SECOND);
    other.hide();
    player.show();
    assert_eq!(player.figure("Time left"), "9:29");
}

#[test]
fn a_game_given_up_stops_its_clock_and_is_paused_when_played_on() {
    let player = Player::playing(&timed().first(1));
    player.wait(MINUTE);
    player.command(Command::Game(GameCommand::GiveUp));
    player.wait(20 * MINUTE);
    player.press("Play on");
    assert_eq!((player.title(), player.figure("Time left")), ("Paused".into(), "9:00".into()));
}
