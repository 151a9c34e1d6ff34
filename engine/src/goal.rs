use serde::{Deserialize, Serialize};

use crate::View;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum Goal {
    EmptyColumn,
    FinishSequence,
    /// Turn up a card, and have as many empty columns as before.
    TurnUpKeepingGap,
}

impl Goal {
    /// Whether play has achieved it, by whatever line.
    pub fn is_met(self, start: &View, now: &View) -> bool {
        match self {
            Self::EmptyColumn => now.gaps() > start.gaps(),
            Self::FinishSequence => now.sequences().len() > start.sequences().len(),
            Self::TurnUpKeepingGap => now.face_down() < start.face_down() && now.gaps() >= start.gaps(),
        }
    }
}
