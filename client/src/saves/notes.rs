//! The small things on the near shelf: settings, the next deals, a refereed game's moves.

use protocol::settings::Settings;

use crate::storage::{Change, Found, json, set_aside};

pub const SETTINGS: &str = "settings";

struct Note {
    name: String,
    text: Option<String>,
    /// What the shelf has, once it has been read.
    stored: Option<Option<String>>,
    /// Ours is newer than the shelf's, and replaces it.
    is_changed: bool,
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
        let note = self.note(name);
        note.is_changed |= note.text != text;
        note.text = text;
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

    pub fn forget(&mut self, name: &str) {
        self.note(name).stored = None;
    }

    pub fn unread(&self) -> impl Iterator<Item = String> {
        self.notes.iter().filter(|note| note.stored.is_none()).map(|note| note.name.clone())
    }

    /// Takes in what the shelf has under one name. False if that is damaged.
    pub fn read(&mut self, name: &str, found: &Found, unique: u64) -> bool {
        let (note, stored) = (self.note(name), found.get(name));
        if !note.is_changed {
            note.text = stored.clone();
        }
        note.stored = Some(stored.clone());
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
        let change = |note: &Note| {
            let was = note.stored.clone().filter(|stored| *stored != note.text)?;
            Some(Change { key: note.name.clone(), was, text: note.text.clone() })
        };
        self.notes.iter().rev().filter_map(change).collect()
    }

    pub fn written(&mut self, change: Change) {
        let note = self.note(&change.key);
        note.is_changed = note.text != change.text;
        note.stored = Some(change.text);
    }

    fn note(&mut self, name: &str) -> &mut Note {
        let place = self.notes.iter().position(|note| note.name == name).unwrap_or_else(|| {
            self.notes.push(Note { name: name.to_owned(), text: None, stored: None, is_changed: false });
            self.notes.len() - 1
        });
        &mut self.notes[place]
    }
}
