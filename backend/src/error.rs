use std::fmt::{self, Display};

use protocol::challenge::OPEN_DAYS;
use protocol::sync::MAX_GAMES_PER_REQUEST;
use protocol::{Code, Failure};
use words::{Phrase, Words, say};

use crate::fault::Fault;
use crate::limits::{
    FEE, MAX_BYTES_PER_ACCOUNT, MAX_CHALLENGE_ENTRIES, MAX_ENTRY_BYTES, MAX_GAME_BYTES, MAX_GAMES_PER_ACCOUNT,
    MAX_MARKS, MAX_OPEN, MAX_SETTING_NAME_BYTES, MAX_SETTING_VALUE_BYTES, MAX_SETTINGS, MAX_WAITING, OPEN_MINUTES,
    PASSWORD_LENGTH, TIME_LIMIT, TOURNAMENT_NAME_LENGTH, USERNAME_LENGTH,
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a request failed. Its words are fit to show the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    NameLength,
    NameCharacters,
    NameMarks,
    NameTaken,
    PasswordLength,
    PasswordGuessable,
    WrongCredentials,
    WrongPassword,
    WrongRecoveryCode,
    Throttled {
        retry_after_seconds: u64,
    },
    SignedOut,
    AccountDeleted,
    /// A form was sent again, and what it gave can't be given again.
    AlreadyDone,
    OtherAccount,
    TooManyGames,
    AccountFull,
    /// `index` is the game's place in the request, from 0.
    Game {
        index: usize,
        problem: GameProblem,
    },
    SettingName,
    SettingValue,
    SettingTime,
    TooManySettings,
    NotFound,
    NoDailyDeal,
    NotSettled,
    Suits,
    TooManyMatches,
    TournamentName,
    TimeLimit,
    ClosingTime,
    Fee,
    TooManyTournaments,
    TournamentClosed,
    TournamentFull,
    TooFewChips,
    TournamentRemoved,
    TournamentFixed,
    TournamentChanged,
    ClockRunning,
    MatchTaken,
    NoSuchMember,
    OwnOpponent,
    ChallengeClosed,
    ChallengeFull,
    NotEntered,
    EntryTooLarge,
    Entry(EntryProblem),
    Malformed(String),
    TooLarge {
        limit: usize,
    },
    PartlySaved {
        saved: usize,
    },
    Busy,
    DiskFull,
    /// The cause is in the log.
    Internal,
}

/// What is wrong with one uploaded game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameProblem {
    TooLarge,
    /// It is malformed, or breaks the rules.
    Invalid(String),
    /// It can't be merged with the stored copy.
    Conflict(engine::AttemptError),
    AccountFull,
}

/// Why a challenge can't take a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryProblem {
    /// It is malformed, or breaks the rules.
    Invalid(String),
    Pasted,
    Unfinished,
    OtherDeal,
    /// A member has entered it already.
    Taken,
}

impl Error {
    /// The HTTP status to answer with.
    pub fn status(&self) -> u16 {
        self.status_and_code().0
    }

    /// A name for programs, which stays the same between releases.
    pub fn code(&self) -> Code {
        self.status_and_code().1
    }

    /// The index in the sync request of the game at fault. The others can be sent again without it.
    pub fn game(&self) -> Option<usize> {
        match self {
            Self::Game { index, .. } => Some(*index),
            _ => None,
        }
    }

    /// The body to answer with.
    pub fn failure(&self) -> Failure {
        Failure {
            game: self.game(),
            is_account_deleted: *self == Self::AccountDeleted,
            ..Failure::new(self.code(), self.words())
        }
    }

    pub fn malformed(cause: impl Display) -> Self {
        Self::Malformed(Self::quote(cause))
    }

    /// What is wrong with an upload, cut short, since the parser's messages can quote it.
    pub(crate) fn quote(cause: impl Display) -> String {
        cause.to_string().chars().take(200).collect()
    }

