//! Games without Undo or the coach.

use client::table::command::Question;
use engine::{Category, Statistics};
use protocol::settings::{Setting, Value};
use words::{Words, message, tr};

use super::games::*;
use super::player::*;
use crate::rig::Worker;

#[test]
fn it_is_chosen_before_the_first_move_and_lasts_whatever_is_chosen_later() {
    let player = Player::at("/?seed=3");
    player.let_worker(Worker::Works);
    player.choose(Setting::NoUndo, Value::On);
    player.choose(Setting::Chance, Value::On);
    player.play("d");
    player.choose(Setting::NoUndo, Value::Off);
    player.reload();

    let buttons: Vec<_> = player.scene().controls.main.iter().map(|button| button.label.words()).collect();
    assert_eq!(buttons, ["Hint", "Deal"]);
    assert_eq!((player.scene().manner, player.scene().outlook.chance), (Some(message!(LabelNoUndo)), None));
    for attempt in [|player: &Player| player.keys("u"), |player: &Player| player.ask(Question::Advice)] {
        attempt(&player);
        says(player.notice(), "no-undo game");
    }
    assert_eq!((player.game().moves(), player.history()[0].is_coached), (1, false));
}

#[test]
fn a_game_under_way_keeps_its_undo() {
    let player = Player::at("/?seed=3");
    player.play("d");
    player.choose(Setting::NoUndo, Value::On);
    player.play("u d");
    assert_eq!((player.game().undos(), player.history()[0].is_no_undo), (1, false));
}

#[test]
fn it_has_figures_of_its_own_beside_the_coachs() {
    let player = Player::at(&format!("/?seed={}", won().deal().seed().unwrap()));
    player.choose(Setting::NoUndo, Value::On);
    player.play("d");
    player.press("Restart this deal");
    player.play_on(&won());
    player.let_worker(Worker::Works);

    let variant = won().deal().variant();
    let coachs =
        message!(LabelPercent, percent = protocol::coach::win_percent(variant, solver::grade(won().deal()).grade));
    assert_eq!(
        player.scene().panel.unwrap().record[1..],
        [(message!(LabelWinRate), message!(LabelPercent, percent = 50)), (message!(LabelCoachWinRate), coachs)]
    );
    assert_eq!(Statistics::of_category(Category::NoUndo(variant), &player.history()).played, 2);
    assert_eq!(player.statistics(&won()).played, 0);
}

#[test]
fn a_daily_deal_can_be_played_without_undo() {
    let player = Player::at("/?seed=3&do=daily");
    player.choose(Setting::NoUndo, Value::On);
    player.play("d");
    assert!(player.history()[0].is_no_undo);
}

#[test]
fn a_deal_that_the_coach_has_spoken_on_makes_way() {
    let player = Player::at("/");
    player.let_worker(Worker::Works);
    player.press("Coach");
    player.choose(Setting::NoUndo, Value::On);
    player.play("d");
    let game = player.history()[0];
    assert!(game.is_no_undo && !game.is_coached);
}

#[test]
fn the_coach_reviews_a_left_one_only_once_it_is_given_up() {
    let player = Player::at("/?seed=3");
    player.choose(Setting::NoUndo, Value::On);
    player.play("d");
    player.press("New game");
    player.open_latest("review");
    assert_eq!((player.scene().study, player.offers()), (None, vec![tr!(LabelWhereWasItLost)]));
}
