//! Runs the client's [`Solving`], and passes it the page's presses and keys.

use std::cell::OnceCell;
use std::rc::Rc;

use client::solving::{Input, Scene, Solving};
use client::{Effect, Event, Library, Moment};
use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::KeyboardEvent;
use words::Words;
use words::solving::Message;

use super::view::{self, Send};
use crate::markup::redrawn;
use crate::shell::{self, Program, Runner, browser};

thread_local! {
    static RUNNER: OnceCell<Rc<Runner<SolvePage>>> = const { OnceCell::new() };
}

const TAP: Send = |press| send(Input::Tap(press));

struct SolvePage {
    solving: Solving,
    shown: RwSignal<Scene>,
}

#[island]
pub fn Solver() -> impl IntoView {
    let (shown, pasted) = (RwSignal::new(Solving::new(Library::guest(), [0; 32]).scene()), NodeRef::<Textarea>::new());
    leptos::prelude::Effect::new(move || {
        let page = SolvePage { solving: Solving::new(shell::library(), browser::randomness()), shown };
        RUNNER.with(|runner| runner.get_or_init(|| shell::run(page)).start());
        browser::listen(&document(), "keydown", hear_key);
    });
    let problem = move |words: fn(&Scene) -> Option<String>| {
        let words = Memo::new(move |_| words(&shown.read()));
        redrawn(move || words.get().map(|words| view! { <p class="problem" role="alert">{words}</p> }))
    };
    let open = move |_| {
        send(Input::Paste(pasted.get_untracked().map(|field| field.value()).unwrap_or_default()));
        if shown.read_untracked().paste_problem.is_none() {
            bring_table_into_view();
        }
    };
    view! {
        {problem(|scene| scene.warning.as_ref().map(Words::words))}
        <div class="solving" tabindex="-1" data-ready=move || shown.read().is_ready.then_some("") data-started=move || shown.read().is_started.then_some("")>
            {move || view::table(&shown.read(), TAP)}
            {move || view::pad(&shown.read(), TAP)}
            {move || view::choices(&shown.read(), TAP)}
        </div>
        <section class="sheet" aria-label=Message::Setup.words()>
            <h2>{Message::Setup.words()}</h2>
            <div class="links" on:click=|_| bring_table_into_view()>{move || view::buttons(&shown.read().fresh_starts, TAP)}</div>
            <div class="field">
                <label for="pasted">{Message::Paste.words()}</label>
                <textarea id="pasted" node_ref=pasted rows="4" spellcheck="false" autocapitalize="none" aria-describedby="about-pasting"></textarea>
                <small id="about-pasting">{Message::AboutPasting.words()} " " {Message::PastingIsHelp.words()}</small>
            </div>
            {problem(|scene| scene.paste_problem.as_ref().map(Words::words))}
            <button class="button quiet" on:click=open>{Message::OpenPasted.words()}</button>
            <p><small>{Message::Keys.words()}</small></p>
        </section>
    }
}

fn send(input: Input) {
    RUNNER.with(|runner| runner.get().map(|runner| runner.send(input)));
}

fn hear_key(event: KeyboardEvent) {
    let owner = if event.key() == "Enter" { "textarea, a, button" } else { "textarea" };
    if event.ctrl_key() || event.meta_key() || event.alt_key() || browser::closest(&event, owner).is_some() {
        return;
    }
    if let Some(press) = RUNNER.with(|runner| runner.get()?.program.borrow().solving.press_for(&event.key())) {
        event.prevent_default();
        send(Input::Press(press));
    }
}

/// With the focus, or Enter would press the last button again.
fn bring_table_into_view() {
    if let Some(table) = browser::find(".solving") {
        _ = table.focus();
        table.scroll_into_view();
    }
}

impl Program for SolvePage {
    type Input = Input;

    fn input(event: Event) -> Input {
        Input::Event(event)
    }

    fn update(&mut self, input: Input, now: Moment) -> Vec<Effect> {
        self.solving.update(input, now)
    }

    fn draw(&mut self) {
        let (scene, shown) = (self.solving.scene(), self.shown.get_untracked());
        let has_begun = |scene: &Scene| (scene.is_started, scene.suit_counts.is_empty());
        if shown.is_ready && has_begun(&scene) != has_begun(&shown) {
            bring_table_into_view();
        }
        if scene != shown {
            self.shown.set(scene);
        }
    }
}
