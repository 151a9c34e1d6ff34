//! Slips of the finger, keys in every layout, and input that must not act.

use client::table::board::geometry::Geometry;
use client::table::command::GameCommand;
use client::table::command::{Play, Question};
use client::table::scene::{Kind, Mark};
use client::{Command, Input, Key, Place, Pointer, Target};
use protocol::settings::{Setting, Value};
use words::Words;

use super::games::*;
use super::player::*;
use crate::rig::Worker;

/// The second tap lands on whatever button is then under the finger.
fn double_tap(player: &Player, first: &str, second: &str) {
    player.wait(SECOND);
    for label in [first, second] {
        player.touch(None);
        player.press(label);
        player.wait(200);
    }
}

#[test]
fn a_double_tap_on_deal_the_stock_or_a_draw_pile_deals_once() {
    let player = Player::at(&opening().link());
    double_tap(&player, "Deal", "Deal");
    double_tap(&player, "Stock", "Stock");
    assert_eq!(player.figure("Deals left"), "3");

    player.go_to(&timed().link());
    double_tap(&player, "Draw Pile 2", "Draw Pile 1");
    player.sees(&timed().first(0).then("d2"));
}

#[test]
fn a_double_click_deals_once_but_undoes_twice() {
    let player = Player::playing(&opening());
    for play in [Play::Undo, Play::Deal] {
        [1, 2].into_iter().for_each(|count| player.send(Input::Click(Command::Play(play), count)));
    }
    player.sees(&opening().then("u u d"));
}

#[test]
fn a_double_tap_neither_confirms_an_end_nor_starts_two_games() {
    let player = Player::playing(&timed().first(1));
    double_tap(&player, "End", "End game");
    assert_eq!(player.title(), "End this game?");

    player.play_through(&opening());
    double_tap(&player, "Restart", "New game");
    player.sees(&opening().first(0));
}

#[test]
fn a_double_tap_on_a_card_moves_only_the_card_that_it_was_aimed_at() {
    let player = Player::at(&opening().link());
    player.tap(player.card(10));
    player.touch(Some(player.card(10)));
    player.sees(&opening().first(1));
}

#[test]
fn a_double_tap_on_the_felt_undoes_once_that_is_asked_for() {
    let (player, felt) = (Player::playing(&opening()), Target::Felt(Some(4)));
    for (value, felt, shown) in [(Value::Off, Target::Felt(None), opening()), (Value::On, felt, opening().but_last(1))]
    {
        player.choose(Setting::DoubleTap, value);
        player.tap(felt);
        player.touch(Some(felt));
        player.sees(&shown);
    }
}

#[test]
fn a_tap_below_a_column_acts_on_its_run_once() {
    let (by_card, by_felt) = (Player::playing(&opening()), Player::playing(&opening()));
    by_card.tap(by_card.card(5));
    by_felt.tap(Target::Felt(Some(4)));
    by_felt.touch(Some(Target::Felt(Some(4))));
    assert_eq!((by_felt.game().moves(), by_felt.game().view()), (5, by_card.game().view()));
}

#[test]
fn nothing_acts_behind_the_question_whether_to_end() {
    let player = Player::playing(&timed().first(1));
    player.press("End");
    player.keys("d 1 u n f2 p h a enter");
    player.tap(player.card(6));
    player.command(Command::Game(GameCommand::GiveUp));
    assert_eq!((player.title(), player.notice()), ("End this game?".into(), String::new()));
    player.keys("escape");
    assert_eq!(player.title(), "");
    player.sees(&timed().first(1));
}

#[test]
fn a_game_cannot_be_given_up_during_a_replay() {
    let player = Player::playing(&opening());
    player.command(Command::Review);
    player.command(Command::Game(GameCommand::GiveUp));
    assert_eq!(player.notice(), "This is a review. Close it to play.");
    player.press("Close");
    assert_eq!((player.title(), player.tally(&opening())), (String::new(), [0, 0, 1]));
}

