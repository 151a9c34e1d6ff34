use std::fmt::Display;

use crate::accounts::{NAME_LENGTH, PASSWORD_LENGTH};
use crate::database::Fault;
use crate::tournaments::{FEE, OPEN_MINUTES, TIME_LIMIT};
use crate::{matches, settings, sync, tournaments};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a request failed, in words fit to show the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("A username has {} to {} characters.", NAME_LENGTH.start(), NAME_LENGTH.end())]
    NameLength,
    #[error("A username starts with a letter or digit, and may also hold spaces, dots, hyphens and underscores.")]
    NameCharacters,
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
    #[error("This browser is now signed in to another account.")]
    OtherAccount,
    #[error("At most {} games can be sent at once.", sync::MAX_GAMES_PER_REQUEST)]
    TooManyGames,
    /// `index` is the game's place in the request, from 0.
    #[error("A game can't be saved: {problem}.")]
    Game { index: usize, problem: GameProblem },
    #[error("A setting's name is 1 to {} letters, digits, dots, hyphens or underscores.", settings::MAX_NAME_BYTES)]
    SettingName,
    #[error("A setting's value is at most {} bytes, with no control characters.", settings::MAX_VALUE_BYTES)]
    SettingValue,
    #[error("A setting's time is out of range.")]
    SettingTime,
    #[error("An account holds at most {} settings.", settings::MAX_SETTINGS)]
    TooManySettings,
    #[error("There is no such game, match, tournament or player.")]
    NotFound,
    #[error("There is no daily deal for that day.")]
    NoDailyDeal,
    #[error("A game can be replayed once its match or tournament is settled.")]
    NotSettled,
    #[error("Timed is played with 1 or 2 suits.")]
    Suits,
    #[error("You have {} games waiting for an opponent, which is the most allowed.", matches::MAX_WAITING)]
    TooManyMatches,
    #[error(
        "A tournament's name is {} to {} characters of plain text, with a letter or digit among them.",
        tournaments::NAME_LENGTH.start(),
        tournaments::NAME_LENGTH.end()
    )]
    TournamentName,
    #[error("The time limit is {} to {} minutes.", TIME_LIMIT.start() / 60, TIME_LIMIT.end() / 60)]
    TimeLimit,
    #[error("A tournament closes {} min to {} days from now.", OPEN_MINUTES.start(), OPEN_MINUTES.end() / (24 * 60))]
    ClosingTime,
    #[error("The entry fee is {} to {} chips.", FEE.start(), FEE.end())]
    Fee,
    #[error("You can have at most {} tournaments open at once.", tournaments::MAX_OPEN)]
    TooManyTournaments,
    #[error("This tournament has closed.")]
    TournamentClosed,
    #[error("This tournament is full.")]
    TournamentFull,
    #[error("You have too few chips for the entry fee.")]
    TooFewChips,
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
    #[error("it is larger than {} MB", sync::MAX_GAME_BYTES / 1_000_000)]
    TooLarge,
    /// It is malformed, or breaks the rules.
    #[error("{0}")]
    Invalid(String),
    /// It can't be merged with the stored copy.
    #[error(transparent)]
    Conflict(engine::AttemptError),
    #[error(
        "an account holds at most {} games, and {} MB of them",
        sync::MAX_GAMES_PER_ACCOUNT,
        sync::MAX_BYTES_PER_ACCOUNT / 1_000_000
    )]
    AccountFull,
}

impl Error {
    /// The HTTP status to answer with.
    pub fn status(&self) -> u16 {
        self.status_and_code().0
    }

    /// A name for programs, which stays the same between releases.
    pub fn code(&self) -> &'static str {
        self.status_and_code().1
    }

    /// The index in the sync request of the game at fault. The others can be sent again without it.
    pub fn game(&self) -> Option<usize> {
        match self {
            Self::Game { index, .. } => Some(*index),
            _ => None,
        }
    }

    /// Logs a cause that the player should not see.
    pub(crate) fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "internal error");
        Self::Internal
    }

    fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            Self::NameLength => (422, "name_length"),
            Self::NameCharacters => (422, "name_characters"),
            Self::NameTaken => (409, "name_taken"),
            Self::PasswordLength => (422, "password_length"),
            Self::PasswordGuessable => (422, "password_guessable"),
            Self::WrongCredentials => (401, "wrong_credentials"),
            Self::WrongPassword => (403, "wrong_password"),
            Self::WrongRecoveryCode => (401, "wrong_recovery_code"),
            Self::Throttled { .. } => (429, "throttled"),
            Self::SignedOut => (401, "signed_out"),
            Self::OtherAccount => (409, "other_account"),
            Self::TooManyGames => (413, "too_many_games"),
            Self::Game { problem: GameProblem::TooLarge, .. } => (413, "game_too_large"),
            Self::Game { problem: GameProblem::Invalid(_), .. } => (422, "game_invalid"),
            Self::Game { problem: GameProblem::Conflict(_), .. } => (422, "game_conflict"),
            Self::Game { problem: GameProblem::AccountFull, .. } => (413, "account_full"),
            Self::SettingName => (422, "setting_name"),
            Self::SettingValue => (422, "setting_value"),
            Self::SettingTime => (422, "setting_time"),
            Self::TooManySettings => (413, "too_many_settings"),
            Self::NotFound => (404, "not_found"),
            Self::NoDailyDeal => (404, "no_daily_deal"),
            Self::NotSettled => (409, "not_settled"),
            Self::Suits => (422, "suits"),
            Self::TooManyMatches => (409, "too_many_matches"),
            Self::TournamentName => (422, "tournament_name"),
            Self::TimeLimit => (422, "time_limit"),
            Self::ClosingTime => (422, "closing_time"),
            Self::Fee => (422, "fee"),
            Self::TooManyTournaments => (409, "too_many_tournaments"),
            Self::TournamentClosed => (409, "tournament_closed"),
            Self::TournamentFull => (409, "tournament_full"),
            Self::TooFewChips => (409, "too_few_chips"),
            Self::Busy => (503, "busy"),
            Self::DiskFull => (507, "disk_full"),
            Self::Internal => (500, "internal"),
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
            Fault::Busy => {
                tracing::warn!(%cause, "the database is busy");
                Self::Busy
            }
            Fault::Other => Self::internal(cause),
        }
    }
}
