//! Saying what was wrong with a move.

use engine::{Action, Flaw, View};

use super::advice::awaits_a_card;

/// The first way in which the coach's plan ends better than `played`, which is the move and the best that can follow.
pub fn of(view: &View, better: &[Action], played: &[Action]) -> Flaw {
    let fills_gap = matches!(played[0], Action::Move(run) if view.column(run.to.into()).is_empty());
    let (good, bad) = (before_dealing(view, better), before_dealing(view, played));
    if good.sequences().len() > bad.sequences().len() {
        Flaw::MissedSequence
    } else if good.gaps() > bad.gaps() && fills_gap {
        Flaw::SpentEmptyColumn
    } else if good.gaps() > bad.gaps() {
        Flaw::MissedEmptyColumn
    } else if awaits_a_card(&good) && !awaits_a_card(&bad) {
        Flaw::MissedCard
    } else if joins(&good) > joins(&bad) {
        Flaw::MissedSuit
    } else if let (Action::Move(_), Action::Deal | Action::Draw(_)) = (better[0], played[0]) {
        Flaw::DealtTooSoon
    } else {
        Flaw::WorseTable
    }
}

fn before_dealing(view: &View, line: &[Action]) -> View {
    let moves = line.iter().filter(|action| matches!(action, Action::Move(_)));
    moves.fold(view.clone(), |view, &action| view.supposing(action, &[]).expect("the line is legal"))
}

fn joins(view: &View) -> usize {
    (0..view.columns().len()).flat_map(|column| view.stretches(column)).map(|stretch| stretch.len() - 1).sum()
}
