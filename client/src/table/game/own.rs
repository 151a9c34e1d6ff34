//! A game that this browser deals, times and saves.

use engine::{Action, Attempt, Device, Game, Help, Origin, Outcome, Progress, Refusal};
use protocol::settings::Setting;
use words::{Message, message};

use super::clock::Clock;
use super::playable::{Cover, GameKind, Playable, Time};
use crate::io::{Effect, Event, Io};
use crate::player::help_seen::{self, Marks};
use crate::player::saves::Saves;
use crate::table::command::Command;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unsaved {
    Nothing,
    Time,
    /// It has been opened, resumed or paused.
    Look,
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
    /// What any further move is marked with.
    seen: Marks,
    /// Help has been seen since it was dealt.
    has_asked: bool,
    /// Which of those marks would cost a rank.
    stakes: Marks,
    /// The player's choice for games that have no move yet.
    wants_no_undo: bool,
    /// The latest first move among the other games of its deal. This one's comes after, whatever the clock says.
    others_began_at: u64,
    unsaved: Unsaved,
}

impl Own {
    pub fn new(attempt: Attempt, device: Option<Device>, is_on_view: bool) -> Self {
        let game = attempt.game();
        let cover = match attempt.origin() {
            _ if attempt.time_limit().is_none() || game.is_over() || attempt.is_conceded() => None,
            _ if attempt.played_ms() > 0 || !game.actions().is_empty() => Some(Cover::Paused),
            // The server's page has shown the cards already, so the first move starts the clock.
            Origin::Link => None,
            _ => Some(Cover::AwaitingGo),
        };
        let clock = Clock::stopped_at(attempt.played_ms());
        // A pasted game comes with its moves.
        let unsaved = if attempt.origin() == Origin::Pasted { Unsaved::Play } else { Unsaved::Look };
        let (seen, has_asked, stakes, wants_no_undo, others_began_at) = Default::default();
        Self {
            attempt,
            game,
            clock,
            cover,
            device,
            is_on_view,
            seen,
            has_asked,
            stakes,
            wants_no_undo,
            others_began_at,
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

    /// Its marks, with those that its next move would bring.
    pub fn marks(&self) -> Marks {
        let own = Marks { is_assisted: self.attempt.help() != Help::Unaided, is_coached: self.attempt.is_coached() };
        if self.is_past() || self.is_on_view { own } else { own.or(self.seen) }
    }

    /// Which marks would cost a rank.
    pub fn stakes(&self) -> Marks {
        self.stakes
    }

    pub fn read_help_seen(&mut self, is_challenge: bool, is_chance_showing: bool, saves: &Saves) {
        self.stakes = help_seen::stakes(&self.attempt, is_challenge, saves);
        self.seen =
            help_seen::marks(&self.attempt, saves).or(Marks { is_coached: is_chance_showing, is_assisted: false });
        self.has_asked = help_seen::has_asked(&self.attempt, saves);
    }

    /// Whether it has no move, and no help has been asked for at it.
    pub fn is_untouched(&self) -> bool {
        self.attempt.is_blank() && !self.has_asked
    }

    pub fn is_no_undo(&self) -> bool {
        let is_free_to_choose = self.is_untouched() && self.attempt.origin() != Origin::Pasted;
        self.attempt.is_no_undo() || self.wants_no_undo && is_free_to_choose && !self.is_done()
    }

    /// Whether Restart is an action of this game. Otherwise it begins another.
    pub fn can_restart(&self) -> bool {
        self.game.deal().variant().mode().can_restart() && !self.is_past() && !self.is_no_undo()
    }

    /// Whether this is what a no-undo game does without.
    pub fn bars(&self, command: Command) -> bool {
        command.is_barred_without_undo() && !self.is_done() && self.is_no_undo()
    }

    pub fn pick(&mut self, line: usize, io: &Io) {
        self.amend().pick(line, io.now.date);
        self.follow(io);
    }

    pub fn give_up(&mut self, io: &Io) {
        self.stop_clock(io);
        self.amend().concede(io.now.date);
        self.cover = None;
    }

    /// Takes it off the table. If the player is leaving it for a new game, that is a loss.
    pub fn put_away(&mut self, is_leaving: bool, saves: &mut Saves, io: &mut Io) {
        self.stop_clock(io);
        if is_leaving && self.is_under_way() {
            self.amend().leave(io.now.date);
        } else if is_leaving && self.attempt.is_blank() && self.attempt.played_ms() > 0 {
            // With no move it is no loss, but its clock has run, so it would come back as the game in progress.
            self.end(io);
        }
        self.poll(saves, io);
    }

    /// Time out of sight, or in a replay, isn't time played.
    pub fn stop_clock(&mut self, io: &Io) {
        if self.clock.is_running() {
            _ = self.pause(io);
        }
    }

    /// Goes on counting the time of a game that needs no Go.
    pub fn start_clock(&mut self, io: &Io) {
        let is_in_play = self.cover.is_none() && !io.is_hidden && !self.attempt.needs_pick();
        if !self.clock.is_running() && is_in_play && !self.is_done() && self.is_under_way() {
            self.clock.start(io.now.steady);
        }
    }

    pub fn save(&mut self, saves: &mut Saves, io: &mut Io) {
        match std::mem::replace(&mut self.unsaved, Unsaved::Nothing) {
            Unsaved::Nothing => {}
            Unsaved::Time => saves.put_time(&self.attempt),
            Unsaved::Look => saves.put_looked_at(&self.attempt),
            Unsaved::Play => {
                saves.put(&self.attempt.clone().into());
                // Some browsers ask the player, who by now has something worth keeping.
                if self.attempt.summary().counts() {
                    io.ask(Effect::Persist);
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
    fn bank_time(&mut self, io: &Io) {
        self.attempt.set_played_ms(self.time(io).played_ms);
    }

    fn log(&mut self, io: &Io) -> Result<(), Refusal> {
        self.bank_time(io);
        self.unsaved = Unsaved::Play;
        let logged = self.attempt.record_on(self.device, &self.game, io.now.date);
        logged.map_err(|_| Refusal::TooManyActions).inspect_err(|_| self.game = self.attempt.game())
    }

    /// Notes how a move is being played, before it is logged.
    fn mark(&mut self, is_no_undo: bool, io: &Io) {
        self.attempt.begin(io.now.date.max(self.others_began_at + 1), io.now.today());
        if is_no_undo {
            self.attempt.forgo_undo();
        }
        if self.seen.is_coached {
            self.attempt.receive_coaching();
        }
        if self.seen.is_assisted {
            self.attempt.receive(Help::Assisted);
        }
    }

    fn note_unsaved(&mut self, unsaved: Unsaved) {
        self.unsaved = self.unsaved.max(unsaved);
    }

    /// Shows what has been merged into the attempt.
    fn follow(&mut self, io: &Io) {
        if !self.attempt.needs_pick() {
            self.game = self.attempt.game();
        }
        self.clock.catch_up(self.attempt.played_ms(), io.now.steady);
        if self.is_done() {
            (self.clock, self.cover) = (Clock::stopped_at(self.attempt.played_ms()), None);
        } else if self.attempt.needs_pick() {
            self.stop_clock(io);
        } else if self.attempt.summary().outcome == Outcome::Left && !self.is_under_way() && self.limit_ms().is_none() {
            self.clock.stop(io.now.steady);
        } else if self.limit_ms().is_some() && !self.clock.is_running() && self.attempt.played_ms() > 0 {
            // The clock was started elsewhere, so the cards can't be studied here for free.
            self.cover = Some(Cover::Paused);
        }
    }
}

impl Playable for Own {
    fn kind(&self) -> GameKind {
        GameKind::Own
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

    fn time(&self, io: &Io) -> Time {
        let played_ms = self.clock.played_ms(io.now.steady).min(self.limit_ms().unwrap_or(u64::MAX));
        let at_end = self.game.seconds_left().map(|seconds| u64::from(seconds) * 1000);
        let left_ms = self.limit_ms().map(|limit| at_end.unwrap_or(limit - played_ms));
        Time { played_ms, left_ms, is_running: self.clock.is_running() }
    }

    fn act(&mut self, action: Action, io: &Io) -> Result<(), Refusal> {
        let (seconds_left, is_no_undo) = (self.time(io).seconds_left(), self.is_no_undo());
        self.game.play(action)?;
        self.mark(is_no_undo, io);
        self.is_on_view = false;
        self.clock.start(io.now.steady);
        if self.game.is_over() {
            self.clock.stop(io.now.steady);
            // Classic has no clock to end.
            _ = self.game.end(seconds_left);
        }
        self.log(io)
    }

    fn objection(&self, action: Action) -> Option<Message> {
        (action == Action::Undo && self.is_no_undo()).then_some(message!(TableNotInNoUndoGame))
    }

    fn go(&mut self, io: &Io) {
        if self.cover.take().is_some() {
            self.is_on_view = false;
            self.clock.start(io.now.steady);
            if self.attempt.summary().outcome == Outcome::Left && !self.is_under_way() {
                self.amend().resume(io.now.date);
            }
        }
    }

    fn pause(&mut self, io: &Io) -> Result<(), Message> {
        self.clock.stop(io.now.steady);
        self.bank_time(io);
        self.note_unsaved(Unsaved::Look);
        if self.game.view().variant().mode().has_clock() && !self.is_done() {
            self.cover.get_or_insert(Cover::Paused);
        }
        Ok(())
    }

    fn end(&mut self, io: &Io) {
        if self.game.end(self.time(io).seconds_left()).is_ok() {
            self.clock.stop(io.now.steady);
            self.cover = None;
            _ = self.log(io);
        }
    }

    fn handle(&mut self, event: Option<&Event>, io: &mut Io) {
        let time = self.time(io);
        if time.is_running && time.left_ms == Some(0) {
            self.end(io);
        } else if matches!(event, Some(Event::Hidden)) {
            self.stop_clock(io);
        } else if time.is_running && time.left_ms.is_some() && matches!(event, Some(Event::Woke(_))) {
            self.bank_time(io);
            self.note_unsaved(Unsaved::Time);
        }
    }

    fn poll(&mut self, saves: &mut Saves, io: &mut Io) -> Option<Message> {
        self.wants_no_undo = saves.settings().is_on(Setting::NoUndo);
        let others = saves.games_of(self.game.deal().variant(), self.game.deal().seed());
        let begun = others.filter(|other| other.outcome != Outcome::Unplayed);
        self.others_began_at = begun.map(|other| other.first_move_at).max().unwrap_or(0);
        self.save(saves, io);
        let before = self.attempt.clone();
        if let Some(stored) = saves.peek(self.attempt.id()).filter(|&stored| *stored != before)
            && self.attempt.merge(stored).is_ok()
            && self.attempt != before
        {
            self.follow(io);
        }
        None
    }
}
