//! A puzzle: a table with one goal, which any line may reach. It is never saved as a game, or counted.

use engine::{Action, Deal, Game, Goal, Progress, Refusal, Variant};
use protocol::worker::{Answer, Topic};
use words::table::Message;
use words::{Label, lesson, puzzle};

use super::lesson::instruction;
use super::play::{Cover, Guide, Host, Play, Steering, Task, Time};
use crate::button::Button;
use crate::command::{self, Command};
use crate::cue::Cue;
use crate::port::{Effect, Event, Port, Ticket};
use crate::saves::Saves;
use crate::storage::json;

/// A day's puzzles are numbered from this many times its days since 1970.
const A_DAY: u32 = 3;
/// Past every day's puzzles.
const FIRST_EXTRA: u32 = A_DAY * 1_000_000;
/// The note that lists the daily puzzles which were last solved on their day.
const SOLVED: &str = "puzzles";

/// Which puzzle an address asks for.
#[derive(Clone, Copy)]
enum Wanted {
    Number(u32),
    FirstUnsolved,
}

struct Problem {
    start: Game,
    goal: Goal,
    solution: Vec<Action>,
}

enum State {
    Wanted(Wanted),
    Asked(Ticket),
    Failed,
    Set(Box<Problem>),
}

pub struct Puzzle {
    /// The number of today's first.
    todays: u32,
    number: u32,
    next: u32,
    state: State,
    game: Game,
    is_given_away: bool,
    has_solved_todays: bool,
}

impl Puzzle {
    /// The puzzle that an address's `number` or `today` names, or else the first of today's that is unsolved.
    /// `day` is the player's own date, in days since 1970.
    pub fn at_address(parameter: &dyn Fn(&str) -> Option<String>, day: u32) -> Self {
        let (todays, number) = (day * A_DAY, |name| parameter(name)?.trim().parse::<u32>().ok());
        let of_today = number("today").filter(|place| (1..=A_DAY).contains(place)).map(|place| todays + place - 1);
        Self {
            todays,
            number: todays,
            next: todays,
            state: State::Wanted(number("number").or(of_today).map_or(Wanted::FirstUnsolved, Wanted::Number)),
            game: Game::new(Deal::numbered(Variant::default(), 0)),
            is_given_away: false,
            has_solved_todays: false,
        }
    }

    fn problem(&self) -> Option<&Problem> {
        if let State::Set(problem) = &self.state { Some(problem) } else { None }
    }

    /// The player's moves that stand.
    fn line(&self) -> Vec<Action> {
        let moves_before = self.problem().map_or(0, |problem| problem.start.moves());
        self.game.standing_actions().into_iter().skip(moves_before as usize).collect()
    }

    fn is_solved(&self) -> bool {
        self.problem().is_some_and(|problem| problem.goal.is_met(problem.start.view(), self.game.view()))
    }

    fn is_todays(&self, number: u32) -> bool {
        (self.todays..self.todays + A_DAY).contains(&number)
    }

    fn ask_for(&mut self, number: u32, port: &mut Port) {
        let is_last_of_a_day = number % A_DAY == A_DAY - 1 && number < FIRST_EXTRA;
        self.next = if is_last_of_a_day { any_extra(port) } else { number.checked_add(1).unwrap_or(FIRST_EXTRA) };
        (self.number, self.state) = (number, State::Asked(port.think(Topic::Puzzle(number), String::new())));
        port.cue(Cue::Address(format!("/puzzles?number={number}")));
    }

    fn teaching(&self) -> puzzle::Message {
        match self.problem() {
            None => puzzle::Message::Description,
            Some(problem) if !self.is_solved() => puzzle::Message::Task(problem.goal, problem.solution.len()),
            _ if self.is_given_away => puzzle::Message::SolutionShown,
            _ if self.has_solved_todays && self.is_todays(self.number) => puzzle::Message::AllOfTodaysSolved,
            _ => puzzle::Message::Solved(self.line().len()),
        }
    }
}

fn any_extra(port: &mut Port) -> u32 {
    FIRST_EXTRA + A_DAY * (port.random() % 2_000_000) as u32
}

fn solved(saves: &Saves) -> Vec<u32> {
    saves.note(SOLVED).and_then(|note| serde_json::from_str(note).ok()).unwrap_or_default()
}

impl Play for Puzzle {
    fn host(&self) -> Host {
        Host::Setter
    }

    fn progress(&self) -> &Progress {
        &self.game
    }

    fn cover(&self) -> Option<Cover> {
        match self.state {
            State::Wanted(_) | State::Asked(_) => Some(Cover::SettingOut),
            State::Failed => Some(Cover::NoPuzzle),
            State::Set(_) => None,
        }
    }

