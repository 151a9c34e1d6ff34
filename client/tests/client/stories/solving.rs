//! `/solve`, beside a game in "another app".

use client::pages::solving::{Input, Press, Scene, Spot};
use engine::{Action, Card, Face, Game, Move, Slot, Suit};
use words::Words;

use super::games::*;
use super::player::*;
use crate::rig::{Page, Worker};

fn at_solve() -> Player {
    Player::at("/solve")
}

fn scene(player: &Player) -> Scene {
    let Page::Solving(solving) = &player.tab().page else { panic!("this isn't /solve") };
    solving.scene()
}

fn prompt(player: &Player) -> String {
    let scene = scene(player);
    scene.prompt.iter().chain(&scene.problem).map(Words::words).collect::<Vec<_>>().join(" ")
}

fn press(player: &Player, label: &str) {
    let Scene { actions, suit_counts, deal_counts, others, fresh_starts, suits, .. } = scene(player);
    let buttons = [actions, suit_counts, deal_counts, others, fresh_starts, suits].concat();
    let button = buttons.iter().find(|button| button.is_enabled && button.label.words() == label);
    player.send_to_solving(Input::Press(button.unwrap_or_else(|| panic!("no {label} at: {}", prompt(player))).press));
}

/// A line break is Enter.
fn type_in(player: &Player, keys: &str) {
    for key in keys.chars().map(|key| if key == '\n' { "Enter".to_owned() } else { key.to_string() }) {
        let press = if let Page::Solving(solving) = &player.tab().page { solving.press_for(&key) } else { None };
        press.into_iter().for_each(|press| player.send_to_solving(Input::Press(press)));
    }
}

fn point(player: &Player, stack: usize, row: usize) {
    player.send_to_solving(Input::Press(Press::Point(Spot { stack, row })));
}

fn cards(player: &Player) -> Vec<Vec<Card>> {
    scene(player).columns.iter().map(|cells| cells.iter().filter_map(|cell| cell.card).collect()).collect()
}

fn exposed(game: &Game, column: usize) -> String {
    game.view().column(column).last().unwrap().card().unwrap().to_string()
}

fn enter_opening(player: &Player, game: &Game) {
    type_in(player, &game.view().variant().suits().to_string());
    (0..10).for_each(|column| type_in(player, &exposed(game, column)));
    press(player, "Start");
}

fn enter_under_way(player: &Player, game: &Game) {
    type_in(player, &game.view().variant().suits().to_string());
    press(player, "A game under way");
    press(player, &game.view().deals_left().to_string());
    let word = |slot: &Slot| if slot.face == Face::Down { "#".to_owned() } else { slot.card().unwrap().to_string() };
    game.view().columns().for_each(|slots| type_in(player, &(slots.iter().map(word).collect::<String>() + "\n")));
}

/// Does what the page says in the other app, and tells it what turns up there. False once it has no more to say.
fn obey(player: &Player, other_app: &mut Game) -> bool {
    let scene = scene(player);
    let number =
        || scene.prompt[0].words().split(|each: char| !each.is_numeric()).find_map(|word| word.parse::<usize>().ok());
    let actions = match (scene.prompt[0].id().unwrap(), &scene.step) {
        ("solving-turned-up", _) => {
            type_in(player, &exposed(other_app, number().unwrap() - 1));
            return true;
        }
        (_, Some(step)) => {
            vec![Move { from: step.from as u8, to: step.to as u8, count: step.cards.len() as u8 }.into()]
        }
        ("solving-step", _) => vec![Action::Deal],
        ("solving-undo-some" | "solving-undo-all", _) => vec![Action::Undo; number().unwrap_or(1)],
        _ => return false,
    };
    actions.into_iter().for_each(|action| other_app.play(action).unwrap());
    press(player, "Done");
    true
}

fn half_played(suits: u8, seed: u32) -> Game {
    let mut game = record(&format!("suits: {suits}\nseed: {seed}"));
    while game.view().deals_left() > 2 {
        game.play(game.view().hints()[0].action).unwrap();
    }
    game
}

