//! Marks the games that the coach has helped with.
//!
//! Looking changes no game. So one that was left and then reviewed, or whose deal was asked about in a copy, is only
//! noted in this browser, and is marked if it is played on.

use engine::{AttemptId, Summary};

use super::taint::is_of;
use crate::game::{Own, Play};
use crate::saves::Saves;

/// The note that lists those games.
const ADVISED: &str = "advised";

/// The coach has helped with the game on the table.
pub fn mark(own: &mut Own, saves: &mut Saves) {
    if !own.is_past() {
        own.receive_coaching();
    }
    let is_owed = |game: &&Summary| {
        let is_markable = !game.is_over && !game.is_coached && game.moves > 0;
        is_markable && (is_of(own.game().deal(), game) || is_noted(game.id, saves))
    };
    let ids: String = saves.summaries().filter(is_owed).map(|game| format!("{} ", game.id)).collect();
    if saves.note(ADVISED).unwrap_or_default() != ids {
        saves.set_note(ADVISED, Some(ids));
    }
}

/// Whether the game's next move is a coached one.
pub fn awaits(own: &Own, saves: &Saves) -> bool {
    !own.is_done() && is_noted(own.attempt().id(), saves)
}

fn is_noted(id: AttemptId, saves: &Saves) -> bool {
    saves.note(ADVISED).is_some_and(|ids| ids.contains(&id.to_string()))
}
