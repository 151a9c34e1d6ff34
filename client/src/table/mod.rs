//! The table's page. It owns the machines and routes between them; what an input means is their business.
//!
//! Each machine has `handle`, for an event, and `poll`, for whatever has become due. It is lent the saves and the
//! [`Io`], and gives back anything that concerns another machine.

pub mod address;
pub mod board;
mod button;
pub mod command;
pub(crate) mod describe;
pub(crate) mod game;
mod help;
mod messages;
mod news;
pub(crate) mod next_game;
mod overlay;
mod phase;
mod review;
mod routing;
pub mod scene;
mod streak;

use address::{Address, Intent};
use board::geometry::Geometry;
use board::place::Place;
use board::{Board, Key, Pointer};
use command::{Command, PageCommand, Seek};
use engine::{Attempt, Device, Game, Origin, Remark};
use game::{CurrentGame, Drill, GameKind, Lesson, Own, Playable, Puzzle, Refereed};
use help::{Help, Reviewing, Study};
use messages::{Feedback, Messages, Notice};
use news::News;
use next_game::{Arrival, NextGame, Purpose, Spares, Visit};
use overlay::Overlay;
use phase::{Phase, Query};
use protocol::challenge::Invitation;
use protocol::news::Mark;
use protocol::referee::Ruling;
use protocol::settings::{Setting, Settings, Value};
use review::Review;
use streak::Streak;
use words::{Message, Words, message, sentence};

use crate::io::page::{Page, PageEffect, Sound};
use crate::io::{Effect, Event, Io, Machine, Moment};
use crate::player::PlayerData;
use crate::player::challenge::{Delivery, Entries, Maker, Opened};
use crate::player::reviews::{self, Reviewer};

const REVIEWED_AT_THE_TABLE: usize = 1;

#[derive(Clone, Debug)]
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
    /// Made by [`Input::paste`].
    Paste(Result<(Box<Game>, Option<Message>), Message>),
    /// Something that the page has to tell, such as that a link was copied.
    Tell(Message),
}

impl Input {
    /// Reads the record first, so that the reader's code is loaded with its dialog and not with the table.
    pub fn paste(record: &str) -> Self {
        Self::Paste(Game::read(record).map(|game| (Box::new(game), Remark::of(record).map(sentence))).map_err(sentence))
    }
}

impl From<Event> for Input {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

/// What the browser knows as the page opens.
pub struct Start {
    pub player: PlayerData,
    pub visit: Visit,
    pub account_settings: Settings,
    pub spares: Spares,
    pub device: Option<Device>,
    /// Nothing for a visitor who can have no news, or if the server wasn't reached.
    pub news: Option<Mark>,
    /// For the ids of games, and the choice of deals.
    pub randomness: [u8; 32],
}

pub struct Table {
    io: Io,
    player: PlayerData,
    next_game: NextGame,
    game: CurrentGame,
    overlay: Overlay,
    board: Board,
    help: Help,
    study: Study,
    reviewer: Reviewer,
    entries: Entries,
    maker: Maker,
    news: News,
    streak: Streak,
    /// The address of a refereed game, until the review that it asks for has been opened.
    linked_review: Option<Address>,
    messages: Messages,
    /// Until the player's own game is on the table, nothing is taken in and nothing is saved.
    is_ready: bool,
    /// A player who was done with this page's challenge before they came goes on to its results.
    leads_to_results: bool,
}

impl Machine for Table {
    type Input = Input;

    fn update(&mut self, input: Input, now: Moment) -> Vec<Effect> {
        let event = if let Input::Event(event) = &input { Some(event) } else { None };
        self.io.begin(now, event);
        self.game.handle(event, &mut self.io);
        match input {
            Input::Event(event) => self.handle(&event),
            Input::Measured(geometry) => self.board.measure(geometry),
            Input::Choose(setting, value) => self.choose(setting, value),
            Input::ChooseLanguage(tag) => self.player.choose_language(tag, &self.io),
            _ if !self.is_ready => {}
            Input::Click(command, count) | Input::MenuClick(command, count)
                if !self.board.accepts_click(command, count) => {}
            Input::MenuClick(command, _) => {
                self.io.page(PageEffect::CloseDialog);
                self.try_command(command);
            }
            Input::Command(command) | Input::Click(command, _) => self.try_command(command),
            Input::Pointer(pointer) => self.board.gestures(pointer).into_iter().for_each(|found| self.follow(found)),
            Input::Focused(place) => self.board.move_cursor(place),
            Input::Paste(Err(why_not)) => self.io.page(PageEffect::Report(why_not)),
            Input::Paste(Ok((game, remark))) => {
                self.game
                    .own()
                    .into_iter()
                    .for_each(|own| self.next_game.paste(&game, remark.clone(), own, &mut self.io));
            }
            Input::Tell(message) => self.tell(Feedback::LastingNotice(message.into())),
        }
        self.poll();
        self.io.finish()
    }
}

impl Table {
    /// The table as the server draws it. Once started, it looks for the game that the player came for.
    pub fn new(rendered: Attempt) -> Self {
        Self::around(CurrentGame::of_own(rendered))
    }

