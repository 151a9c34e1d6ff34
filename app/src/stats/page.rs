use axum::response::Response;
use leptos::prelude::*;
use words::{message, tr};

use super::island::PlayerStatistics;
use crate::site::text::{Mark, marked};
use crate::site::{Page, Visitor, now};

pub async fn page(visitor: Visitor) -> Response {
    let work = async {
        let refereed = match &visitor.member {
            Some(member) => backend::referee::finished(visitor.db(), member, now()).await?,
            None => Vec::new(),
        };
        let lead =
            view! { <p class="for-guests">{marked(message!(StatsKeptInThisBrowser), [Mark::link("/signup")])}</p> };
        let page = Page::new(&visitor, &tr!(SiteStatistics)).hand("JC QD KS AH").lead(lead);
        Ok(page.with_islands().document(|| {
            view! {
                <noscript><p class="problem">{tr!(StatsNeedsScripts)}</p></noscript>
                <PlayerStatistics refereed=refereed />
            }
        }))
    };
    visitor.answer(work).await
}
