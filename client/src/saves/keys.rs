//! Where each shelf keeps a game.

use engine::AttemptId;

use crate::storage::Shelf;

/// Begins every key of the far shelf but the games' own, so that one listing reads them all at one moment.
pub const INDEX: &str = "index.";
pub const BOOKMARK: &str = "index.bookmark";

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// Present while the server may lack some of the game.
    Unsent,
    Game,
    Summary,
}

impl Part {
    /// In the order of writing: the near shelf can fail halfway, and a game mustn't be there without its mark.
    pub const ALL: [Self; 3] = [Self::Unsent, Self::Game, Self::Summary];

    pub fn key(self, shelf: Shelf, id: AttemptId) -> String {
        format!("{}{id}", self.prefix(shelf))
    }

    pub fn of(shelf: Shelf, key: &str) -> Option<(Self, AttemptId)> {
        Self::ALL.into_iter().find_map(|part| Some((part, key.strip_prefix(part.prefix(shelf))?.parse().ok()?)))
    }

    fn prefix(self, shelf: Shelf) -> &'static str {
        match (shelf, self) {
            (Shelf::Near, Self::Unsent) => "unsent.",
            (Shelf::Near, Self::Game) => "game.",
            (Shelf::Near, Self::Summary) => "summary.",
            (Shelf::Far, Self::Unsent) => "index.unsent.",
            (Shelf::Far, Self::Game) => "",
            (Shelf::Far, Self::Summary) => "index.summary.",
        }
    }
}
