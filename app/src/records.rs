//! The player's games on any page but the table's, as signals.

use std::cell::OnceCell;
use std::rc::Rc;

use client::challenge::Delivery;
use client::storage::GUEST;
use client::{Counting, Effect, Event, Keeping, Library, Moment, Records, RecordsInput};
use engine::Summary;
use leptos::prelude::*;
use protocol::challenge::Invitation;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlAnchorElement, Url};
use words::saving::Message;
use words::{Label, Words, transfer};

use crate::markup::redrawn;
use crate::shell::{self, Program, Runner, browser};
use crate::sync_mark::sync_mark;

const EXPORT_NAME: &str = "spider-games.json";
/// Time for the browser to begin saving a file.
const SAVING_MS: u64 = 60_000;

thread_local! {
    static RUNNER: OnceCell<Rc<Runner<RecordsPage>>> = const { OnceCell::new() };
}

#[derive(Clone, Copy, Default)]
pub struct Shown {
    /// The newest first. Nothing until they have been read.
    pub games: RwSignal<Option<Vec<Summary>>>,
    /// Those that no fresh start has left out.
    pub counted: RwSignal<Vec<Summary>>,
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
    drawn_report: Option<transfer::Message>,
}

/// Reads and syncs the games once the island is hydrated. A page calls this once.
pub fn watch() -> Shown {
    watch_for(None)
}

/// The same, on the page of a challenge that lacks the player's entry.
pub fn watch_for(opened: Option<Invitation>) -> Shown {
    let shown = Shown::default();
    leptos::prelude::Effect::new(move || {
        let owner = browser::owner();
        let library = if owner == GUEST { Library::guest() } else { client::account::library(&owner) };
        let records = Records::new(library, opened.clone(), browser::randomness());
        let page = RecordsPage { records, shown, drawn_version: None, drawn_report: None };
        RUNNER.with(|runner| runner.get_or_init(|| shell::run(page)).start());
    });
    shown
}

pub fn send(input: RecordsInput) {
    RUNNER.with(|runner| runner.get().map(|runner| runner.send(input)));
}

impl Shown {
    pub fn mark(self) -> impl IntoView {
        move || sync_mark(&self.keeping.read().mark)
    }

    /// Whatever the player needs to know or to answer about where their games are kept.
    pub fn notices(self) -> impl IntoView {
        let warning = Memo::new(move |_| self.keeping.read().warning.clone());
        let guest_games = Memo::new(move |_| self.keeping.read().guest_games);
        let answer = |label: Label, class: &'static str, is_mine| {
            view! { <button class=class on:click=move |_| send(RecordsInput::Adopt(is_mine))>{label.words()}</button> }
        };
        let question = move |games| {
            view! {
                <section class="sheet" aria-label=Label::AskToAdopt.words()>
                    <h2>{Label::AskToAdopt.words()}</h2>
                    <p>{Message::GuestGamesFound(games).words()}</p>
                    <p class="links">{answer(Label::AddThem, "button", true)} {answer(Label::NotMine, "button quiet", false)}</p>
                </section>
            }
        };
        let problem = |warning: Message| {
            let sign_in = || view! { " " <a href="/login">{words::site::Message::SignIn.words()}</a> };
            let link = (warning == Message::SessionEnded).then(sign_in);
            view! { <p class="problem" role="alert">{warning.words()} {link}</p> }
        };
        (redrawn(move || warning.get().map(problem)), redrawn(move || guest_games.get().map(question)))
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

    fn perform(&mut self, effect: Effect) {
        if let Effect::Download(text) = effect {
            _ = download(&text);
        }
    }

    fn draw(&mut self) {
        let (keeping, version, report) = (self.records.keeping(), self.records.version(), self.records.report());
        // For the moment that it takes to read the shelves, `js/boot.js` goes by localStorage alone.
        let is_reading = keeping.mark == Some(Message::Saving) && !keeping.is_behind;
        browser::set_flag(&browser::root(), "data-unsent", keeping.has_unsent && !is_reading);
        show(self.shown.keeping, keeping);
        show(self.shown.puzzle_days, self.records.puzzle_days());
        show(self.shown.invitations, self.records.invitations());
        show(self.shown.delivery, self.records.delivery());
        if version.is_some() && std::mem::replace(&mut self.drawn_version, version) != version {
            self.shown.counted.set(self.records.counted());
            self.shown.counting.set(self.records.counting());
            self.shown.games.set(Some(self.records.games()));
        }
        if self.drawn_report.as_ref() != report {
            self.drawn_report = report.cloned();
            self.shown.report.set(report.cloned());
        }
    }
}

fn show<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

fn download(text: &str) -> Result<(), JsValue> {
    let parts = js_sys::Array::of1(&text.into());
    let file = Blob::new_with_str_sequence_and_options(&parts, &browser::options(r#"{"type":"application/json"}"#))?;
    let (link, address): (HtmlAnchorElement, _) =
        (document().create_element("a")?.unchecked_into(), Url::create_object_url_with_blob(&file)?);
    link.set_href(&address);
    link.set_download(EXPORT_NAME);
    link.click();
    browser::after(SAVING_MS, move || _ = Url::revoke_object_url(&address));
    Ok(())
}
