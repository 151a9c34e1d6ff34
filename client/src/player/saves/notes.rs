//! The small things in localStorage: settings, the next deals, a refereed game's moves.

use protocol::settings::Settings;

use crate::io::storage::{Change, Found, json, set_aside};

pub const SETTINGS: &str = "settings";

struct Note {
    name: String,
    text: Option<String>,
    /// What the store had when it was last read or written.
    stored: Option<String>,
    /// The store is taken to have that still.
    is_read: bool,
}

#[derive(Default)]
pub struct Notes {
    notes: Vec<Note>,
    settings: Settings,
}

impl Notes {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.notes.iter().find(|note| note.name == name)?.text.as_deref()
    }

    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        self.notes.iter().filter_map(|note| Some((note.name.as_str(), note.text.as_deref()?)))
    }

    pub fn set(&mut self, name: &str, text: Option<String>) {
        self.note(name).text = text;
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn merge_settings(&mut self, other: &Settings) {
        self.settings.merge(other);
        if self.settings != Settings::default() {
            self.set(SETTINGS, Some(json(&self.settings)));
        }
    }

    pub fn is_stored(&self, name: &str) -> bool {
        self.notes.iter().filter(|note| note.name == name).all(|note| note.is_read && note.stored == note.text)
    }

    pub fn forget(&mut self, name: &str) {
        self.note(name).is_read = false;
    }

    pub fn unread(&self) -> impl Iterator<Item = String> {
        self.notes.iter().filter(|note| !note.is_read).map(|note| note.name.clone())
    }

    /// Takes in what the store has under one name. False if that is damaged.
    pub fn read(&mut self, name: &str, found: &Found, unique: u64) -> bool {
        let (note, stored) = (self.note(name), found.get(name));
        // Another tab's text replaces ours, so that whoever set ours can merge the two.
        if note.stored != stored {
            (note.text, note.stored) = (stored.clone(), stored.clone());
        }
        note.is_read = true;
        if name != SETTINGS {
            return true;
        }
        let text = stored.unwrap_or_else(|| json(&Settings::default()));
        let settings = serde_json::from_str(&text);
        if settings.is_err() {
            let aside = set_aside(name, &text, unique);
            self.set(&aside.key, aside.text);
            self.set(name, None);
        }
        self.merge_settings(settings.as_ref().unwrap_or(&Settings::default()));
        settings.is_ok()
    }

    /// The newest first, so that a damaged text is set aside before it is replaced.
    pub fn changes(&self) -> Vec<Change> {
        let change = |note: &Note| Change { key: note.name.clone(), was: note.stored.clone(), text: note.text.clone() };
        self.notes.iter().rev().filter(|note| note.is_read && note.stored != note.text).map(change).collect()
    }

    pub fn written(&mut self, change: Change) {
        self.note(&change.key).stored = change.text;
    }

    fn note(&mut self, name: &str) -> &mut Note {
        let place = self.notes.iter().position(|note| note.name == name).unwrap_or_else(|| {
            self.notes.push(Note { name: name.to_owned(), text: None, stored: None, is_read: false });
            self.notes.len() - 1
        });
        &mut self.notes[place]
    }
}
