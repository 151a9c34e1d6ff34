//! After a game: how the solver does on the deal, and where a lost game was lost.

use engine::Game;
use protocol::worker::{Answer, Topic};
use words::Label;

use super::adviser::Adviser;
use crate::port::{Effect, Event, Port, Ticket};

#[derive(Default)]
pub struct Analysis {
    game: Option<Game>,
    asked: Option<Ticket>,
    score: Option<Label>,
    last_winnable: Option<Label>,
    pub has_failed: bool,
}

impl Analysis {
    /// Analyses each game as its result comes up.
    pub fn follow(&mut self, finished: Option<&Game>, port: &mut Port) {
        if self.game.as_ref() == finished {
            return;
        }
        if let Some(ticket) = self.asked {
            port.ask(Effect::StopThinking(ticket));
        }
        let asked = finished.map(|game| port.think(Topic::Shorten, Game::new(game.deal().clone()).to_record()));
        *self = Self { game: finished.cloned(), asked, ..Self::default() };
    }

    pub fn hear(&mut self, event: &Event, adviser: &Adviser, port: &mut Port) {
        let (Event::Answered(ticket, answer), Some(game)) = (event, &self.game) else { return };
        if self.asked.take_if(|asked| asked == ticket).is_none() {
            return;
        }
        let Some(answer) = answer else { return self.has_failed = true };
        if self.score.is_none() {
            self.score = Some(score(game, answer));
            self.asked = (!game.view().is_won()).then(|| port.think(Topic::LastWinnable, game.to_record()));
            return;
        }
        self.last_winnable = Some(match adviser.last_winnable(game, answer) {
            None => Label::Never,
            Some(moves) if moves == game.moves() => Label::AtTheEnd,
            Some(0) => Label::AtTheStart,
            Some(moves) => Label::AtMove(moves, game.moves()),
        });
    }

    /// Rows for the result, each a name and a figure.
    pub fn figures(&self) -> Vec<(Label, Label)> {
        let Some(game) = self.game.as_ref().filter(|_| !self.has_failed) else { return Vec::new() };
        let mut rows = vec![(Label::SolversScore, self.score.unwrap_or(Label::Pending))];
        rows.extend(
            (!game.view().is_won()).then(|| (Label::WinLastKnown, self.last_winnable.unwrap_or(Label::Pending))),
        );
        rows
    }
}

fn score(game: &Game, answer: &Answer) -> Label {
    match answer {
        Answer::Won(actions) => {
            let score = Game::replay(game.deal().clone(), actions).map_or(0, |won| won.score());
            // The solver isn't on the clock, so it has no time bonus to compare.
            if game.view().variant().mode().has_clock() { Label::ScorePlusTime(score) } else { Label::Number(score) }
        }
        Answer::Lost => Label::NoWinExists,
        _ => Label::NoWinFound,
    }
}
