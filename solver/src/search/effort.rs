//! How much searching is allowed.

/// How many positions go by between calls to `stop`.
const POLL_INTERVAL: u64 = 1024;

/// The budget is used up, or the caller said stop.
pub struct Spent;

/// Counts positions against the budget.
pub struct Effort<'a> {
    spent: u64,
    budget: u64,
    next_poll: u64,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> Effort<'a> {
    pub fn new(budget: u64, stop: &'a dyn Fn() -> bool) -> Self {
        Self { spent: 0, budget, next_poll: 0, stop }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Pays for positions that another thread looked at.
    pub fn reimburse(&mut self, positions: u64) -> Result<(), Spent> {
        self.spent = self.spent.checked_add(positions).filter(|&spent| spent <= self.budget).ok_or(Spent)?;
        self.next_poll = self.spent;
        Ok(())
    }

    /// Pays for one position.
    #[inline]
    pub fn spend(&mut self) -> Result<(), Spent> {
        if self.spent == self.next_poll {
            if self.spent == self.budget || (self.stop)() {
                return Err(Spent);
            }
            self.next_poll = self.budget.min(self.spent + POLL_INTERVAL);
        }
        self.spent += 1;
        Ok(())
    }
}
