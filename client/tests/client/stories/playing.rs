//! Moves, deals, hints, undo, finishing, and starting over.

use client::io::page::{PageEffect, Sound};
use client::table::scene::Mark;
use client::{Key, Target};
use engine::{Action, Mode};
use protocol::settings::{Setting, Value};

use super::games::*;
use super::player::*;
use crate::rig::Worker;

#[test]
fn a_whole_game_is_won_and_counts_once() {
    let player = Player::playing(&won());
    assert_eq!((player.title(), player.figure("Done")), ("You won!".into(), "8/8".into()));
    says(player.panel_text(), "1207 is your first best score");

    player.keys("u d h");
    player.reload();
    player.sees(&won());
    player.press("Play another");
    assert_eq!(player.figure("Done"), "0/8");
    assert_eq!((player.tally(&won()), player.statistics(&won()).best_score), ([1, 1, 0], Some(1207)));
}

#[test]
fn a_win_by_tap_key_or_finishing_is_recorded_once() {
    let Some(&Action::Move(last)) = won().actions().last() else { panic!("it ends with a move") };
    let ways: [&dyn Fn(&Player); 3] = [
        &|player| {
            let Target::Card(end) = player.card(usize::from(last.from) + 1) else { unreachable!() };
            player.tap(Target::Card(client::Place { row: end.row + 1 - usize::from(last.count), ..end }));
        },
        &|player| {
            player.reload();
            player.keys(&("arrowright ".repeat(last.from.into()) + "home enter"));
        },
        &|player| player.press("Finish the game"),
    ];
    for way in ways {
        let player = Player::playing(&nearly_won());
        way(&player);
        assert_eq!((player.title(), player.tally(&won())), ("You won!".into(), [1, 1, 0]));
    }
}

#[test]
fn a_second_win_is_set_against_the_best() {
    let player = Player::playing(&won());
    player.play_through(&won());
    says(player.panel_text(), "That equals your best score");
}

#[test]
fn tapping_a_card_again_steps_through_its_places() {
    let player = Player::at(&opening().link());
    let id = *player.scene().board.columns[9].cards.last().unwrap();
    let column = || 1 + player.scene().board.columns.iter().position(|lane| lane.cards.contains(&id)).unwrap();
    let places = opening().first(0).view().tap(9, 4);
    assert!(places.len() > 1);
    for place in places.iter().chain(&places[..1]) {
        player.tap(player.card(column()));
        assert_eq!(column(), usize::from(place.to) + 1);
    }
}

#[test]
fn a_drop_plays_the_move_and_a_bad_one_slides_back_and_says_why() {
    let player = Player::at(&opening().link());
    player.drag(10, 1);
    assert_eq!(player.marked(Mark::Dragged), [10]);
    player.drop_on(1);
    says(player.notice(), "of spades: it needs a card one rank higher");
    assert_eq!(player.marked(Mark::Refused), [10]);
    player.sees(&opening().first(0));

    player.drag(10, 4);
    player.drop_on(4);
    player.sees(&opening().first(1));
    says(player.speech(), "from column 10 to column 4. Turned up");
}

#[test]
fn the_stock_and_the_button_both_deal_until_none_is_left() {
    let player = Player::at(&opening().link());
    player.press("Stock, 5 left");
    (0..4).for_each(|_| player.press("Deal"));
    player.sees(&opening().first(0).then("d d d d d"));
    assert!(!player.button("Deal").is_enabled && !player.button("Stock, 0 left").is_enabled);
    player.keys("d");
    says(player.notice(), "no cards left to deal");
}

#[test]
fn dealing_with_a_gap_flashes_it_and_says_why() {
    let text = include_str!("../../../../engine/tests/cases/refused/classic-deal-with-a-gap.txt");
    let game = record(text.trim_end().strip_suffix(" d").unwrap());
    let player = Player::playing(&game);
    let flashing = || player.scene().board.columns.iter().filter(|lane| lane.is_flashing).count();
    player.press("Deal");
    assert_eq!(player.notice(), "Every column needs a card before you can deal.");
    assert_eq!(flashing(), game.view().columns().filter(|column| column.is_empty()).count());
    player.sees(&game);
    player.wait(2 * SECOND);
    assert_eq!(flashing(), 0);
}

#[test]
fn with_fewer_than_ten_cards_on_the_table_a_gap_is_no_bar_to_dealing() {
    let game = case("cases/classic-deal-with-few-cards");
    let game = game.first(game.actions().iter().rposition(|&action| action == Action::Deal).unwrap());
    let player = Player::playing(&game);
    assert!(player.scene().board.columns.iter().any(|lane| lane.cards.is_empty()));
    player.press("Deal");
    player.sees(&game.then("d"));
}

#[test]
fn a_hint_lights_source_and_target_and_asking_again_shows_the_next() {
    let player = Player::at(&opening().link());
    for hint in &opening().first(0).view().hints()[..2] {
        let Action::Move(run) = hint.action else { panic!("the first hints are moves") };
        let (from, to) = (usize::from(run.from) + 1, usize::from(run.to) + 1);
        player.press("Hint");
        assert_eq!((player.marked(Mark::Hinted), player.marked(Mark::HintTarget)), (vec![from], vec![to]));
        says(player.speech(), &format!("from column {from} to column {to}"));
        assert!(!player.notice().contains("column"), "an arrow shows the move");
    }
    assert_eq!((player.figure("Score"), player.scene().is_assisted), ("500".into(), false));
}

