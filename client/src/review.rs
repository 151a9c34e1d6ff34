//! Stepping through a game without changing it.

use engine::{Action, Game};
use words::table::Message;
use words::{Label, speech};

use crate::command::{Command, Question, Seek};
use crate::describe;
use crate::game::{Own, Play};
use crate::port::{Alarm, Port};
use crate::voice::{Notice, Voice};

const STEP_MS: u64 = 650;

pub struct Review {
    is_solution: bool,
    start: Game,
    actions: Vec<Action>,
    game: Game,
    /// Set while it plays by itself.
    pace: Alarm,
    /// Which of the attempt's lines this is, and how many there are.
    pub line: (usize, usize),
}

impl Review {
    /// The line on the table, or else the one with this index.
    pub fn of_line(own: &Own, index: Option<usize>) -> Result<Self, Notice> {
        let lines = own.attempt().lines();
        let index = index.or(lines.iter().position(|(_, line)| line.actions() == own.game().actions())).unwrap_or(0);
        let game = &lines[index % lines.len()].1;
        if game.actions().is_empty() {
            return Err(Message::NothingToReview.into());
        }
        // Under a pause, a replay would show the cards for free.
        if own.attempt().time_limit().is_some() && !own.is_done() {
            return Err(Notice::offering(Message::ClockBarsReview, Label::WhereWasItLost, Command::AskToGiveUp));
        }
        let review = Self::new(Game::new(game.deal().clone()), game.actions().to_vec());
        Ok(Self { line: (index % lines.len(), lines.len()), ..review })
    }

    pub fn of_solution(start: Game, actions: Vec<Action>, port: &mut Port) -> Self {
        Self { is_solution: true, pace: Alarm::after(STEP_MS, port), ..Self::new(start, actions) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What is on show, and where it can lead. `solver` is how the solver does on the deal, once that is known.
    pub fn caption(&self, own: &Own, solver: Option<&Message>) -> Notice {
        let (step, last) = self.steps();
        match (self.is_solution, solver) {
            (true, _) if step == last => Message::SolutionShown(self.game.moves(), self.game.score()).into(),
            (true, _) => Notice::offering(Message::Solution, Label::PlayOnFromHere, Command::PlayOnFromHere),
            // On the way, the cards have the felt to themselves.
            _ if 0 < step && step < last => Message::Review.into(),
            _ if !own.is_done() => Notice::offering(Message::Review, Label::WhereWasItLost, Command::AskToGiveUp),
            (_, Some(score @ Message::SolverScores(..))) => {
                Notice::offering(score.clone(), Label::WatchSolution, Command::Ask(Question::Solution))
            }
            (_, verdict) => verdict.cloned().unwrap_or(Message::Review).into(),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.pace.is_set()
    }

    /// How many actions have been shown, and how many there are.
    pub fn steps(&self) -> (usize, usize) {
        (self.game.actions().len() - self.start.actions().len(), self.actions.len())
    }

    pub fn seek(&mut self, seek: Seek, voice: &mut Voice, port: &mut Port) {
        let ((step, last), before) = (self.steps(), self.game.view().clone());
        let was_playing = std::mem::take(&mut self.pace).is_set();
        match seek {
            Seek::PlayOrPause if !was_playing => {
                self.go_to(if step == last { 0 } else { step });
                return self.pace = Alarm::after(STEP_MS, port);
            }
            Seek::Start => self.go_to(0),
            Seek::Back => self.go_to(step.saturating_sub(1)),
            Seek::Forward => self.go_to(step + 1),
            Seek::End => self.go_to(last),
            Seek::PlayOrPause | Seek::OtherLine | Seek::Close => {}
        }
        match self.steps().0 {
            now if now == step + 1 => voice.say_all(describe::outcome(&before, self.actions[step], &self.game)),
            now => voice.say(speech::Message::StepOf(now, last)),
        }
    }

    /// Takes the next step, if it is playing by itself and that is due.
    pub fn settle(&mut self, voice: &mut Voice, port: &mut Port) {
        let (step, last) = self.steps();
        if !self.pace.rings(port) {
            return;
        }
        self.go_to(step + 1);
        if step + 1 < last {
            self.pace = Alarm::after(STEP_MS, port);
        } else {
            voice.say(speech::Message::StepOf(last, last));
        }
    }

    fn new(start: Game, actions: Vec<Action>) -> Self {
        Self { is_solution: false, game: start.clone(), start, actions, pace: Alarm::default(), line: (0, 1) }
    }

    fn go_to(&mut self, step: usize) {
        if step < self.steps().0 {
            self.game = self.start.clone();
        }
        for &action in self.actions.iter().take(step).skip(self.steps().0) {
            self.game.play(action).expect("a review holds legal actions");
        }
    }
}
