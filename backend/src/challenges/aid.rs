//! What keeps an entry from being compared on equal terms.

use engine::{Help, Summary};
use protocol::challenge::Aid;
use protocol::referee::TIME_LIMIT;

pub fn of(game: &Summary, is_retry: bool) -> Option<Aid> {
    let is_untimed = game.variant.mode().has_clock() && game.time_limit.is_none_or(|limit| limit > TIME_LIMIT);
    let aids = [
        (game.help != Help::Unaided, Aid::Solver),
        (is_untimed, Aid::Time),
        (is_retry, Aid::Retry),
        (game.is_coached, Aid::Coach),
    ];
    aids.into_iter().find_map(|(is_had, aid)| is_had.then_some(aid))
}

pub fn is_ranked(aid: Option<Aid>) -> bool {
    matches!(aid, None | Some(Aid::Coach))
}