    /// Logs a cause that the player should not see.
    pub(crate) fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "internal error");
        Self::Internal
    }

    fn status_and_code(&self) -> (u16, Code) {
        match self {
            Self::NameLength => (422, Code::NameLength),
            Self::NameCharacters | Self::NameMarks => (422, Code::NameCharacters),
            Self::NameTaken => (409, Code::NameTaken),
            Self::PasswordLength => (422, Code::PasswordLength),
            Self::PasswordGuessable => (422, Code::PasswordGuessable),
            Self::WrongCredentials => (401, Code::WrongCredentials),
            Self::WrongPassword => (403, Code::WrongPassword),
            Self::WrongRecoveryCode => (401, Code::WrongRecoveryCode),
            Self::Throttled { .. } => (429, Code::Throttled),
            Self::SignedOut | Self::AccountDeleted => (401, Code::SignedOut),
            Self::AlreadyDone => (409, Code::AlreadyDone),
            Self::OtherAccount => (409, Code::OtherAccount),
            Self::TooManyGames => (413, Code::TooManyGames),
            Self::Game { problem: GameProblem::TooLarge, .. } => (413, Code::GameTooLarge),
            Self::Game { problem: GameProblem::Invalid(_), .. } => (422, Code::GameInvalid),
            Self::Game { problem: GameProblem::Conflict(_), .. } => (422, Code::GameConflict),
            Self::AccountFull | Self::Game { problem: GameProblem::AccountFull, .. } => (413, Code::AccountFull),
            Self::SettingName => (422, Code::SettingName),
            Self::SettingValue => (422, Code::SettingValue),
            Self::SettingTime => (422, Code::SettingTime),
            Self::TooManySettings => (413, Code::TooManySettings),
            Self::NotFound | Self::TournamentRemoved | Self::NoSuchMember => (404, Code::NotFound),
            Self::NoDailyDeal => (404, Code::NoDailyDeal),
            Self::NotSettled => (409, Code::NotSettled),
            Self::Suits => (422, Code::Suits),
            Self::TooManyMatches => (409, Code::TooManyMatches),
            Self::TournamentName => (422, Code::TournamentName),
            Self::TimeLimit => (422, Code::TimeLimit),
            Self::ClosingTime => (422, Code::ClosingTime),
            Self::Fee => (422, Code::Fee),
            Self::TooManyTournaments => (409, Code::TooManyTournaments),
            Self::TournamentClosed => (409, Code::TournamentClosed),
            Self::TournamentFull => (409, Code::TournamentFull),
            Self::TooFewChips => (409, Code::TooFewChips),
            Self::TournamentFixed => (409, Code::TournamentFixed),
            Self::TournamentChanged => (409, Code::TournamentChanged),
            Self::ClockRunning => (409, Code::ClockRunning),
            Self::MatchTaken => (409, Code::MatchTaken),
            Self::OwnOpponent => (422, Code::OwnOpponent),
            Self::ChallengeClosed => (410, Code::ChallengeClosed),
            Self::ChallengeFull => (409, Code::ChallengeFull),
            Self::NotEntered => (403, Code::NotEntered),
            Self::EntryTooLarge => (413, Code::GameTooLarge),
            Self::Entry(_) => (422, Code::GameInvalid),
            Self::Malformed(_) => (400, Code::Malformed),
            Self::TooLarge { .. } => (413, Code::TooLarge),
            Self::Busy | Self::PartlySaved { .. } => (503, Code::Busy),
            Self::DiskFull => (507, Code::DiskFull),
            Self::Internal => (500, Code::Internal),
        }
    }
}

