//! Turns presses, movements and releases into taps and drags, for mouse, touch and pen alike.

use crate::table::board::geometry::Point;
use crate::table::board::place::Place;
use crate::table::command::Command;
use crate::table::command::PageCommand;

/// A finger that slips less than this, in CSS pixels, is still tapping.
const DRAG_THRESHOLD: f32 = 8.0;
/// Two taps of a finger land this far apart, and are still meant for one spot.
const FINGER_REACH: f32 = 32.0;
/// Less than a column is wide on a phone, so that quick taps on two columns are two taps.
const DOUBLE_TAP_REACH: f32 = 20.0;
const LONG_PRESS_MS: u64 = 500;
const DOUBLE_TAP_MS: u64 = 300;
/// A slow double tap on a button is still a slip, since nobody deals twice without looking.
const DOUBLE_PRESS_MS: u64 = 450;
/// Nobody reads a dialog in less, and what it offers may be final.
const READING_MS: u64 = 900;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Card(Place),
    /// Bare felt, in this column or in none.
    Felt(Option<usize>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Touch {
    pub pointer: i32,
    pub is_mouse: bool,
    pub point: Point,
    /// When it happened, which on a busy page is earlier than it is heard of.
    pub at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    /// Anywhere on the page. Off the board it has no target.
    Down(Option<Target>, Touch),
    Moved(Touch),
    Up(Touch),
    Lost,
    /// A click on the board with no pointer behind it, as from a screen reader or voice control.
    Activated(Target, u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Target),
    /// By a finger, on the felt of this column.
    TapBelow(usize),
    /// The second of two quick taps at one point.
    DoubleTap(Target),
    LongPress(Target),
    /// A run is this far from where it was pressed.
    Drag(Place, Point),
    /// With the pointer here.
    Drop(Place, Point),
    /// The pointer is lost, and whatever it held goes back.
    Abandon,
}

#[derive(Clone, Copy)]
struct Press {
    target: Option<Target>,
    touch: Touch,
    has_moved: bool,
}

#[derive(Default)]
pub struct Gestures {
    press: Option<Press>,
    last_tap: Option<Touch>,
    /// That tap was on a button, which may have closed a dialog or a panel and so uncovered the cards.
    was_off_board: bool,
    /// When a pointer last left the board.
    released_at: Option<u64>,
    /// The last press was a finger's, quickly after another on the same spot.
    is_second_press: bool,
    /// The last press was on the spot of the one before, with no time to read anything in between.
    is_unread_press: bool,
    last_click: Option<Command>,
}

impl Touch {
    fn is_near(self, other: Self, distance: f32) -> bool {
        (self.point.x - other.point.x).abs().max((self.point.y - other.point.y).abs()) < distance
    }

    fn follows(self, last: Option<Self>, within_ms: u64, distance: f32) -> bool {
        last.is_some_and(|last| self.at.saturating_sub(last.at) < within_ms && self.is_near(last, distance))
    }
}

impl Gestures {
    pub fn feed(&mut self, pointer: Pointer) -> Option<Gesture> {
        match pointer {
            Pointer::Down(target, touch) => {
                self.is_second_press = !touch.is_mouse && touch.follows(self.last_tap, DOUBLE_PRESS_MS, FINGER_REACH);
                let reach = if touch.is_mouse { DRAG_THRESHOLD } else { FINGER_REACH };
                self.is_unread_press = touch.follows(self.last_tap, READING_MS, reach);
                let falls_through = self.was_off_board && touch.follows(self.last_tap, DOUBLE_PRESS_MS, reach);
                let target = target.filter(|_| !falls_through);
                self.press = Some(Press { target, touch, has_moved: false });
                None
            }
            Pointer::Moved(touch) => self.movement(touch),
            Pointer::Up(touch) => self.release(touch),
            Pointer::Lost => self.press.take().map(|_| Gesture::Abandon),
            // VoiceOver's double tap sends pointer events and then such a click, for one activation.
            Pointer::Activated(target, at) => {
                let is_echo = self.released_at.take().is_some_and(|released| at < released + DOUBLE_TAP_MS);
                (!is_echo).then_some(Gesture::Tap(target))
            }
        }
    }

    /// Whether a button's click is meant. `count` is the browser's own: 0 from a key, and 2 in a double click.
    ///
    /// The second of two presses may not be for the button under it, which the first may have put there.
    pub fn accepts_click(&mut self, command: Command, count: u32) -> bool {
        let is_unread = self.is_unread_press && matches!(self.last_click, Some(Command::Page(PageCommand::Open(_))));
        let is_second = count > 1 || count == 1 && (self.is_second_press || is_unread);
        let is_meant = !is_second || command.repeats() && self.last_click == Some(command);
        self.last_click = Some(command).filter(|_| is_meant);
        is_meant
    }

    /// Forgets a press whose cards have changed.
    pub fn cancel(&mut self) {
        self.press.take_if(|press| press.target.is_some());
    }

    fn movement(&mut self, touch: Touch) -> Option<Gesture> {
        let press = self.press.as_mut().filter(|press| press.touch.pointer == touch.pointer)?;
        press.has_moved |= !touch.is_near(press.touch, DRAG_THRESHOLD);
        let offset = Point { x: touch.point.x - press.touch.point.x, y: touch.point.y - press.touch.point.y };
        match press.target? {
            Target::Card(run) if press.has_moved => Some(Gesture::Drag(run, offset)),
            _ => None,
        }
    }

    fn release(&mut self, touch: Touch) -> Option<Gesture> {
        let press = self.press.take_if(|press| press.touch.pointer == touch.pointer)?;
        let last_tap = self.last_tap.replace(touch);
        self.was_off_board = press.target.is_none();
        let target = press.target?;
        self.released_at = Some(touch.at);
        let reach = match target {
            Target::Card(_) if touch.is_mouse => DRAG_THRESHOLD,
            _ => DOUBLE_TAP_REACH,
        };
        let gesture = match target {
            Target::Card(run) if press.has_moved => Some(Gesture::Drop(run, touch.point)),
            _ if press.has_moved => None,
            _ if touch.at.saturating_sub(press.touch.at) >= LONG_PRESS_MS => Some(Gesture::LongPress(target)),
            _ if touch.follows(last_tap, DOUBLE_TAP_MS, reach) => Some(Gesture::DoubleTap(target)),
            Target::Felt(Some(column)) if !touch.is_mouse => return Some(Gesture::TapBelow(column)),
            _ => return Some(Gesture::Tap(target)),
        };
        self.last_tap = None;
        gesture
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::io::page::Dialog;
    use crate::table::command::GameCommand;
    use crate::table::command::Play;

    const RUN: Place = Place { column: 2, row: 4 };
    const CARD: Target = Target::Card(RUN);

    fn touch(x: f32, at: u64) -> Touch {
        Touch { pointer: 1, is_mouse: false, point: Point { x, y: 0.0 }, at }
    }

    fn pressed(target: Option<Target>) -> Gestures {
        let mut recogniser = Gestures::default();
        recogniser.feed(Pointer::Down(target, touch(0.0, 0)));
        recogniser
    }

    #[test]
    fn a_slip_is_a_tap_and_a_quick_second_one_is_double() {
        let mut recogniser = pressed(Some(CARD));
        assert_eq!(recogniser.feed(Pointer::Moved(touch(7.0, 10))), None);
        assert_eq!(recogniser.feed(Pointer::Up(touch(7.0, 20))), Some(Gesture::Tap(CARD)));
        recogniser.feed(Pointer::Down(Some(CARD), touch(19.0, 100)));
        assert_eq!(recogniser.feed(Pointer::Up(touch(19.0, 120))), Some(Gesture::DoubleTap(CARD)));
        assert_eq!(pressed(Some(CARD)).feed(Pointer::Up(touch(0.0, 600))), Some(Gesture::LongPress(CARD)));
    }

    #[test]
    fn a_drag_stays_a_drag_when_it_comes_back_and_ignores_other_fingers() {
        let mut recogniser = pressed(Some(CARD));
        let at = |x| Point { x, y: 0.0 };
        assert_eq!(recogniser.feed(Pointer::Moved(touch(8.0, 10))), Some(Gesture::Drag(RUN, at(8.0))));
        assert_eq!(recogniser.feed(Pointer::Up(Touch { pointer: 2, ..touch(0.0, 15) })), None);
        assert_eq!(recogniser.feed(Pointer::Moved(touch(0.0, 20))), Some(Gesture::Drag(RUN, at(0.0))));
        assert_eq!(recogniser.feed(Pointer::Up(touch(0.0, 30))), Some(Gesture::Drop(RUN, at(0.0))));
    }

    #[test]
    fn a_cancelled_drag_drops_nothing() {
        let mut recogniser = pressed(Some(CARD));
        recogniser.feed(Pointer::Moved(touch(50.0, 10)));
        recogniser.cancel();
        assert_eq!(recogniser.feed(Pointer::Up(touch(50.0, 20))), None);
    }

    #[test]
    fn the_second_tap_on_a_button_that_has_gone_moves_no_card() {
        let tap_after_button = |at| {
            let mut recogniser = pressed(None);
            recogniser.feed(Pointer::Up(touch(0.0, 50)));
            recogniser.feed(Pointer::Down(Some(CARD), touch(20.0, at)));
            recogniser.feed(Pointer::Up(touch(20.0, at + 50)))
        };
        assert_eq!([200, 900].map(tap_after_button), [None, Some(Gesture::Tap(CARD))]);
    }

    #[test]
    fn a_screen_reader_s_tap_and_its_click_are_one_activation() {
        let mut recogniser = pressed(Some(CARD));
        assert_eq!(recogniser.feed(Pointer::Up(touch(0.0, 1))), Some(Gesture::Tap(CARD)));
        assert_eq!(recogniser.feed(Pointer::Activated(CARD, 2)), None);
        assert_eq!(recogniser.feed(Pointer::Activated(CARD, 3)), Some(Gesture::Tap(CARD)));
    }

    #[test]
    fn a_slow_double_tap_on_a_dialog_s_button_chooses_nothing_in_it() {
        let gives_up = |x, at| {
            let mut recogniser = pressed(None);
            recogniser.feed(Pointer::Up(touch(0.0, 50)));
            recogniser.accepts_click(Command::Page(PageCommand::Open(Dialog::Solver)), 1);
            recogniser.feed(Pointer::Down(None, touch(x, at)));
            recogniser.accepts_click(Command::Game(GameCommand::GiveUp), 1)
        };
        assert_eq!([gives_up(20.0, 700), gives_up(60.0, 700), gives_up(20.0, 1000)], [false, true, true]);
    }

    #[test]
    fn a_second_press_repeats_undo_but_never_a_deal_or_another_button() {
        let (deal, undo) = (Command::Play(Play::Deal), Command::Play(Play::Undo));
        let mut recogniser = pressed(None);
        recogniser.feed(Pointer::Up(touch(0.0, 50)));
        assert!(recogniser.accepts_click(deal, 1) && !recogniser.accepts_click(deal, 2));
        recogniser.feed(Pointer::Down(None, touch(20.0, 300)));
        assert!(!recogniser.accepts_click(deal, 1) && !recogniser.accepts_click(undo, 1));
        assert!(
            recogniser.accepts_click(undo, 0) && recogniser.accepts_click(undo, 1) && recogniser.accepts_click(deal, 0)
        );
    }
}
