/// What the player should know of how their table was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Remark {
    /// It is a whole opening, in which a column has no face-down mark.
    #[error("this was read as a new deal, with only each column's last card face up")]
    ReadAsDeal,
    /// No play leads to this column, counted from 0, so face-down marks have probably been left out.
    #[error("column {} has more cards out of order than the deals could have put there; any that are face down need a - before them", .0 + 1)]
    TooJumbled(usize),
}

impl Remark {
    /// Nothing for a record, a table that leaves no doubt, or a text that can't be read.
    pub fn of(text: &str) -> Option<Self> {
        super::read(text, |start, _, _| Ok(if let super::Start::Table(_, remark) = start { remark } else { None }))
            .ok()?
    }
}
