//! The player's games on any page but the table's, as signals.

use std::borrow::Cow;
use words::{Message, Words, message, tr};

use client::player::challenge::{Delivery, Opened};
use client::{Counting, Findings, Offer, Records, RecordsInput, SaveStatus};
use engine::{Category, Summary};
use leptos::prelude::*;
use protocol::challenge::Invitation;

use crate::markup::redrawn;
use crate::shell::{self, Client, browser};
use crate::sync_mark::SyncMark;

#[derive(Clone, Copy, Default)]
pub struct Shown {
    client: Client<Records>,
    /// Of the games that were last drawn.
    version: StoredValue<Option<(u32, Option<u64>)>>,
    /// The newest first. Nothing until they have been read.
    pub games: RwSignal<Option<Vec<Summary>>>,
    pub counting: RwSignal<Counting>,
    pub save_status: RwSignal<SaveStatus>,
    /// How the last export or import went.
    pub report: RwSignal<Option<Message>>,
    pub percent_imported: RwSignal<Option<u32>>,
    pub puzzle_days: RwSignal<Vec<u32>>,
    /// The challenges that have been opened here, and not yet played.
    pub invitations: RwSignal<Vec<Invitation>>,
    pub delivery: RwSignal<Option<Delivery>>,
    pub findings: RwSignal<Findings>,
}

/// Reads and syncs the games once the island is hydrated. A page calls this once.
pub fn watch() -> Shown {
    watch_for(None)
}

/// The same, on the page of a challenge whose entry may have changed.
pub fn watch_for(opened: Option<Opened>) -> Shown {
    start(move || Records::new(shell::player_data(), opened, browser::randomness()))
}

/// The same, and has the latest games reviewed.
pub fn watch_and_review() -> Shown {
    start(|| Records::new(shell::player_data(), None, browser::randomness()).reviewing())
}

fn start(make: impl FnOnce() -> Records + 'static) -> Shown {
    let shown = Shown::default();
    shown.client.start(make, move |records| shown.draw(records), drop);
    shown
}

impl Shown {
    pub fn send(self, input: RecordsInput) {
        self.client.send(input);
    }

    fn draw(self, records: &Records) {
        let (status, version) = (records.save_status(), records.version());
        // `js/boot.js` reads what is stored for itself.
        _ = browser::root().toggle_attribute_with_force("data-unsent", status.is_behind);
        show(self.save_status, status);
        show(self.puzzle_days, records.puzzle_days());
        show(self.invitations, records.invitations());
        show(self.delivery, records.delivery());
        if version.is_some() && self.version.get_value() != version {
            self.version.set_value(version);
            self.counting.set(records.counting());
            // The last list goes first, so that two are never in memory.
            self.games.update_untracked(|games| *games = None);
            self.games.set(Some(records.games()));
        }
        show(self.findings, records.findings().clone());
        show(self.report, records.report());
        show(self.percent_imported, records.percent_imported());
    }

    /// Works on the games that no fresh start has left out, of one category or of all.
    pub fn with_counted<T>(self, category: Option<Category>, work: impl FnOnce(&[Summary]) -> T) -> T {
        let (games, counting) = (self.games.read(), self.counting.get());
        let is_wanted = |game: &Summary| counting.includes(game) && category.is_none_or(|it| it == Category::of(game));
        let mut games = Cow::from(games.as_deref().unwrap_or_default());
        if counting.since.is_some() || category.is_some() {
            games = games.iter().copied().filter(is_wanted).collect();
        }
        work(&games)
    }

    /// Whatever the player needs to know or to answer about where their games are kept.
    pub fn notices(self) -> impl IntoView {
        let warning = Memo::new(move |_| self.save_status.read().warning.clone());
        let offer = Memo::new(move |_| self.save_status.read().offer);
        let answer = move |label: Message, class: &'static str, is_mine| {
            view! { <button class=class on:click=move |_| self.send(RecordsInput::Adopt(is_mine))>{label.words()}</button> }
        };
        let question = move |offer: Offer| {
            let (title, text, accept) = offer.words();
            view! {
                <section class="sheet" aria-label=title.words()>
                    <h2>{title.words()}</h2>
                    <p>{text.words()}</p>
                    <p class="links">{answer(accept, "button", true)} {answer(message!(LabelNotMine), "button quiet", false)}</p>
                </section>
            }
        };
        let problem = |warning: Message| {
            let sign_in = || view! { " " <a href="/login">{tr!(SiteSignIn)}</a> };
            let link = (warning == message!(SavingSessionEnded)).then(sign_in);
            view! { <p class="problem" role="alert">{warning.words()} {link}</p> }
        };
        let importing = move || {
            let percent = self.percent_imported.get()?;
            Some(
                view! { <label class="importing">{tr!(TransferImporting)} <progress max="100" value=percent></progress></label> },
            )
        };
        (redrawn(move || warning.get().map(problem)), redrawn(move || offer.get().map(question)), importing)
    }
}

/// Syncs from a page that has no other island.
#[island(lazy)]
pub fn Syncing() -> impl IntoView {
    view! { <SyncMark status=watch().save_status /> }
}

fn show<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
