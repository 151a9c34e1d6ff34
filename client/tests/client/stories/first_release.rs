//! All that 0.1.0 stored in a browser still opens.

use client::io::storage::GUEST;
use engine::Help;
use protocol::settings::{Setting, Value};

use super::games::*;
use super::player::*;
use crate::rig::{Account, Health};

fn restore_fixture(player: &Player) {
    player.restore(include_str!("../../../../end2end/fixtures/0.1.0.json"));
}

#[track_caller]
fn has_the_fixture_s_figures(player: &Player) {
    assert_eq!((player.tally(&won()), player.statistics(&won()).best_streak), ([12, 12, 1], 12));
    assert_eq!(player.tally(&record("suits: 2\nseed: 5")), [1, 0, 0]);
    assert_eq!((player.tally(&timed()), player.statistics(&timed()).best_score), ([1, 0, 0], Some(1099)));
}

#[test]
fn a_guest_s_game_settings_figures_next_deal_and_archive_are_all_there() {
    let player = Player::new();
    restore_fixture(&player);
    for _ in 0..2 {
        player.go_to("/");
        player.sees(&opening().then("u"));
        assert_eq!((player.scene().settings.get(Setting::Back), player.warning()), (Value::Plum, String::new()));
        has_the_fixture_s_figures(&player);
    }
    player.press("New game");
    says(player.address(), "seed=1488542746");
    player.go_to("/?game=0000000000000001&do=review");
    player.press("Last");
    player.sees(&won());
}

#[test]
fn signing_up_before_anything_else_takes_it_all() {
    let player = Player::new();
    restore_fixture(&player);
    player.sign_up(Account::Ann);
    player.go_to("/");
    player.wait(5 * SECOND);
    has_the_fixture_s_figures(&player.elsewhere("/"));
}

#[test]
fn a_member_s_unsent_games_and_settings_go_up_and_the_old_cursor_hides_nothing() {
    let laptop = Player::member();
    laptop.play_through(&lost().first(3));
    laptop.close();
    let phone = laptop.stranger();
    phone.close();
    phone.sign_in(Account::Ann);
    restore_fixture(&phone);
    let notes = [("unsent.0000000000000001", "1"), ("unsent.37cb692c6bbbd00e", "1"), ("unsent.settings", "1")];
    for (key, text) in notes.into_iter().chain([("cursor", "1")]) {
        phone.device().local.set(Account::Ann.id(), key, Some(text.to_owned()));
    }

    phone.go_to("/stats");
    phone.wait(5 * SECOND);
    assert_eq!((phone.mark(), phone.tally(&lost())), ("Saved".into(), [0, 0, 1]));
    assert!(phone.device().local.of(Account::Ann.id()).keys().all(|key| !key.starts_with("unsent.")));
    laptop.reload();
    has_the_fixture_s_figures(&laptop);
    assert_eq!(laptop.scene().settings.get(Setting::Back), Value::Plum);
}

#[test]
fn a_solution_watched_back_then_still_marks_its_deal() {
    let (player, mut watched) = (Player::new(), won().first(0).stored(1));
    watched.receive(Help::Watched);
    player.archive(&watched);
    player.device().local.set(GUEST, "watched.0000000000000001", Some("null".into()));
    player.go_to(&won().link());
    assert!(player.scene().is_assisted);
}

#[test]
fn the_summaries_of_31_000_games_move_out_of_a_full_local_storage() {
    let (player, game) = (Player::new(), opening().first(1));
    player.close();
    for id in 1..=31_000 {
        let mut attempt = game.stored(id);
        attempt.leave(0);
        player.archive(&attempt);
    }
    player.device().local.health = Health::Full(0);

    player.play_through(&opening());
    player.wait(MINUTE);
    assert_eq!((player.warning(), player.tally(&game)), (String::new(), [31_000, 0, 1]));
    assert!(player.device().local.of(GUEST).len() < 50);
    player.go_to("/?game=0000000000000001");
    player.sees(&game);
}