    /// A page from the offline cache has no `ruling`.
    pub fn refereed(game: &str, ruling: Option<Ruling>) -> Self {
        Self::around(CurrentGame::of_other(Box::new(Refereed::new(game, ruling))))
    }

    /// `parameter` reads the address.
    pub fn lesson(parameter: &dyn Fn(&str) -> Option<String>) -> Self {
        Self::around(CurrentGame::of_other(Box::new(Lesson::at_address(parameter))))
    }

    /// `parameter` reads the address.
    pub fn puzzle(parameter: &dyn Fn(&str) -> Option<String>) -> Self {
        Self::around(CurrentGame::of_other(match Drill::at_address(parameter) {
            Some(drill) => Box::new(drill),
            None => Box::new(Puzzle::at_address(parameter)),
        }))
    }

    /// The table at a challenge's link. With `stays`, it doesn't go on to the results.
    pub fn in_challenge(self, invitation: Invitation, stays: bool) -> Self {
        Self { entries: Entries::new(Some(Opened { invitation, entered: None })), leads_to_results: !stays, ..self }
    }

    /// [`Event::Started`] is to follow.
    pub fn start(mut self, start: Start) -> Self {
        (self.io, self.player, self.next_game) = (Io::new(start.randomness), start.player, NextGame::new(start.spares));
        self.game.play_on(start.device);
        let can_have_news = self.player.is_member() && self.game.kind() != GameKind::Refereed;
        self.news = News::new(start.news.or(can_have_news.then(Mark::default)));
        let is_review = |address: &Address| address.intent == Intent::Review && self.game.kind() == GameKind::Refereed;
        self.linked_review = start.visit.address.clone().ok().filter(is_review);
        self.player.saves.merge_settings(&start.account_settings);
        if let Some(rendered) = self.game.own().map(|own| own.attempt()) {
            self.next_game.open(start.visit, rendered.deal().clone());
            if !rendered.is_blank() {
                self.player.saves.put_looked_at(rendered);
            }
        }
        self
    }

    /// What a key means here. The browser keeps any other for itself.
    pub fn command_for(&self, key: Key) -> Option<Command> {
        let mode = self.game.progress().view().variant().mode();
        key.command(mode, self.phase() == Phase::Reviewing, self.player.saves.settings().is_on(Setting::Letters))
    }

    fn around(game: CurrentGame) -> Self {
        let mut io = Io::new([0; 32]);
        let board = Board::showing(game.progress().view(), game.guide(), &mut io);
        Self {
            io,
            player: PlayerData::guest(),
            next_game: NextGame::new(Spares::new()),
            game,
            overlay: Overlay::default(),
            board,
            help: Help::default(),
            study: Study::default(),
            reviewer: Reviewer::default(),
            entries: Entries::default(),
            maker: Maker::default(),
            news: News::default(),
            streak: Streak::default(),
            linked_review: None,
            messages: Messages::default(),
            is_ready: false,
            leads_to_results: false,
        }
    }

    fn invitation(&self) -> Option<&Invitation> {
        let game = self.game.own()?.attempt();
        self.entries.invitation(game.deal()).filter(|_| game.origin() != Origin::Pasted)
    }

    fn phase(&self) -> Phase {
        match self.player.offer() {
            Some(offer) if self.is_ready && self.game.own().is_some() => Phase::Asking(Query::Adopt(offer)),
            _ => self.overlay.phase(&self.game, self.is_ready),
        }
    }

    /// No answer of the worker's may act on the table once another notice has replaced "Thinking".
    fn tell(&mut self, feedback: Feedback) {
        if feedback.has_notice() && self.help.thinking_notice().is_some() {
            self.help.cancel(&mut self.io);
        }
        self.messages.show(feedback);
    }

