use engine::{Card, Category, Grade, Mode, Suit, Variant};
use protocol::challenge::{Aid, Rival};

use crate::{Message, Words, message};

/// Stands in for a figure that isn't known.
pub const NO_FIGURE: &str = "–";

/// A length of time in milliseconds, as a clock shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duration(pub u64);

pub struct Rank(pub u8);

impl Rank {
    /// As a card's corner has it.
    pub fn index(&self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][usize::from(self.0) - 1]
    }
}

/// How many a game has.
pub struct Suits(pub u8);

impl Words for Suit {
    fn message(&self) -> Message {
        match self {
            Self::Spades => message!(NounSpades),
            Self::Hearts => message!(NounHearts),
            Self::Clubs => message!(NounClubs),
            Self::Diamonds => message!(NounDiamonds),
        }
    }
}

impl Words for Card {
    fn message(&self) -> Message {
        message!(NounCard, rank = Rank(self.rank()), suit = self.suit())
    }
}

impl Words for Mode {
    fn message(&self) -> Message {
        match self {
            Self::Classic => message!(NounClassic),
            Self::Timed => message!(NounTimed),
        }
    }
}

impl Words for Variant {
    fn message(&self) -> Message {
        message!(NounVariant, mode = self.mode(), suits = Suits(self.suits()))
    }
}

impl Words for Rank {
    fn message(&self) -> Message {
        message!(NounRank, rank = self.0)
    }
}

impl Words for Suits {
    fn message(&self) -> Message {
        message!(NounSuits, suits = self.0)
    }
}

impl Words for Duration {
    /// "9:05", "1:09:05".
    fn message(&self) -> Message {
        let (hours, minutes, seconds) = (self.0 / 3_600_000, self.0 / 60_000 % 60, self.0 / 1000 % 60);
        if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
            .message()
    }
}

impl Words for Category {
    fn message(&self) -> Message {
        match self {
            Self::NoUndo(game) => message!(StatsCategoryNoUndo, game),
            _ => self.variant().message(),
        }
    }
}

impl Words for Grade {
    fn message(&self) -> Message {
        match self {
            Self::Easy => message!(LabelEasy),
            Self::Medium => message!(LabelMedium),
            Self::Hard => message!(LabelHard),
            _ => message!(LabelExpert),
        }
    }
}

/// The score to beat in a challenge, with the help that it had.
pub fn score_of(rival: &Rival) -> Option<Message> {
    let score = rival.score?;
    Some(match rival.aid {
        None => score.message(),
        Some(Aid::Coach) => message!(ChallengeScoreCoached, score),
        Some(Aid::Solver) => message!(ChallengeScoreAssisted, score),
        Some(Aid::Time) => message!(ChallengeScoreUntimed, score),
        Some(Aid::Retry) => message!(ChallengeScoreRetried, score),
    })
}
