use engine::Help;
use words::table::Message;

use super::board::board;
use super::controls::{controls, counters};
use super::panel::{self, Panel};
use super::whole::Scene;
use crate::command::Command;
use crate::felt::Felt;
use crate::game::{Seat, Time};
use crate::help::Analysis;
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
    pub analysis: &'a Analysis,
    pub voice: &'a Voice,
    pub port: &'a Port,
}

impl Parts<'_> {
    pub fn scene(&self) -> Scene {
        let Self { library, seat, stage, felt, voice, port, .. } = self;
        let (phase, play, shown, review) = (stage.phase(seat, library), seat.play(), stage.shown(seat), stage.review());
        let time = play.time(port);
        let prompt = felt.hints.prompt().filter(|_| phase == Phase::Playing).cloned();
        let notice = voice.notice.clone().or(review.map(|review| review.caption.clone().into())).or(prompt);
        Scene {
            variant: shown.view().variant(),
            is_refereed: seat.is_refereed(),
            is_ready: stage.is_ready,
            is_assisted: seat.own().is_some_and(|own| own.attempt().help() != Help::Unaided),
            board: board(shown, &felt.hand, &felt.cards, play.cover().is_some() && review.is_none()),
            controls: controls(phase, play.progress(), review, seat.is_refereed()),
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

    fn panel(&self, phase: Phase, time: Time) -> Option<Panel> {
        let (play, is_armed) = (self.seat.play(), self.stage.is_armed());
        Some(match (phase, self.seat.own()) {
            (Phase::Playing | Phase::Reviewing, _) => return None,
            (Phase::Covered(cover), _) => panel::cover(cover),
            (Phase::Asking(query), _) => {
                panel::query(query, play.progress().tally(time.seconds_left()).filter(|_| !play.is_behind()), is_armed)
            }
            (Phase::ChoosingLine, own) => panel::conflict(own?, is_armed),
            (Phase::Finished { .. }, Some(own)) => panel::result(own, &self.library.saves, self.analysis),
            (Phase::Finished { .. }, None) => panel::refereed_result(play.progress()),
        })
    }

    fn running_figure(&self, notice: Option<&Notice>, time: Time) -> Option<Message> {
        if let Some((step, last)) = self.stage.review().map(|review| review.steps()) {
            return Some(Message::StepOf(step, last));
        }
        let tally = self.seat.play().progress().tally(time.seconds_left())?;
        (notice?.offer?.1 == Command::AskToEnd).then_some(Message::EndingPays(tally.total()))
    }
}
