//! A player's own record at the daily deals.

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    YourRecord,
    Streaks {
        current: usize,
        best: usize,
    },
    Results(Vec<Result>),
    Shared {
        date: String,
        results: Vec<Result>,
        link: String,
    },
    Share,
    Copied,
    CopyIt,
    /// Follows a day's number in the calendar.
    DayWon,
}

/// The best try at one of a day's deals. It gives nothing of the deal away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Result {
    pub suits: u8,
    /// The moves and the score.
    pub win: Option<(u32, u32)>,
    pub attempts: usize,
    pub is_assisted: bool,
    pub is_coached: bool,
}
