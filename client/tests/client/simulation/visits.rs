//! A player's turn: at which tab, and all that they do besides playing cards.

use client::RecordsInput;
use client::io::storage::GUEST;

use super::ledger::Owner;
use super::run::{Run, Taste, challenges};
use super::totals::Seen;
use crate::rig::{Account, DeviceId, Page, TabId};

const MOST_TABS: usize = 2;

impl Run {
    pub fn take_turn(&mut self) {
        let turns = if self.taste == Taste::BackAndForth { 3 } else { 5 };
        let same = self.tab.filter(|&tab| self.world[tab].is_open() && !self.dice.one_in(turns));
        let tab = same.unwrap_or_else(|| self.another_tab());
        self.tab = Some(tab);
        self.watch();
        // A guest's tab is about to start over as a member's, so whose play it would be can't be said.
        if !self.world[tab].is_open() || self.world[tab].is_ousted() && self.world[tab].owner == GUEST {
            return;
        }
        if self.world[tab].is_hidden {
            return self.world.show(tab);
        }
        match (self.dice.below(50), &self.world[tab].page) {
            (0, _) => self.world.reload(tab),
            (1, _) => self.world.close(tab),
            (2, _) => self.world.hide(tab),
            (3 | 4, _) | (..25, Page::Records(_)) => {
                let address = self.any_address(self.world[tab].device);
                self.world.go_to(tab, &address);
            }
            (_, Page::Records(_)) => self.use_records(tab),
            _ if self.world[tab].address.starts_with("/compete/game/") => self.play_refereed(tab),
            _ if self.world.scene(tab).guide.is_some() => self.practise(tab),
            (..20, _) if self.has_fallen_behind(tab) => {
                let address = self.any_address(self.world[tab].device);
                self.world.go_to(tab, &address);
            }
            _ => self.play(tab),
        }
    }

    pub fn change_account(&mut self, device: DeviceId) {
        let account = self.dice.of([Account::Ann, Account::Ann, Account::Bob]);
        match (self.world[device].session, self.dice.below(4)) {
            (Some(_), 0 | 1) => self.sign_out(device),
            (Some(_), 2) => {
                self.totals.count(Seen::ExpiredSessions);
                self.world[device].session = None;
            }
            (None, 0 | 1) if !self.world[device].local.owners.contains_key(account.id()) => {
                self.totals.count(Seen::SignUps);
                self.ledger.claim(device, account);
                self.world.sign_up(device, account);
            }
            _ => {
                self.totals.count(Seen::SignIns);
                self.world.sign_in(device, account);
            }
        }
    }

    /// Answers whether the guest's games are the member's own.
    pub fn decide_on_guest_games(&mut self, tab: TabId) -> bool {
        let is_mine = !self.dice.one_in(3);
        self.totals.count(if is_mine { Seen::Adoptions } else { Seen::DeclinedAdoptions });
        if let (true, Owner::Member(account)) = (is_mine, Owner::of(&self.world, tab)) {
            self.ledger.claim(self.world[tab].device, account);
        }
        is_mine
    }

    fn has_fallen_behind(&self, tab: TabId) -> bool {
        self.taste == Taste::BackAndForth
            && self.lines.last().is_some_and(|last| self.world[tab].shown() != Some(last.0))
    }

    fn another_tab(&mut self) -> TabId {
        let device = self.any_device();
        let tabs = self.world.tabs_of(device);
        let is_new = tabs.len() < MOST_TABS && self.dice.one_in(4);
        self.dice.any(&tabs).filter(|_| !is_new).unwrap_or_else(|| {
            let address = self.any_address(device);
            self.world.open(device, &address)
        })
    }

    fn any_address(&mut self, device: DeviceId) -> String {
        let owner = self.world[device].session.map_or(Owner::Guest(device), Owner::Member);
        let own = self.ledger.games.iter().filter(|game| game.1[0] == owner).map(|game| game.0);
        let played: Vec<_> = own.filter(|&id| self.lines.iter().any(|line| line.0 == id)).collect();
        let mode = if matches!(self.taste, Taste::Classic | Taste::Daily) == self.dice.one_in(10) {
            "timed"
        } else {
            "classic"
        };
        match (self.dice.below(12), played.last(), owner) {
            (..9, _, Owner::Member(account)) if self.taste == Taste::Refereed => self.match_address(device, account),
            (..11, Some(last), _) if self.taste == Taste::BackAndForth => format!("/?game={last}"),
            (..10, ..) if self.taste == Taste::Practice => self.dice.of(["/puzzles", "/puzzles", "/learn"]).to_owned(),
            (..3, ..) if self.taste == Taste::Daily => challenges()[0].link(),
            (..5, ..) if self.taste == Taste::Daily => format!("/?seed=1&suits=1{}", self.dice.of(["", "&do=again"])),
            (0, ..) => "/stats".to_owned(),
            (10, Some(_), _) => format!("/puzzles?drill={}-0", self.dice.any(&played).unwrap()),
            (1, Some(_), _) => {
                format!("/?game={}{}", self.dice.any(&played).unwrap(), self.dice.of(["", "&do=review"]))
            }
            (number, Some(last), _) if (2..7).contains(&number) => format!("/?game={last}"),
            (7 | 8, ..) => "/".to_owned(),
            (2, None, _) => "/stats".to_owned(),
            (9, ..) => challenges()[usize::from(mode == "timed")].link(),
            _ => format!("/?mode={mode}&seed={}&suits=1", self.dice.of([1, 1, 1, 2])),
        }
    }

    /// As `app/js/boot.js` does, it warns if the page or a store knows of unsent play.
    pub fn sign_out(&mut self, device: DeviceId) {
        let owner = self.world[device].owner.clone();
        assert_ne!(owner, GUEST);
        let is_play = |(key, mark): (&String, &String)| key.contains("unsent.") && mark == "1";
        let is_marked = self.world[device].local.of(&owner).iter().any(is_play)
            || self.world[device].database.of(&owner).iter().any(is_play);
        for tab in self.world.tabs_of(device) {
            if self.world[tab].owner == owner && !is_marked && !self.world.save_status(tab).has_unsent {
                self.ledger.check_all_play_is_sent(&mut self.world, tab);
            }
        }
        self.totals.count(Seen::SignOuts);
        self.ledger.destroy(&mut self.world, &mut self.totals, Seen::LostBySigningOut, |world| world.sign_out(device));
    }

    fn use_records(&mut self, tab: TabId) {
        if self.world.save_status(tab).offer.is_some() {
            let is_mine = self.decide_on_guest_games(tab);
            self.world.send_to_records(tab, RecordsInput::Adopt(is_mine));
        } else if self.world.records(tab).report().is_none() {
            self.import(tab, 0);
        }
    }
}
