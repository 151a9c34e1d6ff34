//! What must become of the entries in challenges.

use engine::{AttemptId, Game, Summary};

use super::ledger::Owner;
use super::run::{Run, challenges};
use super::totals::Seen;
use crate::rig::TabId;

impl Run {
    /// Whoever has opened a challenge and finished a game of its deal is in it, unless a restore has taken that away.
    pub fn check_entered(&mut self, tab: TabId, games: &[Summary]) {
        let (owner, entries) = (Owner::of(&self.world, tab), self.world.server.entries());
        let is_theirs = |attempt: &str| {
            self.ledger.games.iter().any(|game| game.0.to_string() == attempt && game.1.contains(&owner))
        };
        for id in challenges() {
            let note = self.world[self.world[tab].device]
                .near
                .get(&self.world[tab].owner, &format!("challenge.{}", id.as_str()));
            let is_finished = |game: &Summary| {
                (game.variant, game.seed) == (id.variant(), Some(1)) && (game.is_over || game.is_given_up)
            };
            if note.is_some() && games.iter().any(is_finished) && !self.ledger.database.was_restored() {
                let is_in = entries.iter().any(|entry| entry.0 == id.as_str() && is_theirs(&entry.1));
                assert!(is_in, "{owner:?} has no entry in {id:?}, with {note:?}");
            }
        }
    }

    /// Each is a game that somebody played.
    pub fn check_entries(&mut self) {
        for (_, attempt, record) in self.world.server.entries() {
            let (attempt, game) = (attempt.parse::<AttemptId>().unwrap(), Game::from_record(&record).unwrap());
            let was_played = self.lines.iter().any(|line| line.0 == attempt && line.1.actions() == game.actions());
            assert!(was_played, "nobody played {record}");
            self.totals.count(Seen::ChallengeEntries);
        }
    }
}
