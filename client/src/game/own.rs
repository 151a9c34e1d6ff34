//! A game that this browser deals, times and saves.

use engine::{Action, Attempt, Device, Game, Help, Origin, Outcome, Progress, Refusal};
use protocol::settings::Setting;
use words::table::Message;

use super::clock::Clock;
use super::play::{Cover, Host, Play, Time};
use crate::command::Command;
use crate::port::{Effect, Event, Port};
use crate::saves::Saves;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Unsaved {
    Nothing,
    Time,
    Play,
}

pub struct Own {
    attempt: Attempt,
    /// While lines conflict, this stays the one that was played here.
    game: Game,
    clock: Clock,
    cover: Option<Cover>,
    device: Option<Device>,
    /// It was opened to be looked at, which changes nothing in it.
    is_on_view: bool,
    /// The help that any further move has had.
    foreknowledge: Help,
    /// The coach has helped with any further move.
    pub is_advised: bool,
    /// The player's choice for games that have no move yet.
    wants_no_undo: bool,
    /// It is a daily deal that has had no move and no help.
    awaits_date: bool,
    /// The date whose daily deal it is, in days since 1970, if the server has said.
    day: Option<u32>,
    unsaved: Unsaved,
}

impl Own {
    pub fn new(attempt: Attempt, device: Option<Device>, is_on_view: bool, day: Option<u32>) -> Self {
        let game = attempt.game();
        let cover = match attempt.origin() {
            _ if attempt.time_limit().is_none() || game.is_over() || attempt.is_conceded() => None,
            _ if attempt.played_ms() > 0 || !game.actions().is_empty() => Some(Cover::Paused),
            // The server's page has shown the cards already, so the first move starts the clock.
            Origin::Link => None,
            _ => Some(Cover::AwaitingGo),
        };
        let clock = Clock::stopped_at(attempt.played_ms());
        let awaits_date = attempt.origin() == Origin::Daily && attempt.is_blank();
        let (foreknowledge, unsaved) = (Help::Unaided, Unsaved::Play);
        let (is_advised, wants_no_undo) = (false, false);
        Self {
            attempt,
            game,
            clock,
            cover,
            device,
            is_on_view,
            foreknowledge,
            is_advised,
            wants_no_undo,
            awaits_date,
            day,
            unsaved,
        }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_on_view(&self) -> bool {
        self.is_on_view
    }

    /// Whether leaving it would be a loss.
    pub fn is_under_way(&self) -> bool {
        !self.is_on_view && self.attempt.summary().is_in_progress()
    }

    /// Whether the player is done with it, though a game that was left can be taken up again.
    pub fn is_past(&self) -> bool {
        let summary = self.attempt.summary();
        self.is_done() || summary.outcome == Outcome::Left && !summary.is_in_progress()
    }

    /// Whether the coach may review it. A no-undo game has no coach for as long as it could still be won.
    pub fn may_be_studied(&self) -> bool {
        self.is_done() || self.is_past() && !self.is_no_undo()
    }

    pub fn is_coached(&self) -> bool {
        self.attempt.is_coached() || self.is_advised && self.is_under_way()
    }

    pub fn is_no_undo(&self) -> bool {
        let is_free_to_choose = self.attempt.is_blank() && self.attempt.origin() != Origin::Pasted;
        self.attempt.is_no_undo() || self.wants_no_undo && is_free_to_choose && !self.is_done()
    }

    /// Whether this is what a no-undo game does without.
    pub fn bars(&self, command: Command) -> bool {
        command.is_barred_without_undo() && !self.is_done() && self.is_no_undo()
    }

    pub fn pick(&mut self, line: usize, port: &Port) {
        self.amend().pick(line, port.now.date);
        self.follow(port);
    }

    /// Plays the actions that `game` has beyond this one's. False if it is over, or went another way.
    pub fn catch_up_with(&mut self, game: &Game, port: &Port) -> bool {
        let Some(rest) = game.actions().strip_prefix(self.game.actions()).filter(|_| !self.is_done()) else {
            return false;
        };
        self.go(port);
        rest.iter().all(|&action| self.act(action, port).is_ok())
    }

    pub fn give_up(&mut self, port: &Port) {
        self.stop_clock(port);
        self.amend().concede(port.now.date);
        self.cover = None;
    }

    pub fn receive(&mut self, help: Help) {
        if self.attempt.help() < help {
            self.amend().receive(help);
        }
    }

    pub fn receive_coaching(&mut self) {
        if !self.attempt.is_coached() {
            self.amend().receive_coaching();
        }
    }

    /// A win of this deal has been seen. A game on view isn't marked for that until it is played.
    pub fn foresee(&mut self) {
        self.foreknowledge = Help::Assisted;
        if !self.is_on_view {
            self.receive(self.foreknowledge);
        }
    }

    /// Takes it off the table. If the player is leaving it for a new game, that is a loss.
    pub fn put_away(&mut self, is_leaving: bool, saves: &mut Saves, port: &mut Port) {
        self.stop_clock(port);
        if is_leaving && self.is_under_way() {
            self.amend().leave(port.now.date);
        } else if is_leaving && self.attempt.is_blank() && self.attempt.played_ms() > 0 {
            // With no move it is no loss, but its clock has run, so it would come back as the game in progress.
            self.end(port);
        }
        self.settle(saves, port);
    }

    /// Time out of sight, or in a replay, isn't time played.
    pub fn stop_clock(&mut self, port: &Port) {
        if self.clock.is_running() {
            _ = self.pause(port);
        }
    }

    /// Goes on counting the time of a game that needs no Go.
    pub fn start_clock(&mut self, port: &Port) {
        if !self.clock.is_running() && self.cover.is_none() && !port.is_hidden && !self.is_done() && self.is_under_way()
        {
            self.clock.start(port.now.steady);
        }
    }

    pub fn save(&mut self, saves: &mut Saves, port: &mut Port) {
        match std::mem::replace(&mut self.unsaved, Unsaved::Nothing) {
            Unsaved::Nothing => {}
            Unsaved::Time => saves.put_time(&self.attempt),
            Unsaved::Play => {
                saves.put(&self.attempt);
                // Some browsers ask the player, who by now has something worth keeping.
                if self.attempt.summary().counts() {
                    port.ask(Effect::Persist);
                }
            }
        }
    }

    fn amend(&mut self) -> &mut Attempt {
        self.unsaved = Unsaved::Play;
        &mut self.attempt
    }

    fn limit_ms(&self) -> Option<u64> {
        self.attempt.time_limit().map(|seconds| u64::from(seconds) * 1000)
    }

    /// Writes the clock into the attempt, so that no reload wins time back.
    fn bank_time(&mut self, port: &Port) {
        self.attempt.set_played_ms(self.time(port).played_ms);
    }

    fn log(&mut self, port: &Port) -> Result<(), Refusal> {
        self.bank_time(port);
        self.unsaved = Unsaved::Play;
        let logged = self.attempt.record_on(self.device, &self.game, port.now.date);
        logged.map_err(|_| Refusal::TooManyActions).inspect_err(|_| self.game = self.attempt.game())
    }

    /// The daily attempt begun first is the entry, and an attempt's date is fixed. So the first move goes into a new
    /// one, or a tab left open since the morning would displace what has been played since.
    fn begin_afresh(&mut self, port: &mut Port) {
        let (id, deal) = (port.random().into(), self.game.deal().clone());
        if let Ok(attempt) = Attempt::new(id, deal, self.attempt.time_limit(), Origin::Daily, port.now.date) {
            let former = std::mem::replace(&mut self.attempt, attempt);
            self.mark(former.help(), former.is_no_undo(), port);
            _ = self.log(port);
        }
    }

    /// Notes how a move is being played, before it is logged.
    fn mark(&mut self, help: Help, is_no_undo: bool, port: &Port) {
        if self.day == Some(port.day_at(port.now.date)) {
            self.attempt.begin_on_its_day();
        }
        if is_no_undo {
            self.attempt.forgo_undo();
        }
        if self.is_advised {
            self.attempt.receive_coaching();
        }
        self.receive(help);
    }

    /// Shows what has been merged into the attempt.
    fn follow(&mut self, port: &Port) {
        if !self.attempt.needs_pick() {
            self.game = self.attempt.game();
        }
        self.awaits_date &= self.game.actions().is_empty();
        self.clock.catch_up(self.attempt.played_ms(), port.now.steady);
        if self.is_done() {
            (self.clock, self.cover) = (Clock::stopped_at(self.attempt.played_ms()), None);
        } else if self.attempt.summary().outcome == Outcome::Left && !self.is_under_way() && self.limit_ms().is_none() {
            self.clock.stop(port.now.steady);
        } else if self.limit_ms().is_some() && !self.clock.is_running() && self.attempt.played_ms() > 0 {
            // The clock was started elsewhere, so the cards can't be studied here for free.
            self.cover = Some(Cover::Paused);
        }
    }
}

impl Play for Own {
    fn host(&self) -> Host {
        Host::Browser
    }

