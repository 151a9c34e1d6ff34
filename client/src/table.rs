//! The table's page. It owns the machines and routes between them; what an input means is their business.

use engine::{Action, Attempt, Device};
use protocol::challenge::Invitation;
use protocol::referee::Ruling;
use protocol::settings::{Setting, Settings, Value};
use words::table::Message;

use crate::challenge::{Challenges, Courier};
use crate::command::{Command, Play, Switch};
use crate::cue::{Cue, Sound};
use crate::felt::Felt;
use crate::game::{Host, Lesson, Puzzle, Refereed, Seat};
use crate::geometry::Geometry;
use crate::help::{Deed, Helper, Reviewing, Study};
use crate::input::{Gesture, Key, Marks, Pointer};
use crate::library::Library;
use crate::lobby::{Arrival, Lobby, Purpose, Spares, Visit, day_of, makes_way_for};
use crate::phase::{Phase, Query};
use crate::place::Place;
use crate::port::{Effect, Event, Moment, Port};
use crate::review::Review;
use crate::reviewer::Reviewer;
use crate::scene::{Parts, Scene};
use crate::stage::Stage;
use crate::voice::Voice;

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
    /// How far the player's own time is ahead of UTC.
    pub utc_offset_ms: i64,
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
    challenges: Option<Box<dyn Challenges>>,
    reviewer: Option<Box<dyn Reviewer>>,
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

    /// `parameter` reads the address, and `day` is the player's own date, in days since 1970.
    pub fn puzzle(parameter: &dyn Fn(&str) -> Option<String>, day: u32) -> Self {
        Self::around(Seat::for_hosted(Box::new(Puzzle::at_address(parameter, day))))
    }

    /// Adds what a guest's first load leaves out: challenges, and the coach's review. `opened` is the challenge whose
    /// link the page is.
    pub fn in_full(self, opened: Option<Invitation>) -> Self {
        Self { challenges: Some(Box::new(Courier::new(opened))), reviewer: Some(Box::<Study>::default()), ..self }
    }

    /// [`Event::Started`] is to follow.
    pub fn start(mut self, start: Start) -> Self {
        (self.port, self.library, self.lobby) = (Port::new(start.randomness), start.library, Lobby::new(start.spares));
        (self.seat.device, self.port.utc_offset_ms) = (start.device, start.utc_offset_ms);
        self.library.saves.merge_settings(&start.account_settings);
        if let Some(rendered) = self.seat.own().map(|own| own.attempt()) {
            self.lobby.open(start.visit, rendered.deal().clone());
            if !rendered.is_blank() {
                self.library.saves.put(rendered);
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
        let studied = self.reviewer.as_ref().zip(stage.review().filter(|review| review.studied().is_some()));
        let study = studied.map(|(reviewer, review)| reviewer.scene(review, helper.analysis.hindsight()));
        let challenged = self.challenges.as_ref().zip(seat.own());
        let to_beat =
            challenged.and_then(|(challenges, own)| challenges.to_beat(&own.attempt().summary(), &library.saves));
        let is_challenged = self.invitation().is_some();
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
        let (stage, helper, voice) = Default::default();
        Self { port, library, lobby, seat, stage, felt, helper, challenges: None, reviewer: None, voice }
    }

    fn invitation(&self) -> Option<&Invitation> {
        self.challenges.as_ref()?.invitation(&self.seat.own()?.attempt().summary())
    }

    fn phase(&self) -> Phase {
        self.stage.phase(&self.seat, &self.library)
    }

    fn admits(&mut self, command: Command) -> bool {
        self.stage.admits(command, &self.seat, &self.library, &mut self.voice)
    }

    fn hear(&mut self, event: &Event) {
        self.library.hear(event, &mut self.port);
        self.challenges.iter_mut().for_each(|challenges| challenges.hear(event, &mut self.port));
        self.reviewer.iter_mut().for_each(|reviewer| reviewer.hear(event));
        let Some(own) = self.seat.own_mut() else { return };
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
        if !self.admits(command) {
            return;
        }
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
        let Self { port, library, lobby, seat, stage, felt, helper, reviewer, voice, .. } = self;
        match (command, phase) {
            (Command::Play(play), _) => {
                let action = felt.obey(play, seat.play().progress(), voice, port);
                self.act(action);
            }
            (Command::Look(look), _) => felt.look(look, stage.shown(seat), seat.play().time(port), voice, port),
            (Command::Ask(question), _) => {
                lobby.stay();
                let deed = seat.own_mut().and_then(|own| helper.ask(question, own, &mut library.saves, port));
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
                if let (Some(reviewer), Some(review), Some(own)) = (reviewer, stage.review_mut(), seat.own()) {
                    reviewer.obey(command, review, own, lobby, port);
                }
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
        let is_mistake = self.reviewer.as_ref().is_some_and(|reviewer| reviewer.objects(review));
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
                (0..undos).for_each(|_| _ = self.act(Some(Action::Undo)));
                self.voice.speech.clear();
                self.voice.tell(Message::TookBack(undos));
            }
            Some(Deed::ShowSolution(start, actions)) => {
                self.stage.open(Review::of_solution(*start, actions, &mut self.port), &mut self.seat, &self.port);
            }
            Some(Deed::ShowPlan(start, actions)) => {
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
        let day = day_of(attempt.deal(), &library.saves);
        seat.replace(attempt, matches!(purpose, Purpose::Review | Purpose::Analyse), day);
        match notice {
            // It may be the only sign that this isn't the game that the player came for.
            Some(notice) if !stage.is_ready && !notice.offers.is_empty() => voice.show_until_replaced(notice),
            Some(notice) => voice.show(notice),
            None => {}
        }
        speech.into_iter().for_each(|speech| voice.say(speech));
        stage.begin(purpose, seat, voice, port);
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
        if let Some(arrival) = self.lobby.settle(&mut self.library, &mut self.voice, &mut self.port) {
            self.receive(arrival);
        }
        self.stage.is_ready |= self.seat.own().is_none() && self.library.saves.has_notes();
        if self.stage.is_ready {
            self.settle_game();
        }
        self.challenges.iter_mut().for_each(|challenges| challenges.settle(&mut self.library.saves, &mut self.port));
        self.library.settle(&mut self.port);
        if self.stage.review().is_some() {
            self.felt.hand.marks.hint = self.reviewed_action();
        }
        let (guide, is_celebrating) = (self.seat.play().guide(), self.phase() == Phase::Celebrating);
        self.felt.settle(self.stage.shown(&self.seat).view(), guide, is_celebrating, &mut self.port);
        self.voice.settle(self.library.saves.settings().is_on(Setting::Sound), &mut self.port);
    }

    fn settle_game(&mut self) {
        let (is_member, saves, voice, port) =
            (self.library.is_member(), &mut self.library.saves, &mut self.voice, &mut self.port);
        if let Some(own) = self.seat.own_mut() {
            self.helper.settle(own, saves, voice, port);
        }
        self.stage.keep_pace(&mut self.seat, voice, port);
        let is_played_on = self.seat.settle(saves, voice, port);
        if let Some(own) = self.seat.own_mut() {
            let studied = self.stage.review().and_then(Review::studied);
            let reviewing = self.reviewer.as_mut().map_or(Reviewing::No, |reviewer| reviewer.follow(studied, port));
            self.helper.follow(own, reviewing, saves, port);
            own.save(saves, port);
            self.lobby.remember(own, port);
            if studied.is_some() && self.reviewer.is_none() {
                self.lobby.leave_for_review(own, saves, port);
            }
            self.lobby.look_around(own, is_member, saves, voice, port);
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
