//! What the table needs of the game on it, whoever deals and times that.

use engine::{Action, Progress, Refusal};
use words::table::Message;
use words::{Duration, Label, lesson};

use crate::button::Button;
use crate::command::Command;
use crate::port::{Event, Port};
use crate::saves::Saves;

/// Who deals the game, which decides what else the player may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Host {
    Browser,
    Referee,
    Teacher,
    /// Of puzzles.
    Setter,
}

/// Where a lesson or a puzzle stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guide {
    pub title: lesson::Message,
    pub teaching: lesson::Message,
    /// What is to be done, and that in words. Nothing once the lesson is done.
    pub task: Option<(Task, lesson::Message)>,
}

/// The buttons of a lesson or a puzzle, in place of those for playing.
pub struct Steering {
    pub name: Label,
    pub buttons: Vec<Button>,
    pub lit: Option<Command>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Play(Action),
    End,
}

impl Guide {
    pub fn action(&self) -> Option<Action> {
        if let (Task::Play(action), _) = self.task? { Some(action) } else { None }
    }
}

/// Why the cards are hidden and locked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cover {
    AwaitingGo,
    Paused,
    /// The referee starts the clock, of this length, within a minute.
    AwaitingReferee(Duration),
    /// The referee ends the pause after this long.
    PausedByReferee(Duration),
    /// The referee has yet to hear of it.
    Pausing,
    Ending,
    /// Nothing has been heard from the referee, and nothing of the game is stored here.
    Unknown,
    /// The worker is finding a puzzle.
    SettingOut,
    NoPuzzle,
}

impl Cover {
    pub fn is_before_start(self) -> bool {
        matches!(self, Self::AwaitingGo | Self::AwaitingReferee(_) | Self::Unknown | Self::SettingOut | Self::NoPuzzle)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Time {
    pub played_ms: u64,
    /// Nothing without a time limit.
    pub left_ms: Option<u64>,
    pub is_running: bool,
}

impl Time {
    pub fn seconds_left(self) -> u32 {
        self.left_ms.map_or(0, |ms| (ms / 1000) as u32)
    }
}

pub trait Play {
    fn host(&self) -> Host;
    fn progress(&self) -> &Progress;
    fn cover(&self) -> Option<Cover>;
    /// Whether there is a result: the game is over, or the player has given up.
    fn is_done(&self) -> bool;
    fn time(&self, port: &Port) -> Time;

    fn act(&mut self, action: Action, port: &Port) -> Result<(), Refusal>;
    /// Shows the cards and starts the clock.
    fn go(&mut self, port: &Port);
    /// If it can't, says why.
    fn pause(&mut self, port: &Port) -> Result<(), Message>;
    /// Stops for good, short of a win.
    fn end(&mut self, port: &Port);

    /// Comes before the player's input, so that nothing is played after the time is up.
    fn hear(&mut self, event: Option<&Event>, port: &mut Port);
    /// Saves what has changed, and takes in what has changed elsewhere. The player may need telling of that.
    fn settle(&mut self, saves: &mut Saves, port: &mut Port) -> Option<Message>;

    /// Whether the game has moves that can't be replayed here while its cards are hidden.
    fn is_behind(&self) -> bool {
        false
    }

    /// Whether its tournament has been removed.
    fn is_called_off(&self) -> bool {
        false
    }

    /// What keeps the moves from counting.
    fn warning(&self, _port: &Port) -> Option<Message> {
        None
    }

    /// Why an action that the rules allow isn't wanted.
    fn objection(&self, _action: Action) -> Option<Message> {
        None
    }

    fn guide(&self) -> Option<Guide> {
        None
    }

    fn steering(&self) -> Option<Steering> {
        None
    }

    /// Carries out what its [`Steering`] asks for.
    fn steer(&mut self, _command: Command, _port: &mut Port) {}
}