    /// Drops all that belonged to the position that was on show.
    fn clear(&mut self) {
        self.board.clear();
        self.help.cancel(&mut self.io);
        self.messages.drop_stale_notice();
    }

    fn handle(&mut self, event: &Event) {
        self.player.handle(event, &mut self.io);
        self.entries.handle(event, &mut self.io);
        self.maker.handle(event, &mut self.io);
        self.news.handle(event);
        self.streak.handle(event);
        self.study.handle(event);
        self.reviewer.handle(event, &mut self.player.saves, &self.io);
        self.next_game.handle(event, &mut self.player.saves);
        let outcome = self.game.own().and_then(|own| self.help.handle(event, own, &mut self.player.saves, &self.io));
        outcome.into_iter().for_each(|outcome| self.show_help(outcome));
    }

    /// Lets each machine do what has become due, whatever the input was.
    fn poll(&mut self) {
        if let Some((action, rest)) = self.board.next_finishing_move(&self.io)
            && self.phase() == Phase::Playing
            && self.act(action)
        {
            self.board.go_on_finishing(rest, &mut self.io);
        }
        self.poll_entries();
        match self.next_game.poll(&mut self.player, &mut self.io) {
            Ok(arrival) => arrival.into_iter().for_each(|arrival| self.receive(arrival)),
            Err(why_not) => self.tell(Feedback::notice(why_not)),
        }
        self.is_ready |= self.game.own().is_none() && self.player.saves.has_notes();
        if self.is_ready {
            self.poll_game();
        }
        self.poll_entries();
        self.player.poll(&mut self.io);
        if self.overlay.review().is_some() {
            self.board.light(&self.reviewed_actions());
        }
        let is_celebrating = self.phase() == Phase::Celebrating;
        let guide = self.game.guide();
        self.messages.cheer(guide.as_ref().is_some_and(|guide| guide.is_solved));
        self.board.poll(self.overlay.shown(&self.game).view(), guide, is_celebrating, &mut self.io);
        self.messages.poll(self.player.saves.settings().is_on(Setting::Sound), &mut self.io);
    }

    /// A guest's games that are about to join the account may hold the entry.
    fn poll_entries(&mut self) {
        if self.player.saves.is_loaded() && !self.player.is_adopting() {
            self.entries.poll(&mut self.player.saves, &mut self.io);
            let finished = self.entries.finished(&self.player.saves).filter(|_| self.leads_to_results);
            finished.into_iter().for_each(|id| self.io.page(PageEffect::Replace(id.results_link())));
            self.leads_to_results = false;
            self.maker.take_over(&self.player.saves);
            if let Some(news) = self.maker.poll(&mut self.player.saves, &mut self.io) {
                self.tell(Feedback::Notice(challenge_made(news)));
            }
        }
    }

    fn poll_game(&mut self) {
        self.help.poll(&self.io);
        if self.overlay.lets_the_clock_run() {
            self.game.own_mut().into_iter().for_each(|own| own.start_clock(&self.io));
        }
        let said = self.overlay.poll(self.game.cover().is_some() || self.game.is_done(), &mut self.io);
        self.tell(said);
        let (is_played_on, news) = self.game.poll_changes(&mut self.player.saves, &mut self.io);
        news.into_iter().for_each(|news| self.tell(news));
        if let Some(Address { step, .. }) = self.linked_review.take_if(|_| self.game.is_done()) {
            self.review_line(None);
            step.into_iter().for_each(|step| _ = self.overlay.seek(Seek::To(step), &mut self.io));
        }
        self.game.keep_review(self.overlay.review().and_then(Review::link), &mut self.io);
        let reviewing = self.study.follow(self.overlay.review().and_then(Review::studied), &mut self.io);
        self.follow_help(reviewing);
        let challenge = self.invitation().map(|invitation| invitation.id.clone());
        if let Some(own) = self.game.own_mut() {
            own.save(&mut self.player.saves, &mut self.io);
            self.next_game.remember(
                own,
                challenge.as_ref(),
                self.overlay.review().and_then(Review::link),
                &self.player.saves,
                &mut self.io,
            );
            let is_quiet = self.messages.notice().is_none() && self.help.thinking_notice().is_none();
            let offer = self.next_game.look_around(own, &self.player, is_quiet, &mut self.io);
            offer.into_iter().for_each(|offer| self.tell(Feedback::Notice(offer)));
        }
        if reviewing != Reviewing::Working {
            self.review_in_background();
        }
        let phase = self.phase();
        if self.overlay.enter(phase, &mut self.io) || is_played_on {
            self.clear();
        }
        self.streak.poll(self.shows_streak(), &self.player.saves, &mut self.io);
        self.news.poll(&mut self.io).into_iter().for_each(|clock| self.tell(Feedback::Notice(clock)));
        // In a refereed game a prompt would be a hint, and a lesson has its own.
        if let Some(own) = self.game.own().filter(|_| phase == Phase::Playing) {
            let look = &mut |io: &mut Io| self.help.look_beyond_hints(own.game(), io);
            let hint = self.board.advise(own.game(), self.player.wants_tips(), look, &mut self.io);
            self.tell(hint);
        }
    }

