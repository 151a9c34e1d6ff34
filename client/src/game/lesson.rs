//! A lesson: a game that takes only the steps of its script, and is never saved or counted.

use engine::{Action, Game, Progress, Refusal, View};
use words::table::Message;
use words::{Label, lesson};

use super::play::{Cover, Guide, Host, Play, Steering, Task, Time};
use super::syllabus::{self, SYLLABUS, Script};
use crate::button::Button;
use crate::command::{self, Command};
use crate::cue::{Cue, Page};
use crate::describe;
use crate::facts;
use crate::place::Place;
use crate::port::{Event, Port};
use crate::saves::Saves;

pub struct Lesson {
    index: usize,
    game: Game,
    steps_taken: usize,
    /// The player asked for no lesson in particular.
    is_the_next_due: bool,
}

impl Lesson {
    /// The lesson that an address's `lesson` names, or else the first that is yet to be done.
    pub fn numbered(number: Option<&str>) -> Self {
        let index = number.and_then(|number| number.trim().parse::<usize>().ok()?.checked_sub(1));
        index
            .filter(|&index| index < SYLLABUS.len())
            .map_or_else(|| Self { is_the_next_due: true, ..Self::new(0) }, Self::new)
    }

    fn new(index: usize) -> Self {
        Self { index, game: SYLLABUS[index].opening(), steps_taken: 0, is_the_next_due: false }
    }

    fn script(&self) -> &'static Script {
        &SYLLABUS[self.index]
    }

    fn task(&self) -> Option<Task> {
        self.script().task(self.steps_taken)
    }
}

pub(super) fn instruction(task: Task, view: &View) -> lesson::Message {
    match task {
        Task::Play(Action::Move(run)) => lesson::Message::Move(
            describe::run(view, Place::head_of(view, run)),
            describe::column_name(view, run.to.into()),
            view.column(run.to.into()).last().and_then(|slot| slot.card()),
        ),
        Task::Play(Action::Draw(pile)) => lesson::Message::Draw(pile),
        Task::Play(_) => lesson::Message::Deal,
        Task::End => lesson::Message::End,
    }
}

impl Play for Lesson {
    fn host(&self) -> Host {
        Host::Teacher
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

    fn time(&self, _: &Port) -> Time {
        let left_ms = self.script().seconds_left.map(|seconds| u64::from(seconds) * 1000);
        Time { played_ms: 0, left_ms, is_running: false }
    }

    fn act(&mut self, action: Action, _: &Port) -> Result<(), Refusal> {
        self.game.play(action)?;
        self.steps_taken += 1;
        Ok(())
    }

    fn go(&mut self, _: &Port) {}

    fn pause(&mut self, _: &Port) -> Result<(), Message> {
        Err(Message::ThisIsALesson)
    }

    fn end(&mut self, port: &Port) {
        if self.task() == Some(Task::End) && self.game.end(self.time(port).seconds_left()).is_ok() {
            self.steps_taken += 1;
        }
    }

    fn hear(&mut self, _: Option<&Event>, _: &mut Port) {}

    fn settle(&mut self, saves: &mut Saves, port: &mut Port) -> Option<Message> {
        let is_done = |index: usize| saves.fact(&facts::lesson_done(index + 1)).is_some();
        let due = (0..SYLLABUS.len()).find(|&index| !is_done(index)).unwrap_or(0);
        if self.is_the_next_due && self.steps_taken == 0 && due != self.index {
            *self = Self { is_the_next_due: true, ..Self::new(due) };
        } else if self.task().is_none() && !is_done(self.index) {
            saves.set_fact(facts::lesson_done(self.index + 1), String::new(), port.now.date);
        }
        None
    }

    /// An illegal action is left to the rules, whose refusal teaches more.
    fn objection(&self, action: Action) -> Option<Message> {
        match self.task() {
            None => Some(Message::LessonIsDone),
            Some(task) if task == Task::Play(action) => None,
            Some(_) => self.game.clone().play(action).is_ok().then_some(Message::FollowTheLesson),
        }
    }

    fn guide(&self) -> Option<Guide> {
        let topic = self.script().topic;
        Some(Guide {
            title: lesson::Message::Title(topic),
            teaching: lesson::Message::Teaching(topic, self.steps_taken),
            task: self.task().map(|task| (task, instruction(task, self.game.view()))),
        })
    }

    /// Only what the lesson needs.
    fn steering(&self) -> Option<Steering> {
        let (index, all) = (self.index, SYLLABUS.len());
        let onward = match index + 1 < all {
            true => Button::new(Label::Next, Command::SetOut(index + 1)),
            false => Button::new(Label::Play, Command::Visit(Page::Table)),
        };
        let mut buttons = vec![
            Button::new(Label::Back, Command::SetOut(index.saturating_sub(1))).enabled_if(index > 0),
            Button::new(Label::Again, Command::SetOut(index)),
        ];
        let needed = match self.task() {
            None => Some(onward),
            Some(Task::Play(Action::Deal)) => Some(Button::new(Label::Deal, Command::Play(command::Play::Deal))),
            Some(Task::End) => Some(Button::new(Label::End, Command::AskToEnd)),
            Some(Task::Play(_)) => None,
        };
        buttons.extend(needed.filter(|&needed| needed != onward));
        buttons.push(onward);
        Some(Steering { name: Label::Lesson(index + 1, all), buttons, lit: needed.map(|button| button.command) })
    }

    fn steer(&mut self, command: Command, port: &mut Port) {
        let Command::SetOut(lesson) = command else { return };
        *self = Self::new(lesson.min(SYLLABUS.len() - 1));
        port.cue(Cue::Address(syllabus::address(self.index)));
    }
}