    fn progress(&self) -> &Progress {
        &self.game
    }

    fn cover(&self) -> Option<Cover> {
        self.cover
    }

    fn is_done(&self) -> bool {
        self.game.is_over() || self.attempt.is_conceded()
    }

    fn time(&self, port: &Port) -> Time {
        let played_ms = self.clock.played_ms(port.now.steady).min(self.limit_ms().unwrap_or(u64::MAX));
        let at_end = self.game.seconds_left().map(|seconds| u64::from(seconds) * 1000);
        let left_ms = self.limit_ms().map(|limit| at_end.unwrap_or(limit - played_ms));
        Time { played_ms, left_ms, is_running: self.clock.is_running() }
    }

    fn act(&mut self, action: Action, port: &Port) -> Result<(), Refusal> {
        let (seconds_left, is_no_undo) = (self.time(port).seconds_left(), self.is_no_undo());
        self.game.play(action)?;
        self.mark(self.foreknowledge, is_no_undo, port);
        self.is_on_view = false;
        self.clock.start(port.now.steady);
        if self.game.is_over() {
            self.clock.stop(port.now.steady);
            // Classic has no clock to end.
            _ = self.game.end(seconds_left);
        }
        self.log(port)
    }

    fn objection(&self, action: Action) -> Option<Message> {
        (action == Action::Undo && self.is_no_undo()).then_some(Message::NotInNoUndoGame)
    }

