use leptos::prelude::*;
use words::message;

use super::state::use_table;
use crate::markup::markup;

/// What a lesson or a puzzle says, above the felt.
#[component]
pub fn Guide() -> impl IntoView {
    let guide = use_table().select(|scene| scene.guide.clone());
    move || {
        let guide = guide.get()?;
        let (task, how) =
            guide.task.map(|(_, task)| (markup(task), markup(message!(LessonEnterDoesIt)))).unwrap_or_default();
        Some(view! {
            <div class="guide" aria-live="polite" aria-atomic="true">
                <h2 inner_html=markup(guide.title)></h2>
                <p><span inner_html=markup(guide.teaching)></span> <strong inner_html=task></strong> <small inner_html=how></small></p>
            </div>
        })
    }
}
