//! The daily page, apart from the player's own record.

use crate::calendar::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Title(Day),
    Description,
    AboutDeals,
    PlaySuits(u8),
    EarlierMonth,
    LaterMonth,
    NoSuchDay,
    HowToWriteADay,

    AlsoToday,
    Puzzles,
    AboutPuzzles,
    NoChallenges,

    Leaderboards,
    AboutRanking,
    SignUpToRank,
    Leaderboard {
        suits: u8,
    },
    SuitCount(u8),
    Result,
    Score,
    Time,
    Won,
    NotWon,
    Playing,
    /// Each with whether it was won.
    Coached(bool),
    Assisted(bool),
    NobodyPlayed,
}
