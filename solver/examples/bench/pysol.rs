//! Four-suit games 1 to 32,000 of the original PySol, which other solvers have published results for.
//!
//! PySolFC deals the same games only below 32,000.

use engine::{Card, Deal, Mode, Suit, Variant};

pub const GAMES: u32 = 32_000;
/// PySol's long columns are the first, fourth, seventh and tenth. Here they come first.
const COLUMNS: [usize; 10] = [0, 3, 6, 9, 1, 2, 4, 5, 7, 8];
const LONG_COLUMNS: usize = 4;

pub fn deal(number: u32) -> Deal {
    let suits = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds].repeat(2);
    let mut cards: Vec<_> =
        suits.into_iter().flat_map(|suit| (1..=13).filter_map(move |rank| Card::new(rank, suit))).collect();
    let mut state = number;
    for last in (1..cards.len()).rev() {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        cards.swap(last, (state >> 16 & 0x7FFF) as usize % (last + 1));
    }
    cards.reverse();

    // It deals four rows, a card to each long column, the face-up row, and then the stock.
    let row = |start: usize| COLUMNS.map(|column| cards[start + column]);
    let mut deck: Vec<_> = [0, 10, 20, 30].into_iter().flat_map(row).collect();
    let face_up = row(40 + LONG_COLUMNS);
    deck.extend([&cards[40..40 + LONG_COLUMNS], &face_up[LONG_COLUMNS..], &face_up[..LONG_COLUMNS]].concat());
    deck.extend((54..104).step_by(10).flat_map(row));
    Deal::from_layout(Variant::new(Mode::Classic, 4).expect("Classic has four suits"), deck)
        .expect("it is the whole pack")
}
