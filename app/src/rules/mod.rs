//! `/rules`: both games, the controls, scoring and strategy.

use axum::response::Response;
use leptos::prelude::*;

use crate::site::{Page, Visitor};

pub async fn page(visitor: Visitor) -> Response {
    let description = "How to play Classic and Timed Spider Solitaire: rules, controls, scoring and strategy.";
    Page::new(&visitor, "How to play").preview(description.to_owned(), "/rules".to_owned()).document(|| {
        view! {
            <div inner_html=include_str!("rules.html")></div>
            <h2 id="keys">"Keys"</h2>
            <KeyList />
        }
    })
}

#[component]
pub fn KeyList() -> impl IntoView {
    view! { <div inner_html=include_str!("keys.html")></div> }
}