    fn shows_streak(&self) -> bool {
        match self.game.own() {
            Some(own) => own.is_done() && own.attempt().origin() == Origin::Daily,
            None => self.game.guide().is_some_and(|guide| guide.ends_the_day),
        }
    }

    /// The table looks only between games, and only at the last of each kind, so that play is never slowed. Drills need more.
    fn review_in_background(&mut self) {
        let is_between_games = |own: &Own| own.is_done() || own.game().actions().is_empty();
        let count = match self.game.own() {
            _ if self.player.is_catching_up() => None,
            Some(own) => (self.next_game.has_played() && is_between_games(own)).then_some(REVIEWED_AT_THE_TABLE),
            None => (self.game.kind() == GameKind::Puzzle && self.game.cover().is_none()).then_some(reviews::LATEST),
        };
        count.into_iter().for_each(|count| self.reviewer.look(count, &self.player.saves));
        self.reviewer.poll(&mut self.player.saves, &mut self.io);
    }

    fn receive(&mut self, Arrival { attempt, purpose, notice, speech, step }: Arrival) {
        self.clear();
        self.help.forget_plan();
        if self.is_ready {
            self.news.look_again();
        }
        if let Some(own) = self.game.own_mut().filter(|_| self.is_ready) {
            own.put_away(purpose == Purpose::Replace, &mut self.player.saves, &mut self.io);
        }
        self.board.begin(purpose == Purpose::Replace, &mut self.io);
        if purpose == Purpose::Replace {
            self.messages.sound(Sound::Shuffle);
        }
        self.game.replace(attempt, matches!(purpose, Purpose::Review | Purpose::Analyse));
        notice.into_iter().for_each(|notice| self.tell(Feedback::Notice(notice)));
        speech.into_iter().for_each(|speech| self.tell(Feedback::speech(speech)));
        self.is_ready = true;
        self.overlay.close();
        match purpose {
            Purpose::Analyse if !self.game.progress().view().is_won() => self.overlay.ask(Query::GiveUp),
            Purpose::Review | Purpose::ReviewInPlay | Purpose::Analyse => self.review_line(None),
            Purpose::Play | Purpose::Replace => {}
        }
        if let Some(step) = step {
            _ = self.overlay.seek(Seek::To(step), &mut self.io);
        }
        self.follow_help(Reviewing::No);
        if self.overlay.review().is_some() && self.costs_a_rank(Command::Review) {
            self.overlay.ask(Query::LoseRank(Command::Review));
        }
    }

    /// What the help may show depends on the game's marks, and what it shows marks the game.
    fn follow_help(&mut self, reviewing: Reviewing) {
        if let Some(own) = self.game.own_mut() {
            let is_challenge = self.entries.invitation(own.game().deal()).is_some();
            own.read_help_seen(is_challenge, false, &self.player.saves);
            self.help.follow(own, reviewing, &mut self.player.saves, &mut self.io);
            own.read_help_seen(is_challenge, self.help.chance().is_some(), &self.player.saves);
        }
    }
}

/// Of a challenge that was asked for while the server couldn't be reached.
fn challenge_made(delivery: Delivery) -> Notice {
    match delivery {
        Delivery::Refused(why) => message!(ChallengeNotMade, why = why.message()).into(),
        _ => Notice::offering(
            message!(ChallengeNowReady),
            message!(LabelTakeALook),
            Command::Page(PageCommand::Visit(Page::Challenges)),
        ),
    }
}
