//! The solver's verdicts against a brute force that knows only the engine.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use engine::{Action, Card, Deal, Game, Mode, Variant, View};
use solver::{Verdict, solve};

const BUDGET: u64 = 2_000_000;

enum Search {
    Found(Box<Game>),
    Impossible,
    TooLarge,
}

fn legal_actions(view: &View) -> Vec<Action> {
    view.moves().into_iter().map(Action::from).chain(view.deals()).collect()
}

/// Tries every legal action, tidiest table first, until it reaches the goal or has met `limit` positions.
fn brute_force(start: &Game, limit: usize, goal: impl Fn(&View) -> bool) -> Search {
    let ids = |view: &View| -> Vec<Vec<(u8, bool)>> {
        let stacks = view.columns().chain(view.piles());
        stacks.map(|stack| stack.iter().map(|slot| (slot.id, slot.card().is_some())).collect()).collect()
    };
    let mut seen = HashSet::from([ids(start.view())]);
    let mut games = vec![Some(start.clone())];
    let mut open = BinaryHeap::from([(Reverse(0), 0)]);
    while let Some((_, index)) = open.pop() {
        let game = games[index].take().unwrap();
        if goal(game.view()) {
            return Search::Found(Box::new(game));
        }
        if seen.len() > limit {
            return Search::TooLarge;
        }
        for action in legal_actions(game.view()) {
            let mut next = game.clone();
            next.play(action).unwrap();
            if seen.insert(ids(next.view())) {
                open.push((Reverse(untidiness(next.view())), games.len()));
                games.push(Some(next));
            }
        }
    }
    Search::Impossible
}

fn untidiness(view: &View) -> usize {
    let joined = |below: Card, card: Card| below.suit() == card.suit() && below.rank() == card.rank() + 1;
    let pairs = view.columns().flat_map(|column| column.windows(2));
    let joins =
        pairs.filter(|pair| pair[0].card().zip(pair[1].card()).is_some_and(|(below, card)| joined(below, card)));
    cards_on_table(view) - joins.count()
}

fn cards_on_table(view: &View) -> usize {
    view.columns().map(<[_]>::len).sum()
}

/// Follows a win until about the last deal, and then plays at random, which often spoils it.
fn ending(variant: Variant, seed: u32) -> Game {
    let mut state = u64::from(seed);
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    let deal = Deal::numbered(variant, seed);
    let Verdict::Won(win) = solve(&Game::new(deal.clone()), BUDGET, &|| false) else { return Game::new(deal) };
    let mut game = Game::replay(deal, &win[..below(win.len())]).unwrap();
    let deals_to_keep = below(2);
    for played in 0..200 {
        let actions = legal_actions(game.view());
        if actions.is_empty() || played >= 8 && game.view().deals_left() <= deals_to_keep {
            break;
        }
        game.play(actions[below(actions.len())]).unwrap();
    }
    game
}

#[test]
fn agrees_with_brute_force() {
    for mode in [Mode::Classic, Mode::Timed] {
        let variants = Variant::all().filter(|variant| variant.mode() == mode);
        let (mut wins, mut losses) = (0, 0);
        for (variant, seed) in variants.flat_map(|variant| (0..80).map(move |seed| (variant, seed))) {
            let game = ending(variant, seed);
            let winnable = match brute_force(&game, 1500, View::is_won) {
                Search::Found(_) => true,
                Search::Impossible => false,
                Search::TooLarge => continue,
            };
            let verdict = solve(&game, BUDGET, &|| false);
            let agrees = if winnable { matches!(verdict, Verdict::Won(_)) } else { verdict == Verdict::Lost };
            assert!(agrees, "{verdict:?} for\n{}", game.to_record());
            *if winnable { &mut wins } else { &mut losses } += 1;
        }
        assert!(wins >= 20 && losses >= 5, "{mode}: {wins} wins, {losses} losses");
    }
}

/// Four whole sequences and two more cards on the table, so that it can be all but cleared before the first deal.
fn sorted_deal() -> Game {
    let variant = Variant::new(Mode::Classic, 1).unwrap();
    Game::new(Deal::from_layout(variant, variant.cards().into_iter().rev().collect()).unwrap())
}

#[test]
fn deals_onto_gaps_when_too_few_cards_are_left_to_fill_them() {
    let Search::Found(game) = brute_force(&sorted_deal(), 50_000, |view| cards_on_table(view) < 10) else { panic!() };
    assert_eq!(game.view().deals_left(), 5);
    assert!(matches!(solve(&game, BUDGET, &|| false), Verdict::Won(_)));
}
