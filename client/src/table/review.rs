//! Stepping through a game, a solution or a plan without changing anything.

use crate::table::command::Prompt;
use engine::{Action, Aim, Game, Progress};
use words::{Message, message, sentence};

use crate::io::{Io, Timer};
use crate::table::command::{Command, Seek};
use crate::table::describe;
use crate::table::game::{Own, Playable};
use crate::table::messages::{Feedback, Notice};

const STEP_MS: u64 = 650;

enum Subject {
    /// A line of the player's, whole, if the coach may review it.
    Line(Option<Box<Game>>),
    Solution,
    Plan,
    /// The coach's plan in place of the next move of this review.
    Better(Box<Review>),
}

pub struct Review {
    subject: Subject,
    origin: Game,
    /// The origin, knowing only the cards that may be shown.
    start: Progress,
    actions: Vec<Action>,
    shown: Progress,
    /// Set while it plays by itself.
    pace: Timer,
    /// It is still as it opened.
    is_untouched: bool,
    /// Which of the attempt's lines this is, and how many there are.
    line: (usize, usize),
}

impl Review {
    /// The line on the table, or else the one with this index.
    pub fn of_line(own: &Own, index: Option<usize>) -> Result<Self, Notice> {
        let lines = own.attempt().lines();
        let index = index.or(lines.iter().position(|(_, line)| line.actions() == own.game().actions())).unwrap_or(0);
        let game = &lines[index % lines.len()].1;
        // The coach reviews the moves that stand.
        let is_studied = own.may_be_studied() && game.moves() > 0;
        let actions = if is_studied { game.standing_actions() } else { game.actions().to_vec() };
        if actions.is_empty() {
            return Err(message!(TableNothingToReview).into());
        }
        // Under a pause, a replay would show the cards for free.
        if own.attempt().time_limit().is_some() && !own.is_done() {
            return Err(Notice::offering(
                message!(TableClockBarsReview),
                message!(LabelWhereWasItLost),
                Command::Prompt(Prompt::GiveUp),
            ));
        }
        let review = Self::new(
            Subject::Line(is_studied.then(|| Box::new(game.clone()))),
            Game::new(game.deal().clone()),
            actions,
        );
        Ok(Self { line: (index % lines.len(), lines.len()), ..review })
    }

    /// A game whose unseen cards are made up, which the coach never looks at.
    pub fn of_seen(game: Game) -> Result<Self, Notice> {
        let (opening, actions) = (Game::new(game.deal().clone()), game.standing_actions());
        if actions.is_empty() {
            return Err(message!(TableNothingToReview).into());
        }
        Ok(Self::new(Subject::Line(Some(Box::new(game))), opening, actions))
    }

    pub fn of_solution(start: Game, actions: Vec<Action>, io: &mut Io) -> Self {
        Self { pace: Timer::after(STEP_MS, io), ..Self::new(Subject::Solution, start, actions) }
    }

    pub fn of_plan(origin: Game, actions: Vec<Action>, io: &mut Io) -> Self {
        Self { pace: Timer::after(STEP_MS, io), ..Self::of_paused_plan(origin, actions) }
    }

    /// The card that the plan ends by turning up stays hidden.
    fn of_paused_plan(origin: Game, actions: Vec<Action>) -> Self {
        let start = origin.without_hidden_cards();
        Self { shown: start.clone(), start, ..Self::new(Subject::Plan, origin, actions) }
    }

    /// Leaves the game for a plan from the step that is on show. It waits, so that its aim can be read first.
    pub fn branch_off(&mut self, actions: Vec<Action>) {
        self.pace = Timer::default();
        let line = std::mem::replace(self, Self::of_paused_plan(self.game(), actions));
        self.subject = Subject::Better(Box::new(line));
    }

    /// What the rest of the plan on show is for.
    pub fn aim(&self) -> Message {
        Aim::of(self.shown.view(), &self.actions[self.steps().0..]).map_or(message!(ReviewPlanEnds), sentence)
    }

    /// Comes back from a plan to the game. False if it hadn't left.
    pub fn rejoin(&mut self) -> bool {
        match std::mem::replace(&mut self.subject, Subject::Plan) {
            Subject::Better(line) => *self = *line,
            subject => {
                self.subject = subject;
                return false;
            }
        }
        true
    }

    /// The review of the player's game, which is this one unless it has branched off.
    pub fn trunk(&self) -> &Self {
        if let Subject::Better(line) = &self.subject { line } else { self }
    }

    /// The game that the coach reviews.
    pub fn studied(&self) -> Option<&Game> {
        if let Subject::Line(game) = &self.trunk().subject { game.as_deref() } else { None }
    }

    /// The number of the move that comes next in that game. A review opens on its verdict, and not on a move.
    pub fn studied_move(&self) -> Option<u32> {
        let line = self.trunk();
        (self.studied().is_some() && !line.is_untouched).then(|| line.steps().0 as u32 + 1)
    }

