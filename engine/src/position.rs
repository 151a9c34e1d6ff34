use crate::rules::SEQUENCE_POINTS;
use crate::{Action, Card, Deal, Refusal, View};

/// Everything that undo puts back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub view: View,
    pub score: u32,
    pub moves: u32,
}

impl Position {
    pub fn opening(deal: &Deal) -> Self {
        let mut view = View::opening(deal.variant());
        view.learn(deal.deck());
        Self { score: view.rules().opening_score, moves: 0, view }
    }

    pub fn after(&self, action: Action, deck: &[Card]) -> Result<Self, Refusal> {
        let mut view = self.view.after_action(action)?;
        view.learn(deck);
        let rules = view.rules();
        let turned_up = (self.view.face_down() - view.face_down()) as u32;
        let finished = (view.sequences().len() - self.view.sequences().len()) as u32;
        let earned = turned_up * rules.turn_up_points + finished * SEQUENCE_POINTS;
        Ok(Self { view, score: self.score.saturating_sub(rules.move_cost) + earned, moves: self.moves + 1 })
    }
}
