//! Runs the client's [`Solving`], and passes it the page's presses and keys.

use client::PlayerData;
use client::pages::solving::{Input, Press, Scene, Solving};
use leptos::ev::{self, KeyboardEvent};
use leptos::html::Textarea;
use leptos::prelude::*;
use words::{Words, tr};

use super::view;
use crate::markup::redrawn;
use crate::shell::{self, Client, browser};

#[island(lazy)]
pub fn Solver() -> impl IntoView {
    let (shown, pasted) =
        (RwSignal::new(Solving::new(PlayerData::guest(), [0; 32]).scene()), NodeRef::<Textarea>::new());
    let client = Client::default();
    client.start(
        || Solving::new(shell::player_data(), browser::randomness()),
        move |solving| draw(solving, shown),
        drop,
    );
    window_event_listener(ev::keydown, move |event| press_key(client, &event));
    let tap = Callback::new(move |press: Press| client.send(Input::Tap(press)));
    let problem = move |words: fn(&Scene) -> Option<String>| {
        let words = Memo::new(move |_| words(&shown.read()));
        redrawn(move || words.get().map(|words| view! { <p class="problem" role="alert">{words}</p> }))
    };
    let open = move |_| {
        client.send(Input::Paste(pasted.get_untracked().map(|field| field.value()).unwrap_or_default()));
        if shown.read_untracked().paste_problem.is_none() {
            bring_table_into_view();
        }
    };
    view! {
        {problem(|scene| scene.warning.as_ref().map(Words::words))}
        <div class="solving" tabindex="-1" data-ready=move || shown.read().is_ready.then_some("") data-started=move || shown.read().is_started.then_some("") data-editing=move || (!shown.read().face_down.is_empty()).then_some("")>
            <div class="table-and-pad">{move || view::table(&shown.read(), tap)} {move || view::pad(&shown.read(), tap)}</div>
            {move || view::choices(&shown.read(), tap)}
        </div>
        <section class="sheet" aria-label=tr!(SolvingSetup)>
            <h2>{tr!(SolvingSetup)}</h2>
            <div class="links" on:click=|_| bring_table_into_view()>{move || view::buttons(&shown.read().fresh_starts, tap)}</div>
            <div class="field">
                <label for="pasted">{tr!(SolvingPaste)}</label>
                <textarea id="pasted" node_ref=pasted rows="4" spellcheck="false" autocapitalize="none" aria-describedby="about-pasting"></textarea>
                <small id="about-pasting">{tr!(SolvingAboutPasting)} " " {tr!(SolvingPastingIsHelp)}</small>
            </div>
            {problem(|scene| scene.paste_problem.as_ref().map(Words::words))}
            <button class="button quiet" on:click=open>{tr!(SolvingOpenPasted)}</button>
            <p><small>{tr!(SolvingKeys)}</small></p>
        </section>
    }
}

fn press_key(client: Client<Solving>, event: &KeyboardEvent) {
    let owner = if event.key() == "Enter" { "textarea, a, button" } else { "textarea" };
    if event.ctrl_key() || event.meta_key() || event.alt_key() || browser::closest(event, owner).is_some() {
        return;
    }
    let code = event.code();
    if let Some(press) = client.with(|solving| solving.press_for(&event.key(), code.strip_prefix("Key"))) {
        event.prevent_default();
        client.send(Input::Press(press));
    }
}

/// With the focus, or Enter would press the last button again.
fn bring_table_into_view() {
    if let Some(table) = browser::find(".solving") {
        _ = table.focus();
        table.scroll_into_view();
    }
}

/// Only the table scrolls, so the keypad stays where it is.
fn show_the_cursor() {
    let marked = browser::find("[data-mark=cursor], [data-mark=moving]");
    if let Some((table, cell)) = browser::find(".sketch").zip(marked) {
        let (top, margin) = (cell.offset_top(), cell.offset_height());
        table.set_scroll_top(table.scroll_top().min(top - 2 * margin).max(top + 2 * margin - table.client_height()));
    }
}

fn draw(solving: &Solving, shown: RwSignal<Scene>) {
    let (scene, before) = (solving.scene(), shown.get_untracked());
    let stage = |scene: &Scene| (scene.is_started, scene.face_down.is_empty(), scene.stock.len());
    if before.is_ready && stage(&scene) != stage(&before) {
        request_animation_frame(bring_table_into_view);
    }
    if (&scene.columns, &scene.stock) != (&before.columns, &before.stock) {
        request_animation_frame(show_the_cursor);
    }
    if scene != before {
        shown.set(scene);
    }
}
