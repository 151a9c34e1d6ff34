//! How the game's nouns are written and spoken.

use std::fmt::Display;

use engine::{Card, Deal, Mode, Suit, Variant};

pub fn suit(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => "spades",
        Suit::Hearts => "hearts",
        Suit::Clubs => "clubs",
        Suit::Diamonds => "diamonds",
    }
}

pub fn card(card: Card) -> String {
    const RANKS: [&str; 13] = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];
    format!("{} of {}", RANKS[usize::from(card.rank()) - 1], suit(card.suit()))
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Classic",
        Mode::Timed => "Timed",
    }
}

pub fn variant(variant: Variant) -> String {
    format!("{}, {}", mode(variant.mode()), count(variant.suits().into(), "suit"))
}

pub fn title(deal: &Deal) -> String {
    let name = deal.seed().map_or("A pasted deal".to_owned(), |seed| format!("Deal {seed}"));
    format!("{name} · {} · Spider Solitaire", variant(deal.variant()))
}

pub fn column(mode: Mode, column: usize) -> String {
    if mode.free_column() == Some(column) { "the Free Column".to_owned() } else { format!("column {}", column + 1) }
}

/// "1 move", "2 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "9:05", "1:09:05".
pub fn duration(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A clause, such as an error's, as a sentence.
pub fn sentence(clause: impl Display) -> String {
    capitalised(clause.to_string().trim_end_matches('.')) + "."
}
