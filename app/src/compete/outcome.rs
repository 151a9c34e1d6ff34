use std::cmp::Ordering;

use backend::news::Outcome;
use words::{Message, message, tr};

/// How a contest came out for the player.
pub fn outcome_in_words(outcome: &Outcome) -> Message {
    match *outcome {
        Outcome::Match { result, ref opponent } => {
            let name = opponent.clone().unwrap_or_else(|| tr!(SiteFormerMember));
            match result {
                Ordering::Greater => message!(NewsMatchWon, name),
                Ordering::Less => message!(NewsMatchLost, name),
                Ordering::Equal => message!(NewsMatchDrawn, name),
            }
        }
        Outcome::Void => message!(NewsMatchVoid),
        Outcome::Placed { place, entrants, prize: 0, .. } => message!(NewsPlaced, place, entrants),
        Outcome::Placed { place, entrants, prize, .. } => message!(NewsPlacedWithPrize, place, entrants, prize),
        Outcome::Refunded { is_removed: true, .. } => message!(NewsCalledOff),
        Outcome::Refunded { .. } => message!(NewsRefunded),
    }
}
