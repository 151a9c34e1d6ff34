//! The table says little, and nothing false.

use client::Command;
use client::table::command::{Play, Question};
use engine::{Action, Game, Mode};
use protocol::settings::{Setting, Value};

use super::games::*;
use super::player::*;
use crate::rig::Worker;

fn with_worker(game: &Game) -> Player {
    let player = Player::playing(game);
    player.let_worker(Worker::Works);
    player.wait(2 * SECOND);
    player
}

/// Whether the coach, left to play, turns up a card or finishes a sequence before it deals.
fn coach_gets_further(game: &Game) -> bool {
    let hidden = |game: &Game| game.view().columns().flatten().filter(|slot| slot.card().is_none()).count();
    let mut played = game.clone();
    while let Some(action @ Action::Move(_)) = solver::advise(played.view()).map(|advice| advice.action) {
        played.play(action).unwrap();
        if hidden(&played) < hidden(game) || played.view().sequences().len() > game.view().sequences().len() {
            return true;
        }
    }
    false
}

#[test]
fn where_hints_run_dry_the_table_neither_urges_a_deal_nor_gives_up_while_the_coach_can_get_further() {
    let deals = (8010..8020).map(|seed| format!("suits: 4\nseed: {seed}"));
    let (mut dry, mut fruitful) = (0, 0);
    for deal in deals.chain(["mode: timed\nsuits: 2\nseed: 4".to_owned()]) {
        let whole = record(&deal).following_hints();
        let is_deal = |&moves: &usize| !matches!(whole.standing_actions().get(moves), Some(Action::Move(_)));
        for game in (1..=whole.moves() as usize).filter(is_deal).map(|moves| whole.first(moves)) {
            let is_more = coach_gets_further(&game);
            (dry, fruitful) = (dry + 1, fruitful + usize::from(is_more));
            if is_more {
                let player = with_worker(&game);
                assert_eq!(
                    (player.notice(), player.scene().controls.lit),
                    (String::new(), None),
                    "{}",
                    game.to_record()
                );
                player.press("Hint");
                assert_eq!(player.offers(), ["Ask the coach"], "{}", game.to_record());
                assert!(!player.history()[0].is_coached);
            }
        }
    }
    assert!(fruitful > 3 && fruitful < dry, "{fruitful} of {dry}");
}

#[test]
fn after_take_me_back_the_table_points_to_the_win_and_not_to_a_deal() {
    let player = with_worker(&record("suits: 4\nseed: 8").following_hints());
    player.ask(Question::TakeMeBack);
    player.wait(5 * SECOND);
    assert_eq!((player.offers(), player.scene().controls.lit), (vec!["Show the move".to_owned()], None));
}

#[test]
fn what_went_wrong_asks_and_then_opens_the_review() {
    let player = with_worker(&lost());
    player.press("What went wrong?");
    assert_eq!(player.tally(&lost()), [0, 0, 1]);
    player.press("Give up");
    assert_eq!((player.tally(&lost()), player.scene().study.is_some()), ([1, 0, 0], true));
}

#[test]
fn tips_stop_after_a_win_or_at_the_switch() {
    let ways: [&dyn Fn(&Player); 3] =
        [&|_| {}, &|player| player.play_through(&won()), &|player| player.choose(Setting::Tips, Value::Off)];
    let said = ways.map(|way| {
        let player = Player::at("/");
        way(&player);
        player.play_through(&super::guidance::ripe_for_a_deal(opening()));
        player.let_worker(Worker::Works);
        player.wait(2 * SECOND);
        player.notice()
    });
    assert_eq!(said, ["Time to deal.", "", ""]);
}

#[test]
fn undo_takes_back_a_new_game() {
    let player = Player::playing(&opening());
    player.press("New game");
    player.command(Command::Play(Play::Undo));
    player.sees(&opening());
}

#[test]
fn a_linked_deal_outlasts_a_choice_of_grade_or_of_game() {
    let player = Player::at(&opening().link());
    player.choose(Setting::Grade, Value::Hard);
    player.play_on(&opening());
    player.choose_game(Mode::Classic, 2);
    assert_eq!(player.tally(&opening()), [0, 0, 1]);
    player.press("Resume it");
    player.sees(&opening());
}

#[test]
fn a_lesson_and_a_puzzle_keep_their_place_in_the_address() {
    for address in ["/learn?lesson=1", "/puzzles?number=1"] {
        let player = Player::at(address);
        player.let_worker(Worker::Works);
        let start = player.scene().board.columns;
        (1..=10)
            .take_while(|_| !player.address().contains("moves="))
            .for_each(|column| player.tap(player.card(column)));
        let played = player.scene().board.columns;
        player.reload();
        let cards =
            |columns: &[client::table::scene::Column]| columns.iter().map(|it| it.cards.clone()).collect::<Vec<_>>();
        assert_ne!(cards(&played), cards(&start));
        assert_eq!(cards(&player.scene().board.columns), cards(&played), "{}", player.address());
    }
}

#[test]
fn another_players_address_neither_solves_nor_spoils_one_of_todays_puzzles() {
    let sender = Player::at("/puzzles");
    sender.let_worker(Worker::Works);
    sender.press("Show");
    (0..20).for_each(|_| sender.keys("enter"));
    let shown = sender.address();
    assert!(shown.contains("&shown=1&moves="), "{shown}");
    for address in [shown.replace("&shown=1", ""), shown] {
        let friend = sender.stranger();
        friend.go_to(&address);
        friend.let_worker(Worker::Works);
        assert_eq!(friend.address(), address.split('&').next().unwrap());
    }
}

#[test]
fn a_game_whose_review_was_reloaded_is_still_under_way() {
    let player = Player::playing(&opening());
    player.command(Command::Review);
    player.reload();
    ["Close", "New game", "Resume it"].into_iter().for_each(|label| player.press(label));
    player.sees(&opening());
}

#[test]
fn a_hint_asks_again_after_the_worker_has_failed() {
    let player = Player::playing(&lost());
    player.let_worker(Worker::Fails);
    player.let_worker(Worker::Works);
    player.press("Hint");
    assert_eq!(player.notice(), "No useful move is left.");
}
