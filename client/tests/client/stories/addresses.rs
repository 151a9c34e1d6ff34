//! Which game an address opens.

use client::Command;
use client::io::page::PageEffect;
use client::table::command::GameCommand;
use engine::{AttemptId, Mode, Origin};

use super::games::*;
use super::player::*;
use crate::rig::{Account, Network};

#[test]
fn a_reload_continues_the_game_with_its_undos() {
    let player = Player::playing(&opening());
    player.reload();
    player.sees(&opening());
    assert_eq!(player.notice(), "");
    player.play("u u");
    player.sees(&opening().first(2));
}

#[test]
fn the_address_follows_the_game_and_is_what_is_shared() {
    let player = Player::at("/");
    let first = player.address();
    player.press("New game");
    assert_ne!(player.address(), first);
    player.command(Command::Game(GameCommand::Share));
    let shared = player.tab().cues.pop();
    assert_eq!(shared, Some(PageEffect::Share(player.game().link())));
    assert_eq!(player.address(), player.game().link());
}

#[test]
fn a_link_sets_the_game_in_progress_aside_with_no_loss() {
    let (player, deal) = (Player::playing(&opening()), record("suits: 2\nseed: 123"));
    player.go_to(&deal.link());
    player.sees(&deal);
    assert_eq!(player.notice(), "Your game in progress is set aside.");
    player.press("Resume it");
    player.sees(&opening());
    assert_eq!(player.tally(&opening()), [0, 0, 1]);
    player.go_to("/");
    player.sees(&opening());
}

#[test]
fn a_link_continues_its_deal_unless_that_game_was_left() {
    let player = Player::playing(&opening());
    player.go_to(&opening().link());
    player.sees(&opening());
    player.press("New game");
    player.go_to(&opening().link());
    player.sees(&opening().first(0));
}

#[test]
fn each_kind_of_game_has_its_own_game_in_progress() {
    let player = Player::playing(&opening());
    player.play_through(&timed().first(1));
    player.go_to("/");
    assert_eq!(player.title(), "Paused");
    player.go_to("/?mode=classic");
    player.sees(&opening());
    player.go_to("/");
    player.sees(&opening());
}

#[test]
fn the_home_page_keeps_an_untouched_deal_and_follows_a_win_with_a_new_one() {
    let player = Player::playing(&won());
    player.go_to("/");
    let dealt = player.game();
    assert!(dealt.deal() != won().deal() && dealt.actions().is_empty());
    player.go_to("/");
    player.sees(&dealt);
}

#[test]
fn a_seed_without_suits_is_one_suit_whatever_the_settings() {
    let player = Player::at("/");
    player.choose_game(Mode::Classic, 4);
    player.go_to("/?seed=123");
    player.sees(&record("seed: 123"));
}

#[test]
fn offline_a_link_opens_its_deal_and_a_bad_one_names_the_cause() {
    let player = Player::new();
    player.go_offline();
    player.go_to("/?seed=5&suits=2");
    player.sees(&record("suits: 2\nseed: 5"));
    player.go_to("/?seed=1&suits=3");
    assert_eq!(
        player.notice(),
        "That link doesn't work: Classic is played with 1, 2 or 4 suits. Here is another deal."
    );
}

#[test]
fn a_game_that_is_not_here_is_said_not_to_be_and_the_one_in_progress_opens() {
    let player = Player::playing(&opening());
    player.go_to("/?game=00000000000000ff&do=review");
    assert_eq!(player.notice(), "That game isn't in this browser.");
    player.sees(&opening());
}

/// A member's new phone, which has yet to hear from the server, and the id of the game in progress there.
fn phone_on_a_slow_line() -> (Player, AttemptId) {
    let laptop = Player::member();
    laptop.play_through(&opening());
    laptop.wait(2 * SECOND);
    let phone = laptop.stranger();
    phone.device().network = Network::Stalled;
    phone.sign_in(Account::Ann);
    (phone, laptop.id())
}

#[test]
fn a_game_named_on_a_new_device_opens_after_the_sync() {
    let (phone, id) = phone_on_a_slow_line();
    phone.go_to(&format!("/?game={id}"));
    phone.reload();
    assert_eq!(phone.notice(), "Fetching that game from your account…");
    phone.go_online();
    phone.sees(&opening());
    assert_eq!(phone.notice(), "");
}

#[test]
fn a_deal_that_stands_in_gives_way_to_the_game_in_progress_even_after_a_reload() {
    let (phone, _) = phone_on_a_slow_line();
    phone.go_to("/");
    phone.reload();
    assert_eq!((phone.scene().is_ready, phone.figure("Moves")), (true, "0".into()));
    phone.go_online();
    phone.sees(&opening());
}

#[test]
fn a_deal_that_stands_in_stays_once_it_is_played() {
    let (phone, id) = phone_on_a_slow_line();
    phone.go_to(&format!("/?game={id}"));
    phone.press("Deal");
    let played = phone.game();
    phone.go_online();
    phone.sees(&played);
    phone.reload();
    phone.sees(&played);
}

#[test]
fn an_archive_that_is_slow_to_open_holds_the_table_up_only_briefly() {
    let player = Player::playing(&opening());
    player.world().is_calm = false;
    player.go_to("/");
    assert!(!player.scene().is_ready);
    player.world().now += 2 * SECOND;
    player.keys("d");
    assert_eq!((player.scene().is_ready, player.figure("Moves")), (true, "0".into()));
    player.wait(0);
    player.sees(&opening());
}

#[test]
fn a_daily_attempt_is_begun_by_its_first_move_and_not_by_opening_it() {
    let daily = opening().link() + "&do=daily";
    let morning = Player::member();
    morning.go_to(&daily);
    morning.wait(MINUTE);
    let noon = morning.elsewhere(&daily);
    noon.play("10-4");
    noon.wait(MINUTE);
    morning.play("d");
    morning.reload();
    morning.sees(&opening().first(0).then("d"));

    let mut games = morning.on_server();
    games.sort_by_key(|game| game.summary().first_move_at);
    let games: Vec<_> = games.iter().map(|game| (game.id(), game.origin())).collect();
    assert_eq!(games, [(noon.id(), Origin::Daily), (morning.id(), Origin::Daily)]);
}
