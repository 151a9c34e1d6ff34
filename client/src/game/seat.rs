//! Holds the game on the table, keeps its clock ticking, and notices when it changes by any hand but the player's.

use engine::{Attempt, Device, View};
use words::speech;
use words::table::Message;

use super::own::Own;
use super::play::{Host, Play};
use super::ticker::Ticker;
use crate::command::Command;
use crate::cue::Cue;
use crate::port::Port;
use crate::saves::Saves;
use crate::voice::Voice;
use crate::{address, describe};

enum Game {
    Own(Box<Own>),
    Hosted(Box<dyn Play>),
}

pub struct Seat {
    game: Game,
    pub device: Option<Device>,
    ticker: Ticker,
    /// How many actions the player last saw played, and the table after them.
    seen: (usize, View),
}

impl Seat {
    pub fn for_own(attempt: Attempt) -> Self {
        let own = Own::new(attempt, None, true);
        Self { seen: position(&own), game: Game::Own(Box::new(own)), device: None, ticker: Ticker::default() }
    }

    pub fn for_hosted(play: Box<dyn Play>) -> Self {
        Self { seen: position(&*play), game: Game::Hosted(play), device: None, ticker: Ticker::default() }
    }

    pub fn own(&self) -> Option<&Own> {
        if let Game::Own(own) = &self.game { Some(own) } else { None }
    }

    pub fn own_mut(&mut self) -> Option<&mut Own> {
        if let Game::Own(own) = &mut self.game { Some(own) } else { None }
    }

    pub fn is_refereed(&self) -> bool {
        self.play().host() == Host::Referee
    }

    pub fn play(&self) -> &dyn Play {
        match &self.game {
            Game::Own(own) => &**own,
            Game::Hosted(play) => &**play,
        }
    }

    pub fn play_mut(&mut self) -> &mut dyn Play {
        match &mut self.game {
            Game::Own(own) => &mut **own,
            Game::Hosted(play) => &mut **play,
        }
    }

    pub fn replace(&mut self, attempt: Attempt, is_on_view: bool) {
        self.game = Game::Own(Box::new(Own::new(attempt, self.device, is_on_view)));
        self.ticker = Ticker::default();
        self.has_been_seen();
    }

    /// Carries out what concerns the game as a whole.
    pub fn obey(&mut self, command: Command, voice: &mut Voice, port: &mut Port) {
        match (command, self.own_mut()) {
            (Command::Go, _) => {
                self.play_mut().go(port);
                voice.say(speech::Message::ClockRunning);
            }
            (Command::Pause, _) => self.play_mut().pause(port).unwrap_or_else(|why| voice.tell(why)),
            (Command::GiveUp, Some(own)) if own.game().actions().is_empty() => voice.tell(Message::NothingToLookBackOn),
            (Command::GiveUp, Some(own)) => own.give_up(port),
            (Command::PickLine(line), Some(own)) => {
                own.pick(line, port);
                self.has_been_seen();
            }
            (Command::SetOut(_) | Command::GiveAway, _) => {
                self.play_mut().steer(command, port);
                self.has_been_seen();
            }
            (Command::ShowRecord, Some(own)) => port.cue(Cue::ShowRecord(own.game().to_record())),
            (Command::Share, Some(own)) => match own.game().deal().seed() {
                Some(seed) => port.cue(Cue::Share(address::link(own.game().deal().variant(), seed))),
                None => voice.tell(Message::PastedHasNoLink),
            },
            _ => {}
        }
    }

    /// The position is the player's own doing.
    pub fn has_been_seen(&mut self) {
        self.seen = position(self.play());
    }

    /// True if the moves have changed under the player's hand.
    pub fn settle(&mut self, saves: &mut Saves, voice: &mut Voice, port: &mut Port) -> bool {
        let news = self.play_mut().settle(saves, port);
        if let Some(warning) = self.ticker.settle(self.play().time(port), port) {
            voice.say(warning);
        }
        let now = position(self.play());
        let (actions, before) = std::mem::replace(&mut self.seen, now);
        let has_changed = before != self.seen.1;
        let changes = if has_changed { describe::changes(&before, &self.seen.1) } else { Vec::new() };
        // A referee that only names the cards that have turned up changes no move.
        let is_played_on = actions != self.seen.0 || has_changed && (news.is_some() || !self.is_refereed());
        match news {
            Some(message) => voice.tell(message),
            None if is_played_on && self.own().is_some() => voice.say(speech::Message::PlayedElsewhere),
            None if !changes.is_empty() && actions > 0 && self.is_refereed() => voice.say_all(changes),
            None => {}
        }
        is_played_on
    }
}

fn position(play: &dyn Play) -> (usize, View) {
    (play.progress().actions().len(), play.progress().view().clone())
}
