//! Rated matches, ladders, tournaments and chips.

use crate::Duration;
use crate::calendar::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message<'a> {
    Compete,
    AboutCompeting,
    SignInToCompete,
    ClockIsRunning,
    BackToGame,
    RefereedGame,
    Score,
    SuitCount(u8),

    RatedMatches,
    AboutMatches,
    PlaySuits(u8),
    /// Marks the link to the match, and then the opponent's name.
    MatchAgainst(MatchStatus),
    MatchInBrief {
        suits: u8,
        begun: Moment,
    },
    AboutMatch {
        suits: u8,
        begun: Moment,
    },
    HiddenScore,
    LookAgain,
    PlayAnother,

    Ladder {
        suits: u8,
    },
    AboutRatings,
    Rating,
    ProvisionalRating(i32),
    ChangedRating {
        after: i32,
        change: i32,
    },
    RatingChart {
        latest: i32,
        low: i32,
        high: i32,
    },
    Matches,
    EmptyLadder,

    Replay,
    ReplaySideBySide,
    ReviewWithCoach,
    Practise,
    Forward,
    ReplayStanding {
        score: u32,
        result: u32,
        step: usize,
        steps: usize,
    },
    HowToPractise,

    Tournaments,
    AboutTournaments,
    OpenTournaments,
    OwnTournaments,
    ClosedTournaments,
    Terms {
        suits: u8,
        limit: Duration,
        fee: u64,
        entrants: u32,
    },
    EntriesClose(Moment),
    EntriesClosed,
    Settled,
    Refunded,
    Prizes(&'a [u64]),
    /// Marks the name.
    HostedBy,
    /// Marks the address.
    Unlisted,
    Enter {
        fee: u64,
    },
    SignInToEnter,
    AlreadyPlayed,
    TooLate,
    Full,
    TooFewChips {
        fee: u64,
        balance: u64,
    },
    Standings,
    HiddenUntilPlayed,
    HiddenUntilFinished,
    NobodyEntered,
    StillPlaying,
    Prize,
    Game,

    Host,
    Name,
    Suits,
    TimeLimit,
    TimeLimitHint {
        least: u32,
        most: u32,
    },
    ClosesIn,
    Unit,
    Minutes,
    Hours,
    Days,
    Fee,
    FeeHint {
        most: u64,
    },
    WhoCanFindIt,
    Everyone,
    PeopleWithLink,
    Create,

    Chips(u64),
    Balance(u64),
    AboutChips {
        grant: u64,
        top_up: u64,
    },
    /// Marks the tournament's name.
    TournamentTransfer(Transfer),
}

/// How a match stands, for the player who reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchStatus {
    Playing,
    Unmatched,
    OpponentPlaying,
    Won,
    Lost,
    Drawn,
    Void,
}

/// Why chips came or went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Grant,
    TopUp,
    Fee,
    Prize,
    Refund,
}
