use super::effects::{Effect, Io};

/// A time at which a machine has something to do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timer(Option<u64>);

impl Timer {
    pub fn after(ms: u64, io: &mut Io) -> Self {
        let due = io.now.steady + ms;
        io.ask(Effect::Wake(due));
        Self(Some(due))
    }

    pub fn is_set(self) -> bool {
        self.0.is_some()
    }

    /// True once, when the time has come.
    pub fn fires(&mut self, io: &Io) -> bool {
        self.0.take_if(|due| *due <= io.now.steady).is_some()
    }
}

/// Waits longer after each failure, and up to as long again at random, so that browsers don't return in a crowd.
#[derive(Default)]
pub(crate) struct Backoff {
    wait_ms: u64,
    timer: Timer,
}

impl Backoff {
    const FIRST_MS: u64 = 2000;
    const LONGEST_MS: u64 = 15_000;

    pub fn fail(&mut self, io: &mut Io) {
        self.wait_ms = (self.wait_ms * 2).clamp(Self::FIRST_MS, Self::LONGEST_MS);
        self.timer = Timer::after(self.wait_ms + io.random() % self.wait_ms, io);
    }

    pub fn succeed(&mut self) {
        *self = Self::default();
    }

    /// Something has changed, so the next try needn't wait.
    pub fn hurry(&mut self) {
        self.timer = Timer::default();
    }

    pub fn is_failing(&self) -> bool {
        self.wait_ms > 0
    }

    pub fn allows_a_try(&mut self, io: &Io) -> bool {
        self.timer.fires(io) || !self.timer.is_set()
    }
}