    fn go(&mut self, port: &Port) {
        if self.cover.take().is_some() {
            self.is_on_view = false;
            self.clock.start(port.now.steady);
            if self.attempt.summary().outcome == Outcome::Left && !self.is_under_way() {
                self.amend().resume(port.now.date);
            }
        }
    }

    fn pause(&mut self, port: &Port) -> Result<(), Message> {
        self.clock.stop(port.now.steady);
        self.bank_time(port);
        self.unsaved = Unsaved::Play;
        if self.game.view().variant().mode().has_clock() && !self.is_done() {
            self.cover.get_or_insert(Cover::Paused);
        }
        Ok(())
    }

    fn end(&mut self, port: &Port) {
        if self.game.end(self.time(port).seconds_left()).is_ok() {
            self.clock.stop(port.now.steady);
            self.cover = None;
            _ = self.log(port);
        }
    }

    fn hear(&mut self, event: Option<&Event>, port: &mut Port) {
        let time = self.time(port);
        if time.is_running && time.left_ms == Some(0) {
            self.end(port);
        } else if event == Some(&Event::Hidden) {
            self.stop_clock(port);
        } else if time.is_running && time.left_ms.is_some() && matches!(event, Some(Event::Woke(_))) {
            self.bank_time(port);
            if self.unsaved == Unsaved::Nothing {
                self.unsaved = Unsaved::Time;
            }
        }
    }

    fn settle(&mut self, saves: &mut Saves, port: &mut Port) -> Option<Message> {
        self.wants_no_undo = saves.settings().is_on(Setting::NoUndo);
        self.awaits_date &= self.attempt.is_blank() || !self.game.actions().is_empty();
        if !self.game.actions().is_empty() && std::mem::take(&mut self.awaits_date) {
            self.begin_afresh(port);
        }
        self.save(saves, port);
        let before = self.attempt.clone();
        if let Some(stored) = saves.peek(self.attempt.id()).filter(|&stored| *stored != before)
            && self.attempt.merge(stored).is_ok()
            && self.attempt != before
        {
            self.follow(port);
        }
        None
    }
}
