/// Time played. It is worked out from readings of a steady clock, never from counting ticks, so it can't drift.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    banked_ms: u64,
    running_since: Option<u64>,
}

impl Clock {
    pub fn stopped_at(played_ms: u64) -> Self {
        Self { banked_ms: played_ms, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn played_ms(self, now: u64) -> u64 {
        self.banked_ms + self.running_since.map_or(0, |since| now.saturating_sub(since))
    }

    pub fn start(&mut self, now: u64) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: u64) {
        *self = Self::stopped_at(self.played_ms(now));
    }

    /// Moves forward to what another copy of the game has played, but never back.
    pub fn catch_up(&mut self, played_ms: u64, now: u64) {
        self.banked_ms += played_ms.saturating_sub(self.played_ms(now));
    }
}
