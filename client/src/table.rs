//! The table's page. It owns the machines and routes between them; what an input means is their business.

use engine::{Action, Attempt, Device, Origin};
use protocol::challenge::Invitation;
use protocol::referee::Ruling;
use protocol::settings::{Setting, Settings, Value};
use words::table::Message;
use words::{Label, challenge};

use crate::challenge::{Entries, Opened};
use crate::command::{self, Command, Play, Question, Switch};
use crate::cue::{Cue, Sound};
use crate::felt::Felt;
use crate::game::{Host, Lesson, Puzzle, Refereed, Seat};
use crate::geometry::Geometry;
use crate::help::{Deed, Helper, Reviewing, Study};
use crate::input::{Gesture, Key, Marks, Pointer};
use crate::library::Library;
use crate::lobby::{Arrival, Lobby, Purpose, Spares, Visit, makes_way_for};
use crate::phase::{Phase, Query};
use crate::place::Place;
use crate::port::{Effect, Event, Moment, Port};
use crate::review::Review;
use crate::scene::{self, Parts, Scene};
use crate::stage::Stage;
use crate::voice::{Notice, Voice};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Event(Event),
    /// From a key or a list.
    Command(Command),
    /// From a button, with the browser's count of clicks.
    Click(Command, u32),
    /// The same, from a button in a dialog, which closes if the click is meant.
    MenuClick(Command, u32),
    Pointer(Pointer),
    /// A screen reader or a click has moved the focus to this card.
    Focused(Place),
    Measured(Geometry),
    Choose(Setting, Value),
    /// By its tag. The page is in that language once it is loaded again.
    ChooseLanguage(String),
    Paste(String),
    /// Something that the page has to tell, such as that a link was copied.
    Tell(Message),
}

/// What the browser knows as the page opens.
pub struct Start {
    pub library: Library,
    pub visit: Visit,
    pub account_settings: Settings,
    pub spares: Spares,
    pub device: Option<Device>,
    /// For the ids of games, and the choice of deals.
    pub randomness: [u8; 32],
}

pub struct Table {
    port: Port,
    library: Library,
    lobby: Lobby,
    seat: Seat,
    stage: Stage,
    felt: Felt,
    helper: Helper,
    entries: Entries,
    /// A player who was done with this page's challenge before they came goes on to its results.
    leads_to_results: bool,
    study: Study,
    voice: Voice,
}

impl Table {
    /// The table as the server draws it. Once started, it looks for the game that the player came for.
    pub fn new(rendered: Attempt) -> Self {
        Self::around(Seat::for_own(rendered))
    }

    /// A page from the offline cache has no `ruling`.
    pub fn refereed(game: &str, ruling: Option<Ruling>) -> Self {
        Self::around(Seat::for_hosted(Box::new(Refereed::new(game, ruling))))
    }

    /// `number` is as the address gives it.
    pub fn lesson(number: Option<&str>) -> Self {
        Self::around(Seat::for_hosted(Box::new(Lesson::numbered(number))))
    }

    /// `parameter` reads the address.
    pub fn puzzle(parameter: &dyn Fn(&str) -> Option<String>) -> Self {
        Self::around(Seat::for_hosted(Box::new(Puzzle::at_address(parameter))))
    }

    /// The table at a challenge's link. With `stays`, it doesn't go on to the results.
    pub fn in_challenge(self, invitation: Invitation, stays: bool) -> Self {
        Self { entries: Entries::new(Some(Opened { invitation, entered: None })), leads_to_results: !stays, ..self }
    }

    /// [`Event::Started`] is to follow.
    pub fn start(mut self, start: Start) -> Self {
        (self.port, self.library, self.lobby) = (Port::new(start.randomness), start.library, Lobby::new(start.spares));
        self.seat.device = start.device;
        self.library.saves.merge_settings(&start.account_settings);
        if let Some(rendered) = self.seat.own().map(|own| own.attempt()) {
            self.lobby.open(start.visit, rendered.deal().clone());
            if !rendered.is_blank() {
                self.library.saves.put_looked_at(rendered);
            }
        }
        self
    }

