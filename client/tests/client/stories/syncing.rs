//! A member's games on their way to the server, and what "Saved" promises.

use super::games::*;
use super::player::*;
use crate::rig::{Account, Health, Network};
use client::io::server::Call;

#[test]
fn a_change_goes_up_within_two_seconds_or_at_once_when_the_page_hides() {
    let player = Player::member();
    player.go_to(&opening().link());
    assert_eq!(player.mark(), "Saved");
    player.play("10-4");
    assert_eq!(player.mark(), "Saving");
    player.wait(2 * SECOND);
    assert_eq!((player.mark(), player.on_server()[0].game()), ("Saved".into(), opening().first(1)));
    player.play("9-7");
    player.hide();
    assert_eq!((player.mark(), player.on_server()[0].game()), ("Saved".into(), opening().first(2)));
}

#[test]
fn play_goes_on_offline_and_only_what_changed_goes_up_afterwards() {
    let player = Player::member();
    player.play_through(&won());
    player.play_through(&opening().first(1));
    player.wait(2 * SECOND);
    player.go_offline();
    player.play_on(&opening());
    player.reload();
    assert_eq!((player.mark(), player.save_status().has_unsent), ("Offline".into(), true));

    player.device().network = Network::Stalled;
    player.wait(MINUTE);
    let Call::Sync(request) = player.world().packets[0].call.clone() else { panic!("that is no sync") };
    assert_eq!(request.games.len(), 1);
    player.go_online();
    assert_eq!((player.mark(), player.save_status().has_unsent), ("Saved".into(), false));
    player.elsewhere("/").sees(&opening());
}

#[test]
fn unsent_games_stay_queued_while_the_archive_cannot_be_opened() {
    let player = Player::member();
    player.go_offline();
    (1..=15).for_each(|seed| player.play_through(&record(&format!("seed: {seed}\nmoves: d"))));
    player.close();
    player.device().database.health = Health::Broken;
    player.go_online();
    player.reload();
    player.wait(MINUTE);
    assert!(player.on_server().len() < 15);
    assert_eq!((player.mark(), player.save_status().has_unsent), ("Not synced".into(), true));

    player.device().database.health = Health::Sound;
    player.wait(MINUTE);
    assert_eq!((player.mark(), player.on_server().len()), ("Saved".into(), 15));
}

#[test]
fn after_a_restore_what_the_server_lost_is_uploaded_again() {
    let player = Player::member();
    player.play_through(&opening().first(1));
    player.wait(2 * SECOND);
    player.world().server.back_up();
    player.play_on(&opening());
    (1..=15).for_each(|seed| player.play_through(&record(&format!("seed: {seed}\nmoves: d"))));
    player.close();
    let before = player.on_server();

    player.world().server.restore();
    assert_eq!((before.len(), player.on_server().len()), (16, 1));
    player.go_to("/stats");
    player.wait(5 * SECOND);
    assert_eq!((player.mark(), player.on_server()), ("Saved".into(), before));
}

#[test]
fn a_restore_is_noticed_by_a_request_that_was_sent_anew() {
    let player = Player::member();
    player.world().server.back_up();
    player.play_through(&opening());
    player.go_to("/stats");
    player.wait(2 * SECOND);
    player.device().network = Network::Stalled;
    player.hide();
    player.hide();

    player.device().network = Network::Online;
    player.world().step_packet(1);
    player.world().server.restore();
    player.wait(5 * SECOND);
    assert_eq!((player.mark(), player.on_server().len()), ("Saved".into(), 1));
}

#[test]
fn a_tab_that_is_behind_does_not_hide_what_a_restore_took_from_another() {
    let behind = Player::member();
    behind.play_through(&opening().first(1));
    behind.wait(5 * SECOND);
    behind.world().server.back_up();
    let ahead = behind.new_tab("/");
    ahead.play_through(&record("seed: 7\nmoves: d"));
    ahead.wait(5 * SECOND);
    ahead.close();

    behind.world().server.restore();
    behind.play_on(&opening());
    behind.wait(5 * SECOND);
    assert_eq!((behind.mark(), behind.on_server().len()), ("Saved".into(), 2));
}

#[test]
fn a_refused_game_does_not_hold_up_the_others() {
    let player = Player::member();
    player.go_offline();
    player.play_through(&won().first(3));
    player.play_through(&opening());
    player.device().network = Network::Stalled;
    player.wait(MINUTE);
    for packet in &mut player.world().packets {
        let Call::Sync(request) = &mut packet.call else { continue };
        for game in &mut request.games {
            *game = serde_json::from_str(&game.get().replace("10-4 9-7", "10-4 1-1")).unwrap();
        }
    }
    player.go_online();
    player.wait(5 * SECOND);
    assert_eq!((player.mark(), player.on_server().len()), ("Not synced".into(), 1));
    says(player.warning(), "The server refused a game, which stays in this browser.");
    player.reload();
    player.sees(&opening());
}

#[test]
fn an_ended_session_loses_nothing_and_its_games_reach_no_other_account() {
    let player = Player::member();
    player.go_to(&opening().link());
    player.device().session = None;
    player.play_on(&opening());
    player.wait(2 * SECOND);
    says(player.warning(), "Your session has ended.");
    player.reload();
    says(player.notice(), "you are playing as a guest");
    assert!(player.button("Get them back").is_enabled && player.history().is_empty());

    player.sign_up(Account::Bob);
    player.wait(2 * SECOND);
    assert_eq!(player.world().server.games(Account::Bob), []);
    player.sign_out();
    player.sign_in(Account::Ann);
    player.wait(2 * SECOND);
    player.sees(&opening());
    assert_eq!((player.mark(), player.on_server().len()), ("Saved".into(), 1));
}

#[test]
fn an_open_table_says_that_its_account_was_deleted() {
    let player = Player::member();
    player.go_to(&opening().link());
    player.world().server.outage = Some(backend::Error::AccountDeleted);
    player.play_on(&opening());
    player.wait(2 * SECOND);
    says(player.warning(), "This account has been deleted");
    assert_eq!(player.mark(), "Not synced");
}

#[test]
fn signing_out_leaves_nothing_in_any_tab() {
    let player = Player::member();
    player.play_through(&opening());
    let other = player.new_tab("/");
    player.sign_out();
    assert_eq!((other.figure("Moves"), other.mark(), other.history()), ("0".into(), String::new(), vec![]));
    let device = player.device();
    assert!([&device.local, &device.database].iter().all(|stores| !stores.owners.contains_key(Account::Ann.id())));
}

#[test]
fn a_busy_server_delays_a_save_and_loses_nothing() {
    let player = Player::member();
    player.world().server.outage = Some(backend::Error::Busy);
    player.play_through(&opening());
    player.wait(5 * MINUTE);
    assert_eq!((player.mark(), player.save_status().has_unsent), ("Saving".into(), true));

    player.world().server.outage = None;
    player.wait(30 * SECOND);
    assert_eq!((player.mark(), player.on_server()[0].game()), ("Saved".into(), opening()));
}

#[test]
fn a_backlog_gets_through_a_server_with_room_only_for_small_requests() {
    let player = Player::member();
    player.go_offline();
    for seed in 0..100 {
        player.go_to(&format!("/?seed={seed}"));
        (0..50).for_each(|_| player.play("d u"));
    }
    player.world().server.room = backend::SMALL_BYTES;
    player.go_online();
    player.wait(MINUTE);
    assert_eq!((player.mark(), player.on_server().len()), ("Saved".into(), 100));
}
