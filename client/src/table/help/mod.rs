//! The coach and the solver.

mod adviser;
mod analysis;
mod forecast;
mod inquiry;
mod lookahead;
mod study;

use adviser::Adviser;
pub use adviser::{Outcome, offer_the_move};
pub use analysis::Analysis;
use engine::Game;
use forecast::Forecast;
pub use inquiry::Inquiry;
pub use lookahead::Beyond;
use lookahead::Lookahead;
use protocol::settings::{Setting, Settings};
pub use study::{Finding, Reviewing, Study};
use words::message;

use crate::io::{Event, Io};
use crate::player::facts::HelpKind;
use crate::player::help_seen;
use crate::player::saves::Saves;
use crate::table::command::{Command, Question};
use crate::table::game::{Own, Playable};
use crate::table::messages::Notice;

/// The help that comes from the worker. It is noted as seen before any answer is shown.
#[derive(Default)]
pub struct Help {
    adviser: Adviser,
    analysis: Analysis,
    forecast: Forecast,
    lookahead: Lookahead,
}

impl Help {
    pub fn ask(&mut self, question: Question, own: &Own, saves: &mut Saves, io: &mut Io) -> Option<Outcome> {
        let from = if own.is_done() { Game::new(own.game().deal().clone()) } else { own.game().clone() };
        let finding = self.adviser.ask(question, from, io)?;
        Some(accept(finding, own, saves, io))
    }

    /// The rest of the coach's plan, if the game has kept to it.
    pub fn next_step(&mut self, own: &Own) -> Option<Outcome> {
        self.adviser.next_step(own.game())
    }

    /// Another game of the same deal hasn't been coached.
    pub fn forget_plan(&mut self) {
        self.adviser.forget_plan();
    }

    pub fn cancel(&mut self, io: &mut Io) {
        self.adviser.cancel(io);
    }

    pub fn handle(&mut self, event: &Event, own: &Own, saves: &mut Saves, io: &Io) -> Option<Outcome> {
        self.analysis.handle(event, &self.adviser);
        self.forecast.handle(event);
        self.lookahead.handle(event);
        let finding = self.adviser.handle(event)?;
        Some(accept(finding, own, saves, io))
    }

    /// Nothing until the worker has said. It is no help that marks a game, since it names no move.
    pub fn look_beyond_hints(&mut self, game: &Game, io: &mut Io) -> Option<Beyond> {
        if self.adviser.has_shown_a_win_needing_a_move(game) {
            return Some(Beyond::Win);
        }
        self.lookahead.ask(game, io);
        self.lookahead.answer(game.view())
    }

    pub fn prepare_for_hint(&mut self, io: &mut Io) {
        self.cancel(io);
        self.lookahead.forget_failure();
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn analyse_again(&mut self) {
        self.analysis.has_failed = false;
    }

    /// In percent, while it is showing.
    pub fn chance(&self) -> Option<u32> {
        self.forecast.percent
    }

    /// Once an answer is slow in coming.
    pub fn thinking_notice(&self) -> Option<Notice> {
        self.adviser
            .is_slow()
            .then(|| Notice::offering(message!(TableThinking), message!(LabelCancel), Command::Dismiss))
    }

    pub fn poll(&mut self, io: &Io) {
        self.adviser.poll(io);
    }

    /// Keeps up what comes without being asked for.
    pub fn follow(&mut self, own: &Own, reviewing: Reviewing, saves: &mut Saves, io: &mut Io) {
        self.analysis.follow(
            own.is_done().then(|| own.game()),
            own.attempt().time_limit(),
            reviewing == Reviewing::Working,
            io,
        );
        self.forecast.follow(shows_chance(own, saves.settings()).then(|| own.game()), io);
        // The opening's chance is no help until a move is made.
        if reviewing != Reviewing::No || self.chance().is_some() && !own.game().actions().is_empty() {
            help_seen::note(HelpKind::Coach, own.attempt(), saves, io.now.date);
        }
    }
}

fn accept(finding: adviser::Finding, own: &Own, saves: &mut Saves, io: &Io) -> Outcome {
    finding.kind.into_iter().for_each(|kind| help_seen::note(kind, own.attempt(), saves, io.now.date));
    finding.outcome
}

/// A setting that was turned on for other games mustn't cost a daily deal its rank.
pub fn shows_chance(own: &Own, settings: &Settings) -> bool {
    let is_allowed = !own.is_no_undo() && !own.stakes().is_coached;
    settings.is_on(Setting::Chance) && is_allowed && !own.is_done() && own.cover().is_none()
}
