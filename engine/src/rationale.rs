use std::fmt;

use serde::{Deserialize, Serialize};

/// Why the coach advises an action. It displays as a short lower-case phrase, in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rationale {
    /// The move wins the game.
    Wins,
    /// Any other move.
    Move {
        /// The best thing that it does.
        merit: Merit,
        /// The next best.
        also: Option<Merit>,
        /// What it leads to, if it is only a preparation.
        purpose: Option<Purpose>,
    },
    /// A deal, since no move looks better.
    Deals,
    /// A Draw Pile whose showing card fits where it lands, in another suit.
    DrawsToFit,
    /// A Draw Pile whose showing card builds in suit.
    DrawsInSuit,
}

/// Something that an advised move does at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum Merit {
    FinishesSequence,
    TurnsUpCard,
    EmptiesColumn,
    BuildsInSuit,
    UsesFreeColumn,
    /// It leaves the only empty column empty.
    KeepsEmptyColumn,
    FillsEmptyColumn,
    /// It exposes a face-up card of this [rank](crate::Card::rank).
    Uncovers(u8),
    MovesRunAside,
}

/// The best thing that the moves after an advised one would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum Purpose {
    Win,
    FinishSequence,
    TurnUpCard,
    PrepareDeal,
    EmptyColumn,
    Tidy,
}

/// What was wrong with a move, beside the coach's plan from the same table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Flaw {
    /// It dealt, where the coach would have moved first.
    DealtTooSoon,
    /// The coach's plan finishes a sequence, which it put out of reach.
    MissedSequence,
    /// It went into an empty column, which the coach's plan keeps.
    SpentEmptyColumn,
    /// The coach's plan ends with more empty columns.
    MissedEmptyColumn,
    /// The coach's plan turns up a card, which it put out of reach.
    MissedCard,
    /// The coach's plan ends with more cards joined in suit.
    MissedSuit,
    /// None of those, yet the coach wins less often after it.
    WorseTable,
}

impl fmt::Display for Rationale {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Wins => f.write_str("wins the game"),
            Self::Move { merit, also, purpose } => {
                merit.write(f)?;
                if let Some(also) = also {
                    f.write_str(" and ")?;
                    also.write(f)?;
                }
                f.write_str(purpose.map_or("", Purpose::ending))
            }
            Self::Deals => f.write_str("deals new cards, as no move looks better"),
            Self::DrawsToFit => f.write_str("deals a pile whose showing card fits where it lands"),
            Self::DrawsInSuit => f.write_str("deals a pile whose showing card builds in suit"),
        }
    }
}

impl Merit {
    fn write(self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::FinishesSequence => "finishes a sequence",
            Self::TurnsUpCard => "turns up a card",
            Self::EmptiesColumn => "empties a column",
            Self::BuildsInSuit => "builds in suit",
            Self::UsesFreeColumn => "uses the free column",
            Self::KeepsEmptyColumn => "keeps your empty column",
            Self::FillsEmptyColumn => "fills an empty column",
            Self::Uncovers(1) => "uncovers an ace",
            Self::Uncovers(8) => "uncovers an 8",
            Self::Uncovers(11) => "uncovers a jack",
            Self::Uncovers(12) => "uncovers a queen",
            Self::Uncovers(13) => "uncovers a king",
            Self::Uncovers(rank) => return write!(f, "uncovers a {rank}"),
            Self::MovesRunAside => "moves a run aside",
        })
    }
}

impl Purpose {
    fn ending(self) -> &'static str {
        match self {
            Self::Win => ", on the way to winning",
            Self::FinishSequence => ", on the way to finishing a sequence",
            Self::TurnUpCard => ", on the way to turning up a card",
            Self::PrepareDeal => " before the next deal",
            Self::EmptyColumn => ", on the way to emptying a column",
            Self::Tidy => " to tidy the table",
        }
    }
}
