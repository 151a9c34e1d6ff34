//! A Classic table as it lies, of which some cards may be unknown.

mod pack;

use serde::{Deserialize, Serialize};

use crate::record::spaced;
use crate::rules::PILES;
use crate::shape::{COLUMNS, MOST_FACE_DOWN, Shape, has_sequence};
use crate::view::SEQUENCE;
use crate::{Action, Card, Deal, Face, Mode, Progress, RecordError, Slot, Suit, Variant, View};

/// A Classic table at any stage, as someone has copied it down. A card that they haven't seen is `None`.
///
/// It needn't add up until it is [completed](Self::completed). Its cards are numbered column by column and then
/// through the stock, and those numbers are the ids in its [`View`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sketch {
    /// How many suits the game has, if that has been said. One or two may be any.
    pub suits: Option<u8>,
    /// From left to right.
    pub columns: [Stack; COLUMNS],
    /// Ten cards for each deal, the next deal first.
    pub stock: Vec<Option<Card>>,
    /// The suit of each finished sequence, if that has been said.
    pub done: Option<Vec<Suit>>,
}

/// A column of a [`Sketch`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stack {
    /// The buried card first. The last is face up, or awaited if it is unknown.
    pub cards: Vec<Option<Card>>,
    /// How many of them are face down.
    pub face_down: usize,
}

/// Why a sketch is no table. Columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum SketchError {
    #[error("the stock must have ten cards for each deal, and at most five deals")]
    Stock,
    #[error("column {} has more than five face-down cards, which no game deals", .0 + 1)]
    TooManyFaceDown(usize),
    #[error("in column {}, a card that isn't known lies on one that is face up", .0 + 1)]
    UnknownFaceUp(usize),
    #[error("column {} has a whole sequence under other cards, which would have left the table", .0 + 1)]
    BuriedSequence(usize),
    #[error("the suits or the finished sequences aren't possible: a game has 1, 2 or 4 suits, and 8 sequences")]
    Suits,
    /// `missing` is empty if unknown cards leave that open. `deals_that_fit` is a size of stock that would mend the count.
    #[error("{}", wrong_pack(*.found, *.expected, .missing, .extra, *.deals_that_fit))]
    Pack { found: usize, expected: usize, missing: Vec<Card>, extra: Vec<Card>, deals_that_fit: Option<usize> },
    #[error("the cards that are known don't show how many suits there are")]
    SuitsOpen,
    /// With how many are finished.
    #[error("the cards that are known don't show which suits are finished")]
    DoneOpen(usize),
}

fn wrong_pack(
    found: usize,
    expected: usize,
    missing: &[Card],
    extra: &[Card],
    deals_that_fit: Option<usize>,
) -> String {
    let count = (found != expected).then(|| format!("{found} cards, not {expected}"));
    let list = |name, cards: &[Card]| (!cards.is_empty()).then(|| format!("{name}: {}", spaced(cards)));
    let faults: Vec<_> =
        [count, list("missing", missing), list("there too often", extra)].into_iter().flatten().collect();
    let remedy = deals_that_fit.map(|deals| format!(", but would if the deals left were {deals}"));
    format!("the cards don't add up ({}){}", faults.join("; "), remedy.unwrap_or_default())
}

impl Sketch {
    /// A deal's first table, with every card known. Nothing for Timed.
    pub fn of(deal: &Deal) -> Option<Self> {
        let card = |slot: &Slot| Some(deal.deck()[usize::from(slot.id)]);
        (deal.variant().mode() == Mode::Classic).then(|| Self::of_view(&deal.opening(), &card))
    }

    /// Every card, by its number.
    pub fn cards(&self) -> impl Iterator<Item = &Option<Card>> {
        self.columns.iter().flat_map(|column| &column.cards).chain(&self.stock)
    }

    /// Every card, by its number.
    pub fn cards_mut(&mut self) -> impl Iterator<Item = &mut Option<Card>> {
        self.columns.iter_mut().flat_map(|column| &mut column.cards).chain(&mut self.stock)
    }

    /// How many cards are unknown.
    pub fn unknown(&self) -> usize {
        self.cards().filter(|card| card.is_none()).count()
    }

    /// Checks that it adds up, and fills in the suits, the finished sequences, and any cards that can be only one thing.
    pub fn completed(&self) -> Result<Self, SketchError> {
        if !self.stock.len().is_multiple_of(COLUMNS) || self.stock.len() > COLUMNS * PILES {
            return Err(SketchError::Stock);
        }
        self.columns.iter().enumerate().try_for_each(|(index, column)| column.check(index))?;
        let pack = pack::of(self)?;
        let mut whole = Self { suits: Some(pack.suits.len() as u8), done: Some(pack.done()), ..self.clone() };
        if let Some(&only) = pack.unplaced.first().filter(|&first| pack.unplaced.iter().all(|card| card == first)) {
            whole.cards_mut().for_each(|card| _ = card.get_or_insert(only));
        }
        Ok(whole)
    }

