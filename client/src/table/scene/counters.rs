use engine::Progress;
use words::{Duration, Message, NO_FIGURE, Words, message};

use crate::table::game::Time;

const LOW_TIME_MS: u64 = 60_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Counters {
    /// Each a name and a figure: the score, the moves, the sequences done, the deals left and the time.
    pub figures: [(Message, Message); 5],
    pub is_time_short: bool,
}

pub fn counters(progress: &Progress, time: Time, is_behind: bool) -> Counters {
    let (view, mode) = (progress.view(), progress.view().variant().mode());
    let known = |figure| if is_behind { NO_FIGURE.message() } else { figure };
    let clock = match time.left_ms {
        Some(_) => message!(LabelTimeLeft),
        None if mode.has_clock() => message!(LabelUntimed),
        None => message!(LabelTime),
    };
    let figures = [
        (message!(LabelScore), known(progress.score().to_string().message())),
        (message!(LabelMoves), known(progress.moves().to_string().message())),
        (message!(LabelDone), known(format!("{}/{}", view.sequences().len(), mode.sequences()).message())),
        (message!(LabelDealsLeft), known(view.deals_left().to_string().message())),
        // In whole seconds, so that it is drawn anew only when it changes.
        (clock, Duration(time.left_ms.unwrap_or(time.played_ms) / 1000 * 1000).message()),
    ];
    Counters { figures, is_time_short: time.left_ms.is_some_and(|left| left < LOW_TIME_MS) }
}
