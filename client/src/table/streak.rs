//! The daily streak, where it is earned: on a daily deal's result, and after the day's last puzzle.

use protocol::daily::DailyDeal;

use super::game::solved_puzzle_days;
use crate::io::server::{Call, Reply};
use crate::io::{Event, Io, Ticket};
use crate::pages::daily::Record;
use crate::player::saves::Saves;

#[derive(Default)]
pub struct Streak {
    /// The date for which the deals were asked for, and that request until it is answered.
    asked: Option<(u32, Option<Ticket>)>,
    /// They say which day a game belongs to.
    deals: Option<Vec<DailyDeal>>,
    /// The date and the versions of the saves that `days` is from.
    version: Option<(u32, u32, u32)>,
    days: Option<usize>,
}

impl Streak {
    /// Nothing unless it is wanted, and there is one.
    pub fn days(&self) -> Option<usize> {
        self.days.filter(|&days| days > 0)
    }

    pub fn handle(&mut self, event: &Event) {
        match (event, &mut self.asked) {
            (Event::Replied(ticket, reply), Some((_, asked))) if *asked == Some(*ticket) => {
                *asked = None;
                if let Ok(Reply::Daily(known)) = reply {
                    (self.deals, self.version) = (Some(known.deals.clone()), None);
                }
            }
            (Event::Reconnected, Some((_, None))) if self.deals.is_none() => self.asked = None,
            _ => {}
        }
    }

    pub fn poll(&mut self, is_wanted: bool, saves: &Saves, io: &mut Io) {
        let today = io.now.today();
        if !is_wanted {
            return (self.version, self.days) = (None, None);
        }
        if self.asked.is_none_or(|(day, _)| day != today) {
            self.asked = Some((today, Some(io.call(Call::Daily(today)))));
        }
        if self.version.replace((today, saves.games_version(), saves.facts_version())) != self.version {
            let games: Vec<_> = saves.played().copied().collect();
            self.days =
                self.deals.as_ref().map(|deals| Record::new(deals, &games, solved_puzzle_days(saves)).streaks(today).0);
        }
    }
}
