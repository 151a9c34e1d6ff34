//! A game's clock, stored as what will happen if the player does nothing more, so that it needs no timer.

use protocol::referee::Phase;
use sqlx::FromRow;

/// The clock starts by itself this long after entry.
pub const WAIT_MS: u64 = 60_000;
/// How long a game may be paused, in all.
pub const PAUSE_MS: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRow)]
pub(super) struct Clock {
    /// The clock stands still until then.
    #[sqlx(try_from = "i64")]
    pub runs_at: u64,
    #[sqlx(try_from = "i64")]
    pub deadline: u64,
    /// The allowance in hand. A pause takes it all, and resuming gives back what wasn't used.
    #[sqlx(try_from = "i64")]
    pub pause_ms: u64,
}

impl Clock {
    pub fn new(time_limit: u32, now: u64) -> Self {
        let runs_at = now + WAIT_MS;
        Self { runs_at, deadline: runs_at + u64::from(time_limit) * 1000, pause_ms: PAUSE_MS }
    }

    pub fn phase(self, now: u64) -> Phase {
        match now {
            _ if now >= self.deadline => Phase::Over,
            _ if now >= self.runs_at => Phase::Running,
            _ if self.pause_ms == 0 => Phase::Paused,
            _ => Phase::Waiting,
        }
    }

    pub fn ms_left(self, now: u64) -> u64 {
        self.deadline.saturating_sub(now.max(self.runs_at))
    }

    pub fn pause_ms_left(self, now: u64) -> u64 {
        if self.phase(now) == Phase::Paused { self.runs_at - now } else { self.pause_ms }
    }

    /// Ends the wait or the pause.
    pub fn run(&mut self, now: u64) {
        *self = Self { runs_at: now, deadline: now + self.ms_left(now), pause_ms: self.pause_ms_left(now) };
    }

    pub fn pause(&mut self, now: u64) {
        *self = Self { runs_at: now + self.pause_ms, deadline: self.deadline + self.pause_ms, pause_ms: 0 };
    }
}
