//! What `/solve` saves.

use engine::{Action, Card, Progress, Sketch, Suit};
use serde::{Deserialize, Serialize};

use super::input::COLUMNS;

const SEQUENCES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    /// The table that was entered, with every card that has been seen since.
    pub sketch: Sketch,
    /// The moves that stand.
    pub played: Vec<Action>,
    pub is_started: bool,
    /// The steps lead to the unknown cards, and aren't the coach's.
    pub is_uncovering: bool,
    /// While a table is edited after moves: the one that was entered, and those moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub way_here: Option<Box<(Sketch, Vec<Action>)>>,
}

impl Work {
    /// A new deal's table with no card known, or else a table with no cards.
    pub fn blank(is_opening: bool, suits: Option<u8>) -> Self {
        let mut sketch = Sketch::default();
        sketch.suits = suits;
        if is_opening {
            sketch.stock = vec![None; 5 * COLUMNS];
            for (index, column) in sketch.columns.iter_mut().enumerate() {
                column.face_down = if index < 4 { 5 } else { 4 };
                column.cards = vec![None; column.face_down + 1];
            }
        }
        Self { sketch, ..Self::default() }
    }

    pub fn has_cards(&self) -> bool {
        self.sketch.cards().any(Option::is_some)
    }

    /// Nothing while the table is being entered.
    pub fn progress(&self) -> Option<Progress> {
        self.sketch.replay(&self.played).ok().filter(|_| self.is_started)
    }

    /// The table as it lies now, to be edited. One that has been won has no cards to edit.
    pub fn amended(&self) -> Self {
        let Some((sketch, _)) =
            self.sketch.after(&self.played).ok().filter(|(table, _)| table.cards().next().is_some())
        else {
            return Self { is_started: true, ..self.clone() };
        };
        let way_here = Some(Box::new((self.sketch.clone(), self.played.clone())));
        Self { sketch, played: Vec::new(), is_started: false, is_uncovering: self.is_uncovering, way_here }
    }

    /// The moves that led here stand if they still do, with the cards as they have been corrected. Otherwise the game
    /// starts from this table. False if any were dropped.
    pub fn start(&mut self) -> bool {
        let moves = self.way_here.as_ref().map_or(self.played.len(), |way| way.1.len());
        if let Some(way) = self.way_here.take().and_then(|way| self.corrected(*way)) {
            (self.sketch, self.played) = way;
        }
        while self.sketch.replay(&self.played).is_err() && self.played.pop().is_some() {}
        self.is_started = true;
        self.played.len() == moves
    }

    fn corrected(&self, (mut first, played): (Sketch, Vec<Action>)) -> Option<(Sketch, Vec<Action>)> {
        let (_, numbers) = first.after(&played).ok()?;
        let mut places: Vec<_> = first.cards_mut().collect();
        numbers.into_iter().zip(self.sketch.cards()).for_each(|(number, &card)| *places[number] = card);
        (first.after(&played).ok()?.0 == self.sketch).then_some((first, played))
    }

    /// Whether the pack has another of this card. Its suits are the first to be named.
    pub fn has_spare(&self, rank: u8, suit: Suit) -> bool {
        let mut named: Vec<_> = self.sketch.cards().flatten().copied().collect();
        named.extend(self.sketch.done.iter().flatten().filter_map(|&suit| Card::new(rank, suit)));
        let count = usize::from(self.sketch.suits.unwrap_or(1));
        let others =
            Suit::ALL.into_iter().filter(|&other| other != suit && named.iter().any(|card| card.suit() == other));
        let copies = named.iter().filter(|card| (card.rank(), card.suit()) == (rank, suit)).count();
        others.count() < count && copies < SEQUENCES / count
    }

    /// That of a one-suit game.
    pub fn only_suit(&self) -> Option<Suit> {
        let named = self
            .sketch
            .cards()
            .flatten()
            .map(|card| card.suit())
            .chain(self.sketch.done.iter().flatten().copied())
            .next();
        (self.sketch.suits == Some(1)).then_some(named.unwrap_or(Suit::Spades))
    }

    /// Fills in the unknown cards, if they can be only one thing.
    pub fn fill_in(&mut self) {
        if let Ok(whole) = self.sketch.completed() {
            (self.sketch.columns, self.sketch.stock) = (whole.columns, whole.stock);
        }
    }
}
