//! Where each card lies and how it is marked. Every change of the table, whatever caused it, animates by comparing
//! one scene with the last. Lengths are left to the style sheets, so the server's page is already laid out.

use engine::{Action, Card, Mode, Move, Slot, View};

/// A card's place in a column.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub column: usize,
    pub row: usize,
}

impl Place {
    /// Whether this is `head`, or a card lying on it.
    fn is_in_run(self, head: Option<Self>) -> bool {
        head.is_some_and(|head| head.column == self.column && head.row <= self.row)
    }

    pub fn head_of(view: &View, run: Move) -> Self {
        let column = run.from.into();
        Self { column, row: view.column(column).len().saturating_sub(run.count.into()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Column(Place),
    Pile(usize),
    Finished(usize),
}

/// A tall column, laid out over its neighbours so that every card can be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub column: usize,
    pub cards_per_strip: usize,
}

/// What is drawn on top of the position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub hint: Option<Action>,
    /// The run that has been picked up, or is being dragged.
    pub held: Option<Place>,
    pub is_dragging: bool,
    pub refused: Option<Place>,
    pub flashes_gaps: bool,
    pub spread: Option<Spread>,
    /// The player has waved away what the position suggests.
    pub is_quiet: bool,
}

/// How many cards of each kind lie under a card, and in its whole strip.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fan {
    pub strip: usize,
    pub down_under: usize,
    pub up_under: usize,
    pub down: usize,
    pub up: usize,
}

