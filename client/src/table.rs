//! The table's page. It owns the machines and routes between them; what an input means is their business.

use engine::{Action, Attempt, Device};
use protocol::referee::Ruling;
use protocol::settings::{Setting, Settings, Value};
use words::speech;
use words::table::Message;

use crate::address;
use crate::command::{Command, Play, Seek};
use crate::cue::Cue;
use crate::felt::Felt;
use crate::game::{Refereed, Seat};
use crate::geometry::Geometry;
use crate::help::{Deed, Helper};
use crate::input::{Gesture, Key, Marks, Pointer, Target};
use crate::library::Library;
use crate::lobby::{Arrival, Lobby, Purpose, Spares, Visit};
use crate::phase::{Phase, Query, Rebuff};
use crate::place::Place;
use crate::port::{Effect, Event, Moment, Port};
use crate::review::Review;
use crate::scene::{Parts, Scene};
use crate::stage::Stage;
use crate::voice::Voice;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Event(Event),
    /// From a key or a menu.
    Command(Command),
    /// From a button, with the browser's count of clicks.
    Click(Command, u32),
    Pointer(Pointer),
    /// A screen reader or a click has moved the focus to this card.
    Focused(Place),
    Measured(Geometry),
    Choose(Setting, Value),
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
    voice: Voice,
}

impl Table {
    /// The table as the server draws it. Once started, it looks for the game that the player came for.
    pub fn new(rendered: Attempt) -> Self {
        Self::around(Seat::for_own(rendered))
    }

    /// A page from the offline cache has no `ruling`.
    pub fn refereed(game: &str, ruling: Option<Ruling>) -> Self {
        Self::around(Seat::for_refereed(Box::new(Refereed::new(game, ruling))))
    }

    /// [`Event::Started`] is to follow.
    pub fn start(mut self, start: Start) -> Self {
        (self.port, self.library, self.lobby) = (Port::new(start.randomness), start.library, Lobby::new(start.spares));
        self.seat.device = start.device;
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
            Input::Choose(setting, value) => self.library.choose(setting, value, &self.port),
            _ if !self.stage.is_ready => {}
            Input::Click(command, count) if !self.felt.gestures.accepts_click(command, count) => {}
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
        Parts { library, seat, stage, felt, analysis: &helper.analysis, voice, port }.scene()
    }

    /// What a key means here. The browser keeps any other for itself.
    pub fn command_for(&self, key: Key) -> Option<Command> {
        let mode = self.seat.play().progress().view().variant().mode();
        key.command(mode, self.phase() == Phase::Reviewing, self.library.saves.settings().is_on(Setting::Letters))
    }

    fn around(seat: Seat) -> Self {
        let (mut port, mut felt) = (Port::new([0; 32]), Felt::default());
        felt.cards = crate::cards::still(seat.play().progress().view());
        felt.settle(seat.play().progress().view(), &mut port);
        let (library, lobby) = (Library::guest(), Lobby::new(Spares::new()));
        Self {
            port,
            library,
            lobby,
            seat,
            stage: Stage::default(),
            felt,
            helper: Helper::default(),
            voice: Voice::default(),
        }
    }

    fn phase(&self) -> Phase {
        self.stage.phase(&self.seat, &self.library)
    }

    fn admits(&mut self, command: Command) -> bool {
        match self.phase().admits(command, self.seat.is_refereed()) {
            Ok(()) => return self.stage.is_armed(),
            Err(Rebuff::Told(message)) => self.voice.tell(message),
            Err(Rebuff::Said(message)) => self.voice.say(message),
            Err(Rebuff::Nothing) => {}
        }
        false
    }

    fn hear(&mut self, event: &Event) {
        self.library.hear(event, &mut self.port);
        let Some(own) = self.seat.own_mut() else { return };
        self.lobby.hear(event, own, &mut self.library.saves, &mut self.port);
        let deed = self.helper.hear(event, own, &mut self.library.saves, &mut self.port);
        self.carry_out(deed);
    }

