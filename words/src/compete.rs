//! Rated matches, ladders, tournaments and chips.

use crate::Duration;
use crate::calendar::Day;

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
    Costs,
    Wins,
    CostOfAMatch,
    PrizeOfAMatch,
    CostOfATournament {
        grant: u64,
    },
    PrizeOfATournament,
    WaitingToPlay,
    OwnMatches,
    MatchTerms {
        suits: u8,
        is_rated: bool,
    },
    /// Marks the name.
    HasChallengedYou,
    Accept,
    Decline,
    Join,
    Invite,
    AboutInviting,
    TheirName,
    Kind,
    Rated,
    Unrated,
    PlayAndInvite,
    PlaySuits(u8),
    /// Marks the link to the match, and then the opponent's name.
    MatchAgainst(MatchStatus),
    /// These mark the time.
    MatchInBrief {
        suits: u8,
        is_rated: bool,
    },
    AboutMatch {
        suits: u8,
        is_rated: bool,
    },
    HiddenScore,
    WhileUnmatched,
    /// Marks the name.
    WhileInvited,
    WhileOpponentPlays,
    CoachScores(u32),
    Rematch,
    AcceptRematch,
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
    DailyTournament(Day),
    OpenTournaments,
    OwnTournaments,
    ClosedTournaments,
    Terms {
        suits: u8,
        limit: Duration,
        fee: u64,
        entrants: u32,
    },
    /// Marks the time.
    EntriesClose,
    EntriesClosed,
    Settled,
    Refunded,
    Prizes(&'a [u64]),
    /// Marks the name.
    HostedBy,
    Unlisted,
    PrizeSplit,
    PrizesIfYouEnter(&'a [u64]),
    BeforeEntering {
        fee: u64,
        balance: u64,
    },
    FinishOtherGameFirst,
    Edit,
    EditTournament,
    Cancel,
    SaveChanges,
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
    NobodyEntered,
    StillPlaying,
    Prize,
    Game,

    Host,
    Name,
    Suits,
    TimeLimit,
    InMinutes(u32),
    Presets {
        minutes: u32,
        hours: u32,
        fee: u64,
    },
    MoreChoices,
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
    NotAccepted,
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
