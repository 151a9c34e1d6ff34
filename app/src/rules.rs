//! `/rules`: both games, the controls, scoring and strategy.

use axum::response::Response;
use leptos::prelude::*;
use words::Words;
use words::rules::{Document, Message};

use crate::site::{Page, Visitor};

pub async fn page(visitor: Visitor) -> Response {
    Page::new(&visitor, &Message::Title.words()).preview(Message::Description.words(), "/rules".to_owned()).document(
        || {
            view! {
                <div inner_html=Document::Rules.words()></div>
                <h2 id="keys">{Message::Keys.words()}</h2>
                <KeyList />
            }
        },
    )
}

#[component]
pub fn KeyList() -> impl IntoView {
    view! { <div inner_html=Document::Keys.words()></div> }
}
