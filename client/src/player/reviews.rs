//! Reviews finished games in the background, and keeps a short report of each. Nothing is shown, so nothing is marked.

use engine::{AttemptId, Category, Summary};
use protocol::coach::{self, LONGEST_REVIEW, Report};
use protocol::worker::{Answer, Topic};

use super::facts;
use super::saves::{Fetched, Saves};
use crate::io::storage::json;
use crate::io::{Event, Io, Ticket};

/// How many of the latest games of each category have their reports made, and go into the figures.
pub const LATEST: usize = 30;

/// Nothing if the game has been played on since it was made.
pub fn report(game: &Summary, saves: &Saves) -> Option<Report> {
    let report: Report = serde_json::from_str(&saves.fact(&facts::review(game.id))?.value).ok()?;
    ((report.moves, report.undos) == (game.moves, game.undos)).then_some(report)
}

/// Of the wins and losses among these, the latest few of each category, the newest first.
pub fn latest<'a>(games: impl Iterator<Item = &'a Summary>, count: usize) -> Vec<&'a Summary> {
    let mut games: Vec<_> = games.filter(|game| game.counts() && !game.is_in_progress()).collect();
    games.sort_unstable_by_key(|game| std::cmp::Reverse((game.at, game.id)));
    let mut room: Vec<_> = Category::all().map(|category| (category, count)).collect();
    games.retain(|game| {
        let room = room.iter_mut().find(|room| room.0 == Category::of(game));
        room.is_some_and(|room| room.1.checked_sub(1).map(|rest| room.1 = rest).is_some())
    });
    games
}

/// How many in a hundred the coach wins of deals as hard as the latest of these, once any has been graded.
pub fn coachs_win_percent(category: Category, games: &[Summary], saves: &Saves) -> Option<u32> {
    let games = latest(games.iter().filter(|game| Category::of(game) == category), LATEST);
    let rate = |game: &Summary| Some(coach::win_percent(game.variant, report(game, saves)?.grade));
    let rates: Vec<_> = games.into_iter().filter_map(rate).collect();
    (rates.iter().sum::<u32>() + rates.len() as u32 / 2).checked_div(rates.len() as u32)
}

#[derive(Default)]
pub struct Reviewer {
    /// The version of the games that was last looked through.
    version: Option<u32>,
    /// The next is last.
    queue: Vec<AttemptId>,
    asked: Option<(Ticket, AttemptId)>,
    /// In a row. One may be the game's fault, and a second means that the worker can't be loaded.
    failures: u8,
}

impl Reviewer {
    /// Lines up those of the latest `count` games of each category that have no report.
    pub fn look(&mut self, count: usize, saves: &Saves) {
        if saves.is_loaded() && !saves.has_backlog() && self.version.replace(saves.games_version()) != self.version {
            let is_due = |game: &&Summary| game.moves <= LONGEST_REVIEW && report(game, saves).is_none();
            self.queue = latest(saves.played(), count).into_iter().filter(is_due).map(|game| game.id).rev().collect();
        }
    }

    pub fn is_working(&self) -> bool {
        self.asked.is_some() || !self.queue.is_empty() && !self.has_given_up()
    }

    pub fn handle(&mut self, event: &Event, saves: &mut Saves, io: &Io) {
        if matches!(event, Event::Reconnected) && self.failures > 0 {
            (self.failures, self.version) = (0, None);
        }
        let Event::Answered(ticket, answer) = event else { return };
        let Some((_, game)) = self.asked.take_if(|asked| asked.0 == *ticket) else { return };
        self.failures = if answer.is_some() { 0 } else { self.failures + 1 };
        if let Some(Answer::Report(report)) = answer.as_ref().filter(|_| saves.knows(game)) {
            saves.set_derived_fact(facts::review(game), json(report), io.now.date);
        }
    }

    fn has_given_up(&self) -> bool {
        self.failures >= 2
    }

    /// Starts on the next game, if it is free to.
    pub fn poll(&mut self, saves: &mut Saves, io: &mut Io) {
        while let Some(&id) =
            self.queue.last().filter(|_| self.asked.is_none() && !self.has_given_up() && !io.is_hidden)
        {
            // Another tab or device may have got there first.
            let is_due = saves.summary(id).is_some_and(|game| report(&game, saves).is_none());
            match is_due.then(|| saves.fetch(id)) {
                Some(Fetched::Loading) => return,
                Some(Fetched::Found(game)) => {
                    self.asked = Some((io.ask_worker(Topic::Report, game.game().to_record()), id))
                }
                _ => {}
            }
            self.queue.pop();
        }
    }
}
