//! The player's choices. Each is stored and synced by name, and merged on its own.

use std::collections::BTreeMap;

use engine::{Grade, Mode, Variant};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::puzzle_days;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Cards,
    Back,
    Felt,
    Theme,
    Effects,
    Speed,
    Dim,
    Sound,
    Deals,
    Tap,
    DoubleTap,
    LeftHanded,
    Clock,
    Letters,
    Suits,
    TimedSuits,
    Grade,
    NoUndo,
    Chance,
    Unseen,
    SpareCopy,
    Tips,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Value {
    On,
    Off,
    Auto,
    Traditional,
    Large,
    FourColour,
    LargeFourColour,
    Blue,
    Crimson,
    Plum,
    Charcoal,
    Green,
    Ocean,
    Wine,
    Slate,
    Light,
    Dark,
    Normal,
    Slow,
    Fast,
    Winnable,
    Random,
    Moves,
    Picks,
    EasyAtFirst,
    Any,
    Easy,
    Medium,
    Hard,
    Expert,
    #[strum(serialize = "1")]
    OneSuit,
    #[strum(serialize = "2")]
    TwoSuits,
    #[strum(serialize = "4")]
    FourSuits,
}

impl Setting {
    /// What it may be set to, the default first.
    pub fn values(self) -> &'static [Value] {
        use Value::*;
        match self {
            Self::Cards => &[Traditional, Large, FourColour, LargeFourColour],
            Self::Back => &[Blue, Crimson, Plum, Charcoal],
            Self::Felt => &[Green, Ocean, Wine, Slate],
            Self::Theme => &[Auto, Light, Dark],
            Self::Effects => &[Auto, On, Off],
            Self::Speed => &[Normal, Slow, Fast],
            Self::Dim | Self::Sound | Self::DoubleTap | Self::LeftHanded | Self::Clock => &[Off, On],
            Self::NoUndo | Self::Chance | Self::Unseen => &[Off, On],
            Self::Grade => &[EasyAtFirst, Any, Easy, Medium, Hard, Expert],
            Self::Deals => &[Winnable, Random],
            Self::Tap => &[Moves, Picks],
            Self::Letters | Self::SpareCopy | Self::Tips => &[On, Off],
            Self::Suits => &[OneSuit, TwoSuits, FourSuits],
            Self::TimedSuits => &[OneSuit, TwoSuits],
        }
    }

    /// The setting that remembers a game's number of suits.
    pub fn suits_of(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::Suits,
            Mode::Timed => Self::TimedSuits,
        }
    }
}

/// What a new game's deal is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealing {
    Random,
    /// Proven winnable, and perhaps of one grade.
    Winnable(Option<Grade>),
}

/// The name of the setting whose value is a language's tag, or else `auto`. Its values are the catalogues.
pub const LANGUAGE: &str = "language";

/// The name under which a [`FreshStart`] is kept among the settings. Its value is `counts_from`, or else `off`.
const FRESH_START: &str = "fresh-start";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FreshStart {
    pub made_at: u64,
    /// Just after the latest result that it leaves out. A clock that is wrong can't make it hide later ones.
    pub counts_from: u64,
}

/// Choices by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings(pub BTreeMap<String, Choice>);

/// Of two copies the greater wins: the later, and then the greater value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Choice {
    pub at: u64,
    pub value: String,
}

impl Settings {
    /// The choice made, or else the default.
    pub fn get(&self, setting: Setting) -> Value {
        let chosen = self.0.get(<&str>::from(setting)).map(|choice| choice.value.as_str());
        let values = setting.values();
        values.iter().copied().find(|&value| Some(value.into()) == chosen).unwrap_or(values[0])
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == Value::On
    }

    pub fn has_large_cards(&self) -> bool {
        matches!(self.get(Setting::Cards), Value::Large | Value::LargeFourColour)
    }

    /// As against left at its default.
    pub fn is_chosen(&self, setting: Setting) -> bool {
        self.0.contains_key(<&str>::from(setting))
    }

