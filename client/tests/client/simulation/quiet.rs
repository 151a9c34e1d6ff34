//! Mends everything, lets every browser catch up, and checks what is left.

use client::io::storage::GUEST;
use client::table::command::GameCommand;
use client::{Command, RecordsInput, SaveStatus};
use engine::{Action, Attempt, Game, Outcome, Summary};
use protocol::settings::Settings;
use words::message;

use super::copies::{Deed, StoredGame, StoredLine};
use super::ledger::{Fate, Owner};
use super::run::Run;
use super::totals::Seen;
use crate::rig::{Account, DeviceId, Health, Network, TabId};

/// Longer than any page waits before it tries again.
const BACKOFF_MS: u64 = 31_000;

impl Run {
    pub fn come_to_rest(&mut self) {
        self.mend();
        self.finish_matches();
        for account in Account::ALL {
            self.compare_devices(account);
        }
        for device in (0..self.world.devices.len()).map(DeviceId) {
            self.check_guest(device);
        }
        self.check_deeds();
        self.check_stores();
        self.check_entries();
    }

    /// Every open page comes to warn of nothing and to say Saved, unless its session has ended.
    fn wait_until_saved(&mut self) {
        let is_at_ease = |keeping: &SaveStatus| match &keeping.warning {
            Some(warning) => *warning == message!(SavingSessionEnded),
            None => matches!(keeping.sync, None | Some(client::player::SyncState::Saved)),
        };
        for seconds in 0.. {
            let mut tabs = self.world.open_tabs().into_iter().map(|tab| (tab, self.world.save_status(tab)));
            let Some(uneasy) = tabs.find(|(_, keeping)| !is_at_ease(keeping)) else { return };
            assert!(seconds < 10, "it stays like this: {uneasy:?}");
            self.pass(1000);
        }
    }

    /// The pages that are open must recover with no help: not even word that the network is back.
    fn mend(&mut self) {
        self.world.server.outage = None;
        for device in &mut self.world.devices {
            (device.local.health, device.database.health, device.network) =
                (Health::Sound, Health::Sound, Network::Online);
        }
        self.pass(BACKOFF_MS);
        self.wait_until_saved();
        for tab in self.world.open_tabs() {
            self.world.close(tab);
        }
        self.settle();
    }

    /// A refereed game's moves are sent by its own page, so each device goes back to it.
    fn finish_matches(&mut self) {
        for place in 0..self.matches.len() {
            let (account, address) = (self.matches[place].account, format!("/compete/game/{}", self.matches[place].id));
            for device in self.matches[place].devices.clone() {
                self.world.sign_in(device, account);
                let tab = self.world.open(device, &address);
                self.settle();
                if self.world[tab].is_open() {
                    self.world.command(tab, Command::Game(GameCommand::Go));
                    self.settle();
                    self.world.close(tab);
                    self.settle();
                }
            }
        }
    }

