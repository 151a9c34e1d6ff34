//! `/solve`, which runs wholly in the browser.

mod island;
mod view;

#[cfg(feature = "ssr")]
pub async fn page(visitor: crate::site::Visitor) -> axum::response::Response {
    use leptos::prelude::*;
    use words::Words;
    use words::solving::Message;

    let page = crate::site::Page::new(&visitor, &Message::Title.words()).hand("## ## 7H");
    let page =
        page.lead(view! { <p>{Message::About.words()}</p> }).preview(Message::About.words(), "/solve".to_owned());
    page.with_islands().document(|| {
        view! {
            <noscript><p class="problem">{Message::NeedsScripts.words()}</p></noscript>
            <island::Solver />
        }
    })
}
