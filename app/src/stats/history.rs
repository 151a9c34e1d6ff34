use client::table::address;
use engine::{Category, Help, Mode, Origin, Outcome, Summary, Variant};
use leptos::prelude::*;
use protocol::referee::Finished;
use words::{Duration, Message, Words, message, tr};

use crate::markup::{markup, redrawn};
use crate::records::Shown;
use crate::shell::browser;

const PAGE: usize = 20;

#[derive(Clone, Copy)]
enum Row<'a> {
    Own(&'a Summary),
    Refereed(Variant, &'a Finished),
}

/// Both kinds together, the newest first.
fn rows<'a>(own: &'a [Summary], refereed: &'a [Finished], only: Option<Category>) -> Vec<Row<'a>> {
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
pub fn history(shown: Shown, refereed: Vec<Finished>, filter: RwSignal<Option<Category>>) -> impl IntoView {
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
        0 => tr!(StatsNoGames),
        all => tr!(StatsRange, first = page() * PAGE + 1, last = all.min((page() + 1) * PAGE), all),
    };
    let listed = move || {
        let (games, refereed) = (shown.games.read(), refereed.read_value());
        let rows = games.as_ref().map(|games| rows(games, &refereed, filter.get())).unwrap_or_default();
        rows.into_iter().skip(page() * PAGE).take(PAGE).map(row).collect_view()
    };
    view! {
        <div class="sheet">
            <div class="row pager">
                <p role="status" inner_html=move || markup(range())></p>
                <div class="links" hidden=move || last_page() == 0>
                    {turn(message!(StatsNewest), |_, _| 0)}
                    {turn(message!(StatsNewer), |page, _| page.saturating_sub(1))}
                    {turn(message!(StatsOlder), |page, _| page + 1)}
                    {turn(message!(StatsOldest), |_, last| last)}
                </div>
            </div>
            <ul class="history plain">{redrawn(listed)}</ul>
        </div>
    }
}

struct Entry {
    standing: Message,
    icon: &'static str,
    game: Message,
    details: Vec<Message>,
    links: Vec<(Message, String)>,
}

fn row(row: Row) -> impl IntoView + use<> {
    let Entry { standing, icon, game, details, links } = match row {
        Row::Own(game) => own(game),
        Row::Refereed(variant, game) => refereed(variant, game),
    };
    let details: Vec<_> = details.iter().map(Words::words).collect();
    let link = |(label, address): (Message, String)| view! { <a href=address>{label.words()}</a> };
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
        Outcome::Won => message!(StatsWon),
        Outcome::Ended => message!(StatsEnded),
        Outcome::Left if game.is_in_progress() => message!(StatsBeingPlayed),
        Outcome::Left if game.is_given_up => message!(StatsGivenUp),
        Outcome::Left => message!(StatsLeft),
        _ => message!(StatsInProgress),
    };
    let mut details = vec![
        browser::date(game.at).message(),
        message!(StatsScore, score = game.score),
        message!(StatsMoves, moves = game.moves),
        Duration(game.played_ms).message(),
    ];
    let notes = [
        (message!(StatsPasted), game.origin == Origin::Pasted),
        (message!(StatsDaily), game.origin == Origin::Daily),
        (message!(StatsAssisted), game.help != Help::Unaided),
        (message!(StatsCoached), game.is_coached),
        (message!(StatsNoUndo), game.is_no_undo),
        (message!(StatsUntimed), game.variant.mode().has_clock() && game.time_limit.is_none()),
        (message!(StatsLossUntilWon), game.is_in_progress() && game.counts()),
    ];
    details.extend(notes.into_iter().filter_map(|(note, holds)| holds.then_some(note)));

    let own = format!("/?game={}", game.id);
    let again = game.seed.map_or(own.clone(), |seed| address::link(game.variant, seed));
    let links = [
        (!game.is_over).then(|| (message!(StatsResume), own.clone())),
        Some((message!(StatsDealAgain), again + "&do=again")),
        Some((message!(StatsReview), own + "&do=review")),
    ];
    Entry {
        standing,
        icon: match game.outcome {
            Outcome::Won => "icon-won",
            _ if game.is_in_progress() => "icon-under-way",
            _ => "icon-lost",
        },
        game: game
            .seed
            .map_or(game.variant.message(), |seed| message!(StatsGame, game = game.variant, seed = seed.to_string())),
        details,
        links: links.into_iter().flatten().collect(),
    }
}

fn refereed(variant: Variant, game: &Finished) -> Entry {
    let par = game.par.map(|par| message!(StatsPar, par));
    Entry {
        standing: match (game.is_match, game.is_unrated) {
            (true, false) => message!(StatsRatedMatch),
            (true, true) => message!(StatsUnratedMatch),
            (false, _) => message!(StatsTournament),
        },
        icon: "icon-cup",
        game: variant.message(),
        details: [browser::date(game.at).message(), message!(StatsScore, score = game.score)]
            .into_iter()
            .chain(par)
            .collect(),
        links: vec![
            (message!(StatsResult), format!("/compete/game/{}/contest", game.id)),
            match game.is_settled {
                true => (message!(StatsReview), format!("/compete/replay?game={}", game.id)),
                false => (message!(StatsReview), format!("/compete/game/{}?do=review", game.id)),
            },
        ],
    }
}
