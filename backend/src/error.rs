use std::fmt::Display;

use protocol::challenge::OPEN_DAYS;
use protocol::sync::MAX_GAMES_PER_REQUEST;
use protocol::{Code, Failure};

use crate::fault::Fault;
use crate::limits::{
    FEE, MAX_BYTES_PER_ACCOUNT, MAX_CHALLENGE_ENTRIES, MAX_ENTRY_BYTES, MAX_GAME_BYTES, MAX_GAMES_PER_ACCOUNT,
    MAX_MARKS, MAX_OPEN, MAX_SETTING_NAME_BYTES, MAX_SETTING_VALUE_BYTES, MAX_SETTINGS, MAX_WAITING, OPEN_MINUTES,
    PASSWORD_LENGTH, TIME_LIMIT, TOURNAMENT_NAME_LENGTH, USERNAME_LENGTH,
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a request failed, in words fit to show the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("A username has {} to {} characters.", USERNAME_LENGTH.start(), USERNAME_LENGTH.end())]
    NameLength,
    #[error("A username starts with a letter or digit, and may also hold spaces, dots, hyphens and underscores.")]
    NameCharacters,
    #[error("A letter in a username takes at most {MAX_MARKS} accents or other marks, and none twice in a row.")]
    NameMarks,
    #[error("That username is taken.")]
    NameTaken,
    #[error("A password has {} to {} characters.", PASSWORD_LENGTH.start(), PASSWORD_LENGTH.end())]
    PasswordLength,
    #[error("That password is too easy to guess.")]
    PasswordGuessable,
    #[error("Wrong username or password.")]
    WrongCredentials,
    #[error("That is not your current password.")]
    WrongPassword,
    #[error("Wrong username or recovery code.")]
    WrongRecoveryCode,
    #[error("Too many tries. Try again in {} min.", retry_after_seconds.div_ceil(60))]
    Throttled { retry_after_seconds: u64 },
    #[error("You are signed out. Sign in to go on.")]
    SignedOut,
    #[error("This account has been deleted.")]
    AccountDeleted,
    /// A form was sent again, and what it gave can't be given again.
    #[error("That has been done already.")]
    AlreadyDone,
    #[error("This browser is now signed in to another account.")]
    OtherAccount,
    #[error("At most {MAX_GAMES_PER_REQUEST} games can be sent at once.")]
    TooManyGames,
    /// `index` is the game's place in the request, from 0.
    #[error("A game can't be saved: {problem}.")]
    Game { index: usize, problem: GameProblem },
    #[error("A setting's name is 1 to {MAX_SETTING_NAME_BYTES} letters, digits, dots, hyphens or underscores.")]
    SettingName,
    #[error("A setting's value is at most {MAX_SETTING_VALUE_BYTES} bytes, with no control characters.")]
    SettingValue,
    #[error("A setting's time is out of range.")]
    SettingTime,
    #[error("An account holds at most {MAX_SETTINGS} settings.")]
    TooManySettings,
    #[error("There is no such game, match, tournament or player.")]
    NotFound,
    #[error("There is no daily deal for that day.")]
    NoDailyDeal,
    #[error("A game can be replayed once its match or tournament is settled.")]
    NotSettled,
    #[error("Timed is played with 1 or 2 suits.")]
    Suits,
    #[error("You have {MAX_WAITING} games waiting for an opponent, which is the most allowed.")]
    TooManyMatches,
    #[error(
        "A tournament's name is {} to {} characters of plain text, with a letter or digit among them.",
        TOURNAMENT_NAME_LENGTH.start(),
        TOURNAMENT_NAME_LENGTH.end()
    )]
    TournamentName,
    #[error("The time limit is {} to {} minutes.", TIME_LIMIT.start() / 60, TIME_LIMIT.end() / 60)]
    TimeLimit,
    #[error("A tournament closes {} min to {} days from now.", OPEN_MINUTES.start(), OPEN_MINUTES.end() / (24 * 60))]
    ClosingTime,
    #[error("The entry fee is {} to {} chips.", FEE.start(), FEE.end())]
    Fee,
    #[error("You can have at most {MAX_OPEN} tournaments open at once.")]
    TooManyTournaments,
    #[error("This tournament has closed.")]
    TournamentClosed,
    #[error("This tournament is full.")]
    TournamentFull,
    #[error("You have too few chips for the entry fee.")]
    TooFewChips,
    #[error("This tournament was called off. If it hadn't been settled, every entry fee has gone back.")]
    TournamentRemoved,
    #[error("Only its host can change a tournament, and only while it is open and nobody has entered.")]
    TournamentFixed,
    #[error("The host has changed this tournament since you opened it. Look at its terms again before entering.")]
    TournamentChanged,
    #[error("Your clock is running in another game. Finish that one first.")]
    ClockRunning,
    #[error("That match is no longer waiting for a player.")]
    MatchTaken,
    #[error("No member has that username.")]
    NoSuchMember,
    #[error("That is your own username.")]
    OwnOpponent,
    #[error("A challenge is open for {OPEN_DAYS} days, and this one has expired.")]
    ChallengeClosed,
    #[error("A challenge holds at most {MAX_CHALLENGE_ENTRIES} results, and this one is full.")]
    ChallengeFull,
    #[error("Finish your own game first. Then you can see the others.")]
    NotEntered,
    #[error("A challenge takes a game of at most {} kB.", MAX_ENTRY_BYTES / 1_000)]
    EntryTooLarge,
    #[error("A challenge can't take this game: {0}.")]
    EntryInvalid(String),
    #[error("The request can't be read: {0}.")]
    Malformed(String),
    #[error("This kind of request is at most {} kB.", limit / 1_000)]
    TooLarge { limit: usize },
    #[error("These games are so long that only the first {saved} are saved. Send the request again for the rest.")]
    PartlySaved { saved: usize },
    #[error("The server is busy. Try again in a moment.")]
    Busy,
    #[error("The server's disk is full, so nothing can be saved for now.")]
    DiskFull,
    /// The cause is in the log.
    #[error("Something went wrong on the server.")]
    Internal,
}

/// What is wrong with one uploaded game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameProblem {
    #[error("it is larger than {} MB", MAX_GAME_BYTES / 1_000_000)]
    TooLarge,
    /// It is malformed, or breaks the rules.
    #[error("{0}")]
    Invalid(String),
    /// It can't be merged with the stored copy.
    #[error(transparent)]
    Conflict(engine::AttemptError),
    #[error(
        "an account holds at most {} games, and {} MB of them",
        MAX_GAMES_PER_ACCOUNT,
        MAX_BYTES_PER_ACCOUNT / 1_000_000
    )]
    AccountFull,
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
            ..Failure::new(self.code(), self.to_string())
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
            Self::Game { problem: GameProblem::AccountFull, .. } => (413, Code::AccountFull),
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
            Self::EntryInvalid(_) => (422, Code::GameInvalid),
            Self::Malformed(_) => (400, Code::Malformed),
            Self::TooLarge { .. } => (413, Code::TooLarge),
            Self::Busy | Self::PartlySaved { .. } => (503, Code::Busy),
            Self::DiskFull => (507, Code::DiskFull),
            Self::Internal => (500, Code::Internal),
        }
    }
}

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
