//! `/solve`, which runs wholly in the browser.

mod island;
mod view;

#[cfg(feature = "ssr")]
pub async fn page(visitor: crate::site::Visitor) -> axum::response::Response {
    use leptos::prelude::*;
    use words::tr;

    let page = crate::site::Page::new(&visitor, &tr!(SolvingTitle)).hand("## ## 7H");
    let page = page.lead(view! { <p>{tr!(SolvingAbout)}</p> }).preview(tr!(SolvingAbout), "/solve".to_owned());
    page.with_islands().document(|| {
        view! {
            <noscript><p class="problem">{tr!(SolvingNeedsScripts)}</p></noscript>
            <island::Solver />
        }
    })
}
