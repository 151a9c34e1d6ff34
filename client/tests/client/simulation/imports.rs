//! Importing a file, which may be left half done for another page to finish.

use engine::{Action, Attempt, Deal, Game, Origin, Variant};
use words::Words;

use super::answers::solution;
use super::copies::{Deed, Mark};
use super::ledger::{Owner, PageId};
use super::run::Run;
use super::totals::Seen;
use crate::rig::{DeviceId, Page, TabId};

pub struct Import {
    page: PageId,
    device: DeviceId,
    owner: String,
    games: Vec<Attempt>,
}

impl Run {
    /// The quick way to `count` short games, and one that is all but won.
    pub fn import(&mut self, tab: TabId, count: usize) {
        let (device, owner) = (self.world[tab].device, self.world[tab].owner.clone());
        // A report must be of one import that is known.
        if self.imports.iter().any(|other| other.device == device && other.owner == owner) {
            return;
        }
        let mut logs = vec![&[Action::Deal][..]; count];
        logs.push(&solution()[..solution().len() - 2]);
        let (deal, date, day) = (Deal::numbered(Variant::default(), 1), self.world.date(device), self.today(device));
        let mut games = Vec::new();
        for (age, log) in (0..).zip(logs) {
            let (id, at) = (self.dice.within(1..u64::MAX).into(), date - 100 + age);
            let (mut attempt, game) = (
                Attempt::new(id, deal.clone(), None, Origin::Dealt, at).unwrap(),
                Game::replay(deal.clone(), log).unwrap(),
            );
            attempt.begin(at, day);
            attempt.record(&game, at).unwrap();
            self.ledger.note_game(id, Owner::of(&self.world, tab));
            self.lines.push((id, game));
            self.first_moves.push((id, day));
            games.push(attempt);
        }
        self.world.import(tab, &serde_json::json!({ "games": games }).to_string());
        self.imports.push(Import { page: self.page(tab), device, owner, games });
        self.totals.count(Seen::Imports);
        for _ in 0..self.dice.of([3, 4, 5, 100, 100]) {
            _ = self.world.step_news(tab) || self.world.step_database(tab);
        }
    }

    /// An import that is reported as done is on the disk.
    pub fn watch_imports(&mut self) {
        if self.imports.is_empty() {
            return;
        }
        for tab in self.world.open_tabs() {
            let (page, at) = (self.page(tab), &self.world[tab]);
            let Page::Records(records) = &at.page else { continue };
            if !records.report().is_some_and(|report| report.words().starts_with("Imported"))
                || self.reported.contains(&page)
            {
                continue;
            }
            self.reported.push(page);
            // A member's page also finishes what they began as a guest.
            let is_the_guest_s = |import: &mut Import| {
                let is_here = |game: &Attempt| self.world[at.device].database.get(&at.owner, &game.id().to_string());
                let has_joined = import.owner != at.owner && import.games.iter().all(|game| is_here(game).is_some());
                import.device == at.device && import.owner == client::io::storage::GUEST && has_joined
            };
            if self.imports.extract_if(.., is_the_guest_s).count() > 0 {
                continue;
            }
            let is_its = |import: &mut Import| import.device == at.device && import.owner == at.owner;
            for import in self.imports.extract_if(.., is_its).collect::<Vec<_>>() {
                if import.page != page {
                    self.totals.count(Seen::ImportsFinishedByAnotherPage);
                }
                for game in import.games {
                    let deed = Deed::InGame(game.id(), Mark::Played(game.game().actions().to_vec()));
                    let is_stored =
                        self.world[import.device].database.get(&import.owner, &game.id().to_string()).is_some();
                    // A guest's may have joined an account since.
                    assert!(
                        is_stored || self.ledger.is_claimed(game.id()),
                        "{tab:?} says Imported, but lacks {deed:?}"
                    );
                    self.ledger.note_stored(&self.world, tab, game.id(), deed);
                }
            }
        }
    }
}
