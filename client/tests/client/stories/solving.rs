//! `/solve`, beside a game in "another app".

use client::pages::solving::{Edit, Follow, Input, Look, Press, Scene, Spot};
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
    let scene = scene(player);
    let button = scene.buttons().find(|button| button.is_enabled && button.label.words() == label);
    player.send_to_solving(Input::Press(button.unwrap_or_else(|| panic!("no {label} at: {}", prompt(player))).press));
}

/// A line break is Enter.
fn type_in(player: &Player, keys: &str) {
    keys.chars().for_each(|key| strike(player, &if key == '\n' { "Enter".to_owned() } else { key.to_string() }, None));
}

fn strike(player: &Player, key: &str, latin: Option<&str>) {
    let press = if let Page::Solving(solving) = &player.tab().page { solving.press_for(key, latin) } else { None };
    press.into_iter().for_each(|press| player.send_to_solving(Input::Press(press)));
}

/// As a table is typed, with `##` for each card that isn't known.
fn column(player: &Player, stack: usize) -> String {
    let scene = scene(player);
    let cells = scene.columns[stack].iter().filter(|cell| cell.look != Look::Vacant);
    cells.map(|cell| cell.card.map_or("##".to_owned(), |card| card.to_string())).collect::<Vec<_>>().join(" ")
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
    press(player, "A new deal");
    (0..10).for_each(|column| type_in(player, &exposed(game, column)));
    press(player, "Start");
}

fn enter_under_way(player: &Player, game: &Game) {
    type_in(player, &game.view().variant().suits().to_string());
    says(prompt(player), "How many deals are left?");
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
    assert!(
        actions[0] != Action::Undo || scene.prompt[1].id().unwrap().starts_with("solving-why"),
        "{}",
        prompt(player)
    );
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
    let before = scene(&player);
    ["Restart", "Cancel"].into_iter().for_each(|label| press(&player, label));
    assert_eq!(scene(&player).columns, before.columns);
    ["Restart", "Done", "Undo"].into_iter().for_each(|label| press(&player, label));
    assert_eq!(scene(&player).columns, before.columns);
    press(&player, "Restart");
    says(prompt(&player), "Go back to the table that you entered, by undoing");
    press(&player, "Done");
    says(prompt(&player), "91 cards unknown");
    assert_eq!(cards(&player).concat().len(), 13);
}

#[test]
fn a_card_that_is_used_up_says_so_and_a_wrong_one_can_be_undone() {
    let player = at_solve();
    type_in(&player, "4");
    press(&player, "A new deal");
    type_in(&player, "KSKSKS");
    says(prompt(&player), "That card is used up");
    assert_eq!(cards(&player).concat().len(), 2);
    (0..2).for_each(|_| strike(&player, "Backspace", None));
    says(prompt(&player), "Column 2, face up: which card?");
    player.send_to_solving(Input::Tap(Press::Suit(Suit::Hearts)));
    says(prompt(&player), "Choose the rank first");
    type_in(&player, "10h");
    player.reload();
    assert_eq!(cards(&player).concat(), ["KS".parse().unwrap(), "TH".parse().unwrap()]);
    says(prompt(&player), "Column 3, face up: which card?");
}

#[test]
fn any_card_can_be_changed_inserted_or_removed_and_that_undone() {
    let player = at_solve();
    type_in(&player, "42#KS\n###9H.6H");
    point(&player, 1, 5);
    press(&player, "Insert");
    type_in(&player, "7C");
    assert_eq!(column(&player, 1), "## ## ## 9H 8H 7C 6H");
    type_in(&player, "7H");
    point(&player, 1, 1);
    strike(&player, "Backspace", None);
    assert_eq!([column(&player, 0), column(&player, 1)], ["## KS", "## ## 9H 8H 7H 6H"]);
    press(&player, "Face down: 5");
    press(&player, "5 of diamonds");
    assert_eq!(column(&player, 1), "## ## ## ## ## 9H 8H 7H 6H 5D");
    (0..6).for_each(|_| press(&player, "Undo"));
    assert_eq!(column(&player, 1), "## ## ## 9H 8H 6H");
}

