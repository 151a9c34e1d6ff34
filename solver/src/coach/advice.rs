//! The coach at full strength.

use engine::{Action, Face, Game, Rationale, View};

use super::plan::{Plan, Planner};
use super::reason;
use super::search::Step;

/// The positions that one search may reach, for each suit in play.
const BUDGET_PER_SUIT: usize = 10_000;
/// With more, advice would usually take over 30 ms in a browser.
const MOST_BUDGET: usize = 26_000;

/// What the coach would play, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// A legal move or deal, and never an undo.
    pub action: Action,
    /// A short lower-case phrase, such as "turns up a card and keeps your empty column".
    pub reason: String,
    /// The same reason, for a program to put into its own words.
    pub rationale: Rationale,
    /// The [`plan`], of which the action is the first.
    pub plan: Vec<Action>,
}

/// Suggests what to play next, in Classic or Timed, from what the player can see.
///
/// The same view gets the same advice on every machine, and following it again and again never returns to a position.
/// The work is bounded by a count of positions.
///
/// `None` means that the coach sees nothing useful, which is no proof that the game is lost. It is also the answer
/// when the game is won, and while a card is [awaited](Face::Awaited).
///
/// ```
/// use engine::{Deal, Game, Variant};
///
/// let mut game = Game::new(Deal::numbered(Variant::default(), 123));
/// let advice = solver::advise(game.view()).expect("there is always a deal to fall back on");
/// println!("{} {}", advice.action, advice.reason);
/// game.play(advice.action)?;
/// # Ok::<(), engine::Refusal>(())
/// ```
pub fn advise(view: &View) -> Option<Advice> {
    if awaits_a_card(view) {
        return None;
    }
    let plan = strongest(view).plan(view)?;
    let action = plan.actions().next()?;
    let rationale = reason::explain(view, &plan);
    Some(Advice { action, reason: rationale.to_string(), rationale, plan: plan.actions().collect() })
}

/// All that the coach would play before it sees another card. [`Aim::of`](engine::Aim::of) says what that is for.
///
/// It starts with the [advice](advise). Asked again part of the way through, the coach gives the rest or a better plan.
pub fn plan(view: &View) -> Vec<Action> {
    advise(view).map_or(Vec::new(), |advice| advice.plan)
}

/// Moves by which the coach can turn up a card or finish a sequence without dealing, whether or not it would.
///
/// There are none if it finds no way, which is no proof that there is none.
pub fn progress(view: &View) -> Vec<Action> {
    let up_to_gain = |plan: Plan| {
        let has_gained = |step: &Step| step.position.has_turned() || step.position.sequences > plan.start.sequences;
        Some(plan.actions().take(plan.steps.iter().position(has_gained)? + 1).collect())
    };
    let by_digging = || up_to_gain(Planner { weighs_bonus: false, ..strongest(view) }.dig(view)?);
    let by_plan = || strongest(view).plan(view).and_then(up_to_gain).or_else(by_digging);
    (!awaits_a_card(view)).then(by_plan).flatten().unwrap_or_default()
}

/// Plays one [`plan`] after another until the game is over or the coach sees nothing useful, and gives what was played.
pub fn play_on(game: &mut Game) -> Vec<Action> {
    let before = game.actions().len();
    while advise(game.view()).is_some_and(|advice| advice.plan.into_iter().all(|action| game.play(action).is_ok())) {}
    game.actions()[before..].to_vec()
}

pub fn strongest(view: &View) -> Planner<'static> {
    let planner = Planner::new(view.variant(), BUDGET_PER_SUIT);
    Planner { weighs_dealing: true, budget: planner.budget.min(MOST_BUDGET), ..planner }
}

pub fn awaits_a_card(view: &View) -> bool {
    view.columns().chain(view.piles()).flatten().any(|slot| slot.face == Face::Awaited)
}
