//! Hints, the coach and the solver.

mod adviser;
mod analysis;
mod forecast;
mod hints;
mod inquiry;
mod seen;
mod study;

pub use adviser::Deed;
use adviser::{Adviser, Finding};
pub use analysis::Analysis;
use engine::Game;
use forecast::Forecast;
pub use hints::Hints;
use protocol::settings::{Setting, Settings};
pub use seen::note_solution;
pub use study::{Halt, Reviewing, Study};

use crate::command::Question;
use crate::facts::HelpKind;
use crate::game::{Own, Play};
use crate::port::{Event, Port};
use crate::saves::Saves;
use crate::voice::Voice;

/// The help that comes from the worker. It is noted as seen before any answer is shown.
#[derive(Default)]
pub struct Helper {
    adviser: Adviser,
    pub analysis: Analysis,
    pub forecast: Forecast,
}

impl Helper {
    pub fn ask(&mut self, question: Question, own: &Own, saves: &mut Saves, port: &mut Port) -> Option<Deed> {
        let from = if own.is_done() { Game::new(own.game().deal().clone()) } else { own.game().clone() };
        let finding = self.adviser.ask(question, from, port)?;
        Some(accept(finding, own, saves, port))
    }

    pub fn cancel(&mut self, port: &mut Port) {
        self.adviser.cancel(port);
    }

    pub fn hear(&mut self, event: &Event, own: &Own, saves: &mut Saves, port: &mut Port) -> Option<Deed> {
        self.analysis.hear(event, &self.adviser);
        self.forecast.hear(event);
        let finding = self.adviser.hear(event)?;
        Some(accept(finding, own, saves, port))
    }

    pub fn settle(&mut self, voice: &mut Voice, port: &mut Port) {
        self.adviser.settle(voice, port);
    }

    /// Keeps up what comes without being asked for, and tells the game what its next move is marked with.
    pub fn follow(
        &mut self,
        own: &mut Own,
        reviewing: Reviewing,
        is_challenge: bool,
        saves: &mut Saves,
        port: &mut Port,
    ) {
        own.stakes = seen::stakes(own.attempt(), is_challenge, saves);
        self.analysis.follow(own.is_done().then(|| own.game()), reviewing == Reviewing::Working, port);
        self.forecast.follow(shows_chance(own, saves.settings()).then(|| own.game()), port);
        let has_chance = self.forecast.percent.is_some();
        // The opening's chance is no help until a move is made.
        if reviewing != Reviewing::No || has_chance && !own.game().actions().is_empty() {
            seen::note(HelpKind::Coach, own.attempt(), saves, port.now.date);
        }
        own.seen = seen::marks(own.attempt(), saves);
        own.seen.is_coached |= has_chance;
        own.has_asked = seen::has_asked(own.attempt(), saves);
    }
}

fn accept(finding: Finding, own: &Own, saves: &mut Saves, port: &Port) -> Deed {
    finding.kind.into_iter().for_each(|kind| seen::note(kind, own.attempt(), saves, port.now.date));
    finding.deed
}

/// A setting that was turned on for other games mustn't cost a daily deal its rank.
pub fn shows_chance(own: &Own, settings: &Settings) -> bool {
    let is_allowed = !own.is_no_undo() && !own.stakes.is_coached;
    settings.is_on(Setting::Chance) && is_allowed && !own.is_done() && own.cover().is_none()
}
