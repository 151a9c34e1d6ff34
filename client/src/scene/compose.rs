use engine::{Outcome, Summary};
use protocol::settings::{Setting, Value};
use words::table::Message;
use words::{Label, challenge};

use super::board::board;
use super::controls::controls;
use super::counters::counters;
use super::outlook::outlook;
use super::panel::{self, Panel};
use super::result;
use super::study::Study;
use super::whole::Scene;
use crate::command::Command;
use crate::cue::{Dialog, Page};
use crate::facts;
use crate::felt::Felt;
use crate::game::{Own, Seat, Time};
use crate::help::Helper;
use crate::library::Library;
use crate::phase::Phase;
use crate::port::Port;
use crate::stage::Stage;
use crate::voice::{Notice, Voice};

/// The machines that have something to show.
pub struct Parts<'a> {
    pub library: &'a Library,
    pub seat: &'a Seat,
    pub stage: &'a Stage,
    pub felt: &'a Felt,
    pub helper: &'a Helper,
    pub voice: &'a Voice,
    pub port: &'a Port,
    /// The game is an attempt at a challenge.
    pub is_challenged: bool,
    pub to_beat: Option<challenge::Message>,
    pub study: Option<Study>,
}

impl Parts<'_> {
    pub fn scene(mut self) -> Scene {
        let (to_beat, study) = (self.to_beat.take(), self.study.take());
        let Self { library, seat, stage, felt, helper, voice, port, .. } = self;
        let (phase, play, shown, review) = (stage.phase(seat, library), seat.play(), stage.shown(seat), stage.review());
        let time = play.time(port);
        let notice = voice.notice.clone().filter(|_| !phase.interrupts()).or_else(|| self.standing_notice(phase));
        let notice = notice.map(|notice| within_the_rules(notice, seat.own()));
        let in_play = seat.own().filter(|_| review.is_none());
        let has_large_cards = library.saves.settings().get(Setting::Cards) == Value::Large;
        Scene {
            variant: shown.view().variant(),
            host: play.host(),
            guide: play.guide(),
            is_ready: stage.is_ready,
            is_assisted: seat.own().is_some_and(|own| own.marks().is_assisted),
            is_daily_waiting: stage.is_ready && self.is_daily_waiting(),
            manner: seat.own().and_then(manner),
            outlook: in_play
                .map(|own| outlook(own, helper.forecast.percent, library.saves.settings(), to_beat))
                .unwrap_or_default(),
            study,
            board: board(shown, &felt.hand, &felt.cards, play.cover().is_some() && review.is_none()),
            controls: controls(phase, seat, review, has_large_cards, felt.hints.calls_for_a_deal()),
            counters: counters(shown, time, play.is_behind()),
            gain: felt.gain,
            panel: self.panel(phase, time),
            running_figure: self.running_figure(notice.as_ref(), time),
            notice,
            speech: voice.speech.clone(),
            echoes: voice.echoes,
            settings: library.saves.settings().clone(),
            keeping: library.keeping(),
            warning: play.warning(port),
        }
    }

    /// What is said whenever nothing else is.
    fn standing_notice(&self, phase: Phase) -> Option<Notice> {
        let (own, hints) = (self.seat.own()?, &self.felt.hints);
        match self.stage.review() {
            _ if hints.is_hushed => None,
            Some(review) => Some(review.caption(own, self.helper.analysis.score().as_ref())),
            None if phase != Phase::Playing => None,
            None if own.game().actions().is_empty() && self.is_newcomer() => {
                Some(Notice::offering(Message::Goal, Label::Learn, Command::Visit(Page::Learn)))
            }
            None => hints.prompt().cloned(),
        }
    }

    fn is_newcomer(&self) -> bool {
        let saves = &self.library.saves;
        let has_played = saves.summaries().any(|game| game.outcome != Outcome::Unplayed);
        !self.library.is_member() && !has_played && saves.facts(facts::LESSONS).next().is_none()
    }

    /// A newcomer has enough to take in.
    fn is_daily_waiting(&self) -> bool {
        let saves = &self.library.saves;
        saves.last_daily_day() < Some(self.port.now.today()) && saves.summaries().any(Summary::is_decided)
    }

    fn result(&self) -> Panel {
        match self.seat.own() {
            Some(own) => result::of_own(own, self.library, &self.helper.analysis, self.is_challenged),
            None => result::of_refereed(self.seat.play()),
        }
    }

    fn panel(&self, phase: Phase, time: Time) -> Option<Panel> {
        let (play, is_armed) = (self.seat.play(), self.stage.is_armed());
        Some(match (phase, self.seat.own()) {
            (Phase::Playing | Phase::Reviewing, _) => return None,
            (Phase::Covered(cover), _) => panel::cover(cover),
            (Phase::Asking(query), _) => {
                panel::query(query, play.progress().tally(time.seconds_left()).filter(|_| !play.is_behind()), is_armed)
            }
            (Phase::ChoosingLine, own) => panel::conflict(own?, is_armed),
            (Phase::Celebrating, _) => result::celebration(&self.result()),
            (Phase::Finished { .. }, _) => self.result(),
        })
    }

    fn running_figure(&self, notice: Option<&Notice>, time: Time) -> Option<Message> {
        if let Some((step, last)) = self.stage.review().map(|review| review.steps()) {
            return Some(Message::StepOf(step, last));
        }
        let tally = self.seat.play().progress().tally(time.seconds_left())?;
        (notice?.offers.first()?.1 == Command::AskToEnd).then_some(Message::EndingPays(tally.total()))
    }
}

fn manner(own: &Own) -> Option<Label> {
    let is_coached = own.marks().is_coached && !own.marks().is_assisted;
    is_coached.then_some(Label::Coached).or(own.is_no_undo().then_some(Label::NoUndo))
}

/// A no-undo game is offered no way back, and of the solver's help only giving up.
fn within_the_rules(mut notice: Notice, own: Option<&Own>) -> Notice {
    notice.offers.retain_mut(|offer| match (own.is_some_and(|own| own.bars(offer.1)), offer.1) {
        (true, Command::Open(Dialog::Solver)) => {
            *offer = (Label::WhereWasItLost, Command::AskToGiveUp);
            true
        }
        (is_barred, _) => !is_barred,
    });
    notice
}
