//! A win, once shown, never changes.

use client::table::scene::Scene;
use engine::{AttemptId, Game, Help, Outcome, Summary};
use words::message;

use super::run::Run;
use super::totals::Seen;

#[derive(Debug, PartialEq)]
pub struct Win {
    game: AttemptId,
    score: u32,
    outcome: Outcome,
    is_assisted: bool,
    /// An assisted one doesn't say.
    is_coached: bool,
}

impl Run {
    /// `scene` is the one that the winning move gave.
    pub fn note_win(&mut self, id: AttemptId, game: &Game, scene: &Scene) {
        self.totals.count(Seen::Wins);
        let is_loss = scene.panel.as_ref().is_some_and(|panel| panel.text.contains(&message!(TableStaysALoss)));
        self.wins.push(Win {
            game: id,
            score: game.score(),
            outcome: if is_loss { Outcome::Left } else { Outcome::Won },
            is_assisted: scene.is_assisted,
            is_coached: scene.manner == Some(message!(LabelCoached)),
        });
    }

    /// Of a Classic game that has a won line. If two devices each won it, either's result may stand.
    pub fn check_win(&mut self, summary: &Summary) {
        self.totals.count(Seen::WinsCompared);
        let is_assisted = summary.help != Help::Unaided;
        let Summary { id: game, score, outcome, is_coached, .. } = *summary;
        let now = Win { game, score, outcome, is_assisted, is_coached: is_coached && !is_assisted };
        assert!(self.wins.contains(&now), "a win has become {now:?}; those shown were {:?}", self.wins);
    }
}
