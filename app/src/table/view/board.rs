use client::command::{Command, Look};
use client::scene::{Button, Lane, Scene};
use leptos::prelude::*;
use words::{Label, Words};

use super::attribute::{classes, flag, name, text};
use super::button::button;

pub const MOST_LANES: usize = 10;

/// A column, and its lane unless this game has fewer.
pub fn lane((column, lane): &(usize, Option<Lane>)) -> impl IntoView + use<> {
    let class = lane.as_ref().map_or(String::new(), |lane| {
        let states = [
            ("free-column", lane.is_free_column),
            ("spent", lane.is_bonus_spent),
            ("empty", lane.cards.is_empty()),
            ("flashing", lane.is_flashing),
            ("hint-target", lane.is_hinted),
            ("welcoming", lane.is_welcoming),
        ];
        classes("lane", &states)
    });
    let sign = lane
        .as_ref()
        .filter(|lane| lane.is_free_column)
        .map(|lane| Label::FreeColumn { is_bonus_spent: lane.is_bonus_spent });
    // The cards are siblings, so that they can slide between columns. This makes them its children when spoken.
    let cards: Vec<_> = lane.iter().flat_map(|lane| &lane.cards).map(|id| format!("c{id}")).collect();
    view! {
        <div
            class=class
            style=format!("--x:{column}")
            role="group"
            hidden=flag(lane.is_none())
            data-lane=lane.as_ref().map(|_| (column + 1).to_string())
            data-sign=sign.and_then(name)
            aria-label=lane.as_ref().map(|lane| lane.name.words())
            aria-owns=(!cards.is_empty()).then(|| cards.join(" "))
            tabindex=text("0").filter(|_| lane.as_ref().is_some_and(|lane| lane.has_cursor))
        ></div>
    }
}

#[derive(PartialEq)]
pub struct Tray {
    piles: Vec<(Button, bool)>,
    squeezed: Vec<usize>,
}

impl Tray {
    pub fn of(scene: &Scene) -> Self {
        Self { piles: scene.board.piles.clone(), squeezed: scene.board.squeezed.clone() }
    }

    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        let spread =
            |&column| Button { command: Command::Look(Look::Spread(column)), label: Label::Spread, is_enabled: true };
        self.piles.iter().map(|pile| pile.0).chain(self.squeezed.iter().map(spread))
    }
}

/// Invisible buttons over the piles, and a handle on each column that is too tall to read.
pub fn tray(tray: &Tray) -> impl IntoView + use<> {
    let placed = |(index, each): (usize, Button)| {
        let (class, x) = match each.command {
            Command::Look(Look::Spread(column)) => (format!("spread spread-{}", column + 1), column),
            _ => (classes("pile", &[("hint-target", tray.piles[index].1)]), index),
        };
        button(index, each, class, format!("--x:{x}"))
    };
    view! { <div class="tray">{tray.buttons().enumerate().map(placed).collect::<Vec<_>>()}</div> }
}
