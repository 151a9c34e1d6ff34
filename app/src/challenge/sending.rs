//! The islands that send a finished game: to make a challenge of it, or to enter it in one.

use client::RecordsInput;
use client::io::storage::GUEST;
use client::player::challenge::{Delivery, Opened};
use engine::{Origin, Outcome, Summary};
use leptos::html::Input;
use leptos::prelude::*;
use protocol::challenge::{Id, Invitation};
use words::{Message, Words, message, tr};

use crate::markup::redrawn;
use crate::records;
use crate::shell::browser;

/// Makes a challenge of the game that the address names, or else offers to of the last one that has a score to beat. It goes
/// on to the challenge's page once the server has made it.
#[island(lazy)]
pub fn NewChallenge(needs_name: Option<bool>) -> impl IntoView {
    let (saved, name) = (records::watch(), NodeRef::<Input>::new());
    // Nothing until the games have been read.
    let game = Memo::new(move |_| saved.games.read().as_deref().map(chosen));
    let needs_name = move || needs_name.unwrap_or_else(|| browser::owner() == GUEST);
    let make = move || {
        let typed = name.get_untracked().map(|name| name.value());
        game.get_untracked().flatten().map(|game| saved.send(RecordsInput::Challenge(game.id, typed)))
    };
    let asks_first = Memo::new(move |_| game.read().is_none() || needs_name() || browser::parameter("game").is_none());
    Effect::new(move || _ = (!asks_first.get()).then(make));
    Effect::new(move || {
        if let Some(Delivery::Made(id)) = saved.delivery.get() {
            _ = window().location().replace(&id.results_link());
        }
    });
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        make();
    };
    let field = move || {
        view! {
            <div class="field">
                <label for="name">{tr!(ChallengeYourName)}</label>
                <input id="name" node_ref=name autocomplete="nickname" aria-describedby="name-hint" required autofocus />
                <small id="name-hint">{tr!(ChallengeNameHint)}</small>
            </div>
        }
    };
    let form = move || match game.get()? {
        None => {
            Some(view! { <p>{tr!(ChallengeNoSuchGame)}</p> <a class="button" href="/">{tr!(SitePlay)}</a> }.into_any())
        }
        Some(game) => asks_first.get().then(|| {
            view! {
                <form on:submit=submit>
                    <p><strong>{tr!(ChallengeOfGame, game = game.variant, score = game.score.to_string())}</strong></p>
                    {needs_name().then(field)}
                    <button class="button">{tr!(ChallengeMake)}</button>
                </form>
            }
            .into_any()
        }),
    };
    let progress = move || {
        saved.delivery.get().map(|delivery| match delivery {
            Delivery::Nothing => problem(tr!(ChallengeNoSuchGame)),
            delivery => on_its_way(Some(delivery), message!(ChallengeMaking), message!(ChallengeWillKeepTrying)),
        })
    };
    view! { {saved.notices()} {redrawn(form)} {redrawn(progress)} }
}

/// `games` come newest first.
fn chosen(games: &[Summary]) -> Option<Summary> {
    let named = browser::parameter("game");
    let is_chosen = |game: &&Summary| match &named {
        Some(id) => id.parse().ok() == Some(game.id),
        None => {
            matches!(game.outcome, Outcome::Won | Outcome::Ended) && game.score > 0 && game.origin != Origin::Pasted
        }
    };
    games.iter().find(is_chosen).copied()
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
