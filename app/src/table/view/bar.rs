use client::scene::{Button, Scene};
use engine::{Mode, Variant};
use leptos::prelude::*;
use words::{Label, Words};

use super::attribute::{flag, name};
use super::button::control;

#[derive(PartialEq)]
pub struct Bar {
    variant: Variant,
    /// Menu, and then the fresh starts.
    pub buttons: Vec<Button>,
}

impl Bar {
    pub fn of(scene: &Scene) -> Self {
        Self { variant: scene.variant, buttons: [&[scene.controls.menu][..], &scene.controls.fresh_starts].concat() }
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
    let fresh_starts: Vec<_> = bar.buttons.iter().copied().enumerate().skip(1).map(control).collect();
    view! {
        <div class="game-choice">
            {control((0, bar.buttons[0]))}
            <strong>{Label::RefereedGame.words()}</strong>
            <nav class="modes" aria-label=name(Label::Game)>{link(Mode::Classic)} {link(Mode::Timed)}</nav>
            <select aria-label=name(Label::Suits)>{options}</select>
            {fresh_starts}
        </div>
    }
}
