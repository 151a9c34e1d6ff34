//! The table in words, for screen readers and for hints.

use engine::{Action, Face, Hint, Progress, Reason, Slot, View};

use super::scene::{self, Place};
use crate::words::{self, capitalised, count};

pub fn slot(slot: Slot) -> String {
    slot.card().map_or("a card".to_owned(), words::card)
}

pub fn column_name(view: &View, column: usize) -> String {
    let name = capitalised(words::column(view.variant().mode(), column).trim_start_matches("the "));
    match scene::fan(view, column) {
        fan if fan.up == 0 => format!("{name}, empty"),
        fan if fan.down == 0 => format!("{name}, {} face up", fan.up),
        fan => format!("{name}, {} face down, {} face up", fan.down, fan.up),
    }
}

/// A column from its buried card to its exposed one, with each run said as one phrase.
pub fn column(view: &View, column: usize) -> String {
    let cards: Vec<_> = view.column(column).iter().filter_map(|slot| slot.card()).collect();
    let runs = cards.chunk_by(|above, below| above.suit() == below.suit() && above.rank() == below.rank() + 1);
    let phrases: Vec<_> = runs
        .map(|run| match run {
            [first, .., last] => format!("{} down to {}", words::card(*first), words::card(*last)),
            _ => words::card(run[0]),
        })
        .collect();
    let separator = if phrases.is_empty() { "" } else { ": " };
    format!("{}{separator}{}.", column_name(view, column), phrases.join(", "))
}

pub fn table(progress: &Progress) -> String {
    let view = progress.view();
    let mut parts: Vec<_> = (0..view.columns().len()).map(|index| column(view, index)).collect();
    for (pile, slots) in view.piles().enumerate() {
        parts.extend(slots.first().and_then(|first| first.card()).map(|_| pile_name(pile, slots) + "."));
    }
    let (done, all) = (view.sequences().len(), view.variant().mode().sequences());
    parts.push(format!("{} left. {done} of {all} done. Score {}.", count(view.deals_left(), "deal"), progress.score()));
    if view.variant().mode().free_column().is_some() {
        parts.push(format!(
            "The Free Column bonus {}.",
            if progress.used_free_column() { "is spent" } else { "stands" }
        ));
    }
    parts.join(" ")
}

pub fn pile_name(pile: usize, slots: &[Slot]) -> String {
    let first = slots.first().map_or("dealt".to_owned(), |&first| slot(first));
    format!("Draw Pile {}, {first}", pile + 1)
}

/// The card at `place`, and how many lie on it.
pub fn run(view: &View, place: Place) -> String {
    let slots = view.column(place.column).get(place.row..).unwrap_or_default();
    match slots {
        [] => "nothing".to_owned(),
        [only] => slot(*only),
        [head, rest @ ..] => format!("{} and {} more", slot(*head), rest.len()),
    }
}

/// An action that has yet to be played.
pub fn proposal(view: &View, action: Action) -> String {
    let name = |column: u8| words::column(view.variant().mode(), column.into());
    match action {
        Action::Move(moved) => {
            format!("{} from {} to {}", run(view, Place::head_of(view, moved)), name(moved.from), name(moved.to))
        }
        Action::Deal => "deal from the stock".to_owned(),
        Action::Draw(pile) => format!("deal Draw Pile {}", pile + 1),
        Action::Undo => "undo".to_owned(),
    }
}

pub fn hint(progress: &Progress, hint: Hint) -> String {
    let reason = match hint.reason {
        Reason::FinishesSequence => "finishes a sequence",
        Reason::BuildsInSuit => "builds in suit",
        Reason::TurnsUpCard => "turns up a card",
        Reason::EmptiesColumn => "empties a column",
        Reason::OpensMove => "opens a better move",
        Reason::FillsGap => "fills a gap, so that you can deal",
        _ => "brings new cards",
    };
    suggestion(progress, hint.action, reason)
}

/// An action with its reason, and what it costs if it enters the Free Column.
pub fn suggestion(progress: &Progress, action: Action, reason: &str) -> String {
    let view = progress.view();
    let free_column = view.variant().mode().free_column();
    let cost = match action {
        Action::Move(run) if free_column != Some(run.to.into()) => "",
        Action::Move(_) if progress.used_free_column() => " Its bonus is spent already.",
        Action::Move(_) => " It costs the 100-point bonus.",
        _ => "",
    };
    format!("{}: {reason}.{cost}", capitalised(&proposal(view, action)))
}

/// What an action did.
pub fn outcome(before: &View, action: Action, progress: &Progress) -> String {
    let after = progress.view();
    let mut parts = vec![match action {
        Action::Move(_) => format!("Moved {}.", proposal(before, action)),
        Action::Undo => format!("Undone: {}.", progress.redo().map_or(String::new(), |undone| proposal(after, undone))),
        Action::Deal | Action::Draw(_) => {
            let pile = before
                .piles()
                .zip(after.piles())
                .find(|(was, is)| was.len() > is.len())
                .map_or(&[][..], |piles| piles.0);
            let seen = after.seen();
            let cards: Vec<_> = pile.iter().filter_map(|slot| seen[usize::from(slot.id)].map(words::card)).collect();
            format!("Dealt {}. {} left.", cards.join(", "), count(after.deals_left(), "deal"))
        }
    }];
    if after.sequences().len() > before.sequences().len() {
        parts.push(format!(
            "Sequence finished: {} of {}.",
            after.sequences().len(),
            after.variant().mode().sequences()
        ));
    }
    let changes = changes(before, after);
    let has_earned =
        progress.tally(0).is_some() && (parts.len() > 1 || changes.iter().any(|change| change.starts_with("Turned")));
    parts.extend(changes);
    parts.extend(has_earned.then(|| format!("Score {}.", progress.score())));
    parts.join(" ")
}

/// The cards that have turned up, and the columns that have emptied.
pub fn changes(before: &View, after: &View) -> Vec<String> {
    let change = |(column, (was, is)): (usize, (&[Slot], &[Slot]))| {
        let name = words::column(after.variant().mode(), column);
        let Some(exposed) = is.last() else {
            return (!was.is_empty()).then(|| format!("{} is empty.", capitalised(&name)));
        };
        let was_hidden = was.iter().any(|slot| slot.id == exposed.id && !matches!(slot.face, Face::Up(_)));
        exposed.card().filter(|_| was_hidden).map(|card| format!("Turned up {} in {name}.", words::card(card)))
    };
    before.columns().zip(after.columns()).enumerate().filter_map(change).collect()
}

#[cfg(test)]
mod tests {
    use engine::Game;

    use super::*;

    #[test]
    fn a_column_is_read_in_runs() {
        let game = Game::from_record(include_str!("../../../engine/tests/cases/timed-ended-for-860.txt")).unwrap();
        let expected = "Column 2, 7 face up: Queen of spades, 10 of spades down to 5 of spades.";
        assert_eq!(column(game.view(), 1), expected);
        assert_eq!(column(game.view(), 8), "Free Column, empty.");
    }
}
