//! localStorage or IndexedDB, for every owner.

use std::collections::BTreeMap;

use client::io::storage::{Change, Found, Operation, Outcome};

pub type Keys = BTreeMap<String, String>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Health {
    #[default]
    Sound,
    /// Every operation fails.
    Broken,
    /// It has room for this many more bytes.
    Full(usize),
}

#[derive(Clone, Default)]
pub struct Storage {
    pub health: Health,
    pub owners: BTreeMap<String, Keys>,
    /// A listing stops after this many keys, if it asks for more.
    pub page: Option<usize>,
}

impl Storage {
    pub fn of(&mut self, owner: &str) -> &mut Keys {
        self.owners.entry(owner.to_owned()).or_default()
    }

    pub fn get(&self, owner: &str, key: &str) -> Option<&String> {
        self.owners.get(owner)?.get(key)
    }

    pub fn set(&mut self, owner: &str, key: &str, text: Option<String>) {
        match text {
            Some(text) => self.of(owner).insert(key.to_owned(), text),
            None => self.of(owner).remove(key),
        };
    }

    /// The outcome, and the changes that were made. Unless `is_atomic`, a write that fails may have made some.
    pub(super) fn carry_out(&mut self, owner: &str, operation: Operation, is_atomic: bool) -> (Outcome, Vec<Change>) {
        let pair = |(key, text): (&String, &String)| (key.clone(), text.clone());
        let found = match operation {
            _ if self.health == Health::Broken => return (Outcome::Failed, Vec::new()),
            Operation::Write(changes) => return self.write(owner, changes, is_atomic),
            Operation::List(keys, most) => {
                let most = if is_atomic { most.min(self.page.unwrap_or(most)) } else { usize::MAX };
                let texts: Keys = self.of(owner).range(keys).take(most).map(pair).collect();
                return (Outcome::Done(Found { has_more: texts.len() == most, texts }), Vec::new());
            }
            Operation::Clear(keys) => {
                let removal = |(key, text): (String, String)| Change { key, was: Some(text), text: None };
                let removals = self.of(owner).range(keys).map(pair).map(removal).collect();
                return self.write(owner, removals, is_atomic);
            }
            Operation::Read(keys) => {
                let stored = self.of(owner);
                keys.iter().filter_map(|key| stored.get_key_value(key)).map(pair).collect()
            }
        };
        (Outcome::Done(Found { texts: found, has_more: false }), Vec::new())
    }

    fn write(&mut self, owner: &str, mut changes: Vec<Change>, is_atomic: bool) -> (Outcome, Vec<Change>) {
        if changes.iter().any(|change| self.get(owner, &change.key) != change.was.as_ref()) {
            return (Outcome::Stale, Vec::new());
        }
        changes.retain(|change| change.was != change.text);
        let mut outcome = Outcome::Done(Found::default());
        if let Health::Full(room) = &mut self.health {
            let fits = |change: &&Change| {
                let size = |text: &Option<String>| text.as_ref().map_or(0, |text| change.key.len() + text.len());
                (*room + size(&change.was)).checked_sub(size(&change.text)).map(|left| *room = left).is_some()
            };
            let fitting = changes.iter().take_while(fits).count();
            if fitting < changes.len() {
                outcome = Outcome::Failed;
                changes.truncate(if is_atomic { 0 } else { fitting });
            }
        }
        changes.iter().for_each(|change| self.set(owner, &change.key, change.text.clone()));
        (outcome, changes)
    }
}