impl Words for Error {
    fn phrase(&self) -> Phrase {
        match self {
            Self::NameLength => say!(ErrorNameLength, most = USERNAME_LENGTH.end(), fewest = USERNAME_LENGTH.start()),
            Self::NameCharacters => say!(ErrorNameCharacters),
            Self::NameMarks => say!(ErrorNameMarks, most = MAX_MARKS),
            Self::NameTaken => say!(ErrorNameTaken),
            Self::PasswordLength => {
                say!(ErrorPasswordLength, most = PASSWORD_LENGTH.end(), fewest = PASSWORD_LENGTH.start())
            }
            Self::PasswordGuessable => say!(ErrorPasswordGuessable),
            Self::WrongCredentials => say!(ErrorWrongCredentials),
            Self::WrongPassword => say!(ErrorWrongPassword),
            Self::WrongRecoveryCode => say!(ErrorWrongRecoveryCode),
            Self::Throttled { retry_after_seconds } => say!(ErrorThrottled, minutes = retry_after_seconds.div_ceil(60)),
            Self::SignedOut => say!(ErrorSignedOut),
            Self::AccountDeleted => say!(ErrorAccountDeleted),
            Self::AlreadyDone => say!(ErrorAlreadyDone),
            Self::OtherAccount => say!(ErrorOtherAccount),
            Self::TooManyGames => say!(ErrorTooManyGames, most = MAX_GAMES_PER_REQUEST),
            Self::Game { problem: GameProblem::TooLarge, .. } => {
                say!(ErrorGameTooLarge, most = MAX_GAME_BYTES / 1_000_000)
            }
            Self::Game { problem: GameProblem::Invalid(cause), .. } => say!(ErrorGameInvalid, cause),
            Self::Game { problem: GameProblem::Conflict(cause), .. } => {
                say!(ErrorGameInvalid, cause = cause.to_string())
            }
            Self::AccountFull | Self::Game { problem: GameProblem::AccountFull, .. } => {
                say!(ErrorAccountFull, games = MAX_GAMES_PER_ACCOUNT, megabytes = MAX_BYTES_PER_ACCOUNT / 1_000_000)
            }
            Self::SettingName => say!(ErrorSettingName, most = MAX_SETTING_NAME_BYTES),
            Self::SettingValue => say!(ErrorSettingValue, most = MAX_SETTING_VALUE_BYTES),
            Self::SettingTime => say!(ErrorSettingTime),
            Self::TooManySettings => say!(ErrorTooManySettings, most = MAX_SETTINGS),
            Self::NotFound => say!(ErrorNotFound),
            Self::NoDailyDeal => say!(ErrorNoDailyDeal),
            Self::NotSettled => say!(ErrorNotSettled),
            Self::Suits => say!(ErrorSuits),
            Self::TooManyMatches => say!(ErrorTooManyMatches, most = MAX_WAITING),
            Self::TournamentName => {
                say!(ErrorTournamentName, fewest = TOURNAMENT_NAME_LENGTH.start(), most = TOURNAMENT_NAME_LENGTH.end())
            }
            Self::TimeLimit => say!(ErrorTimeLimit, least = TIME_LIMIT.start() / 60, most = TIME_LIMIT.end() / 60),
            Self::ClosingTime => {
                say!(ErrorClosingTime, minutes = OPEN_MINUTES.start(), days = OPEN_MINUTES.end() / (24 * 60))
            }
            Self::Fee => say!(ErrorFee, least = FEE.start(), most = FEE.end()),
            Self::TooManyTournaments => say!(ErrorTooManyTournaments, most = MAX_OPEN),
            Self::TournamentClosed => say!(ErrorTournamentClosed),
            Self::TournamentFull => say!(ErrorTournamentFull),
            Self::TooFewChips => say!(ErrorTooFewChips),
            Self::TournamentRemoved => say!(ErrorTournamentRemoved),
            Self::TournamentFixed => say!(ErrorTournamentFixed),
            Self::TournamentChanged => say!(ErrorTournamentChanged),
            Self::ClockRunning => say!(ErrorClockRunning),
            Self::MatchTaken => say!(ErrorMatchTaken),
            Self::NoSuchMember => say!(ErrorNoSuchMember),
            Self::OwnOpponent => say!(ErrorOwnOpponent),
            Self::ChallengeClosed => say!(ErrorChallengeClosed, days = OPEN_DAYS),
            Self::ChallengeFull => say!(ErrorChallengeFull, most = MAX_CHALLENGE_ENTRIES),
            Self::NotEntered => say!(ErrorNotEntered),
            Self::EntryTooLarge => say!(ErrorEntryTooLarge, most = MAX_ENTRY_BYTES / 1_000),
            Self::Entry(EntryProblem::Invalid(cause)) => say!(ErrorEntryInvalid, cause),
            Self::Entry(EntryProblem::Pasted) => say!(ErrorEntryPasted),
            Self::Entry(EntryProblem::Unfinished) => say!(ErrorEntryUnfinished),
            Self::Entry(EntryProblem::OtherDeal) => say!(ErrorEntryOfOtherDeal),
            Self::Entry(EntryProblem::Taken) => say!(ErrorEntryTaken),
            Self::Malformed(cause) => say!(ErrorMalformed, cause),
            Self::TooLarge { limit } => say!(ErrorTooLarge, most = limit / 1_000),
            Self::PartlySaved { saved } => say!(ErrorPartlySaved, saved),
            Self::Busy => say!(ErrorBusy),
            Self::DiskFull => say!(ErrorDiskFull),
            Self::Internal => say!(ErrorInternal),
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words())
    }
}

impl std::error::Error for Error {}

impl From<sqlx::Error> for Error {
    fn from(cause: sqlx::Error) -> Self {
        match Fault::of(&cause) {
            Fault::DiskFull => {
                tracing::error!(%cause, "the database's disk is full");
                Self::DiskFull
            }
            Fault::ReadOnly => {
                tracing::error!(%cause, "the database has become read-only");
                Self::Busy
            }
            Fault::Away | Fault::Busy => {
                tracing::warn!(%cause, "the database is busy or away");
                Self::Busy
            }
            Fault::Other => Self::internal(cause),
        }
    }
}
