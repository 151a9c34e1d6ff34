use engine::Progress;
use leptos::prelude::*;

use crate::table::state::Table;
use crate::words;

const LOW_TIME_MS: u64 = 60_000;

pub fn counters(table: Table) -> AnyView {
    let counter = move |name: &'static str, label: &'static str, read: fn(Table) -> String| {
        view! {
            <div class=name>
                <dt>{label}</dt>
                <dd data-stat=name>{move || read(table)}</dd>
            </div>
        }
    };
    let is_low = move || table.play.read().ms_left(table.tick.get()).is_some_and(|left| left < LOW_TIME_MS);
    view! {
        <dl class="counters" data-hurry=move || is_low().then_some("")>
            {counter("score", "Score", |table| table.with_shown(Progress::score).to_string())}
            {counter("moves", "Moves", |table| table.with_shown(Progress::moves).to_string())}
            {counter("done", "Done", done)}
            {counter("deals", "Deals left", |table| table.shown.read().deals_left().to_string())}
            {counter("time", "Time", |table| words::duration(table.play.read().clock_ms(table.tick.get())))}
        </dl>
        {gain(table)}
    }
    .into_any()
}

fn done(table: Table) -> String {
    let view = table.shown.read();
    format!("{}/{}", view.sequences().len(), view.variant().mode().sequences())
}

/// Floats the points that a move has just earned.
fn gain(table: Table) -> impl IntoView {
    let standing = Memo::new(move |_| table.with_shown(|progress| (progress.actions().len(), progress.score())));
    let gain = Memo::new(move |last: Option<&((usize, u32), u32)>| {
        let (actions, score) = standing.get();
        let is_earned = table.with_shown(|progress| progress.actions().last() != Some(&engine::Action::Undo));
        let last_score = last.filter(|last| last.0.0 + 1 == actions && is_earned).map_or(score, |last| last.0.1);
        ((actions, score), score.saturating_sub(last_score))
    });
    move || {
        let ((actions, _), points) = gain.get();
        // Two names for one animation, so that it starts again when two moves in a row earn points.
        let class = if actions % 2 == 0 { "gain even" } else { "gain odd" };
        (points > 0).then(|| view! { <span class=class aria-hidden="true">{format!("+{points}")}</span> })
    }
}
