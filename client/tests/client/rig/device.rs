//! One browser, and what its tabs share.

use client::io::storage::{Change, GUEST, Operation, Outcome, Store};

use super::server::Account;
use super::store::Storage;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Network {
    #[default]
    Online,
    /// Requests fail at once, and pages come from the offline cache.
    Offline,
    /// Requests wait until it is online again.
    Stalled,
}

/// How the worker answers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Worker {
    #[default]
    Works,
    /// Every search runs out of time at once.
    Hurried,
    Fails,
    /// Questions wait until it does something else.
    Stalls,
}

#[derive(Default)]
pub struct Device {
    pub kind: Option<engine::Device>,
    pub local: Storage,
    pub database: Storage,
    /// `spider.owner`
    pub owner: String,
    /// Whose session the cookie holds. Taking it away ends the session behind the pages' backs.
    pub session: Option<Account>,
    /// How far ahead its clock is, in milliseconds.
    pub skew: i64,
    /// How far ahead of UTC its time zone is, in milliseconds.
    pub zone: i64,
    pub network: Network,
    pub worker: Worker,
    /// localStorage's changes that may not have reached the disk, each with its owner, the oldest first.
    pub unflushed: Vec<(String, Change)>,
}

impl Device {
    pub(super) fn new() -> Self {
        Self { owner: GUEST.to_owned(), ..Self::default() }
    }

    /// The outcome, and the keys of localStorage that changed. `page` is whose page asks.
    pub(super) fn store(
        &mut self,
        page: &str,
        owner: &str,
        store: Store,
        operation: Operation,
    ) -> (Outcome, Vec<String>) {
        if owner != GUEST && page != GUEST && page != self.owner {
            return (Outcome::SignedOut, Vec::new());
        }
        if store == Store::IndexedDb {
            return (self.database.carry_out(owner, operation, true).0, Vec::new());
        }
        let (outcome, changes) = self.local.carry_out(owner, operation, false);
        let keys = changes.iter().map(|change| change.key.clone()).collect();
        self.unflushed.extend(changes.into_iter().map(|change| (owner.to_owned(), change)));
        (outcome, keys)
    }

    pub(super) fn forget(&mut self, account: &str) {
        self.local.owners.remove(account);
        self.database.owners.remove(account);
        self.unflushed.clear();
    }

    pub(super) fn lose_local_writes(&mut self, count: usize) {
        for (owner, change) in std::mem::take(&mut self.unflushed).into_iter().rev().take(count) {
            self.local.set(&owner, &change.key, change.was);
        }
    }
}
