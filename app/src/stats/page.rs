use axum::response::Response;
use leptos::prelude::*;
use words::Words;
use words::stats::Message;

use super::island::PlayerStatistics;
use crate::site::text::{Mark, marked};
use crate::site::{Page, Visitor};

pub async fn page(visitor: Visitor) -> Response {
    let work = async {
        let refereed = match &visitor.member {
            Some(member) => backend::referee::settled(visitor.db(), member).await?,
            None => Vec::new(),
        };
        Ok(Page::new(&visitor, &words::site::Message::Statistics.words()).with_islands().document(|| {
            view! {
                <p class="for-guests">{marked(Message::KeptInThisBrowser, [Mark::link("/signup")])}</p>
                <noscript><p class="problem">{Message::NeedsScripts.words()}</p></noscript>
                <PlayerStatistics refereed=refereed />
            }
        }))
    };
    visitor.answer(work).await
}
