use leptos::prelude::*;

use super::button::{Button, buttons};
use crate::live::{Live, flag, text};
use crate::table::panel::Panel;
use crate::table::state::Table;

const CONFETTI: usize = 40;

fn read<T: Default>(table: Table, part: fn(&Panel) -> T) -> T {
    table.panel.read().as_ref().map(part).unwrap_or_default()
}

/// A panel covers only the cards, so the buttons around the table still work.
pub fn panel(table: Table) -> impl IntoView {
    let class = move || {
        let (is_result, celebrates) = read(table, |panel| (panel.is_result, panel.celebrates));
        format!("veil{}{}", if is_result { " result" } else { "" }, if celebrates { " celebrating" } else { "" })
    };
    let figures: Live<Vec<_>> = Box::new(move || {
        let analysis = if read(table, |panel| panel.is_result) { table.analysis.get() } else { Vec::new() };
        read(table, |panel| panel.figures.clone()).into_iter().chain(analysis).map(figure).collect()
    });
    let confetti: String = (0..CONFETTI).map(|piece| format!("<i style=\"--n:{piece}\"></i>")).collect();
    view! {
        <div class=text(class) hidden=flag(move || table.panel.read().is_none())>
            <div class="confetti" inner_html=confetti></div>
            <div class="panel" role="dialog" aria-labelledby="panel-title" aria-describedby="panel-text" tabindex="-1">
                <h2 id="panel-title">{text(move || read(table, |panel| panel.title).to_owned())}</h2>
                <div id="panel-text">
                    <p>{text(move || read(table, |panel| panel.text.clone()))}</p>
                    <dl>{figures}</dl>
                </div>
                <div class="choices">{buttons(table, choices)}</div>
            </div>
        </div>
    }
}

fn figure((name, value): (String, String)) -> impl IntoView {
    let class = if name == "Score" { "total" } else { "" }.to_owned();
    view! { <div class=class><dt>{name}</dt><dd>{value}</dd></div> }
}

fn choices(table: Table) -> Vec<Button> {
    read(table, |panel| panel.choices.iter().map(|(label, command)| Button::new(*command, "button", label)).collect())
}
