use leptos::prelude::*;
use words::message;

use super::state::use_table;
use crate::markup::with_streak;

/// The daily streak, which the scene has only where it is earned.
#[component]
pub fn Streak() -> impl IntoView {
    let days = use_table().select(|scene| scene.streak);
    let words = move || days.get().map(|days| with_streak(message!(RecordDailyStreak, days), days));
    view! { <strong class="streak" inner_html=move || words().unwrap_or_default()></strong> }
}
