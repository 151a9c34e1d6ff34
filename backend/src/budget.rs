//! Memory for request bodies, the stored games that a request reads, and answers on their way out.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::{Error, Result};

/// Less than this needs no room among the large things, so ordinary play goes on when there is none.
pub const SMALL_BYTES: usize = 32_000;

/// Clones share one budget.
#[derive(Clone)]
pub struct Budget {
    spent: Arc<Mutex<Spent>>,
    total_bytes: usize,
    /// For one holder, so that nobody can take it all.
    share_bytes: usize,
    free_bytes: usize,
}

#[derive(Default)]
struct Spent {
    total: usize,
    by_holder: HashMap<String, usize>,
}

impl Budget {
    pub(crate) fn for_large_things() -> Self {
        Self { spent: Arc::default(), total_bytes: 48_000_000, share_bytes: 12_000_000, free_bytes: SMALL_BYTES }
    }

    /// Each is small, but every connection could hold one.
    pub(crate) fn for_slow_small_bodies() -> Self {
        Self { spent: Arc::default(), total_bytes: 16_000_000, share_bytes: 1_000_000, free_bytes: 0 }
    }

    /// Refuses at once, as [`Error::Busy`], if there is no room.
    pub fn reserve(&self, holder: &str, bytes: usize) -> Result<Reservation> {
        let mut reservation = Reservation { budget: self.clone(), holder: holder.to_owned(), bytes: 0, charged: 0 };
        reservation.grow(bytes)?;
        Ok(reservation)
    }

    fn spent(&self) -> MutexGuard<'_, Spent> {
        self.spent.lock().expect("counting doesn't panic")
    }
}

/// Holds its bytes until it is dropped.
#[must_use]
pub struct Reservation {
    budget: Budget,
    holder: String,
    bytes: usize,
    charged: usize,
}

impl Reservation {
    pub(crate) fn grow(&mut self, more: usize) -> Result<()> {
        let bytes = self.bytes + more;
        if bytes > self.budget.free_bytes {
            let (mut spent, charge) = (self.budget.spent(), bytes - self.charged);
            let held = spent.by_holder.get(&self.holder).unwrap_or(&0) + charge;
            if held > self.budget.share_bytes || spent.total + charge > self.budget.total_bytes {
                return Err(Error::Busy);
            }
            spent.total += charge;
            spent.by_holder.insert(self.holder.clone(), held);
            self.charged = bytes;
        }
        self.bytes = bytes;
        Ok(())
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        if self.charged == 0 {
            return;
        }
        let mut spent = self.budget.spent();
        spent.total -= self.charged;
        if let Some((holder, held)) = spent.by_holder.remove_entry(&self.holder)
            && held > self.charged
        {
            spent.by_holder.insert(holder, held - self.charged);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_holder_gets_only_a_share_and_what_is_small_always_fits() {
        let budget = Budget::for_large_things();
        let share = |holder: usize| budget.reserve(&holder.to_string(), budget.share_bytes);
        let first = share(0).unwrap();
        assert_eq!(budget.reserve("0", SMALL_BYTES + 1).err(), Some(Error::Busy));

        let others: Vec<_> =
            (1..budget.total_bytes / budget.share_bytes).map(|holder| share(holder).unwrap()).collect();
        let mut small = budget.reserve("late", SMALL_BYTES).unwrap();
        assert_eq!(small.grow(1), Err(Error::Busy));
        drop(first);
        assert_eq!(small.grow(1), Ok(()));

        drop((small, others));
        assert!(budget.spent().total == 0 && budget.spent().by_holder.is_empty());
    }
}
