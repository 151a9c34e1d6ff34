//! The table's dialogs. They are the same for everyone, so the server renders them and they cost no WASM.

use leptos::prelude::*;

use crate::rules::KeyList;
use crate::settings::form::SettingsForm;

/// Each item's `data-command`, icon and label.
const MENU: [(&str, &str, &str); 10] = [
    ("settings", "settings", "Settings"),
    ("share", "share", "Share"),
    ("record", "record", "Copy or open a record"),
    ("resume-last", "undo", "Back to the last unfinished game"),
    ("review", "play", "Step through this game"),
    ("untimed", "restart", "Start again without the clock"),
    ("fullscreen", "fullscreen", "Fullscreen"),
    ("keys", "keys", "Keys"),
    ("read-column", "speak", "Read out the column"),
    ("read-table", "speak", "Read out the table"),
];

const SOLVER: [(&str, &str, &str); 4] = [
    ("can-i-win", "solver", "Can I still win?"),
    ("winning-move", "hint", "Show me a winning move"),
    ("take-me-back", "undo", "Take me back to a winnable position"),
    ("solution", "play", "Watch the solution"),
];

#[component]
pub fn Menus(links: AnyView) -> impl IntoView {
    let item = |(command, icon, label): (&'static str, &'static str, &'static str)| {
        view! { <button class=format!("menu-item icon-{icon}") data-command=command>{label}</button> }
    };
    view! {
        <p id="table-help" hidden>
            "Arrow keys choose a card. Enter moves it. Shift and Enter picks it up. Question mark lists the keys."
        </p>
        <Dialog id="menu" title="Menu">
            <nav class="menu-links" aria-label="Pages">{links}</nav>
            {MENU.map(item)}
        </Dialog>
        <Dialog id="solver" title="Solver">
            <p>
                "The solver sees the hidden cards. Once it has answered, this game is " <strong>"assisted"</strong>
                ": it is counted apart, and sets no best score. Watching the solution marks later games of this deal too."
            </p>
            {SOLVER.map(item)}
            <hr />
            {item(("give-up", "end", "Give up, and see where it was lost"))}
        </Dialog>
        <Dialog id="settings" title="Settings"><SettingsForm /></Dialog>
        <Dialog id="keys" title="Keys"><KeyList /></Dialog>
        <Dialog id="record" title="Game records">
            <div class="field">
                <label for="record-own">"This game"</label>
                <textarea id="record-own" rows="5" readonly></textarea>
            </div>
            <button class="button quiet" data-command="copy-record">"Copy record"</button>
            <div class="field">
                <label for="record-pasted">"Paste a record"</label>
                <textarea id="record-pasted" rows="5" spellcheck="false" autocapitalize="none"></textarea>
            </div>
            <button class="button" data-command="open-record">"Open record"</button>
            <p id="record-report" role="alert"></p>
        </Dialog>
    }
}

#[component]
fn Dialog(id: &'static str, title: &'static str, children: Children) -> impl IntoView {
    view! {
        <dialog id=id aria-label=title>
            <form class="dialog-head" method="dialog">
                <h2>{title}</h2>
                <button class="icon-close" aria-label="Close"></button>
            </form>
            {children()}
        </dialog>
    }
    .attr("closedby", "any")
    .into_any()
}
