//! The devices, the server and the time, and the shell that carries out each page's effects.

use client::Machine;
use client::io::server::{Call, Reply};
use protocol::Failure;
use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use client::io::page::PageEffect;
use client::io::storage::Store;
use client::{Effect, Event, Input, Moment, RecordsInput, Spares, Ticket, pages::solving};
use engine::Variant;
use protocol::worker::{Answer, Question};

use super::device::Device;
use super::server::{Account, Server};
use super::tab::{News, Page, Tab};

/// The true time at which every world begins.
pub const START: u64 = 1_800_000_000_000;
/// More steps than this with no time passing mean that a page will never rest.
pub(super) const MOST_STEPS: usize = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct DeviceId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TabId(pub usize);

/// A request on its way to the server or, once it has a response, on its way back.
#[derive(Clone, Debug)]
pub struct Packet {
    pub tab: TabId,
    pub load: u32,
    pub ticket: Ticket,
    pub session: Option<Account>,
    pub call: Call,
    pub response: Option<Result<Reply, Failure>>,
}

pub struct World {
    pub server: Server,
    pub devices: Vec<Device>,
    pub tabs: Vec<Tab>,
    pub packets: Vec<Packet>,
    /// The true time, which is the server's.
    pub now: u64,
    pub is_calm: bool,
    /// Prints every input and effect. `SPIDER_TRACE=1` turns it on.
    pub is_traced: bool,
    /// The deals that pages are given for new games.
    pub spares: Spares,
    /// With the count of pages loaded, it makes each page's randomness.
    pub seed: u64,
    /// Gives what answers it can in the worker's place, to save time.
    pub known_answer: fn(&Question) -> Option<Answer>,
    pub(super) loads: u64,
}

impl World {
    pub fn new() -> Self {
        Self::around(Server::new())
    }

    pub fn around(server: Server) -> Self {
        Self {
            server,
            devices: Vec::new(),
            tabs: Vec::new(),
            packets: Vec::new(),
            now: START,
            is_calm: true,
            is_traced: std::env::var_os("SPIDER_TRACE").is_some(),
            spares: Variant::all().map(|_| vec![1, 2, 3, 4]).collect(),
            seed: 0,
            known_answer: |_| None,
            loads: 0,
        }
    }

    /// A browser that has never been to the site.
    pub fn device(&mut self) -> DeviceId {
        self.devices.push(Device::new());
        DeviceId(self.devices.len() - 1)
    }

    pub fn open_tabs(&self) -> Vec<TabId> {
        (0..self.tabs.len()).map(TabId).filter(|&tab| self[tab].is_open()).collect()
    }

    pub fn tabs_of(&self, device: DeviceId) -> Vec<TabId> {
        self.open_tabs().into_iter().filter(|&tab| self[tab].device == device).collect()
    }

    /// What a device's clock says.
    pub fn date(&self, device: DeviceId) -> u64 {
        self.now.saturating_add_signed(self[device].skew)
    }

    pub(super) fn trace(&self, tab: TabId, what: &dyn std::fmt::Debug) {
        if self.is_traced {
            println!("{:>7} device {} tab {}: {what:?}", self.now - START, self[tab].device.0, tab.0);
        }
    }

    pub(super) fn hear(&mut self, tab: TabId, event: Event) {
        let effects = self.update_with(tab, event);
        self.carry_out(tab, effects);
    }

    pub(super) fn update_table(&mut self, tab: TabId, input: Input) -> Vec<Effect> {
        self.trace(tab, &input);
        self[tab].inputs += 1;
        let now = self.moment(tab);
        let Page::Table(table) = &mut self[tab].page else { panic!("{tab:?} shows no table") };
        table.update(input, now)
    }

    pub(super) fn update_records(&mut self, tab: TabId, input: RecordsInput) -> Vec<Effect> {
        self.trace(tab, &input);
        self[tab].inputs += 1;
        let now = self.moment(tab);
        let Page::Records(records) = &mut self[tab].page else { panic!("{tab:?} shows no records") };
        records.update(input, now)
    }

    pub(super) fn update_solving(&mut self, tab: TabId, input: solving::Input) -> Vec<Effect> {
        self.trace(tab, &input);
        let now = self.moment(tab);
        let Page::Solving(solving) = &mut self[tab].page else { panic!("{tab:?} isn't at /solve") };
        solving.update(input, now)
    }

