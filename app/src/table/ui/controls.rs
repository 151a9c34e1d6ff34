use engine::{Mode, Variant};
use leptos::prelude::*;
use web_sys::Event;

use super::button::{Button, buttons};
use crate::live::flag;
use crate::settings::suits_setting;
use crate::table::command::Command;
use crate::table::help::Question;
use crate::table::play::Cover;
use crate::table::review::{Review, Seek};
use crate::table::state::Table;
use crate::table::{focus, preferences};
use crate::words;

fn in_play(table: Table) -> bool {
    table.play.with(|play| !play.is_done() && play.cover().is_none())
}

/// Which game to play. These sit at the top, well away from Undo.
pub fn game(table: Table) -> impl IntoView {
    let link = move |mode: Mode| {
        view! {
            <a href=Some(format!("/?mode={mode}")) aria-current=flag(move || table.variant.get().mode() == mode)>
                {words::mode(mode).to_owned()}
            </a>
        }
    };
    let fresh_starts = |table: Table| match table.is_refereed() {
        true => Vec::new(),
        false => vec![
            Button::control(Command::NewGame, "new", "New game", true),
            Button::control(Command::Restart, "restart", "Restart this deal", true),
        ],
    };
    view! {
        {buttons(table, |_| vec![Button::control(Command::Open("menu"), "menu", "Menu", true)])}
        <strong>"Refereed game"</strong>
        <nav class="modes" aria-label="Game">{link(Mode::Classic)} {link(Mode::Timed)}</nav>
        {suits(table)}
        {buttons(table, fresh_starts)}
    }
}

fn suits(table: Table) -> impl IntoView {
    let option = move |count: u8| {
        let is_barred = move || !table.variant.get().mode().suit_counts().contains(&count);
        view! {
            <option
                value=Some(count.to_string())
                selected=flag(move || table.variant.get().suits() == count)
                disabled=flag(is_barred)
                hidden=flag(is_barred)
            >
                {words::count(count.into(), "suit")}
            </option>
        }
    };
    // Once a player has chosen, a browser no longer follows the `selected` attribute.
    crate::live::effect(move || preferences::show_choice(".bar select", &table.variant.get().suits().to_string()));
    let choose = move |event: Event| {
        let (mode, value) = (table.view().variant().mode(), event_target_value(&event));
        if let Ok(variant) = Variant::new(mode, value.parse().unwrap_or(0)) {
            preferences::choose(table, suits_setting(mode), &value);
            table.new_game(variant);
            focus::to_cursor();
        }
    };
    view! { <select aria-label="Suits" on:change=choose>{option(1)} {option(2)} {option(4)}</select> }
}

pub fn clock(table: Table) -> Vec<Button> {
    let can_end = table.play.with(|play| !play.is_done() && play.cover() != Some(Cover::AwaitingGo));
    match table.variant.get().mode() {
        Mode::Classic => Vec::new(),
        Mode::Timed => vec![
            Button::control(Command::Pause, "pause", "Pause", in_play(table)),
            Button::control(Command::AskToEnd, "end", "End", can_end),
        ],
    }
}

/// The buttons under the thumb: for playing, or for stepping through a replay.
pub fn play(table: Table) -> Vec<Button> {
    if let Some(review) = &*table.review.read() {
        return review_buttons(review);
    }
    let (is_on, play) = (in_play(table), table.play.read());
    let progress = play.progress();
    let mut buttons = vec![
        Button::control(Command::Undo, "undo", "Undo", is_on && progress.undos_available() > 0),
        Button::control(Command::Redo, "redo", "Redo", is_on && progress.redo().is_some()),
    ];
    if play.refereed().is_none() {
        buttons.push(Button::control(Command::Hint, "hint", "Hint", is_on));
        buttons.push(Button::control(Command::Ask(Question::Advice), "coach", "Coach", is_on));
        buttons.push(Button::control(Command::Open("solver"), "solver", "Solver", is_on));
    }
    buttons.push(Button::control(Command::Deal, "deal", "Deal", is_on && progress.view().deals_left() > 0));
    buttons
}

fn review_buttons(review: &Review) -> Vec<Button> {
    let (step, last) = review.steps();
    let seek = |seek, icon, label, is_enabled| Button::control(Command::Seek(seek), icon, label, is_enabled);
    let (icon, label) = if review.is_playing { ("pause", "Pause") } else { ("play", "Play") };
    let mut buttons = vec![
        seek(Seek::Start, "first", "First", step > 0),
        seek(Seek::Back, "back", "Back", step > 0),
        seek(Seek::PlayOrPause, icon, label, true),
        seek(Seek::Forward, "forward", "Step", step < last),
        seek(Seek::End, "last", "Last", step < last),
    ];
    if review.line.1 > 1 {
        buttons.push(seek(Seek::OtherLine, "restart", "Other line", true));
    }
    buttons.push(seek(Seek::Close, "close", "Close", true));
    buttons
}
