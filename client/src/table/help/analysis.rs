//! After a game: the deal's grade, how the coach and the solver do on it, and where a lost game was lost.

use engine::Game;
use protocol::coach;
use protocol::referee::TIME_LIMIT;
use protocol::worker::{Answer, Topic};
use words::{Message, NO_FIGURE, Words, message, sentences};

use super::adviser::Adviser;
use super::inquiry::Inquiry;
use crate::io::{Event, Io};
use crate::table::command::{Command, Question};
use crate::table::messages::Notice;

#[derive(Default)]
pub struct Analysis {
    /// The game, and its opening.
    games: Option<(Game, Game)>,
    inquiry: Inquiry,
    /// The worker couldn't be started.
    pub has_failed: bool,
    pub grade: Option<Message>,
    /// How the coach does on a Classic deal, or the par of a Timed one.
    pub coach: Option<Message>,
    time_limit: Option<u32>,
    hindsight: Option<Message>,
    solver_result: Option<Notice>,
}

impl Analysis {
    /// Analyses each game as its result comes up. It can be made to wait, to leave the processor to a review.
    pub fn follow(&mut self, finished: Option<&Game>, time_limit: Option<u32>, must_wait: bool, io: &mut Io) {
        if self.games.as_ref().map(|games| &games.0) != finished {
            self.inquiry.pursue(None, io);
            let games = finished.map(|game| (game.clone(), Game::new(game.deal().clone())));
            *self = Self { games, time_limit, ..Self::default() };
        }
        let wanted = self.games.as_ref().and_then(|(game, opening)| match () {
            _ if must_wait || self.has_failed => None,
            _ if self.coach.is_none() && game.tally(0).is_some() => Some((Topic::PlayOn, opening)),
            _ if self.hindsight.is_none() && is_lost(game) => Some((Topic::LastWinnable, game)),
            _ if self.grade.is_none() => Some((Topic::Grade, opening)),
            _ if self.coach.is_none() && game.view().is_won() => Some((Topic::PlayOn, opening)),
            _ => self.solver_result.is_none().then_some((Topic::Shorten, opening)),
        });
        self.inquiry.pursue(wanted, io);
    }

    /// Where the game was lost, unless it was won.
    pub fn hindsight(&self) -> Option<Message> {
        let meanwhile = if self.has_failed { message!(TableSolverUnavailable) } else { message!(TableLookingBack) };
        self.games.as_ref().filter(|games| is_lost(&games.0)).map(|_| self.hindsight.clone().unwrap_or(meanwhile))
    }

    /// How the solver does on the deal.
    pub fn solver_result(&self) -> Option<Notice> {
        self.solver_result.clone().or(self.has_failed.then(|| message!(TableSolverUnavailable).into()))
    }

    pub fn handle(&mut self, event: &Event, adviser: &Adviser) {
        let (Some(heard), Some((game, _))) = (self.inquiry.handle(event), &self.games) else { return };
        match heard {
            (_, Some(&Answer::Grade(grade))) => self.grade = Some(grade.message()),
            (_, Some(Answer::Plan(actions))) => {
                let par = coach::par(game.deal().clone(), actions, self.time_limit.unwrap_or(TIME_LIMIT));
                let result =
                    || Game::replay(game.deal().clone(), actions).map_or(NO_FIGURE.message(), |played| result(&played));
                self.coach = Some(par.map_or_else(result, |par| par.to_string().message()));
            }
            (Topic::LastWinnable, Some(answer)) => {
                self.hindsight = Some(match adviser.last_winnable(game, answer) {
                    None => message!(TableNoWinInDeal),
                    Some(moves) if moves == game.moves() => message!(TableWinnableToTheEnd),
                    Some(0) => message!(TableWinnableAtStart),
                    Some(number) => message!(TableWinnableUntil, number),
                });
            }
            (Topic::Shorten, Some(answer)) => self.solver_result = Some(solver_result(game, answer)),
            _ => self.has_failed = true,
        }
    }
}

fn is_lost(game: &Game) -> bool {
    !game.view().is_won() && !game.actions().is_empty()
}

fn result(played: &Game) -> Message {
    if played.view().is_won() { message!(LabelWonIn, moves = played.moves()) } else { message!(LabelNotWon) }
}

fn solver_result(game: &Game, answer: &Answer) -> Notice {
    let Answer::Won(actions) = answer else { return message!(TableSolverHasNoWin).into() };
    let score = Game::replay(game.deal().clone(), actions).map_or(0, |won| won.score());
    // The solver isn't on the clock, so it has no time bonus to compare.
    let text = match game.view().variant().mode().has_clock() {
        true => message!(TableSolverScoresBeforeBonus, score),
        false => message!(TableSolverScores, score),
    };
    Notice::offering(
        sentences(&[text, message!(TableMarksTheDeal)]),
        message!(LabelWatchSolution),
        Command::Ask(Question::Solution),
    )
}
