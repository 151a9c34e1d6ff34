//! The coach at full strength.

use engine::{Action, Face, Game, Rationale, View};

use super::plan::Planner;
use super::reason;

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
    if awaits_a_card(view) {
        return None;
    }
    let plan = strongest(view).plan(view)?;
    let action = plan.actions().next()?;
    let rationale = reason::explain(view, &plan);
    Some(Advice { action, reason: rationale.to_string(), rationale })
}

/// The [advice](advise), followed until it shows a new card or runs out.
pub fn plan(view: &View) -> Vec<Action> {
    following(view).collect()
}

/// The actions of the [`plan`], each worked out when it is asked for.
pub fn following(view: &View) -> impl Iterator<Item = Action> + use<> {
    let mut view = view.clone();
    std::iter::from_fn(move || {
        let action = advise(&view)?.action;
        view = view.supposing(action, &[]).expect("advice is legal");
        Some(action)
    })
}

/// Moves by which the coach can turn up a card or finish a sequence without dealing, whether or not it would.
///
/// There are none if it finds no way, which is no proof that there is none.
pub fn progress(view: &View) -> Vec<Action> {
    let up_to_gain = |actions: &mut dyn Iterator<Item = Action>| {
        let (mut later, mut moves) = (view.clone(), Vec::new());
        for action in actions.take_while(|action| matches!(action, Action::Move(_))) {
            later = later.supposing(action, &[]).expect("a plan is legal");
            moves.push(action);
            if awaits_a_card(&later) || later.sequences().len() > view.sequences().len() {
                return Some(moves);
            }
        }
        None
    };
    let by_digging = || up_to_gain(&mut strongest(view).dig(view)?.actions());
    if awaits_a_card(view) {
        return Vec::new();
    }
    up_to_gain(&mut following(view)).or_else(by_digging).unwrap_or_default()
}

/// Follows the [advice](advise) until the game is over or the coach sees nothing useful, and gives what was played.
pub fn play_on(game: &mut Game) -> Vec<Action> {
    let next = || advise(game.view()).map(|advice| advice.action).filter(|&action| game.play(action).is_ok());
    std::iter::from_fn(next).collect()
}

pub fn strongest(view: &View) -> Planner<'static> {
    Planner { weighs_dealing: true, ..Planner::new(view.variant(), BUDGET_PER_SUIT) }
}

pub fn awaits_a_card(view: &View) -> bool {
    view.columns().chain(view.piles()).flatten().any(|slot| slot.face == Face::Awaited)
}
