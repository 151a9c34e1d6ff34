//! What goes wrong, and comes right again.

use backend::Error;
use client::io::storage::GUEST;

use super::run::{DAY_MS, Run};
use super::totals::Seen;
use crate::rig::{DeviceId, Health, Network, START};

const HOUR_MS: i64 = 3_600_000;
/// More than localStorage keeps.
const MANY_GAMES: usize = 14;

#[derive(Clone, Copy, PartialEq)]
pub enum Mishap {
    /// Requests and replies are dropped and repeated. They are delayed in every seed.
    BadLine,
    NoNetwork,
    Outage,
    LocalStorage,
    IndexedDb,
    Kill,
    Crash,
    Skew,
    Sleep,
    Midnight,
    Accounts,
    Restore,
    /// More unsent games than localStorage keeps, and then IndexedDB that can't be read.
    Backlog,
}

impl Mishap {
    pub const ALL: [Self; 13] = [
        Self::BadLine,
        Self::NoNetwork,
        Self::Outage,
        Self::LocalStorage,
        Self::IndexedDb,
        Self::Kill,
        Self::Crash,
        Self::Skew,
        Self::Sleep,
        Self::Midnight,
        Self::Accounts,
        Self::Restore,
        Self::Backlog,
    ];
}

impl Run {
    pub fn suffer(&mut self) {
        let in_use = self.tab.filter(|_| self.dice.one_in(2)).map(|tab| self.world[tab].device);
        let device = in_use.unwrap_or_else(|| self.any_device());
        match self.dice.any(&self.mishaps) {
            None | Some(Mishap::BadLine) => {}
            Some(Mishap::NoNetwork) if self.world[device].network != Network::Online => self.world.go_online(device),
            Some(Mishap::NoNetwork) => {
                self.totals.count(Seen::LostNetworks);
                self.world[device].network = self.dice.of([Network::Offline, Network::Offline, Network::Stalled]);
            }
            Some(Mishap::Outage) => {
                if self.world.server.outage.take().is_none() {
                    self.totals.count(Seen::Outages);
                    self.world.server.outage = Some(if self.dice.one_in(2) { Error::Busy } else { Error::DiskFull });
                }
            }
            Some(Mishap::LocalStorage) => {
                self.local_failures.push(device);
                self.world[device].local.health = self.turn(self.world[device].local.health);
            }
            Some(Mishap::IndexedDb) => {
                self.world[device].database.health = self.turn(self.world[device].database.health)
            }
            Some(Mishap::Kill) => self.kill(device),
            Some(Mishap::Crash) => self.crash(device),
            Some(Mishap::Skew) => {
                self.totals.count(Seen::SkewedClocks);
                self.world[device].skew = self.dice.of([-5 * HOUR_MS, -60_000, -3000, 0, 3000, 60_000, 5 * HOUR_MS]);
            }
            Some(Mishap::Sleep) => {
                self.totals.count(Seen::Sleeps);
                self.world.now += self.dice.of([5000, 5000, 31_000, 31_000, 70_000, 700_000]);
                self.ledger.database.forget();
            }
            // The device turns out to be in a time zone where the day is about to end.
            Some(Mishap::Midnight) => {
                self.totals.count(Seen::Midnights);
                let next_day = (START / DAY_MS + 1) * DAY_MS;
                self.world[device].zone =
                    next_day as i64 - (self.world.date(device) + self.dice.within(1..2000)) as i64;
            }
            Some(Mishap::Accounts) => self.change_account(device),
            Some(Mishap::Restore) => self.back_up_or_restore(),
            Some(Mishap::Backlog) => self.pile_up(device),
        }
    }

    fn turn(&mut self, health: Health) -> Health {
        if health != Health::Sound {
            return Health::Sound;
        }
        let is_broken = self.dice.one_in(2);
        self.totals.count(if is_broken { Seen::BrokenStores } else { Seen::FullStores });
        if is_broken { Health::Broken } else { Health::Full(self.dice.of([0, 30, 300])) }
    }

    pub fn pile_up(&mut self, device: DeviceId) {
        // Once is enough, since it is slow.
        self.mishaps.retain(|&mishap| mishap != Mishap::Backlog);
        self.totals.count(Seen::Backlogs);
        self.world[device].network = Network::Offline;
        let tab = self.world.open(device, "/stats");
        self.settle();
        self.import(tab, MANY_GAMES);
        self.settle();
        self.world[device].database.health = Health::Broken;
        self.world[device].network = Network::Online;
        self.world.reload(tab);
    }

    fn kill(&mut self, device: DeviceId) {
        if let Some(tab) = self.dice.any(&self.world.tabs_of(device)) {
            self.totals.count(Seen::Kills);
            self.world.unload(tab, self.dice.below(2));
        }
    }

    fn crash(&mut self, device: DeviceId) {
        self.totals.count(Seen::Crashes);
        self.local_failures.push(device);
        for tab in self.world.tabs_of(device) {
            self.world.unload(tab, self.dice.below(2));
        }
        self.watch();
        let lost = self.dice.of([1, 2, 5, 20, usize::MAX]);
        self.ledger.destroy(&mut self.world, &mut self.totals, Seen::LostInACrash, |world| world.crash(device, lost));
    }

    fn back_up_or_restore(&mut self) {
        if self.restores.is_none_or(|restores| restores > 0 && self.dice.one_in(2)) {
            self.restores = Some(0);
            return self.world.server.back_up();
        }
        // Then the server may have had the only copy.
        let device = self.any_device();
        if self.world[device].session.is_some() && self.world[device].owner != GUEST && self.dice.one_in(3) {
            self.sign_out(device);
        }
        self.restores = self.restores.map(|restores| restores + 1);
        if self.restores > Some(1) {
            self.totals.count(Seen::RestoresOfOneBackupAgain);
        }
        if self.dice.one_in(2) {
            self.totals.count(Seen::Failovers);
        } else {
            self.totals.count(Seen::Restores);
            self.world.server.restart();
        }
        let answered = self.world.packets.iter().filter(|packet| packet.response.is_some());
        self.outdated.extend(answered.map(|packet| ((packet.tab, packet.load), packet.ticket)));
        self.ledger.destroy(&mut self.world, &mut self.totals, Seen::LostInARestore, |world| world.server.restore());
    }
}
