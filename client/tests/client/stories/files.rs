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

fn import(player: &Player, file: &str) -> String {
    player.send_to_records(RecordsInput::Import(file.to_owned()));
    player.report()
}

#[test]
fn games_and_settings_arrive_and_importing_twice_adds_nothing() {
    let ((laptop, file), phone) = (exported(), Player::new());
    assert_eq!(import(&phone, &file), "Imported 2 games.");
    assert_eq!(import(&phone, &file), "Imported 0 games. 2 were here already.");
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
    import(&player, &file);
    table.reload();
    table.sees(&opening().then("d"));
}

#[test]
fn a_byte_order_mark_does_not_matter() {
    assert_eq!(import(&Player::new(), &format!("\u{feff}{}\r\n", exported().1)), "Imported 2 games.");
}

#[test]
fn a_file_that_is_cut_short_or_no_export_is_named_and_changes_nothing() {
    let (file, player) = (exported().1, Player::new());
    says(import(&player, &file[..file.len() / 2]), "That file ends too soon");
    for other in ["", "<!doctype html>", "{}", "[1, 2]", "{\"games\": 3}"] {
        says(import(&player, other), "That file isn't an export");
    }
    says(import(&player, &file.replacen("\"version\":1", "\"version\":2", 1)), "from a newer version");
    assert_eq!(player.history(), []);
}

#[test]
fn a_damaged_game_is_counted_and_the_rest_arrive() {
    let (file, player) = (exported().1.replace("10-4 9-7", "10-4 1-1"), Player::new());
    assert_eq!(import(&player, &file), "Imported 1 game. 1 game in the file can't be read.");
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
    assert_eq!(import(&guest, &file), "Imported 1 game.");
    guest.go_to("/");
    assert_eq!((guest.tally(&won()), guest.scene().settings.get(Setting::Back)), ([1, 1, 0], Value::Plum));
}

#[test]
fn nothing_is_exported_while_some_games_cannot_be_read() {
    let (player, _) = exported();
    player.device().far.health = Health::Broken;
    player.send_to_records(RecordsInput::Export);
    says(player.report(), "nothing was exported");
    assert!(player.tab().downloads.is_empty());
}
