use client::table::board::geometry::Point;
use leptos::prelude::*;

use super::state::use_table;

/// How far the curve sags, for each pixel that it runs across, and at most.
const SAG: (f32, f32) = (0.3, 70.0);
const HEAD: &str = r#"<marker id="arrow-head" viewBox="-1 -4 8 8" refX="3" markerUnits="userSpaceOnUse" markerWidth="22" markerHeight="22" orient="auto"><path d="M0-3 6 0 0 3Z"/></marker>"#;

/// Each later step sags this much more, so that two between the same columns can be told apart.
const STAGGER: f32 = 30.0;

/// Shows a hint, a lesson's step, or the first steps of a plan with their numbers.
#[component]
pub fn Arrow() -> impl IntoView {
    let arrows = use_table().select(|scene| scene.board.arrows.clone());
    view! { <div class="arrow" aria-hidden="true" inner_html=move || drawing(&arrows.get())></div> }
}

fn drawing(arrows: &[[Point; 2]]) -> String {
    let (mut lines, mut numbers) = (String::new(), String::new());
    for (index, &[from, to]) in arrows.iter().enumerate().rev() {
        let sag = ((from.x - to.x).abs() * SAG.0).min(SAG.1)
            + if arrows.len() > 1 { STAGGER * (index + 1) as f32 } else { 0.0 };
        let bend = Point { x: (from.x + to.x) / 2.0, y: from.y.max(to.y) + sag };
        let (x, y) = (bend.x as i32, ((from.y + to.y) / 4.0 + bend.y / 2.0) as i32);
        let [from, bend, to] = [from, bend, to].map(|point| format!("{} {}", point.x as i32, point.y as i32));
        let (class, curve) = (if index > 0 { "later" } else { "next" }, format!("M{from}Q{bend} {to}"));
        lines +=
            &format!(r#"<g class="{class}"><path d="{curve}"/><path d="{curve}" marker-end="url(#arrow-head)"/></g>"#);
        if arrows.len() > 1 {
            numbers += &format!(
                r#"<g class="{class}" transform="translate({x} {y})"><circle r="9"/><text>{}</text></g>"#,
                index + 1
            );
        }
    }
    if arrows.is_empty() { String::new() } else { format!("<svg>{HEAD}{lines}{numbers}</svg>") }
}
