//! Loading pages and signing in and out, as the server's pages and `app/js/boot.js` do it.
//!
//! The addresses are the table's (`/?…`), `/learn`, `/puzzles`, `/stats`, `/solve`, `/compete/game/ID`, and those under
//! `/challenge`.

use client::io::storage::GUEST;
use client::pages::solving::Solving;
use client::player::challenge::Opened;
use client::table::address::Address;
use client::{Event, PlayerData, Records, Start, Table, Visit, time_limit};
use engine::{Attempt, Deal, Origin};
use protocol::challenge::{Id, Invitation};
use protocol::settings::Settings;
use sha2::{Digest, Sha256};

use super::device::Network;
use super::server::Account;
use super::store::Keys;
use super::tab::{News, Page, Tab};
use super::world::{DeviceId, TabId, World};

impl World {
    pub fn open(&mut self, device: DeviceId, address: &str) -> TabId {
        self.tabs.push(Tab { device, ..Tab::default() });
        let tab = TabId(self.tabs.len() - 1);
        self.go_to(tab, address);
        tab
    }

    pub fn go_to(&mut self, tab: TabId, address: &str) {
        self.replace(tab, address.to_owned());
        self.calm_down();
    }

    /// It also brings back a tab that was closed or killed.
    pub fn reload(&mut self, tab: TabId) {
        self.leave(tab);
        self.load(tab);
        self.calm_down();
    }

    pub fn close(&mut self, tab: TabId) {
        self.leave(tab);
        self.calm_down();
    }

    pub fn kill(&mut self, tab: TabId) {
        self.unload(tab, 0);
        self.calm_down();
    }

    /// Kills the browser, which loses this many of its latest changes to localStorage.
    pub fn crash(&mut self, device: DeviceId, lost: usize) {
        self.tabs_of(device).into_iter().for_each(|tab| self.unload(tab, 0));
        self[device].lose_local_writes(lost);
        self.calm_down();
    }

    /// The browser's open tabs start over as the member's.
    pub fn sign_in(&mut self, device: DeviceId, account: Account) {
        self[device].session = Some(account);
        self.set_owner(device, account.id());
        self.calm_down();
    }

    /// Every account is on the server from the start, so this differs from signing in only in the browser.
    pub fn sign_up(&mut self, device: DeviceId, account: Account) {
        let now = self.date(device).to_string();
        self[device].local.of(account.id()).entry("guest.taken".to_owned()).or_insert(now);
        self.sign_in(device, account);
    }

    /// The player has confirmed any warning about unsent play.
    pub fn sign_out(&mut self, device: DeviceId) {
        let account = self[device].owner.clone();
        assert_ne!(account, GUEST, "nobody is signed in");
        self[device].session = None;
        self.set_owner(device, GUEST);
        self[device].forget(&account);
        self.calm_down();
    }

    /// Another owner has taken over the browser, so the tab goes to its address without the query.
    pub(super) fn start_over(&mut self, tab: TabId) {
        self.replace(tab, self[tab].address.split('?').next().unwrap().to_owned());
    }

    pub(super) fn replace(&mut self, tab: TabId, address: String) {
        self.leave(tab);
        (self[tab].address, self[tab].remembered) = (address, None);
        self.load(tab);
    }

    fn leave(&mut self, tab: TabId) {
        if !self[tab].is_hidden {
            self.hear(tab, Event::Hidden);
        }
        self.unload(tab, usize::MAX);
    }

    fn set_owner(&mut self, device: DeviceId, owner: &str) {
        let last = std::mem::replace(&mut self[device].owner, owner.to_owned());
        if last != owner {
            self[device].local.owners.entry(last).and_modify(|keys| _ = keys.remove("guest.taken"));
            self[device].unflushed.retain(|(_, change)| change.key != "guest.taken");
            self.tabs_of(device).into_iter().for_each(|tab| self[tab].news.push_back(News::Owner(owner.to_owned())));
        }
    }

