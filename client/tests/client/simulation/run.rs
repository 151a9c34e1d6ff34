//! One seed's world, in which pending things happen in any order and the oracle looks on.

use engine::{AttemptId, Game, Mode, Variant};
use protocol::challenge::Id;
use protocol::daily::DailyDeal;

use super::answers::known_answer;
use super::dice::Dice;
use super::imports::Import;
use super::ledger::{Ledger, PageId};
use super::mishaps::Mishap;
use super::refereed::Match;
use super::totals::{Seen, Totals};
use super::wins::Win;
use crate::rig::{Account, DeviceId, Network, START, Server, TabId, Worker, World};

pub const DAY_MS: u64 = 86_400_000;
/// The one-suit deals that are played most are those of the first day, and of the next.
pub const DAILY_DEALS: [DailyDeal; 2] = [((START / DAY_MS) as u32, 1, 1), ((START / DAY_MS) as u32 + 1, 1, 2)];

pub struct Run {
    pub world: World,
    pub dice: Dice,
    pub ledger: Ledger,
    pub totals: Totals,
    /// Each seed has only some kinds, so that no kind is always hidden by the others.
    pub mishaps: Vec<Mishap>,
    /// How often the last backup has been put back, once there is one.
    pub restores: Option<u32>,
    /// The devices whose localStorage has failed, or been through a crash.
    pub local_failures: Vec<DeviceId>,
    /// Requests that were answered before a restore.
    pub outdated: Vec<(PageId, client::Ticket)>,
    /// The tab that was last used.
    pub tab: Option<TabId>,
    /// Every position that play has reached in a game of the browser's own.
    pub lines: Vec<(AttemptId, Game)>,
    /// Each pick's date, and the lines that looked like the one picked.
    pub picks: Vec<(AttemptId, u64, Vec<Game>)>,
    /// The games in which a page has played.
    pub played: Vec<(PageId, AttemptId)>,
    pub matches: Vec<Match>,
    pub wins: Vec<Win>,
    /// Each first move, with its player's own date.
    pub first_moves: Vec<(AttemptId, u32)>,
    /// Those that have yet to be reported as done.
    pub imports: Vec<Import>,
    /// The pages that have said so of one.
    pub reported: Vec<PageId>,
    /// Most of the seed's play is of this kind, so that devices meet in one game.
    pub taste: Taste,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Taste {
    Classic,
    Timed,
    /// One member takes one Timed game back and forth between devices, so that its lines diverge.
    BackAndForth,
    Refereed,
    /// The deal that is both the day's and a challenge's, which is often won, with help around it.
    Daily,
    /// Puzzles and lessons.
    Practice,
}

/// Anyone may open these, which are of the deals that are played most.
pub fn challenges() -> [Id; 2] {
    [Mode::Classic, Mode::Timed].map(|mode| Id::new(Variant::new(mode, 1).unwrap(), 1, 0))
}

impl Run {
    pub fn new(seed: u64, server: Server) -> Self {
        let (mut world, mut dice) = (World::around(server), Dice::new(seed));
        (world.seed, world.is_calm, world.known_answer) = (seed, false, known_answer);
        let open = |id: Id| format!("INSERT INTO challenges (id, made_at) VALUES ('{}', {START})", id.as_str());
        world.server.execute(&challenges().map(open).join(";"));
        let publish = |(day, suits, seed): DailyDeal| {
            format!("INSERT INTO daily_deals VALUES ('{}', {suits}, {seed})", backend::today(u64::from(day) * DAY_MS))
        };
        world.server.execute(&DAILY_DEALS.map(publish).join(";"));
        use Taste::{BackAndForth, Classic, Daily, Practice, Refereed, Timed};
        let taste = dice.of([Classic, Daily, Daily, Practice, Timed, BackAndForth, Refereed]);
        for _ in 0..dice.within(if taste == Taste::BackAndForth { 2 } else { 1 }..4) {
            let device = world.device();
            world[device].worker = dice.of([Worker::Hurried, Worker::Fails, Worker::Fails, Worker::Stalls]);
            if matches!(taste, Daily | Practice) {
                world[device].worker = Worker::Hurried;
            }
            world[device].database.page = dice.of([None, Some(3)]);
            match dice.below(5) {
                0 if taste != Taste::BackAndForth => {}
                1 if taste != Taste::BackAndForth => world.sign_in(device, Account::Bob),
                _ => world.sign_in(device, Account::Ann),
            }
        }
        Self {
            mishaps: Mishap::ALL
                .into_iter()
                .filter(|&it| dice.one_in(if it == Mishap::Backlog { 16 } else { 2 }))
                .collect(),
            taste,
            world,
            dice,
            ledger: Ledger::default(),
            totals: Totals::default(),
            restores: None,
            local_failures: Vec::new(),
            outdated: Vec::new(),
            tab: None,
            lines: Vec::new(),
            picks: Vec::new(),
            played: Vec::new(),
            matches: Vec::new(),
            wins: Vec::new(),
            first_moves: Vec::new(),
            imports: Vec::new(),
            reported: Vec::new(),
        }
    }

