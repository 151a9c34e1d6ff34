//! Memory for what is large: request bodies, the stored games that a request reads, and answers on their way out.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::{Error, Result};

const TOTAL_BYTES: usize = 48_000_000;
/// For one account or address, so that nobody can take it all.
const SHARE_BYTES: usize = 12_000_000;
/// This much needs no room, so ordinary play goes on when there is none.
const FREE_BYTES: usize = 32_000;

/// Clones share one budget.
#[derive(Clone, Default)]
pub struct Budget(Arc<Mutex<Spent>>);

#[derive(Default)]
struct Spent {
    total: usize,
    by_holder: HashMap<String, usize>,
}

impl Budget {
    /// Refuses at once, as [`Error::Busy`], if there is no room.
    pub fn reserve(&self, holder: &str, bytes: usize) -> Result<Reservation> {
        let mut reservation = Reservation { budget: self.clone(), holder: holder.to_owned(), bytes: 0, charged: 0 };
        reservation.grow(bytes)?;
        Ok(reservation)
    }

    fn spent(&self) -> MutexGuard<'_, Spent> {
        self.0.lock().expect("counting doesn't panic")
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
        if bytes > FREE_BYTES {
            let (mut spent, charge) = (self.budget.spent(), bytes - self.charged);
            let held = spent.by_holder.get(&self.holder).unwrap_or(&0) + charge;
            if held > SHARE_BYTES || spent.total + charge > TOTAL_BYTES {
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
        let budget = Budget::default();
        let share = |holder: usize| budget.reserve(&holder.to_string(), SHARE_BYTES);
        let first = share(0).unwrap();
        assert_eq!(budget.reserve("0", FREE_BYTES + 1).err(), Some(Error::Busy));

        let others: Vec<_> = (1..TOTAL_BYTES / SHARE_BYTES).map(|holder| share(holder).unwrap()).collect();
        let mut small = budget.reserve("late", FREE_BYTES).unwrap();
        assert_eq!(small.grow(1), Err(Error::Busy));
        drop(first);
        assert_eq!(small.grow(1), Ok(()));

        drop((small, others));
        assert!(budget.spent().total == 0 && budget.spent().by_holder.is_empty());
    }
}
