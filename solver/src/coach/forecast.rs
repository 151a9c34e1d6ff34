//! The chance of winning, from a small search and the network.

use engine::{Action, Variant, View};

use super::advice::{awaits_a_card, strongest};
use super::learned::network;
use super::plan::{Plan, Planner};
use super::weights::Aim;

/// Small enough to go through a whole game in a moment.
const BUDGET_PER_SUIT: usize = 150;
/// The network learns from a player with a small search. At the opening, these raise the logarithm of its odds to the
/// full coach's, for each of [`Variant::all`]. The lift shrinks as the deals run out.
const LIFTS: [f32; 5] = [0.5, 0.55, 1.25, 1.5, 0.7];

/// How often the coach would win from here, from 0 to 1, going by what the player can see. It takes no account of
/// Timed's clock.
///
/// ```
/// use engine::{Deal, Game, Mode, Variant};
///
/// let opening = |suits| Ok::<_, engine::DealError>(Game::new(Deal::numbered(Variant::new(Mode::Classic, suits)?, 1)));
/// assert!(solver::chance(opening(1)?.view()) > solver::chance(opening(4)?.view()));
/// # Ok::<(), engine::DealError>(())
/// ```
pub fn chance(view: &View) -> f32 {
    Forecaster::new(view.variant()).chance(view)
}

pub struct Forecaster {
    planner: Planner<'static>,
    lift: f32,
}

impl Forecaster {
    pub fn new(variant: Variant) -> Self {
        Self { planner: Planner::new(variant, BUDGET_PER_SUIT), lift: LIFTS[variant.index()] }
    }

    pub fn plan(&self, view: &View) -> Option<Plan> {
        // Before a game is called lost, the full search has a look.
        self.planner.plan(view).or_else(|| strongest(view).plan(view))
    }

    pub fn chance(&self, view: &View) -> f32 {
        self.of(view, if awaits_a_card(view) { self.planner.dig(view) } else { self.plan(view) })
    }

    /// The chance once a legal action has been played, and before any card that it shows has been seen.
    pub fn blind(&self, view: &View, action: Action) -> f32 {
        match action {
            Action::Move(_) => self.chance(&view.supposing(action, &[]).expect("the action is legal")),
            _ => self.of(view, self.planner.search(view, Aim::Deal, 0)),
        }
    }

    fn of(&self, view: &View, plan: Option<Plan>) -> f32 {
        let lift = self.lift * (view.deals_left() + 5) as f32 / 10.0;
        let lifted = |plan| network::chance(self.planner.odds(&plan) + lift);
        plan.map_or(f32::from(view.is_won()), lifted)
    }
}
