//! What the table needs to know of a player's news.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// The list has something that is unread or unanswered.
    pub has_news: bool,
    /// The id of a refereed game whose clock is running.
    pub running: Option<String>,
}