    pub fn any_device(&mut self) -> DeviceId {
        DeviceId(self.dice.below(self.world.devices.len()))
    }

    pub fn page(&self, tab: TabId) -> PageId {
        (tab, self.world[tab].load)
    }

    /// A device's own date, in days since 1970.
    pub fn today(&self, device: DeviceId) -> u32 {
        (self.world.date(device).saturating_add_signed(self.world[device].zone) / DAY_MS) as u32
    }

    pub fn watch(&mut self) {
        self.watch_imports();
        self.ledger.watch(&mut self.world, &mut self.totals);
    }

    /// Some time passes, and some or all of what is pending happens.
    pub fn let_things_happen(&mut self) {
        self.watch();
        let longest = self.dice.of([30, 300, 300, 1500]);
        self.world.now += self.dice.within(1..longest);
        for _ in 0..self.dice.of([0, 1, 3, 8, 100, 100]) {
            if !self.step(self.mishaps.contains(&Mishap::BadLine)) {
                break;
            }
        }
    }

    pub fn settle(&mut self) {
        self.watch();
        assert!((0..5000).any(|_| !self.step(false)), "the pages never come to rest");
    }

    pub fn pass(&mut self, ms: u64) {
        self.settle();
        self.world.now += ms;
        self.settle();
    }

    /// Has any one pending thing happen. False if there is none.
    fn step(&mut self, is_line_bad: bool) -> bool {
        const KINDS: [fn(&mut World, TabId) -> bool; 4] =
            [World::step_news, World::step_database, World::step_timer, World::step_worker];
        let tabs = self.world.open_tabs();
        let (local, all) = (tabs.len() * KINDS.len(), tabs.len() * KINDS.len() + self.world.packets.len());
        let first = self.dice.below(all.max(1));
        let has_stepped = (first..all).chain(0..first).any(|choice| match choice.checked_sub(local) {
            Some(index) => self.step_packet(index, is_line_bad),
            None => KINDS[choice % KINDS.len()](&mut self.world, tabs[choice / KINDS.len()]),
        });
        if has_stepped {
            self.watch();
        }
        has_stepped
    }

    fn step_packet(&mut self, index: usize, is_line_bad: bool) -> bool {
        let packet = &self.world.packets[index];
        if self.world[self.world[packet.tab].device].network != Network::Online {
            return self.world.step_packet(index);
        }
        let (page, is_answered) = ((packet.tab, packet.load), packet.response.is_some());
        if is_line_bad && self.dice.one_in(8) {
            self.totals.count(if is_answered { Seen::DroppedReplies } else { Seen::DroppedRequests });
            self.world.drop_packet(index);
            return true;
        }
        if !is_answered {
            self.totals.count(Seen::Requests);
            packet.session.into_iter().for_each(|account| self.ledger.database.may_have_changed(account));
            if is_line_bad && self.dice.one_in(8) {
                self.totals.count(Seen::RepeatedRequests);
                self.world.repeat_packet(index);
            }
        } else if matches!(packet.response, Some(Ok(client::io::server::Reply::Sync(_))))
            && !self.outdated.contains(&(page, packet.ticket))
        {
            self.ledger.note_reply(page);
        }
        self.world.step_packet(index)
    }
}