    /// The one way in.
    pub fn update(&mut self, input: Input, now: Moment) -> Vec<Effect> {
        let event = if let Input::Event(event) = &input { Some(event) } else { None };
        self.port.begin(now, event);
        self.seat.play_mut().hear(event, &mut self.port);
        match input {
            Input::Event(event) => self.hear(&event),
            Input::Measured(geometry) => self.felt.hand.measure(geometry),
            Input::Choose(setting, value) => self.choose(setting, value),
            Input::ChooseLanguage(tag) => self.library.choose_language(tag, &self.port),
            _ if !self.stage.is_ready => {}
            Input::Click(command, count) | Input::MenuClick(command, count)
                if !self.felt.gestures.accepts_click(command, count) => {}
            Input::MenuClick(command, _) => {
                self.port.cue(Cue::CloseDialog);
                self.run(command);
            }
            Input::Command(command) | Input::Click(command, _) => self.run(command),
            Input::Pointer(pointer) => {
                self.felt.gestures.feed(pointer).into_iter().for_each(|found| self.follow(found))
            }
            Input::Focused(place) => self.felt.hand.point_at(place),
            Input::Paste(record) => self.lobby.paste(record, &mut self.port),
            Input::Tell(message) => self.voice.tell(message),
        }
        self.settle();
        self.port.finish()
    }

    pub fn scene(&self) -> Scene {
        let Self { port, library, seat, stage, felt, helper, voice, .. } = self;
        let studied = stage.review().filter(|review| review.studied().is_some());
        let study = studied.map(|review| scene::study(review, &self.study, helper.analysis.hindsight()));
        let (to_beat, is_challenged) = (self.to_beat(), self.invitation().is_some());
        Parts { library, seat, stage, felt, helper, voice, port, is_challenged, to_beat, study }.scene()
    }

    /// What a key means here. The browser keeps any other for itself.
    pub fn command_for(&self, key: Key) -> Option<Command> {
        let mode = self.seat.play().progress().view().variant().mode();
        key.command(mode, self.phase() == Phase::Reviewing, self.library.saves.settings().is_on(Setting::Letters))
    }

    fn around(seat: Seat) -> Self {
        let mut port = Port::new([0; 32]);
        let felt = Felt::showing(seat.play(), &mut port);
        let (library, lobby) = (Library::guest(), Lobby::new(Spares::new()));
        let (stage, helper, entries, study, voice) = Default::default();
        Self { port, library, lobby, seat, stage, felt, helper, entries, leads_to_results: false, study, voice }
    }

    fn invitation(&self) -> Option<&Invitation> {
        let game = self.seat.own()?.attempt();
        self.entries.invitation(game.deal()).filter(|_| game.origin() != Origin::Pasted)
    }

    /// What a challenge keeps in sight.
    fn to_beat(&self) -> Option<challenge::Message> {
        let (invitation, game) = (self.invitation()?, self.seat.own()?.attempt());
        Some(match self.library.saves.entry(game.deal()) {
            Some(entry) if entry.id != game.id() => challenge::Message::NotYourEntry,
            _ => invitation.rival.clone().map_or(challenge::Message::NothingToBeat, challenge::Message::ToBeat),
        })
    }

    /// Whether the help that a command brings would cost a rank.
    fn costs_a_rank(&self, command: Command) -> bool {
        self.seat.own().is_some_and(|own| match command {
            Command::Ask(Question::Advice | Question::Plan) => own.stakes.is_coached,
            Command::Ask(_) => own.stakes.is_assisted,
            Command::Review => own.stakes.is_coached && own.may_be_studied() && own.game().moves() > 0,
            _ => false,
        })
    }

    fn phase(&self) -> Phase {
        self.stage.phase(&self.seat, &self.library)
    }

    fn admits(&mut self, command: Command) -> bool {
        self.stage.admits(command, &self.seat, &self.library, &mut self.voice)
    }

