use engine::{Action, Mode, Progress};
use leptos::prelude::*;

use super::button::{Button, buttons};
use super::card::card;
use crate::live::{attribute, flag, text};
use crate::table::command::Command;
use crate::table::scene::{self, MOST_CARDS, Scene, Spot};
use crate::table::speech;
use crate::table::state::Table;

const MOST_COLUMNS: usize = 10;

pub fn board(table: Table) -> impl IntoView {
    let scene = Memo::new(move |last: Option<&(u32, Scene)>| {
        let shuffles = table.shuffles.get();
        let before = last.filter(|last| last.0 == shuffles).map(|last| &last.1);
        (shuffles, scene::scene(&table.shown.read(), &table.marks.read(), table.is_covered(), before))
    });
    let cards = (0..MOST_CARDS).map(|id| {
        let state = Memo::new(move |_| {
            let card = scene.read().1[id];
            (card, card.is_some_and(|card| card.spot == Spot::Column(table.settled_cursor.get())))
        });
        move || card(Some(id), state.get().0, state.get().1)
    });
    let lanes = (0..MOST_COLUMNS).map(|column| lane(table, column));
    view! {
        <div class="board" role="application" aria-label="Table" aria-describedby="table-help">
            {lanes.collect_view()}
            {cards.collect_view()}
            <div class="gauge"></div>
        </div>
        <div class="tray">{buttons(table, piles)} {buttons(table, spread_buttons)}</div>
    }
}

/// The cards are siblings, so that they can slide between columns; `aria-owns` makes them a lane's children when spoken.
fn lane(table: Table, column: usize) -> impl IntoView {
    let exists = move || column < table.shown.read().columns().len();
    let owns = move || {
        let ids: Vec<_> = table.shown.read().column(column).iter().map(|slot| format!("c{}", slot.id)).collect();
        (!ids.is_empty()).then(|| ids.join(" "))
    };
    let name = move || {
        let bonus = match is_bonus_spent(table, column) {
            Some(true) => ", bonus spent",
            Some(false) => ", bonus stands",
            None => "",
        };
        Some(speech::column_name(&table.shown.read(), column) + bonus)
    };
    let has_cursor =
        move || table.shown.read().column(column).is_empty() && table.settled_cursor.get().column == column;
    view! {
        <div
            class=text(move || lane_class(table, column))
            style=format!("--x:{column}")
            role="group"
            hidden=flag(move || !exists())
            data-lane=attribute(move || exists().then(|| (column + 1).to_string()))
            aria-label=attribute(name)
            aria-owns=attribute(owns)
            tabindex=attribute(move || has_cursor().then(|| "0".to_owned()))
        ></div>
    }
}

/// Nothing unless this is the Free Column.
fn is_bonus_spent(table: Table, column: usize) -> Option<bool> {
    (table.shown.read().variant().mode().free_column() == Some(column))
        .then(|| table.with_shown(Progress::used_free_column))
}

fn lane_class(table: Table, column: usize) -> String {
    let (is_empty, marks) = (table.shown.read().column(column).is_empty(), table.marks.get());
    let classes = [
        ("lane", true),
        ("free-column", is_bonus_spent(table, column).is_some()),
        ("spent", is_bonus_spent(table, column) == Some(true)),
        ("empty", is_empty),
        ("flashing", is_empty && marks.flashes_gaps),
        ("hint-target", is_empty && matches!(marks.hint, Some(Action::Move(run)) if usize::from(run.to) == column)),
        ("welcoming", marks.held.is_some_and(|run| table.destinations(run).contains(&column))),
    ];
    classes.iter().filter(|class| class.1).map(|class| class.0).collect::<Vec<_>>().join(" ")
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
    let button = |column: usize| {
        let fan = scene::fan(&view, column);
        let style = format!("--x:{column};--downs:{};--ups:{}", fan.down, fan.up);
        let class = format!("spread spread-{}", column + 1);
        Button { style, is_for_pointers: true, ..Button::new(Command::Spread(column), &class, "Spread") }
    };
    (0..view.columns().len()).map(button).collect()
}
