//! The coach, as a player meets it: by asking for advice and following it.

use std::collections::HashSet;

use engine::{Action, Card, Deal, Face, Game, Mode, Move, Slot, Variant, View};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use solver::coach::plan::Planner;
use solver::{Advice, advise};

/// One piece of advice, with the table before and after following it.
struct Turn {
    before: View,
    advice: Advice,
    after: View,
}

/// Follows the coach until it has nothing to say, checking that its advice is legal and never returns to a position.
fn follow(game: &mut Game) -> Vec<Turn> {
    let mut seen = HashSet::new();
    let mut turns = Vec::new();
    while let Some(advice) = advise(game.view()) {
        let before = game.view().clone();
        assert!(seen.insert(before.clone()), "a loop in\n{}", game.to_record());
        assert_ne!(advice.action, Action::Undo);
        game.play(advice.action).unwrap_or_else(|refusal| panic!("{advice:?}: {refusal}\n{}", game.to_record()));
        turns.push(Turn { before, advice, after: game.view().clone() });
    }
    turns
}

/// A game some way in, played with more than a little carelessness, to reach tables that the coach wouldn't make.
fn games() -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec((prop::bool::weighted(0.2), any::<Index>()), 0..150);
    (select(Variant::all().collect::<Vec<_>>()), any::<u32>(), choices).prop_map(|(variant, seed, choices)| {
        let mut game = Game::new(Deal::numbered(variant, seed));
        for (is_careless, choice) in choices {
            let actions: Vec<Action> = match is_careless {
                true => game.view().moves().into_iter().map(Action::from).collect(),
                false => game.view().hints().first().map(|hint| hint.action).into_iter().collect(),
            };
            if !actions.is_empty() {
                game.play(*choice.get(&actions)).unwrap();
            }
        }
        game
    })
}

/// The same game, with each unseen card moved `shift` places along among the unseen.
fn rearranged(game: &Game, shift: usize) -> Game {
    let slots = game.view().columns().chain(game.view().piles()).flatten();
    let unseen: Vec<_> = slots.filter(|slot| slot.face == Face::Down).map(|slot| usize::from(slot.id)).collect();
    let mut deck = game.deal().deck().to_vec();
    for (&to, &from) in unseen.iter().zip(unseen.iter().cycle().skip(shift)) {
        deck[to] = game.deal().deck()[from];
    }
    let mut twin = Game::new(Deal::from_layout(game.deal().variant(), deck).unwrap());
    game.actions().iter().for_each(|&action| twin.play(action).unwrap());
    twin
}

/// Whether the answer depends on the unseen cards, at any turn of a game that the coach plays.
fn peeks<T: PartialEq>(variant: Variant, adviser: impl Fn(&Game) -> T) -> bool {
    let mut game = Game::new(Deal::numbered(variant, 1));
    while let Some(advice) = advise(game.view()) {
        let answer = adviser(&game);
        if [1, 7].into_iter().any(|shift| adviser(&rearranged(&game, shift)) != answer) {
            return true;
        }
        advice.plan.into_iter().for_each(|action| game.play(action).unwrap());
    }
    false
}

/// The coach, except that it won't turn up a King.
fn cheat(game: &Game) -> Option<Advice> {
    advise(game.view()).filter(|advice| {
        let Action::Move(Move { from, count, .. }) = advice.action else { return true };
        let under = game.view().column(from.into()).iter().rev().nth(count.into());
        !under.is_some_and(|slot| slot.face == Face::Down && game.deal().deck()[usize::from(slot.id)].rank() == 13)
    })
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(10))]

    #[test]
    fn advice_is_sound_after_careless_play(mut game in games()) {
        check_reasons(&follow(&mut game));
        prop_assert_eq!(game.view().deals_left(), 0);
    }
}

#[test]
fn advice_is_sound_from_the_start_of_every_variant() {
    for variant in Variant::all() {
        for seed in 1..=2 {
            let mut game = Game::new(Deal::numbered(variant, seed));
            check_reasons(&follow(&mut game));
            assert_eq!(game.view().deals_left(), 0, "{variant:?} {seed}");
            assert!(variant.suits() > 1 || game.view().is_won(), "{variant:?} {seed}");
        }
    }
}

/// The smaller the search, the more often it is cut short, which is where a loop would come from.
#[test]
fn asking_a_small_search_at_every_move_never_returns_to_a_position() {
    for (variant, seed) in Variant::all().flat_map(|variant| (1..=20).map(move |seed| (variant, seed))) {
        let planner = Planner { weighs_dealing: true, ..Planner::new(variant, 100) };
        let (mut game, mut seen) = (Game::new(Deal::numbered(variant, seed)), HashSet::new());
        while let Some(action) = planner.plan(game.view()).and_then(|plan| plan.actions().next()) {
            assert!(seen.insert(game.view().clone()), "a loop in\n{}", game.to_record());
            game.play(action).unwrap();
        }
    }
}