    fn hear(&mut self, event: &Event) {
        self.library.hear(event, &mut self.port);
        self.entries.hear(event, &mut self.port);
        self.study.hear(event);
        let Some(own) = self.seat.own() else { return };
        self.lobby.hear(event, own, &mut self.library.saves, &mut self.port);
        let deed = self.helper.hear(event, own, &mut self.library.saves, &mut self.port);
        self.carry_out(deed);
    }

    fn choose(&mut self, setting: Setting, value: Value) {
        self.library.choose(setting, value, &self.port);
        if setting == Setting::Sound {
            self.voice.sound(Sound::Deal);
        } else if self.stage.is_ready && self.seat.own().is_some_and(|own| makes_way_for(setting, value, own)) {
            self.run(Command::Switch(Switch::NewGame));
        }
    }

    fn follow(&mut self, gesture: Gesture) {
        if self.felt.is_waved_clear_by(gesture) {
            self.clear();
            self.felt.hints.is_hushed = true;
        } else if gesture != Gesture::Abandon && self.admits(Command::Play(Play::Activate)) {
            let (view, settings) = (self.seat.play().progress().view(), self.library.saves.settings());
            let action = self.felt.follow(gesture, view, settings, &mut self.voice);
            self.act(action);
        } else {
            self.felt.let_go();
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            _ if !self.admits(command) => {}
            _ if self.costs_a_rank(command) => self.stage.ask(Query::LoseRank(command)),
            Command::Switch(Switch::Restart) if self.seat.own().is_some_and(|own| own.can_restart()) => self.restart(),
            _ => self.obey(command),
        }
    }

    fn restart(&mut self) {
        self.stage.leave_review();
        if self.seat.play().progress().moves() > 0 && self.act(Some(Action::Restart)) {
            self.voice.show(Notice::offering(Message::Restarted, Label::TakeItBack, Command::Play(Play::Undo)));
        }
    }

    fn obey(&mut self, command: Command) {
        let (phase, is_marked) =
            (self.phase(), self.felt.hand.marks != Marks { hint: self.reviewed_action(), ..Marks::default() });
        if command == Command::Dismiss {
            self.felt.hand.put_back(&mut self.voice);
        }
        if matches!(command, Command::Ask(_) | Command::Seek(_) | Command::Study(_) | Command::Dismiss) {
            self.clear();
            self.felt.hints.is_hushed = command == Command::Dismiss && !is_marked;
        }
        let comparison = self.invitation().map(|invitation| invitation.id.results_link());
        let Self { port, library, lobby, seat, stage, felt, helper, study, voice, .. } = self;
        match (command, phase) {
            (Command::Play(play), _) => {
                let action = felt.obey(play, seat.play().progress(), voice, port);
                self.act(action);
            }
            (Command::Look(look), _) => felt.look(look, stage.shown(seat), seat.play().time(port), voice, port),
            (Command::Ask(question), _) => {
                lobby.stay();
                let deed = seat.own().and_then(|own| helper.ask(question, own, &mut library.saves, port));
                self.carry_out(deed);
            }
            (Command::Switch(switch), _) => {
                seat.own().into_iter().for_each(|own| lobby.switch(switch, own, &mut library.saves, voice, port));
            }
            (Command::Go | Command::Pause, Phase::Covered(_)) => {
                lobby.stay();
                seat.obey(Command::Go, voice, port);
            }
            (Command::Pause | Command::GiveUp | Command::PickLine(_) | Command::Share | Command::ShowRecord, _) => {
                seat.obey(command, voice, port);
            }
            (Command::SetOut(_) | Command::GiveAway, _) => {
                seat.obey(command, voice, port);
                felt.clear();
                felt.begin(true, voice, port);
                voice.hush();
            }
            (Command::Review, _) if lobby.leave_retry(seat.own()) => {}
            (Command::Review, _) => {
                helper.analysis.has_failed = false;
                stage.obey(command, seat, voice, port);
            }
            (Command::PlayOnFromHere, _) => self.take_up_solution(),
            (Command::Study(command), _) => {
                let Some((review, own)) = stage.review_mut().zip(seat.own()) else { return };
                review.rejoin();
                match (command, study.mistake(review.studied_move())) {
                    (command::Study::StopOrCarryOn, _) => study.stop_or_carry_on(),
                    (command::Study::BetterPlan, Some(mistake)) => review.branch_off(mistake.better.clone(), port),
                    (command::Study::TryAgain, Some(_)) => {
                        lobby.practise(&review.game(), Some(own.attempt().id()), port)
                    }
                    (_, None) => {}
                }
            }
            (Command::Answer(true), Phase::Asking(Query::LoseRank(asked))) => {
                stage.obey(command, seat, voice, port);
                // A change of phase cancels what has been asked, so it must come first.
                self.settle();
                self.obey(asked);
            }
            (Command::ToggleLargeCards, _) => library.toggle_large_cards(port),
            (Command::Answer(is_mine), Phase::Asking(Query::Adopt(_))) => library.adopt(is_mine, port),
            (Command::Dismiss, Phase::Reviewing) if is_marked => {}
            (Command::Challenge, _) => {
                let link = comparison.or(seat.own().map(|own| format!("/challenge/new?game={}", own.attempt().id())));
                link.into_iter().for_each(|link| port.cue(Cue::Leave(link)));
            }
            (Command::Fullscreen, _) => port.cue(Cue::Fullscreen),
            (Command::Open(dialog), _) => port.cue(Cue::Open(dialog)),
            (Command::Visit(page), _) => port.cue(Cue::Visit(page)),
            _ => stage.obey(command, seat, voice, port),
        }
    }

