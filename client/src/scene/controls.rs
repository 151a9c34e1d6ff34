//! The buttons around the felt.

use engine::Origin;
use words::Label;

use crate::button::Button;
use crate::command::{Command, Play, Question, Seek, Switch};
use crate::cue::{Dialog, Page};
use crate::game::{Host, Seat, Steering};
use crate::phase::Phase;
use crate::review::Review;

const DEAL: Command = Command::Play(Play::Deal);

#[derive(Clone, Debug, PartialEq)]
pub struct Controls {
    /// At the top, well away from Undo: Menu, the game's name, and the fresh starts.
    pub bar: Vec<Button>,
    pub clock: Vec<Button>,
    /// Under the thumb: for playing, for stepping through a review, or for a lesson or a puzzle.
    pub main: Vec<Button>,
    /// The button that is plainly the next thing to press.
    pub lit: Option<Command>,
}

pub fn controls(
    phase: Phase,
    seat: &Seat,
    review: Option<&Review>,
    has_large_cards: bool,
    must_deal: bool,
) -> Controls {
    let (progress, host) = (seat.play().progress(), seat.play().host());
    let button = |label, command| Button::new(label, command).enabled_if(phase.admits(command, host).is_ok());
    let play = |label, play, is_possible| button(label, Command::Play(play)).enabled_if(is_possible);
    let mut bar = vec![
        button(Label::Menu, Command::Open(Dialog::Menu)),
        button(name(seat), Command::Open(Dialog::Games)),
        button(Label::LargeCards { is_on: has_large_cards }, Command::ToggleLargeCards),
    ];
    let mut main = vec![
        play(Label::Undo, Play::Undo, progress.undos_available() > 0),
        play(Label::Redo, Play::Redo, progress.redo().is_some()),
    ];
    if host == Host::Browser {
        bar.push(button(Label::NewGame, Command::Switch(Switch::NewGame)));
        bar.push(button(Label::Restart, Command::Switch(Switch::Restart)));
        main.push(play(Label::Hint, Play::Hint, true));
        main.push(button(Label::Coach, Command::Ask(Question::Advice)));
    }
    main.push(play(Label::Deal, Play::Deal, progress.view().deals_left() > 0));
    let mut clock = Vec::new();
    if progress.view().variant().mode().has_clock() {
        clock.push(button(Label::Pause, Command::Pause).enabled_if(phase == Phase::Playing));
        clock.push(button(Label::End, Command::AskToEnd));
    }
    let lit = Some(DEAL).filter(|_| must_deal && phase == Phase::Playing);
    main.retain(|button| !seat.own().is_some_and(|own| own.is_no_undo() && button.command.is_barred_without_undo()));
    let Some(Steering { name, buttons, lit }) = seat.play().steering() else {
        return Controls { bar, clock, main: review.map_or(main, review_buttons), lit };
    };
    let way_out = button(Label::Play, Command::Visit(Page::Table));
    bar[1].label = name;
    bar.extend(Some(way_out).filter(|way_out| !buttons.contains(way_out)));
    let main = buttons.into_iter().map(|each| each.enabled_if(phase.admits(each.command, host).is_ok())).collect();
    Controls { bar, clock: Vec::new(), main, lit }
}

fn name(seat: &Seat) -> Label {
    let variant = seat.play().progress().view().variant();
    match seat.own().map(|own| own.attempt().origin()) {
        Some(Origin::Daily) => Label::Daily(variant),
        Some(Origin::Pasted) => Label::Pasted(variant),
        Some(_) => Label::Game(variant),
        None => Label::RefereedGame,
    }
}

fn review_buttons(review: &Review) -> Vec<Button> {
    let (step, last) = review.steps();
    let seek = |label, seek, is_enabled| Button::new(label, Command::Seek(seek)).enabled_if(is_enabled);
    let mut buttons = vec![
        seek(Label::First, Seek::Start, step > 0),
        seek(Label::Back, Seek::Back, step > 0),
        seek(if review.is_playing() { Label::Pause } else { Label::PlayBack }, Seek::PlayOrPause, true),
        seek(Label::Step, Seek::Forward, step < last),
        seek(Label::Last, Seek::End, step < last),
    ];
    buttons.extend((review.line.1 > 1).then(|| seek(Label::OtherLine, Seek::OtherLine, true)));
    buttons.push(seek(Label::Close, Seek::Close, true));
    buttons
}
