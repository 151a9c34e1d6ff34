//! Attempts to upload.

use engine::{Action, Attempt, Deal, Origin, Variant};
use protocol::sync::Reply;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::site::NOW;

pub fn dealt(id: u64, variant: Variant, seed: u32) -> Attempt {
    Attempt::new(id.into(), Deal::numbered(variant, seed), None, Origin::Dealt, NOW).unwrap()
}

/// An attempt at deal 1 with one move made.
pub fn begun(id: u64) -> Attempt {
    played(&dealt(id, Variant::default(), 1), 0, NOW)
}

/// The attempt after one more legal action, which `choice` picks.
pub fn played(attempt: &Attempt, choice: usize, now: u64) -> Attempt {
    let (mut attempt, mut game) = (attempt.clone(), attempt.game());
    let mut actions: Vec<Action> = game.view().moves().into_iter().map(Action::Move).collect();
    actions.extend(game.view().deals());
    if !actions.is_empty() && game.play(actions[choice % actions.len()]).is_ok() {
        attempt.record(&game, now).unwrap();
    }
    attempt
}

pub fn raw(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).unwrap()
}

pub fn parsed(reply: &Reply) -> Vec<Attempt> {
    reply.games.iter().map(|json| serde_json::from_str(json.get()).unwrap()).collect()
}
