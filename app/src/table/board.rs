//! The cards, the strips of felt that they lie on, and the buttons over the piles.

use client::table::command::Look;
use client::table::scene;
use client::{Command, Target};
use leptos::prelude::*;
use words::{Words, message, tr};

use super::arrow::Arrow;
use super::button::Button;
use super::card::Deck;
use super::measure::{GaugeBoxes, Gauges};
use super::pointer;
use super::state::use_table;

const MOST_COLUMNS: usize = 10;

#[component]
pub fn Board(gauges: Gauges) -> impl IntoView {
    let table = use_table();
    let is_dragging = move || table.scene.read_untracked().board.is_dragging;
    view! {
        <div
            class="board"
            role="application"
            aria-label=tr!(LabelTable)
            aria-describedby="table-help"
            node_ref=gauges.board
            on:pointerdown=move |event| pointer::press(table, Some(Target::Felt(None)), &event)
            // Otherwise Chromium takes a flicked card for a fling, and swallows the next tap to stop it.
            on:touchmove=move |event| if is_dragging() { event.prevent_default() }
        >
            {(0..MOST_COLUMNS).map(|index| view! { <Column index /> }).collect_view()}
            <Deck />
            <Arrow />
            <GaugeBoxes gauges />
        </div>
        <p id="table-help" hidden>{tr!(MenusTableHelp)}</p>
    }
}

/// The cards are siblings, so that they can slide between columns. `aria-owns` makes them its children when spoken.
#[component]
fn Column(index: usize) -> impl IntoView {
    let table = use_table();
    let column = table.select(move |scene| scene.board.columns.get(index).cloned());
    let target = Target::Felt(Some(index));
    move || {
        let column = column.get()?;
        let cards: Vec<_> = column.cards.iter().map(|id| format!("c{id}")).collect();
        let sign = if column.is_bonus_spent { message!(LabelFreeColumnSpent) } else { message!(LabelFreeColumn) };
        Some(view! {
            <div
                class="lane"
                class:free-column=column.is_free_column
                class:spent=column.is_bonus_spent
                class:empty=cards.is_empty()
                class:flashing=column.is_flashing
                class:hint-target=column.is_hinted
                class:welcoming=column.is_welcoming
                style=format!("--x:{index}")
                role="group"
                data-lane=index + 1
                data-sign=column.is_free_column.then(|| sign.words())
                aria-label=column.name.words()
                aria-owns=(!cards.is_empty()).then(|| cards.join(" "))
                tabindex=column.has_cursor.then_some("0")
                on:pointerdown=move |event| pointer::press(table, Some(target), &event)
                on:click=move |event| pointer::activate(table, target, &event)
            ></div>
        })
    }
}

/// Invisible buttons over the stock or the Draw Piles, and a handle on each column that is too tall to read.
#[component]
pub fn Piles() -> impl IntoView {
    let table = use_table();
    let (piles, tall) =
        (table.select(|scene| scene.board.piles.clone()), table.select(|scene| scene.board.squeezed.clone()));
    let pile = |(x, (button, is_hinted))| {
        view! { <Button button class=if is_hinted { "pile hint-target" } else { "pile" } attr:style=format!("--x:{x}") /> }
    };
    // Keys spread a column by moving within it, so its handle is for pointers alone.
    let handle = |x: usize| {
        let button = scene::Button::new(message!(LabelSpread), Command::Look(Look::Spread(x)));
        let class = format!("spread spread-{}", x + 1);
        view! { <Button button class attr:style=format!("--x:{x}") attr:aria-hidden="true" attr:tabindex="-1" /> }
    };
    view! {
        <div class="tray">
            {move || piles.get().into_iter().enumerate().map(pile).collect_view()}
            {move || tall.get().into_iter().map(handle).collect_view()}
        </div>
    }
}
