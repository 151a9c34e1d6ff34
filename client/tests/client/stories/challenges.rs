//! Challenges between friends.

use client::challenge::Delivery;
use client::cue::Cue;
use client::{Command, RecordsInput};
use engine::Game;
use protocol::challenge::Id;

use super::games::*;
use super::player::*;
use crate::rig::{Account, Page, Thinker};

fn follow_link(player: &Player) {
    let Some(Cue::Leave(link) | Cue::Replace(link)) = player.tab().cues.pop() else { panic!("the page stays") };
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
    friend.let_worker(Thinker::Fails);
    (friend, id)
}

/// The number of moves in each entry after Ann's.
fn entries(player: &Player) -> Vec<u32> {
    player.world().server.entries().iter().skip(1).map(|entry| Game::from_record(&entry.2).unwrap().moves()).collect()
}

#[test]
fn the_score_to_beat_stays_in_sight_and_the_result_leads_to_the_comparison() {
    let (bob, id) = friend();
    bob.go_to(&id.link());
    bob.play("d");
    bob.reload();
    says(bob.scene().outlook.to_beat.unwrap(), "by Ann");
    assert!(entries(&bob).is_empty());

    bob.command(Command::GiveUp);
    assert_eq!(entries(&bob), [1]);
    bob.reload();
    bob.press("Compare results");
    assert_eq!(bob.tab().cues.pop(), Some(Cue::Leave(id.results_link())));
    bob.press("Play another");
    assert_eq!(bob.scene().outlook.to_beat, None);
}

#[test]
fn the_first_attempt_is_the_entry_though_it_may_be_resumed_until_another_is_finished() {
    let (bob, id) = friend();
    bob.go_to(&id.link());
    bob.play("d");
    bob.press("Restart this deal");
    assert!(entries(&bob).is_empty());
    says(bob.scene().outlook.to_beat.unwrap(), "Only your first attempt counts");
    bob.play_on(&won());
    assert_eq!(entries(&bob), [1]);
}

#[test]
fn a_senders_later_try_says_so() {
    let ann = Player::playing(&won().first(1));
    ann.press("Restart this deal");
    ann.play_on(&won());
    ann.wait(10 * SECOND);
    let game = ann.id();
    ann.press("Challenge a friend");
    follow_link(&ann);
    ann.send_to_records(RecordsInput::Challenge(game, Some("Ann".to_owned())));
    let Some(Delivery::Made(id)) = delivery(&ann) else { panic!("{:?}", delivery(&ann)) };
    let bob = ann.stranger();
    bob.go_to(&id.link());
    says(bob.scene().outlook.to_beat.unwrap(), "(a later try), by Ann");
}

#[test]
fn signing_up_halfway_keeps_the_challenge() {
    let (bob, id) = friend();
    bob.go_to(&id.link());
    bob.play("d");
    bob.sign_up(Account::Bob);
    says(bob.scene().outlook.to_beat.unwrap(), "by Ann");
    bob.command(Command::GiveUp);
    assert_eq!(entries(&bob), [1]);
}

#[test]
fn a_result_made_offline_is_sent_at_a_later_visit_to_any_page() {
    let (bob, id) = friend();
    bob.go_offline();
    bob.go_to(&id.link());
    bob.play("d d");
    bob.command(Command::GiveUp);
    bob.close();
    bob.go_online();
    assert!(entries(&bob).is_empty());
    bob.go_to("/?mode=timed");
    assert_eq!(entries(&bob), [2]);
}

#[test]
fn a_deal_that_was_finished_before_the_link_came_is_entered_as_it_stands() {
    let (bob, id) = friend();
    bob.play_through(&won().first(3));
    bob.command(Command::GiveUp);
    bob.go_to(&id.link());
    assert!(bob.tab().cues.contains(&Cue::Replace(id.results_link())));
    assert_eq!(entries(&bob), [3]);
}

#[test]
fn signing_up_before_the_result_is_sent_enters_it_once() {
    let (bob, id) = friend();
    bob.go_to(&id.link());
    bob.go_offline();
    bob.play("d");
    bob.command(Command::GiveUp);
    bob.close();
    bob.go_online();
    bob.sign_up(Account::Bob);
    bob.go_to("/?mode=timed");
    assert_eq!(entries(&bob), [1]);
    bob.go_to(&id.results_link());
    assert_eq!(entries(&bob), [1]);
}

#[test]
fn an_entry_that_comes_too_late_is_refused_once_and_the_game_is_kept() {
    let (bob, id) = friend();
    bob.go_to(&id.link());
    bob.play("d");
    bob.world().server.execute("UPDATE challenges SET made_at = 0");
    bob.command(Command::GiveUp);
    bob.go_to(&id.results_link());
    assert!(matches!(delivery(&bob), Some(Delivery::Refused(why)) if why.contains("expired")));
    assert_eq!((entries(&bob), bob.history().len()), (vec![], 1));
}
