use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::record::spaced;
use crate::shape::Shape;
use crate::{BadCard, Card, Mode, Suit, Variant, View};

/// A variant and the order of its cards. One that comes from a [`Sketch`](crate::Sketch) starts from that table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredDeal", try_from = "StoredDeal")]
pub struct Deal {
    variant: Variant,
    seed: Option<u32>,
    deck: Vec<Card>,
    shape: Option<Shape>,
}

/// Why there is no such deal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum DealError {
    #[error("the mode must be classic or timed")]
    Mode,
    #[error("{}", match .0 {
        Mode::Classic => "Classic is played with 1, 2 or 4 suits",
        Mode::Timed => "Timed is played with 1 or 2 suits",
    })]
    Suits(Mode),
    #[error("the seed must be a whole number from 0 to 4294967295")]
    Seed,
    #[error("a deal needs either a seed or a layout, and not both")]
    Source,
    #[error("a table has ten columns, and then a stock of whole deals")]
    Table,
    #[error("the table has a finished sequence under another card")]
    BuriedSequence,
    #[error(transparent)]
    Card(#[from] BadCard),
    #[error("the layout has {found} cards, but this game has {expected}")]
    CardCount { found: usize, expected: usize },
    #[error("the layout has {found} of {card}, but this game and suit count have {expected}")]
    WrongCards { card: Card, found: usize, expected: usize },
}

impl Deal {
    /// The deal with this number. It is the same in every release.
    pub fn numbered(variant: Variant, seed: u32) -> Self {
        let mut key = [0; 32];
        key[..4].copy_from_slice(&seed.to_le_bytes());
        Self { seed: Some(seed), ..Self::from_key(variant, key) }
    }

    /// The deal that a referee's secret key gives, by the same shuffle.
    pub fn from_key(variant: Variant, key: [u8; 32]) -> Self {
        Self { variant, seed: None, deck: shuffled(variant.cards(), key), shape: None }
    }

    /// A deal from a whole deck in dealing order, which must hold exactly the variant's cards.
    pub fn from_layout(variant: Variant, deck: Vec<Card>) -> Result<Self, DealError> {
        Self::of_pack(variant, deck, &variant.cards())
    }

    fn of_pack(variant: Variant, deck: Vec<Card>, cards: &[Card]) -> Result<Self, DealError> {
        if deck.len() != cards.len() {
            return Err(DealError::CardCount { found: deck.len(), expected: cards.len() });
        }
        for &card in &deck {
            let copies = |among: &[Card]| among.iter().filter(|&&each| each == card).count();
            let (found, expected) = (copies(&deck), copies(cards));
            if found > expected {
                return Err(DealError::WrongCards { card, found, expected });
            }
        }
        Ok(Self { variant, seed: None, deck, shape: None })
    }

    /// `deck` has the table's cards. A finished sequence is added for each King that they lack.
    pub(crate) fn from_table(variant: Variant, shape: Shape, mut deck: Vec<Card>) -> Result<Self, DealError> {
        let suits = Suit::in_play(variant.suits(), deck.iter().map(|card| card.suit));
        let copies = variant.mode().sequences() / suits.len();
        for suit in &suits {
            let kings = deck.iter().filter(|&&card| Some(card) == suit.cards().next_back()).count();
            (kings..copies).for_each(|_| deck.extend(suit.cards().rev()));
        }
        let pack: Vec<_> = suits.repeat(copies).into_iter().flat_map(Suit::cards).collect();
        let shape = Shape { suits: Suit::ALL.map(|suit| suits.contains(&suit)), ..shape };
        Ok(Self { shape: Some(shape), ..Self::of_pack(variant, deck, &pack)? })
    }

    /// The game and number of suits.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The deal's number, unless it came from a layout, a table or a key.
    pub fn seed(&self) -> Option<u32> {
        self.seed
    }

    /// Every card, in dealing order unless it starts from a table. A [`Slot`](crate::Slot)'s `id` indexes this.
    pub fn deck(&self) -> &[Card] {
        &self.deck
    }

    /// With the cards that show still awaited.
    pub(crate) fn opening(&self) -> View {
        self.shape.as_ref().map_or_else(|| View::opening(self.variant), |shape| View::of_shape(self.variant, shape))
    }

    /// The columns and the stock, if it starts from a table.
    pub(crate) fn stacks(&self) -> Option<Vec<Vec<String>>> {
        self.shape.map(|shape| shape.stacks(&|id, is_face_down| self.deck[id].marked(is_face_down)))
    }
}

/// Frozen for good: links and saved games depend on it. `rand`'s own shuffle changes between versions.
fn shuffled(mut cards: Vec<Card>, key: [u8; 32]) -> Vec<Card> {
    const WORDS: u64 = 1 << 32;
    let mut random = ChaCha20Rng::from_seed(key);
    for last in (1..cards.len()).rev() {
        let choices = last as u64 + 1;
        let word = loop {
            let word = u64::from(random.next_u32());
            if word < WORDS - WORDS % choices {
                break word;
            }
        };
        cards.swap(last, (word % choices) as usize);
    }
    cards
}

#[derive(Serialize, Deserialize)]
struct StoredDeal {
    mode: Mode,
    suits: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<String>,
}

impl From<Deal> for StoredDeal {
    fn from(deal: Deal) -> Self {
        let table = deal.stacks().map(|stacks| stacks.iter().map(|stack| spaced(stack)).collect::<Vec<_>>().join("/"));
        let layout = (deal.seed.is_none() && table.is_none()).then(|| spaced(&deal.deck));
        Self { mode: deal.variant.mode(), suits: deal.variant.suits(), seed: deal.seed, layout, table }
    }
}

impl TryFrom<StoredDeal> for Deal {
    type Error = DealError;

    fn try_from(stored: StoredDeal) -> Result<Self, DealError> {
        let variant = Variant::new(stored.mode, stored.suits)?;
        match (stored.seed, stored.layout, stored.table) {
            (Some(seed), None, None) => Ok(Self::numbered(variant, seed)),
            (None, Some(layout), None) => {
                Self::from_layout(variant, layout.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
            }
            (None, None, Some(table)) => {
                Shape::read(&table, variant).and_then(|(shape, deck)| Self::from_table(variant, shape, deck))
            }
            _ => Err(DealError::Source),
        }
    }
}
