//! A line over a scale. It is only seen, so whoever shows one says in words what it shows.

use leptos::prelude::*;

/// Each height is in hundredths of the chart's. `scale` names its top, its middle and its foot.
pub fn line_chart(heights: &[u32], scale: [String; 3]) -> AnyView {
    // One point alone would draw nothing.
    let heights = if let &[only] = heights { &[only, only] } else { heights };
    let (width, latest) = (heights.len().saturating_sub(1), heights.last().copied().unwrap_or(0));
    let line: String = heights.iter().enumerate().map(|(x, height)| format!("{x},{} ", 100 - height)).collect();
    view! {
        <div class="line-chart" aria-hidden="true">
            <div class="scale">{scale.map(|mark| view! { <span>{mark}</span> })}</div>
            <div class="plot" style=format!("--latest:{latest}%")>
                <svg viewBox=format!("0 0 {width} 100") preserveAspectRatio="none">
                    <polygon points=format!("0,100 {line}{width},100") />
                    <polyline points=line />
                </svg>
            </div>
        </div>
    }
    .into_any()
}
