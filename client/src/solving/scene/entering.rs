use engine::{Card, Sketch};
use words::solving::{Message, Place};

use super::keys::{card_keys, suit_keys};
use super::values::{Button, Cell, Look, Mark, Scene};
use crate::solving::entry::Entry;
use crate::solving::input::{COLUMNS, Edit, Press, Spot};
use crate::solving::work::Work;

pub fn entering(work: &Work, entry: &Entry, rank: Option<u8>) -> Scene {
    let sketch = &work.sketch;
    let cell = |spot: Spot, card: Option<Card>, look| {
        let name =
            if look == Look::Vacant { Message::AddTo(spot.stack) } else { Message::Place(place(sketch, spot), card) };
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
        [1, 2, 4].map(|suits| edit(Message::Suits(suits), Edit::Suits(suits), sketch.suits == Some(suits)));
    let deals = |deals| edit(Message::Number(deals), Edit::DealsLeft(deals), sketch.stock.len() == deals * COLUMNS);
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
        return Scene { prompt: vec![Message::HowManySuits], actions: suit_counts.into(), ..table };
    }
    let table = Scene { suit_counts: suit_counts.into(), ..table };
    let erase = Button::new(Message::Erase, Press::Erase, true);
    match entry.to_name() {
        Some(left) => {
            let suits = suit_keys(work, |_| true);
            Scene { prompt: vec![Message::WhichAreFinished(left)], suits, actions: vec![erase], ..table }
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
        (Some(rank), _) => Message::WhichSuit(rank),
        _ if is_complete && sketch.unknown() == 0 && work.has_cards() => Message::AllEntered,
        (_, Some(_)) => Message::WhichCard(place(sketch, cursor)),
        (_, None) => Message::WhichNext(cursor.stack),
    }];
    prompt.extend((is_complete && sketch.unknown() > 0 && work.has_cards()).then_some(Message::CanStart));
    if present.is_none() {
        let key = |label, edit, is_enabled| Button::new(label, Press::Edit(edit), is_enabled);
        let can_run_on = entry.next_of_run(sketch).is_some_and(|card| work.has_spare(card));
        actions.push(match sketch.columns[cursor.stack].face_down == cursor.row {
            true => key(Message::FaceDown, Edit::FaceDown, true),
            false => key(Message::RunOn, Edit::RunOn, can_run_on),
        });
        actions.extend((cursor.stack + 1 < COLUMNS).then(|| key(Message::NextColumn, Edit::NextColumn, true)));
    }
    actions.extend([erase, Button::new(Message::Start, Press::Start, work.has_cards())]);
    let (ranks, suits) = card_keys(work, rank, present.flatten());
    Scene { prompt, ranks, suits, actions, ..table }
}

fn place(sketch: &Sketch, Spot { stack, row }: Spot) -> Place {
    match sketch.columns.get(stack) {
        None => Place::InStock(row / COLUMNS, row % COLUMNS),
        Some(column) if row + 1 == column.cards.len() && row >= column.face_down => Place::FaceUp(stack),
        Some(_) => Place::InColumn(stack, row),
    }
}
