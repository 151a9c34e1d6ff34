//! One member's game on two devices.

use client::Command;
use engine::Game;

use super::games::*;
use super::player::*;

fn laptop_and_phone(game: &Game) -> (Player, Player) {
    let laptop = Player::member();
    laptop.play_through(game);
    laptop.hide();
    laptop.show();
    let phone = laptop.elsewhere("/");
    (laptop, phone)
}

/// Each sends what it has, and then hears of the other's.
fn meet(first: &Player, second: &Player) {
    [first, second, first].into_iter().for_each(Player::go_online);
    first.wait(SECOND);
}

#[test]
fn a_game_goes_from_laptop_to_phone_and_back() {
    let (laptop, phone) = laptop_and_phone(&opening().first(2));
    phone.play("u d");
    meet(&phone, &laptop);
    laptop.sees(&opening().first(1).then("d"));
    assert_eq!([laptop, phone].map(|device| device.tally(&opening())), [[0, 0, 1]; 2]);
}

#[test]
fn a_game_played_elsewhere_since_is_offered_once() {
    let (laptop, phone) = laptop_and_phone(&opening());
    phone.play_through(&won().first(3));
    meet(&phone, &laptop);
    assert_eq!(laptop.notice(), "You have played another game since: Classic, 1 suit.");
    laptop.keys("escape");
    meet(&phone, &laptop);
    assert_eq!(laptop.notice(), "");
}

#[test]
fn both_lines_are_kept_and_the_pick_syncs() {
    let (laptop, phone) = laptop_and_phone(&opening().first(1));
    phone.go_offline();
    phone.play("d");
    laptop.play("9-7 5-4");
    meet(&laptop, &phone);
    assert_eq!([laptop.title(), phone.title()], ["This game went two ways"; 2]);
    phone.press("The other one: 3 moves");
    phone.play("3-1");
    meet(&phone, &laptop);
    laptop.sees(&opening());
    assert_eq!(laptop.title(), "");

    laptop.command(Command::Review);
    laptop.press("Other line");
    laptop.press("Last");
    laptop.sees(&opening().first(1).then("d"));
}

#[test]
fn the_timed_line_picked_holds_everywhere_though_the_other_scored_more() {
    let (laptop, phone) = laptop_and_phone(&timed().first(1));
    laptop.press("Resume");
    phone.press("Resume");
    phone.go_offline();
    phone.play("d1");
    laptop.play_on(&timed().first(8));
    assert!(laptop.game().score() > 25);
    meet(&laptop, &phone);
    phone.press("The one on this table: 2 moves, score 25");
    phone.press("End");
    phone.press("End game");
    meet(&phone, &laptop);

    laptop.wait(10 * MINUTE);
    phone.reload();
    for device in [laptop, phone] {
        assert_eq!((device.title(), device.figure("Score")), ("Game ended".into(), "25".into()));
        assert_eq!((device.tally(&timed()), device.history()[0].score), ([1, 0, 0], 25));
    }
}

#[test]
fn the_classic_line_picked_is_the_one_in_the_history() {
    let (laptop, phone) = laptop_and_phone(&opening().first(1));
    phone.go_offline();
    phone.play("d");
    laptop.play_on(&opening());
    meet(&laptop, &phone);
    phone.reload();
    phone.wait(SECOND);
    phone.press("The other one: 2 moves");
    phone.press("New game");
    meet(&phone, &laptop);
    assert_eq!([laptop, phone].map(|device| device.history()[0].moves), [2, 2]);
}

#[test]
fn a_line_that_was_won_before_the_pick_stands() {
    let (laptop, phone) = laptop_and_phone(&won().but_last(2));
    laptop.go_offline();
    laptop.play_on(&won());
    phone.play("u");
    meet(&phone, &laptop);
    assert_eq!((phone.title(), phone.tally(&won())), ("You won!".into(), [1, 1, 0]));
}

#[test]
fn closing_a_laptop_that_still_showed_the_game_leaves_the_fastest_win_alone() {
    let (laptop, phone) = laptop_and_phone(&nearly_won());
    phone.wait(61 * SECOND);
    phone.play_on(&won());
    phone.wait(37 * SECOND);
    laptop.close();
    phone.reload();
    assert_eq!([laptop, phone].map(|device| device.statistics(&won()).fastest_win_ms), [Some(61 * SECOND); 2]);
}
