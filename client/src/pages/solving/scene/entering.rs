use engine::{Card, Sketch};
use words::{Message, Rank, Suits, Words, message};

use super::keys::{card_keys, suit_keys};
use super::values::{Button, Cell, Look, Mark, Scene};
use crate::pages::solving::entry::Entry;
use crate::pages::solving::input::{COLUMNS, Edit, Press, Spot};
use crate::pages::solving::work::Work;

pub fn entering(work: &Work, entry: &Entry, rank: Option<u8>) -> Scene {
    let sketch = &work.sketch;
    let cell = |spot: Spot, card: Option<Card>, look| {
        let name = if look == Look::Vacant {
            message!(SolvingAddTo, column = spot.stack + 1)
        } else {
            super::values::name(place(sketch, spot), card)
        };
        Cell { spot, card, look, mark: (spot == entry.cursor).then_some(Mark::Cursor), name }
    };
    let column = |stack: usize| {
        let column = &sketch.columns[stack];
        let look = |row| if row < column.face_down { Look::FaceDown } else { Look::FaceUp };
        let cards = (0..).zip(&column.cards).map(|(row, &card)| cell(Spot { stack, row }, card, look(row)));
        cards.chain([cell(Spot { stack, row: column.cards.len() }, None, Look::Vacant)]).collect()
    };
    let edit = |label, edit, is_on| Button::choice(label, Press::Edit(edit), is_on);
    let suit_counts =
        [1, 2, 4].map(|suits| edit(Suits(suits).message(), Edit::Suits(suits), sketch.suits == Some(suits)));
    let deals = |deals: usize| edit(deals.message(), Edit::DealsLeft(deals), sketch.stock.len() == deals * COLUMNS);
    let table = Scene {
        columns: (0..COLUMNS).map(column).collect(),
        stock: (0..)
            .zip(&sketch.stock)
            .map(|(row, &card)| cell(Spot { stack: COLUMNS, row }, card, Look::FaceDown))
            .collect(),
        deal_counts: (0..=5).map(deals).collect(),
        ..Scene::default()
    };
    if sketch.suits.is_none() {
        return Scene { prompt: vec![message!(SolvingHowManySuits)], actions: suit_counts.into(), ..table };
    }
    let table = Scene { suit_counts: suit_counts.into(), ..table };
    let erase = Button::new(message!(SolvingErase), Press::Erase, true);
    match entry.to_name() {
        Some(left) => {
            let suits = suit_keys(work, |_| true);
            Scene {
                prompt: vec![if left == 1 {
                    message!(SolvingWhichIsFinished)
                } else {
                    message!(SolvingWhichAreFinished, left)
                }],
                suits,
                actions: vec![erase],
                ..table
            }
        }
        None => asking_for_a_card(work, entry, rank, erase, table),
    }
}

fn asking_for_a_card(work: &Work, entry: &Entry, rank: Option<u8>, erase: Button, table: Scene) -> Scene {
    let (sketch, cursor) = (&work.sketch, entry.cursor);
    let (present, mut actions) = (entry.card(sketch), Vec::new());
    let is_complete =
        sketch.completed().is_ok() && sketch.columns.iter().all(|column| column.cards.last() != Some(&None));
    let mut prompt = vec![match (rank, present) {
        (Some(rank), _) => message!(SolvingWhichSuit, rank = Rank(rank)),
        _ if is_complete && sketch.unknown() == 0 && work.has_cards() => message!(SolvingAllEntered),
        (_, Some(_)) => message!(SolvingWhichCard, place = place(sketch, cursor)),
        (_, None) => message!(SolvingWhichNext, column = cursor.stack + 1),
    }];
    prompt.extend((is_complete && sketch.unknown() > 0 && work.has_cards()).then_some(message!(SolvingCanStart)));
    if present.is_none() {
        let key = |label, edit, is_enabled| Button::new(label, Press::Edit(edit), is_enabled);
        let can_run_on = entry.next_of_run(sketch).is_some_and(|card| work.has_spare(card));
        actions.push(match sketch.columns[cursor.stack].face_down == cursor.row {
            true => key(message!(SolvingFaceDown), Edit::FaceDown, true),
            false => key(message!(SolvingRunOn), Edit::RunOn, can_run_on),
        });
        actions.extend((cursor.stack + 1 < COLUMNS).then(|| key(message!(SolvingNextColumn), Edit::NextColumn, true)));
    }
    actions.extend([erase, Button::new(message!(SolvingStart), Press::Start, work.has_cards())]);
    let (ranks, suits) = card_keys(work, rank, present.flatten());
    Scene { prompt, ranks, suits, actions, ..table }
}

fn place(sketch: &Sketch, Spot { stack, row }: Spot) -> Message {
    match sketch.columns.get(stack) {
        None => message!(SolvingPlaceInStock, deal = row / COLUMNS + 1, card = row % COLUMNS + 1),
        Some(column) if row + 1 == column.cards.len() && row >= column.face_down => {
            message!(SolvingPlaceFaceUp, column = stack + 1)
        }
        Some(_) => message!(SolvingPlaceInColumn, column = stack + 1, card = row + 1),
    }
}
