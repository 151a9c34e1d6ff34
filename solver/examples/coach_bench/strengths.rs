//! Whether a few games' reviews rank model players of five strengths better than their results do.

use engine::{Action, Deal, Game, Variant};
use solver::coach::column::scramble;
use solver::coach::plan::Planner;

use crate::{each, share};

/// Each player's search for a suit, and how many in a hundred of its turns begin with a hint instead.
const PLAYERS: [(usize, u64); 5] = [(3, 50), (10, 30), (30, 15), (150, 5), (1_500, 0)];
const GAMES: usize = 20;
const DRAWS: u64 = 2_000;

/// What a game says of its player. More is better.
#[derive(Clone, Copy)]
struct Measures {
    won: f32,
    kept: f32,
}

/// Each player has deals of its own, as people do.
pub fn report(variant: Variant, seeds: &[u32]) {
    let of_player = |player: usize| {
        each(seeds, |&seed| {
            let game = play(Deal::numbered(variant, seed.wrapping_add((player * seeds.len()) as u32)), PLAYERS[player]);
            let course = solver::course(&game);
            Measures { won: game.view().is_won().into(), kept: 1.0 - course.share_lost() }
        })
    };
    let players: Vec<_> = (0..PLAYERS.len()).map(of_player).collect();
    let mean =
        |games: &[Measures], measure: fn(&Measures) -> f32| games.iter().map(measure).sum::<f32>() / games.len() as f32;
    for games in &players {
        let (won, lost) = (mean(games, |game| game.won), 1.0 - mean(games, |game| game.kept));
        println!("  A player who wins {:.0}% loses {:.0}% of the chance to mistakes", 100.0 * won, 100.0 * lost);
    }
    let is_in_order = |draw: u64, measure: fn(&Measures) -> f32| {
        let mut dice = (draw << 16..).map(scramble);
        let mut sample = |games: &Vec<Measures>| {
            mean(&dice.by_ref().take(GAMES).map(|dice| games[dice as usize % games.len()]).collect::<Vec<_>>(), measure)
        };
        players.iter().map(&mut sample).is_sorted_by(|weaker, stronger| weaker < stronger)
    };
    let ranked = |measure| share((0..DRAWS).map(|draw| is_in_order(draw, measure)));
    println!("  Drawing {GAMES} games of each, that ranks all five in order in {}", ranked(|game| game.kept));
    println!("  Their wins do in {}", ranked(|game| game.won));
}

fn play(deal: Deal, (budget_per_suit, slips): (usize, u64)) -> Game {
    let mut dice = (u64::from(deal.seed().unwrap_or(0)) << 16..).map(scramble);
    let (planner, mut game) = (Planner::untaught(deal.variant(), budget_per_suit), Game::new(deal));
    while let Some(plan) = planner.plan(game.view()) {
        let hints = game.view().hints();
        let slip = dice
            .next()
            .filter(|dice| dice % 100 < slips)
            .and_then(|dice| hints.get(dice as usize / 100 % hints.len().max(1)));
        let actions: Vec<Action> = slip.map_or_else(|| plan.actions().collect(), |hint| vec![hint.action]);
        actions.into_iter().for_each(|action| game.play(action).expect("plans and hints are legal"));
    }
    game
}
