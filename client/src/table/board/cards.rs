//! Where each card lies and how it is marked. Every change of the table, whatever caused it, animates by comparing
//! one layout with the last.

use engine::{Action, Card, Slot, View};

use crate::table::board::geometry::{Fan, Geometry, Point};
use crate::table::board::marks::Marks;
use crate::table::board::place::{self, Place};

pub const MOST_CARDS: usize = 104;
const SPREAD_LAYER: usize = 150;
const FLIGHT_LAYER: usize = 300;
const DRAG_LAYER: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Column(Place),
    Pile(usize),
    Finished(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Position {
    /// The felt hasn't been measured, as on the server, so the style sheets work the place out from these counts.
    Counted(Fan),
    At(Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// Another card lies exactly on it.
    Buried,
    Dragged,
    Held,
    Refused,
    Hinted,
    HintTarget,
    Dimmed,
    Parading,
    Dancing,
}

/// How a covered card's rank and suit are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Index {
    Usual,
    /// Folding has left too little room for a large one.
    Small,
    /// It is in the middle of a run in suit, whose ends say what it is.
    Folded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardScene {
    pub spot: Spot,
    pub card: Option<Card>,
    pub position: Position,
    pub layer: usize,
    /// Its turn to set off, if it has just moved.
    pub flight: Option<usize>,
    /// How many cards move with it, if it can move.
    pub run: Option<usize>,
    /// Another card is drawn over its face.
    pub is_overlaid: bool,
    pub index: Index,
    pub mark: Option<Mark>,
}

/// Indexed by card id.
pub type Cards = Vec<Option<CardScene>>;

/// A position with nothing on top of it, as a picture.
pub fn still(view: &View) -> Cards {
    let mut cards = lay_out(view, &Marks::default(), None, &[]);
    cards.iter_mut().flatten().for_each(|card| card.flight = None);
    cards
}

/// With nothing `before`, every card flies in.
pub(crate) fn lay_out(view: &View, marks: &Marks, geometry: Option<&Geometry>, before: &[Option<CardScene>]) -> Cards {
    let mut stacks: Vec<_> =
        (0..view.columns().len()).map(|column| column_stack(view, column, marks, geometry)).collect();
    let loose = |slot: &Slot, spot, layer, is_buried: bool| {
        let (index, row) = match spot {
            Spot::Finished(index) => (index, geometry.map(|geometry| geometry.finished)),
            Spot::Pile(index) | Spot::Column(Place { column: index, .. }) => {
                (index, geometry.map(|geometry| geometry.piles))
            }
        };
        let position =
            row.map_or(Position::Counted(Fan { strip: index, ..Fan::default() }), |row| Position::At(row.at(index)));
        let mark = is_buried.then_some(Mark::Buried);
        (
            *slot,
            CardScene {
                spot,
                card: slot.card(),
                position,
                layer,
                flight: None,
                run: None,
                is_overlaid: false,
                index: Index::Usual,
                mark,
            },
        )
    };
    for (pile, slots) in view.piles().enumerate() {
        // The next row of a stock lies on top; open piles overlap like a column, so that each one's index shows.
        let height = if view.variant().mode().has_open_piles() { pile } else { view.piles().len() - pile };
        let card = |(depth, slot)| loose(slot, Spot::Pile(pile), (height + 1) * 10 - depth, depth > 0);
        stacks.push(slots.iter().enumerate().rev().map(card).collect());
    }
    for (sequence, slots) in view.sequences().enumerate() {
        let lowest = FLIGHT_LAYER + sequence * slots.len();
        let card = |(depth, slot)| loose(slot, Spot::Finished(sequence), lowest + depth, depth + 1 < slots.len());
        stacks.push(slots.iter().rev().enumerate().map(card).collect());
    }

    let was = |slot: &Slot| *before.get(usize::from(slot.id))?;
    let is_still = stacks.iter().flatten().all(|(slot, now)| was(slot).is_some_and(|was| was.spot == now.spot));
    let mut cards = vec![None; MOST_CARDS];
    for stack in stacks {
        let mut flying = 0;
        for (slot, mut now) in stack {
            let from = was(&slot).map(|was| was.spot);
            if is_still {
                now.flight = was(&slot).and_then(|was| was.flight);
            } else if flying > 0 || from != Some(now.spot) {
                now.flight = Some(turn(slot, from, now.spot, flying));
                flying += 1;
            }
            if now.flight.is_some() && matches!(now.spot, Spot::Column(_)) && marks.spread.is_none() {
                now.layer += FLIGHT_LAYER;
            }
            cards[usize::from(slot.id)] = Some(now);
        }
    }
    cards
}

/// A run moves as one; a deal goes out card by card, and so does a finished sequence, Ace first.
fn turn(slot: Slot, from: Option<Spot>, to: Spot, flying_under: usize) -> usize {
    match (from, to) {
        (None, Spot::Column(_)) => usize::from(slot.id) / 3,
        (Some(Spot::Pile(_)), Spot::Column(place)) => place.column,
        (Some(Spot::Column(_) | Spot::Pile(_)), Spot::Finished(_)) => flying_under,
        _ => 0,
    }
}

fn column_stack(view: &View, column: usize, marks: &Marks, geometry: Option<&Geometry>) -> Vec<(Slot, CardScene)> {
    let (slots, (down, up), run_length) = (view.column(column), place::counts(view, column), view.run_length(column));
    let spread = geometry.filter(|_| marks.spread == Some(column)).map(Geometry::readable_cards);
    let (hinted, hint_target) = match marks.hint {
        Some(Action::Move(run)) => (Some(Place::head_of(view, run)), Some(usize::from(run.to))),
        _ => (None, None),
    };
    let folds = geometry.filter(|_| spread.is_none()).map_or(Vec::new(), |geometry| folds(view, column, geometry));
    let is_crowded = spread.is_none() && geometry.is_some_and(|geometry| geometry.squeezes((down, up), folds.len()));
    let card = |(row, slot): (usize, &Slot)| {
        let place = Place { column, row };
        let drag = marks.drag.filter(|_| place.is_in_run(marks.held));
        let mark = match () {
            () if drag.is_some() => Some(Mark::Dragged),
            () if place.is_in_run(marks.held) => Some(Mark::Held),
            () if place.is_in_run(marks.refused) => Some(Mark::Refused),
            () if place.is_in_run(hinted) => Some(Mark::Hinted),
            () if hint_target == Some(column) && row + 1 == slots.len() => Some(Mark::HintTarget),
            () => (marks.spread.is_some() && spread.is_none()).then_some(Mark::Dimmed),
        };
        let (folded_under, folded) = (folds.iter().filter(|&&folded| folded < row).count(), folds.len());
        let fan = Fan {
            strip: column,
            down_under: row.min(down),
            up_under: row.saturating_sub(down),
            down,
            up,
            folded_under,
            folded,
        };
        let fan = spread.map_or(fan, |per_strip| spread_out(fan, per_strip.min(up), view.columns().len()));
        let position = geometry.map_or(Position::Counted(fan), |geometry| {
            let (point, offset) = (geometry.place(fan), drag.unwrap_or_default());
            Position::At(Point { x: point.x + offset.x, y: point.y + offset.y })
        });
        let layer = row + drag.map(|_| DRAG_LAYER).or(spread.map(|_| SPREAD_LAYER)).unwrap_or(0);
        let is_uncovered = marks.drag.is_some() && marks.held == Some(Place { column, row: row + 1 })
            || spread.is_some() && fan.up_under + 1 == fan.up;
        let (spot, is_overlaid) = (Spot::Column(place), row + 1 < slots.len() && !is_uncovered);
        let run = Some(slots.len() - row).filter(|&count| count <= run_length);
        let index = match () {
            () if is_overlaid && folds.contains(&row) => Index::Folded,
            () if is_overlaid && is_crowded => Index::Small,
            () => Index::Usual,
        };
        (*slot, CardScene { spot, card: slot.card(), position, layer, flight: None, run, is_overlaid, index, mark })
    };
    slots.iter().enumerate().map(card).collect()
}

/// The rows to fold so that the rest can be read: the middles of runs in suit, from the buried end.
fn folds(view: &View, column: usize, geometry: &Geometry) -> Vec<usize> {
    let counts = place::counts(view, column);
    let (mut rows, mut first) = (Vec::new(), counts.0);
    for stretch in view.stretches(column) {
        if geometry.squeezes(counts, rows.len()) {
            rows.extend(first + 1..first + stretch.len() - 1);
        }
        first += stretch.len();
    }
    rows
}

/// Breaks a column into strips that lie side by side, read from left to right. Face-down cards are tucked away.
fn spread_out(fan: Fan, per_strip: usize, columns: usize) -> Fan {
    let per_strip = per_strip.max(fan.up.div_ceil(columns)).max(1);
    let first_strip = fan.strip.min(columns - fan.up.div_ceil(per_strip).max(1));
    Fan {
        strip: first_strip + fan.up_under / per_strip,
        up_under: fan.up_under % per_strip,
        up: per_strip,
        ..Fan::default()
    }
}

#[cfg(test)]
mod tests {
    use engine::Game;

    use super::*;

    #[test]
    fn only_what_moved_flies() {
        let mut game = Game::from_record("seed: 0").unwrap();
        let before = still(game.view());
        game.play("10-4".parse().unwrap()).unwrap();
        let after = lay_out(game.view(), &Marks::default(), None, &before);
        let flying: Vec<_> =
            after.iter().flatten().filter(|card| card.flight.is_some()).map(|card| card.spot).collect();
        assert_eq!(flying, [Spot::Column(Place { column: 3, row: 6 })]);
    }

    #[test]
    fn dragging_a_card_shows_the_whole_of_the_one_beneath() {
        let game = Game::from_record("seed: 0\nmoves: d").unwrap();
        let beneath = usize::from(game.view().column(0)[5].id);
        let is_overlaid = |marks| lay_out(game.view(), &marks, None, &[])[beneath].unwrap().is_overlaid;
        let held = Some(Place { column: 0, row: 6 });
        assert!(is_overlaid(Marks::default()));
        assert!(!is_overlaid(Marks { held, drag: Some(Point::default()), ..Marks::default() }));
    }

    #[test]
    fn a_spread_stays_on_the_table() {
        let strip = |up_under| {
            spread_out(Fan { strip: 9, down_under: 5, up_under, down: 5, up: 25, ..Fan::default() }, 10, 10).strip
        };
        assert_eq!([0, 9, 10, 24].map(strip), [7, 7, 8, 9]);
    }
}
