//! `/rules`: both games, the controls, scoring and strategy.

mod diagram;

use axum::response::Response;
use leptos::prelude::*;
use words::tr;

use crate::site::{Page, Visitor};

pub async fn page(visitor: Visitor) -> Response {
    // Each with its place in the address, its text as HTML, and the rules that it shows in pictures.
    let chapters = [
        ("moving", tr!(RulesChapterMoving), None, diagram::of_moving()),
        ("classic", tr!(RulesChapterClassic), Some(tr!(RulesDocumentClassic)), Vec::new()),
        ("timed", tr!(RulesChapterTimed), Some(tr!(RulesDocumentTimed)), diagram::of_timed()),
        ("strategy", tr!(RulesChapterStrategy), Some(tr!(RulesDocumentStrategy)), Vec::new()),
        ("controls", tr!(RulesChapterControls), Some(tr!(RulesDocumentControls)), Vec::new()),
        ("keys", tr!(RulesChapterKeys), Some(tr!(RulesDocumentKeys)), Vec::new()),
    ];
    let contents = chapters.each_ref().map(|(id, title, ..)| view! { <a href=format!("#{id}")>{title.clone()}</a> });
    let chapter = |(id, title, html, rules): (&'static str, String, Option<String>, Vec<AnyView>)| {
        view! {
            <h2 id=id>{title}</h2>
            {html.map(|html| view! { <div class="sheet prose" inner_html=html></div> })}
            {(!rules.is_empty()).then(|| view! { <div class="rules">{rules}</div> })}
        }
    };
    let lead = view! {
        <p>{tr!(RulesGoal)}</p>
        <p><a class="button" href="/learn">{tr!(LabelLearn)}</a></p>
    };
    let page = Page::new(&visitor, &tr!(RulesTitle)).hand("KS QS JS TS 9S").lead(lead);
    page.preview(tr!(RulesDescription), "/rules".to_owned()).document(|| {
        view! { <nav class="contents" aria-label=tr!(RulesContents)>{contents}</nav> {chapters.map(chapter)} }
    })
}
