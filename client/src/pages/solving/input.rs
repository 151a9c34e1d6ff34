//! What can be done at `/solve`, and the keys for it.

use engine::{Card, Suit};

use crate::io::Event;

pub const COLUMNS: usize = 10;

/// A place for a card. The stack after the last column is the stock, and the row after a column's last adds to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub stack: usize,
    pub row: usize,
}

#[derive(Clone, Debug)]
pub enum Input {
    Event(Event),
    Paste(String),
    Press(Press),
    /// A press by a finger or a mouse, which may be the second half of a double tap.
    Tap(Press),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Rank(u8),
    Suit(Suit),
    Point(Spot),
    /// Takes back the last change, whatever it was.
    Undo,
    Edit(Edit),
    Follow(Follow),
    /// Puts the work aside for an opening table, or else for an empty one.
    Begin {
        is_opening: bool,
    },
    BringBack,
    Start,
    /// Goes back to editing the table, as it lies now.
    Amend,
}

/// While the table is being edited.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Suits(u8),
    DealsLeft(usize),
    /// Gives the cursor's column this many face-down cards.
    FaceDown(usize),
    /// Adds the next rank down, in this suit.
    RunOn(Suit),
    /// Makes room for a card, under the one at the cursor.
    Insert,
    Remove,
    NextColumn,
    /// Moves the cursor by this many columns and rows.
    Shift(isize, isize),
}

/// Once it has been started.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Follow {
    /// The step on show has been played.
    Done,
    Back,
    Deal,
    Restart,
    ToggleUncovering,
    /// Forgets the step on show, and asks for one.
    AskAgain,
}

/// The presses that a key may mean, of which the first that is on offer counts. `key` is as the browser names it.
pub fn meanings(key: &str) -> Vec<Press> {
    let shift = |columns, rows| Press::Edit(Edit::Shift(columns, rows));
    let (done, back) = (Press::Follow(Follow::Done), Press::Follow(Follow::Back));
    match key {
        "Enter" => vec![done, Press::Edit(Edit::NextColumn), Press::Start],
        "Backspace" => vec![Press::Undo, back],
        "Delete" => vec![Press::Edit(Edit::Remove)],
        "Insert" => vec![Press::Edit(Edit::Insert)],
        "ArrowRight" => vec![shift(1, 0), done],
        "ArrowLeft" => vec![shift(-1, 0), back],
        "ArrowUp" => vec![shift(0, -1)],
        "ArrowDown" => vec![shift(0, 1)],
        _ => {
            let suit = key.parse().ok().and_then(Suit::named).map(Press::Suit);
            let counts =
                key.parse().into_iter().flat_map(|count: u8| [Edit::Suits(count), Edit::DealsLeft(count.into())]);
            // Alone, D is a suit and no Queen.
            let rank = Card::rank_named(key).filter(|_| suit.is_none()).map(Press::Rank);
            suit.into_iter().chain(rank).chain(counts.map(Press::Edit)).collect()
        }
    }
}

impl From<Event> for Input {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}
