//! A player in a rated game. It has no record to ask for, so the log is told from the cards on the table.

use client::Command;
use client::table::command::{GameCommand, Prompt};
use client::table::scene::Scene;
use engine::Game;
use words::{Message, NO_FIGURE, Words};

use super::copies::Deed;
use super::run::Run;
use super::totals::Seen;
use crate::rig::{Account, DeviceId, Network, TabId};

pub struct Match {
    pub id: String,
    pub account: Account,
    /// Every position that play has reached. No two look alike.
    pub lines: Vec<Game>,
    /// The devices that have opened it.
    pub devices: Vec<DeviceId>,
}

type Look = (Vec<Vec<u8>>, Message);

fn look(game: &Game) -> Look {
    let columns = game.view().columns().map(|column| column.iter().map(|slot| slot.id).collect());
    (columns.collect(), game.moves().to_string().message())
}

fn shown(scene: &Scene) -> Look {
    (scene.board.columns.iter().map(|lane| lane.cards.clone()).collect(), scene.counters.figures[1].1.clone())
}

impl Run {
    /// The member's rated game, which is started if there is none under way.
    pub fn match_address(&mut self, device: DeviceId, account: Account) -> String {
        let place = if self.world[device].network == Network::Online {
            let id = self.world.server.start_match(account, self.world.now);
            self.ledger.database.forget();
            if self.matches.iter().all(|known| known.id != id) {
                self.totals.count(Seen::RefereedGames);
                let lines = vec![Game::new(self.world.server.deal(&id))];
                self.matches.push(Match { id: id.clone(), account, lines, devices: Vec::new() });
            }
            self.matches.iter().position(|known| known.id == id)
        } else {
            self.matches.iter().rposition(|known| known.account == account)
        };
        let Some(game) = place.map(|place| &mut self.matches[place]) else { return "/".to_owned() };
        if !game.devices.contains(&device) {
            game.devices.push(device);
        }
        format!("/compete/game/{}", game.id)
    }

    pub fn play_refereed(&mut self, tab: TabId) {
        let scene = self.world.scene(tab);
        let place = self.matches.iter().position(|game| self.world[tab].address.ends_with(&game.id)).unwrap();
        let id = self.matches[place].id.clone();
        match (&scene.panel, self.dice.below(30)) {
            _ if !scene.is_ready || self.world[tab].owner != self.matches[place].account.id() => {}
            (Some(panel), _)
                if panel.choices.first().is_some_and(|choice| choice.command == Command::Game(GameCommand::Go)) =>
            {
                self.world.command(tab, Command::Game(GameCommand::Go));
            }
            (Some(_), _) => {}
            (None, 0) => self.choose(tab),
            (None, 1 | 2) => self.world.command(tab, Command::Game(GameCommand::Pause)),
            (None, 3) => {
                self.totals.count(Seen::RefereedEnds);
                self.world.command(tab, Command::Prompt(Prompt::End));
                self.world.command(tab, Command::Prompt(Prompt::Answer(true)));
                self.ledger.note(&self.world, tab, Deed::EndedRefereed(id));
            }
            (None, _) if shown(&scene).1 == NO_FIGURE.message() => {}
            (None, _) => self.act_refereed(tab, place, &shown(&scene)),
        }
    }

    fn act_refereed(&mut self, tab: TabId, place: usize, before: &Look) {
        let game = self.matches[place].lines.iter().find(|game| look(game) == *before);
        let mut game = game.unwrap_or_else(|| panic!("{tab:?} shows a position that nobody played to")).clone();
        let Some(action) = self.any_action(&game).filter(|&action| game.play(action).is_ok()) else { return };
        let (after, Match { id, lines, .. }) = (look(&game), &mut self.matches[place]);
        if lines.iter().any(|other| look(other) == after && other.actions() != game.actions()) {
            return;
        }
        self.world.play(tab, action);
        // It is refused if it needs a card that the referee has yet to name.
        if shown(&self.world.scene(tab)) == after {
            self.totals.count(Seen::RefereedActions);
            self.ledger.note(&self.world, tab, Deed::PlayedRefereed(id.clone(), game.actions().to_vec()));
        } else {
            self.world.command(tab, Command::Dismiss);
        }
        lines.push(game);
    }
}
