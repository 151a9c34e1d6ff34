//! Holds the game on the table, keeps its clock ticking, and notices when it changes by any hand but the player's.

use std::ops::{Deref, DerefMut};
use words::{Message, message};

use engine::{Action, Attempt, Device, Game, Refusal, View};

use super::own::Own;
use super::playable::{GameKind, Playable};
use super::ticker::Ticker;
use crate::io::Io;
use crate::io::page::PageEffect;
use crate::player::saves::Saves;
use crate::table::command::GameCommand;
use crate::table::messages::Feedback;
use crate::table::{address, describe};

enum Inner {
    Own(Box<Own>),
    Other(Box<dyn Playable>),
}

/// Why an action wasn't played.
pub enum Rejection {
    Illegal(Refusal),
    /// The rules allow it, but this game or lesson doesn't.
    Unwanted(Message),
}

pub struct CurrentGame {
    game: Inner,
    device: Option<Device>,
    ticker: Ticker,
    /// How many actions the player last saw played, and the table after them.
    seen: (usize, View),
}

impl Deref for CurrentGame {
    type Target = dyn Playable;

    fn deref(&self) -> &Self::Target {
        match &self.game {
            Inner::Own(own) => &**own,
            Inner::Other(other) => &**other,
        }
    }
}

impl DerefMut for CurrentGame {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match &mut self.game {
            Inner::Own(own) => &mut **own,
            Inner::Other(other) => &mut **other,
        }
    }
}

impl CurrentGame {
    pub fn of_own(attempt: Attempt) -> Self {
        let own = Own::new(attempt, None, true);
        Self { seen: position(&own), game: Inner::Own(Box::new(own)), device: None, ticker: Ticker::default() }
    }

    pub fn of_other(game: Box<dyn Playable>) -> Self {
        Self { seen: position(&*game), game: Inner::Other(game), device: None, ticker: Ticker::default() }
    }

    pub fn play_on(&mut self, device: Option<Device>) {
        self.device = device;
    }

    pub fn own(&self) -> Option<&Own> {
        if let Inner::Own(own) = &self.game { Some(own) } else { None }
    }

    pub fn own_mut(&mut self) -> Option<&mut Own> {
        if let Inner::Own(own) = &mut self.game { Some(own) } else { None }
    }

    pub fn replace(&mut self, attempt: Attempt, is_on_view: bool) {
        self.game = Inner::Own(Box::new(Own::new(attempt, self.device, is_on_view)));
        self.ticker = Ticker::default();
        self.seen = position(&**self);
    }

    pub fn try_action(&mut self, action: Action, io: &Io) -> Result<(), Rejection> {
        self.objection(action).map_or(Ok(()), |why| Err(Rejection::Unwanted(why)))?;
        self.act(action, io).map_err(Rejection::Illegal)?;
        self.seen = position(&**self);
        Ok(())
    }

    /// Plays the actions that `game` has beyond this one's. False if it is over, or went another way.
    pub fn catch_up_with(&mut self, game: &Game, io: &Io) -> bool {
        let rest = game.actions().strip_prefix(self.progress().actions()).filter(|_| !self.is_done());
        rest.inspect(|_| self.go(io)).is_some_and(|rest| rest.iter().all(|&action| self.try_action(action, io).is_ok()))
    }

    pub fn run(&mut self, command: GameCommand, io: &mut Io) -> Feedback {
        match (command, self.own_mut()) {
            (GameCommand::Go, _) => {
                self.go(io);
                return Feedback::speech(message!(SpeechClockRunning));
            }
            (GameCommand::Pause, _) => return self.pause(io).err().map_or(Feedback::None, Feedback::notice),
            (GameCommand::End, _) => self.end(io),
            (GameCommand::GiveUp, Some(own)) if own.game().actions().is_empty() => {
                return Feedback::notice(message!(TableNothingToLookBackOn));
            }
            (GameCommand::GiveUp, Some(own)) => own.give_up(io),
            (GameCommand::PickLine(line), Some(own)) => {
                own.pick(line, io);
                self.seen = position(&**self);
            }
            (GameCommand::Open(_) | GameCommand::ShowSolution | GameCommand::Again | GameCommand::Next, _) => {
                self.navigate(command, io);
                self.seen = position(&**self);
            }
            (GameCommand::ShowRecord, Some(own)) => io.page(PageEffect::ShowRecord(own.game().to_record())),
            (GameCommand::Share, Some(own)) => match own.game().deal().seed() {
                Some(seed) => io.page(PageEffect::Share(address::link(own.game().deal().variant(), seed))),
                None => return Feedback::notice(message!(TablePastedHasNoLink)),
            },
            (GameCommand::GiveUp | GameCommand::PickLine(_) | GameCommand::ShowRecord | GameCommand::Share, None) => {}
        }
        Feedback::None
    }

    /// Whether the moves have changed under the player's hand, and what there is to say of that and of the clock.
    pub fn poll_changes(&mut self, saves: &mut Saves, io: &mut Io) -> (bool, [Feedback; 2]) {
        let (news, is_refereed) = (self.poll(saves, io), self.kind() == GameKind::Refereed);
        let (time, now) = (self.time(io), position(&**self));
        let of_the_clock = self.ticker.poll(time, io).map_or(Feedback::None, Feedback::speech);
        let (actions, before) = std::mem::replace(&mut self.seen, now);
        let has_changed = before != self.seen.1;
        let changes = if has_changed { describe::changes(&before, &self.seen.1) } else { Vec::new() };
        // A referee that only names the cards that have turned up changes no move.
        let is_played_on = actions != self.seen.0 || has_changed && (news.is_some() || !is_refereed);
        let of_the_moves = match news {
            Some(message) => Feedback::notice(message),
            None if is_played_on && self.own().is_some() => Feedback::speech(message!(SpeechPlayedElsewhere)),
            None if !changes.is_empty() && actions > 0 && is_refereed => Feedback::Speech(changes),
            None => Feedback::None,
        };
        (is_played_on, [of_the_clock, of_the_moves])
    }
}

fn position(game: &dyn Playable) -> (usize, View) {
    (game.progress().actions().len(), game.progress().view().clone())
}
