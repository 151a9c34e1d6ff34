//! Saying what was wrong with a move.

use engine::{Action, Flaw, View};

use super::plan::Plan;

/// The first way in which the coach's plan ends better than the best plan that is left after the move, if any is.
pub fn of(view: &View, played: Action, better: &Plan, left: Option<&Plan>) -> Flaw {
    let finished = better.steps.last().map_or(0, |step| step.position.sequences);
    let (Action::Move(run), Some(left)) = (played, left) else {
        return match played {
            Action::Move(_) if finished > better.start.sequences => Flaw::MissedSequence,
            Action::Move(_) if better.end.has_turned() => Flaw::MissedCard,
            Action::Move(_) => Flaw::WorseTable,
            _ => Flaw::DealtTooSoon,
        };
    };
    let (good, bad) = (better.end, left.end);
    // One that is finished only after a new card wouldn't show in the plan.
    if finished > bad.sequences {
        Flaw::MissedSequence
    } else if good.has_turned() && !bad.has_turned() {
        Flaw::MissedCard
    } else if good.gaps > bad.gaps {
        let fills_gap = view.column(run.to.into()).is_empty();
        if fills_gap { Flaw::SpentEmptyColumn } else { Flaw::MissedEmptyColumn }
    } else if good.turned > bad.turned {
        Flaw::MissedCard
    } else if better.joins > left.joins {
        Flaw::MissedSuit
    } else {
        Flaw::WorseTable
    }
}
