//! What becomes of a guest's games when someone signs up or signs in.

use client::io::storage::GUEST;
use client::table::command::Switch;
use client::{Command, RecordsInput};
use protocol::settings::{Setting, Value};

use super::games::*;
use super::player::*;
use crate::rig::{Account, Health, Network};

const QUESTION: &str = "Did you play here as a guest?";

/// With a win, a setting and a game in progress.
fn guest() -> Player {
    let player = Player::playing(&won());
    player.choose(Setting::Back, Value::Plum);
    player.play_through(&opening());
    player
}

fn has_it_all(player: &Player) {
    player.wait(3 * SECOND);
    player.sees(&opening());
    assert_eq!((player.title(), player.mark()), (String::new(), "Saved".into()));
    let phone = player.elsewhere("/");
    assert_eq!((phone.tally(&won()), phone.scene().settings.get(Setting::Back)), ([1, 1, 1], Value::Plum));
}

#[test]
fn signing_up_takes_the_guest_s_games_and_settings_unasked() {
    let player = guest();
    player.sign_up(Account::Ann);
    player.sees(&opening());
    has_it_all(&player);
    player.sign_out();
    assert_eq!((player.history(), player.scene().settings.get(Setting::Back)), (vec![], Value::Blue));
}

#[test]
fn signing_in_asks_and_goes_on_asking_until_it_is_answered() {
    let player = guest();
    player.sign_in(Account::Ann);
    player.reload();
    assert_eq!(player.title(), QUESTION);
    says(player.panel_text(), "2 games");
    player.press("Add to my account");
    player.wait(2 * SECOND);
    player.keys("enter escape n");
    assert_eq!((player.title(), player.on_server()), (QUESTION.into(), vec![]), "a stray press is no answer");
    player.press("Add to my account");
    has_it_all(&player);
}

#[test]
fn the_guest_keeps_their_settings_until_the_member_s_are_stored() {
    let player = guest();
    player.sign_in(Account::Ann);
    player.wait(SECOND);
    player.device().local.health = Health::Full(0);
    player.press("Add to my account");
    assert!(player.device().local.get(GUEST, "settings").is_some());
}

#[test]
fn no_notice_lies_over_the_question() {
    let player = guest();
    player.sign_in(Account::Ann);
    player.go_to("/?seed=nonsense");
    assert_eq!((player.title(), player.notice()), (QUESTION.into(), String::new()));
}

#[test]
fn the_question_comes_at_once_and_takes_no_stray_press_while_the_server_is_slow() {
    let player = guest();
    player.device().network = Network::Stalled;
    player.sign_in(Account::Ann);
    assert_eq!(player.title(), QUESTION);
    assert!(!player.button("Add to my account").is_enabled);
}

#[test]
fn a_stranger_s_games_and_settings_stay_out_of_the_account() {
    let player = guest();
    player.sign_in(Account::Ann);
    player.wait(SECOND);
    player.press("Not mine");
    player.reload();
    player.wait(3 * SECOND);
    assert_eq!((player.title(), player.history(), player.on_server()), (String::new(), vec![], vec![]));
    assert_eq!(player.scene().settings.get(Setting::Back), Value::Blue);

    player.sign_out();
    assert_eq!(player.tally(&won()), [1, 1, 1]);
}

#[test]
fn an_answer_on_the_statistics_page_settles_it_for_the_table() {
    let player = guest();
    player.sign_in(Account::Ann);
    let statistics = player.new_tab("/stats");
    assert_eq!(statistics.save_status().offer.map(|offer| offer.games), Some(2));
    statistics.send_to_records(RecordsInput::Adopt(true));
    statistics.send_to_records(RecordsInput::Adopt(false));
    has_it_all(&player);
}

#[test]
fn a_guest_who_only_looked_is_not_asked() {
    let player = Player::at("/");
    player.sign_in(Account::Ann);
    assert_eq!((player.scene().is_ready, player.title()), (true, String::new()));
}

#[test]
fn a_game_that_leaves_the_guest_after_a_page_has_listed_it_is_not_taken_for_lost() {
    let player = Player::playing(&opening());
    let id = player.id();
    player.close();
    player.device().local.of(GUEST).clear();
    player.go_to("/?seed=9");
    player.device().database.of(GUEST).clear();
    player.command(Command::Switch(Switch::Resume(id)));
    assert_eq!((player.notice(), player.warning()), ("That game isn't in this browser.".into(), String::new()));
}
