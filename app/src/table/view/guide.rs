use client::scene::Guide;
use leptos::prelude::*;
use words::lesson::Message;

use super::attribute::said;

/// What a lesson says, above the felt.
pub fn guide(guide: &Option<Guide>) -> impl IntoView + use<> {
    let task = guide.and_then(|guide| guide.task).map(|(_, task)| task);
    let part = |message: Option<Message>| message.map(said).unwrap_or_default();
    view! {
        <div class="guide" aria-live="polite" aria-atomic="true">
            <h2 inner_html=part(guide.map(|guide| guide.title))></h2>
            <p>
                <span inner_html=part(guide.map(|guide| guide.teaching))></span>
                <strong inner_html=part(task)></strong>
                <small inner_html=part(task.map(|_| Message::EnterDoesIt))></small>
            </p>
        </div>
    }
}
