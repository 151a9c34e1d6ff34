use engine::Action;

/// What a search found out about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These actions win from the position. The engine has replayed them, and none is an undo.
    Won(Vec<Action>),
    /// No moves and deals win from the position, though undoing some might help.
    Lost,
    /// The search was stopped, or ran out of budget or memory.
    Unknown,
}
