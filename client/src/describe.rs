//! The table as messages, for screen readers and for hints.

use engine::{Action, Face, Progress, Slot, View};
use words::speech::{Counts, Message};
use words::table::{self, Bonus, Column, Proposal, Run, Why};

use crate::place::{self, Place};

pub fn column_name(view: &View, column: usize) -> Column {
    if view.variant().mode().free_column() == Some(column) { Column::Free } else { Column::Numbered(column) }
}

pub fn counts(view: &View, column: usize) -> Counts {
    let (down, up) = place::counts(view, column);
    Counts { column: column_name(view, column), down, up }
}

pub fn bonus(progress: &Progress) -> Bonus {
    if progress.used_free_column() { Bonus::Spent } else { Bonus::Stands }
}

/// A column from its buried card to its exposed one.
pub fn column(view: &View, column: usize) -> Message {
    let ends = |stretch: &[Slot]| stretch.first()?.card().zip(stretch.last()?.card());
    Message::Column(counts(view, column), view.stretches(column).filter_map(ends).collect())
}

pub fn table(progress: &Progress) -> Vec<Message> {
    let (view, mode) = (progress.view(), progress.view().variant().mode());
    let mut parts: Vec<_> = (0..view.columns().len()).map(|index| column(view, index)).collect();
    for (pile, slots) in view.piles().enumerate() {
        parts.extend(slots.first().and_then(|first| first.card()).map(|card| Message::DrawPile(pile, card)));
    }
    let (deals_left, done) = (view.deals_left(), view.sequences().len());
    parts.push(Message::Standing { deals_left, done, sequences: mode.sequences(), score: progress.score() });
    parts.extend(mode.free_column().map(|_| Message::Bonus(bonus(progress))));
    parts
}

pub fn run(view: &View, place: Place) -> Run {
    let slots = view.column(place.column).get(place.row..).unwrap_or_default();
    Run { head: slots.first().and_then(|head| head.card()), more: slots.len().saturating_sub(1) }
}

/// An action that has yet to be played.
pub fn proposal(view: &View, action: Action) -> Proposal {
    let name = |column: u8| column_name(view, column.into());
    match action {
        Action::Move(moved) => Proposal::Move(run(view, Place::head_of(view, moved)), name(moved.from), name(moved.to)),
        Action::Deal => Proposal::Deal,
        Action::Draw(pile) => Proposal::Draw(pile),
        Action::Undo => Proposal::Undo,
        Action::Restart => Proposal::Restart,
    }
}

/// An action with its reason, and what it costs if it enters the Free Column.
pub fn suggestion(progress: &Progress, action: Action, why: Why) -> table::Message {
    let proposal = proposal(progress.view(), action);
    let cost = matches!(proposal, Proposal::Move(_, _, Column::Free)).then(|| bonus(progress));
    table::Message::Suggestion(proposal, why, cost)
}

/// What an action did.
pub fn outcome(before: &View, action: Action, progress: &Progress) -> Vec<Message> {
    let after = progress.view();
    let mut parts = vec![match action {
        Action::Move(_) => Message::Moved(proposal(before, action)),
        Action::Undo => Message::Undone(proposal(after, progress.redo().unwrap_or(action))),
        Action::Restart => return vec![Message::DealtAgain],
        Action::Deal | Action::Draw(_) => {
            let (seen, mut piles) = (after.seen(), before.piles().zip(after.piles()));
            let pile = piles.find(|(was, is)| was.len() > is.len()).map_or(&[][..], |piles| piles.0);
            Message::Dealt(pile.iter().filter_map(|slot| seen[usize::from(slot.id)]).collect(), after.deals_left())
        }
    }];
    if action != Action::Undo && after.sequences().len() > before.sequences().len() {
        parts.push(Message::SequenceFinished(after.sequences().len(), after.variant().mode().sequences()));
    }
    parts.extend(changes(before, after));
    let has_earned = parts.iter().any(|part| matches!(part, Message::SequenceFinished(..) | Message::TurnedUp(..)));
    parts.extend((has_earned && progress.tally(0).is_some()).then(|| Message::Score(progress.score())));
    parts
}

/// The cards that have turned up, and the columns that have emptied.
pub fn changes(before: &View, after: &View) -> Vec<Message> {
    let change = |(column, (was, is)): (usize, (&[Slot], &[Slot]))| {
        let name = column_name(after, column);
        let Some(exposed) = is.last() else { return (!was.is_empty()).then_some(Message::Emptied(name)) };
        let was_hidden = was.iter().any(|slot| slot.id == exposed.id && !matches!(slot.face, Face::Up(_)));
        exposed.card().filter(|_| was_hidden).map(|card| Message::TurnedUp(card, name))
    };
    before.columns().zip(after.columns()).enumerate().filter_map(change).collect()
}

#[cfg(test)]
mod tests {
    use engine::Game;
    use words::Words;

    use super::*;

    #[test]
    fn a_column_is_read_in_runs() {
        let game = Game::from_record(include_str!("../../engine/tests/cases/timed-ended-for-860.txt")).unwrap();
        let expected = "Column 2, 7 face up: Queen of spades, 10 of spades down to 5 of spades.";
        assert_eq!(column(game.view(), 1).words(), expected);
        assert_eq!(column(game.view(), 8).words(), "Free Column, empty.");
    }
}
