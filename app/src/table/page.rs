//! `/`, `/learn` and `/puzzles`: the table, rendered with its cards.

use std::collections::HashMap;
use words::{Words, sentence, tr};

use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use backend::{Error, Member, Result, daily, games, referee};
use client::table::address::{self, Address, Intent};
use client::time_limit;
use engine::{Attempt, AttemptId, Deal, Origin};
use leptos::prelude::*;
use protocol::challenge::Invitation;
use protocol::settings::{Dealing, Settings};

use super::island::Table;
use super::pool;
use super::setup::Drawn;
use crate::site::{Page, PageError, Visitor, now};

pub async fn game(visitor: Visitor, Query(query): Query<HashMap<String, String>>) -> Response {
    match Address::read(&|name| query.get(name).cloned()) {
        Ok(_) if visitor.wants_shell() => shell(visitor).await,
        Ok(address) => visitor.answer(render(&visitor, address)).await,
        Err(cause) => {
            let (title, cause) = (tr!(MenusNoSuchDeal), sentence(cause).words());
            PageError::new(&visitor, StatusCode::BAD_REQUEST, &title, cause).into_response()
        }
    }
}

/// The table with nothing personal in it, for when the server can't be asked. The browser finds the game.
async fn shell(visitor: Visitor) -> Response {
    let (page, settings) = (titled(&visitor).attribute("class", "restoring"), Settings::default());
    let work = async {
        with_table(page, &visitor, Drawn::Own(opening(Address::default(), &settings, true)?.into()), &settings)
    };
    visitor.answer(work).await
}

pub async fn learn(visitor: Visitor, Query(mut query): Query<HashMap<String, String>>) -> Response {
    let (page, lesson) = (Page::new(&visitor, &tr!(LessonHeading)), query.remove("lesson"));
    let work = async {
        with_table(with_news(page, &visitor).await?, &visitor, Drawn::Lesson(lesson), &settings(&visitor).await?)
    };
    visitor.answer(work).await
}

pub async fn puzzles(visitor: Visitor) -> Response {
    let page = Page::new(&visitor, &tr!(PuzzleHeading));
    let page = page.preview(tr!(PuzzleDescription), "/puzzles".to_owned());
    visitor
        .answer(async {
            with_table(with_news(page, &visitor).await?, &visitor, Drawn::Puzzle, &settings(&visitor).await?)
        })
        .await
}

/// The table at a challenge's link.
pub async fn challenged(page: Page, visitor: &Visitor, invitation: Invitation) -> Result<Response> {
    let (settings, address) =
        (settings(visitor).await?, Address::of_deal(invitation.id.variant(), invitation.id.seed()));
    let mut page = with_news(with_day(page, visitor, address).await?, visitor).await?;
    let saved = match &visitor.member {
        Some(member) => saved(visitor, member, address).await?,
        None => None,
    };
    if let Some(saved) = &saved {
        page = page.attribute("data-game", &saved.id().to_string());
    }
    let attempt = saved.map_or_else(|| opening(address, &settings, false), Ok)?;
    with_table(page, visitor, Drawn::Challenged(attempt.into(), invitation), &settings)
}

pub fn with_table(page: Page, visitor: &Visitor, drawn: Drawn, settings: &Settings) -> Result<Response> {
    let spares = pool::spares(random()?);
    Ok(page.with_table().settings(settings).bare(|| {
        let links = visitor.links();
        view! {
            <main class="game">
                <h1 class="spoken">{tr!(LabelSpider)}</h1>
                <noscript><p class="problem">{tr!(MenusNeedsScripts)}</p></noscript>
                <p class="problem for-unsupported">{tr!(MenusBrowserTooOld)}</p>
                <p class="problem for-not-loaded" role="alert">{tr!(MenusNotLoaded)}</p>
                <Table drawn settings=settings.clone() spares>{links}</Table>
            </main>
        }
    }))
}

async fn settings(visitor: &Visitor) -> Result<Settings> {
    match &visitor.member {
        Some(member) => backend::settings::settings(visitor.db(), member).await,
        None => Ok(Settings::default()),
    }
}

