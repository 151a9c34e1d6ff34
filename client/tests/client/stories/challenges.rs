//! Challenges between friends.

use client::io::page::PageEffect;
use client::player::challenge::Delivery;
use client::table::command::GameCommand;
use client::{Command, RecordsInput};
use engine::{Outcome, Summary};
use protocol::challenge::Id;
use words::Words;

use super::games::*;
use super::player::*;
use crate::rig::{Account, Page, Worker};

fn follow_link(player: &Player) {
    let Some(PageEffect::Leave(link) | PageEffect::Replace(link)) = player.tab().cues.pop() else {
        panic!("the page stays")
    };
    player.go_to(&link);
}

fn delivery(player: &Player) -> Option<Delivery> {
    let Page::Records(records) = &player.tab().page else { panic!("this is a table") };
    records.delivery()
}

/// A friend of Ann, who has won a deal and made a challenge of it.
fn friend() -> (Player, Id) {
    let ann = Player::playing(&won());
    ann.wait(10 * SECOND);
    let game = ann.id();
    ann.press("Challenge a friend");
    follow_link(&ann);
    ann.send_to_records(RecordsInput::Challenge(game, Some("?".to_owned())));
    assert!(matches!(delivery(&ann), Some(Delivery::Refused(why)) if why.contains("username")));
    ann.send_to_records(RecordsInput::Challenge(game, Some("Ann".to_owned())));
    let Some(Delivery::Made(id)) = delivery(&ann) else { panic!("{:?}", delivery(&ann)) };
    let friend = ann.stranger();
    friend.let_worker(Worker::Fails);
    (friend, id)
}

/// How each entry after Ann's stands, and its number of moves.
fn entries(player: &Player) -> Vec<(Outcome, u32)> {
    let rows =
        player.world().server.pairs("SELECT attempt_id, summary FROM challenge_entries WHERE seat > 1 ORDER BY seat");
    rows.iter()
        .map(|row| serde_json::from_str::<Summary>(&row.1).unwrap())
        .map(|game| (game.outcome, game.moves))
        .collect()
}

#[test]
fn the_score_to_beat_stays_in_sight_and_the_result_leads_to_the_comparison() {
    let (bob, id) = friend();
    bob.go_to(&id.link());
    bob.play("d");
    bob.reload();
    says(bob.scene().outlook.to_beat.unwrap().words(), "by Ann");
    assert_eq!((entries(&bob), bob.address()), (vec![(Outcome::Open, 1)], id.link()));

    bob.command(Command::Game(GameCommand::GiveUp));
    assert_eq!(entries(&bob), [(Outcome::Left, 1)]);
    bob.reload();
    bob.press("Compare results");
    assert_eq!(bob.tab().cues.pop(), Some(PageEffect::Leave(id.results_link())));
    bob.press("Play another");
    assert_eq!(bob.scene().outlook.to_beat, None);
}

#[test]
fn the_first_game_is_the_entry_with_its_restarts_and_winning_it_later_improves_that() {
    let (bob, id) = friend();
    bob.go_to(&id.link());
    bob.play("d d r d");
    let first = bob.id();
    bob.press("New game");
    assert_eq!(entries(&bob), [(Outcome::Left, 1)]);
    bob.play_through(&won());
    says(bob.scene().outlook.to_beat.unwrap().words(), "Only your first attempt counts");
    assert_eq!(entries(&bob), [(Outcome::Left, 1)]);

    bob.go_to(&format!("/?game={first}"));
    bob.reload();
    bob.play(&format!("r {}", won().moves_text()));
    assert_eq!(entries(&bob), [(Outcome::Won, won().moves())]);
}

#[test]
fn seeing_another_s_moves_takes_an_entry_that_is_over_and_freezes_it() {
    let (bob, id) = friend();
    bob.go_to(&id.link());
    bob.play("d");
    assert_eq!(bob.step_through(&id, 1), Err(backend::Error::NotEntered));
    bob.press("New game");
    assert_eq!(bob.step_through(&id, 1), Ok(()));
    bob.press("Resume it");
    bob.play(&format!("u {}", won().moves_text()));
    assert_eq!((entries(&bob), bob.tally(&won())), (vec![(Outcome::Left, 1)], [1, 1, 0]));
}

#[test]
fn it_follows_the_game_to_another_device() {
    let (desktop, id) = friend();
    desktop.sign_up(Account::Bob);
    desktop.go_to(&id.link());
    desktop.play_on(&nearly_won());
    desktop.close();
    let phone = desktop.elsewhere("/");
    says(phone.scene().outlook.to_beat.unwrap().words(), "by Ann");
    assert_eq!(phone.address(), id.link());
    phone.play_on(&won());
    assert_eq!(entries(&phone), [(Outcome::Won, won().moves())]);
}

