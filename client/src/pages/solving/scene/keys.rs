//! The buttons that both stages have.

use engine::{Card, Suit};
use words::{Rank, Words, message};

use super::values::Button;
use crate::pages::solving::input::{Edit, Press};
use crate::pages::solving::work::Work;

pub fn fresh_starts(has_earlier_work: bool) -> Vec<Button> {
    let earlier = has_earlier_work.then(|| Button::new(message!(SolvingBringBack), Press::BringBack, true));
    let under_way = Button::new(message!(SolvingUnderWay), Press::Begin { is_opening: false }, true);
    [under_way, new_deal()].into_iter().chain(earlier).collect()
}

pub fn new_deal() -> Button {
    Button::new(message!(SolvingNewDeal), Press::Begin { is_opening: true }, true)
}

/// Any card can replace another, or two that are the wrong way round could never be put right.
pub fn rank_keys(work: &Work, chosen: Option<u8>, is_replacing: bool) -> Vec<Button> {
    let key = |rank| Button {
        is_enabled: Suit::ALL.into_iter().any(|suit| is_replacing || work.has_spare(rank, suit)),
        ..Button::choice(Rank(rank).message(), Press::Rank(rank), chosen == Some(rank))
    };
    (1..=13).map(key).collect()
}

/// Until a rank is chosen, each gives the card of its suit that fits on `last`. One suit needs none.
pub fn suit_keys(work: &Work, chosen: Option<u8>, is_replacing: bool, last: Option<Card>) -> Vec<Button> {
    let key = |suit| match last.and_then(|last| Card::new(last.rank() - 1, suit)).filter(|_| chosen.is_none()) {
        Some(next) => Button {
            card: Some(next),
            ..Button::new(next.message(), Press::Edit(Edit::RunOn(suit)), work.has_spare(next.rank(), suit))
        },
        None => suit_key(suit, chosen.is_some_and(|rank| is_replacing || work.has_spare(rank, suit))),
    };
    Suit::ALL.into_iter().filter(|_| work.sketch.suits != Some(1)).map(key).collect()
}

pub fn suit_key(suit: Suit, is_enabled: bool) -> Button {
    Button::new(message!(SolvingSuit, suit), Press::Suit(suit), is_enabled)
}
