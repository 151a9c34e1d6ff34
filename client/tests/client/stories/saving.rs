//! What one browser keeps, in its tabs and when its storage fails.

use client::io::storage::GUEST;

use super::games::*;
use super::player::*;
use crate::rig::Health;

#[test]
fn undo_reaches_back_300_moves_after_a_reload_and_no_further() {
    let (player, game) = (Player::new(), case("cases/classic-undo-300"));
    player.archive(&game.but_last(1).stored(1));
    player.go_to("/");
    player.keys("u");
    player.sees(&game);
    player.keys("u");
    assert_eq!(player.notice(), "Undo reaches back only 300 moves.");
}

#[test]
fn two_tabs_on_one_game_keep_step() {
    let player = Player::playing(&opening().first(1));
    let other = player.new_tab("/");
    other.play("9-7");
    player.sees(&opening().first(2));
    assert_eq!(player.speech(), "The game has been played on elsewhere.");
    player.play("5-4 u");
    other.press("Redo");
    player.sees(&opening().first(3));
}

#[test]
fn two_tabs_on_two_games_each_keep_their_own() {
    let (player, dealt) = (Player::playing(&opening().first(1)), record("suits: 2\nseed: 5\nmoves: d"));
    let other = player.new_tab(&dealt.link());
    other.play("d");
    player.play("9-7");
    player.reload();
    other.reload();
    player.sees(&opening().first(2));
    other.sees(&dealt);
}

#[test]
fn a_game_left_in_one_tab_can_be_won_in_the_other() {
    let player = Player::playing(&nearly_won());
    player.new_tab("/").press("New game");
    player.play_on(&won());
    assert_eq!(player.tally(&won()), [1, 1, 0]);
}

#[test]
fn a_browser_killed_after_a_move_keeps_it_though_local_storage_had_not_reached_the_disk() {
    let player = Player::playing(&opening());
    player.crash(usize::MAX);
    player.go_to("/");
    player.sees(&opening());
}

#[test]
fn the_browser_is_asked_to_keep_its_storage_once_there_is_a_result() {
    let player = Player::playing(&nearly_won());
    assert!(!player.tab().has_asked_to_persist);
    player.play_on(&won());
    assert!(player.tab().has_asked_to_persist);
}

#[test]
fn with_storage_blocked_play_goes_on_with_a_warning_and_is_saved_when_it_returns() {
    let player = Player::new();
    let set_health = |health| {
        player.device().local.health = health;
        player.device().database.health = health;
    };
    set_health(Health::Broken);
    player.play_through(&opening());
    says(player.warning(), "Storage is blocked or full");
    player.press("New game");
    player.press("Resume it");
    player.sees(&opening());

    set_health(Health::Sound);
    player.wait(MINUTE);
    assert_eq!(player.warning(), "");
    player.reload();
    player.sees(&opening());
}

#[test]
fn with_storage_full_play_goes_on_with_a_warning_and_the_last_save_stands() {
    let player = Player::playing(&opening().first(1));
    player.device().local.health = Health::Full(0);
    player.device().database.health = Health::Full(0);
    player.play_on(&opening());
    says(player.warning(), "Storage is blocked or full");
    player.sees(&opening());
    player.reload();
    player.sees(&opening().first(1));
}

#[test]
fn with_only_local_storage_full_no_move_is_lost() {
    let player = Player::playing(&opening().first(1));
    player.device().local.health = Health::Full(0);
    player.play_on(&opening());
    player.reload();
    player.sees(&opening());
}

#[test]
fn a_damaged_save_is_told_of_once_and_set_apart() {
    let player = Player::playing(&opening());
    let id = player.id();
    player.close();
    player.device().local.set(GUEST, &format!("game.{id}"), Some("{broken".into()));
    player.device().database.set(GUEST, &id.to_string(), Some("{broken too".into()));

    player.go_to("/");
    says(player.warning(), "It has been set aside, not erased.");
    assert!(player.scene().is_ready);
    player.reload();
    assert_eq!((player.warning(), player.history()), (String::new(), vec![]));
    assert!(player.device().local.of(GUEST).values().any(|text| text == "{broken"));
    assert!(player.device().database.of(GUEST).values().any(|text| text == "{broken too"));
}

#[test]
fn a_save_damaged_on_one_store_opens_from_the_other() {
    let player = Player::playing(&opening());
    player.close();
    player.device().local.of(GUEST).values_mut().for_each(|text| *text = "{broken".into());
    player.go_to("/");
    player.sees(&opening());
}
