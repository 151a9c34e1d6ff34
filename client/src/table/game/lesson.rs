//! A lesson: a game that takes only the steps of its script, and is never saved or counted.

use crate::table::command::{GameCommand, PageCommand, Prompt};
use engine::{Action, Game, Progress, Refusal, View};
use words::{Message, message};

use super::playable::{Cover, GameKind, Guide, Navigation, Playable, Task, Time};
use super::syllabus::{self, SYLLABUS, Script};
use crate::io::page::{Page, PageEffect};
use crate::io::{Event, Io};
use crate::player::facts;
use crate::player::saves::Saves;
use crate::table::board::place::Place;
use crate::table::button::Button;
use crate::table::command::{Command, Play};
use crate::table::{address, describe};

pub struct Lesson {
    index: usize,
    game: Game,
    /// The player's, which may be the script's with a twin of one of its cards.
    moves: Vec<Action>,
    has_ended: bool,
    /// What the address was last made to say.
    link: Option<String>,
    /// The player asked for no lesson in particular.
    is_the_next_due: bool,
}

impl Lesson {
    /// The lesson that an address's `lesson` names, or else the first that is yet to be done.
    pub fn at_address(parameter: &dyn Fn(&str) -> Option<String>) -> Self {
        let index = parameter("lesson").and_then(|number| number.trim().parse::<usize>().ok()?.checked_sub(1));
        let Some(index) = index.filter(|&index| index < SYLLABUS.len()) else {
            return Self { is_the_next_due: true, ..Self::new(0) };
        };
        let mut lesson = Self::new(index);
        _ = address::moves(parameter).into_iter().all(|action| lesson.is_wanted(action) && lesson.play(action).is_ok());
        lesson
    }

    fn new(index: usize) -> Self {
        let game = SYLLABUS[index].opening();
        Self { index, game, moves: Vec::new(), has_ended: false, link: None, is_the_next_due: false }
    }

    fn play(&mut self, action: Action) -> Result<(), Refusal> {
        self.game.play(action).map(|()| self.moves.push(action))
    }

    fn steps_taken(&self) -> usize {
        self.moves.len() + usize::from(self.has_ended)
    }

    fn is_wanted(&self, action: Action) -> bool {
        self.script().tasks(self.steps_taken(), &self.game).contains(&Task::Play(action))
    }

    fn script(&self) -> &'static Script {
        &SYLLABUS[self.index]
    }

    fn task(&self) -> Option<Task> {
        self.script().tasks(self.steps_taken(), &self.game).first().copied()
    }
}

pub(super) fn instruction(task: Task, view: &View) -> Message {
    match task {
        Task::Play(Action::Move(moved)) => {
            let (run, to) = (describe::run(view, Place::head_of(view, moved)), moved.to.into());
            match view.column(to).last().and_then(|slot| slot.card()) {
                Some(onto) => message!(LessonMoveOnto, run, onto),
                None if describe::is_free_column(view, to) => message!(LessonMoveToFreeColumn, run),
                None => message!(LessonMoveToGap, run),
            }
        }
        Task::Play(Action::Draw(pile)) => message!(LessonDraw, pile = pile + 1),
        Task::Play(_) => message!(LessonDeal),
        Task::End => message!(LessonEnd),
    }
}

impl Playable for Lesson {
    fn kind(&self) -> GameKind {
        GameKind::Lesson
    }

    fn progress(&self) -> &Progress {
        &self.game
    }

    fn cover(&self) -> Option<Cover> {
        None
    }

    fn is_done(&self) -> bool {
        false
    }

    fn time(&self, _: &Io) -> Time {
        let left_ms = self.script().seconds_left.map(|seconds| u64::from(seconds) * 1000);
        Time { played_ms: 0, left_ms, is_running: false }
    }

    fn act(&mut self, action: Action, _: &Io) -> Result<(), Refusal> {
        self.play(action)
    }

    fn go(&mut self, _: &Io) {}

    fn pause(&mut self, _: &Io) -> Result<(), Message> {
        Err(message!(LessonThisIsALesson))
    }

    fn end(&mut self, io: &Io) {
        if self.task() == Some(Task::End) && self.game.end(self.time(io).seconds_left()).is_ok() {
            self.has_ended = true;
        }
    }

    fn handle(&mut self, _: Option<&Event>, _: &mut Io) {}

    fn poll(&mut self, saves: &mut Saves, io: &mut Io) -> Option<Message> {
        let is_done = |index: usize| saves.fact(&facts::lesson_done(index + 1)).is_some();
        let due = (0..SYLLABUS.len()).find(|&index| !is_done(index)).unwrap_or(0);
        if self.is_the_next_due && self.moves.is_empty() && due != self.index {
            *self = Self { is_the_next_due: true, ..Self::new(due) };
        } else if self.task().is_none() && !is_done(self.index) {
            saves.set_fact(facts::lesson_done(self.index + 1), String::new(), io.now.date);
        }
        let link = address::with_moves(syllabus::address(self.index), &self.moves);
        if !(self.is_the_next_due && self.moves.is_empty()) && self.link.replace(link.clone()).as_ref() != Some(&link) {
            io.page(PageEffect::Address(link));
        }
        None
    }

    /// An illegal action is left to the rules, whose refusal teaches more.
    fn objection(&self, action: Action) -> Option<Message> {
        match self.task() {
            None => Some(message!(LessonIsDone)),
            Some(_) if self.is_wanted(action) => None,
            Some(_) => self.game.clone().play(action).is_ok().then_some(message!(LessonFollowTheLesson)),
        }
    }

    fn guide(&self) -> Option<Guide> {
        let (title, teaching) = syllabus::texts(self.script().topic);
        Some(Guide {
            title,
            teaching: teaching[self.steps_taken()].clone(),
            task: self.task().map(|task| (task, instruction(task, self.game.view()))),
            is_solved: false,
            ends_the_day: false,
            list: None,
        })
    }

    /// Only what the lesson needs.
    fn navigation(&self) -> Option<Navigation> {
        let (index, all) = (self.index, SYLLABUS.len());
        let open = |label, index| Button::new(label, Command::Game(GameCommand::Open(index)));
        let onward = match index + 1 < all {
            true => open(message!(LabelNext), index + 1).icon("forward"),
            false => Button::new(message!(LabelPlay), Command::Page(PageCommand::Visit(Page::Table))).icon("play"),
        };
        let mut buttons = vec![
            open(message!(LabelBack), index.saturating_sub(1)).icon("back").enabled_if(index > 0),
            open(message!(LabelAgain), index).icon("restart"),
        ];
        let needed = match self.task() {
            Some(Task::Play(Action::Deal)) => {
                Some(Button::new(message!(LabelDeal), Command::Play(Play::Deal)).icon("deal"))
            }
            Some(Task::End) => Some(Button::new(message!(LabelEnd), Command::Prompt(Prompt::End)).icon("end")),
            Some(Task::Play(_)) | None => None,
        };
        let lit = needed.as_ref().or(self.task().is_none().then_some(&onward)).map(|button| button.command);
        buttons.extend(needed.into_iter().chain([onward]));
        Some(Navigation { name: message!(LabelLesson, number = index + 1, all), buttons, lit })
    }

    fn navigate(&mut self, command: GameCommand, _: &mut Io) {
        let GameCommand::Open(lesson) = command else { return };
        *self = Self::new(lesson.min(SYLLABUS.len() - 1));
    }
}