    /// localStorage's answers come before anything else can happen.
    pub(super) fn carry_out(&mut self, tab: TabId, effects: Vec<Effect>) {
        let mut answers: VecDeque<_> = effects.into_iter().filter_map(|effect| self.begin(tab, effect)).collect();
        for _ in 0..MOST_STEPS {
            let Some(answer) = answers.pop_front() else { return };
            let effects = self.update_with(tab, answer);
            answers.extend(effects.into_iter().filter_map(|effect| self.begin(tab, effect)));
        }
        panic!("{tab:?} never lets go of localStorage");
    }

    fn moment(&self, tab: TabId) -> Moment {
        Moment {
            date: self.date(self[tab].device),
            steady: self.now - self[tab].opened_at,
            utc_offset: self[self[tab].device].zone,
        }
    }

    fn update_with(&mut self, tab: TabId, event: Event) -> Vec<Effect> {
        match self[tab].page {
            Page::Table(_) => self.update_table(tab, Input::Event(event)),
            Page::Records(_) => self.update_records(tab, RecordsInput::Event(event)),
            Page::Solving(_) => self.update_solving(tab, solving::Input::Event(event)),
            Page::Gone => Vec::new(),
        }
    }

    /// The result, if it comes at once.
    fn begin(&mut self, tab: TabId, effect: Effect) -> Option<Event> {
        self.trace(tab, &format_args!("    {effect:?}"));
        let device = self[tab].device;
        match effect {
            Effect::Store { ticket, owner, store: Store::LocalStorage, operation } => {
                let page = self[tab].owner.clone();
                let (outcome, keys) = self[device].store(&page, &owner, Store::LocalStorage, operation);
                for (index, other) in self.tabs.iter_mut().enumerate() {
                    if index != tab.0 && other.device == device && other.owner == owner {
                        other.news.extend(keys.iter().cloned().map(News::Key));
                    }
                }
                return Some(Event::Stored(ticket, outcome));
            }
            Effect::Store { ticket, owner, operation, .. } => {
                self[tab].database_queue.push_back((ticket, owner, operation))
            }
            Effect::Call(ticket, call) => {
                let (load, session) = (self[tab].load, self[device].session);
                self.packets.push(Packet { tab, load, ticket, session, call, response: None });
            }
            Effect::AskWorker(ticket, question) => self[tab].questions.push_back((ticket, question)),
            Effect::StopWorker(ticket) => self[tab].questions.retain(|question| question.0 != ticket),
            Effect::Wake(due) => self[tab].timers.push(due),
            Effect::Persist => self[tab].has_asked_to_persist = true,
            Effect::Download { text, is_first, is_last } => {
                let tab = &mut self[tab];
                tab.export = if is_first { text } else { std::mem::take(&mut tab.export) + &text };
                tab.downloads.extend(is_last.then(|| tab.export.clone()));
            }
            Effect::ReadFile(ticket, bytes) => {
                let read = Event::FileRead(ticket, self[tab].chosen_file.get(bytes).map(<[u8]>::to_vec));
                self[tab].news.push_back(News::Event(read));
            }
            Effect::Page(cue) => {
                match &cue {
                    PageEffect::Remember { game, link, .. } => {
                        (self[tab].remembered, self[tab].address) = (Some(*game), link.clone())
                    }
                    PageEffect::Address(link) => (self[tab].remembered, self[tab].address) = (None, link.clone()),
                    _ => {}
                }
                self[tab].cues.push(cue);
            }
        }
        None
    }
}

impl Index<DeviceId> for World {
    type Output = Device;

    fn index(&self, device: DeviceId) -> &Device {
        &self.devices[device.0]
    }
}

impl IndexMut<DeviceId> for World {
    fn index_mut(&mut self, device: DeviceId) -> &mut Device {
        &mut self.devices[device.0]
    }
}

impl Index<TabId> for World {
    type Output = Tab;

    fn index(&self, tab: TabId) -> &Tab {
        &self.tabs[tab.0]
    }
}

impl IndexMut<TabId> for World {
    fn index_mut(&mut self, tab: TabId) -> &mut Tab {
        &mut self.tabs[tab.0]
    }
}
