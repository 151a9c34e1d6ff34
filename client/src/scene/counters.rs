use engine::Progress;
use words::{Duration, Label};

use crate::game::Time;

const LOW_TIME_MS: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counters {
    /// Each a name and a figure: the score, the moves, the sequences done, the deals left and the time.
    pub figures: [(Label, Label); 5],
    pub is_time_short: bool,
}

pub fn counters(progress: &Progress, time: Time, is_behind: bool) -> Counters {
    let (view, mode) = (progress.view(), progress.view().variant().mode());
    let known = |figure| if is_behind { Label::Hidden } else { figure };
    let clock = match time.left_ms {
        Some(_) => Label::TimeLeft,
        None if mode.has_clock() => Label::Untimed,
        None => Label::Time,
    };
    let figures = [
        (Label::Score, known(Label::Number(progress.score()))),
        (Label::Moves, known(Label::Number(progress.moves()))),
        (Label::Done, known(Label::OutOf(view.sequences().len(), mode.sequences()))),
        (Label::DealsLeft, known(Label::Number(view.deals_left() as u32))),
        // In whole seconds, so that it is drawn anew only when it changes.
        (clock, Label::Clock(Duration(time.left_ms.unwrap_or(time.played_ms) / 1000 * 1000))),
    ];
    Counters { figures, is_time_short: time.left_ms.is_some_and(|left| left < LOW_TIME_MS) }
}