    /// The cards that the unknown ones must be, in order of suit and then rank.
    pub fn unplaced(&self) -> Result<Vec<Card>, SketchError> {
        pack::of(self).map(|pack| pack.unplaced)
    }

    /// The deal that starts from this table, once every card is known.
    pub fn deal(&self) -> Option<Deal> {
        let (variant, shape, deck) = self.laid_out().ok()?;
        Deal::from_table(variant, shape, deck.into_iter().take(self.cards().count()).collect::<Option<_>>()?).ok()
    }

    /// Plays actions from this table. An unknown card that turns up is awaited.
    pub fn replay(&self, actions: &[Action]) -> Result<Progress, RecordError> {
        let (variant, shape, deck) = self.laid_out()?;
        let mut progress = Progress::new(View::of_shape(variant, &shape), deck);
        crate::record::play(actions, &mut |action| progress.play(action))?;
        Ok(progress)
    }

    /// The table after actions, with every card that is known, even if it lies face down. Each card's number in this
    /// sketch comes too, in the order of the new one's.
    pub fn after(&self, actions: &[Action]) -> Result<(Self, Vec<usize>), RecordError> {
        let (progress, (_, _, deck)) = (self.replay(actions)?, self.laid_out()?);
        let (view, card) = (progress.view(), |slot: &Slot| deck[usize::from(slot.id)]);
        let table = Self::of_view(view, &card);
        let mut done: Vec<_> = view.sequences().filter_map(|slots| Some(card(&slots[0])?.suit)).collect();
        done.sort_unstable();
        let numbers = view.columns().chain(view.piles()).flatten().map(|slot| slot.id.into());
        Ok((Self { done: Some(done), ..table }, numbers.collect()))
    }

    fn of_view(view: &View, card: &dyn Fn(&Slot) -> Option<Card>) -> Self {
        let stack = |column| Stack {
            cards: view.column(column).iter().map(card).collect(),
            face_down: view.column(column).iter().filter(|slot| slot.face == Face::Down).count(),
        };
        let stock = view.piles().flatten().map(card).collect();
        Self { suits: Some(view.variant().suits()), columns: std::array::from_fn(stack), stock, done: None }
    }

    /// A column that no play leads to. Only a deal puts a card on one that it doesn't fit.
    pub(crate) fn too_jumbled(&self) -> Option<usize> {
        let is_misfit = |pair: &&[Option<Card>]| pair[1].zip(pair[0]).is_some_and(|(card, below)| !card.fits_on(below));
        let misfits = |column: &Stack| column.cards[column.face_down..].windows(2).filter(is_misfit).count();
        self.columns.iter().position(|column| misfits(column) + self.stock.len() / COLUMNS > PILES)
    }

    fn suits_in_play(&self, count: u8) -> Vec<Suit> {
        let finished = self.done.iter().flatten().flat_map(|&suit| [suit; SEQUENCE]);
        Suit::in_play(count, self.cards().flatten().map(|card| card.suit).chain(finished))
    }

    /// With the finished sequences at the end of the deck.
    pub(crate) fn laid_out(&self) -> Result<(Variant, Shape, Vec<Option<Card>>), SketchError> {
        let whole = self.completed()?;
        let variant = Variant::new(Mode::Classic, whole.suits.unwrap_or(1)).map_err(|_| SketchError::Suits)?;
        let suits = whole.suits_in_play(variant.suits());
        let shape = Shape {
            heights: self.columns.each_ref().map(|column| column.cards.len() as u8),
            face_down: self
                .columns
                .each_ref()
                .map(|column| column.face_down.min(column.cards.len().saturating_sub(1)) as u8),
            deals_left: (self.stock.len() / COLUMNS) as u8,
            suits: Suit::ALL.map(|suit| suits.contains(&suit)),
        };
        let finished = whole.done.iter().flatten().flat_map(|suit| suit.cards().rev().map(Some));
        Ok((variant, shape, whole.cards().copied().chain(finished).collect()))
    }
}

impl Stack {
    fn check(&self, index: usize) -> Result<(), SketchError> {
        let covered = self.cards.get(self.face_down..self.cards.len().saturating_sub(1)).unwrap_or_default();
        if self.face_down.min(self.cards.len().saturating_sub(1)) > MOST_FACE_DOWN {
            Err(SketchError::TooManyFaceDown(index))
        } else if covered.contains(&None) {
            Err(SketchError::UnknownFaceUp(index))
        } else if has_sequence(&covered.iter().flatten().copied().collect::<Vec<_>>()) {
            Err(SketchError::BuriedSequence(index))
        } else {
            Ok(())
        }
    }
}
