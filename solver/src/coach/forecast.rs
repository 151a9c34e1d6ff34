//! The chance of winning, from a search and the network.

use engine::{Action, Variant, View};

use super::advice::{awaits_a_card, strongest};
use super::learned::network;
use super::plan::{Plan, Planner};

/// The network learns from a player with a smaller search. At the opening, these raise the logarithm of its odds to the
/// coach's, for each of [`Variant::all`]. The lift shrinks as the deals run out.
const LIFTS: [f32; 5] = [0.4, 0.55, 0.75, 0.8, 0.7];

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
    Forecast::of(view, &strongest(view)).chance()
}

/// The best that a planner can do from a table.
pub struct Forecast {
    /// The logarithm of the odds of a win.
    pub odds: f32,
    /// What it would play, up to a new card or the end of the game.
    pub actions: Vec<Action>,
    /// The last plan of those actions, if it has any.
    pub plan: Option<Plan>,
}

impl Forecast {
    pub fn of(view: &View, planner: &Planner) -> Self {
        if awaits_a_card(view) {
            return Self { actions: Vec::new(), ..Self::of_plan(view, planner, planner.dig(view)) };
        }
        let mut forecast = Self::of_plan(view, planner, planner.plan(view));
        let end = after(view, &forecast.actions);
        // After the last deal a plan may only tidy, and then what counts is where that leads.
        if forecast.plan.is_some() && !awaits_a_card(&end) && !end.is_won() {
            let rest = Self::of(&end, planner);
            forecast.actions.extend(rest.actions);
            (forecast.odds, forecast.plan) = (rest.odds, rest.plan.or(forecast.plan));
        }
        forecast
    }

    /// Once a legal action has been played, and before any card that it shows has been seen.
    pub fn after(view: &View, action: Action, planner: &Planner) -> Self {
        match action {
            Action::Move(_) => Self::of(&after(view, &[action]), planner),
            _ => Self { actions: Vec::new(), ..Self::of_plan(view, planner, planner.deal_at_once(view)) },
        }
    }

    pub fn chance(&self) -> f32 {
        network::chance(self.odds)
    }

    fn of_plan(view: &View, planner: &Planner, plan: Option<Plan>) -> Self {
        let odds = match &plan {
            Some(plan) => planner.odds(plan) + lift(view.variant(), view.deals_left()),
            None if view.is_won() => f32::INFINITY,
            None => f32::NEG_INFINITY,
        };
        Self { odds, actions: plan.iter().flat_map(Plan::actions).collect(), plan }
    }
}

fn lift(variant: Variant, deals_left: usize) -> f32 {
    LIFTS[variant.index()] * (deals_left + 5) as f32 / 10.0
}

/// The table after legal actions, with any card that they show still unknown.
pub fn after(view: &View, actions: &[Action]) -> View {
    actions.iter().fold(view.clone(), |view, &action| view.supposing(action, &[]).expect("the actions are legal"))
}
