//! Turns presses, movements and releases into taps and drags, for mouse, touch and pen alike.

use super::scene::Place;

/// A finger that slips less than this, in CSS pixels, is still tapping.
const DRAG_THRESHOLD: i32 = 8;
const LONG_PRESS_MS: u64 = 500;
const DOUBLE_TAP_MS: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Card(Place),
    /// Bare felt, in this column or in none.
    Felt(Option<usize>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Touch {
    pub pointer: i32,
    pub x: i32,
    pub y: i32,
    pub at: u64,
}

impl Touch {
    fn is_near(self, other: Self, distance: i32) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) < distance
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Target),
    /// The second of two quick taps at one point.
    DoubleTap(Target),
    LongPress(Target),
    /// A run is this far from where it was pressed.
    Drag {
        run: Place,
        x: i32,
        y: i32,
    },
    Drop(Place),
}

/// The columns under a dropped run.
pub struct Aim {
    /// Under the pointer, and under the middle of the first card.
    pub firm: [Option<usize>; 2],
    /// Under that card's edges.
    pub grazed: [Option<usize>; 2],
}

impl Aim {
    /// Where the player meant it to go, even if that isn't `legal`. A slip means nowhere, and can't cost the bonus.
    pub fn column(&self, from: usize, legal: &[usize], free_column: Option<usize>) -> Option<usize> {
        let mut firm = self.firm.into_iter().flatten();
        let meant = firm.clone().find(|&column| column != from)?;
        let mut grazed = self.grazed.into_iter().flatten().filter(|&column| Some(column) != free_column);
        firm.find(|column| legal.contains(column))
            .or_else(|| grazed.find(|column| legal.contains(column)))
            .or(Some(meant))
    }
}

#[derive(Clone, Copy)]
struct Press {
    target: Target,
    touch: Touch,
    has_moved: bool,
}

#[derive(Default)]
pub struct Recogniser {
    press: Option<Press>,
    last_tap: Option<Touch>,
}

impl Recogniser {
    pub fn press(&mut self, target: Target, touch: Touch) {
        self.press = Some(Press { target, touch, has_moved: false });
    }

    pub fn movement(&mut self, touch: Touch) -> Option<Gesture> {
        let press = self.press.as_mut().filter(|press| press.touch.pointer == touch.pointer)?;
        press.has_moved |= !touch.is_near(press.touch, DRAG_THRESHOLD);
        match press.target {
            Target::Card(run) if press.has_moved => {
                Some(Gesture::Drag { run, x: touch.x - press.touch.x, y: touch.y - press.touch.y })
            }
            _ => None,
        }
    }

    pub fn release(&mut self, touch: Touch) -> Option<Gesture> {
        let press = self.press.take_if(|press| press.touch.pointer == touch.pointer)?;
        let last_tap = self.last_tap.take();
        if press.has_moved {
            return if let Target::Card(run) = press.target { Some(Gesture::Drop(run)) } else { None };
        }
        if touch.at.saturating_sub(press.touch.at) >= LONG_PRESS_MS {
            return Some(Gesture::LongPress(press.target));
        }
        let reach = if let Target::Card(_) = press.target { DRAG_THRESHOLD / 2 } else { DRAG_THRESHOLD * 4 };
        if last_tap.is_some_and(|last| touch.at.saturating_sub(last.at) < DOUBLE_TAP_MS && touch.is_near(last, reach)) {
            return Some(Gesture::DoubleTap(press.target));
        }
        self.last_tap = Some(touch);
        Some(Gesture::Tap(press.target))
    }

    /// Forgets a press whose cards have changed or whose pointer is lost.
    pub fn cancel(&mut self) {
        self.press = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RUN: Place = Place { column: 2, row: 4 };
    const CARD: Target = Target::Card(RUN);

    fn touch(x: i32, at: u64) -> Touch {
        Touch { pointer: 1, x, y: 0, at }
    }

    fn pressed() -> Recogniser {
        let mut recogniser = Recogniser::default();
        recogniser.press(CARD, touch(0, 0));
        recogniser
    }

    #[test]
    fn a_slip_is_a_tap_and_a_quick_second_one_is_double() {
        let mut recogniser = pressed();
        assert_eq!(recogniser.movement(touch(7, 10)), None);
        assert_eq!(recogniser.release(touch(7, 20)), Some(Gesture::Tap(CARD)));
        recogniser.press(CARD, touch(7, 100));
        assert_eq!(recogniser.release(touch(7, 120)), Some(Gesture::DoubleTap(CARD)));
        assert_eq!(pressed().release(touch(0, 600)), Some(Gesture::LongPress(CARD)));
    }

    #[test]
    fn a_drag_stays_a_drag_when_it_comes_back_and_ignores_other_fingers() {
        let mut recogniser = pressed();
        assert_eq!(recogniser.movement(touch(8, 10)), Some(Gesture::Drag { run: RUN, x: 8, y: 0 }));
        assert_eq!(recogniser.release(Touch { pointer: 2, ..touch(0, 15) }), None);
        assert_eq!(recogniser.movement(touch(0, 20)), Some(Gesture::Drag { run: RUN, x: 0, y: 0 }));
        assert_eq!(recogniser.release(touch(0, 30)), Some(Gesture::Drop(RUN)));
    }

    #[test]
    fn a_near_miss_lands_but_a_slip_does_not() {
        let aim = |firm, grazed| Aim { firm: [Some(firm); 2], grazed: [Some(firm), Some(grazed)] };
        assert_eq!(aim(3, 4).column(0, &[4], None), Some(4));
        assert_eq!(aim(3, 4).column(3, &[4], None), None);
        assert_eq!(aim(7, 8).column(0, &[8], Some(8)), Some(7));
    }

    #[test]
    fn a_cancelled_drag_drops_nothing() {
        let mut recogniser = pressed();
        recogniser.movement(touch(50, 10));
        recogniser.cancel();
        assert_eq!(recogniser.release(touch(50, 20)), None);
    }
}
