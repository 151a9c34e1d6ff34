//! Hints, the coach and the solver.

mod adviser;
mod analysis;
mod hints;
mod taint;

pub use adviser::Deed;
use adviser::{Adviser, Finding};
pub use analysis::Analysis;
use engine::Game;
pub use hints::Hints;
use taint::Taint;

use crate::command::Question;
use crate::game::{Own, Play};
use crate::port::{Event, Port};
use crate::saves::Saves;
use crate::voice::Voice;

/// The help that comes from the worker. A game is marked as assisted before any answer is shown.
#[derive(Default)]
pub struct Helper {
    adviser: Adviser,
    taint: Taint,
    pub analysis: Analysis,
}

impl Helper {
    pub fn ask(&mut self, question: Question, own: &mut Own, saves: &mut Saves, port: &mut Port) -> Option<Deed> {
        let from = if own.is_done() { Game::new(own.game().deal().clone()) } else { own.game().clone() };
        let finding = self.adviser.ask(question, from, port)?;
        Some(self.accept(finding, own, saves, port))
    }

    pub fn cancel(&mut self, port: &mut Port) {
        self.adviser.cancel(port);
    }

    pub fn hear(&mut self, event: &Event, own: &mut Own, saves: &mut Saves, port: &mut Port) -> Option<Deed> {
        self.analysis.hear(event, &self.adviser, port);
        let finding = self.adviser.hear(event)?;
        Some(self.accept(finding, own, saves, port))
    }

    pub fn settle(&mut self, own: &mut Own, saves: &mut Saves, voice: &mut Voice, port: &mut Port) {
        self.taint.settle(own, saves);
        self.adviser.settle(voice, port);
    }

    pub fn analyse(&mut self, own: &Own, port: &mut Port) {
        self.analysis.follow(own.is_done().then(|| own.game()), port);
    }

    fn accept(&mut self, finding: Finding, own: &mut Own, saves: &mut Saves, port: &mut Port) -> Deed {
        self.taint.mark(finding.help, own, saves, port);
        finding.deed
    }
}