    /// What the address needs for this place in the player's game. While it plays by itself, the place is left out.
    pub fn link(&self) -> Option<String> {
        let line = self.trunk();
        let step =
            if line.is_untouched || line.is_playing() { String::new() } else { format!("&step={}", line.steps().0) };
        matches!(line.subject, Subject::Line(_)).then(|| format!("&do=review{step}"))
    }

    pub fn is_plan(&self) -> bool {
        matches!(self.subject, Subject::Plan | Subject::Better(_))
    }

    /// Whether it is a plan for the game in hand, which is watched on that game's clock.
    pub fn is_advice(&self) -> bool {
        matches!(self.subject, Subject::Plan)
    }

    pub fn shown(&self) -> &Progress {
        &self.shown
    }

    /// The game as far as it has been shown.
    pub fn game(&self) -> Game {
        let mut game = self.origin.clone();
        self.actions[..self.steps().0].iter().for_each(|&action| _ = game.play(action));
        game
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub fn next_action(&self) -> Option<Action> {
        self.actions.get(self.steps().0).copied()
    }

    /// What is on show, and where it can lead. `solver` is how the solver does on the deal, once that is known.
    pub fn caption(&self, own: &Own, solver: Option<Notice>) -> Notice {
        let (step, last) = self.steps();
        match &self.subject {
            Subject::Solution if step == last => {
                let finish = Command::PlayOnFromHere;
                Notice::from(message!(TableSolution)).or_if(!own.is_done(), message!(LabelFinishGame), finish)
            }
            Subject::Solution => {
                Notice::offering(message!(TableSolution), message!(LabelPlayOnFromHere), Command::PlayOnFromHere)
            }
            Subject::Plan => Notice::offering(self.aim(), message!(LabelPlayOnFromHere), Command::PlayOnFromHere),
            Subject::Better(_) => message!(TableReview).into(),
            _ if 0 < step && step < last => message!(TableReview).into(),
            _ if !own.is_done() && self.studied().is_some() => Notice::offering(
                message!(TableReview),
                message!(LabelGiveUpForHindsight),
                Command::Prompt(Prompt::GiveUp),
            ),
            _ if !own.is_done() => {
                Notice::offering(message!(TableReview), message!(LabelWhereWasItLost), Command::Prompt(Prompt::GiveUp))
            }
            _ => solver.unwrap_or(message!(TableReview).into()),
        }
    }

    /// Whether it is of the line that the player went on with, and not of another device's.
    pub fn is_of(&self, own: &Own) -> bool {
        self.studied().is_some_and(|game| game.actions() == own.game().actions())
    }

    pub fn line(&self) -> (usize, usize) {
        self.line
    }

    pub fn is_playing(&self) -> bool {
        self.pace.is_set()
    }

    /// How many actions have been shown, and how many there are.
    pub fn steps(&self) -> (usize, usize) {
        (self.shown.actions().len() - self.start.actions().len(), self.actions.len())
    }

    pub fn seek(&mut self, seek: Seek, io: &mut Io) -> Feedback {
        if let Seek::To(_) = seek {
            self.rejoin();
        }
        self.is_untouched = false;
        let ((step, last), before) = (self.steps(), self.shown.view().clone());
        let was_playing = std::mem::take(&mut self.pace).is_set();
        match seek {
            Seek::PlayOrPause if !was_playing => {
                self.go_to(if step == last { 0 } else { step });
                self.pace = Timer::after(STEP_MS, io);
                return Feedback::None;
            }
            Seek::Start => self.go_to(0),
            Seek::Back => self.go_to(step.saturating_sub(1)),
            Seek::Forward => self.go_to(step + 1),
            Seek::End => self.go_to(last),
            Seek::To(step) => self.go_to(step),
            Seek::PlayOrPause | Seek::OtherLine | Seek::Close => {}
        }
        match self.steps().0 {
            now if now == step + 1 => Feedback::Speech(describe::outcome(&before, self.actions[step], &self.shown)),
            now => Feedback::speech(message!(SpeechStepOf, step = now, last)),
        }
    }

    /// Takes the next step, if it is playing by itself and that is due.
    pub fn poll(&mut self, io: &mut Io) -> Feedback {
        let (step, last) = self.steps();
        if !self.pace.fires(io) {
            return Feedback::None;
        }
        self.go_to(step + 1);
        if step + 1 < last {
            self.pace = Timer::after(STEP_MS, io);
            return Feedback::None;
        }
        Feedback::speech(message!(SpeechStepOf, step = last, last))
    }

    fn new(subject: Subject, origin: Game, actions: Vec<Action>) -> Self {
        let start = Progress::clone(&origin);
        Self {
            subject,
            origin,
            shown: start.clone(),
            start,
            actions,
            pace: Timer::default(),
            is_untouched: true,
            line: (0, 1),
        }
    }

    fn go_to(&mut self, step: usize) {
        if step < self.steps().0 {
            self.shown = self.start.clone();
        }
        for &action in self.actions.iter().take(step).skip(self.steps().0) {
            self.shown.play(action).expect("a review holds legal actions");
        }
    }
}