#[test]
fn when_only_splitting_a_run_fills_the_gaps_the_hint_says_so() {
    let (player, mut said) = (Player::playing(&case("hint-loop")), String::new());
    player.let_worker(Worker::Works);
    while player.game().view().hints()[0].action != Action::Deal {
        player.press("Hint");
        said += &player.notice();
        player.play(&player.game().view().hints()[0].action.to_string());
    }
    says(said, "ills a gap");
}

#[test]
fn with_nothing_useful_to_do_the_hint_says_so_and_the_game_goes_on() {
    let player = Player::playing(&lost());
    player.let_worker(Worker::Works);
    player.press("Hint");
    assert!(["No useful move", "No legal move"].iter().any(|start| player.notice().starts_with(start)));
    player.press("Undo");
    player.sees(&lost().but_last(1));
}

#[test]
fn thirty_quick_undos_and_redos_are_all_taken() {
    let player = Player::playing(&won().first(40));
    (0..30).for_each(|_| player.key(Key { name: "u", is_repeat: true, ..Key::default() }));
    player.sees(&won().first(10));
    player.reload();
    (0..31).for_each(|_| player.key(Key { name: "z", control: true, shift: true, ..Key::default() }));
    player.sees(&won().first(40));
    assert_eq!(player.notice(), "There is nothing to redo.");
}

#[test]
fn a_sequence_finished_by_redo_counts_as_it_did_the_first_time() {
    let game = case("cases/classic-undo-a-sequence");
    let player = Player::playing(&game);
    player.press("Redo");
    assert_eq!((player.figure("Done"), player.figure("Score")), ("1/8".into(), game.but_last(1).score().to_string()));
    player.sees(&game.but_last(1));
}

#[test]
fn finishing_plays_out_every_move_and_can_be_stopped_reloaded_and_pressed_twice() {
    let game = case("cases/classic-2-won").but_last(4);
    let player = Player::playing(&game);
    player.press("Finish the game");
    player.keys("u");
    player.wait(5 * SECOND);
    player.sees(&game);

    player.press("Finish the game");
    player.reload();
    player.press("Finish the game");
    player.press("Finish the game");
    player.wait(5 * SECOND);
    assert_eq!((player.title(), player.tally(&game)), ("You won!".into(), [1, 1, 0]));
}

#[test]
fn choosing_suits_starts_a_new_game_and_is_remembered() {
    let player = Player::at("/");
    player.choose_game(Mode::Classic, 4);
    says(player.address(), "suits=4");
    says(player.new_tab("/?do=again").address(), "suits=4");
    says(player.new_tab("/?mode=timed").address(), "suits=1");
}

#[test]
fn new_game_counts_one_loss_and_a_restart_none_and_either_can_be_taken_back() {
    let player = Player::playing(&opening());
    player.press("Restart this deal");
    player.sees(&opening().first(0));
    assert_eq!((player.notice(), player.tally(&opening())), ("Back at the start.".into(), [0, 0, 1]));
    player.press("Take it back");
    player.sees(&opening());

    player.keys("n n");
    player.press("Resume it");
    player.sees(&opening());
    player.keys("n");
    player.reload();
    player.command(RESUME_LAST);
    player.sees(&opening());

    player.keys("n");
    assert_eq!(player.tally(&opening()), [1, 0, 0]);
    player.open_latest("play");
    player.sees(&opening());
}

#[test]
fn with_no_game_to_go_back_to_the_menu_says_so() {
    let player = Player::playing(&opening());
    player.command(RESUME_LAST);
    assert_eq!(player.notice(), "There is no other recent game to go back to.");
    player.sees(&opening());
}

#[test]
fn classic_counts_time_from_the_first_move_while_the_tab_is_in_sight() {
    let player = Player::at(&opening().link());
    player.wait(MINUTE);
    player.play("10-4");
    player.wait(2 * MINUTE);
    player.hide();
    player.wait(MINUTE);
    player.show();
    player.wait(5 * SECOND);
    player.reload();
    player.wait(5 * SECOND);
    assert_eq!((player.figure("Time"), player.title()), ("2:10".into(), String::new()));
}

#[test]
fn sound_is_off_at_first() {
    let player = Player::playing(&opening().first(1));
    player.choose(Setting::Sound, Value::On);
    player.play("9-7 u");
    let sounds: Vec<_> = player.tab().cues.iter().filter(|cue| matches!(cue, PageEffect::Sound(_))).cloned().collect();
    assert_eq!(sounds, [Sound::Deal, Sound::Move, Sound::Undo].map(PageEffect::Sound));
}

#[test]
fn a_setting_reaches_other_tabs_and_later_visits() {
    let player = Player::at("/");
    let other = player.new_tab("/");
    player.choose(Setting::Back, Value::Plum);
    player.reload();
    assert_eq!([player, other].map(|tab| tab.scene().settings.get(Setting::Back)), [Value::Plum; 2]);
}
