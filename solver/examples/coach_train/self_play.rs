//! Plays one game, and works out what each of its plans was worth.

use engine::{Action, Deal, Game, Variant, View};

use crate::dice::Dice;
use crate::learner::Sample;
use solver::coach::guess::Guess;
use solver::coach::learned::network::{Ending, Network, chance};
use solver::coach::plan::{Plan, Planner};

/// Each deal is tried with this many other rows too, which takes most of its luck out of what is learnt.
const OTHER_ROWS: usize = 3;
/// The share of each later surprise that a plan is credited with: the λ of TD(λ).
const TRACE: f32 = 0.7;
/// Most games are broken off once they are as good as lost, or won.
const HOPELESS: f32 = 0.003;
const CERTAIN: f32 = 0.9995;

struct Turn {
    /// What the search expected before it.
    chance: f32,
    /// Nothing for a slip, which says nothing of how the coach would have done.
    ending: Option<Ending>,
    /// What the search expected after each of the other rows.
    others: Vec<f32>,
}

pub struct Played {
    pub samples: Vec<Sample>,
    /// From 0 for a loss to 1 for a win, if it had no slips.
    pub result: Option<f32>,
}

/// `trust` in the network is from 0, when only results can teach it, to 1.
pub fn play(variant: Variant, seed: u32, network: &Network, budget_per_suit: usize, trust: f32) -> Played {
    let mut dice = Dice(u64::from(seed) << 24);
    // Slips lead to the tables that people make, and to the trouble that the easier games seldom get into.
    let slips_in_100 = match (variant.suits(), dice.below(4)) {
        (1, 1) => 30,
        (1, 2) | (2, 1) => 15,
        (_, 0) => 4,
        _ => 0,
    };
    let (is_played_out, weighs_dealing) = (trust < 1.0 || dice.below(4) == 0, trust == 1.0 && dice.below(6) == 0);
    let planner = Planner { network: Some(network), weighs_dealing, ..Planner::untaught(variant, budget_per_suit) };
    let think = |view: &View| {
        let plan = planner.plan(view);
        (plan.as_ref().map_or(f32::from(view.is_won()), |plan| chance(planner.odds(plan))), plan)
    };

    let (mut game, mut turns) = (Guess::truth(&Game::new(Deal::numbered(variant, seed))), Vec::new());
    let result = loop {
        let (chance, plan) = think(&game.view);
        let is_decided = chance < HOPELESS || chance > CERTAIN && game.view.deals_left() == 0;
        let Some(Plan { steps, deal, ending, .. }) = plan.filter(|_| is_played_out || !is_decided) else {
            break chance;
        };
        if let Some(slip) = (dice.below(100) < slips_in_100).then(|| slip(&game.view, &mut dice)).flatten() {
            game.play([slip]);
            turns.push(Turn { chance, ending: None, others: Vec::new() });
            continue;
        }
        game.play(steps.iter().map(|step| step.run.into()));
        let other_row = |_| {
            let mut other = Guess::new(&game.view, dice.roll());
            other.play(deal);
            think(&other.view).0
        };
        let others = (0..if deal.is_some() { OTHER_ROWS } else { 0 }).map(other_row).collect();
        game.play(deal);
        turns.push(Turn { chance, ending, others });
    };
    let trace = 1.0 - trust * (1.0 - TRACE);
    Played { samples: samples(turns, result, trace), result: (slips_in_100 == 0).then_some(result) }
}

/// Mostly a hint, often any move, and now and then a deal.
fn slip(view: &View, dice: &mut Dice) -> Option<Action> {
    let choices = match dice.below(20) {
        0 => view.deals(),
        1..12 => view.hints().iter().map(|hint| hint.action).collect(),
        _ => view.moves().into_iter().map(Action::from).collect(),
    };
    dice.pick(&choices)
}

fn samples(turns: Vec<Turn>, result: f32, trace: f32) -> Vec<Sample> {
    let (mut next, mut surprise, mut samples) = (result, 0.0, Vec::new());
    for turn in turns.into_iter().rev() {
        let expected = (next + turn.others.iter().sum::<f32>()) / (1 + turn.others.len()) as f32;
        let chance = expected + trace * surprise;
        (next, surprise) = (turn.chance, if turn.ending.is_some() { chance - turn.chance } else { 0.0 });
        samples.extend(turn.ending.map(|ending| Sample { ending, chance }));
    }
    samples
}
