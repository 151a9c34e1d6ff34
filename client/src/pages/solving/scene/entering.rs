use engine::{Card, Sketch, Suit};
use words::{Message, Rank, Suits, Words, message};

use super::keys::{new_deal, rank_keys, suit_key, suit_keys};
use super::values::{Button, Cell, Look, Mark, Scene};
use crate::pages::solving::entry::{Entry, MOST_FACE_DOWN};
use crate::pages::solving::input::{COLUMNS, Edit, Press, Spot};
use crate::pages::solving::work::Work;

pub fn entering(work: &Work, entry: &Entry, rank: Option<u8>, can_undo: bool) -> Scene {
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
        ..Scene::default()
    };
    if sketch.suits.is_none() {
        return Scene { prompt: vec![message!(SolvingHowManySuits)], actions: suit_counts.into(), ..table };
    }
    let table = Scene { suit_counts: suit_counts.into(), ..table };
    if entry.asks_for_deals {
        let actions = (0..=5).map(|count| Button { is_pressed: None, ..deals(count) }).chain([new_deal()]).collect();
        return Scene { prompt: vec![message!(SolvingHowManyDeals)], actions, ..table };
    }
    keypad(work, entry, rank, can_undo, Scene { deal_counts: (0..=5).map(deals).collect(), ..table })
}

/// It has the same keys in the same places, wherever the cursor is.
fn keypad(work: &Work, entry: &Entry, rank: Option<u8>, can_undo: bool, table: Scene) -> Scene {
    let (sketch, is_replacing) = (&work.sketch, entry.card(&work.sketch).flatten().is_some());
    let key = |label, edit| Button::new(label, Press::Edit(edit), entry.allows(edit, sketch));
    let face_down = |count: usize| Button {
        is_pressed: Some(sketch.columns.get(entry.cursor.stack).is_some_and(|column| column.face_down == count)),
        ..key(message!(SolvingSoManyFaceDown, count), Edit::FaceDown(count))
    };
    let mut scene = Scene {
        prompt: question(work, entry, rank),
        ranks: rank_keys(work, rank, is_replacing),
        remove: vec![key(message!(SolvingRemove), Edit::Remove)],
        suits: suit_keys(work, rank, is_replacing, entry.last_card(sketch)),
        face_down: (0..=MOST_FACE_DOWN).map(face_down).collect(),
        actions: vec![
            Button::new(message!(LabelUndo), Press::Undo, can_undo || rank.is_some() || entry.to_name().is_some()),
            key(message!(SolvingInsert), Edit::Insert),
            key(message!(SolvingNextColumn), Edit::NextColumn),
            Button::new(message!(SolvingStart), Press::Start, work.has_cards()),
        ],
        ..table
    };
    if entry.to_name().is_some() {
        scene.ranks.iter_mut().for_each(|rank| rank.is_enabled = false);
        scene.suits = Suit::ALL.map(|suit| suit_key(suit, true)).into();
    }
    scene
}

fn question(work: &Work, entry: &Entry, rank: Option<u8>) -> Vec<Message> {
    let (sketch, cursor) = (&work.sketch, entry.cursor);
    let is_showing = |column: &engine::Stack| !column.cards[column.face_down..].contains(&None);
    let is_complete = work.has_cards() && sketch.completed().is_ok() && sketch.columns.iter().all(is_showing);
    let first = match (entry.to_name(), rank, entry.card(sketch)) {
        (Some(1), ..) => return vec![message!(SolvingWhichIsFinished)],
        (Some(left), ..) => return vec![message!(SolvingWhichAreFinished, left)],
        (_, Some(rank), _) => message!(SolvingWhichSuit, rank = Rank(rank)),
        _ if is_complete && sketch.unknown() == 0 && !entry.is_pointed => message!(SolvingAllEntered),
        (.., Some(_)) => message!(SolvingWhichCard, place = place(sketch, cursor)),
        _ if cursor.row == 0 => message!(SolvingHowManyFaceDown, column = cursor.stack + 1),
        _ => message!(SolvingWhichNext, column = cursor.stack + 1),
    };
    // Part of the way through, the cards can add up by chance.
    let can_start =
        is_complete && sketch.unknown() > 0 && (cursor.stack + 1 >= COLUMNS || entry.card(sketch).is_some());
    [first].into_iter().chain(can_start.then_some(message!(SolvingCanStart))).collect()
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