    pub fn dealing(&self, is_newcomer: bool) -> Dealing {
        Dealing::Winnable(match self.get(Setting::Grade) {
            Value::Easy => Some(Grade::Easy),
            Value::Medium => Some(Grade::Medium),
            Value::Hard => Some(Grade::Hard),
            Value::Expert => Some(Grade::Expert),
            _ if self.get(Setting::Deals) == Value::Random => return Dealing::Random,
            grade => (is_newcomer && grade == Value::EasyAtFirst).then_some(Grade::Easy),
        })
    }

    pub fn set_language(&mut self, tag: String, now: u64) {
        self.choose(LANGUAGE, tag, now);
    }

    pub fn fresh_start(&self) -> Option<FreshStart> {
        let choice = self.0.get(FRESH_START)?;
        Some(FreshStart { made_at: choice.at, counts_from: choice.value.parse().ok()? })
    }

    /// With nothing to count from, every game counts again.
    pub fn set_fresh_start(&mut self, counts_from: Option<u64>, now: u64) {
        let value = counts_from.map_or(<&str>::from(Value::Off).to_owned(), |from| from.to_string());
        self.choose(FRESH_START, value, now);
    }

    /// The days since 1970 whose puzzles 0.2.0 stored as solved.
    pub fn puzzle_days(&self) -> impl Iterator<Item = u32> {
        self.0.iter().flat_map(|(name, choice)| puzzle_days::read(name, &choice.value))
    }

    /// For settings that are to join another history, whose games a fresh start was never meant for.
    pub fn drop_fresh_start(&mut self) {
        self.0.remove(FRESH_START);
    }

    /// This game, with the number of suits last chosen for it.
    pub fn variant(&self, mode: Mode) -> Variant {
        let suits = <&str>::from(self.get(Setting::suits_of(mode))).parse().unwrap_or(1);
        Variant::new(mode, suits).unwrap_or_default()
    }

    pub fn set(&mut self, setting: Setting, value: Value, now: u64) {
        self.choose(setting.into(), <&str>::from(value).to_owned(), now);
    }

    /// Keeps the later choice of each setting, and the puzzle days of both.
    pub fn merge(&mut self, other: &Self) {
        for (name, choice) in &other.0 {
            let ours = self.0.get(name).unwrap_or(choice);
            let mut merged = ours.max(choice).clone();
            if name.starts_with(puzzle_days::PREFIX) {
                merged.value = puzzle_days::union(&ours.value, &choice.value);
            }
            self.0.insert(name.clone(), merged);
        }
    }

    /// Beats the earlier choice even if the clock has gone back.
    fn choose(&mut self, name: &str, value: String, now: u64) {
        let at = self.0.get(name).map_or(now, |earlier| now.max(earlier.at + 1));
        self.0.insert(name.to_owned(), Choice { at, value });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_later_choice_of_each_setting_wins_even_if_the_clock_went_back() {
        let mut laptop = Settings::default();
        laptop.set(Setting::Theme, Value::Dark, 100);
        let mut phone = laptop.clone();
        phone.set(Setting::Theme, Value::Light, 5);
        laptop.set(Setting::Sound, Value::On, 200);
        laptop.merge(&phone);
        assert_eq!((laptop.get(Setting::Theme), laptop.is_on(Setting::Sound)), (Value::Light, true));
    }

    #[test]
    fn puzzle_days_from_two_devices_are_all_kept() {
        let stored = |at: u64, value: &str| {
            Settings([("puzzle-days.104".to_owned(), Choice { at, value: value.to_owned() })].into())
        };
        let (mut laptop, mut phone) = (stored(9, "1001"), stored(5, "01"));
        let before = laptop.clone();
        laptop.merge(&phone);
        phone.merge(&before);
        assert_eq!(laptop, phone);
        assert_eq!(laptop.puzzle_days().collect::<Vec<_>>(), [20_800, 20_801, 20_803]);
    }

    #[test]
    fn a_value_that_the_setting_does_not_have_reads_as_its_default() {
        let stored = r#"{"timed-suits": {"at": 1, "value": "4"}, "suits": {"at": 1, "value": "4"}}"#;
        let settings: Settings = serde_json::from_str(stored).unwrap();
        assert_eq!([Mode::Timed, Mode::Classic].map(|mode| settings.variant(mode).suits()), [1, 4]);
    }
}
