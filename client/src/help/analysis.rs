//! After a game: how the solver does on the deal, and where a lost game was lost.

use engine::Game;
use protocol::worker::{Answer, Topic};
use words::table::Message;

use super::adviser::Adviser;
use crate::port::{Effect, Event, Port, Ticket};

#[derive(Default)]
pub struct Analysis {
    game: Option<Game>,
    asked: Option<Ticket>,
    /// How the solver does on the deal.
    pub score: Option<Message>,
    /// Where the game was lost, unless it was won.
    pub hindsight: Option<Message>,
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
        let hindsight =
            finished.filter(|game| !game.view().is_won() && !game.actions().is_empty()).map(|_| Message::LookingBack);
        *self = Self { game: finished.cloned(), asked, score: None, hindsight };
    }

    /// Has the game analysed again, if the solver couldn't be started for it.
    pub fn retry(&mut self) {
        self.game.take_if(|_| [&self.score, &self.hindsight].contains(&&Some(Message::SolverUnavailable)));
    }

    pub fn hear(&mut self, event: &Event, adviser: &Adviser, port: &mut Port) {
        let (Event::Answered(ticket, answer), Some(game)) = (event, &self.game) else { return };
        if self.asked.take_if(|asked| asked == ticket).is_none() {
            return;
        }
        let Some(answer) = answer else {
            self.score.get_or_insert(Message::SolverUnavailable);
            return self.hindsight = self.hindsight.take().map(|_| Message::SolverUnavailable);
        };
        if self.score.is_none() {
            self.score = Some(score(game, answer));
            self.asked = self.hindsight.is_some().then(|| port.think(Topic::LastWinnable, game.to_record()));
            return;
        }
        self.hindsight = Some(match adviser.last_winnable(game, answer) {
            None => Message::NoWinInDeal,
            Some(moves) if moves == game.moves() => Message::WinnableToTheEnd,
            Some(moves) => Message::WinnableUntil(moves, game.moves()),
        });
    }
}

fn score(game: &Game, answer: &Answer) -> Message {
    let Answer::Won(actions) = answer else { return Message::SolverHasNoWin };
    let score = Game::replay(game.deal().clone(), actions).map_or(0, |won| won.score());
    // The solver isn't on the clock, so it has no time bonus to compare.
    Message::SolverScores(score, game.view().variant().mode().has_clock())
}
