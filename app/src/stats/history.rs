use client::address;
use engine::{Category, Help, Mode, Origin, Outcome, Summary, Variant};
use leptos::prelude::*;
use protocol::referee::Settled;
use words::stats::Message;
use words::{Duration, Words};

use crate::markup::{markup, redrawn};
use crate::records::Shown;
use crate::shell::browser;

const PAGE: usize = 20;

#[derive(Clone, Copy)]
enum Row<'a> {
    Own(&'a Summary),
    Refereed(Variant, &'a Settled),
}

/// Both kinds together, the newest first.
fn rows<'a>(own: &'a [Summary], refereed: &'a [Settled], only: Option<Category>) -> Vec<Row<'a>> {
    let is_chosen = |category| only.is_none_or(|only| only == category);
    let refereed = refereed.iter().filter_map(|game| {
        let variant = Variant::new(Mode::Timed, game.suits).ok()?;
        is_chosen(Category::Standard(variant)).then_some(Row::Refereed(variant, game))
    });
    let mut rows: Vec<_> =
        own.iter().filter(|game| is_chosen(Category::of(game))).map(Row::Own).chain(refereed).collect();
    rows.sort_by_key(|row| match row {
        Row::Own(game) => std::cmp::Reverse(game.at),
        Row::Refereed(_, game) => std::cmp::Reverse(game.at),
    });
    rows
}

/// The server can't write a date in the player's own time zone, so no row is drawn before the browser takes over.
pub fn history(shown: Shown, refereed: Vec<Settled>, filter: RwSignal<Option<Category>>) -> impl IntoView {
    let refereed = StoredValue::new(refereed);
    let count = Memo::new(move |_| {
        shown.games.read().as_ref().map_or(0, |games| rows(games, &refereed.read_value(), filter.get()).len())
    });
    let wanted = RwSignal::new(0_usize);
    let last_page = move || count.get().saturating_sub(1) / PAGE;
    let page = move || wanted.get().min(last_page());
    let turn = move |label: Message, to: fn(usize, usize) -> usize| {
        let target = move || to(page(), last_page()).min(last_page());
        view! {
            <button class="button quiet" aria-disabled=move || (target() == page()).then_some("true") on:click=move |_| wanted.set(target())>
                {label.words()}
            </button>
        }
    };
    let range = move || match count.get() {
        0 => Message::NoGames.words(),
        all => Message::Range { first: page() * PAGE + 1, last: all.min((page() + 1) * PAGE), all }.words(),
    };
    let listed = move || {
        let (games, refereed) = (shown.games.read(), refereed.read_value());
        let rows = games.as_ref().map(|games| rows(games, &refereed, filter.get())).unwrap_or_default();
        rows.into_iter().skip(page() * PAGE).take(PAGE).map(row).collect_view()
    };
    view! {
        <div class="sheet">
            <div class="row pager">
                <p role="status" inner_html=move || markup(&range())></p>
                <div class="links" hidden=move || last_page() == 0>
                    {turn(Message::Newest, |_, _| 0)}
                    {turn(Message::Newer, |page, _| page.saturating_sub(1))}
                    {turn(Message::Older, |page, _| page + 1)}
                    {turn(Message::Oldest, |_, last| last)}
                </div>
            </div>
            <ul class="history plain">{redrawn(listed)}</ul>
        </div>
    }
}

struct Entry {
    standing: Message,
    game: Message,
    details: Vec<Message>,
    links: Vec<(Message, String)>,
}

fn row(row: Row) -> impl IntoView + use<> {
    let Entry { standing, game, details, links } = match row {
        Row::Own(game) => own(game),
        Row::Refereed(variant, game) => refereed(variant, game),
    };
    let details: Vec<_> = details.iter().map(Words::words).collect();
    let link = |(label, address): (Message, String)| view! { <a href=address>{label.words()}</a> };
    let icon = match standing {
        Message::Won => "icon-won",
        Message::InProgress | Message::BeingPlayed => "icon-under-way",
        Message::RatedMatch | Message::Tournament => "icon-cup",
        _ => "icon-lost",
    };
    view! {
        <li class="row">
            <span class=format!("medal {icon}")></span>
            <p><strong>{standing.words()}</strong> {format!(" · {}", game.words())} <br /> <small>{details.join(" · ")}</small></p>
            <p class="links">{links.into_iter().map(link).collect_view()}</p>
        </li>
    }
}

fn own(game: &Summary) -> Entry {
    let standing = match game.outcome {
        Outcome::Won => Message::Won,
        Outcome::Ended => Message::Ended,
        Outcome::Left if game.is_in_progress() => Message::BeingPlayed,
        Outcome::Left if game.is_given_up => Message::GivenUp,
        Outcome::Left => Message::Left,
        _ => Message::InProgress,
    };
    let mut details = vec![
        Message::Date(browser::date(game.at)),
        Message::Score(game.score),
        Message::Moves(game.moves),
        Message::Time(Duration(game.played_ms)),
    ];
    let notes = [
        (Message::Pasted, game.origin == Origin::Pasted),
        (Message::Daily, game.origin == Origin::Daily),
        (Message::Assisted, game.help != Help::Unaided),
        (Message::Coached, game.is_coached),
        (Message::NoUndo, game.is_no_undo),
        (Message::Untimed, game.variant.mode().has_clock() && game.time_limit.is_none()),
        (Message::LossUntilWon, game.is_in_progress() && game.counts()),
    ];
    details.extend(notes.into_iter().filter_map(|(note, holds)| holds.then_some(note)));

    let own = format!("/?game={}", game.id);
    let again = game.seed.map_or(own.clone(), |seed| address::link(game.variant, seed));
    let links = [
        (!game.is_over).then(|| (Message::Resume, own.clone())),
        Some((Message::DealAgain, again + "&do=again")),
        Some((Message::Review, own + "&do=review")),
    ];
    Entry {
        standing,
        game: Message::Game(game.variant, game.seed),
        details,
        links: links.into_iter().flatten().collect(),
    }
}

fn refereed(variant: Variant, game: &Settled) -> Entry {
    Entry {
        standing: match (game.is_match, game.is_unrated) {
            (true, false) => Message::RatedMatch,
            (true, true) => Message::UnratedMatch,
            (false, _) => Message::Tournament,
        },
        game: Message::Game(variant, None),
        details: vec![Message::Date(browser::date(game.at)), Message::Score(game.score)],
        links: vec![
            (Message::Result, format!("/compete/game/{}/contest", game.id)),
            (Message::Review, format!("/compete/replay?game={}", game.id)),
        ],
    }
}
