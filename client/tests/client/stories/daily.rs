//! The daily deal at the table.

use words::Words;

use super::games::*;
use super::player::*;
use crate::rig::START;

/// At a plain link to the deal of the day that is this many after UTC's, in a time zone this many hours ahead.
fn at_daily(days: u64, hours: i64) -> Player {
    let (player, day) = (Player::new(), backend::today(START + days * DAY));
    player
        .world()
        .server
        .execute(&format!("INSERT INTO daily_deals VALUES ('{day}', 1, {})", won().deal().seed().unwrap()));
    player.device().zone = hours * 3_600_000;
    player.go_to(&won().link());
    player
}

#[test]
fn any_link_says_that_it_is_the_daily_and_leaving_it_says_what_that_means() {
    let player = at_daily(0, 0);
    player.reload();
    says(player.scene().controls.bar[1].label.words(), "Daily");
    player.play("d");
    player.press("New game");
    says(player.notice(), "Only your first attempt is ranked");
    player.go_to(&format!("{}&do=daily", won().link()));
    player.press("Resume it");
    assert_eq!(player.figure("Moves"), "1");
}

#[test]
fn it_is_of_the_day_if_it_is_begun_on_the_players_own_date() {
    for (days, hours, is_of_the_day) in [(0, 0, true), (1, 0, false), (1, 24, true), (0, 24, false)] {
        let player = at_daily(days, hours);
        player.play_on(&nearly_won());
        player.close();
        player.wait(3 * DAY);
        player.reload();
        player.play_on(&won());
        assert_eq!(player.history()[0].is_of_the_day, is_of_the_day, "{days} {hours}");
    }
}

#[test]
fn it_is_of_the_day_though_it_is_dealt_again_or_opened_offline_before_its_first_move() {
    let player = at_daily(0, 0);
    player.press("Restart this deal");
    player.go_offline();
    player.reload();
    player.play("d");
    assert!(player.history()[0].is_of_the_day);
}

#[test]
fn the_table_mentions_it_to_a_returning_player_until_it_is_played() {
    let player = at_daily(0, 0);
    player.go_to("/?seed=77");
    player.play("d");
    assert!(!player.scene().is_daily_waiting);
    player.press("New game");
    assert!(player.scene().is_daily_waiting);
    player.go_to(&won().link());
    player.play("d");
    assert!(!player.scene().is_daily_waiting);
}