#[test]
fn backspace_goes_on_removing_after_a_reload_and_a_won_game_is_shown_as_won() {
    let player = at_solve();
    type_in(&player, "42#KS..");
    player.reload();
    (0..2).for_each(|_| strike(&player, "Backspace", None));
    assert_eq!(column(&player, 0), "## KS");
    player.send_to_solving(Input::Paste(won().to_record()));
    says(prompt(&player), "That wins the game");
}

#[test]
fn two_cards_of_a_whole_pack_can_be_swapped() {
    let player = at_solve();
    player.send_to_solving(Input::Paste("suits: 4\nseed: 3".to_owned()));
    let (one, other) = (cards(&player)[0][0], cards(&player)[1][0]);
    for (stack, card) in [(0, other), (1, one)] {
        point(&player, stack, 0);
        type_in(&player, &card.to_string());
    }
    press(&player, "Start");
    assert!(scene(&player).is_started && cards(&player)[0][0] == other);
}

#[test]
fn a_russian_keyboard_types_cards_by_their_letters_or_by_the_place_of_the_keys() {
    let player = at_solve();
    type_in(&player, "40");
    for (key, latin) in [("л", "K"), ("ы", "S"), ("в", "D"), ("в", "D"), ("т", "N"), ("р", "H")] {
        strike(&player, key, Some(latin));
    }
    assert_eq!(column(&player, 0), "KS JD AH");
}

#[test]
fn two_suits_may_be_any_two() {
    let player = at_solve();
    type_in(&player, "20KCQDJS");
    says(prompt(&player), "That card is used up");
    assert_eq!(column(&player, 0), "KC QD");
}

#[test]
fn a_count_that_is_off_asks_about_the_deals_and_blames_no_card() {
    let (player, game) = (at_solve(), half_played(4, 1));
    enter_under_way(&player, &game);
    press(&player, "Edit the cards");
    point(&player, 3, 0);
    ["Remove the card", "0", "Start"].into_iter().for_each(|label| press(&player, label));
    says(prompt(&player), "Are the deals left really 0?");
}

#[test]
fn a_four_suit_table_after_three_deals_takes_few_taps() {
    let taps = |seed| {
        let (player, game) = (at_solve(), half_played(4, seed));
        let mut presses = vec![Press::Edit(Edit::Suits(4)), Press::Edit(Edit::DealsLeft(2))];
        for (number, slots) in (1..).zip(game.view().columns()) {
            let face_up: Vec<_> = slots.iter().filter_map(|slot| slot.card()).collect();
            presses.extend(
                (face_up.len() < slots.len()).then_some(Press::Edit(Edit::FaceDown(slots.len() - face_up.len()))),
            );
            for (place, card) in face_up.iter().enumerate() {
                match place.checked_sub(1).is_some_and(|below| face_up[below].rank() == card.rank() + 1) {
                    true => presses.push(Press::Edit(Edit::RunOn(card.suit()))),
                    false => presses.extend([Press::Rank(card.rank()), Press::Suit(card.suit())]),
                }
            }
            presses.push(if number < 10 { Press::Edit(Edit::NextColumn) } else { Press::Start });
        }
        presses.iter().for_each(|&press| player.send_to_solving(Input::Tap(press)));
        let showing =
            game.view().columns().map(|slots| slots.iter().filter_map(|slot| slot.card()).collect::<Vec<_>>());
        assert_eq!(cards(&player), showing.collect::<Vec<_>>());
        presses.len()
    };
    assert!((1..=20).map(taps).sum::<usize>() <= 20 * 115);
}

#[test]
fn the_last_unknown_card_fills_itself_in_and_the_solver_takes_over() {
    let (player, mut game) = (at_solve(), record("suits: 2\nseed: 3"));
    let (view, deck) = (game.view(), game.deal().deck());
    let exposed = view.columns().map(|slots| slots.last().unwrap());
    let covered = view.columns().flat_map(|slots| &slots[..slots.len() - 1]);
    let in_order: Vec<_> = exposed.chain(view.piles().flatten()).chain(covered).collect();
    type_in(&player, "2");
    press(&player, "A new deal");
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
    type_in(&player, "45KS");
    let entered = cards(&player);
    for (text, cause) in [("1: KS ZZ", "Line 1: \"ZZ\" is no card"), (&timed().to_record(), "Only a Classic game")] {
        player.send_to_solving(Input::Paste(text.to_owned()));
        says(scene(&player).paste_problem.unwrap().words(), cause);
        assert_eq!(cards(&player), entered);
    }
    for _ in 0..2 {
        player.send_to_solving(Input::Paste(nearly_won().to_record()));
        says(prompt(&player), "Is this your table?");
    }
    press(&player, "Start");
    player.let_worker(Worker::Works);
    says(prompt(&player), "to the win");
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
    for press in [Press::Rank(4), Press::Suit(Suit::Hearts), Press::Undo] {
        player.send_to_solving(Input::Tap(press));
    }
    says(prompt(&player), "93 cards unknown");
    player.wait(SECOND);
    player.send_to_solving(Input::Tap(Press::Undo));
    says(prompt(&player), "Which card has turned up");
}

