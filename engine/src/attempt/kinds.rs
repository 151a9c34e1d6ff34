use serde::{Deserialize, Serialize};

/// How a player came to a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Origin {
    /// New game chose it.
    Dealt,
    /// A link named it.
    Link,
    /// It was a day's shared deal.
    Daily,
    /// It came as a record, and counts in no statistics.
    Pasted,
}

/// How much knowledge of the hidden cards has helped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Help {
    /// None has.
    #[default]
    Unaided,
    /// The solver gave an answer.
    Assisted,
    /// The player saw a winning move or the solution. It counts as assisted.
    Watched,
}

/// The kind of machine on which a line was played, by which a player tells two lines apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum Device {
    Phone,
    Tablet,
    Computer,
}
