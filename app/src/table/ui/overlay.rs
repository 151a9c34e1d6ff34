//! Panels, notices and warnings.

use engine::Mode;
use leptos::prelude::*;

use crate::store::Trouble;
use crate::table::command::Command;
use crate::table::hand::focus_cursor;
use crate::table::panel::Panel;
use crate::table::state::{Notice, Table};
use crate::{browser, sync, words};

const CONFETTI: usize = 40;

/// A panel covers only the cards, so the buttons around the table still work.
pub fn panel(table: Table) -> AnyView {
    let panel = Memo::new(move |_| table.panel());
    let title = Memo::new(move |_| panel.read().as_ref().filter(|_| table.is_ready.get()).map(|panel| panel.title));
    Effect::new(move |opener: Option<Option<_>>| move_focus(title.get().is_some(), opener.flatten()));
    (move || panel.get().map(|panel| panel_view(table, panel))).into_any()
}

/// Takes focus into a panel, and back to whatever had it once the panel has gone.
fn move_focus(is_open: bool, opener: Option<web_sys::HtmlElement>) -> Option<web_sys::HtmlElement> {
    if is_open {
        let opener = opener.or_else(|| browser::find(".control:focus"));
        // A result is read before anything is pressed, so that one Enter too many doesn't dismiss it.
        browser::spawn(async {
            leptos::task::tick().await;
            _ = browser::find(".panel.result, .panel button").map(|first| first.focus());
        });
        return opener.or_else(|| browser::find(".board"));
    }
    match opener {
        Some(control) if control.matches(".icon-end:not([aria-disabled])") == Ok(true) => _ = control.focus(),
        Some(_) => focus_cursor(),
        None => {}
    }
    None
}

fn panel_view(table: Table, panel: Panel) -> impl IntoView {
    let figure = |(name, value): (String, String)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    let choice = move |(label, command): (String, Command)| choice(table, label, command);
    let analysis = panel.is_result.then_some(move || table.analysis.get().into_iter().map(figure).collect_view());
    let confetti = (0..CONFETTI).filter(|_| panel.celebrates).map(|piece| format!("<i style=\"--n:{piece}\"></i>"));
    view! {
        <div class="veil">
            <div class="confetti" inner_html=String::from_iter(confetti)></div>
            <div
                class=if panel.is_result { "panel result" } else { "panel" }
                role="dialog"
                aria-labelledby="panel-title"
                aria-describedby="panel-text"
                tabindex="-1"
            >
                <h2 id="panel-title">{panel.title}</h2>
                <div id="panel-text">
                    <p>{panel.text}</p>
                    <dl>{panel.figures.into_iter().map(figure).collect_view()} {analysis}</dl>
                </div>
                <div class="choices">{panel.choices.into_iter().map(choice).collect_view()}</div>
            </div>
        </div>
    }
}

fn choice(table: Table, label: String, command: Command) -> impl IntoView {
    view! { <button class="button" on:click=move |_| table.run(command)>{label}</button> }
}

pub fn notice(table: Table) -> AnyView {
    let suggestion = Memo::new(move |_| suggestion(table));
    let notice = Memo::new(move |_| table.notice.get().or_else(|| suggestion.get()));
    let text = move || notice.get().unwrap_or_default().text;
    let offer = move || notice.get()?.offer.map(|(label, command)| choice(table, label.to_owned(), command));
    // The price changes every second, so it is kept out of what is announced.
    let price = move || {
        let is_offered = notice.get()?.offer?.1 == Command::AskToEnd;
        let play = table.play.read();
        let tally = play.progress().tally(play.seconds_left(table.tick.get())).filter(|_| is_offered)?;
        Some(format!("Ending now pays {}.", words::count(tally.total() as usize, "point")))
    };
    view! {
        <div class=move || if notice.read().is_some() { "notice shown" } else { "notice" }>
            <span role="status">{text}</span>
            <span>{price}</span>
            {offer}
        </div>
    }
    .into_any()
}

/// What the position itself calls for, while nothing else is being said.
fn suggestion(table: Table) -> Option<Notice> {
    let play = table.play.read();
    let (progress, view) = (play.progress(), play.progress().view());
    let is_idle = table.review.read().is_none() && play.cover().is_none() && !table.is_asking_to_end.get();
    if !table.is_ready.get() || !is_idle || play.is_done() || view.deals_left() > 0 {
        return None;
    }
    let (text, offer) = match play.mode() {
        // Both of the next two would be hints.
        _ if play.refereed().is_some() => return None,
        _ if progress.finish().is_some() => ("Only tidying remains.", Some(("Finish the game", Command::Finish))),
        Mode::Timed if view.hints().is_empty() => {
            ("No useful move is left.", Some(("Collect your points", Command::AskToEnd)))
        }
        Mode::Classic if view.moves().is_empty() => ("No legal move is left. Undo, or start again.", None),
        _ => return None,
    };
    Some(Notice { text: text.to_owned(), offer })
}

/// Trouble with saving stays on the screen.
pub fn warning(table: Table) -> AnyView {
    let text = move || {
        table.link_trouble.get().or(Trouble::latest().map(Trouble::message)).map(str::to_owned).or_else(sync::problem)
    };
    view! { <div class="warning" role="alert">{move || text().map(|text| view! { <p>{text}</p> })}</div> }.into_any()
}
