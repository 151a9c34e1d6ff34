//! A guest carries games to another browser as a file.

use client::RecordsInput;
use protocol::settings::{Setting, Value};

use super::games::*;
use super::player::*;
use crate::rig::{Account, Health};

/// A guest with a win, a setting and a game in progress, and their export.
fn exported() -> (Player, String) {
    let player = Player::playing(&won());
    player.choose(Setting::Back, Value::Plum);
    player.play_through(&opening());
    player.go_to("/stats");
    player.send_to_records(RecordsInput::Export);
    assert_eq!(player.report(), "Exported 2 games.");
    let file = player.tab().downloads.pop().unwrap();
    (player, file)
}

#[test]
fn games_and_settings_arrive_and_importing_twice_adds_nothing() {
    let ((laptop, file), phone) = (exported(), Player::new());
    assert_eq!(phone.import(&file), "Imported 2 games.");
    assert_eq!(phone.import(&file), "Imported 0 games. 2 were here already.");
    assert_eq!(phone.history(), laptop.history());
    phone.go_to("/");
    phone.sees(&opening());
    assert_eq!(phone.scene().settings.get(Setting::Back), Value::Plum);
}

#[test]
fn an_older_file_takes_back_no_move() {
    let (player, file) = exported();
    let table = player.new_tab("/");
    table.play("d");
    player.import(&file);
    table.reload();
    table.sees(&opening().then("d"));
}

#[test]
fn a_byte_order_mark_does_not_matter() {
    assert_eq!(Player::new().import(&format!("\u{feff}{}\r\n", exported().1)), "Imported 2 games.");
}

#[test]
fn a_file_that_is_cut_short_or_no_export_is_named_and_changes_nothing() {
    let (file, player) = (exported().1, Player::new());
    says(player.import(&file[..file.len() / 2]), "That file ends too soon");
    for other in ["", "<!doctype html>", "{}", "[1, 2]", "{\"games\": 3}"] {
        says(player.import(other), "That file isn't an export");
    }
    says(player.import(&file.replacen("\"version\":1", "\"version\":2", 1)), "from a newer version");
    assert_eq!(player.history(), []);
}

#[test]
fn a_damaged_game_is_counted_and_the_rest_arrive() {
    let (file, player) = (exported().1.replace("10-4 9-7", "10-4 1-1"), Player::new());
    assert_eq!(player.import(&file), "Imported 1 game. 1 game in the file can't be read.");
    assert_eq!(player.tally(&won()), [1, 1, 0]);
}

#[test]
fn an_account_s_export_can_be_imported_too() {
    let member = Player::member();
    member.play_through(&won());
    member.choose(Setting::Back, Value::Plum);
    member.close();
    let file = member.world().server.export(Account::Ann);
    let guest = member.stranger();
    assert_eq!(guest.import(&file), "Imported 1 game.");
    guest.go_to("/");
    assert_eq!((guest.tally(&won()), guest.scene().settings.get(Setting::Back)), ([1, 1, 0], Value::Plum));
}

#[test]
fn nothing_is_exported_while_some_games_cannot_be_read() {
    let (player, _) = exported();
    player.device().database.health = Health::Broken;
    player.send_to_records(RecordsInput::Export);
    says(player.report(), "nothing was exported");
    assert!(player.tab().downloads.is_empty());
}

/// An export of this many short games.
fn many(games: u64) -> String {
    serde_json::json!({ "games": (1..=games).map(|id| opening().stored(id)).collect::<Vec<_>>() }).to_string()
}

/// Has things happen, one at a time, until the browser has this many games on its disk.
fn until_stored(player: &Player, games: usize, start: impl FnOnce()) {
    player.world().is_calm = false;
    start();
    let owner = player.device().owner.clone();
    while player.device().database.of(&owner).keys().filter(|key| !key.contains('.')).count() < games {
        assert!(player.world().step(), "it stopped short");
    }
    player.world().is_calm = true;
}

#[test]
fn an_import_is_reported_only_once_it_is_stored_and_goes_on_after_a_reload() {
    let player = Player::member();
    player.go_offline();
    until_stored(&player, 400, || _ = player.import(&many(1000)));
    assert_eq!(player.report(), "Importing…");
    player.kill();
    player.reload();
    assert_eq!(player.report(), "Imported 1000 games.");
    player.kill();
    player.go_online();
    player.reload();
    player.wait(MINUTE);
    assert_eq!((player.mark(), player.on_server().len()), ("Saved".into(), 1000));
    assert!(player.device().database.of(Account::Ann.id()).keys().all(|key| !key.starts_with("import")));
}

#[test]
fn an_import_that_storage_has_no_room_for_says_so() {
    let player = Player::new();
    player.device().database.health = Health::Full(100);
    says(player.import(&many(3)), "the import stopped");
}

#[test]
fn a_first_sync_stores_as_it_goes_and_does_not_begin_again_after_a_reload() {
    let laptop = Player::member();
    laptop.import(&many(1500));
    laptop.wait(MINUTE);
    let phone = laptop.stranger();
    phone.close();
    phone.sign_in(Account::Ann);
    until_stored(&phone, 600, || phone.go_to("/"));
    assert!(phone.save_status().percent_fetched.is_some_and(|percent| (40..100).contains(&percent)));
    phone.kill();
    let received = "revision <= 600 AND id NOT IN (SELECT latest_game FROM accounts)";
    phone.world().server.execute(&format!("UPDATE games SET attempt = 'never sent again' WHERE {received}"));
    phone.go_to("/stats");
    phone.wait(2 * SECOND);
    assert_eq!((phone.mark(), phone.history().len()), ("Saved".into(), 1500));
}

#[test]
fn an_export_waits_for_the_account_s_games_or_says_why_it_cannot() {
    let laptop = Player::member();
    laptop.import(&many(700));
    laptop.wait(MINUTE);
    let phone = laptop.stranger();
    phone.go_offline();
    phone.sign_in(Account::Ann);
    phone.send_to_records(RecordsInput::Export);
    says(phone.report(), "can't be reached");
    assert!(phone.tab().downloads.is_empty());

    phone.close();
    phone.go_online();
    until_stored(&phone, 1, || phone.go_to("/stats"));
    phone.send_to_records(RecordsInput::Export);
    assert_eq!(phone.report(), "Exported 700 games.");
    let file = phone.tab().downloads.pop().unwrap();
    assert_eq!(Player::new().import(&file), "Imported 700 games.");
}

#[test]
fn facts_are_in_both_kinds_of_export() {
    let member = Player::member();
    member.go_to("/learn");
    member.play("6-1 9-5");
    member.go_to("/stats");
    member.send_to_records(RecordsInput::Export);
    let of_browser = member.tab().downloads.pop().unwrap();
    for file in [&of_browser, &member.world().server.export(Account::Ann)] {
        let guest = Player::new();
        guest.import(file);
        guest.go_to("/learn");
        assert_eq!(guest.game_name(), "Lesson 2 of 9");
    }
}
