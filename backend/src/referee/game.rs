//! The referee's rulings, with no I/O.

use engine::{Action, Progress};
use protocol::referee::{Command, Objection, Phase, Ruling};

use super::store::Stored;
use crate::{Error, Result};

/// The most actions in a game, undos included.
pub const MAX_ACTIONS: usize = 3_000;
/// The most text in one [`Command::Play`]: room for a whole log.
pub const MAX_PLAY_BYTES: usize = MAX_ACTIONS * "1-2x12 ".len();

/// A game at one moment.
pub(super) struct LiveGame {
    game: Stored,
    progress: Progress,
    now: u64,
}

impl LiveGame {
    pub fn new(game: Stored, now: u64) -> Result<Self> {
        let deal = game.deal()?;
        let mut progress = Progress::refereed(deal.variant(), deal.deck().iter().copied().map(Some).collect());
        for action in game.actions() {
            progress.play(action?).map_err(Error::internal)?;
        }
        // Requests overtake each other and servers' clocks differ, but a game's time never runs backwards.
        let now = now.max(game.changed_at);
        Ok(Self { game, progress, now })
    }

    /// Returns the game as it should now be stored, and what to tell the player.
    pub fn run(mut self, command: &Command) -> (Stored, Ruling) {
        if self.game.clock.phase(self.now) == Phase::Over {
            self.end();
        }
        let objection = self.rule_on(command).err();
        if self.progress.view().is_won() {
            self.end();
        }
        self.game.moves = spaced(self.progress.actions().iter().map(Action::to_string));
        let tally = self.progress.tally(self.game.seconds_left().unwrap_or(0));
        self.game.score = tally.expect("a Timed game has a tally").total();
        let ruling = self.ruling(objection);
        (self.game, ruling)
    }

    fn rule_on(&mut self, command: &Command) -> Result<(), Objection> {
        match (command, self.phase()) {
            (Command::Play { index, actions }, _) => self.play(*index, actions)?,
            (Command::End, _) => self.end(),
            (Command::Go, Phase::Waiting) | (Command::Resume, Phase::Paused) => self.game.clock.run(self.now),
            (Command::Pause, Phase::Running) if self.game.clock.pause_ms == 0 => return Err(Objection::NoPauseLeft),
            (Command::Pause, Phase::Running) => self.game.clock.pause(self.now),
            (Command::Pause | Command::Resume, Phase::Waiting) => return Err(Objection::NotStarted),
            // Anything else is a look, or a repeat.
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, index: usize, actions: &str) -> Result<(), Objection> {
        if actions.len() > MAX_PLAY_BYTES {
            return Err(Objection::TooLong);
        }
        if index > self.progress.actions().len() {
            return Err(Objection::Gap);
        }
        for (index, text) in (index..).zip(actions.split_whitespace()) {
            let action: Action = text.parse().map_err(|_| Objection::Illegal)?;
            match (self.progress.actions().get(index), self.phase()) {
                (Some(&logged), _) if logged == action => {}
                (Some(_), _) => return Err(Objection::Overtaken),
                // The rules come last, since a refusal tells something of the cards.
                (None, Phase::Waiting) => return Err(Objection::NotStarted),
                (None, Phase::Paused) => return Err(Objection::Paused),
                (None, Phase::Over) => return Err(Objection::Over),
                (None, Phase::Running) if index >= MAX_ACTIONS => return Err(Objection::TooLong),
                (None, Phase::Running) => self.progress.play(action).map_err(|_| Objection::Illegal)?,
            }
        }
        Ok(())
    }

    fn end(&mut self) {
        self.game.seconds_left.get_or_insert((self.game.clock.ms_left(self.now) / 1000).cast_signed());
    }

    fn phase(&self) -> Phase {
        if self.game.seconds_left.is_some() { Phase::Over } else { self.game.clock.phase(self.now) }
    }

    fn ruling(&self, objection: Option<Objection>) -> Ruling {
        let (game, phase) = (&self.game, self.phase());
        let is_covered = matches!(phase, Phase::Waiting | Phase::Paused);
        let shown = self.progress.view().seen().into_iter().map(|card| card.filter(|_| !is_covered));
        Ruling {
            id: game.id.clone(),
            suits: game.suits,
            time_limit: game.time_limit,
            moves: game.moves.clone(),
            cards: spaced(shown.map(|card| card.map_or("##".to_owned(), |card| card.to_string()))),
            phase,
            ms_left: game.seconds_left().map_or(game.clock.ms_left(self.now), |seconds| u64::from(seconds) * 1000),
            pause_ms_left: if phase == Phase::Over { 0 } else { game.clock.pause_ms_left(self.now) },
            seconds_left: game.seconds_left(),
            par: game.shown_par(),
            is_called_off: game.removals > 0,
            objection,
        }
    }
}

fn spaced(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(" ")
}
