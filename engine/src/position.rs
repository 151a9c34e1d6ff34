use crate::rules::SEQUENCE_POINTS;
use crate::{Action, Card, Refusal, View};

/// Everything that undo puts back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub view: View,
    pub score: u32,
    pub moves: u32,
}

impl Position {
    pub fn opening(mut view: View, known: &[Option<Card>]) -> Self {
        view.learn(known);
        Self { score: view.rules().opening_score, moves: 0, view }
    }

    pub fn after(&self, action: Action, known: &[Option<Card>]) -> Result<Self, Refusal> {
        let view = self.view.supposing(action, known)?;
        let rules = view.rules();
        let turned_up = (self.view.face_down() - view.face_down()) as u32;
        let finished = (view.sequences().len() - self.view.sequences().len()) as u32;
        let earned = turned_up * rules.turn_up_points + finished * SEQUENCE_POINTS;
        Ok(Self { view, score: self.score.saturating_sub(rules.move_cost) + earned, moves: self.moves + 1 })
    }
}
