//! All that lies on the felt.

use engine::{Action, Move, Progress, View};
use words::{Message, message};

use crate::table::board::Hand;
use crate::table::board::cards::{Cards, Position};
use crate::table::board::geometry::Point;
use crate::table::board::place::Place;
use crate::table::button::Button;
use crate::table::command::{Command, Play};
use crate::table::describe;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub cards: Cards,
    pub cursor: Place,
    pub is_dragging: bool,
    /// From the move that is being shown to where it goes, and the same for those that are to follow it.
    pub arrows: Vec<[Point; 2]>,
    pub columns: Vec<Column>,
    /// Over the stock, or over each Draw Pile, with whether a hint points to it.
    pub piles: Vec<(Button, bool)>,
    /// The columns that are too tall to read, and can be spread.
    pub squeezed: Vec<usize>,
}

/// The strip of felt that a column lies on.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub name: Message,
    /// The ids of its cards.
    pub cards: Vec<u8>,
    pub is_free_column: bool,
    pub is_bonus_spent: bool,
    pub is_flashing: bool,
    pub is_hinted: bool,
    /// The run in the hand may go here.
    pub is_welcoming: bool,
    pub has_cursor: bool,
}

pub fn board(progress: &Progress, hand: &Hand, cards: &Cards, is_covered: bool) -> Board {
    let (view, marks) = (progress.view(), hand.marks);
    let (cursor, welcoming) = (hand.cursor(view), marks.held.map_or(Vec::new(), |run| run.destinations(view)));
    let strip = |column: usize| {
        let slots = view.column(column);
        let (is_empty, is_free_column) = (slots.is_empty(), view.variant().mode().free_column() == Some(column));
        Column {
            name: match (describe::counts(view, column), is_free_column) {
                (column, false) => column,
                (column, true) if progress.used_free_column() => message!(SpeechLaneBonusSpent, column),
                (column, true) => message!(SpeechLaneBonusStands, column),
            },
            cards: slots.iter().map(|slot| slot.id).collect(),
            is_free_column,
            is_bonus_spent: is_free_column && progress.used_free_column(),
            is_flashing: is_empty && marks.flashes_gaps,
            is_hinted: is_empty && matches!(marks.hint, Some(Action::Move(run)) if usize::from(run.to) == column),
            is_welcoming: welcoming.contains(&column),
            has_cursor: is_empty && cursor.column == column,
        }
    };
    let first = if let Some(Action::Move(run)) = marks.hint { Some(run) } else { None };
    let first = first.filter(|_| !is_covered && marks.drag.is_none() && marks.spread.is_none());
    let arrows = [first].into_iter().chain(marks.later).map_while(|run| arrow(run?, hand, view, cards)).collect();
    let mut cards = cards.clone();
    cards.iter_mut().flatten().for_each(|card| card.card = card.card.filter(|_| !is_covered));
    let columns = 0..view.columns().len();
    Board {
        cards,
        cursor,
        is_dragging: marks.drag.is_some(),
        arrows,
        columns: columns.clone().map(strip).collect(),
        piles: piles(progress, marks.hint, is_covered),
        squeezed: columns.filter(|&column| marks.spread.is_none() && hand.is_squeezed(column, view)).collect(),
    }
}

/// It joins the lower parts of the two exposed cards, and so keeps off their ranks.
fn arrow(run: Move, hand: &Hand, view: &View, cards: &Cards) -> Option<[Point; 2]> {
    let geometry = hand.geometry?;
    Some([run.from, run.to].map(|column| {
        let exposed = view.column(column.into()).last().and_then(|slot| cards[usize::from(slot.id)]);
        let corner = match exposed.map(|card| card.position) {
            Some(Position::At(corner)) => corner,
            _ => geometry.columns.at(column.into()),
        };
        Point { x: corner.x + geometry.card.x / 2.0, y: corner.y + geometry.card.y * 0.75 }
    }))
}

fn piles(progress: &Progress, hint: Option<Action>, is_covered: bool) -> Vec<(Button, bool)> {
    let view = progress.view();
    if !view.variant().mode().has_open_piles() {
        let stock = Button::new(message!(LabelStock, deals_left = view.deals_left()), Command::Play(Play::Deal));
        return vec![(stock.enabled_if(view.deals_left() > 0), hint == Some(Action::Deal))];
    }
    let pile = |(index, slots): (usize, &[engine::Slot])| {
        let label = match slots.first().map(|first| first.card()) {
            Some(Some(card)) if !is_covered => message!(LabelDrawPileShowing, pile = index + 1, card),
            None if !is_covered => message!(LabelDrawPileDealt, pile = index + 1),
            _ => message!(LabelDrawPile, pile = index + 1),
        };
        let button = Button::new(label, Command::Play(Play::Draw(index as u8))).enabled_if(!slots.is_empty());
        (button, hint == Some(Action::Draw(index as u8)))
    };
    view.piles().enumerate().map(pile).collect()
}