    fn act(&mut self, action: Option<Action>) -> bool {
        let play = self.seat.play_mut();
        let is_played = action.is_some_and(|action| self.felt.act(action, play, &mut self.voice, &mut self.port));
        if is_played {
            if play.progress().view().is_won() && self.felt.is_lively() {
                self.stage.celebrate(&mut self.port);
            }
            self.helper.cancel(&mut self.port);
            self.seat.has_been_seen();
            self.lobby.stay();
        }
        is_played
    }

    /// An unfinished game is played on to the step that was on show. A finished one keeps its result.
    fn take_up_solution(&mut self) {
        let is_advice = self.stage.review().is_some_and(Review::is_advice);
        let (Some(shown), Some(own)) = (self.stage.leave_review(), self.seat.own_mut()) else { return };
        if !own.catch_up_with(&shown, &self.port) {
            return self.lobby.practise(&shown, None, &mut self.port);
        }
        self.seat.has_been_seen();
        if !is_advice {
            self.voice.tell(Message::PlayingOnAssisted);
        }
    }

    /// The next step of a plan, or the mistake that comes next in a review.
    fn reviewed_action(&self) -> Option<Action> {
        let review = self.stage.review()?;
        let is_mistake = self.study.mistake(review.studied_move()).is_some();
        review.next_action().filter(|_| review.is_plan() || is_mistake)
    }

    fn carry_out(&mut self, deed: Option<Deed>) {
        match deed {
            None => {}
            Some(Deed::Tell(notice)) => self.voice.show(notice),
            Some(Deed::PointOut(action, notice)) => {
                self.felt.hand.marks = Marks { hint: Some(action), ..Marks::default() };
                self.voice.show(notice);
            }
            Some(Deed::TakeBack(undos)) => {
                self.follow_help(Reviewing::No);
                (0..undos).for_each(|_| _ = self.act(Some(Action::Undo)));
                self.voice.speech.clear();
                self.voice.tell(Message::TookBack(undos));
            }
            Some(Deed::ShowSolution(start, actions)) => {
                self.voice.hush();
                self.stage.open(Review::of_solution(*start, actions, &mut self.port), &mut self.seat, &self.port);
            }
            Some(Deed::ShowPlan(start, actions)) => {
                self.voice.hush();
                self.stage.open(Review::of_plan(*start, actions, &mut self.port), &mut self.seat, &self.port);
            }
        }
    }

