use engine::Attempt;
use words::Message;

use crate::table::messages::Notice;

/// A game that is to go on the table.
pub struct Arrival {
    pub attempt: Attempt,
    pub purpose: Purpose,
    pub notice: Option<Notice>,
    pub speech: Option<Message>,
    /// Where its review is to open.
    pub step: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The game that was on the table is set aside.
    Play,
    /// The game that was on the table is left, and this one's cards fly out from the stock.
    Replace,
    Review,
    /// The game goes on once its review is closed.
    ReviewInPlay,
    Analyse,
}

impl Arrival {
    pub fn new(attempt: Attempt, purpose: Purpose, notice: Option<Notice>) -> Self {
        Self { attempt, purpose, notice, speech: None, step: None }
    }
}