    fn follow(&mut self, gesture: Gesture) {
        let is_on_felt = matches!(gesture, Gesture::Tap(Target::Felt(_)) | Gesture::LongPress(Target::Felt(_)));
        if is_on_felt && (self.felt.hand.marks.held.is_none() || gesture == Gesture::Tap(Target::Felt(None))) {
            self.clear();
            self.felt.hints.hush();
        } else if gesture != Gesture::Abandon && self.admits(Command::Play(Play::Activate)) {
            let (view, settings) = (self.seat.play().progress().view(), self.library.saves.settings());
            let action = self.felt.follow(gesture, view, settings, &mut self.voice);
            self.act(action);
        } else {
            self.felt.gestures.cancel();
            self.felt.hand.abandon_drag();
        }
    }

    fn run(&mut self, command: Command) {
        if !self.admits(command) {
            return;
        }
        let (phase, port, voice) = (self.phase(), &mut self.port, &mut self.voice);
        match (command, phase) {
            (Command::Play(play), _) => {
                let action = self.felt.obey(play, self.seat.play().progress(), voice, port);
                self.act(action);
            }
            (Command::Look(look), _) => {
                self.felt.look(look, self.stage.shown(&self.seat), self.seat.play().time(port), voice, port);
            }
            (Command::Go | Command::Pause, Phase::Covered(_)) => {
                self.seat.play_mut().go(port);
                self.lobby.stay();
                voice.say(speech::Message::ClockRunning);
            }
            (Command::Pause, _) => self.seat.play_mut().pause(port).unwrap_or_else(|why| voice.tell(why)),
            (Command::AskToEnd, _) => self.stage.ask(Query::End),
            (Command::Answer(is_mine), Phase::Asking(Query::Adopt(_))) => self.library.adopt(is_mine, port),
            (Command::Answer(true), Phase::Asking(Query::End)) => {
                self.stage.close();
                self.seat.play_mut().end(port);
            }
            (Command::Answer(false) | Command::Dismiss, Phase::Asking(_)) => self.stage.close(),
            (Command::Dismiss, Phase::Reviewing) if self.felt.hand.marks == Marks::default() => self.seek(Seek::Close),
            (Command::Dismiss, _) => {
                self.felt.hand.put_back(voice);
                self.clear();
            }
            (Command::Seek(seek), _) => self.seek(seek),
            (Command::Fullscreen, _) => port.cue(Cue::Fullscreen),
            (Command::Open(dialog), _) => port.cue(Cue::Open(dialog)),
            (Command::Visit(page), _) => port.cue(Cue::Visit(page)),
            _ => self.run_on_own(command),
        }
    }

    /// The commands that a refereed game doesn't have.
    fn run_on_own(&mut self, command: Command) {
        if matches!(command, Command::Ask(_)) {
            self.clear();
        }
        let (saves, voice, port) = (&mut self.library.saves, &mut self.voice, &mut self.port);
        let Some(own) = self.seat.own_mut() else { return };
        let deal = own.attempt().deal();
        match command {
            Command::Ask(question) => {
                let deed = self.helper.ask(question, own, saves, port);
                self.lobby.stay();
                self.carry_out(deed);
            }
            Command::GiveUp if own.game().actions().is_empty() => voice.tell(Message::NothingToLookBackOn),
            Command::GiveUp | Command::Answer(true) => own.give_up(port),
            Command::PickLine(line) => {
                own.pick(line, port);
                self.seat.has_been_seen();
            }
            Command::Switch(switch) => self.lobby.switch(switch, own, saves, voice, port),
            Command::Review => self.review(None),
            Command::ShowRecord => port.cue(Cue::ShowRecord(own.game().to_record())),
            Command::Share => match deal.seed() {
                Some(seed) => port.cue(Cue::Share(address::link(deal.variant(), seed))),
                None => voice.tell(Message::PastedHasNoLink),
            },
            _ => {}
        }
    }

    fn act(&mut self, action: Option<Action>) -> bool {
        let play = self.seat.play_mut();
        let is_played = action.is_some_and(|action| self.felt.act(action, play, &mut self.voice, &self.port));
        if is_played {
            self.helper.cancel(&mut self.port);
            self.seat.has_been_seen();
            self.lobby.stay();
        }
        is_played
    }