    fn compare_devices(&mut self, account: Account) {
        let mut tabs = Vec::new();
        for device in (0..self.world.devices.len()).map(DeviceId) {
            let stores = [&self.world[device].local, &self.world[device].database];
            if stores.iter().any(|store| store.owners.contains_key(account.id())) {
                self.world.sign_in(device, account);
                tabs.push(self.world.open(device, "/stats"));
            }
        }
        self.pass(1);
        for &tab in &tabs {
            if self.world.save_status(tab).offer.is_some() {
                let is_mine = self.decide_on_guest_games(tab);
                self.world.send_to_records(tab, RecordsInput::Adopt(is_mine));
            }
        }
        self.settle();
        self.wait_until_saved();
        if tabs.len() > 1 {
            tabs.iter().for_each(|&tab| self.world.show(tab));
            self.settle();
            self.wait_until_saved();
        }

        let stored = self.world.server.texts(account);
        let settings = self.world.server.settings(account);
        for &tab in &tabs {
            let device = self.world[tab].device;
            assert_eq!(self.world.save_status(tab).sync, Some(client::player::SyncState::Saved), "in {tab:?}");
            let chosen = self.world[device].local.get(account.id(), "settings");
            let chosen: Settings = chosen.map(|text| serde_json::from_str(text).unwrap()).unwrap_or_default();
            // Settings that localStorage has lost come back with the next table, which the server hands them.
            assert!(
                chosen == settings || self.local_failures.contains(&device),
                "{tab:?} has {chosen:?}, not {settings:?}"
            );
            let games = self.world.records(tab).games();
            self.check_games(tab, &games, &stored);
            self.check_member_s_entries(account, tab, &stored);
            // What it shows must be on its stores too.
            self.world[device].network = Network::Offline;
            self.world.reload(tab);
            self.settle();
            assert_eq!(self.world.records(tab).games(), games, "{tab:?} shows other games when offline");
            self.world.unload(tab, 0);
            self.world.packets.clear();
            self.world[device].network = Network::Online;
        }
        for (name, choice) in &settings.0 {
            let is_it = |deed: &Deed| matches!(deed, Deed::Chose(chosen, it) if chosen == name && it == choice);
            let mut own = self.ledger.entries.iter().filter(|entry| entry.owners.contains(&Owner::Member(account)));
            assert!(own.any(|entry| is_it(&entry.deed)), "{account:?} has someone else's {name}: {choice:?}");
        }
        for text in &stored {
            self.check_owner(serde_json::from_str::<StoredGame>(text).unwrap().id, Owner::Member(account));
        }
    }

    fn check_guest(&mut self, device: DeviceId) {
        self.world[device].session = None;
        let tab = self.world.open(device, "/stats");
        self.settle();
        let games = self.world[device].database.of(GUEST).iter().filter(|(key, _)| !key.contains('.'));
        let stored: Vec<_> = games.map(|(_, text)| text.clone()).collect();
        self.check_games(tab, &self.world.records(tab).games(), &stored);
        self.check_guest_s_entries(tab, &stored);
        self.world.unload(tab, 0);
    }

    /// The page lists each stored game that has a move in it, once, and with the right figures.
    fn check_games(&mut self, tab: TabId, shown: &[Summary], stored: &[String]) {
        let mut listed = 0;
        for text in stored {
            let (game, attempt): (StoredGame, Attempt) =
                (serde_json::from_str(text).unwrap(), serde_json::from_str(text).unwrap());
            if game.lines.iter().any(|line| !line.moves.is_empty()) {
                let summary = shown.iter().find(|summary| summary.id == game.id);
                assert_eq!(summary, Some(&attempt.summary()), "{tab:?} differs from {text}");
                self.check_count(&game, &attempt.summary());
                listed += 1;
            }
        }
        assert_eq!(shown.len(), listed, "{tab:?} lists a game twice, or one that isn't stored");
    }

