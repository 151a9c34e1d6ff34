use serde::{Deserialize, Serialize};

/// The body of every answer that isn't a success.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    /// A name for programs, which stays the same between releases.
    pub code: String,
    /// The cause, in the language that the request asked for.
    pub message: String,
    /// Which of the games sent is at fault, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<usize>,
    /// With [`code::SIGNED_OUT`]: signing in again won't help.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_account_deleted: bool,
}

impl Failure {
    /// The server gave no answer that can be read.
    pub fn unreachable() -> Self {
        Self { code: code::UNREACHABLE.to_owned(), message: String::new(), game: None, is_account_deleted: false }
    }
}

/// The codes that the browser acts on. `backend/src/error.rs` has the rest.
pub mod code {
    pub const ACCOUNT_FULL: &str = "account_full";
    pub const BUSY: &str = "busy";
    pub const DISK_FULL: &str = "disk_full";
    pub const INTERNAL: &str = "internal";
    pub const MALFORMED: &str = "malformed";
    pub const NOT_FOUND: &str = "not_found";
    pub const OTHER_ACCOUNT: &str = "other_account";
    pub const SETTING_NAME: &str = "setting_name";
    pub const SETTING_TIME: &str = "setting_time";
    pub const SETTING_VALUE: &str = "setting_value";
    pub const SIGNED_OUT: &str = "signed_out";
    pub const THROTTLED: &str = "throttled";
    pub const TOO_MANY_SETTINGS: &str = "too_many_settings";
    pub const UNREACHABLE: &str = "unreachable";
}
