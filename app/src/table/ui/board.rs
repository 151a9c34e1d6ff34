use engine::{Action, Mode, Progress, Slot};
use leptos::prelude::*;

use super::button::{Button, buttons};
use super::card::card;
use crate::live::items;
use crate::table::command::Command;
use crate::table::scene::{self, Scene, Spot};
use crate::table::speech;
use crate::table::state::Table;

const MOST_COLUMNS: usize = 10;

pub fn board(table: Table) -> impl IntoView {
    let mut last: Option<(u32, Scene)> = None;
    let cards = items(move || {
        let (shuffles, cursor) = (table.shuffles.get(), Spot::Column(table.settled_cursor.get()));
        let before = last.take().filter(|last| last.0 == shuffles).map(|last| last.1);
        let scene = scene::scene(&table.shown.read(), &table.marks.read(), table.is_covered(), before.as_ref());
        let cards = scene.iter().map(|&card| (card, card.is_some_and(|card| card.spot == cursor))).collect();
        last = Some((shuffles, scene));
        cards
    });
    let cards =
        cards.into_iter().enumerate().map(|(id, state)| move || state.with(|state| card(Some(id), state.0, state.1)));
    let lanes =
        items(move || lanes(table)).into_iter().enumerate().map(|(column, state)| move || lane(column, state.get()));
    view! {
        <div class="board" role="application" aria-label="Table" aria-describedby="table-help">
            {lanes.collect_view()}
            {cards.collect_view()}
            <div class="gauge"></div>
        </div>
        <div class="tray">{buttons(table, piles)} {buttons(table, spread_buttons)}</div>
    }
}

#[derive(Clone, Default, PartialEq)]
struct Lane {
    /// Nothing for a column that this game doesn't have.
    name: Option<String>,
    /// The cards are siblings, so that they can slide between columns; this makes them its children when spoken.
    owns: Option<String>,
    class: String,
    has_cursor: bool,
}

fn lanes(table: Table) -> Vec<Lane> {
    let (view, marks, cursor) = (table.shown.get(), table.marks.get(), table.settled_cursor.get());
    let is_spent = table.with_shown(Progress::used_free_column);
    let welcoming = marks.held.map_or(Vec::new(), |run| table.destinations(run));
    let lane = |(column, slots): (usize, &[Slot])| {
        let (is_empty, is_free) = (slots.is_empty(), view.variant().mode().free_column() == Some(column));
        let classes = [
            (" free-column", is_free),
            (" spent", is_free && is_spent),
            (" empty", is_empty),
            (" flashing", is_empty && marks.flashes_gaps),
            (
                " hint-target",
                is_empty && matches!(marks.hint, Some(Action::Move(run)) if usize::from(run.to) == column),
            ),
            (" welcoming", welcoming.contains(&column)),
        ];
        let bonus = match is_free {
            true if is_spent => ", bonus spent",
            true => ", bonus stands",
            false => "",
        };
        Lane {
            name: Some(speech::column_name(&view, column) + bonus),
            owns: (!is_empty).then(|| slots.iter().map(|slot| format!("c{}", slot.id)).collect::<Vec<_>>().join(" ")),
            class: classes.iter().filter(|class| class.1).fold("lane".to_owned(), |all, class| all + class.0),
            has_cursor: is_empty && cursor.column == column,
        }
    };
    let mut lanes: Vec<_> = view.columns().enumerate().map(lane).collect();
    lanes.resize(MOST_COLUMNS, Lane::default());
    lanes
}

fn lane(column: usize, Lane { name, owns, class, has_cursor }: Lane) -> impl IntoView {
    let exists = name.is_some();
    view! {
        <div
            class=class
            style=format!("--x:{column}")
            role="group"
            hidden=(!exists).then(String::new)
            data-lane=exists.then(|| (column + 1).to_string())
            aria-label=name
            aria-owns=owns
            tabindex=has_cursor.then(|| "0".to_owned())
        ></div>
    }
}

/// Invisible buttons over the stock, or over each Draw Pile.
fn piles(table: Table) -> Vec<Button> {
    let (view, hint) = (table.shown.read(), table.marks.read().hint);
    let pile = |index: usize, command, action, name: String, is_enabled| {
        let class = if hint == Some(action) { "pile hint-target" } else { "pile" };
        Button { style: format!("--x:{index}"), is_enabled, ..Button::new(command, class, &name) }
    };
    let draw_pile = |(index, slots): (usize, &[_])| {
        let name =
            if table.is_covered() { format!("Draw Pile {}", index + 1) } else { speech::pile_name(index, slots) };
        pile(index, Command::Draw(index as u8), Action::Draw(index as u8), name, !slots.is_empty())
    };
    match view.variant().mode() {
        Mode::Classic => vec![pile(
            0,
            Command::Deal,
            Action::Deal,
            format!("Stock, {} left", view.deals_left()),
            view.deals_left() > 0,
        )],
        Mode::Timed => view.piles().enumerate().map(draw_pile).collect(),
    }
}

/// Each has no size until its column is too tall to read. Keys spread such a column by moving within it.
fn spread_buttons(table: Table) -> Vec<Button> {
    let view = table.shown.read();
    let open = if table.marks.read().spread.is_some() { " open" } else { "" };
    let button = |column: usize| {
        let fan = scene::fan(&view, column);
        let style = format!("--x:{column};--downs:{};--ups:{}", fan.down, fan.up_for_spacing());
        let class = format!("spread spread-{}{open}", column + 1);
        Button { style, is_for_pointers: true, ..Button::new(Command::Spread(column), &class, "Spread") }
    };
    (0..view.columns().len()).map(button).collect()
}
