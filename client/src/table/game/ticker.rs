//! Wakes the table at each new second, for as long as the clock runs.

use super::playable::Time;
use crate::io::{Io, Timer};
use words::{Message, message};

/// The seconds left at which a screen reader is told the time.
const WARNINGS: [u64; 3] = [120, 60, 10];

#[derive(Default)]
pub struct Ticker(Timer);

impl Ticker {
    pub fn poll(&mut self, time: Time, io: &mut Io) -> Option<Message> {
        let has_ticked = self.0.fires(io);
        if time.is_running && !self.0.is_set() {
            let wait_ms = match time.left_ms {
                Some(left_ms @ 1..) => (left_ms % 1000 + 1).min(left_ms),
                _ => 1000 - time.played_ms % 1000,
            };
            self.0 = Timer::after(wait_ms, io);
        }
        let seconds = time.left_ms? / 1000;
        (has_ticked && time.is_running && WARNINGS.contains(&seconds)).then_some(message!(SpeechSecondsLeft, seconds))
    }
}
