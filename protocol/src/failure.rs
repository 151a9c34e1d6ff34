use serde::{Deserialize, Serialize};

/// The body of every answer that isn't a success.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    pub code: Code,
    /// The cause, in the language that the request asked for.
    pub message: String,
    /// Which of the games sent is at fault, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<usize>,
    /// With [`Code::SignedOut`]: signing in again won't help.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_account_deleted: bool,
}

impl Failure {
    pub fn new(code: Code, message: String) -> Self {
        Self { code, message, game: None, is_account_deleted: false }
    }
}

/// Why a request failed. The names stay the same between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Code {
    Malformed,
    TooLarge,
    NameLength,
    NameCharacters,
    NameTaken,
    PasswordLength,
    PasswordGuessable,
    WrongCredentials,
    WrongPassword,
    WrongRecoveryCode,
    Throttled,
    SignedOut,
    AlreadyDone,
    OtherAccount,
    TooManyGames,
    GameTooLarge,
    GameInvalid,
    GameConflict,
    AccountFull,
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
    TournamentFixed,
    TournamentChanged,
    ClockRunning,
    MatchTaken,
    OwnOpponent,
    ChallengeClosed,
    ChallengeFull,
    NotEntered,
    Busy,
    DiskFull,
    Internal,
}
