//! Wakes the table at each new second, for as long as the clock runs.

use words::speech::Message;

use super::play::Time;
use crate::port::{Alarm, Port};

/// The seconds left at which a screen reader is told the time.
const WARNINGS: [u64; 3] = [120, 60, 10];

#[derive(Default)]
pub struct Ticker(Alarm);

impl Ticker {
    pub fn settle(&mut self, time: Time, port: &mut Port) -> Option<Message> {
        let has_ticked = self.0.rings(port);
        if time.is_running && !self.0.is_set() {
            let wait_ms = match time.left_ms {
                Some(left_ms @ 1..) => (left_ms % 1000 + 1).min(left_ms),
                _ => 1000 - time.played_ms % 1000,
            };
            self.0 = Alarm::after(wait_ms, port);
        }
        let seconds = time.left_ms? / 1000;
        (has_ticked && time.is_running && WARNINGS.contains(&seconds)).then_some(Message::SecondsLeft(seconds))
    }
}