    fn carry_out(&mut self, deed: Option<Deed>) {
        match deed {
            None => {}
            Some(Deed::Tell(notice)) => self.voice.show(notice),
            Some(Deed::PointOut(action, message)) => {
                self.felt.hand.marks = Marks { hint: Some(action), ..Marks::default() };
                self.voice.tell(message);
            }
            Some(Deed::TakeBack(undos)) => {
                (0..undos).for_each(|_| _ = self.act(Some(Action::Undo)));
                self.voice.speech.clear();
                self.voice.tell(Message::TookBack(undos));
            }
            Some(Deed::Show(start, actions)) => {
                let review = Review::of_solution(*start, actions, &mut self.port);
                self.open(review);
            }
        }
    }

    fn review(&mut self, line: Option<usize>) {
        match self.seat.own().map(|own| Review::of_line(own, line)) {
            Some(Ok(review)) => self.open(review),
            Some(Err(why)) => self.voice.tell(why),
            None => {}
        }
    }

    fn open(&mut self, review: Review) {
        self.clear();
        self.seat.own_mut().into_iter().for_each(|own| own.stop_clock(&self.port));
        self.stage.open(review);
    }

    fn seek(&mut self, seek: Seek) {
        self.clear();
        match (seek, self.stage.review_mut()) {
            (Seek::OtherLine, Some(review)) => {
                let next = review.line.0 + 1;
                self.review(Some(next));
            }
            (Seek::Close, _) | (_, None) => {
                self.stage.close();
                self.voice.say(speech::Message::BackInTheGame);
            }
            (_, Some(review)) => review.seek(seek, &mut self.voice, &mut self.port),
        }
    }

    fn seat(&mut self, Arrival { attempt, purpose, notice, speech }: Arrival) {
        self.clear();
        self.stage.close();
        if let Some(own) = self.seat.own_mut().filter(|_| self.stage.is_ready) {
            own.put_away(purpose == Purpose::Replace, &mut self.library.saves, &mut self.port);
        }
        if purpose == Purpose::Replace {
            self.felt.cards.clear();
            self.port.cue(Cue::Gather);
        }
        if purpose != Purpose::StandIn {
            self.port.cue(address::remember(&attempt));
        }
        self.seat.replace(attempt, matches!(purpose, Purpose::Review | Purpose::Analyse));
        self.felt.hand.point_at(Place::end_of(0));
        self.stage.is_ready = true;
        notice.into_iter().for_each(|notice| self.voice.show(notice));
        speech.into_iter().for_each(|speech| self.voice.say(speech));
        match purpose {
            Purpose::Review => self.review(None),
            Purpose::Analyse => self.stage.ask(Query::GiveUp),
            _ => {}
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
        if let Some(arrival) = self.lobby.settle(&mut self.library, &mut self.voice, &mut self.port) {
            self.seat(arrival);
        }
        self.stage.is_ready |= self.seat.is_refereed() && self.library.saves.has_notes();
        if self.stage.is_ready {
            self.settle_game();
        }
        self.library.settle(&mut self.port);
        self.felt.settle(self.stage.shown(&self.seat).view(), &mut self.port);
        self.voice.settle(self.library.saves.settings().is_on(Setting::Sound), &mut self.port);
    }

    fn settle_game(&mut self) {
        let (is_member, saves, voice, port) =
            (self.library.is_member(), &mut self.library.saves, &mut self.voice, &mut self.port);
        if let Some(own) = self.seat.own_mut() {
            self.helper.settle(own, saves, voice, port);
            match self.stage.review_mut() {
                Some(review) => review.settle(voice, port),
                None => own.start_clock(port),
            }
        }
        let is_played_on = self.seat.settle(saves, voice, port);
        if let Some(own) = self.seat.own() {
            self.helper.analyse(own, port);
            self.lobby.look_around(own, is_member, saves, voice, port);
        }
        let phase = self.phase();
        if self.stage.settle(phase, &mut self.port) || is_played_on {
            self.clear();
        }
        // In a refereed game a prompt would be a hint.
        if phase == Phase::Playing && !self.seat.is_refereed() {
            self.felt.hints.consider(self.seat.play().progress());
        }
    }
}
