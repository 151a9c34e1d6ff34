use crate::table::command::{GameCommand, PageCommand};
use engine::Mode;

use crate::io::page::Dialog;
use crate::table::command::{Command, Look, Play, Question, Seek, Step, Switch};

#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// What the key means in the player's layout, as `KeyboardEvent.key` gives it, in lower case.
    pub name: &'a str,
    /// Where the key lies, as `KeyboardEvent.code` gives it.
    pub code: &'a str,
    /// Ctrl or Cmd.
    pub control: bool,
    pub shift: bool,
    pub is_repeat: bool,
    pub is_on_board: bool,
}

impl Key<'_> {
    /// The Latin letter or the digit that it stands for. A Russian layout has no such letters, and AZERTY has its
    /// digits under Shift, so there the key's place decides.
    fn character(self) -> Option<u8> {
        let by_place = |prefix| self.code.strip_prefix(prefix)?.bytes().next().map(|byte| byte.to_ascii_lowercase());
        match *self.name.as_bytes() {
            [byte] if byte.is_ascii_alphanumeric() || byte == b'?' => Some(byte),
            _ if self.code.starts_with("Digit") => by_place("Digit").filter(|_| !self.shift),
            _ => by_place("Key").filter(|_| !self.name.is_ascii()),
        }
    }

    pub(crate) fn command(self, mode: Mode, is_reviewing: bool, allows_letters: bool) -> Option<Command> {
        let cursor = |step| Command::Look(Look::Cursor(step));
        let command = match (self.character(), self.name) {
            (Some(b'z'), _) if self.control && !self.shift => Command::Play(Play::Undo),
            (Some(b'z' | b'y'), _) if self.control => Command::Play(Play::Redo),
            _ if self.control => return None,
            (Some(character), _) => shortcut(character, mode).filter(|_| allows_letters)?,
            (_, "escape") => Command::Dismiss,
            (_, "f2") => Command::Switch(Switch::NewGame),
            (_, "arrowleft") if is_reviewing && !self.is_on_board => Command::Seek(Seek::Back),
            (_, "arrowright") if is_reviewing && !self.is_on_board => Command::Seek(Seek::Forward),
            _ if !self.is_on_board => return None,
            (_, "arrowleft") => cursor(Step::Left),
            (_, "arrowright") => cursor(Step::Right),
            (_, "arrowup") => cursor(Step::Up),
            (_, "arrowdown") => cursor(Step::Down),
            (_, "home") => cursor(Step::HeadOfRun),
            (_, "end") => cursor(Step::Exposed),
            (_, "enter" | " ") if self.shift => Command::Play(Play::PickUp),
            (_, "enter" | " ") => Command::Play(Play::Activate),
            _ => return None,
        };
        // A key held a moment too long mustn't deal the whole stock.
        (command.repeats() || !self.is_repeat).then_some(command)
    }
}

fn shortcut(character: u8, mode: Mode) -> Option<Command> {
    Some(match character {
        b'd' => Command::Play(Play::Deal),
        b'1'..=b'5' if mode.has_open_piles() => Command::Play(Play::Draw(character - b'1')),
        b'h' => Command::Play(Play::Hint),
        b'a' => Command::Ask(Question::Advice),
        b's' => Command::Page(PageCommand::Open(Dialog::Solver)),
        b'u' => Command::Play(Play::Undo),
        b'm' => Command::Play(Play::PickUp),
        b'c' => Command::Look(Look::ReadColumn),
        b't' => Command::Look(Look::ReadTable),
        b'p' if mode.has_clock() => Command::Game(GameCommand::Pause),
        b'n' => Command::Switch(Switch::NewGame),
        b'f' => Command::Page(PageCommand::Fullscreen),
        b'?' => Command::Page(PageCommand::Open(Dialog::Keys)),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key<'a>(name: &'a str, code: &'a str) -> Key<'a> {
        Key { name, code, ..Key::default() }
    }

    fn played(key: Key) -> Option<Play> {
        if let Command::Play(play) = key.command(Mode::Timed, false, true)? { Some(play) } else { None }
    }

    #[test]
    fn the_browser_keeps_its_own_shortcuts() {
        assert_eq!(played(key("d", "KeyD")), Some(Play::Deal));
        assert_eq!(played(Key { control: true, ..key("d", "KeyD") }), None);
        assert_eq!(played(key("enter", "Enter")), None, "a focused button takes its own Enter");
    }

    #[test]
    fn keys_work_in_other_layouts_and_as_on_windows() {
        assert_eq!(played(key("в", "KeyD")), Some(Play::Deal));
        assert_eq!(played(Key { control: true, ..key("я", "KeyZ") }), Some(Play::Undo));
        assert_eq!(played(Key { control: true, ..key("z", "KeyW") }), Some(Play::Undo));
        assert_eq!([key("&", "Digit1"), key("é", "Digit2")].map(played), [0, 1].map(|pile| Some(Play::Draw(pile))));
        assert_eq!(played(Key { shift: true, ..key("!", "Digit1") }), None);
        assert_eq!(played(key(",", "KeyM")), None);
        assert_eq!(played(Key { control: true, ..key("y", "KeyY") }), Some(Play::Redo));
        assert_eq!(key("f2", "F2").command(Mode::Classic, false, false), Some(Command::Switch(Switch::NewGame)));
    }

    #[test]
    fn with_letters_off_undo_and_picking_up_still_have_keys() {
        let command = |key: Key| Key { is_on_board: true, ..key }.command(Mode::Classic, false, false);
        assert_eq!(command(key("u", "KeyU")), None);
        assert_eq!(command(Key { control: true, ..key("z", "KeyZ") }), Some(Command::Play(Play::Undo)));
        assert_eq!(command(Key { shift: true, ..key(" ", "Space") }), Some(Command::Play(Play::PickUp)));
    }

    #[test]
    fn undo_repeats_but_dealing_does_not() {
        assert_eq!(played(Key { is_repeat: true, ..key("u", "KeyU") }), Some(Play::Undo));
        assert_eq!(played(Key { is_repeat: true, ..key("d", "KeyD") }), None);
    }
}
