//! What the browser keeps, apart for each owner. `docs/formats.md` lists the keys; `js/boot.js` reads them too.

mod archive;
mod games;
mod local;
mod outbox;

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::StorageEvent;

use crate::browser;
use crate::live::effect;
use crate::settings::Settings;

const ROOT: &str = "spider.v1.";
const OWNER_KEY: &str = "spider.owner";
const GUEST: &str = "guest";

thread_local! {
    static OWNER: &'static str = browser::root().get_attribute("data-owner").map_or(GUEST, |owner| owner.leak());
    static TROUBLE: ArcRwSignal<Option<Trouble>> = ArcRwSignal::new(None);
    static ARRIVALS: ArcTrigger = ArcTrigger::new();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Unsaved,
    Unreadable,
}

impl Trouble {
    /// The latest, as a signal.
    pub fn latest() -> Option<Self> {
        TROUBLE.with(Get::get)
    }

    pub fn message(self) -> &'static str {
        match self {
            Self::Unsaved => "Storage is blocked or full, so this browser can't save your games. You can play on.",
            Self::Unreadable => "Something saved in this browser couldn't be read. It has been set aside, not erased.",
        }
    }

    fn report(self) {
        TROUBLE.with(|trouble| trouble.maybe_update(|latest| latest.replace(self) != Some(self)));
    }
}

/// One owner's part of the browser's storage: the guest's, or an account's.
#[derive(Clone, Copy, PartialEq)]
pub struct Store {
    owner: &'static str,
}

impl Store {
    const GUEST: Self = Self { owner: GUEST };

    /// The store of whoever this page was opened for.
    pub fn here() -> Self {
        Self { owner: OWNER.with(|owner| *owner) }
    }

    pub fn account(self) -> Option<&'static str> {
        (self != Self::GUEST).then_some(self.owner)
    }

    /// Calls `refresh` whenever another tab or the server has changed what is stored.
    pub fn watch(refresh: impl Fn() + 'static) {
        let mut is_listening = false;
        effect(move || {
            ARRIVALS.with(Track::track);
            if std::mem::replace(&mut is_listening, true) {
                return untrack(&refresh);
            }
            browser::listen(&window(), "storage", |event: StorageEvent| {
                if event.key().is_some_and(|key| key.starts_with(&Self::here().key(""))) {
                    Self::announce_arrivals();
                }
            });
        });
    }

    pub fn announce_arrivals() {
        ARRIVALS.with(Notify::notify);
    }

    pub fn settings(self) -> Settings {
        self.read("settings").unwrap_or_default()
    }

    pub fn choose(self, name: &str, value: &str) {
        let mut settings = self.settings();
        settings.set(name, value, browser::now());
        self.mark_unsent("settings");
        self.write("settings", &settings);
    }

    pub fn merge_settings(self, other: Settings) {
        let mut settings = self.settings();
        settings.merge(other);
        if settings != self.settings() {
            self.write("settings", &settings);
        }
    }

    /// A value that can't be read is moved to a key of its own.
    pub fn read<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        let text = local::get(&self.key(name))?;
        let value = serde_json::from_str(&text).ok();
        if value.is_none() && self.set_aside(name, &text) {
            local::remove(&self.key(name));
        }
        value
    }

    pub fn write(self, name: &str, value: &impl Serialize) {
        self.write_text(name, &to_json(value));
    }

    fn write_text(self, name: &str, text: &str) {
        if !self.has_signed_out() {
            local::set(&self.key(name), text);
        }
    }

    fn set_aside(self, name: &str, text: &str) -> bool {
        Trouble::Unreadable.report();
        local::set(&self.key(&format!("unreadable.{name}.{}", browser::now())), text)
    }

    /// Once another tab has signed out, nothing more of that account may be left here.
    fn has_signed_out(self) -> bool {
        self.account().is_some() && local::get(OWNER_KEY).is_some_and(|owner| owner != self.owner)
    }

    fn key(self, name: &str) -> String {
        format!("{ROOT}{}.{name}", self.owner)
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
