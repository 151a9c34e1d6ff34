use client::table::board::geometry::Point;
use leptos::prelude::*;

use super::state::use_table;

/// How far the curve sags, for each pixel that it runs across, and at most.
const SAG: (f32, f32) = (0.3, 70.0);
const HEAD: &str = r#"<marker id="arrow-head" viewBox="-1 -4 8 8" refX="3" markerWidth="4" markerHeight="4" orient="auto"><path d="M0-3 6 0 0 3Z"/></marker>"#;

/// Shows a hint, the coach's advice or a lesson's step.
#[component]
pub fn Arrow() -> impl IntoView {
    let ends = use_table().select(|scene| scene.board.arrow);
    view! { <div class="arrow" aria-hidden="true" inner_html=move || ends.get().map(drawing).unwrap_or_default()></div> }
}

fn drawing([from, to]: [Point; 2]) -> String {
    let bend = Point { x: (from.x + to.x) / 2.0, y: from.y.max(to.y) + ((from.x - to.x).abs() * SAG.0).min(SAG.1) };
    let [from, bend, to] = [from, bend, to].map(|point| format!("{} {}", point.x as i32, point.y as i32));
    format!(
        r#"<svg>{HEAD}<path d="M{from}Q{bend} {to}"/><path d="M{from}Q{bend} {to}" marker-end="url(#arrow-head)"/></svg>"#
    )
}
