use js_sys::{Function, Reflect};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::command::Command;
use super::cursor::Step;
use super::help::Question;
use super::review::Seek;
use super::state::Table;
use crate::browser;

const REPEATING_BUTTONS: &str = ".icon-undo, .icon-redo, .icon-back, .icon-forward";

#[derive(Clone, Copy, Default)]
struct Press<'a> {
    /// As `KeyboardEvent.key` gives it, in lower case.
    key: &'a str,
    /// Ctrl or Cmd.
    control: bool,
    shift: bool,
    is_repeat: bool,
    is_on_board: bool,
    is_reviewing: bool,
    allows_letters: bool,
}

fn command(press: Press) -> Option<Command> {
    let command = match press.key {
        "z" if press.control && press.shift => Command::Redo,
        "z" if press.control => Command::Undo,
        _ if press.control => return None,
        "escape" => Command::Dismiss,
        "arrowleft" if press.is_reviewing && !press.is_on_board => Command::Seek(Seek::Back),
        "arrowright" if press.is_reviewing && !press.is_on_board => Command::Seek(Seek::Forward),
        key if key.len() == 1 && key != " " => letter(key).filter(|_| press.allows_letters)?,
        _ if !press.is_on_board => return None,
        "arrowleft" => Command::Cursor(Step::Left),
        "arrowright" => Command::Cursor(Step::Right),
        "arrowup" => Command::Cursor(Step::Up),
        "arrowdown" => Command::Cursor(Step::Down),
        "home" => Command::Cursor(Step::HeadOfRun),
        "end" => Command::Cursor(Step::Exposed),
        "enter" | " " if press.shift => Command::PickUp,
        "enter" | " " => Command::Activate,
        _ => return None,
    };
    // A key held a moment too long mustn't deal the whole stock.
    let repeats = matches!(command, Command::Undo | Command::Redo | Command::Cursor(_) | Command::Seek(_));
    (repeats || !press.is_repeat).then_some(command)
}

fn letter(key: &str) -> Option<Command> {
    Some(match key.as_bytes()[0] {
        b'd' => Command::Deal,
        digit @ b'1'..=b'5' => Command::Draw(digit - b'1'),
        b'h' => Command::Hint,
        b'a' => Command::Ask(Question::Advice),
        b's' => Command::Open("solver"),
        b'u' => Command::Undo,
        b'm' => Command::PickUp,
        b'c' => Command::ReadColumn,
        b't' => Command::ReadTable,
        b'p' => Command::Pause,
        b'n' => Command::NewGame,
        b'f' => Command::Fullscreen,
        b'?' => Command::Open("keys"),
        _ => return None,
    })
}

pub fn listen(table: Table) {
    browser::listen(&window(), "keydown", move |event: KeyboardEvent| {
        _ = browser::root().class_list().remove_1("pointing");
        if event.alt_key() || browser::closest(&event, "dialog, input, textarea").is_some() {
            return;
        }
        let key = event.key().to_ascii_lowercase();
        // A held Enter would deal every pile, or go straight through a confirmation.
        if key == "enter" && event.repeat() && browser::closest(&event, REPEATING_BUTTONS).is_none() {
            return event.prevent_default();
        }
        // On the closed Suits list an arrow would start a new game, so it opens the list.
        if let Some(list) = browser::closest(&event, ".bar select").filter(|_| key.starts_with("arrow")) {
            event.prevent_default();
            _ = Reflect::get(&list, &"showPicker".into()).and_then(|open| open.dyn_into::<Function>()?.call0(&list));
        }
        let press = Press {
            key: &key,
            control: event.ctrl_key() || event.meta_key(),
            shift: event.shift_key(),
            is_repeat: event.repeat(),
            is_on_board: browser::closest(&event, ".board").is_some(),
            is_reviewing: table.review.with_untracked(Option::is_some),
            allows_letters: !table.setting_is("letters", "off"),
        };
        let is_timed = table.view().variant().mode() == engine::Mode::Timed;
        let applies = |command: &Command| is_timed || !matches!(command, Command::Draw(_) | Command::Pause);
        if let Some(command) = command(press).filter(applies) {
            event.prevent_default();
            table.run(command);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(key: &str) -> Press<'_> {
        Press { key, allows_letters: true, ..Press::default() }
    }

    #[test]
    fn the_browser_keeps_its_own_shortcuts() {
        assert_eq!(command(key("d")), Some(Command::Deal));
        assert_eq!(command(Press { control: true, ..key("d") }), None);
        assert_eq!(command(key("enter")), None, "a focused button takes its own Enter");
    }

    #[test]
    fn with_letters_off_undo_and_picking_up_still_have_keys() {
        let off = |name| Press { allows_letters: false, is_on_board: true, ..key(name) };
        assert_eq!(command(off("u")), None);
        assert_eq!(command(Press { control: true, ..off("z") }), Some(Command::Undo));
        assert_eq!(command(Press { shift: true, ..off(" ") }), Some(Command::PickUp));
    }

    #[test]
    fn undo_repeats_but_dealing_does_not() {
        assert_eq!(command(Press { is_repeat: true, ..key("u") }), Some(Command::Undo));
        assert_eq!(command(Press { is_repeat: true, ..key("d") }), None);
    }
}