#[test]
fn an_earlier_game_that_arrives_late_becomes_the_entry_and_the_win_stays_in_the_statistics() {
    let (desktop, id) = friend();
    desktop.sign_up(Account::Bob);
    let phone = desktop.elsewhere("/");
    phone.go_offline();
    phone.play_through(&won().first(2));
    phone.command(Command::Game(GameCommand::GiveUp));
    desktop.go_to(&id.link());
    desktop.play_on(&won());
    assert_eq!(entries(&desktop), [(Outcome::Won, won().moves())]);
    desktop.wait(2 * SECOND);
    phone.go_online();
    phone.wait(2 * SECOND);
    assert_eq!((entries(&phone), phone.tally(&won())), (vec![(Outcome::Left, 2)], [2, 1, 0]));
}

#[test]
fn a_senders_later_try_says_so() {
    let ann = Player::playing(&won().first(1));
    ann.press("New game");
    ann.play_through(&won());
    ann.wait(10 * SECOND);
    let game = ann.id();
    ann.press("Challenge a friend");
    follow_link(&ann);
    ann.send_to_records(RecordsInput::Challenge(game, Some("Ann".to_owned())));
    let Some(Delivery::Made(id)) = delivery(&ann) else { panic!("{:?}", delivery(&ann)) };
    let bob = ann.stranger();
    bob.go_to(&id.link());
    says(bob.scene().outlook.to_beat.unwrap().words(), "(a later try), by Ann");
}

#[test]
fn signing_up_halfway_keeps_the_challenge() {
    let (bob, id) = friend();
    bob.go_to(&id.link());
    bob.play("d");
    bob.sign_up(Account::Bob);
    says(bob.scene().outlook.to_beat.unwrap().words(), "by Ann");
    bob.command(Command::Game(GameCommand::GiveUp));
    assert_eq!(entries(&bob), [(Outcome::Left, 1)]);
}

#[test]
fn a_result_made_offline_is_sent_at_a_later_visit_to_any_page() {
    let (bob, id) = friend();
    bob.go_offline();
    bob.go_to(&id.link());
    bob.play("d d");
    bob.command(Command::Game(GameCommand::GiveUp));
    bob.close();
    bob.go_online();
    assert!(entries(&bob).is_empty());
    bob.go_to("/?mode=timed");
    assert_eq!(entries(&bob), [(Outcome::Left, 2)]);
}

#[test]
fn a_deal_that_was_finished_before_the_link_came_is_entered_as_it_stands() {
    let (bob, id) = friend();
    bob.play_through(&won().first(3));
    bob.command(Command::Game(GameCommand::GiveUp));
    bob.go_to(&id.link());
    assert!(bob.tab().cues.contains(&PageEffect::Replace(id.results_link())));
    assert_eq!(entries(&bob), [(Outcome::Left, 3)]);
}

#[test]
fn signing_up_before_the_result_is_sent_enters_it_once() {
    let (bob, id) = friend();
    bob.go_to(&id.link());
    bob.go_offline();
    bob.play("d");
    bob.command(Command::Game(GameCommand::GiveUp));
    bob.close();
    bob.go_online();
    bob.sign_up(Account::Bob);
    bob.go_to("/?mode=timed");
    assert_eq!(entries(&bob), [(Outcome::Left, 1)]);
    bob.go_to(&id.results_link());
    assert_eq!(entries(&bob), [(Outcome::Left, 1)]);
}

#[test]
fn an_entry_that_comes_too_late_is_refused_once_and_the_game_is_kept() {
    let (bob, id) = friend();
    bob.go_to(&id.link());
    bob.world().server.execute("UPDATE challenges SET made_at = 0");
    bob.play("d");
    bob.command(Command::Game(GameCommand::GiveUp));
    bob.go_to(&id.results_link());
    assert!(matches!(delivery(&bob), Some(Delivery::Refused(why)) if why.contains("expired")));
    assert_eq!((entries(&bob), bob.history().len()), (vec![], 1));
}

#[test]
fn the_result_says_whether_the_target_was_beaten() {
    let (bob, id) = friend();
    let cy = bob.stranger();
    bob.go_to(&id.link());
    bob.play_on(&won());
    says(bob.panel_text(), &format!("equals the target of {}", won().score()));
    cy.go_to(&id.link());
    cy.play("d");
    cy.command(Command::Game(GameCommand::GiveUp));
    says(cy.panel_text(), "doesn't beat the target");
}

#[test]
fn a_challenge_that_is_made_offline_is_sent_once_from_a_later_page() {
    let ann = Player::playing(&won());
    ann.wait(10 * SECOND);
    let game = ann.id();
    ann.go_offline();
    ann.press("Challenge a friend");
    follow_link(&ann);
    (0..2).for_each(|_| ann.send_to_records(RecordsInput::Challenge(game, Some("Ann".to_owned()))));
    ann.go_to("/");
    ann.go_online();
    ann.wait(MINUTE);
    says(ann.notice(), "link is ready");
    ann.reload();
    ann.wait(MINUTE);
    assert_eq!((ann.notice(), ann.world().server.entries().len()), (String::new(), 1));
}
