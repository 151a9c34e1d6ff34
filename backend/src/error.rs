use std::fmt::{self, Display};
use words::{Message, Words, message};

use protocol::challenge::OPEN_DAYS;
use protocol::sync::MAX_GAMES_PER_REQUEST;
use protocol::{Failure, code};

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
    Suspended,
    Throttled {
        retry_after_seconds: u64,
    },
    OverBudget,
    NotInvited,
    NameFixed,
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
        self.describe().0
    }

    /// A name for programs, which stays the same between releases.
    pub fn code(&self) -> &'static str {
        self.describe().1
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
        let (code, is_account_deleted) = (self.code().to_owned(), *self == Self::AccountDeleted);
        Failure { code, message: self.words(), game: self.game(), is_account_deleted }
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

    /// Its status, its code and its words.
    fn describe(&self) -> (u16, &'static str, Message) {
        match self {
            Self::NameLength => (
                422,
                "name_length",
                message!(ErrorNameLength, most = USERNAME_LENGTH.end(), fewest = USERNAME_LENGTH.start()),
            ),
            Self::NameCharacters => (422, "name_characters", message!(ErrorNameCharacters)),
            Self::NameMarks => (422, "name_characters", message!(ErrorNameMarks, most = MAX_MARKS)),
            Self::NameTaken => (409, "name_taken", message!(ErrorNameTaken)),
            Self::PasswordLength => (
                422,
                "password_length",
                message!(ErrorPasswordLength, most = PASSWORD_LENGTH.end(), fewest = PASSWORD_LENGTH.start()),
            ),
            Self::PasswordGuessable => (422, "password_guessable", message!(ErrorPasswordGuessable)),
            Self::WrongCredentials => (401, "wrong_credentials", message!(ErrorWrongCredentials)),
            Self::WrongPassword => (403, "wrong_password", message!(ErrorWrongPassword)),
            Self::WrongRecoveryCode => (401, "wrong_recovery_code", message!(ErrorWrongRecoveryCode)),
            Self::Suspended => (403, "suspended", message!(ErrorSuspended)),
            Self::Throttled { retry_after_seconds } => {
                (429, code::THROTTLED, message!(ErrorThrottled, minutes = retry_after_seconds.div_ceil(60)))
            }
            Self::OverBudget => (429, code::THROTTLED, message!(ErrorOverBudget)),
            Self::NotInvited => (403, "not_invited", message!(ErrorNotInvited)),
            Self::NameFixed => (409, "name_fixed", message!(ErrorNameFixed)),
            Self::SignedOut => (401, code::SIGNED_OUT, message!(ErrorSignedOut)),
            Self::AccountDeleted => (401, code::SIGNED_OUT, message!(ErrorAccountDeleted)),
            Self::AlreadyDone => (409, "already_done", message!(ErrorAlreadyDone)),
            Self::OtherAccount => (409, code::OTHER_ACCOUNT, message!(ErrorOtherAccount)),
            Self::TooManyGames => (413, "too_many_games", message!(ErrorTooManyGames, most = MAX_GAMES_PER_REQUEST)),
            Self::Game { problem: GameProblem::TooLarge, .. } => {
                (413, "game_too_large", message!(ErrorGameTooLarge, most = MAX_GAME_BYTES / 1_000_000))
            }
            Self::Game { problem: GameProblem::Invalid(cause), .. } => {
                (422, "game_invalid", message!(ErrorGameInvalid, cause))
            }
            Self::Game { problem: GameProblem::Conflict(cause), .. } => {
                (422, "game_conflict", message!(ErrorGameInvalid, cause = cause.to_string()))
            }
            Self::AccountFull | Self::Game { problem: GameProblem::AccountFull, .. } => (
                413,
                code::ACCOUNT_FULL,
                message!(
                    ErrorAccountFull,
                    games = MAX_GAMES_PER_ACCOUNT,
                    megabytes = MAX_BYTES_PER_ACCOUNT / 1_000_000
                ),
            ),
            Self::SettingName => (422, code::SETTING_NAME, message!(ErrorSettingName, most = MAX_SETTING_NAME_BYTES)),
            Self::SettingValue => {
                (422, code::SETTING_VALUE, message!(ErrorSettingValue, most = MAX_SETTING_VALUE_BYTES))
            }
            Self::SettingTime => (422, code::SETTING_TIME, message!(ErrorSettingTime)),
            Self::TooManySettings => {
                (413, code::TOO_MANY_SETTINGS, message!(ErrorTooManySettings, most = MAX_SETTINGS))
            }
            Self::NotFound => (404, code::NOT_FOUND, message!(ErrorNotFound)),
            Self::NoDailyDeal => (404, "no_daily_deal", message!(ErrorNoDailyDeal)),
            Self::NotSettled => (409, "not_settled", message!(ErrorNotSettled)),
            Self::Suits => (422, "suits", message!(ErrorSuits)),
            Self::TooManyMatches => (409, "too_many_matches", message!(ErrorTooManyMatches, most = MAX_WAITING)),
            Self::TournamentName => (
                422,
                "tournament_name",
                message!(
                    ErrorTournamentName,
                    fewest = TOURNAMENT_NAME_LENGTH.start(),
                    most = TOURNAMENT_NAME_LENGTH.end()
                ),
            ),
            Self::TimeLimit => (
                422,
                "time_limit",
                message!(ErrorTimeLimit, least = TIME_LIMIT.start() / 60, most = TIME_LIMIT.end() / 60),
            ),
            Self::ClosingTime => (
                422,
                "closing_time",
                message!(ErrorClosingTime, minutes = OPEN_MINUTES.start(), days = OPEN_MINUTES.end() / (24 * 60)),
            ),
            Self::Fee => (422, "fee", message!(ErrorFee, least = FEE.start(), most = FEE.end())),
            Self::TooManyTournaments => {
                (409, "too_many_tournaments", message!(ErrorTooManyTournaments, most = MAX_OPEN))
            }
            Self::TournamentClosed => (409, "tournament_closed", message!(ErrorTournamentClosed)),
            Self::TournamentFull => (409, "tournament_full", message!(ErrorTournamentFull)),
            Self::TooFewChips => (409, "too_few_chips", message!(ErrorTooFewChips)),
            Self::TournamentRemoved => (404, code::NOT_FOUND, message!(ErrorTournamentRemoved)),
            Self::TournamentFixed => (409, "tournament_fixed", message!(ErrorTournamentFixed)),
            Self::TournamentChanged => (409, "tournament_changed", message!(ErrorTournamentChanged)),
            Self::ClockRunning => (409, "clock_running", message!(ErrorClockRunning)),
            Self::MatchTaken => (409, "match_taken", message!(ErrorMatchTaken)),
            Self::NoSuchMember => (404, code::NOT_FOUND, message!(ErrorNoSuchMember)),
            Self::OwnOpponent => (422, "own_opponent", message!(ErrorOwnOpponent)),
            Self::ChallengeClosed => (410, "challenge_closed", message!(ErrorChallengeClosed, days = OPEN_DAYS)),
            Self::ChallengeFull => (409, "challenge_full", message!(ErrorChallengeFull, most = MAX_CHALLENGE_ENTRIES)),
            Self::NotEntered => (403, "not_entered", message!(ErrorNotEntered)),
            Self::EntryTooLarge => {
                (413, "game_too_large", message!(ErrorEntryTooLarge, most = MAX_ENTRY_BYTES / 1_000))
            }
            Self::Entry(EntryProblem::Invalid(cause)) => (422, "game_invalid", message!(ErrorEntryInvalid, cause)),
            Self::Entry(EntryProblem::Pasted) => (422, "game_invalid", message!(ErrorEntryPasted)),
            Self::Entry(EntryProblem::Unfinished) => (422, "game_invalid", message!(ErrorEntryUnfinished)),
            Self::Entry(EntryProblem::OtherDeal) => (422, "game_invalid", message!(ErrorEntryOfOtherDeal)),
            Self::Entry(EntryProblem::Taken) => (422, "game_invalid", message!(ErrorEntryTaken)),
            Self::Malformed(cause) => (400, code::MALFORMED, message!(ErrorMalformed, cause)),
            Self::TooLarge { limit } => (413, "too_large", message!(ErrorTooLarge, most = limit / 1_000)),
            Self::PartlySaved { saved } => (503, code::BUSY, message!(ErrorPartlySaved, saved)),
            Self::Busy => (503, code::BUSY, message!(ErrorBusy)),
            Self::DiskFull => (507, code::DISK_FULL, message!(ErrorDiskFull)),
            Self::Internal => (500, code::INTERNAL, message!(ErrorInternal)),
        }
    }
}

impl Words for Error {
    fn message(&self) -> Message {
        self.describe().2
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
            Fault::NoSuchTable | Fault::Other => Self::internal(cause),
        }
    }
}
