//! What the table needs of the game on it, whoever deals and times that.

use engine::{Action, Game, Progress, Refusal};
use words::{Duration, Message};

use super::day_list::DayList;
use crate::io::{Event, Io};
use crate::player::saves::Saves;
use crate::table::button::Button;
use crate::table::command::{Command, GameCommand};

/// Who deals the game, which decides what else the player may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameKind {
    Own,
    Refereed,
    Lesson,
    /// Or a drill.
    Puzzle,
}

/// Where a lesson or a puzzle stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Guide {
    pub title: Message,
    pub teaching: Message,
    /// What is to be done, and that in words. Nothing once the lesson is done.
    pub task: Option<(Task, Message)>,
    /// By the player, and not by following the solution.
    pub is_solved: bool,
    /// It is one of today's puzzles, and all three are solved.
    pub ends_the_day: bool,
    /// Nothing for a lesson.
    pub list: Option<DayList>,
}

/// The buttons of a lesson or a puzzle, in place of those for playing.
pub struct Navigation {
    pub name: Message,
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
        if let Some((Task::Play(action), _)) = self.task { Some(action) } else { None }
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
    NoPuzzle(Unset),
}

/// Why a puzzle or a drill can't be set out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unset {
    NoWorker,
    NoGame,
    /// The coach may not speak of the drill's game yet.
    Unfinished,
    /// The address names a position that makes no drill.
    NoDrill,
}

impl Cover {
    pub fn is_before_start(self) -> bool {
        matches!(
            self,
            Self::AwaitingGo | Self::AwaitingReferee(_) | Self::Unknown | Self::SettingOut | Self::NoPuzzle(_)
        )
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

pub trait Playable {
    fn kind(&self) -> GameKind;
    fn progress(&self) -> &Progress;
    fn cover(&self) -> Option<Cover>;
    /// Whether there is a result: the game is over, or the player has given up.
    fn is_done(&self) -> bool;
    fn time(&self, io: &Io) -> Time;

    fn act(&mut self, action: Action, io: &Io) -> Result<(), Refusal>;
    /// Shows the cards and starts the clock.
    fn go(&mut self, io: &Io);
    /// If it can't, says why.
    fn pause(&mut self, io: &Io) -> Result<(), Message>;
    /// Stops for good, short of a win.
    fn end(&mut self, io: &Io);

    /// Comes before the player's input, so that nothing is played after the time is up.
    fn handle(&mut self, event: Option<&Event>, io: &mut Io);
    /// Saves what has changed, and takes in what has changed elsewhere. The player may need telling of that.
    fn poll(&mut self, saves: &mut Saves, io: &mut Io) -> Option<Message>;

    /// Whether the game has moves that can't be replayed here while its cards are hidden.
    fn is_behind(&self) -> bool {
        false
    }

    /// Whether its tournament has been removed.
    fn is_called_off(&self) -> bool {
        false
    }

    /// Of a refereed game that is over, once the referee has said.
    fn par(&self) -> Option<u32> {
        None
    }

    /// A refereed game that is over, with its unseen cards made up, so that it can be reviewed before it is settled.
    fn as_seen(&self) -> Option<Game> {
        None
    }

    /// Puts what an open review adds in the address, unless the game is the player's own, whose address is kept for it.
    fn keep_review(&mut self, _link: Option<String>, _io: &mut Io) {}

    /// What keeps the moves from counting.
    fn warning(&self, _io: &Io) -> Option<Message> {
        None
    }

    /// Why an action that the rules allow isn't wanted.
    fn objection(&self, _action: Action) -> Option<Message> {
        None
    }

    fn guide(&self) -> Option<Guide> {
        None
    }

    fn navigation(&self) -> Option<Navigation> {
        None
    }

    /// Carries out what its [`Navigation`] asks for.
    fn navigate(&mut self, _command: GameCommand, _io: &mut Io) {}
}
