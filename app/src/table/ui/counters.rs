use engine::{Action, Mode, Progress};
use leptos::prelude::*;

use crate::live::{flag, text};
use crate::table::state::Table;
use crate::words;

const LOW_TIME_MS: u64 = 60_000;

pub fn counters(table: Table) -> impl IntoView {
    let counter = move |name: &'static str, label: fn(Table) -> &'static str, read: fn(Table) -> String| {
        let is_known = move || name == "time" || !table.play.read().is_behind();
        view! {
            <div class=name.to_owned()>
                <dt>{text(move || label(table).to_owned())}</dt>
                <dd data-stat=Some(name.to_owned())>{text(move || if is_known() { read(table) } else { "–".to_owned() })}</dd>
            </div>
        }
    };
    let is_low = move || table.play.read().ms_left(table.tick.get()).is_some_and(|left| left < LOW_TIME_MS);
    view! {
        <dl class="counters" data-hurry=flag(is_low)>
            {counter("score", |_| "Score", |table| table.with_shown(Progress::score).to_string())}
            {counter("moves", |_| "Moves", |table| table.with_shown(Progress::moves).to_string())}
            {counter("done", |_| "Done", done)}
            {counter("deals", |_| "Deals left", |table| table.shown.read().deals_left().to_string())}
            {counter("time", time_label, |table| words::duration(table.play.read().clock_ms(table.tick.get())))}
        </dl>
        {gain(table)}
    }
}

fn done(table: Table) -> String {
    let view = table.shown.read();
    format!("{}/{}", view.sequences().len(), view.variant().mode().sequences())
}

fn time_label(table: Table) -> &'static str {
    match table.play.with(|play| (play.mode(), play.time_limit())) {
        (Mode::Classic, _) => "Time",
        (Mode::Timed, None) => "Untimed",
        (Mode::Timed, Some(_)) => "Time left",
    }
}

/// Floats the points that a move has just earned.
fn gain(table: Table) -> impl IntoView {
    // How many actions there are, the score after them, and what the last one earned.
    let standing = Memo::new(move |last: Option<&(usize, u32, u32)>| {
        let (actions, score, is_undo) = table.with_shown(|progress| {
            (progress.actions().len(), progress.score(), progress.actions().last() == Some(&Action::Undo))
        });
        match last {
            Some(&last) if last.0 == actions => (actions, score, last.2),
            Some(last) if last.0 + 1 == actions && !is_undo => (actions, score, score.saturating_sub(last.1)),
            _ => (actions, score, 0),
        }
    });
    // Two names for one animation, so that it starts again when two moves in a row earn points.
    let class = move || match standing.get() {
        (_, _, 0) => "gain".to_owned(),
        (actions, ..) => format!("gain {}", if actions % 2 == 0 { "even" } else { "odd" }),
    };
    view! { <span class=text(class) aria-hidden="true">{text(move || format!("+{}", standing.get().2))}</span> }
}
