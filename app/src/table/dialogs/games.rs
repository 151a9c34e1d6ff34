//! What the game's name in the bar opens: the games to choose from, or the other lessons or puzzles.

use client::table::command::Switch;
use client::table::scene::GameKind;
use client::{Command, Input};
use engine::{Mode, Variant};
use leptos::prelude::*;
use protocol::settings::Setting;
use words::{Suits, Words, tr};

use super::dialog::MenuItem;
use super::settings::SettingField;
use crate::table::card::SampleCards;
use crate::table::state::use_table;

const MODES: [Mode; 2] = [Mode::Classic, Mode::Timed];
/// In the order in which more suits bring them in.
const ACES: [&str; 4] = ["AS", "AH", "AC", "AD"];

pub fn title_of_games(kind: GameKind) -> String {
    match kind {
        GameKind::Lesson => tr!(LessonLessons),
        GameKind::Puzzle => tr!(LabelPuzzles),
        GameKind::Own | GameKind::Refereed => tr!(MenusChooseAGame),
    }
}

#[component]
pub fn Games() -> impl IntoView {
    let kind = use_table().scene.read_untracked().kind;
    match kind {
        GameKind::Lesson => MODES.map(lessons).into_any(),
        GameKind::Puzzle => [0, 1, 2].map(puzzle).into_any(),
        GameKind::Own | GameKind::Refereed => view! { <Variants /> }.into_any(),
    }
}

#[component]
fn Variants() -> impl IntoView {
    let current = use_table().select(|scene| scene.variant);
    let group = |mode: Mode| {
        let about = if mode == Mode::Classic { tr!(MenusAboutClassic) } else { tr!(MenusAboutTimed) };
        let tiles = Variant::all()
            .filter(|variant| variant.mode() == mode)
            .map(|variant| view! { <GameTile variant current /> });
        view! { <div><h3>{mode.words()} <small>{about}</small></h3> <div class="game-tiles">{tiles.collect_view()}</div></div> }
    };
    view! {
        <div class="game-groups">{MODES.map(group)}</div>
        <form class="settings">
            <SettingField setting=Setting::Grade />
            <SettingField setting=Setting::NoUndo />
        </form>
        <MenuItem icon="undo" label=tr!(MenusBackToLastGame) command=Command::Switch(Switch::ResumeLast) />
        <Show when=move || current.get().mode().has_clock()>
            <MenuItem icon="restart" label=tr!(MenusStartUntimed) command=Command::Switch(Switch::RestartUntimed) />
        </Show>
    }
}

#[component]
fn GameTile(variant: Variant, current: Memo<Variant>) -> impl IntoView {
    let (table, suits, command) = (use_table(), variant.suits(), Command::Switch(Switch::Game(variant)));
    let difficulty = match suits {
        1 => tr!(MenusSimplest),
        2 => tr!(MenusHarder),
        _ => tr!(MenusHardest),
    };
    view! {
        <button
            class="game-tile"
            aria-label=variant.words()
            aria-current=move || (variant == current.get()).then_some("true")
            on:click=move |event| table.send(Input::MenuClick(command, event.detail().unsigned_abs()))
        >
            <span class="hand"><SampleCards cards=&ACES[..suits.into()] /></span>
            <b>{Suits(suits).words()}</b>
            <small>{difficulty}</small>
        </button>
    }
}

fn lessons(mode: Mode) -> impl IntoView {
    let item = |(number, (title, _, address)): (usize, (words::Message, Mode, String))| {
        view! { <a class="menu-item" href=address><b>{number}</b> {title.words()}</a> }
    };
    let items = (1..).zip(client::lessons()).filter(|(_, lesson)| lesson.1 == mode).map(item);
    view! { <h3>{mode.words()}</h3> {items.collect_view()} }
}

fn puzzle(level: u32) -> impl IntoView {
    view! { <a class="menu-item" href=format!("/puzzles?today={}", level + 1)><b>{level + 1}</b> {tr!(PuzzleTodays, level)}</a> }
}
