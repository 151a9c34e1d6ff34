use engine::{Help, Mode, Origin, Outcome, Summary};
use leptos::prelude::*;

use crate::{address, browser, words};

const PAGE: usize = 20;

pub fn history(games: Memo<Vec<Summary>>) -> impl IntoView {
    let wanted = RwSignal::new(0_usize);
    let last_page = move || games.read().len().saturating_sub(1) / PAGE;
    let page = move || wanted.get().min(last_page());
    let turn = move |label: &'static str, to: fn(usize, usize) -> usize| {
        let target = move || to(page(), last_page()).min(last_page());
        view! {
            <button class="button quiet" aria-disabled=move || (target() == page()).then_some("true") on:click=move |_| wanted.set(target())>
                {label}
            </button>
        }
    };
    let range = move || match games.read().len() {
        0 => "No games yet.".to_owned(),
        all => format!("{} to {} of {all}", page() * PAGE + 1, all.min((page() + 1) * PAGE)),
    };
    view! {
        <ul class="history plain">{move || games.read().iter().skip(page() * PAGE).take(PAGE).map(row).collect_view()}</ul>
        <div class="row pager">
            <p role="status">{range}</p>
            {turn("Newest", |_, _| 0)}
            {turn("Newer", |page, _| page.saturating_sub(1))}
            {turn("Older", |page, _| page + 1)}
            {turn("Oldest", |_, last| last)}
        </div>
    }
}

fn row(game: &Summary) -> impl IntoView + use<> {
    let outcome = match game.outcome {
        Outcome::Won => "Won",
        Outcome::Ended => "Ended",
        Outcome::Left => "Left",
        _ => "In progress",
    };
    let notes = [
        (game.origin == Origin::Pasted, " · pasted"),
        (game.origin == Origin::Daily, " · daily"),
        (game.help != Help::Unaided, " · assisted"),
        (game.variant.mode() == Mode::Timed && game.time_limit.is_none(), " · untimed"),
    ];
    let details = format!(
        "{} · score {} · {} · {}{}",
        browser::date(game.at),
        game.score,
        words::count(game.moves as usize, "move"),
        words::duration(game.played_ms),
        notes.iter().filter(|note| note.0).map(|note| note.1).collect::<String>(),
    );
    let deal = game.seed.map_or(String::new(), |seed| format!(", deal {seed}"));

    let own = format!("/?game={}", game.id);
    let again = game.seed.map_or(own.clone(), |seed| address::link(game.variant, seed));
    let is_unfinished = matches!(game.outcome, Outcome::Open | Outcome::Left);
    let mut links = vec![("Deal again", again + "&do=again"), ("Step through", own.clone() + "&do=review")];
    links.extend((game.outcome != Outcome::Open).then(|| ("Analyse", own.clone() + "&do=analyse")));
    links.splice(..0, is_unfinished.then_some(("Resume", own)));
    let link = |(label, address): (&'static str, String)| view! { <a href=address>{label}</a> };
    view! {
        <li class="row">
            <p>
                <strong>{outcome}</strong>
                {format!(" · {}{deal}", words::variant(game.variant))}
                <br />
                <small>{details}</small>
            </p>
            <p class="links">{links.into_iter().map(link).collect_view()}</p>
        </li>
    }
}