#[test]
fn a_double_tap_on_done_is_one_step() {
    let (player, twin) = (at_solve(), at_solve());
    for (player, taps) in [(&player, 1), (&twin, 2)] {
        player.let_worker(Worker::Works);
        player.send_to_solving(Input::Paste("suits: 2\nseed: 3".to_owned()));
        press(player, "Start");
        (0..taps).for_each(|_| player.send_to_solving(Input::Tap(Press::Follow(Follow::Done))));
    }
    assert_eq!(scene(&player).columns, scene(&twin).columns);
}

#[test]
fn a_card_that_was_named_wrongly_is_changed_where_it_lies_now_and_the_moves_stand() {
    let (player, mut game) = at_first_card();
    let stack = scene(&player).columns.iter().position(|cells| cells.last().unwrap().card.is_none()).unwrap();
    let (row, right) = (game.view().column(stack).len() - 1, exposed(&game, stack));
    type_in(&player, "KH");
    press(&player, "I dealt");
    game.play(Action::Deal).unwrap();
    (0..10).for_each(|column| type_in(&player, &exposed(&game, column)));
    point(&player, stack, row);
    press(&player, "Change this card");
    player.reload();
    point(&player, stack, row);
    type_in(&player, &right);
    press(&player, "Start");
    let showing = game.view().columns().map(|slots| slots.iter().filter_map(|slot| slot.card()).collect::<Vec<_>>());
    assert_eq!(cards(&player), showing.collect::<Vec<_>>());
    press(&player, "Back");
    assert!(column(&player, stack).ends_with(&right));
}

#[test]
fn a_change_that_spoils_a_move_goes_on_from_the_table_as_it_lies() {
    let (player, game) = at_first_card();
    let Action::Move(run) = game.actions()[0] else { panic!("the coach dealt at once") };
    point(&player, run.to.into(), game.view().column(run.to.into()).len() - 1);
    type_in(&player, "KH");
    let edited = cards(&player);
    press(&player, "Start");
    assert!(scene(&player).is_started && cards(&player) == edited);
    says(prompt(&player), "The earlier moves don't fit");
}

#[test]
fn a_stock_that_was_cut_by_mistake_comes_back_with_undo() {
    let player = at_solve();
    player.send_to_solving(Input::Paste("Try https://spider.example/?seed=3&suits=4.".to_owned()));
    let whole = scene(&player).stock;
    ["0", "5", "Undo", "Undo"].into_iter().for_each(|label| press(&player, label));
    assert_eq!((whole.len(), scene(&player).stock), (50, whole));
}

#[test]
fn a_deal_without_its_marks_is_shown_and_said_to_be_read_as_one() {
    let (player, sketch) = (at_solve(), engine::Sketch::from_record("suits: 4\nseed: 3").unwrap().0);
    let text = sketch.to_record(&[]).unwrap().replace('-', "");
    player.let_worker(Worker::Works);
    player.send_to_solving(Input::Paste(text.clone()));
    says(prompt(&player), "Is this your table? If so, press Start. This was read as a new deal");
    assert_eq!((scene(&player).step, scene(&player).columns[0][4].look), (None, Look::FaceDown));
    player.go_to("/");
    player.send(client::Input::paste(&text));
    says(player.notice(), "read as a new deal");
}

#[test]
fn two_tabs_show_the_same_work() {
    let player = at_solve();
    let twin = player.new_tab("/solve");
    type_in(&player, "45KS");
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
