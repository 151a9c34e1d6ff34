use engine::{Action, Mode, View};
use leptos::prelude::*;

use super::card::card;
use crate::table::command::Command;
use crate::table::scene::{self, MOST_CARDS, Scene, Spot};
use crate::table::speech;
use crate::table::state::Table;

const MOST_COLUMNS: usize = 10;

pub fn board(table: Table) -> AnyView {
    let is_covered = Memo::new(move |_| table.is_covered());
    let scene = Memo::new(move |last: Option<&(u32, Scene)>| {
        let shuffles = table.shuffles.get();
        let before = last.filter(|last| last.0 == shuffles).map(|last| &last.1);
        (shuffles, scene::scene(&table.shown.read(), &table.marks.read(), is_covered.get(), before))
    });
    let cards = (0..MOST_CARDS).map(|id| {
        let state = Memo::new(move |_| {
            let card = scene.read().1[id];
            (card, card.is_some_and(|card| card.spot == Spot::Column(table.settled_cursor.get())))
        });
        move || card(Some(id), state.get().0, state.get().1)
    });
    let lanes = (0..MOST_COLUMNS).map(|column| {
        let lane = Memo::new(move |_| lane(table, column));
        move || lane.get().map(|lane| lane_view(column, lane))
    });
    view! {
        <div class="board" role="application" aria-label="Table" aria-describedby="table-help">
            {lanes.collect_view()}
            {cards.collect_view()}
            <div class="gauge"></div>
        </div>
        <div class="tray">{move || piles(table, is_covered.get())} {move || spread_buttons(table)}</div>
    }
    .into_any()
}

#[derive(Clone, PartialEq)]
struct Lane {
    name: String,
    /// The cards are siblings, so that they can slide between columns; this makes them its children when spoken.
    owns: String,
    class: String,
    has_cursor: bool,
}

fn lane(table: Table, column: usize) -> Option<Lane> {
    let (view, marks) = (table.shown.read(), table.marks.get());
    let slots = view.columns().nth(column)?;
    let mut name = speech::column_name(&view, column);
    let mut class = vec!["lane"];
    if view.variant().mode().free_column() == Some(column) {
        let is_spent = table.with_shown(engine::Progress::used_free_column);
        name += if is_spent { ", bonus spent" } else { ", bonus stands" };
        class.push(if is_spent { "free-column spent" } else { "free-column" });
    }
    if slots.is_empty() {
        class.push("empty");
        class.extend(marks.flashes_gaps.then_some("flashing"));
        class.extend(
            matches!(marks.hint, Some(Action::Move(run)) if usize::from(run.to) == column).then_some("hint-target"),
        );
    }
    class.extend(marks.held.is_some_and(|run| table.destinations(run).contains(&column)).then_some("welcoming"));
    Some(Lane {
        name,
        owns: slots.iter().map(|slot| format!("c{}", slot.id)).collect::<Vec<_>>().join(" "),
        class: class.join(" "),
        has_cursor: slots.is_empty() && table.settled_cursor.get().column == column,
    })
}

fn lane_view(column: usize, lane: Lane) -> impl IntoView {
    view! {
        <div
            class=lane.class
            style=format!("--x:{column}")
            data-lane=(column + 1).to_string()
            role="group"
            aria-label=lane.name
            aria-owns=Some(lane.owns).filter(|owns| !owns.is_empty())
            tabindex=lane.has_cursor.then(|| "0".to_owned())
        ></div>
    }
}

/// Invisible buttons over the stock, or over each Draw Pile.
fn piles(table: Table, is_covered: bool) -> impl IntoView {
    let (view, hint) = (table.shown.read(), table.marks.read().hint);
    let pile = |(pile, slots): (usize, &[_])| {
        let name = speech::pile_name(pile, slots);
        let name = if is_covered { format!("Draw Pile {}", pile + 1) } else { name };
        (name, Command::Draw(pile as u8), slots.is_empty(), hint == Some(Action::Draw(pile as u8)))
    };
    let buttons: Vec<_> = match view.variant().mode() {
        Mode::Classic => vec![(stock_name(&view), Command::Deal, view.deals_left() == 0, hint == Some(Action::Deal))],
        Mode::Timed => view.piles().enumerate().map(pile).collect(),
    };
    let button = |(index, (name, command, is_used, is_hinted)): (usize, (String, Command, bool, bool))| {
        view! {
            <button
                class=if is_hinted { "pile hint-target" } else { "pile" }
                style=format!("--x:{index}")
                aria-label=name
                aria-disabled=is_used.to_string()
                on:click=move |_| table.run(command)
            ></button>
        }
    };
    buttons.into_iter().enumerate().map(button).collect_view()
}

fn stock_name(view: &View) -> String {
    format!("Stock, {} left", view.deals_left())
}

/// Each has no size until its column is too tall to read. Keys spread such a column by moving within it.
fn spread_buttons(table: Table) -> impl IntoView {
    let view = table.shown.read();
    let button = |column: usize| {
        let fan = scene::fan(&view, column);
        view! {
            <div
                class="spread"
                style=format!("--x:{column};--downs:{};--ups:{}", fan.down, fan.up)
                data-spread=(column + 1).to_string()
                aria-hidden="true"
                on:click=move |_| table.run(Command::Spread(column))
            ></div>
        }
    };
    (0..view.columns().len()).map(button).collect_view()
}
