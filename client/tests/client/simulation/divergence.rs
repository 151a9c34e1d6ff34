//! An opening in which two devices play one game apart, since chance alone seldom takes their scores far apart.

use client::Command;
use client::table::command::GameCommand;

use super::run::{Run, Taste};
use crate::rig::{Account, DeviceId, TabId, Worker};

impl Run {
    pub fn diverge(&mut self) {
        self.taste = Taste::BackAndForth;
        let devices = [DeviceId(0), self.world.device()];
        self.world[devices[1]].worker = Worker::Fails;
        devices.into_iter().for_each(|device| self.world.sign_in(device, Account::Ann));
        let mode = self.dice.of(["timed", "timed", "timed", "classic"]);
        let address = format!("/?mode={mode}&seed={}&suits=1", self.dice.within(1..20));
        let tabs = devices.map(|device| {
            let tab = self.world.open(device, &address);
            self.pass(1000);
            self.follow_hints(tab, 1);
            self.pass(1000);
            tab
        });
        for (tab, moves) in tabs.into_iter().zip([self.dice.within(1..4), self.dice.within(5..20)]) {
            self.world.go_offline(self.world[tab].device);
            self.follow_hints(tab, moves);
        }
        for device in [devices[0], devices[1], devices[0]] {
            self.world.go_online(device);
            self.pass(1000);
        }
        // Left to themselves, players often wander off before they pick.
        let tab = self.dice.of(tabs);
        for _ in 0..self.dice.below(8) {
            self.play(tab);
            self.watch();
        }
    }

    fn follow_hints(&mut self, tab: TabId, moves: u64) {
        self.world.command(tab, Command::Game(GameCommand::Go));
        for _ in 0..moves {
            let (id, game) = (self.world[tab].shown().unwrap(), self.world.game(tab).unwrap());
            let hints = game.view().hints();
            let Some(action) = self.dice.any(&hints[..hints.len().min(3)]).map(|hint| hint.action) else { return };
            self.make(tab, id, game, action);
            self.watch();
        }
    }
}