    /// The rules of what counts, written out a second time.
    fn check_count(&mut self, game: &StoredGame, summary: &Summary) {
        self.totals.count(Seen::GamesCompared);
        let replay = |line: &StoredLine| {
            let played = self.lines.iter().find(|(id, played)| *id == game.id && played.actions() == line.moves);
            let mut played = match played {
                Some((_, played)) => played.clone(),
                None if line.moves.is_empty() => {
                    Game::new(engine::Deal::numbered(summary.variant, summary.seed.unwrap()))
                }
                None => panic!("nobody played {line:?}"),
            };
            line.seconds_left.into_iter().for_each(|seconds| played.end(seconds).unwrap());
            (line.at, played)
        };
        let lines: Vec<_> = game.lines.iter().map(replay).collect();
        let picked_at = game.pick.as_ref().map_or(u64::MAX, |pick| pick.at);
        let mut may_count: Vec<_> = lines.iter().filter(|(_, line)| line.view().is_won()).collect();
        if may_count.is_empty() {
            may_count.extend(lines.iter().filter(|(at, line)| line.is_over() && *at <= picked_at));
        } else if !summary.variant.mode().has_clock() {
            return self.check_win(summary);
        }
        if let (true, Some(pick)) = (may_count.is_empty(), &game.pick) {
            self.totals.count(Seen::GamesCountedByPick);
            let picks = self.picks.iter().filter(|(id, date, _)| *id == game.id && *date <= pick.at);
            let picked: Vec<_> =
                picks.flat_map(|pick| &pick.2).filter(|it| it.actions().len() == pick.length).collect();
            may_count
                .extend(lines.iter().filter(|line| picked.iter().any(|it| line.1.actions().starts_with(it.actions()))));
        } else if may_count.is_empty() {
            may_count.extend(&lines);
        }
        let figures = |line: &Game| (line.score(), line.moves(), line.undos(), line.is_over());
        let shown = (summary.score, summary.moves, summary.undos, summary.is_over);
        let counted = may_count.iter().find(|line| figures(&line.1) == shown);
        let (_, counted) = counted.unwrap_or_else(|| panic!("the wrong line counts: {summary:?} of {game:?}"));
        let is_no_undo = game.no_undo && counted.undos() == 0 && !counted.actions().contains(&Action::Restart);
        // Another copy's marks don't reach a line that had ended.
        for (is_shown, is_stored) in [(summary.is_coached, game.coached), (summary.is_no_undo, is_no_undo)] {
            assert!(is_shown == is_stored || is_stored && counted.is_over() && lines.len() > 1, "{game:?}");
        }
        let result = if counted.view().is_won() { Outcome::Won } else { Outcome::Ended };
        let outcomes = match (counted.is_over(), game.left_at) {
            (false, None) => [Outcome::Open; 2],
            (false, Some(_)) => [Outcome::Left; 2],
            (true, _) if game.conceded_at.is_none() => [result; 2],
            (true, _) => [result, Outcome::Left],
        };
        assert!(outcomes.contains(&summary.outcome), "the wrong outcome: {summary:?} of {game:?}");
    }

    /// A member's deed is on the server. A guest's is on their stores, or in the account that took it in.
    fn check_deeds(&mut self) {
        self.ledger.database.forget();
        for index in 0..self.ledger.entries.len() {
            let entry = &self.ledger.entries[index];
            if entry.fate == Fate::Excused {
                continue;
            }
            let is_kept = entry.owners.iter().any(|&owner| match owner {
                Owner::Guest(device) => entry.deed.is_stored(&self.world[device], GUEST),
                Owner::Member(account) => self.ledger.database.has(&mut self.world, account, &entry.deed),
            });
            let is_overruled = !is_kept && self.ledger.is_overruled(index, &self.world);
            assert!(is_kept || is_overruled, "deed {index} is lost: {:?}", self.ledger.entries[index]);
            self.totals.count(if is_kept { Seen::DeedsKept } else { Seen::OverruledByTheReferee });
        }
    }

    fn check_stores(&self) {
        for (index, device) in self.world.devices.iter().enumerate() {
            for (owner, keys) in device.local.owners.iter().chain(&device.database.owners) {
                let account = Account::ALL.into_iter().find(|account| account.id() == owner);
                let owner = account.map_or(Owner::Guest(DeviceId(index)), Owner::Member);
                let games = keys.keys().filter_map(|key| key.rsplit('.').next()?.parse().ok());
                games.for_each(|id| self.check_owner(id, owner));
                assert!(keys.keys().all(|key| !key.starts_with("unreadable.")), "a sound game was set aside");
            }
        }
    }

    fn check_owner(&self, id: engine::AttemptId, owner: Owner) {
        if let Some((_, owners)) = self.ledger.games.iter().find(|game| game.0 == id) {
            assert!(owners.contains(&owner), "{id} has crossed from {owners:?} to {owner:?}");
        }
    }
}
