//! `/`: the table, rendered with its cards.

use std::collections::HashMap;

use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use backend::{Error, Member, Result, games};
use engine::{Attempt, Origin};
use leptos::prelude::*;

use super::GameTable;
use super::games::time_limit;
use super::menus::Menus;
use crate::address::{self, Address, Intent};
use crate::settings::Settings;
use crate::site::{Page, PageError, Visitor, now};
use crate::solving::deals;
use crate::words;

pub async fn game(visitor: Visitor, Query(query): Query<HashMap<String, String>>) -> Response {
    match Address::read(&|name| query.get(name).cloned()) {
        Ok(address) => visitor.answer(render(&visitor, address)).await,
        Err(cause) => {
            let title = "That link doesn't name a deal";
            PageError::new(&visitor, StatusCode::BAD_REQUEST, title, words::sentence(cause)).into_response()
        }
    }
}

async fn render(visitor: &Visitor, address: Address) -> Result<Response> {
    let (settings, saved) = match &visitor.member {
        Some(member) => {
            (backend::settings::settings(visitor.db(), member).await?.into(), saved(visitor, member, address).await?)
        }
        None => (Settings::default(), None),
    };
    let mut page = Page::new(visitor, "Play").title("Spider Solitaire".to_owned()).settings(&settings.clone().into());
    if let Some(deal) = address.deal() {
        let description = format!("Can you win this deal of Spider Solitaire? {}.", words::variant(deal.variant()));
        page = page
            .title(words::title(&deal))
            .preview(description, address::link(deal.variant(), deal.seed().unwrap_or(0)));
    }
    let attempt = match saved {
        Some(attempt) => {
            page = page.attribute("data-game", &attempt.id().to_string());
            attempt
        }
        None => opening(address, &settings)?,
    };
    Ok(with_table(page, visitor, |links| {
        view! { <GameTable attempt=attempt account_settings=settings>{links}</GameTable> }.into_any()
    }))
}

/// The table with nothing personal in it, for the offline cache. The browser reads the address and finds the game.
pub async fn shell(visitor: Visitor) -> Response {
    let page = Page::new(&visitor, "Play").title("Spider Solitaire".to_owned()).attribute("class", "restoring");
    let table =
        |attempt, links| view! { <GameTable attempt=attempt account_settings=Settings::default()>{links}</GameTable> };
    let work = async {
        let attempt = opening(Address::default(), &Settings::default())?;
        Ok(with_table(page, &visitor, |links| table(attempt, links).into_any()))
    };
    visitor.answer(work).await
}

/// The page around a table, which is given the site's links.
pub fn with_table(page: Page, visitor: &Visitor, table: impl FnOnce(AnyView) -> AnyView) -> Response {
    page.with_table().bare(|| {
        view! {
            <main class="game">
                <h1 class="spoken">"Spider Solitaire"</h1>
                <noscript>
                    <p class="problem">"Playing needs JavaScript and WebAssembly."</p>
                </noscript>
                {table(visitor.links())}
                <Menus links=visitor.links() />
            </main>
        }
    })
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

/// The browser gives the attempt an id of its own when it takes over.
fn opening(address: Address, settings: &Settings) -> Result<Attempt> {
    let (deal, origin) = match address.deal() {
        Some(deal) => (deal, Origin::Link),
        None => {
            let variant = address.variant(settings.suits(address.mode.unwrap_or_default()));
            let random = getrandom::u32().map_err(|_| Error::Internal)?;
            (deals::at_hand(variant, settings, random, &|_| false), Origin::Dealt)
        }
    };
    let limit = time_limit(&deal);
    Attempt::new(0.into(), deal, limit, origin, now()).map_err(|_| Error::Internal)
}
