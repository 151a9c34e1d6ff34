//! What can be done at `/solve`, and the keys for it.

use engine::Suit;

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
    /// Takes back the last card.
    Erase,
    Edit(Edit),
    Follow(Follow),
    /// Puts the work aside for an opening table, or else for an empty one.
    Begin {
        is_opening: bool,
    },
    BringBack,
    Start,
    /// Goes back to entering the table.
    Amend,
}

/// While the table is being entered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Suits(u8),
    DealsLeft(usize),
    FaceDown,
    RunOn,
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
    TryAgain,
}

/// The presses that a key may mean, of which the first that is on offer counts. `key` is as the browser names it.
pub fn meanings(key: &str) -> Vec<Press> {
    let key = key.to_ascii_lowercase();
    let shift = |columns, rows| Press::Edit(Edit::Shift(columns, rows));
    let (done, back) = (Press::Follow(Follow::Done), Press::Follow(Follow::Back));
    match key.as_str() {
        "enter" => vec![done, Press::Edit(Edit::NextColumn), Press::Start],
        "backspace" | "delete" => vec![Press::Erase, back],
        "arrowright" => vec![shift(1, 0), done],
        "arrowleft" => vec![shift(-1, 0), back],
        "arrowup" => vec![shift(0, -1)],
        "arrowdown" => vec![shift(0, 1)],
        "#" | "x" | "?" | "-" => vec![Press::Edit(Edit::FaceDown)],
        "." => vec![Press::Edit(Edit::RunOn)],
        // A 1 is no Ace, so that 10 can be typed.
        "1" => vec![Press::Edit(Edit::Suits(1))],
        "0" => vec![Press::Rank(10)],
        _ => {
            let place_in = |letters: &str| letters.find(&key).filter(|_| key.len() == 1);
            let rank = place_in("a23456789tjqk").map(|place| Press::Rank(place as u8 + 1));
            let suit = place_in("shcd").map(|place| Press::Suit(Suit::ALL[place]));
            rank.into_iter().chain(suit).chain(key.parse().map(|suits| Press::Edit(Edit::Suits(suits)))).collect()
        }
    }
}

impl From<Event> for Input {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}
