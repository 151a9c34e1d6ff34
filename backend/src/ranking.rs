//! Places in a table, where equals share one: 1, 2, 2, 4.

/// How many rows a leaderboard, ladder or table of standings shows.
pub const TOP: usize = 100;

/// The best [`TOP`] rows, and the viewer's wherever it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking<T> {
    pub top: Vec<T>,
    pub own: Option<T>,
}

/// Gives each row its place. They must come best first.
pub(crate) fn placed<T, K: PartialEq>(rows: Vec<T>, merit: impl Fn(&T) -> K) -> impl Iterator<Item = (u32, T)> {
    let (mut place, mut previous) = (0, None);
    (1..).zip(rows).map(move |(position, row)| {
        let merit = Some(merit(&row));
        if merit != previous {
            (place, previous) = (position, merit);
        }
        (place, row)
    })
}

/// How far a lost Classic game got, which is what it is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Headway {
    pub sequences: u32,
    pub face_down: u32,
}

impl Headway {
    /// Reads [`engine::Attempt::merit`].
    pub(crate) fn of(merit: i64) -> Self {
        Self { sequences: (merit / 100) as u32, face_down: (99 - merit % 100) as u32 }
    }
}