    fn receive(&mut self, Arrival { attempt, purpose, notice, speech }: Arrival) {
        self.clear();
        let Self { port, library, seat, stage, felt, voice, .. } = self;
        if let Some(own) = seat.own_mut().filter(|_| stage.is_ready) {
            own.put_away(purpose == Purpose::Replace, &mut library.saves, port);
        }
        felt.begin(purpose == Purpose::Replace, voice, port);
        seat.replace(attempt, matches!(purpose, Purpose::Review | Purpose::Analyse));
        match notice {
            // It may be the only sign that this isn't the game that the player came for.
            Some(notice) if !stage.is_ready && !notice.offers.is_empty() => voice.show_until_replaced(notice),
            Some(notice) => voice.show(notice),
            None => {}
        }
        speech.into_iter().for_each(|speech| voice.say(speech));
        stage.begin(purpose, seat, voice, port);
        self.follow_help(Reviewing::No);
        if self.stage.review().is_some() && self.costs_a_rank(Command::Review) {
            self.stage.ask(Query::LoseRank(Command::Review));
        }
    }

    fn follow_help(&mut self, reviewing: Reviewing) {
        if let Some(own) = self.seat.own_mut() {
            let is_challenge = self.entries.invitation(own.game().deal()).is_some();
            self.helper.follow(own, reviewing, is_challenge, &mut self.library.saves, &mut self.port);
        }
    }

    /// Drops all that belonged to the position that was on show.
    fn clear(&mut self) {
        self.felt.clear();
        self.helper.cancel(&mut self.port);
        self.voice.hush_stale();
    }

    /// Lets each machine do what has become due, whatever the input was.
    fn settle(&mut self) {
        if let Some((action, rest)) = self.felt.hints.due(&self.port)
            && self.phase() == Phase::Playing
            && self.act(Some(action))
        {
            self.felt.hints.play_out(rest, true, &mut self.port);
        }
        self.settle_entries();
        if let Some(arrival) = self.lobby.settle(&mut self.library, &mut self.voice, &mut self.port) {
            self.receive(arrival);
        }
        self.stage.is_ready |= self.seat.own().is_none() && self.library.saves.has_notes();
        if self.stage.is_ready {
            self.settle_game();
        }
        self.settle_entries();
        self.library.settle(&mut self.port);
        if self.stage.review().is_some() {
            self.felt.hand.marks.hint = self.reviewed_action();
        }
        let (guide, is_celebrating) = (self.seat.play().guide(), self.phase() == Phase::Celebrating);
        self.felt.settle(self.stage.shown(&self.seat).view(), guide, is_celebrating, &mut self.port);
        self.voice.settle(self.library.saves.settings().is_on(Setting::Sound), &mut self.port);
    }

    /// A guest's games that are about to join the account may hold the entry.
    fn settle_entries(&mut self) {
        if self.library.saves.is_loaded() && !self.library.is_adopting() {
            self.entries.settle(&mut self.library.saves, &mut self.port);
            let finished = self.entries.finished(&self.library.saves).filter(|_| self.leads_to_results);
            finished.into_iter().for_each(|id| self.port.cue(Cue::Replace(id.results_link())));
            self.leads_to_results = false;
        }
    }

    fn settle_game(&mut self) {
        let (voice, port) = (&mut self.voice, &mut self.port);
        self.helper.settle(voice, port);
        self.stage.keep_pace(&mut self.seat, voice, port);
        let is_played_on = self.seat.settle(&mut self.library.saves, voice, port);
        let reviewing = self.study.follow(self.stage.review().and_then(Review::studied), port);
        self.follow_help(reviewing);
        let challenge = self.invitation().map(|invitation| invitation.id.clone());
        if let Some(own) = self.seat.own_mut() {
            own.save(&mut self.library.saves, &mut self.port);
            self.lobby.remember(own, challenge.as_ref(), &self.library.saves, &mut self.port);
            self.lobby.look_around(own, &self.library, &mut self.voice, &mut self.port);
        }
        let phase = self.phase();
        if self.stage.settle(phase, &mut self.port) || is_played_on {
            self.clear();
        }
        // In a refereed game a prompt would be a hint, and a lesson has its own.
        if phase == Phase::Playing && self.seat.play().host() == Host::Browser {
            self.felt.hints.consider(self.seat.play().progress(), &mut self.port);
        }
    }
}
