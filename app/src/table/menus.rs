//! The table's dialogs. They are the same for everyone, so the server renders them and they cost no WASM.

use client::scene::Host;
use engine::Variant;
use leptos::prelude::*;
use words::menus::Message;
use words::{Label, Words, lesson};

use super::games_sheet::{games, lessons, puzzles};
use super::settings_form::{SettingsForm, for_new_games};
use crate::rules::KeyList;

/// Each item's `data-command`, icon and label.
type Item = (&'static str, &'static str, Message);

const MENU: [Item; 4] = [
    ("settings", "settings", Message::Settings),
    ("share", "share", Message::Share),
    ("review", "play", Message::Review),
    ("fullscreen", "fullscreen", Message::Fullscreen),
];

const RARE: [Item; 4] = [
    ("record", "record", Message::CopyOrOpenRecord),
    ("keys", "keys", Message::Keys),
    ("read-column", "speak", Message::ReadColumn),
    ("read-table", "speak", Message::ReadTable),
];

const WAYS_BACK: [Item; 2] =
    [("resume-last", "undo", Message::BackToLastGame), ("untimed", "restart", Message::StartUntimed)];

const SOLVER: [Item; 4] = [
    ("can-i-win", "solver", Message::CanIWin),
    ("winning-move", "hint", Message::WinningMove),
    ("take-me-back", "undo", Message::TakeMeBack),
    ("solution", "play", Message::WatchSolution),
];

#[component]
pub fn Menus(links: AnyView, variant: Variant, host: Host) -> impl IntoView {
    let item = |(command, icon, label): Item| {
        view! { <button class=format!("menu-item icon-{icon}") data-command=command>{label.words()}</button> }
    };
    let (choosing, choices) = match host {
        Host::Teacher => (lesson::Message::Lessons.words(), lessons().into_any()),
        Host::Setter => (Label::Puzzles.words(), puzzles().into_any()),
        _ => {
            (Message::ChooseAGame.words(), view! { {games(variant, for_new_games())} {WAYS_BACK.map(item)} }.into_any())
        }
    };
    view! {
        <p id="table-help" hidden>{Message::TableHelp.words()}</p>
        <Dialog id="menu" title=Label::Menu.words()>
            <nav class="menu-links" aria-label=Message::Pages.words()>{links}</nav>
            <a class="menu-item icon-game for-daily" href="/daily">{Message::DailyWaits.words()}</a>
            {MENU.map(item)}
            <a class="menu-item icon-solver" href="/solve">{Message::SolveAnother.words()}</a>
            <details><summary class="menu-item icon-more">{Message::Rare.words()}</summary> {RARE.map(item)}</details>
        </Dialog>
        <Dialog id="games" title=choosing>{choices}</Dialog>
        <Dialog id="solver" title=Label::MoreHelp.words()>
            <p>{Message::AboutSolver.words()}</p>
            {SOLVER.map(item)}
            <hr />
            {item(("give-up", "end", Message::GiveUp))}
        </Dialog>
        <Dialog id="settings" title=Message::Settings.words()><SettingsForm /></Dialog>
        <Dialog id="keys" title=Message::Keys.words()><KeyList /></Dialog>
        <Dialog id="record" title=Message::Records.words()>
            <div class="field">
                <label for="record-own">{Message::ThisGame.words()}</label>
                <textarea id="record-own" rows="5" readonly></textarea>
            </div>
            <button class="button quiet" data-command="copy-record">{Message::CopyRecord.words()}</button>
            <div class="field">
                <label for="record-pasted">{Message::PasteRecord.words()}</label>
                <textarea id="record-pasted" rows="5" spellcheck="false" autocapitalize="none"></textarea>
            </div>
            <button class="button" data-command="open-record">{Message::OpenRecord.words()}</button>
            <p id="record-report" role="alert"></p>
        </Dialog>
    }
}

#[component]
fn Dialog(id: &'static str, title: String, children: Children) -> impl IntoView {
    view! {
        <dialog id=id aria-label=title.clone()>
            <div class="sheet">
                <form class="dialog-head" method="dialog">
                    <h2>{title.clone()}</h2>
                    <button class="icon-close" aria-label=Message::Close.words()></button>
                </form>
                {children()}
                <p class="spoken" aria-live="polite"></p>
            </div>
        </dialog>
    }
    .into_any()
}
