use client::scene::{Button, Scene};
use engine::{Mode, Variant};
use leptos::prelude::*;
use words::{Label, Words};

use super::attribute::{flag, name};
use super::button::control;

#[derive(PartialEq)]
pub struct Bar {
    variant: Variant,
    menu: Button,
    fresh_starts: Vec<Button>,
}

impl Bar {
    pub fn of(scene: &Scene) -> Self {
        Self { variant: scene.variant, menu: scene.controls.menu, fresh_starts: scene.controls.fresh_starts.clone() }
    }
}

/// Which game to play.
pub fn bar(bar: &Bar) -> impl IntoView + use<> {
    let variant = bar.variant;
    let link = |mode: Mode| {
        view! { <a href=Some(format!("/?mode={mode}")) aria-current=flag(variant.mode() == mode)>{mode.words()}</a> }
    };
    let option = |&suits: &u8| {
        let is_barred = !variant.mode().suit_counts().contains(&suits);
        view! {
            <option value=Some(suits.to_string()) selected=flag(variant.suits() == suits) disabled=flag(is_barred) hidden=flag(is_barred)>
                {Label::SuitCount(suits).words()}
            </option>
        }
    };
    let options: Vec<_> = Mode::Classic.suit_counts().iter().map(option).collect();
    let fresh_starts: Vec<_> = bar.fresh_starts.iter().copied().map(control).collect();
    view! {
        <div class="game-choice">
            {control(bar.menu)}
            <strong>{Label::RefereedGame.words()}</strong>
            <nav class="modes" aria-label=name(Label::Game)>{link(Mode::Classic)} {link(Mode::Timed)}</nav>
            <select aria-label=name(Label::Suits)>{options}</select>
            {fresh_starts}
        </div>
    }
}
