//! The player's choices. Each is also a `data-` attribute of `<html>`, where the style sheets read it.

#[cfg(feature = "ssr")]
pub mod form;

use std::collections::BTreeMap;

use engine::Mode;
use serde::{Deserialize, Serialize};

/// Names that this release doesn't know are kept, and so survive a visit from an older device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings(BTreeMap<String, Choice>);

/// The later choice is the greater.
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
struct Choice {
    at: u64,
    value: String,
}

impl Settings {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|choice| choice.value.as_str())
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name) == Some(value)
    }

    pub fn set(&mut self, name: &str, value: &str, now: u64) {
        let at = self.0.get(name).map_or(now, |earlier| now.max(earlier.at + 1));
        self.0.insert(name.to_owned(), Choice { at, value: value.to_owned() });
    }

    /// Keeps the later choice of each setting.
    pub fn merge(&mut self, other: Self) {
        for (name, choice) in other.0 {
            if self.0.get(&name) < Some(&choice) {
                self.0.insert(name, choice);
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, choice)| (name.as_str(), choice.value.as_str()))
    }

    pub fn suits(&self, mode: Mode) -> u8 {
        self.get(suits_setting(mode)).and_then(|suits| suits.parse().ok()).unwrap_or(1)
    }
}

#[cfg(feature = "ssr")]
impl From<protocol::settings::Settings> for Settings {
    fn from(stored: protocol::settings::Settings) -> Self {
        Self(
            stored
                .0
                .into_iter()
                .map(|(name, setting)| (name, Choice { at: setting.at, value: setting.value }))
                .collect(),
        )
    }
}

#[cfg(feature = "ssr")]
impl From<Settings> for protocol::settings::Settings {
    fn from(settings: Settings) -> Self {
        let shared = |Choice { at, value }| protocol::settings::Choice { at, value };
        Self(settings.0.into_iter().map(|(name, choice)| (name, shared(choice))).collect())
    }
}

pub fn suits_setting(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "suits",
        Mode::Timed => "timed-suits",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_later_choice_of_each_setting_wins_even_if_the_clock_went_back() {
        let mut laptop = Settings::default();
        laptop.set("theme", "dark", 100);
        let mut phone = laptop.clone();
        phone.set("theme", "light", 5);
        laptop.set("sound", "on", 200);
        laptop.merge(phone);
        assert_eq!(laptop.iter().collect::<Vec<_>>(), [("sound", "on"), ("theme", "light")]);
    }
}