    fn load(&mut self, tab: TabId) {
        let (device, address) = (self[tab].device, self[tab].address.clone());
        let is_online = self[device].network == Network::Online;
        let member = self[device].session.filter(|_| is_online);
        // A page from the offline cache doesn't know who is signed in.
        let owner = if is_online { member.map_or(GUEST, Account::id).to_owned() } else { self[device].owner.clone() };
        let has_session_ended = owner == GUEST && self[device].owner != GUEST;
        self.set_owner(device, &owner);
        self.trace(tab, &format_args!("loads {address} for {owner}"));

        self.loads += 1;
        let randomness = Sha256::digest([self.seed, self.loads].map(u64::to_le_bytes).concat()).into();
        let has_keys = |(other, keys): (&String, &Keys)| {
            (!keys.is_empty() && ![GUEST, &owner].contains(&&**other)).then(|| other.clone())
        };
        let library = PlayerData::new(&owner, self[device].local.owners.iter().filter_map(has_keys).collect());
        let challenge = address.strip_prefix("/challenge/").and_then(|rest| Id::read(rest.split(['/', '?']).next()?));
        let found =
            challenge.as_ref().filter(|_| is_online).and_then(|id| self.server.challenge(member, device, id, self.now));
        let stays = address.ends_with("?do=play");
        let shows_results =
            address.ends_with("/results") || found.as_ref().is_some_and(|it| it.result().is_some()) && !stays;
        let entered = found.as_ref().and_then(|found| Some(found.own.as_ref()?.summary));
        let can_change = found.as_ref().is_none_or(|found| found.own.is_none() || found.can_improve());
        let invitation =
            found.map(|found| found.invitation()).or(challenge.clone().map(|id| Invitation { id, rival: None }));
        let page = if address == "/solve" {
            Page::Solving(Box::new(Solving::new(library, randomness)))
        } else if address == "/stats" || address.starts_with("/challenge/new") || shows_results {
            let opened = invitation.filter(|_| can_change).map(|invitation| Opened { invitation, entered });
            let records = Records::new(library, opened, randomness);
            Page::Records(Box::new(if address == "/stats" { records.reviewing() } else { records }))
        } else {
            let account_settings = member.map(|member| self.server.settings(member)).unwrap_or_default();
            let asked = challenge.map_or_else(|| read(&address), |id| Ok(Address::of_deal(id.variant(), id.seed())));
            let deal = asked.as_ref().ok().filter(|_| is_online).and_then(Address::deal);
            let visit = Visit {
                address: asked,
                is_daily: deal.is_some_and(|deal| self.server.is_daily(&deal)),
                remembered: self[tab].remembered,
                is_showing: is_online,
                has_session_ended,
            };
            let table = match address.strip_prefix("/compete/game/").and_then(|rest| rest.split('?').next()) {
                Some(game) => {
                    let ruling = member.and_then(|member| self.server.ruling(member, game, self.now));
                    if is_online && ruling.is_none() {
                        return;
                    }
                    Table::refereed(game, ruling)
                }
                None if address.starts_with("/learn") => Table::lesson(&|name| parameter(&address, name)),
                None if address.starts_with("/puzzles") => Table::puzzle(&|name| parameter(&address, name)),
                None => {
                    let asked = visit.address.clone().ok().filter(|_| is_online).unwrap_or_default();
                    Table::new(self.rendered(member, asked, &account_settings))
                }
            };
            let table = invitation.into_iter().fold(table, |table, invitation| table.in_challenge(invitation, stays));
            let is_plain =
                is_online && !["/compete/game", "/learn", "/puzzles"].iter().any(|path| address.starts_with(path));
            let news = is_plain.then(|| self.server.news(member, device, self.now));
            let (spares, device) = (self.spares.clone(), self[device].kind);
            Page::Table(Box::new(table.start(Start {
                player: library,
                visit,
                account_settings,
                spares,
                device,
                news,
                randomness,
            })))
        };
        (self[tab].page, self[tab].owner, self[tab].opened_at) = (page, owner, self.now);
        self.hear(tab, Event::Started);
    }

    fn rendered(&self, member: Option<Account>, address: Address, settings: &Settings) -> Attempt {
        member.and_then(|member| self.server.game_at(member, address)).unwrap_or_else(|| {
            let variant = address.variant(settings.variant(address.mode.unwrap_or_default()).suits());
            let spares = &self.spares[variant.index()];
            let (deal, origin) = match address.deal() {
                Some(deal) => (deal, Origin::Link),
                None => (Deal::numbered(variant, spares[self.loads as usize % spares.len()]), Origin::Dealt),
            };
            let limit = time_limit(&deal);
            Attempt::new(0.into(), deal, limit, origin, self.now).unwrap()
        })
    }
}

fn read(address: &str) -> Result<Address, engine::DealError> {
    Address::read(&|name| parameter(address, name))
}

fn parameter(address: &str, name: &str) -> Option<String> {
    let mut pairs = address.split_once('?')?.1.split('&').filter_map(|pair| pair.split_once('='));
    pairs.find(|(key, _)| *key == name).map(|(_, value)| value.to_owned())
}
