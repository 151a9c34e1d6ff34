//! After a game: the deal's grade, how the coach and the solver do on it, and where a lost game was lost.

use engine::Game;
use protocol::worker::{Answer, Topic};
use words::Label;
use words::table::Message;

use super::adviser::Adviser;
use super::inquiry::Inquiry;
use crate::port::{Event, Port};

#[derive(Default)]
pub struct Analysis {
    /// The game, and its opening.
    games: Option<(Game, Game)>,
    inquiry: Inquiry,
    /// The worker couldn't be started.
    pub has_failed: bool,
    pub grade: Option<Label>,
    pub coach: Option<Label>,
    hindsight: Option<Message>,
    score: Option<Message>,
}

impl Analysis {
    /// Analyses each game as its result comes up. It can be made to wait, to leave the processor to a review.
    pub fn follow(&mut self, finished: Option<&Game>, must_wait: bool, port: &mut Port) {
        if self.games.as_ref().map(|games| &games.0) != finished {
            self.inquiry.pursue(None, port);
            let games = finished.map(|game| (game.clone(), Game::new(game.deal().clone())));
            *self = Self { games, ..Self::default() };
        }
        let wanted = self.games.as_ref().and_then(|(game, opening)| match () {
            _ if must_wait || self.has_failed => None,
            _ if self.hindsight.is_none() && is_lost(game) => Some((Topic::LastWinnable, game)),
            _ if self.grade.is_none() => Some((Topic::Grade, opening)),
            _ if self.coach.is_none() => Some((Topic::PlayOn, opening)),
            _ => self.score.is_none().then_some((Topic::Shorten, opening)),
        });
        self.inquiry.pursue(wanted, port);
    }

    /// Where the game was lost, unless it was won.
    pub fn hindsight(&self) -> Option<Message> {
        let meanwhile = if self.has_failed { Message::SolverUnavailable } else { Message::LookingBack };
        self.games.as_ref().filter(|games| is_lost(&games.0)).map(|_| self.hindsight.clone().unwrap_or(meanwhile))
    }

    /// How the solver does on the deal.
    pub fn score(&self) -> Option<Message> {
        self.score.clone().or(self.has_failed.then_some(Message::SolverUnavailable))
    }

    pub fn hear(&mut self, event: &Event, adviser: &Adviser) {
        let (Some(heard), Some((game, _))) = (self.inquiry.hear(event), &self.games) else { return };
        match heard {
            (_, Some(&Answer::Grade(grade))) => self.grade = Some(Label::Grade(grade)),
            (_, Some(Answer::Plan(actions))) => {
                self.coach =
                    Some(Game::replay(game.deal().clone(), actions).map_or(Label::Hidden, |played| result(&played)));
            }
            (Topic::LastWinnable, Some(answer)) => {
                self.hindsight = Some(match adviser.last_winnable(game, answer) {
                    None => Message::NoWinInDeal,
                    Some(moves) if moves == game.moves() => Message::WinnableToTheEnd,
                    Some(moves) => Message::WinnableUntil(moves, game.moves()),
                });
            }
            (Topic::Shorten, Some(answer)) => self.score = Some(score(game, answer)),
            _ => self.has_failed = true,
        }
    }
}

fn is_lost(game: &Game) -> bool {
    !game.view().is_won() && !game.actions().is_empty()
}

/// Timed is played for its score, and Classic to win.
fn result(played: &Game) -> Label {
    match played.tally(0) {
        Some(tally) => Label::ScoredUntimed(tally.total()),
        None if played.view().is_won() => Label::WonIn(played.moves()),
        None => Label::NotWon,
    }
}

fn score(game: &Game, answer: &Answer) -> Message {
    let Answer::Won(actions) = answer else { return Message::SolverHasNoWin };
    let score = Game::replay(game.deal().clone(), actions).map_or(0, |won| won.score());
    // The solver isn't on the clock, so it has no time bonus to compare.
    Message::SolverScores(score, game.view().variant().mode().has_clock())
}
