//! Makes facts of what 0.2.0 stored in other ways.

use engine::{AttemptId, Summary};
use protocol::challenge::{Invitation, OPEN_DAYS};
use protocol::fact::Fact;
use serde::Deserialize;

use crate::io::DAY_MS;
use crate::io::storage::json;
use crate::player::facts::{self, HelpKind};

/// 0.2.0 didn't store when, so anything that is saved now is later.
const LONG_AGO: u64 = 1;

#[derive(Deserialize)]
struct Challenge {
    invitation: Invitation,
    until: u64,
}

/// What a key of localStorage stood for, if it is one that is no longer used. `game` finds a game's summary.
pub fn of_note(name: &str, text: &str, game: impl Fn(AttemptId) -> Option<Summary>) -> Option<Vec<Fact>> {
    let fact = |name: String, value: &str| Fact { name, at: LONG_AGO, value: value.to_owned() };
    Some(match name {
        "solve" | "solve.last" => {
            // Named after what it holds, so that each device's table is kept.
            let digest = text.bytes().fold(0_u64, |digest, byte| digest.wrapping_mul(131).wrapping_add(byte.into()));
            let table = fact(format!("{}{digest:016x}", facts::SOLVE_TABLES), text);
            vec![serde_json::from_str(&json(&Fact { at: LONG_AGO + u64::from(name == "solve"), ..table })).ok()?]
        }
        // It doesn't say which.
        "learned" => vec![fact(facts::lesson_done(0), "")],
        "puzzles" => {
            let solved: Vec<u32> = serde_json::from_str(text).ok()?;
            solved.into_iter().map(|number| fact(facts::puzzle_solved(number), "")).collect()
        }
        "advised" => {
            let games = text.split_whitespace().filter_map(|id| game(id.parse().ok()?));
            games.filter_map(|game| help(&game, HelpKind::Coach, game.touched_at)).collect()
        }
        _ if name.starts_with(facts::CHALLENGES) => {
            let Challenge { invitation, until } = serde_json::from_str(text).ok()?;
            let at = until.saturating_sub(OPEN_DAYS * DAY_MS);
            vec![Fact { name: facts::challenge(&invitation.id), at, value: json(&invitation) }]
        }
        _ if name.starts_with("daily.") || name == "unsent.settings" => Vec::new(),
        _ => return None,
    })
}

/// A game, often with no move in it, was marked as watched to say that its deal's solution had been seen.
pub fn of_watched(game: &Summary) -> Option<Fact> {
    help(game, HelpKind::Solution, LONG_AGO)
}

fn help(game: &Summary, kind: HelpKind, at: u64) -> Option<Fact> {
    Some(Fact { name: facts::help(game.variant, game.seed?, kind), at, value: String::new() })
}