async fn render(visitor: &Visitor, address: Address) -> Result<Response> {
    let settings = settings(visitor).await?;
    let saved = match (address.game, &visitor.member) {
        (Some(id), _) if address.intent == Intent::Review => refereed(visitor, id).await?,
        (_, Some(member)) => saved(visitor, member, address).await?,
        (_, None) => None,
    };
    let mut page = with_news(with_day(titled(visitor), visitor, address).await?, visitor).await?;
    if let Some(seed) = address.seed {
        let variant = address.variant(1);
        page = page
            .title(address::title(variant, Some(seed)).words())
            .preview(tr!(MenusCanYouWin, game = variant), address::link(variant, seed));
    }
    let attempt = match saved {
        Some(attempt) => {
            page = page.attribute("data-game", &attempt.id().to_string());
            attempt
        }
        // A guest who has played before is dealt to by the browser.
        None => opening(address, &settings, visitor.member.is_none())?,
    };
    with_table(page, visitor, Drawn::Own(attempt.into()), &settings)
}

/// Tells the table if the deal is a daily one, by whichever link it came.
async fn with_day(page: Page, visitor: &Visitor, address: Address) -> Result<Page> {
    let Some(deal) = address.deal() else { return Ok(page) };
    let has_begun = |day| day <= backend::today(Visitor::latest(now()));
    let is_daily = daily::day_of(visitor.db(), &deal).await?.is_some_and(has_begun);
    Ok(if is_daily { page.attribute("data-daily", "") } else { page })
}

async fn with_news(page: Page, visitor: &Visitor) -> Result<Page> {
    let mark = if visitor.wants_shell() { None } else { visitor.news_mark().await? };
    Ok(mark.iter().fold(page, |page, mark| page.attribute("data-news", &serde_json::json!(mark).to_string())))
}

fn titled(visitor: &Visitor) -> Page {
    Page::new(visitor, &tr!(LabelPlay)).title(tr!(LabelSpider))
}

/// The member's game that the address leads to. A pasted layout is left to the browser, as its page would name every card.
async fn saved(visitor: &Visitor, member: &Member, address: Address) -> Result<Option<Attempt>> {
    let attempt = match address.seed {
        _ if address.intent == Intent::Again || address.game.is_some() => None,
        Some(seed) => games::latest_at_deal(visitor.db(), member, address.variant(1), seed).await?,
        None => {
            games::game_in_progress(visitor.db(), member).await?.filter(|game| address.allows(game.deal().variant()))
        }
    };
    Ok(attempt.filter(|attempt| attempt.deal().seed().is_some()))
}

/// A settled refereed game, as a copy that counts nowhere and is the same at every visit.
async fn refereed(visitor: &Visitor, id: AttemptId) -> Result<Option<Attempt>> {
    let referee::Replay { game, entered_at, time_limit, .. } =
        match referee::replay(visitor.db(), &id.to_string(), now()).await {
            Err(Error::NotFound) => return Ok(None),
            found => found?,
        };
    let mut copy = Attempt::new(id, game.deal().clone(), Some(time_limit), Origin::Pasted, entered_at)
        .map_err(|_| Error::Internal)?;
    copy.record(&game, entered_at).map_err(|_| Error::Internal)?;
    Ok(Some(copy))
}

/// The browser gives the attempt an id of its own when it takes over.
fn opening(address: Address, settings: &Settings, is_newcomer: bool) -> Result<Attempt> {
    let variant = address.variant(settings.variant(address.mode.unwrap_or_default()).suits());
    let (deal, origin) = match (address.deal(), settings.dealing(is_newcomer)) {
        (Some(deal), _) => (deal, Origin::Link),
        (None, Dealing::Random) => (Deal::numbered(variant, random()?), Origin::Dealt),
        (None, Dealing::Winnable(grade)) => (
            Deal::numbered(variant, pool::seeds(variant, grade, random()?).next().ok_or(Error::Internal)?),
            Origin::Dealt,
        ),
    };
    let limit = time_limit(&deal);
    Attempt::new(0.into(), deal, limit, origin, now()).map_err(|_| Error::Internal)
}

fn random() -> Result<u32> {
    getrandom::u32().map_err(|_| Error::Internal)
}
