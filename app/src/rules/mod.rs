//! `/rules`: both games, the controls, scoring and strategy.

mod diagram;

use axum::response::Response;
use leptos::prelude::*;
use words::rules::{Chapter, Document, Message, Rule};
use words::{Label, Words};

use crate::site::{Page, Visitor};

/// Each with its place in the address, and the rules that it shows in pictures.
const CHAPTERS: [(Chapter, &str, &[Rule]); 6] = [
    (Chapter::Moving, "moving", &[Rule::Move, Rule::Run, Rule::TurnUp, Rule::EmptyColumn, Rule::Deal, Rule::Sequence]),
    (Chapter::Classic, "classic", &[]),
    (Chapter::Timed, "timed", &[Rule::DrawPiles, Rule::FreeColumn]),
    (Chapter::Strategy, "strategy", &[]),
    (Chapter::Controls, "controls", &[]),
    (Chapter::Keys, "keys", &[]),
];

pub async fn page(visitor: Visitor) -> Response {
    let contents = CHAPTERS.map(|(chapter, id, _)| view! { <a href=format!("#{id}")>{chapter.words()}</a> });
    let lead = view! {
        <p>{Message::Goal.words()}</p>
        <p><a class="button" href="/learn">{Label::Learn.words()}</a></p>
    };
    let page = Page::new(&visitor, &Message::Title.words()).hand("KS QS JS TS 9S").lead(lead);
    page.preview(Message::Description.words(), "/rules".to_owned()).document(|| {
        view! {
            <nav class="contents" aria-label=Message::Contents.words()>{contents}</nav>
            {CHAPTERS.map(chapter)}
        }
    })
}

fn chapter((chapter, id, rules): (Chapter, &'static str, &'static [Rule])) -> AnyView {
    let pictures = view! { <div class="rules">{rules.iter().copied().map(rule).collect_view()}</div> };
    let prose = |document: Document| view! { <div class="sheet prose" inner_html=document.words()></div> };
    let document = match chapter {
        Chapter::Moving => None,
        Chapter::Classic => Some(Document::Classic),
        Chapter::Timed => Some(Document::Timed),
        Chapter::Strategy => Some(Document::Strategy),
        Chapter::Controls => Some(Document::Controls),
        Chapter::Keys => Some(Document::Keys),
    };
    view! {
        <h2 id=id>{chapter.words()}</h2>
        {document.map(prose)}
        {(!rules.is_empty()).then_some(pictures)}
    }
    .into_any()
}

fn rule(rule: Rule) -> impl IntoView {
    view! {
        <section class="sheet rule">
            {diagram::diagram(rule)}
            <h3>{Message::Name(rule).words()}</h3>
            <p>{Message::Statement(rule).words()}</p>
        </section>
    }
}

#[component]
pub fn KeyList() -> impl IntoView {
    view! { <div inner_html=Document::Keys.words()></div> }
}
