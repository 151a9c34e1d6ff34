//! The coach: advice from the view alone. `docs/coach.md` describes how it works and how well it plays.

mod census;
mod column;
mod plan;
mod reason;
mod search;
mod table;
mod value;
mod weights;

use engine::{Action, Face, Rationale, View};

use plan::Plan;
use weights::Tuning;

/// The positions that one search may reach, for each suit in play.
const BUDGET_PER_SUIT: usize = 1_500;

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
    if view.columns().chain(view.piles()).flatten().any(|slot| slot.face == Face::Awaited) {
        return None;
    }
    let budget = BUDGET_PER_SUIT * usize::from(view.variant().suits());
    let plan = Plan::find(view, &Tuning::of(view.variant()), budget)?;
    let action = plan.actions().next()?;
    let rationale = reason::explain(view, &plan);
    Some(Advice { action, reason: rationale.to_string(), rationale })
}
