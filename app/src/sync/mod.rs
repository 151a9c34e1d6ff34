//! Keeps a member's store in step with the server, in the background. For a guest it does nothing.

#[cfg(feature = "ssr")]
mod api;
mod exchange;

use std::cell::{Cell, RefCell};

use exchange::{Outcome, exchange};
use leptos::prelude::*;
use web_sys::Event;

use crate::browser;
use crate::live::{attribute, text};
use crate::store::Store;

/// Quick moves go up together.
const GATHER_MS: u32 = 1000;
const FIRST_RETRY_MS: u32 = 2000;
const LONGEST_RETRY_MS: u32 = 30_000;

#[derive(Clone, Debug, PartialEq)]
enum Status {
    Saved,
    Saving,
    Offline,
    SignedOut,
    Refused(String),
    Failed(String),
}

#[derive(Default)]
struct State {
    status: ArcRwSignal<Option<Status>>,
    is_scheduled: Cell<bool>,
    rounds_begun: Cell<u32>,
    rounds_under_way: Cell<u32>,
    retry_ms: Cell<u32>,
    /// What the server refused, and why. It stays in the outbox, and is tried again on the next page.
    refused: RefCell<Vec<(String, String)>>,
}

thread_local! {
    static STATE: &'static State = Box::leak(Box::default());
}

fn state() -> &'static State {
    STATE.with(|state| *state)
}

/// Merges the guest's history, then syncs now and whenever the page is shown, hidden or back online.
pub fn start() {
    let store = Store::here();
    if store.account().is_none() {
        return;
    }
    state().status.set(Some(Status::Saving));
    browser::listen(&document(), "visibilitychange", |_: Event| now());
    for event in ["focus", "online", "pagehide"] {
        browser::listen(&window(), event, |_: Event| now());
    }
    browser::spawn(async move {
        store.adopt_all().await;
        Store::announce_arrivals();
        now();
    });
}

/// Sends what has been queued within a second.
pub fn soon() {
    if Store::here().account().is_some() {
        state()
            .status
            .maybe_update(|status| *status == Some(Status::Saved) && status.replace(Status::Saving).is_some());
        schedule();
    }
}

fn schedule() {
    if !state().is_scheduled.replace(true) {
        browser::after(GATHER_MS, || {
            state().is_scheduled.set(false);
            now();
        });
    }
}

/// Waits longer after each failure, and not in step with other browsers. Any round in between cancels it.
fn retry() {
    let state = state();
    state.retry_ms.update(|ms| (ms * 2).clamp(FIRST_RETRY_MS, LONGEST_RETRY_MS));
    let round = state.rounds_begun.get();
    browser::after(state.retry_ms.get() + browser::random() as u32 % GATHER_MS, move || {
        if state.rounds_begun.get() == round {
            now();
        }
    });
}

fn now() {
    let (state, store) = (state(), Store::here());
    let Some(account) = store.account() else { return };
    // A page that is going away can't wait its turn, and sending twice is harmless.
    if state.rounds_under_way.get() > 0 && !document().hidden() {
        return schedule();
    }
    state.rounds_begun.update(|rounds| rounds + 1);
    state.rounds_under_way.update(|rounds| rounds + 1);
    browser::spawn(async move {
        let status = run(state, store, account).await;
        state.rounds_under_way.update(|rounds| rounds - 1);
        if matches!(status, Status::Offline | Status::Failed(_)) {
            retry();
        } else {
            state.retry_ms.set(0);
        }
        state.status.set(Some(status));
    });
}

async fn run(state: &State, store: Store, account: &str) -> Status {
    loop {
        let refused: Vec<_> = state.refused.borrow().iter().map(|(name, _)| name.clone()).collect();
        match exchange(store, account, &refused).await {
            Outcome::More => {}
            Outcome::Refused(name, why) => state.refused.borrow_mut().push((name, why)),
            Outcome::SignedOut => return Status::SignedOut,
            Outcome::Failed(why) => return Status::Failed(why),
            Outcome::Unreachable => return Status::Offline,
            Outcome::Done if store.unsent().any(|unsent| !refused.contains(&unsent.name)) => {
                schedule();
                return Status::Saving;
            }
            Outcome::Done => {
                return state.refused.borrow().last().map_or(Status::Saved, |(_, why)| Status::Refused(why.clone()));
            }
        }
    }
}

/// Why the player's games aren't reaching their account, if they need to know. A signal.
pub fn problem() -> Option<String> {
    match state().status.get()? {
        Status::SignedOut => {
            Some("Your session has ended. Your games are safe here: sign in again to sync.".to_owned())
        }
        Status::Refused(why) => Some(format!("The server refused a game, which stays in this browser. {why}")),
        Status::Failed(why) => Some(format!("{why} Your games are safe in this browser.")),
        Status::Saved | Status::Saving | Status::Offline => None,
    }
}

/// The quiet mark that says whether everything has reached the server.
pub fn mark() -> impl IntoView {
    let word = || match state().status.get() {
        None => "",
        Some(Status::Saved) => "Saved",
        Some(Status::Saving) => "Saving",
        Some(Status::Offline) => "Offline",
        Some(Status::SignedOut | Status::Refused(_) | Status::Failed(_)) => "Not synced",
    };
    view! { <span class="sync" data-sync=attribute(move || Some(word().to_owned()))>{text(move || word().to_owned())}</span> }
}

/// Whether everything has reached the server. A signal.
pub fn is_saved() -> bool {
    state().status.get() == Some(Status::Saved)
}

/// Syncs from a page that has no other island.
#[cfg(feature = "pages")]
#[island]
pub fn SyncMark() -> impl IntoView {
    Effect::new(start);
    mark()
}