#[test]
fn an_opening_takes_its_ten_cards_and_then_the_coach_advises() {
    let (player, game) = (at_solve(), record("suits: 4\nseed: 3"));
    says(prompt(&player), "How many suits");
    enter_opening(&player, &game);
    player.let_worker(Worker::Works);
    for part in ["Chance ", "94 cards unknown", "Uncover next: column"] {
        says(prompt(&player), part);
    }
    let step = scene(&player).step.unwrap();
    let advised = Move { from: step.from as u8, to: step.to as u8, count: 1 };
    assert_eq!(solver::advise(game.view()).unwrap().action, advised.into());
}

#[test]
fn half_played_games_are_guided_to_a_win_by_uncovering_their_cards() {
    for (suits, seed) in [(2, 1), (2, 2), (4, 1)] {
        let (player, mut game) = (at_solve(), half_played(suits, seed));
        enter_under_way(&player, &game);
        press(&player, "Uncover the cards first");
        player.let_worker(Worker::Works);
        while obey(&player, &mut game) {}
        says(prompt(&player), "That wins the game");
        assert!(game.view().is_won());
    }
}

#[test]
fn cards_are_remembered_through_going_back_restarting_and_reloading() {
    let (player, mut game) = (at_solve(), record("suits: 2\nseed: 3"));
    enter_opening(&player, &game);
    player.let_worker(Worker::Works);
    while !prompt(&player).contains("91 cards unknown") {
        assert!(obey(&player, &mut game));
    }
    let before = scene(&player).columns;
    player.reload();
    assert_eq!(scene(&player).columns, before);
    press(&player, "Back");
    press(&player, "Restart");
    says(prompt(&player), "Go back to the table that you entered, by undoing");
    press(&player, "Done");
    says(prompt(&player), "91 cards unknown");
    assert_eq!(cards(&player).concat().len(), 13);
}

#[test]
fn a_card_that_is_used_up_is_refused_and_a_wrong_one_can_be_erased() {
    let player = at_solve();
    type_in(&player, "4KSKSKS");
    says(prompt(&player), "That card is used up");
    assert_eq!(cards(&player).concat().len(), 2);
    press(&player, "Erase");
    press(&player, "Erase");
    says(prompt(&player), "Column 2, face up: which card?");
    type_in(&player, "10h");
    player.reload();
    assert_eq!(cards(&player).concat(), ["KS".parse().unwrap(), "TH".parse().unwrap()]);
    says(prompt(&player), "Column 3, face up: which card?");
}

#[test]
fn the_last_unknown_card_fills_itself_in_and_the_solver_takes_over() {
    let (player, mut game) = (at_solve(), record("suits: 2\nseed: 3"));
    let (view, deck) = (game.view(), game.deal().deck());
    let exposed = view.columns().map(|slots| slots.last().unwrap());
    let covered = view.columns().flat_map(|slots| &slots[..slots.len() - 1]);
    let in_order: Vec<_> = exposed.chain(view.piles().flatten()).chain(covered).collect();
    type_in(&player, "2");
    in_order[..103].iter().for_each(|slot| type_in(&player, &deck[usize::from(slot.id)].to_string()));
    says(prompt(&player), "Every card is in");
    press(&player, "Start");
    player.let_worker(Worker::Works);
    says(prompt(&player), "moves to the win");
    while obey(&player, &mut game) {}
    assert!(game.view().is_won() && game.undos() == 0);
}

#[test]
fn a_move_of_one_s_own_is_two_taps_and_an_illegal_one_says_why() {
    let (player, game) = (at_solve(), record("suits: 2\nseed: 3"));
    enter_opening(&player, &game);
    let run = game.view().moves()[0];
    let refused = (0..10).find(|&to| to != run.from && game.view().check(Move { to, ..run }).is_err()).unwrap();
    let before = cards(&player);
    point(&player, run.from.into(), 0);
    point(&player, refused.into(), 0);
    assert!(scene(&player).problem.is_some() && cards(&player) == before);
    point(&player, run.from.into(), 0);
    point(&player, run.to.into(), 0);
    says(prompt(&player), &format!("Which card has turned up in column {}?", run.from + 1));
}