impl Fan {
    /// Seven cards fit on any screen, so shorter columns are all spaced alike, and a move restyles fewer cards.
    pub fn up_for_spacing(self) -> usize {
        self.up.max(7)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardScene {
    pub spot: Spot,
    pub card: Option<Card>,
    pub fan: Fan,
    pub layer: usize,
    /// Its turn to set off, if it has just moved.
    pub flight: Option<usize>,
    /// How many cards move with it, if it can move.
    pub run: Option<usize>,
    /// Another card is drawn over its face.
    pub is_overlaid: bool,
    pub mark: &'static str,
}

/// Indexed by card id.
pub type Scene = Vec<Option<CardScene>>;

pub const MOST_CARDS: usize = 104;
const SPREAD_LAYER: usize = 150;
const FLIGHT_LAYER: usize = 300;

/// Without `before`, every card flies in.
pub fn scene(view: &View, marks: &Marks, is_covered: bool, before: Option<&Scene>) -> Scene {
    let mut scene = vec![None; MOST_CARDS];
    let mut stacks: Vec<Vec<(Slot, CardScene)>> = Vec::new();
    stacks.extend(view.columns().enumerate().map(|(column, slots)| column_scene(view, column, slots, marks)));
    let loose = |slot: &Slot, spot, layer, mark| {
        (
            *slot,
            CardScene {
                spot,
                card: slot.card(),
                fan: Fan::default(),
                layer,
                flight: None,
                run: None,
                is_overlaid: false,
                mark,
            },
        )
    };
    for (pile, slots) in view.piles().enumerate() {
        // The next row of a stock lies on top; Draw Piles overlap like a column, so that each one's index shows.
        let height = if view.variant().mode() == Mode::Timed { pile } else { view.piles().len() - pile };
        let layer = |depth| (height + 1) * 10 - depth;
        stacks.push(
            slots
                .iter()
                .enumerate()
                .rev()
                .map(|(depth, slot)| loose(slot, Spot::Pile(pile), layer(depth), if depth > 0 { "buried" } else { "" }))
                .collect(),
        );
    }
    for (sequence, slots) in view.sequences().enumerate() {
        let card = |(depth, slot)| {
            let layer = FLIGHT_LAYER + sequence * 13 + depth;
            loose(slot, Spot::Finished(sequence), layer, if depth < 12 { "buried" } else { "" })
        };
        stacks.push(slots.iter().rev().enumerate().map(card).collect());
    }

    let was = |slot: &Slot| before?[usize::from(slot.id)];
    let is_still = stacks.iter().flatten().all(|(slot, now)| was(slot).is_some_and(|was| was.spot == now.spot));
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
            now.card = now.card.filter(|_| !is_covered);
            scene[usize::from(slot.id)] = Some(now);
        }
    }
    scene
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

fn column_scene(view: &View, column: usize, slots: &[Slot], marks: &Marks) -> Vec<(Slot, CardScene)> {
    let fan = fan(view, column);
    let spread = marks.spread.filter(|spread| spread.column == column);
    let (hinted, hint_target) = match marks.hint {
        Some(Action::Move(run)) => (Some(Place::head_of(view, run)), Some(usize::from(run.to))),
        _ => (None, None),
    };
    let card = |(row, slot): (usize, &Slot)| {
        let place = Place { column, row };
        let is_held = place.is_in_run(marks.held);
        let run = Some(slots.len() - row).filter(|&count| count <= view.run_length(column));
        let mark = match () {
            () if is_held && marks.is_dragging => "dragged",
            () if is_held => "held",
            () if place.is_in_run(marks.refused) => "refused",
            () if place.is_in_run(hinted) => "hinted",
            () if hint_target == Some(column) && row + 1 == slots.len() => "hint-target",
            () if marks.spread.is_some() && spread.is_none() => "dimmed",
            () => "",
        };
        let fan = Fan { down_under: row.min(fan.down), up_under: row.saturating_sub(fan.down), ..fan };
        let fan = spread.map_or(fan, |spread| spread_out(fan, spread, view.columns().len()));
        let layer = row + if spread.is_some() { SPREAD_LAYER } else { 0 };
        let is_uncovered = marks.is_dragging && marks.held == Some(Place { column, row: row + 1 })
            || spread.is_some() && fan.up_under + 1 == fan.up;
        let (spot, is_overlaid) = (Spot::Column(place), row + 1 < slots.len() && !is_uncovered);
        (*slot, CardScene { spot, card: slot.card(), fan, layer, flight: None, run, is_overlaid, mark })
    };
    slots.iter().enumerate().map(card).collect()
}

pub fn fan(view: &View, column: usize) -> Fan {
    let slots = view.column(column);
    let down = slots.iter().take_while(|slot| slot.face == engine::Face::Down).count();
    Fan { strip: column, down, up: slots.len() - down, ..Fan::default() }
}

/// Breaks a column into strips that lie side by side, read from left to right. Face-down cards are tucked away.
fn spread_out(fan: Fan, Spread { column, cards_per_strip }: Spread, columns: usize) -> Fan {
    let per_strip = cards_per_strip.max(fan.up.div_ceil(columns));
    let first_strip = column.min(columns - fan.up.div_ceil(per_strip));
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
    fn only_what_moved_flies_and_a_cover_shows_no_card() {
        let mut game = Game::from_record("seed: 0").unwrap();
        let before = scene(game.view(), &Marks::default(), false, None);
        game.play("10-4".parse().unwrap()).unwrap();
        let after = scene(game.view(), &Marks::default(), true, Some(&before));
        let flying: Vec<_> =
            after.iter().flatten().filter(|card| card.flight.is_some()).map(|card| card.spot).collect();
        assert_eq!(flying, [Spot::Column(Place { column: 3, row: 6 })]);
        assert!(after.iter().flatten().all(|card| card.card.is_none()));
    }

    #[test]
    fn dragging_a_card_shows_the_whole_of_the_one_beneath() {
        let game = Game::from_record("seed: 0\nmoves: d").unwrap();
        let beneath = usize::from(game.view().column(0)[5].id);
        let is_overlaid = |marks| scene(game.view(), &marks, false, None)[beneath].unwrap().is_overlaid;
        assert!(is_overlaid(Marks::default()));
        assert!(!is_overlaid(Marks { held: Some(Place { column: 0, row: 6 }), is_dragging: true, ..Marks::default() }));
    }

    #[test]
    fn a_spread_stays_on_the_table() {
        let strip = |up_under| {
            let fan = Fan { strip: 9, down_under: 5, up_under, down: 5, up: 25 };
            spread_out(fan, Spread { column: 9, cards_per_strip: 10 }, 10).strip
        };
        assert_eq!([0, 9, 10, 24].map(strip), [7, 7, 8, 9]);
    }
}
