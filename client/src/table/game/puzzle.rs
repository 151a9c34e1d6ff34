//! A puzzle: a table with one goal, which any line may reach. It is never saved as a game, or counted.

use crate::table::command::GameCommand;
use engine::{Action, Deal, Game, Goal, Progress, Refusal, Variant};
use protocol::worker::{Answer, Topic};
use words::{Message, message, sentence};

use super::day_list::{A_DAY, Day, is_solved};
use super::lesson::instruction;
use super::playable::{Cover, GameKind, Guide, Navigation, Playable, Task, Time, Unset};
use crate::io::page::PageEffect;
use crate::io::{Effect, Event, Io, Ticket};
use crate::player::facts;
use crate::player::saves::Saves;
use crate::table::address;
use crate::table::button::Button;
use crate::table::command::{Command, Play};

/// Past every day's puzzles.
const FIRST_EXTRA: u32 = A_DAY * 1_000_000;

/// Which puzzle the player has asked for.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Number(u32),
    /// From 0.
    OfToday(u32),
    /// The first of today's that can still be solved for the streak, and after those any.
    NextDue,
}

struct Problem {
    start: Game,
    goal: Goal,
    solution: Vec<Action>,
}

enum State {
    Unchosen,
    Asked(Ticket),
    Failed,
    Set(Box<Problem>),
}

pub struct Puzzle {
    wanted: Wanted,
    /// The number of today's first.
    todays: u32,
    day: Day,
    number: u32,
    next: u32,
    state: State,
    game: Game,
    /// Its solution is being shown.
    is_given_away: bool,
    /// It is one of today's, and was shown before it had been solved.
    is_spoilt: bool,
    has_solved_todays: bool,
    /// The moves that the address came with, until the puzzle is there to play them on.
    linked: Vec<Action>,
    is_linked_as_shown: bool,
    /// What the address was last made to say.
    link: String,
}

fn was_shown(number: u32, saves: &Saves) -> bool {
    saves.fact(&facts::puzzle_shown(number)).is_some()
}

