//! The buttons and counters around the felt.

use engine::Progress;
use words::{Duration, Label};

use super::button::Button;
use crate::command::{Command, Play, Question, Seek, Switch};
use crate::cue::Dialog;
use crate::game::Time;
use crate::phase::Phase;
use crate::review::Review;

const LOW_TIME_MS: u64 = 60_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Controls {
    pub menu: Button,
    /// These sit at the top, well away from Undo.
    pub fresh_starts: Vec<Button>,
    pub clock: Vec<Button>,
    /// Under the thumb: for playing, or for stepping through a replay.
    pub main: Vec<Button>,
}

pub fn controls(phase: Phase, progress: &Progress, review: Option<&Review>, is_refereed: bool) -> Controls {
    let button = |label, command| Button::new(label, command).enabled_if(phase.admits(command, is_refereed).is_ok());
    let play = |label, play, is_possible| button(label, Command::Play(play)).enabled_if(is_possible);
    let is_playing = phase == Phase::Playing;
    let (mut fresh_starts, mut clock) = (Vec::new(), Vec::new());
    let mut main = vec![
        play(Label::Undo, Play::Undo, progress.undos_available() > 0),
        play(Label::Redo, Play::Redo, progress.redo().is_some()),
    ];
    if !is_refereed {
        fresh_starts.push(button(Label::NewGame, Command::Switch(Switch::NewGame)));
        fresh_starts.push(button(Label::Restart, Command::Switch(Switch::Restart)));
        main.push(play(Label::Hint, Play::Hint, true));
        main.push(button(Label::Coach, Command::Ask(Question::Advice)));
        main.push(button(Label::Solver, Command::Open(Dialog::Solver)).enabled_if(is_playing));
    }
    main.push(play(Label::Deal, Play::Deal, progress.view().deals_left() > 0));
    if progress.view().variant().mode().has_clock() {
        clock =
            vec![button(Label::Pause, Command::Pause).enabled_if(is_playing), button(Label::End, Command::AskToEnd)];
    }
    let menu = button(Label::Menu, Command::Open(Dialog::Menu));
    Controls { menu, fresh_starts, clock, main: review.map_or(main, review_buttons) }
}

fn review_buttons(review: &Review) -> Vec<Button> {
    let (step, last) = review.steps();
    let seek = |label, seek, is_enabled| Button::new(label, Command::Seek(seek)).enabled_if(is_enabled);
    let mut buttons = vec![
        seek(Label::First, Seek::Start, step > 0),
        seek(Label::Back, Seek::Back, step > 0),
        seek(if review.is_playing() { Label::Pause } else { Label::Play }, Seek::PlayOrPause, true),
        seek(Label::Step, Seek::Forward, step < last),
        seek(Label::Last, Seek::End, step < last),
    ];
    buttons.extend((review.line.1 > 1).then(|| seek(Label::OtherLine, Seek::OtherLine, true)));
    buttons.push(seek(Label::Close, Seek::Close, true));
    buttons
}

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
