//! The table as messages, for screen readers and for hints.

use engine::{Action, Card, Face, Progress, Slot, View};
use words::{Message, Words, list, message, sentence};

use super::board::place::{self, Place};

pub fn is_free_column(view: &View, column: usize) -> bool {
    view.variant().mode().free_column() == Some(column)
}

pub fn column_name(view: &View, column: usize) -> Message {
    if is_free_column(view, column) {
        message!(TableColumnFree)
    } else {
        message!(TableColumnNumbered, number = column + 1)
    }
}

/// A column's name, and how many cards it has face down and face up.
pub fn counts(view: &View, index: usize) -> Message {
    let column = if is_free_column(view, index) { message!(SpeechCountsFreeColumn) } else { column_name(view, index) };
    match place::counts(view, index) {
        (_, 0) => message!(SpeechCountsEmpty, column),
        (0, up) => message!(SpeechCountsFaceUp, column, up),
        (down, up) => message!(SpeechCountsBoth, column, down, up),
    }
}

/// A column from its buried card to its exposed one.
pub fn column(view: &View, index: usize) -> Message {
    let ends = |stretch: &[Slot]| stretch.first()?.card().zip(stretch.last()?.card());
    let name = |(first, last): (Card, Card)| {
        if first == last { first.message() } else { message!(SpeechStretch, first, last) }
    };
    let (column, stretches) = (counts(view, index), Vec::from_iter(view.stretches(index).filter_map(ends).map(name)));
    if stretches.is_empty() { sentence(column) } else { message!(SpeechColumn, column, cards = list(&stretches)) }
}

pub fn table(progress: &Progress) -> Vec<Message> {
    let (view, mode) = (progress.view(), progress.view().variant().mode());
    let mut parts: Vec<_> = (0..view.columns().len()).map(|index| column(view, index)).collect();
    for (pile, slots) in (1_usize..).zip(view.piles()) {
        parts.extend(slots.first().and_then(|first| first.card()).map(|card| message!(SpeechDrawPile, pile, card)));
    }
    let (deals_left, done) = (view.deals_left(), view.sequences().len());
    parts.push(message!(SpeechStanding, deals_left, done, sequences = mode.sequences(), score = progress.score()));
    let bonus = if progress.used_free_column() { message!(SpeechBonusSpent) } else { message!(SpeechBonusStands) };
    parts.extend(mode.free_column().map(|_| bonus));
    parts
}

/// A card, and how many lie on it.
pub fn run(view: &View, place: Place) -> Message {
    let slots = view.column(place.column).get(place.row..).unwrap_or_default();
    let card = slots.first().and_then(|head| head.card()).map_or(message!(TableRunUnknown), |card| card.message());
    if slots.len() > 1 { message!(TableRunLong, card, more = slots.len() - 1) } else { card }
}

/// An action that has yet to be played.
pub fn proposal(view: &View, action: Action) -> Message {
    match action {
        Action::Move(moved) => {
            let [from, to] = [moved.from, moved.to].map(|column| column_name(view, column.into()));
            message!(TableActionMove, run = run(view, Place::head_of(view, moved)), from, to)
        }
        Action::Deal => message!(TableActionDeal),
        Action::Draw(pile) => message!(TableActionDraw, pile = pile + 1),
        Action::Undo => message!(TableActionUndo),
        Action::Restart => message!(TableActionRestart),
    }
}

/// What an action did.
pub fn outcome(before: &View, action: Action, progress: &Progress) -> Vec<Message> {
    let after = progress.view();
    let mut parts = vec![match action {
        Action::Move(_) => message!(SpeechMoved, action = proposal(before, action)),
        Action::Undo => message!(SpeechUndone, action = proposal(after, progress.redo().unwrap_or(action))),
        Action::Restart => return vec![message!(SpeechDealtAgain)],
        Action::Deal | Action::Draw(_) => {
            let (seen, mut piles) = (after.seen(), before.piles().zip(after.piles()));
            let pile = piles.find(|(was, is)| was.len() > is.len()).map_or(&[][..], |piles| piles.0);
            let cards: Vec<_> = pile.iter().filter_map(|slot| seen[usize::from(slot.id)]).collect();
            message!(SpeechDealt, left = after.deals_left(), cards = list(&cards))
        }
    }];
    let done = after.sequences().len();
    let has_finished_one = action != Action::Undo && done > before.sequences().len();
    parts.extend(
        has_finished_one.then(|| message!(SpeechSequenceFinished, done, all = after.variant().mode().sequences())),
    );
    parts.extend(changes(before, after));
    let has_earned =
        has_finished_one || before.columns().zip(after.columns()).any(|(was, is)| turned_up(was, is).is_some());
    parts.extend((has_earned && progress.tally(0).is_some()).then(|| message!(SpeechScore, score = progress.score())));
    parts
}

/// The cards that have turned up, and the columns that have emptied.
pub fn changes(before: &View, after: &View) -> Vec<Message> {
    let change = |(column, (was, is)): (usize, (&[Slot], &[Slot]))| match turned_up(was, is) {
        Some(card) => Some(message!(SpeechTurnedUp, card, column = column_name(after, column))),
        None => {
            (is.is_empty() && !was.is_empty()).then(|| message!(SpeechEmptied, column = column_name(after, column)))
        }
    };
    before.columns().zip(after.columns()).enumerate().filter_map(change).collect()
}

fn turned_up(was: &[Slot], is: &[Slot]) -> Option<Card> {
    let exposed = is.last()?;
    exposed.card().filter(|_| was.iter().any(|slot| slot.id == exposed.id && !matches!(slot.face, Face::Up(_))))
}

#[cfg(test)]
mod tests {
    use engine::Game;

    use super::*;

    #[test]
    fn a_column_is_read_in_runs() {
        let game = Game::from_record(include_str!("../../../engine/tests/cases/timed-ended-for-860.txt")).unwrap();
        let expected = "Column 2, 7 face up: Queen of spades, 10 of spades down to 5 of spades.";
        assert_eq!(column(game.view(), 1).words(), expected);
        assert_eq!(column(game.view(), 8).words(), "Free Column, empty.");
    }
}