impl Puzzle {
    /// The puzzle that an address's `number` or `today` names, or else the next of today's.
    pub fn at_address(parameter: &dyn Fn(&str) -> Option<String>) -> Self {
        let number = |name| parameter(name)?.trim().parse::<u32>().ok();
        let of_today =
            number("today").filter(|place| (1..=A_DAY).contains(place)).map(|place| Wanted::OfToday(place - 1));
        Self {
            wanted: number("number").map(Wanted::Number).or(of_today).unwrap_or(Wanted::NextDue),
            todays: 0,
            day: Day::default(),
            number: 0,
            next: 0,
            state: State::Unchosen,
            game: Game::new(Deal::numbered(Variant::default(), 0)),
            is_given_away: false,
            is_spoilt: false,
            has_solved_todays: false,
            linked: address::moves(parameter),
            is_linked_as_shown: parameter("shown").is_some(),
            link: String::new(),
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

    fn ask_for(&mut self, number: u32, io: &mut Io) {
        if let State::Asked(ticket) = self.state {
            io.ask(Effect::StopWorker(ticket));
        }
        self.is_given_away = false;
        let is_last_of_a_day = number % A_DAY == A_DAY - 1 && number < FIRST_EXTRA;
        self.next = if is_last_of_a_day { any_extra(io) } else { number.checked_add(1).unwrap_or(FIRST_EXTRA) };
        (self.number, self.state) = (number, State::Asked(io.ask_worker(Topic::Puzzle(number), String::new())));
    }

    /// After midnight, yesterday's puzzle gives way to today's, unless the player is in the middle of it.
    fn follow_the_date(&mut self, io: &mut Io) {
        let (was_todays, todays) = (self.is_todays(self.number), io.now.today() * A_DAY);
        if std::mem::replace(&mut self.todays, todays) != todays && was_todays && !matches!(self.state, State::Unchosen)
        {
            (self.wanted, self.next) = (Wanted::NextDue, todays);
            if self.is_solved() {
                self.state = State::Unchosen;
            }
        }
    }

    fn save_progress(&mut self, saves: &mut Saves, io: &Io) {
        let (number, is_todays) = (self.number, self.is_todays(self.number));
        // A link may lead to a later day's.
        if (self.todays..FIRST_EXTRA).contains(&number) && !is_solved(number, saves) && !was_shown(number, saves) {
            let shown = self.is_given_away.then(|| facts::puzzle_shown(number));
            let name = shown.or((is_todays && self.is_solved()).then(|| facts::puzzle_solved(number)));
            name.into_iter().for_each(|name| saves.set_fact(name, String::new(), io.now.date));
        }
        self.is_spoilt = is_todays && was_shown(number, saves) && !is_solved(number, saves);
        self.has_solved_todays = (self.todays..self.todays + A_DAY).all(|number| is_solved(number, saves));
    }

    /// The puzzle that should take this one's place. Another device's progress may arrive after the page has opened.
    fn replacement(&self, saves: &Saves, io: &mut Io) -> Option<u32> {
        let is_unchosen = matches!(self.state, State::Unchosen);
        let due =
            (self.todays..self.todays + A_DAY).find(|&number| !is_solved(number, saves) && !was_shown(number, saves));
        match self.wanted {
            Wanted::Number(number) => is_unchosen.then_some(number),
            Wanted::OfToday(place) => is_unchosen.then_some(self.todays + place),
            Wanted::NextDue if !is_unchosen && (self.is_given_away || self.has_been_played()) => None,
            Wanted::NextDue if due.is_some() => due.filter(|&due| is_unchosen || due != self.number),
            Wanted::NextDue => (is_unchosen || self.number < FIRST_EXTRA).then(|| any_extra(io)),
        }
    }

    /// Another player's address can neither solve one of today's puzzles nor spoil it.
    fn keep_place(&mut self, saves: &Saves, io: &mut Io) {
        if self.problem().is_none() && (self.is_linked_as_shown || !self.linked.is_empty()) {
            return;
        }
        let (is_shown, linked) = (std::mem::take(&mut self.is_linked_as_shown), std::mem::take(&mut self.linked));
        if is_shown || !linked.is_empty() {
            let start = self.game.clone();
            let is_move = |action: &Action| matches!(action, Action::Move(_));
            _ = linked
                .into_iter()
                .take_while(is_move)
                .all(|action| !self.is_solved() && self.game.play(action).is_ok());
            let is_at_stake = (self.todays..FIRST_EXTRA).contains(&self.number)
                && !is_solved(self.number, saves)
                && !was_shown(self.number, saves);
            match is_at_stake && (is_shown || self.is_solved()) {
                true => self.game = start,
                false => self.is_given_away = is_shown,
            }
        }
        let moves = if self.problem().is_some() { self.line() } else { Vec::new() };
        let shown = if self.is_given_away { "&shown=1" } else { "" };
        let link = address::with_moves(format!("/puzzles?number={}{shown}", self.number), &moves);
        if link != self.link {
            self.link.clone_from(&link);
            io.page(PageEffect::Address(link));
        }
    }

    fn has_been_played(&self) -> bool {
        self.problem().is_some_and(|problem| problem.start.actions() != self.game.actions())
    }

    fn teaching(&self) -> Message {
        match self.problem() {
            None => message!(PuzzleDescription),
            Some(problem) if !self.is_solved() => {
                message!(PuzzleTask, moves = problem.solution.len(), goal = problem.goal)
            }
            _ if self.is_spoilt => message!(PuzzleShownDoesNotCount),
            _ if self.is_given_away => message!(PuzzleSolutionShown),
            _ if self.has_solved_todays && self.is_todays(self.number) => message!(PuzzleAllOfTodaysSolved),
            _ => message!(PuzzleSolved, moves = self.line().len()),
        }
    }
}

fn any_extra(io: &mut Io) -> u32 {
    FIRST_EXTRA + A_DAY * (io.random() % 2_000_000) as u32
}

impl Playable for Puzzle {
    fn kind(&self) -> GameKind {
        GameKind::Puzzle
    }

    fn progress(&self) -> &Progress {
        &self.game
    }

    fn cover(&self) -> Option<Cover> {
        match self.state {
            State::Unchosen | State::Asked(_) => Some(Cover::SettingOut),
            State::Failed => Some(Cover::NoPuzzle(Unset::NoWorker)),
            State::Set(_) => None,
        }
    }

    fn is_done(&self) -> bool {
        false
    }

    fn time(&self, _: &Io) -> Time {
        Time { played_ms: 0, left_ms: None, is_running: false }
    }

    fn act(&mut self, action: Action, _: &Io) -> Result<(), Refusal> {
        self.game.play(action)
    }

    fn go(&mut self, _: &Io) {}

    fn pause(&mut self, _: &Io) -> Result<(), Message> {
        Err(message!(PuzzleThisIsAPuzzle))
    }

    fn end(&mut self, _: &Io) {}

    fn handle(&mut self, event: Option<&Event>, _: &mut Io) {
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

    fn poll(&mut self, saves: &mut Saves, io: &mut Io) -> Option<Message> {
        // The saves may be reading again, which is no reason to miss what the player does meanwhile.
        if saves.is_loaded() || !matches!(self.state, State::Unchosen) {
            self.follow_the_date(io);
            self.save_progress(saves, io);
            self.day.poll(saves, io);
            self.replacement(saves, io).into_iter().for_each(|number| self.ask_for(number, io));
            self.keep_place(saves, io);
        }
        None
    }

    fn objection(&self, action: Action) -> Option<Message> {
        match action {
            _ if self.is_solved() => Some(message!(PuzzleIsDone)),
            Action::Deal | Action::Draw(_) => Some(message!(PuzzleNoDealInPuzzle)),
            Action::Undo if self.line().is_empty() => Some(sentence(Refusal::NothingToUndo)),
            _ => None,
        }
    }

    fn guide(&self) -> Option<Guide> {
        let title = match self.state {
            State::Unchosen => message!(PuzzleHeading),
            _ if self.is_todays(self.number) => message!(PuzzleTodays, level = self.number % A_DAY),
            _ => message!(PuzzleAnother, level = self.number % A_DAY, number = self.number.to_string()),
        };
        let solution = self.problem().filter(|_| self.is_given_away && !self.is_solved()).map(|set| &set.solution);
        let step = solution.and_then(|solution| solution.strip_prefix(&self.line()[..])?.first());
        Some(Guide {
            title,
            teaching: self.teaching(),
            task: step.map(|&action| (Task::Play(action), instruction(Task::Play(action), self.game.view()))),
            is_solved: self.is_solved() && !self.is_given_away,
            ends_the_day: self.teaching() == message!(PuzzleAllOfTodaysSolved),
            list: Some(self.day.list(Some(self.number), None)),
        })
    }

    fn navigation(&self) -> Option<Navigation> {
        let (is_open, next) = (self.problem().is_some() && !self.is_solved(), Command::Game(GameCommand::Next));
        let buttons = vec![
            Button::new(message!(LabelUndo), Command::Play(Play::Undo))
                .icon("undo")
                .enabled_if(is_open && !self.line().is_empty()),
            Button::new(message!(LabelAgain), Command::Game(GameCommand::Again)).icon("restart"),
            Button::new(message!(LabelShow), Command::Game(GameCommand::ShowSolution)).icon("hint").enabled_if(is_open),
            match self.is_solved() {
                true => Button::new(message!(LabelNext), next).icon("forward"),
                false => Button::new(message!(LabelSkip), next).icon("close"),
            },
        ];
        Some(Navigation { name: message!(LabelPuzzles), buttons, lit: self.is_solved().then_some(next) })
    }

    fn navigate(&mut self, command: GameCommand, io: &mut Io) {
        let number = if command == GameCommand::Next { self.next } else { self.number };
        let ends_todays = command == GameCommand::Next && self.is_todays(self.number) && !self.is_todays(number);
        if let Some(drill) = self.day.next_drill(None).filter(|_| ends_todays) {
            return io.page(PageEffect::Leave(drill.link()));
        }
        self.is_given_away = command == GameCommand::ShowSolution && self.problem().is_some();
        (self.wanted, self.linked, self.is_linked_as_shown) = (Wanted::Number(number), Vec::new(), false);
        match &self.state {
            State::Set(problem) if number == self.number => self.game = problem.start.clone(),
            _ => self.ask_for(number, io),
        }
    }
}
