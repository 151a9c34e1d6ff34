#![allow(dead_code, reason = "each test file uses only some of these")]

use engine::{Action, Deal, Game, Mode, Progress, Variant};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(104), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn deals() -> impl Strategy<Value = Deal> {
    let variants = proptest::sample::select(Variant::all().collect::<Vec<_>>());
    (variants, any::<u32>()).prop_map(|(variant, seed)| Deal::numbered(variant, seed))
}

/// A legal action, most often the first hint so that games get somewhere.
pub fn choose(game: &Progress, choice: u8) -> Option<Action> {
    let view = game.view();
    let any: Vec<_> = view.moves().into_iter().map(Action::Move).chain(view.deals()).collect();
    match choice % 8 {
        _ if game.is_over() => None,
        0 if game.undos_available() > 0 => Some(Action::Undo),
        1 if !any.is_empty() => Some(any[usize::from(choice / 8) % any.len()]),
        _ => view.hints().first().map(|hint| hint.action),
    }
}

fn played(deal: Deal, choices: &[u8]) -> Game {
    let mut game = Game::new(deal);
    for &choice in choices {
        choose(&game, choice).into_iter().for_each(|action| game.play(action).unwrap());
    }
    game
}

pub fn classic_games() -> impl Strategy<Value = Game> {
    let classic = deals().prop_filter("Classic", |deal| deal.variant().mode() == Mode::Classic);
    let games = (classic, vec(any::<u8>(), 0..250)).prop_map(|(deal, choices)| played(deal, &choices));
    games.prop_filter("under way", |game| !game.view().is_won())
}
