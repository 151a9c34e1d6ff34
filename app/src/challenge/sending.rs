//! The islands that send a finished game: to make a challenge of it, or to enter it in one.

use client::RecordsInput;
use client::player::challenge::{Delivery, Opened};
use engine::AttemptId;
use leptos::html::Input;
use leptos::prelude::*;
use protocol::challenge::{Id, Invitation};
use words::{Message, Words, message, tr};

use crate::markup::redrawn;
use crate::records;
use crate::shell::browser;

/// Goes on to the challenge's page once the server has made it. `game` is nothing if the address can't be read.
#[island(lazy)]
pub fn NewChallenge(game: Option<AttemptId>, needs_name: bool) -> impl IntoView {
    let (saved, name) = (records::watch(), NodeRef::<Input>::new());
    let make = move || {
        game.map(|game| saved.send(RecordsInput::Challenge(game, name.get_untracked().map(|name| name.value()))))
    };
    let is_ready = Memo::new(move |_| saved.games.read().is_some());
    Effect::new(move || _ = (is_ready.get() && !needs_name).then(make));
    Effect::new(move || {
        if let Some(Delivery::Made(id)) = saved.delivery.get() {
            _ = window().location().replace(&id.results_link());
        }
    });
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        make();
    };
    let form = needs_name.then(|| {
        view! {
            <form on:submit=submit>
                <div class="field">
                    <label for="name">{tr!(ChallengeYourName)}</label>
                    <input id="name" node_ref=name autocomplete="nickname" aria-describedby="name-hint" required autofocus />
                    <small id="name-hint">{tr!(ChallengeNameHint)}</small>
                </div>
                <button class="button" disabled=move || !is_ready.get()>{tr!(ChallengeMake)}</button>
            </form>
        }
    });
    let progress = move || match if game.is_some() { saved.delivery.get() } else { Some(Delivery::Nothing) } {
        Some(Delivery::Nothing) => problem(tr!(ChallengeNoSuchGame)),
        None if needs_name => ().into_any(),
        delivery => on_its_way(delivery, message!(ChallengeMaking), message!(ChallengeWillKeepTrying)),
    };
    view! { {saved.notices()} {form} {redrawn(progress)} }
}

/// Loads the page again, with its results, once the server has the player's entry.
#[island(lazy)]
pub fn AwaitedEntry(invitation: Invitation) -> impl IntoView {
    let (link, saved) = (invitation.id.link(), send_and_reload(Opened { invitation, entered: None }));
    let progress = move || match saved.delivery.get() {
        Some(Delivery::Nothing) => {
            view! { <p>{tr!(ChallengePlayFirst)}</p> <a class="button" href=link.clone()>{tr!(ChallengePlay)}</a> }
                .into_any()
        }
        delivery => on_its_way(delivery, message!(ChallengeSending), message!(ChallengeWillSendLater)),
    };
    view! { {saved.notices()} {redrawn(progress)} }
}

/// The same, for an entry that the page shows already, and that may have been played on.
#[island(lazy)]
pub fn LatestEntry(opened: Opened) -> impl IntoView {
    send_and_reload(opened).notices()
}

/// Notes that another player's moves are on show, so that copying them marks a game as assisted.
#[island(lazy)]
pub fn MovesSeen(id: Id) -> impl IntoView {
    let saved = records::watch();
    let is_ready = Memo::new(move |_| saved.games.read().is_some());
    Effect::new(move || _ = is_ready.get().then(|| saved.send(RecordsInput::SawMoves(id.clone()))));
    saved.notices()
}

fn send_and_reload(opened: Opened) -> records::Shown {
    let saved = records::watch_for(Some(opened));
    Effect::new(move || _ = matches!(saved.delivery.get(), Some(Delivery::Made(_))).then(browser::reload_once));
    saved
}

fn on_its_way(delivery: Option<Delivery>, meanwhile: Message, if_unreachable: Message) -> AnyView {
    match delivery {
        Some(Delivery::Refused(why)) => problem(why),
        Some(Delivery::Unreachable) => problem(if_unreachable.words()),
        _ => view! { <p role="status">{meanwhile.words()}</p> }.into_any(),
    }
}

fn problem(words: String) -> AnyView {
    view! { <p class="problem" role="alert">{words}</p> }.into_any()
}
