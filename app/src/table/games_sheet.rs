//! What the game's name in the bar opens: the games to choose from, or the other lessons or puzzles.

use engine::{Mode, Variant};
use leptos::prelude::*;
use words::menus::Message;
use words::{Label, Words, lesson, puzzle};

use super::view::bar::game_command;
use super::view::card::face_of;

const MODES: [Mode; 2] = [Mode::Classic, Mode::Timed];
/// In the order in which more suits bring them in.
const ACES: [&str; 4] = ["AS", "AH", "AC", "AD"];

pub fn games(current: Variant, choices: impl IntoView) -> impl IntoView {
    let game = move |variant: Variant| {
        let suits = variant.suits();
        view! {
            <button class="game-tile" data-command=game_command(variant) aria-label=variant.words() aria-current=(variant == current).then_some("true")>
                <span class="hand">{ACES[..suits.into()].iter().map(|ace| sample_card(ace)).collect_view()}</span>
                <b>{Message::Suits(suits).words()}</b>
                <small>{Message::Difficulty(suits).words()}</small>
            </button>
        }
    };
    let group = |mode: Mode| {
        view! {
            <h3>{mode.words()} <small>{Message::About(mode).words()}</small></h3>
            <div class="game-tiles">{Variant::all().filter(|variant| variant.mode() == mode).map(game).collect_view()}</div>
        }
    };
    view! {
        <div class="game-groups">{MODES.map(|mode| view! { <div>{group(mode)}</div> })}</div>
        {choices}
        <a class="menu-item icon-daily" href="/daily">{Message::DailyDeal.words()}</a>
        <a class="menu-item icon-hint" href="/puzzles">{Label::Puzzles.words()}</a>
        <a class="menu-item icon-learn" href="/learn">{Label::Learn.words()}</a>
    }
}

pub fn lessons() -> impl IntoView {
    let group = |mode: Mode| {
        let items = client::lessons().enumerate().filter(|(_, lesson)| lesson.1 == mode).map(|(index, (topic, _, address))| {
            view! { <a class="menu-item" href=address><b>{index + 1}</b> {lesson::Message::Title(topic).words()}</a> }
        });
        view! { <h3>{mode.words()}</h3> {items.collect_view()} }
    };
    view! { {MODES.map(group)} <hr /> <a class="menu-item icon-play" href="/">{lesson::Message::PlayAGame.words()}</a> }
}

pub fn puzzles() -> impl IntoView {
    let item = |level: u32| {
        view! { <a class="menu-item" href=format!("/puzzles?today={}", level + 1)><b>{level + 1}</b> {puzzle::Message::Todays(level).words()}</a> }
    };
    view! { {[0, 1, 2].map(item)} <hr /> <a class="menu-item icon-play" href="/">{lesson::Message::PlayAGame.words()}</a> }
}

/// A card to look at, outside the table.
pub fn sample_card(written: &str) -> impl IntoView + use<> {
    view! { <i class=format!("sample-card {}", face_of(written))><span></span></i> }
}
