//! A player's own record at the daily deals and puzzles.

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    YourRecord,
    Streaks {
        current: usize,
        best: usize,
    },
    Results(Day),
    Shared {
        date: String,
        day: Day,
        streak: usize,
        link: String,
    },
    Share,
    DealWon,
    DealBegun,
    PuzzlesSolved,
    /// These follow a day's number in the calendar.
    DayWon,
    DayPuzzled,
    Legend,
    /// A month's name, the days with a mark, and all its days.
    Month(String, usize, usize),
    HowToEarnATrophy,
    GoldTrophy(String),
    SilverTrophy(String),
}

/// How a day went. It gives nothing of the deals or the puzzles away.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Day {
    pub deals: Vec<Result>,
    pub has_puzzles: bool,
}

/// The best try at one of a day's deals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Result {
    pub suits: u8,
    pub moves_to_win: Option<u32>,
    pub attempts: usize,
    pub is_assisted: bool,
    pub is_coached: bool,
}