#[test]
fn two_lines_that_come_up_in_mid_play_are_not_picked_by_accident() {
    let laptop = Player::member();
    laptop.device().kind = Some(engine::Device::Computer);
    laptop.play_through(&opening().first(1));
    laptop.wait(2 * SECOND);
    let phone = laptop.elsewhere("/stats");
    phone.device().kind = Some(engine::Device::Phone);
    phone.go_to("/");
    phone.go_offline();
    phone.play("5-4");
    laptop.play("9-7");
    laptop.wait(2 * SECOND);
    phone.go_online();

    phone.keys("enter");
    phone.press("The other one");
    phone.wait(SECOND);
    phone.keys("enter");
    let panel = phone.scene().panel.expect("no line has been picked");
    assert_eq!(panel.kind, Kind::Interruption);
    assert_ne!(panel.lines[0].cards, panel.lines[1].cards);
    let mut places: Vec<_> = panel.lines.iter().map(|line| line.place.words()).collect();
    places.sort();
    assert_eq!(places, ["Played on a computer", "Played on a phone"]);
}

#[test]
fn whatever_takes_down_the_thinking_notice_cancels_the_question() {
    let ways: [&dyn Fn(&Player); 5] = [
        &|player| player.tap(Target::Felt(None)),
        &|player| player.press("Cancel"),
        &|player| player.keys("escape"),
        &|player| player.keys("h"),
        &|player| player.keys("m"),
    ];
    for way in ways {
        let player = Player::playing(&lost());
        player.ask(Question::TakeMeBack);
        let asked = player.tab().questions.back().unwrap().0;
        player.wait(SECOND);
        assert_eq!(player.notice(), "Thinking…");
        way(&player);
        assert!(player.tab().questions.iter().all(|open| open.0 != asked), "the worker is stopped");
        player.let_worker(Worker::Hurried);
        player.sees(&lost());
        assert!(!player.scene().is_assisted);
    }
}

#[test]
fn a_run_picked_up_by_key_is_still_held_after_a_bad_place() {
    let player = Player::at(&opening().link());
    player.keys("arrowleft m");
    says(player.speech(), "It can go to column 4");
    player.keys("arrowright enter");
    says(player.notice(), "can't go on");
    assert_eq!(player.marked(Mark::Held), [10]);
    player.keys("arrowright arrowright arrowright enter");
    player.sees(&opening().first(1));

    player.keys("m escape");
    assert_eq!((player.marked(Mark::Held), player.speech()), (vec![], "Put back.".into()));
}

#[test]
fn keys_work_in_russian_on_azerty_and_as_on_windows() {
    let player = Player::playing(&timed().first(1));
    let key = |name, code| Key { name, code, ..Key::default() };
    player.key(key("г", "KeyU"));
    player.sees(&timed().first(0));
    player.key(Key { control: true, ..key("y", "KeyY") });
    player.key(key("é", "Digit2"));
    player.sees(&timed().first(1).then("d2"));
    player.key(key("f2", "F2"));
    assert_eq!(player.notice(), "The game you left counts as a loss for now.");
}

#[test]
fn a_screen_reader_s_double_tap_activates_once() {
    let player = Player::at(&opening().link());
    let (card, now) = (player.card(10), player.world().now);
    player.touch(Some(card));
    player.send(Input::Pointer(Pointer::Activated(player.card(4), now + 1)));
    player.sees(&opening().first(1));
}

#[test]
fn a_drag_is_dropped_when_another_tab_moves_the_cards() {
    let player = Player::playing(&opening().first(1));
    let other = player.new_tab("/");
    player.drag(9, 7);
    other.play("d");
    player.drop_on(7);
    player.sees(&opening().first(1).then("d"));
    assert_eq!((player.marked(Mark::Dragged), player.title()), (vec![], String::new()));
}

#[test]
fn a_column_too_tall_to_read_spreads_at_a_tap_and_folds_at_escape() {
    let player = Player::playing(&case("cases/classic-tall-column"));
    player.send(Input::Measured(Geometry { room: 300.0, readable: 20.0, roomy: 30.0, ..Geometry::default() }));
    let (game, column) = (player.game(), player.scene().board.squeezed[0]);
    player.tap(Target::Card(Place { column, row: 0 }));
    assert!(!player.marked(Mark::Dimmed).is_empty() && !player.marked(Mark::Dimmed).contains(&(column + 1)));
    player.keys("escape");
    assert!(player.marked(Mark::Dimmed).is_empty());
    player.sees(&game);
}

#[test]
fn a_screen_reader_can_have_a_column_or_the_whole_table_read() {
    let player = Player::playing(&opening());
    player.reload();
    player.keys("arrowleft c");
    assert_eq!(player.speech(), "Column 10, 3 face down, 1 face up: 6 of spades.");
    player.keys("t");
    says(player.speech(), "5 deals left. 0 of 8 done. Score 496.");
}
