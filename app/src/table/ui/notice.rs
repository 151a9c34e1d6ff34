use leptos::prelude::*;

use super::button::{Button, buttons};
use crate::live::{effect, text};
use crate::table::command::Command;
use crate::table::measure;
use crate::table::state::Table;
use crate::{browser, words};

pub fn notice(table: Table) -> impl IntoView {
    effect(move || {
        if table.shown_notice.read().is_some() {
            browser::after_drawing(measure::keep_notice_off_cards);
        }
    });
    let class = move || if table.shown_notice.read().is_some() { "notice shown" } else { "notice" }.to_owned();
    view! {
        <div class=text(class)>
            <span role="status">{text(move || table.shown_notice.get().unwrap_or_default().text)}</span>
            <span>{text(move || running_figure(table).unwrap_or_default())}</span>
            {buttons(table, offer)}
        </div>
    }
}

fn offer(table: Table) -> Vec<Button> {
    let offer = table.shown_notice.get().and_then(|notice| notice.offer);
    offer.map(|(label, command)| Button::new(command, "button", label)).into_iter().collect()
}

/// What changes too often to be announced.
fn running_figure(table: Table) -> Option<String> {
    if let Some((step, last)) = table.review.read().as_ref().map(|review| review.steps()) {
        return Some(format!("Step {step} of {last}"));
    }
    let is_offered = table.shown_notice.get()?.offer?.1 == Command::AskToEnd;
    let play = table.play.read();
    let tally = play.progress().tally(play.seconds_left(table.tick.get())).filter(|_| is_offered)?;
    Some(format!("Ending now pays {}.", words::count(tally.total() as usize, "point")))
}
