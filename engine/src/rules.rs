use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::card::KING;
use crate::{Card, DealError, Suit};

/// Everything in which the two games differ.
pub(crate) struct Rules {
    pub suit_counts: &'static [u8],
    pub sequences: usize,
    /// The columns that are dealt cards. A Free Column comes after them.
    pub dealt_columns: usize,
    pub has_free_column: bool,
    pub opening_cards: usize,
    /// Whether piles show their first card and are dealt in any order.
    pub open_piles: bool,
    pub gaps_block_deals: bool,
    pub undo_depth: usize,
    pub undo_stops_at_deals_and_sequences: bool,
    pub can_restart: bool,
    pub has_clock: bool,
    pub opening_score: u32,
    pub move_cost: u32,
    pub turn_up_points: u32,
}

pub(crate) const PILES: usize = 5;
pub(crate) const SEQUENCE_POINTS: u32 = 100;
pub(crate) const FREE_COLUMN_BONUS: u32 = 100;
/// The longest that a Timed game's clock can be set to, in seconds.
pub(crate) const LONGEST_CLOCK: u32 = 3600;

const CLASSIC: Rules = Rules {
    suit_counts: &[1, 2, 4],
    sequences: 8,
    dealt_columns: 10,
    has_free_column: false,
    opening_cards: 54,
    open_piles: false,
    gaps_block_deals: true,
    undo_depth: 300,
    undo_stops_at_deals_and_sequences: false,
    can_restart: true,
    has_clock: false,
    opening_score: 500,
    move_cost: 1,
    turn_up_points: 0,
};

const TIMED: Rules = Rules {
    suit_counts: &[1, 2],
    sequences: 6,
    dealt_columns: 8,
    has_free_column: true,
    opening_cards: 38,
    open_piles: true,
    gaps_block_deals: false,
    undo_depth: usize::MAX,
    undo_stops_at_deals_and_sequences: true,
    can_restart: false,
    has_clock: true,
    opening_score: 0,
    move_cost: 0,
    turn_up_points: 25,
};

/// One of the two games, written `classic` or `timed`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// 104 cards in ten columns.
    #[default]
    Classic,
    /// 78 cards in eight columns and the Free Column, against the clock.
    Timed,
}

impl Mode {
    /// The numbers of suits that this game is played with.
    pub fn suit_counts(self) -> &'static [u8] {
        self.rules().suit_counts
    }

    /// How many columns there are, the Free Column included.
    pub fn columns(self) -> usize {
        self.rules().dealt_columns + usize::from(self.rules().has_free_column)
    }

    /// Which column is the Free Column, in the game that has one.
    pub fn free_column(self) -> Option<usize> {
        self.rules().has_free_column.then_some(self.rules().dealt_columns)
    }

    /// How many sequences win.
    pub fn sequences(self) -> usize {
        self.rules().sequences
    }

    /// Whether the game is played against the clock, and can be ended short of a win.
    pub fn has_clock(self) -> bool {
        self.rules().has_clock
    }

    /// Whether [`Action::Restart`](crate::Action::Restart) is one of its actions.
    pub fn can_restart(self) -> bool {
        self.rules().can_restart
    }

    /// Whether its piles show their first card, and are dealt in any order.
    pub fn has_open_piles(self) -> bool {
        self.rules().open_piles
    }

    /// Whether an empty column holds up a deal, with this many cards in the columns. It doesn't if they are too few
    /// to fill them all.
    #[inline]
    pub fn gaps_block_deal(self, cards: usize) -> bool {
        self.rules().gaps_block_deals && cards >= self.rules().dealt_columns
    }

    #[inline]
    pub(crate) fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &CLASSIC,
            Self::Timed => &TIMED,
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Classic => "classic",
            Self::Timed => "timed",
        })
    }
}

impl FromStr for Mode {
    type Err = DealError;

    fn from_str(text: &str) -> Result<Self, DealError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "classic" => Ok(Self::Classic),
            "timed" => Ok(Self::Timed),
            _ => Err(DealError::Mode),
        }
    }
}

/// A game and a number of suits that it allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    mode: Mode,
    suits: u8,
}

impl Variant {
    /// Refuses a number of suits that the game isn't played with.
    pub fn new(mode: Mode, suits: u8) -> Result<Self, DealError> {
        if mode.suit_counts().contains(&suits) { Ok(Self { mode, suits }) } else { Err(DealError::Suits(mode)) }
    }

    /// Every variant: Classic first, and fewer suits first.
    pub fn all() -> impl Iterator<Item = Self> {
        let of = |mode: Mode| mode.suit_counts().iter().map(move |&suits| Self { mode, suits });
        of(Mode::Classic).chain(of(Mode::Timed))
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        Self::all().take_while(|&each| each != self).count()
    }

    /// Which game this is.
    pub fn mode(self) -> Mode {
        self.mode
    }

    /// How many suits it has.
    pub fn suits(self) -> u8 {
        self.suits
    }

    /// Its cards, unshuffled: a packet of Ace to King for each sequence.
    pub fn cards(self) -> Vec<Card> {
        let suits = Suit::ALL[..self.suits.into()].iter().cycle().take(self.mode.sequences());
        suits.flat_map(|&suit| (1..=KING).map(move |rank| Card { rank, suit })).collect()
    }
}

impl Default for Variant {
    /// Classic with one suit.
    fn default() -> Self {
        Self { mode: Mode::Classic, suits: 1 }
    }
}
