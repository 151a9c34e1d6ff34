//! Hints, the coach and the solver.

mod adviser;
mod analysis;
mod coaching;
mod forecast;
mod hints;
mod inquiry;
mod study;
mod taint;

pub use adviser::Deed;
use adviser::{Adviser, Finding};
pub use analysis::Analysis;
use engine::{Game, Origin};
use forecast::Forecast;
pub use hints::Hints;
use protocol::settings::{Setting, Settings};
pub use study::{Halt, Study};
use taint::Taint;

use crate::command::Question;
use crate::game::{Own, Play};
use crate::port::{Event, Port};
use crate::saves::Saves;
use crate::voice::Voice;

/// How far the coach's review of the game on the table has got.
#[derive(Clone, Copy, PartialEq)]
pub enum Reviewing {
    No,
    Working,
    Shown,
}

/// The help that comes from the worker. A game is marked as assisted or coached before any answer is shown.
#[derive(Default)]
pub struct Helper {
    adviser: Adviser,
    taint: Taint,
    pub analysis: Analysis,
    pub forecast: Forecast,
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
        self.analysis.hear(event, &self.adviser);
        self.forecast.hear(event);
        let finding = self.adviser.hear(event)?;
        Some(self.accept(finding, own, saves, port))
    }

    pub fn settle(&mut self, own: &mut Own, saves: &mut Saves, voice: &mut Voice, port: &mut Port) {
        self.taint.settle(own, saves);
        self.adviser.settle(voice, port);
    }

    /// Keeps up what comes without being asked for.
    pub fn follow(&mut self, own: &mut Own, reviewing: Reviewing, saves: &mut Saves, port: &mut Port) {
        self.analysis.follow(own.is_done().then(|| own.game()), reviewing == Reviewing::Working, port);
        self.forecast.follow(shows_chance(own, saves.settings()).then(|| own.game()), port);
        let has_chance = self.forecast.percent.is_some();
        // The opening's chance is no help until a move is made.
        if reviewing != Reviewing::No && !own.is_done() || has_chance && !own.game().actions().is_empty() {
            coaching::mark(own, saves);
        }
        own.is_advised = has_chance || coaching::awaits(own, saves);
    }

    fn accept(&mut self, finding: Finding, own: &mut Own, saves: &mut Saves, port: &mut Port) -> Deed {
        self.taint.mark(finding.help, own, saves, port);
        if finding.is_coaching {
            coaching::mark(own, saves);
        }
        finding.deed
    }
}

/// A setting that was turned on for other games mustn't cost a daily deal its rank.
pub fn shows_chance(own: &Own, settings: &Settings) -> bool {
    let is_ranked = own.attempt().origin() == Origin::Daily && !own.attempt().is_coached();
    settings.is_on(Setting::Chance) && !own.is_done() && !own.is_no_undo() && !is_ranked && own.cover().is_none()
}