#[test]
fn a_bad_paste_loses_nothing_and_a_good_one_keeps_the_last_table() {
    let player = at_solve();
    type_in(&player, "4KS");
    let entered = cards(&player);
    for (text, cause) in [("1: KS ZZ", "Line 1: \"ZZ\" is no card"), (&timed().to_record(), "Only a Classic game")] {
        player.send_to_solving(Input::Paste(text.to_owned()));
        says(scene(&player).paste_problem.unwrap().words(), cause);
        assert_eq!(cards(&player), entered);
    }
    for _ in 0..2 {
        player.send_to_solving(Input::Paste(won().to_record()));
        says(prompt(&player), "That wins the game");
    }
    press(&player, "Bring back the last one");
    assert_eq!(cards(&player), entered);
}

/// The coach has been followed until a card turned up.
fn at_first_card() -> (Player, Game) {
    let (player, mut game) = (at_solve(), record("suits: 2\nseed: 3"));
    enter_opening(&player, &game);
    player.let_worker(Worker::Works);
    while scene(&player).ranks.is_empty() {
        obey(&player, &mut game);
    }
    (player, game)
}

#[test]
fn a_double_tap_on_a_suit_does_not_press_the_button_that_takes_its_place() {
    let (player, _) = at_first_card();
    for press in [Press::Rank(4), Press::Suit(Suit::Hearts), Press::Erase] {
        player.send_to_solving(Input::Tap(press));
    }
    says(prompt(&player), "93 cards unknown");
    player.wait(SECOND);
    player.send_to_solving(Input::Tap(Press::Erase));
    says(prompt(&player), "Which card has turned up");
}

#[test]
fn an_amendment_that_spoils_a_move_says_so_before_dropping_it() {
    let (player, game) = at_first_card();
    let Action::Move(run) = game.actions()[0] else { panic!("the coach dealt at once") };
    press(&player, "Edit the cards");
    point(&player, run.from.into(), Game::new(game.deal().clone()).view().column(run.from.into()).len() - 1);
    type_in(&player, "KH");
    press(&player, "Start");
    says(prompt(&player), "Move 1 doesn't fit these cards");
    press(&player, "Start");
    assert!(scene(&player).is_started);
}

#[test]
fn a_stock_that_was_cut_by_mistake_can_be_brought_back() {
    let player = at_solve();
    player.send_to_solving(Input::Paste(record("suits: 4\nseed: 3").to_record()));
    press(&player, "Edit the cards");
    let whole = scene(&player).stock;
    for label in ["0", "5", "Bring back the last one"] {
        press(&player, label);
    }
    assert_eq!(scene(&player).stock, whole);
}

#[test]
fn two_tabs_show_the_same_work() {
    let player = at_solve();
    let twin = player.new_tab("/solve");
    type_in(&player, "4KS");
    type_in(&twin, "2H");
    assert_eq!((cards(&player).concat().len(), cards(&player)), (2, cards(&twin)));
}

#[test]
fn a_worker_that_fails_can_be_tried_again() {
    let player = at_solve();
    player.let_worker(Worker::Fails);
    enter_opening(&player, &record("suits: 2\nseed: 3"));
    says(prompt(&player), "The solver couldn't be loaded");
    player.let_worker(Worker::Works);
    press(&player, "Try again");
    assert!(scene(&player).step.is_some());
}

#[test]
fn a_table_pasted_at_the_table_is_played_saved_and_synced() {
    let columns = "1: -AS KS..3S\n2: 2S\n3: -KS QS..AS\n4:\n5:\n6:\n7:\n8:\n9:\n10:\n";
    let (player, game) = (Player::member(), record(&format!("{columns}moves: 2-1")));
    player.go_to("/");
    player.let_worker(Worker::Hurried);
    player.send(client::Input::paste(columns));
    player.play_on(&game);
    player.reload();
    player.sees(&game);
    player.wait(5 * SECOND);
    player.elsewhere(&format!("/?game={}", player.id())).sees(&game);
}
