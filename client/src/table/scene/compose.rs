//! Gathers the scene from the table's machines.

use engine::{Action, Origin, Outcome, Summary};
use protocol::challenge::Rival;
use protocol::settings::Setting;
use words::{Message, message};

use super::board::board;
use super::controls::controls;
use super::counters::counters;
use super::outlook::outlook;
use super::panel::{self, Panel};
use super::result;
use super::study::study;
use super::whole::Scene;
use crate::io::page::Page;
use crate::player::facts;
use crate::table::Table;
use crate::table::command::{Command, PageCommand, Prompt};
use crate::table::game::{Own, Time};
use crate::table::messages::Notice;
use crate::table::phase::Phase;

impl Table {
    pub fn scene(&self) -> Scene {
        let Self { game, player, overlay, help, messages, io, .. } = self;
        let (phase, shown, review, time) = (self.phase(), overlay.shown(game), overlay.review(), game.time(io));
        let told = help.thinking_notice().or_else(|| messages.notice().cloned());
        let is_aside = told.is_none() && review.is_some_and(|review| review.studied().is_some());
        let notice = told.filter(|_| !phase.interrupts()).or_else(|| self.standing_notice(phase));
        let (save_status, is_welcome) = (player.save_status(), notice.is_none() && self.is_welcoming(phase));
        let warning = game.warning(io).or(save_status.warning.clone()).filter(|_| notice.is_none());
        let is_warning = warning.is_some();
        let notice = notice.or(warning.map(|text| warn(text, save_status.needs_sign_in))).or(is_welcome.then(welcome));
        let notice = notice.map(|mut notice| {
            notice.offers.retain(|offer| !game.own().is_some_and(|own| own.bars(offer.1)));
            notice
        });
        let (in_play, settings) = (game.own().filter(|_| review.is_none()), player.saves.settings());
        let has_large_cards = settings.has_large_cards();
        let must_deal = self.board.calls_for_a_deal() || self.board.hand().marks.hint == Some(Action::Deal);
        let studied = review.filter(|review| review.studied().is_some());
        Scene {
            variant: shown.view().variant(),
            kind: game.kind(),
            guide: game.guide(),
            is_ready: self.is_ready,
            is_assisted: game.own().is_some_and(|own| own.marks().is_assisted),
            is_daily_waiting: self.is_ready && self.is_daily_waiting(),
            has_news: self.news.has_news(),
            streak: self.streak.days(),
            manner: game.own().and_then(manner),
            outlook: in_play.map(|own| outlook(own, help.chance(), settings, self.to_beat())).unwrap_or_default(),
            study: studied.map(|review| study(review, game.own(), &self.study, help.analysis())),
            board: board(shown, self.board.hand(), self.board.cards(), game.cover().is_some() && review.is_none()),
            controls: controls(phase, game, review, has_large_cards, must_deal, self.next_game.way_back().is_some()),
            counters: counters(shown, time, game.is_behind()),
            gain: self.board.gain(),
            panel: self.panel(phase, time),
            running_figure: self.running_figure(notice.as_ref(), time),
            notice,
            is_warning,
            is_aside: is_aside && !is_warning,
            speech: messages.speech().to_vec(),
            echoes: messages.echoes(),
            settings: settings.clone(),
            save_status,
        }
    }

    /// What a challenge or a daily deal keeps in sight.
    fn to_beat(&self) -> Option<Message> {
        let (invitation, game) = (self.invitation(), self.game.own()?.attempt());
        let is_a_later_try = self.player.saves.entry(game.deal()).is_some_and(|entry| entry.id != game.id());
        if is_a_later_try && (invitation.is_some() || game.origin() == Origin::Daily) {
            return Some(message!(ChallengeNotYourEntry));
        }
        let Some(rival @ Rival { name, .. }) = &invitation?.rival else {
            return Some(message!(ChallengeNothingToBeat));
        };
        Some(match (name, words::score_of(rival)) {
            (Some(name), Some(score)) => message!(ChallengeToBeat, score, name),
            (None, Some(score)) => message!(ChallengeToBeatGuest, score),
            (Some(name), None) => message!(ChallengeAnyWinBeats, name),
            (None, None) => message!(ChallengeAnyWinBeatsGuest),
        })
    }

    /// What is said whenever nothing else is.
    fn standing_notice(&self, phase: Phase) -> Option<Notice> {
        let own = self.game.own()?;
        match self.overlay.review() {
            _ if self.board.is_prompt_hidden() => None,
            // Past its opening, the coach's review does the talking.
            Some(review) if review.studied().is_some() && (review.is_plan() || review.steps().0 > 0) => None,
            Some(review) => Some(review.caption(own, self.help.analysis().solver_result())),
            None if phase != Phase::Playing => None,
            None => self.board.prompt().cloned(),
        }
    }

    /// Whether this is a newcomer's first sight of the cards.
    fn is_welcoming(&self, phase: Phase) -> bool {
        let saves = &self.player.saves;
        let is_untouched = self.game.own().is_some_and(|own| own.game().actions().is_empty());
        (phase == Phase::Playing && is_untouched && !self.board.is_prompt_hidden() && !self.player.is_member())
            && saves.settings().is_on(Setting::Tips)
            && saves.summaries().all(|game| game.outcome == Outcome::Unplayed)
            && saves.facts(facts::LESSONS).next().is_none()
    }

    /// A newcomer has enough to take in.
    fn is_daily_waiting(&self) -> bool {
        let saves = &self.player.saves;
        saves.settings().is_on(Setting::Tips)
            && saves.last_daily_day() < Some(self.io.now.today())
            && saves.summaries().any(Summary::is_decided)
    }

    fn result(&self) -> Panel {
        match self.game.own() {
            Some(own) => result::of_own(own, &self.player, self.help.analysis(), self.invitation()),
            None => result::of_refereed(&*self.game),
        }
    }

    fn panel(&self, phase: Phase, time: Time) -> Option<Panel> {
        let (game, is_armed) = (&self.game, self.overlay.is_armed());
        Some(match phase {
            Phase::Playing | Phase::Reviewing => return None,
            Phase::Covered(cover) => panel::cover(cover),
            Phase::Asking(query) => {
                panel::query(query, game.progress().tally(time.seconds_left()).filter(|_| !game.is_behind()), is_armed)
            }
            Phase::ChoosingLine => panel::conflict(game.own()?, is_armed),
            Phase::Celebrating => result::celebration(&self.result()),
            Phase::Finished { .. } => self.result(),
        })
    }

    fn running_figure(&self, notice: Option<&Notice>, time: Time) -> Option<Message> {
        if let Some((step, last)) =
            self.overlay.review().filter(|review| review.studied().is_none()).map(|review| review.steps())
        {
            return Some(message!(TableStepOf, step, last));
        }
        let points = self.game.progress().tally(time.seconds_left())?.total();
        (notice?.offers.last()?.1 == Command::Prompt(Prompt::End)).then(|| message!(TableEndingPays, points))
    }
}

fn welcome() -> Notice {
    Notice::offering(message!(TableGoal), message!(LabelLearn), Command::Page(PageCommand::Visit(Page::Learn)))
}

fn warn(text: Message, needs_sign_in: bool) -> Notice {
    Notice::from(text).or_if(needs_sign_in, message!(SiteSignIn), Command::Page(PageCommand::Visit(Page::SignIn)))
}

fn manner(own: &Own) -> Option<Message> {
    let is_coached = own.marks().is_coached && !own.marks().is_assisted;
    is_coached.then_some(message!(LabelCoached)).or(own.is_no_undo().then_some(message!(LabelNoUndo)))
}
