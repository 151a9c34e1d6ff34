//! Everything that a button, a menu item or a key can ask for.

use engine::AttemptId;
use leptos::prelude::*;

use super::cursor::Step;
use super::help::Question;
use super::play::Play;
use super::review::Seek;
use super::state::Table;
use super::{dialogs, speech};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Deal,
    Draw(u8),
    Hint,
    Undo,
    Redo,
    Finish,
    Ask(Question),
    GiveUp,

    Cursor(Step),
    /// Moves the run at the cursor to its best place, or puts down the one that is held.
    Activate,
    PickUp,
    Spread(usize),
    Dismiss,
    ReadColumn,
    ReadTable,

    Go,
    Pause,
    AskToEnd,
    End,

    NewGame,
    Restart,
    RestartUntimed,
    Resume(AttemptId),
    ResumeLast,
    PickLine(usize),

    Review,
    Seek(Seek),

    Share,
    ShowRecord,
    CopyRecord,
    OpenRecord,
    Fullscreen,
    /// Opens the `<dialog>` with this id.
    Open(&'static str),
    Visit(&'static str),
    /// Goes to the match or tournament that this refereed game belongs to.
    VisitContest,
}

impl Command {
    /// The command of a server-rendered button, from its `data-command`.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "share" => Self::Share,
            "record" => Self::ShowRecord,
            "copy-record" => Self::CopyRecord,
            "open-record" => Self::OpenRecord,
            "resume-last" => Self::ResumeLast,
            "review" => Self::Review,
            "untimed" => Self::RestartUntimed,
            "read-column" => Self::ReadColumn,
            "read-table" => Self::ReadTable,
            "fullscreen" => Self::Fullscreen,
            "can-i-win" => Self::Ask(Question::CanIWin),
            "winning-move" => Self::Ask(Question::WinningMove),
            "take-me-back" => Self::Ask(Question::TakeMeBack),
            "solution" => Self::Ask(Question::Solution),
            "give-up" => Self::GiveUp,
            "settings" => Self::Open("settings"),
            "keys" => Self::Open("keys"),
            _ => return None,
        })
    }
}

impl Table {
    pub fn run(self, command: Command) {
        if !self.is_ready.get_untracked() {
            return;
        }
        match command {
            Command::Hint | Command::Ask(_) | Command::Open("solver") if self.is_refereed() => {
                self.tell("Hints, the coach and the solver are off in a refereed game.");
            }
            Command::NewGame if self.is_refereed() => {
                self.tell("End this game first, then start another from Compete.")
            }

            Command::Deal => self.deal(),
            Command::Draw(pile) => _ = self.act(engine::Action::Draw(pile)),
            Command::Hint => self.hint(),
            Command::Undo => _ = self.act(engine::Action::Undo),
            Command::Redo => self.redo(),
            Command::Finish => self.finish(),
            Command::Ask(question) => self.ask(question),
            Command::GiveUp => self.give_up(),

            Command::Cursor(step) => self.step_cursor(step),
            Command::Activate => self.activate(self.settled_cursor.get_untracked()),
            Command::PickUp => self.pick_up_or_put_down(self.settled_cursor.get_untracked()),
            Command::Spread(column) => self.toggle_spread(column),
            Command::Dismiss => self.dismiss(),
            Command::ReadColumn => self.read_out(speech::column(&self.view(), self.cursor.get_untracked().column)),
            Command::ReadTable => self.read_table(),

            Command::Go => self.go(),
            Command::Pause => self.pause(),
            Command::AskToEnd => self.ask_to_end(),
            Command::End => self.end(),

            Command::NewGame => self.new_game(self.view().variant()),
            Command::Restart => self.restart(self.play.with_untracked(Play::time_limit)),
            Command::RestartUntimed => self.restart(None),
            Command::Resume(id) => self.resume(id),
            Command::ResumeLast => self.resume_last(),
            Command::PickLine(line) => self.pick_line(line),

            Command::Review => self.review_game(),
            Command::Seek(seek) => self.seek(seek),

            Command::Share => self.share(),
            Command::ShowRecord => self.show_record(),
            Command::CopyRecord => self.copy_record(),
            Command::OpenRecord => self.open_record(),
            Command::Fullscreen => dialogs::toggle_fullscreen(),
            Command::Open(id) => dialogs::open(id),
            Command::Visit(address) => _ = window().location().assign(address),
            Command::VisitContest => {
                _ = window().location().assign(&(window().location().pathname().unwrap_or_default() + "/contest"))
            }
        }
    }
}