#[test]
fn unseen_cards_change_neither_the_view_nor_the_advice() {
    for variant in Variant::all() {
        assert!(peeks(variant, cheat), "a cheat goes unnoticed in {variant:?}");
        // The view is all that the coach is given, so that is where a card could leak. Debug shows its private fields.
        assert!(!peeks(variant, |game| format!("{:?}", game.view())), "the view gives a card away in {variant:?}");
        assert!(!peeks(variant, |game| advise(game.view())), "the coach peeks in {variant:?}");
    }
}

#[test]
fn draw_piles_are_taken_out_of_order() {
    let mut game = Game::new(Deal::numbered(Variant::new(Mode::Timed, 2).unwrap(), 1));
    solver::play_on(&mut game);
    assert!(!game.actions().iter().filter(|action| matches!(action, Action::Draw(_))).is_sorted());
}

fn check_reasons(turns: &[Turn]) {
    for (at, turn) in turns.iter().enumerate() {
        let reason = &turn.advice.reason;
        assert!(*reason == reason.to_lowercase() && reason.len() <= 80, "{reason}");
        let (effects, purpose) = split_purpose(reason);
        for effect in effects.split(" and ") {
            assert!(has_effect(turn, effect), "{:?} on {:?}", turn.advice, turn.before);
        }
        assert!(serves(&turns[at..], purpose), "{:?} on {:?}", turn.advice, turn.before);
    }
}

fn split_purpose(reason: &str) -> (&str, &str) {
    let start = [", on the way", " before the", " to tidy"].iter().find_map(|opening| reason.find(opening));
    reason.split_at(start.unwrap_or(reason.len()))
}

fn has_effect(Turn { before, advice, after }: &Turn, effect: &str) -> bool {
    let Action::Move(Move { from, to, count }) = advice.action else {
        let landing = || (card(before, 0, 0).unwrap(), showing(before, advice.action));
        return match effect {
            "deals new cards, as no move looks better" => after.deals_left() < before.deals_left(),
            "deals a pile whose showing card fits where it lands" => fits(landing()),
            "deals a pile whose showing card builds in suit" => builds(landing()),
            _ => false,
        };
    };
    let landing = || (card(before, to, 0).unwrap(), card(before, from, count - 1).unwrap());
    match effect {
        "wins the game" => after.is_won(),
        "finishes a sequence" => after.sequences().len() > before.sequences().len(),
        "turns up a card" => face_down(after) < face_down(before),
        "empties a column" => gaps(after).len() > gaps(before).len(),
        "builds in suit" => builds(landing()),
        "keeps your empty column" => gaps(before).len() == 1 && gaps(after) == gaps(before),
        "fills an empty column" => before.column(to.into()).is_empty(),
        "uses the free column" => before.variant().mode().free_column() == Some(to.into()),
        "moves a run aside" => usize::from(count) == before.run_length(from.into()),
        _ => {
            let names = ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"];
            let name = names[usize::from(card(after, from, 0).unwrap().rank()) - 1];
            effect.starts_with("uncovers a") && effect.ends_with(name)
        }
    }
}

/// Whether the promise is kept. On the way the coach may find a better plan, so a promise is held only to what every
/// better plan does too; a unit test holds it to the plan that it was made for.
fn serves(turns: &[Turn], purpose: &str) -> bool {
    let start = &turns[0].after;
    let mut until_deal =
        turns.iter().map(|turn| &turn.after).take_while(|view| view.deals_left() == start.deals_left());
    match purpose {
        "" => true,
        ", on the way to winning" => until_deal.any(View::is_won),
        ", on the way to turning up a card" => until_deal.any(|view| face_down(view) < face_down(start)),
        ", on the way to finishing a sequence" | ", on the way to emptying a column" => turns.len() > 1,
        " before the next deal" => start.deals_left() > 0,
        " to tidy the table" => start.deals_left() == 0,
        _ => false,
    }
}

fn card(view: &View, column: u8, depth: u8) -> Option<Card> {
    view.column(column.into()).iter().rev().nth(depth.into()).copied().and_then(Slot::card)
}

fn showing(view: &View, draw: Action) -> Card {
    let Action::Draw(pile) = draw else { panic!("{draw} shows no card") };
    view.piles().nth(pile.into()).unwrap()[0].card().unwrap()
}

fn fits((onto, card): (Card, Card)) -> bool {
    onto.rank() == card.rank() + 1
}

fn builds((onto, card): (Card, Card)) -> bool {
    fits((onto, card)) && onto.suit() == card.suit()
}

fn face_down(view: &View) -> usize {
    view.columns().flatten().filter(|slot| slot.face == Face::Down).count()
}

fn gaps(view: &View) -> Vec<usize> {
    (0..view.columns().len()).filter(|&column| view.column(column).is_empty()).collect()
}
