//! The statistics page.

use engine::Variant;

use crate::Duration;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    KeptInThisBrowser,
    NeedsScripts,
    NothingPlayed,
    PlayFirstGame,
    Unplayed,

    CountingAll,
    /// Each day here is as the browser writes it.
    CountingSince(String),
    FreshStart,
    AboutFreshStart,
    StartAfresh,
    StartedAfresh(String),
    CountEverything,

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
    CoachWinRate,
    Of(u32, u32),

    ResultsOverTime,
    Show,
    AllGames,
    NothingToChart,
    /// With no window, each point is of all the games until then.
    Trend {
        window: Option<usize>,
        latest: u32,
        low: u32,
        high: u32,
    },
    AsList,
    After {
        games: usize,
        day: String,
    },
    Scores,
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
    UnratedMatch,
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
    Coached,
    NoUndo,
    Untimed,
    LossUntilWon,
    Resume,
    DealAgain,
    Review,
    Result,

    Keeping,
    StorageLasts,
    StorageMayBeCleared,
    AboutTransfer,
    Export,
    Import,
}
