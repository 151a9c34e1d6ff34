//! The statistics page.

use engine::Variant;

use crate::Duration;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    KeptInThisBrowser,
    NeedsScripts,

    Played,
    Wins,
    WinRate,
    BestScore,
    FewestMoves,
    FastestWin,
    CurrentStreak,
    BestStreak,
    WinsWithoutUndo,
    InProgress,
    AssistedWins,
    Percent(u32),
    Of(u32, u32),

    ResultsOverTime,
    Show,
    AllGames,
    NothingToChart,
    /// The dates are as the browser writes them.
    Chart {
        games: usize,
        won: usize,
        from: String,
        to: String,
        games_per_bar: usize,
        top: usize,
    },

    History,
    NoGames,
    Range {
        first: usize,
        last: usize,
        all: usize,
    },
    Newest,
    Newer,
    Older,
    Oldest,

    Won,
    Ended,
    Left,
    GivenUp,
    BeingPlayed,
    RatedMatch,
    Tournament,
    /// With its deal's number, if it has one.
    Game(Variant, Option<u32>),
    Date(String),
    Score(u32),
    Moves(u32),
    Time(Duration),
    Pasted,
    Daily,
    Assisted,
    Untimed,
    Resume,
    DealAgain,
    StepThrough,
    Analyse,
    Result,

    Keeping,
    StorageLasts,
    StorageMayBeCleared,
    AboutTransfer,
    Export,
    Import,
}
