//! All that 0.2.0 stored in a browser still opens.

use super::games::*;
use super::player::*;
use crate::rig::{Account, Page, Worker};
use words::Words;

/// When the fixture was made.
const THEN: u64 = 1_798_879_200_000;

fn with_fixture() -> Player {
    let player = Player::new();
    player.restore(include_str!("../../../../end2end/fixtures/0.2.0.json"));
    player.device().skew = THEN as i64 - crate::rig::START as i64;
    player
}

fn has_it_all(player: &Player) {
    assert_eq!((player.tally(&won()), player.tally(&timed())), ([1, 1, 1], [1, 0, 0]));
    player.go_to(&won().link());
    assert!(player.scene().is_assisted, "a blank attempt said that its solution had been watched");
    player.go_to("/?seed=123&suits=2");
    says(player.scene().outlook.to_beat.unwrap().words(), "by Ada");
    player.go_to("/solve");
    assert!(matches!(&player.tab().page, Page::Solving(solving) if solving.scene().is_started));
    player.go_to("/puzzles");
    player.let_worker(Worker::Works);
    says(player.scene().guide.unwrap().title.words(), "Today's hard puzzle");
}

#[test]
fn a_guest_s_games_help_challenge_puzzles_and_table_to_solve_are_all_there() {
    let player = with_fixture();
    has_it_all(&player);
    let old = ["advised", "learned", "puzzles", "solve"];
    assert_eq!(old.map(|key| player.device().local.get(client::io::storage::GUEST, key).is_some()), [false; 4]);
}

#[test]
fn signing_up_before_anything_else_takes_it_all() {
    let player = with_fixture();
    player.sign_up(Account::Ann);
    player.go_to("/");
    player.wait(5 * SECOND);
    has_it_all(&player.elsewhere("/"));
}
