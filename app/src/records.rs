//! The player's games on any page but the table's, as signals.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::rc::Rc;

use client::challenge::{Delivery, Opened};
use client::{Counting, Effect, Event, Keeping, Moment, Offer, Records, RecordsInput};
use engine::{Category, Summary};
use leptos::prelude::*;
use protocol::challenge::Invitation;
use words::saving::Message;
use words::{Label, Words, transfer};

use crate::markup::redrawn;
use crate::shell::{self, Program, Runner, browser};
use crate::sync_mark::{fetching, sync_mark};

thread_local! {
    static RUNNER: OnceCell<Rc<Runner<RecordsPage>>> = const { OnceCell::new() };
}

#[derive(Clone, Copy, Default)]
pub struct Shown {
    /// The newest first. Nothing until they have been read.
    pub games: RwSignal<Option<Vec<Summary>>>,
    pub counting: RwSignal<Counting>,
    pub keeping: RwSignal<Keeping>,
    /// How the last export or import went.
    pub report: RwSignal<Option<transfer::Message>>,
    pub puzzle_days: RwSignal<Vec<u32>>,
    /// The challenges that have been opened here, and not yet played.
    pub invitations: RwSignal<Vec<Invitation>>,
    pub delivery: RwSignal<Option<Delivery>>,
}

struct RecordsPage {
    records: Records,
    shown: Shown,
    drawn_version: Option<(u32, Option<u64>)>,
}

/// Reads and syncs the games once the island is hydrated. A page calls this once.
pub fn watch() -> Shown {
    watch_for(None)
}

/// The same, on the page of a challenge whose entry may have changed.
pub fn watch_for(opened: Option<Opened>) -> Shown {
    let shown = Shown::default();
    leptos::prelude::Effect::new(move || {
        let records = Records::new(shell::library(), opened.clone(), browser::randomness());
        let page = RecordsPage { records, shown, drawn_version: None };
        RUNNER.with(|runner| runner.get_or_init(|| shell::run(page)).start());
    });
    shown
}

pub fn send(input: RecordsInput) {
    RUNNER.with(|runner| runner.get().map(|runner| runner.send(input)));
}

impl Shown {
    pub fn mark(self) -> impl IntoView {
        (move || sync_mark(&self.keeping.read().mark), move || fetching(&self.keeping.read().percent_fetched))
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
        let warning = Memo::new(move |_| self.keeping.read().warning.clone());
        let offer = Memo::new(move |_| self.keeping.read().offer);
        let answer = |label: Label, class: &'static str, is_mine| {
            view! { <button class=class on:click=move |_| send(RecordsInput::Adopt(is_mine))>{label.words()}</button> }
        };
        let question = move |offer: Offer| {
            let (title, text, accept) = offer.words();
            view! {
                <section class="sheet" aria-label=title.words()>
                    <h2>{title.words()}</h2>
                    <p>{text.words()}</p>
                    <p class="links">{answer(accept, "button", true)} {answer(Label::NotMine, "button quiet", false)}</p>
                </section>
            }
        };
        let problem = |warning: Message| {
            let sign_in = || view! { " " <a href="/login">{words::site::Message::SignIn.words()}</a> };
            let link = (warning == Message::SessionEnded).then(sign_in);
            view! { <p class="problem" role="alert">{warning.words()} {link}</p> }
        };
        (redrawn(move || warning.get().map(problem)), redrawn(move || offer.get().map(question)))
    }
}

/// Syncs from a page that has no other island.
#[island]
pub fn SyncMark() -> impl IntoView {
    watch().mark()
}

impl Program for RecordsPage {
    type Input = RecordsInput;

    fn input(event: Event) -> RecordsInput {
        RecordsInput::Event(event)
    }

    fn update(&mut self, input: RecordsInput, now: Moment) -> Vec<Effect> {
        self.records.update(input, now)
    }

    fn draw(&mut self) {
        let (keeping, version) = (self.records.keeping(), self.records.version());
        // `js/boot.js` reads what is stored for itself.
        browser::set_flag(&browser::root(), "data-unsent", keeping.is_behind);
        show(self.shown.keeping, keeping);
        show(self.shown.puzzle_days, self.records.puzzle_days());
        show(self.shown.invitations, self.records.invitations());
        show(self.shown.delivery, self.records.delivery());
        if version.is_some() && std::mem::replace(&mut self.drawn_version, version) != version {
            self.shown.counting.set(self.records.counting());
            // The last list goes first, so that two are never in memory.
            self.shown.games.update_untracked(|games| *games = None);
            self.shown.games.set(Some(self.records.games()));
        }
        show(self.shown.report, self.records.report());
    }
}

fn show<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
