//! What the table says unasked, and choosing the next game.

use client::io::page::{Page, PageEffect};
use client::table::command::Play;
use client::{Command, Target};
use engine::{Game, Mode, Reason};
use protocol::settings::{Setting, Value};

use super::games::*;
use super::player::*;
use crate::rig::Worker;

/// The opening, played on until the first hint is to deal.
pub fn ripe_for_a_deal(mut game: Game) -> Game {
    while let Some(hint) = game.view().hints().first().filter(|hint| hint.reason != Reason::Deals) {
        game.play(hint.action).unwrap();
    }
    game
}

#[test]
fn a_newcomer_is_told_the_goal_until_they_play_or_wave_it_away() {
    let player = Player::at(&opening().link());
    player.wait(MINUTE);
    says(player.notice(), "from King down to Ace");
    assert_eq!(player.scene().controls.lit, None);
    player.press("Learn by playing");
    assert_eq!(player.tab().cues.last(), Some(&PageEffect::Visit(Page::Learn)));
    player.tap(Target::Felt(None));
    assert_eq!(player.notice(), "");

    player.reload();
    player.play("10-4");
    assert_eq!(player.notice(), "");
    player.go_to("/?seed=4");
    assert!(!player.notice().contains("King"));
}

#[test]
fn a_member_is_no_newcomer() {
    let player = Player::member();
    player.go_to(&opening().link());
    assert_eq!(player.notice(), "");
}

#[test]
fn with_no_useful_move_left_the_table_says_so_and_lights_deal() {
    let game = ripe_for_a_deal(opening());
    let player = Player::playing(&game);
    assert_eq!(player.notice(), "", "a quick player is left in peace");
    player.wait(2 * SECOND);
    assert_eq!(player.notice(), "", "the coach has yet to look");
    player.let_worker(Worker::Works);
    assert_eq!(player.notice(), "Time to deal.");
    assert_eq!(player.scene().controls.lit, Some(Command::Play(Play::Deal)));
    player.press("Deal");
    player.sees(&game.then("d"));
    assert_eq!((player.notice(), player.scene().controls.lit), (String::new(), None));
}

#[test]
fn nothing_is_said_while_a_useful_move_remains() {
    let player = Player::playing(&opening().first(1));
    player.wait(MINUTE);
    assert_eq!((player.notice(), player.scene().controls.lit), (String::new(), None));
}

#[test]
fn in_timed_no_deal_is_urged_while_the_free_column_could_turn_up_a_card() {
    let player = Player::playing(&ripe_for_a_deal(timed().first(1)));
    player.let_worker(Worker::Works);
    player.wait(2 * SECOND);
    assert_eq!(player.notice(), "");
    player.press("Hint");
    assert_eq!(player.notice(), "There is more to find here.");
}

#[test]
fn with_nothing_left_to_deal_the_ways_out_are_offered_and_escape_puts_them_away() {
    let player = Player::playing(&lost());
    player.let_worker(Worker::Works);
    assert_eq!(player.offers(), ["Undo", "What went wrong?", "Play another"]);
    player.keys("escape");
    assert_eq!(player.notice(), "");
}

#[test]
fn going_to_the_other_game_and_back_loses_neither() {
    let player = Player::playing(&opening());
    assert_eq!(player.game_name(), "Classic, 1 suit");
    player.choose_game(Mode::Timed, 2);
    assert_eq!((player.game_name(), player.title()), ("Timed, 2 suits".into(), "Timed Spider".into()));
    player.press("Go");
    player.play("d1");
    let timed = player.game();
    player.choose_game(Mode::Classic, 1);
    player.sees(&opening());
    assert_eq!(player.offers(), ["Resume it"]);
    assert_eq!([player.tally(&opening()), player.tally(&timed)], [[0, 0, 1]; 2]);
}

#[test]
fn choosing_the_game_in_hand_goes_back_to_it() {
    let player = Player::playing(&opening());
    player.choose_game(Mode::Classic, 1);
    player.sees(&opening());
    assert_eq!(player.tally(&opening()), [0, 0, 1]);
}

#[test]
fn choosing_a_game_sets_the_daily_aside() {
    let player = Player::at(&(opening().link() + "&do=daily"));
    player.play_on(&opening());
    player.choose_game(Mode::Classic, 1);
    assert_eq!((player.game_name(), player.tally(&opening())), ("Classic, 1 suit".into(), [0, 0, 1]));
    player.press("Resume it");
    assert_eq!(player.game_name(), "Daily, 1 suit");
}

#[test]
fn the_bar_names_the_daily() {
    assert_eq!(Player::at("/?seed=5&suits=2&do=daily").game_name(), "Daily, 2 suits");
}

#[test]
fn a_bookmark_of_a_finished_deal_keeps_offering_a_new_one() {
    let player = Player::playing(&won());
    player.go_to(&won().link());
    player.wait(MINUTE);
    player.reload();
    assert_eq!(player.notice(), "You have played this deal before.");
    player.press("Play another");
    assert!(player.game().deal() != won().deal());
    assert_eq!(player.tally(&won()), [1, 1, 0]);
}

#[test]
fn a_restart_can_be_taken_back_after_a_reload() {
    let player = Player::playing(&opening());
    player.press("Restart");
    player.reload();
    player.press("Undo");
    player.sees(&opening());
}

#[test]
fn a_finished_game_has_no_questions_for_the_solver_and_one_without_moves_no_hindsight() {
    let player = Player::playing(&won());
    player.keys("s");
    assert_eq!(player.notice(), "This game is over. Its solution is in the review.");

    player.go_to("/?mode=timed");
    ["Go", "End", "End game"].into_iter().for_each(|label| player.press(label));
    assert_eq!(player.panel_text(), "A game with no moves doesn't count in your statistics.");
}

#[test]
fn after_a_friend_s_deal_the_home_page_keeps_offering_the_player_s_own_game() {
    let player = Player::playing(&opening());
    player.play_through(&won());
    player.go_to("/");
    player.wait(MINUTE);
    assert_eq!(player.notice(), "You have an unfinished game: Classic, 1 suit.");
    player.press("Resume it");
    player.sees(&opening());
}

#[test]
fn large_cards_go_on_and_off_and_give_back_the_style_that_they_replaced() {
    let player = Player::at("/");
    let style = || player.scene().settings.get(Setting::Cards);
    player.choose(Setting::Cards, Value::FourColour);
    player.press("Large cards");
    player.reload();
    assert_eq!(style(), Value::LargeFourColour);
    player.press("Large cards");
    assert_eq!(style(), Value::FourColour);
}

#[test]
fn time_running_out_closes_any_dialog() {
    let player = Player::playing(&timed().first(1));
    player.press("Menu");
    player.wait(10 * MINUTE);
    assert_eq!(player.title(), "Time's up");
    assert!(player.tab().cues.contains(&PageEffect::CloseDialog));
}
