use engine::{Mode, Variant};
use leptos::prelude::*;

use crate::settings::suits_setting;
use crate::table::command::Command;
use crate::table::help::Question;
use crate::table::play::Cover;
use crate::table::preferences;
use crate::table::review::{Review, Seek};
use crate::table::state::Table;
use crate::words;

/// `icon` names a class in `style/icons.css`. A button that can't be used keeps its focus, and says why if pressed.
pub fn button(
    table: Table,
    command: Command,
    icon: &'static str,
    label: &'static str,
    is_enabled: fn(Table) -> bool,
) -> AnyView {
    // Small screens show only a label's first word.
    let (first, rest) = label.split_at(label.find(' ').unwrap_or(label.len()));
    view! {
        <button
            class=format!("control icon-{icon}")
            aria-label=label
            aria-disabled=move || (!is_enabled(table)).then_some("true")
            on:click=move |_| table.run(command)
        >
            <span inner_html=format!("{first}<span>{rest}</span>")></span>
        </button>
    }
    .into_any()
}

fn always(_: Table) -> bool {
    true
}

fn in_play(table: Table) -> bool {
    let play = table.play.read();
    !play.is_done() && play.cover().is_none()
}

/// Which game to play. These sit at the top, well away from Undo.
pub fn game(table: Table, mode: Memo<Mode>) -> AnyView {
    let menu = button(table, Command::Open("menu"), "menu", "Menu", always);
    if table.is_refereed() {
        return view! { {menu} <strong>"Refereed game"</strong> }.into_any();
    }
    let link = move |of: Mode| {
        view! {
            <a href=format!("/?mode={of}") aria-current=move || (mode.get() == of).then_some("true")>
                {words::mode(of)}
            </a>
        }
    };
    view! {
        {menu}
        <nav class="modes" aria-label="Game">{link(Mode::Classic)} {link(Mode::Timed)}</nav>
        {suits(table, mode)}
        {button(table, Command::NewGame, "new", "New game", always)}
        {button(table, Command::Restart, "restart", "Restart this deal", always)}
    }
    .into_any()
}

fn suits(table: Table, mode: Memo<Mode>) -> impl IntoView {
    let suits = Memo::new(move |_| table.shown.read().variant().suits());
    let option = move |&count: &u8| {
        let is_chosen = count == suits.get();
        view! {
            <option value=count.to_string() selected=is_chosen prop:selected=is_chosen>
                {words::count(count.into(), "suit")}
            </option>
        }
    };
    let choose = move |event| {
        let (mode, value) = (mode.get_untracked(), event_target_value(&event));
        if let Ok(variant) = Variant::new(mode, value.parse().unwrap_or(0)) {
            preferences::choose(table, suits_setting(mode), &value);
            table.new_game(variant);
        }
    };
    view! {
        <select aria-label="Suits" on:change=choose>
            {move || mode.get().suit_counts().iter().map(option).collect_view()}
        </select>
    }
}

pub fn clock(table: Table, mode: Memo<Mode>) -> AnyView {
    let can_end = |table: Table| table.play.with(|play| !play.is_done() && play.cover() != Some(Cover::AwaitingGo));
    let buttons = move || {
        (mode.get() == Mode::Timed).then(|| {
            vec![
                button(table, Command::Pause, "pause", "Pause", in_play),
                button(table, Command::AskToEnd, "end", "End", can_end),
            ]
        })
    };
    view! { <div class="clock-controls">{buttons}</div> }.into_any()
}

/// The buttons under the thumb: for playing, or for stepping through a replay.
pub fn play(table: Table) -> AnyView {
    let lines = Memo::new(move |_| table.review.read().as_ref().map(|review| review.line.1));
    let buttons = move || match lines.get() {
        None => play_buttons(table),
        Some(lines) => review_buttons(table, lines),
    };
    view! { <div class="controls" role="group" aria-label="Controls">{buttons}</div> }.into_any()
}

fn play_buttons(table: Table) -> Vec<AnyView> {
    let mut buttons = vec![
        button(table, Command::Undo, "undo", "Undo", |table| {
            in_play(table) && table.play.read().progress().undos_available() > 0
        }),
        button(table, Command::Redo, "redo", "Redo", |table| {
            in_play(table) && table.play.read().progress().redo().is_some()
        }),
        button(table, Command::Deal, "deal", "Deal", |table| in_play(table) && table.shown.read().deals_left() > 0),
    ];
    if !table.is_refereed() {
        let helpers = [
            button(table, Command::Hint, "hint", "Hint", in_play),
            button(table, Command::Ask(Question::Advice), "coach", "Coach", in_play),
            button(table, Command::Open("solver"), "solver", "Solver", in_play),
        ];
        buttons.splice(2..2, helpers);
    }
    buttons
}

fn review_buttons(table: Table, lines: usize) -> Vec<AnyView> {
    fn steps(table: Table) -> (usize, usize) {
        table.review.read().as_ref().map_or((0, 0), Review::steps)
    }
    let (has_begun, has_more) = (|table| steps(table).0 > 0, |table| steps(table).0 < steps(table).1);
    let is_playing = move || table.review.read().as_ref().is_some_and(|review| review.is_playing);
    let play_or_pause = view! {
        <button
            class=move || if is_playing() { "control icon-pause" } else { "control icon-play" }
            on:click=move |_| table.run(Command::Seek(Seek::PlayOrPause))
        >
            <span>{move || if is_playing() { "Pause" } else { "Play" }}</span>
        </button>
    };
    let mut buttons = vec![
        button(table, Command::Seek(Seek::Start), "first", "First", has_begun),
        button(table, Command::Seek(Seek::Back), "back", "Back", has_begun),
        play_or_pause.into_any(),
        button(table, Command::Seek(Seek::Forward), "forward", "Step", has_more),
        button(table, Command::Seek(Seek::End), "last", "Last", has_more),
    ];
    buttons.extend((lines > 1).then(|| button(table, Command::Seek(Seek::OtherLine), "restart", "Other line", always)));
    buttons.push(button(table, Command::Seek(Seek::Close), "close", "Close", always));
    buttons
}
