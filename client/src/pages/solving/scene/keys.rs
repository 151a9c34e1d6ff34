//! The buttons that both stages have.

use engine::{Card, Suit};
use words::{Rank, Words, message};

use super::values::Button;
use crate::pages::solving::input::Press;
use crate::pages::solving::work::Work;

pub fn fresh_starts(has_earlier_work: bool) -> Vec<Button> {
    let begin = |label, is_opening| Button::new(label, Press::Begin { is_opening }, true);
    let earlier = has_earlier_work.then(|| Button::new(message!(SolvingBringBack), Press::BringBack, true));
    [begin(message!(SolvingNewDeal), true), begin(message!(SolvingUnderWay), false)]
        .into_iter()
        .chain(earlier)
        .collect()
}

/// `replaced` is the card that the new one would take the place of.
pub fn card_keys(work: &Work, chosen: Option<u8>, replaced: Option<Card>) -> (Vec<Button>, Vec<Button>) {
    let is_left = |rank, suit| Card::new(rank, suit).is_some_and(|card| work.has_spare(card) || replaced == Some(card));
    let rank_key = |rank| Button {
        is_enabled: work.suits().iter().any(|&suit| is_left(rank, suit)),
        ..Button::choice(Rank(rank).message(), Press::Rank(rank), chosen == Some(rank))
    };
    let suits = suit_keys(work, |suit| chosen.is_some_and(|rank| is_left(rank, suit)));
    ((1..=13).map(rank_key).collect(), if suits.len() > 1 { suits } else { Vec::new() })
}

pub fn suit_keys(work: &Work, is_enabled: impl Fn(Suit) -> bool) -> Vec<Button> {
    work.suits()
        .iter()
        .map(|&suit| Button::new(message!(SolvingSuit, suit), Press::Suit(suit), is_enabled(suit)))
        .collect()
}