    fn is_done(&self) -> bool {
        false
    }

    fn time(&self, _: &Port) -> Time {
        Time { played_ms: 0, left_ms: None, is_running: false }
    }

    fn act(&mut self, action: Action, _: &Port) -> Result<(), Refusal> {
        self.game.play(action)
    }

    fn go(&mut self, _: &Port) {}

    fn pause(&mut self, _: &Port) -> Result<(), Message> {
        Err(Message::ThisIsAPuzzle)
    }

    fn end(&mut self, _: &Port) {}

    fn hear(&mut self, event: Option<&Event>, _: &mut Port) {
        let Some(Event::Answered(ticket, answer)) = event else { return };
        if !matches!(self.state, State::Asked(asked) if asked == *ticket) {
            return;
        }
        self.state = State::Failed;
        if let Some(Answer::Puzzle(deal, actions, goal, solution)) = answer
            && let Ok(start) = Game::replay(deal.clone(), actions)
        {
            self.game = start.clone();
            self.state = State::Set(Box::new(Problem { start, goal: *goal, solution: solution.clone() }));
        }
    }

    fn settle(&mut self, saves: &mut Saves, port: &mut Port) -> Option<Message> {
        let mut solved = solved(saves);
        if self.is_solved() && !self.is_given_away && self.is_todays(self.number) && !solved.contains(&self.number) {
            solved.push(self.number);
            solved.retain(|&number| self.is_todays(number));
            saves.set_note(SOLVED, Some(json(&solved)));
            if solved.len() == A_DAY as usize {
                let mut settings = saves.settings().clone();
                settings.add_puzzle_day(self.todays / A_DAY, port.now.date);
                saves.merge_settings(&settings);
            }
        }
        let unsolved = (self.todays..self.todays + A_DAY).find(|number| !solved.contains(number));
        self.has_solved_todays = unsolved.is_none();
        match self.state {
            State::Wanted(Wanted::Number(number)) => self.ask_for(number, port),
            State::Wanted(Wanted::FirstUnsolved) => self.ask_for(unsolved.unwrap_or_else(|| any_extra(port)), port),
            _ => {}
        }
        None
    }

    fn objection(&self, action: Action) -> Option<Message> {
        match action {
            _ if self.is_solved() => Some(Message::PuzzleIsDone),
            Action::Deal | Action::Draw(_) => Some(Message::NoDealInPuzzle),
            Action::Undo if self.line().is_empty() => Some(Message::Refused(Refusal::NothingToUndo)),
            _ => None,
        }
    }

    fn guide(&self) -> Option<Guide> {
        let title = match self.state {
            State::Wanted(_) => puzzle::Message::Heading,
            _ if self.is_todays(self.number) => puzzle::Message::Todays(self.number % A_DAY),
            _ => puzzle::Message::Another(self.number, self.number % A_DAY),
        };
        let solution = self.problem().filter(|_| self.is_given_away && !self.is_solved()).map(|set| &set.solution);
        let step = solution.and_then(|solution| solution.strip_prefix(&self.line()[..])?.first());
        Some(Guide {
            title: lesson::Message::Puzzle(title),
            teaching: lesson::Message::Puzzle(self.teaching()),
            task: step.map(|&action| (Task::Play(action), instruction(Task::Play(action), self.game.view()))),
        })
    }

    fn steering(&self) -> Option<Steering> {
        let (is_open, next) = (self.problem().is_some() && !self.is_solved(), Command::SetOut(self.next as usize));
        let buttons = vec![
            Button::new(Label::Undo, Command::Play(command::Play::Undo)).enabled_if(is_open && !self.line().is_empty()),
            Button::new(Label::Again, Command::SetOut(self.number as usize)),
            Button::new(Label::Show, Command::GiveAway).enabled_if(is_open),
            Button::new(if self.is_solved() { Label::Next } else { Label::Skip }, next),
        ];
        Some(Steering { name: Label::Puzzles, buttons, lit: self.is_solved().then_some(next) })
    }

    fn steer(&mut self, command: Command, port: &mut Port) {
        let number = if let Command::SetOut(number) = command { number as u32 } else { self.number };
        self.is_given_away = command == Command::GiveAway && self.problem().is_some();
        match &self.state {
            State::Set(problem) if number == self.number => return self.game = problem.start.clone(),
            &State::Asked(ticket) => port.ask(Effect::StopThinking(ticket)),
            _ => {}
        }
        self.state = State::Wanted(Wanted::Number(number));
    }
}
