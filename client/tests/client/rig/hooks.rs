//! Lets what is pending happen: one step at a time in any order, or all of it.

use client::Event;
use client::io::storage::Store;
use engine::Grade;
use protocol::worker::{Answer, Topic};

use super::device::{Network, Worker};
use super::tab::News;
use super::world::{MOST_STEPS, TabId, World};

impl World {
    /// Lets everything happen that needs no time to pass.
    pub fn settle(&mut self) {
        assert!((0..MOST_STEPS).any(|_| !self.step()), "the pages never come to rest");
    }

    /// Lets this many milliseconds pass, with each timer on time.
    pub fn wait(&mut self, ms: u64) {
        let end = self.now + ms;
        self.settle();
        while let Some(due) = self.next_timer().filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.settle();
        }
        self.now = end;
    }

    pub fn next_timer(&self) -> Option<u64> {
        self.tabs.iter().flat_map(|tab| tab.timers.iter().map(|due| tab.opened_at + due)).min()
    }

    /// False if nothing can happen until time passes.
    pub fn step(&mut self) -> bool {
        let mut tabs = (0..self.tabs.len()).map(TabId);
        if tabs
            .any(|tab| self.step_news(tab) || self.step_database(tab) || self.step_worker(tab) || self.step_timer(tab))
        {
            return true;
        }
        (0..self.packets.len()).any(|index| self.step_packet(index))
    }

    /// Tells a tab of the next change that another has made.
    pub fn step_news(&mut self, tab: TabId) -> bool {
        match self[tab].news.pop_front() {
            Some(News::Key(key)) => self.hear(tab, Event::ChangedElsewhere(key)),
            Some(News::Owner(owner)) if owner != self[tab].owner => self.start_over(tab),
            Some(News::Owner(_)) => {}
            Some(News::Event(event)) => self.hear(tab, event),
            None => return false,
        }
        true
    }

    pub fn step_database(&mut self, tab: TabId) -> bool {
        let Some((ticket, owner, operation)) = self[tab].database_queue.pop_front() else { return false };
        let (device, page) = (self[tab].device, self[tab].owner.clone());
        let (outcome, _) = self[device].store(&page, &owner, Store::IndexedDb, operation);
        self.hear(tab, Event::Stored(ticket, outcome));
        true
    }

    pub fn step_worker(&mut self, tab: TabId) -> bool {
        let worker = self[self[tab].device].worker;
        let Some((ticket, question)) = self[tab].questions.pop_front_if(|_| worker != Worker::Stalls) else {
            return false;
        };
        let known = (self.known_answer)(&question);
        let answer = match (worker, question.topic) {
            (Worker::Fails, _) => None,
            _ if known.is_some() => known,
            // These have no time limit, and would take most of a simulation's time.
            (Worker::Hurried, Topic::WinnableDeal | Topic::GradedDeal(_) | Topic::Review) => None,
            (Worker::Hurried, Topic::Grade) => Some(Answer::Grade(Grade::Medium)),
            (Worker::Hurried, Topic::PlayOn) => Some(Answer::Plan(Vec::new())),
            _ => Some(worker::answer(&question, &|| worker == Worker::Hurried)),
        };
        self.hear(tab, Event::Answered(ticket, answer));
        true
    }

    /// Rings the earliest timer, if it is due.
    pub fn step_timer(&mut self, tab: TabId) -> bool {
        let (steady, timers) = (self.now - self[tab].opened_at, &mut self[tab].timers);
        let due = (0..timers.len()).filter(|&index| timers[index] <= steady).min_by_key(|&index| timers[index]);
        let Some(due) = due.map(|index| timers.remove(index)) else { return false };
        self.hear(tab, Event::Woke(due));
        true
    }

    /// Takes a request to the server, or a response to its page.
    pub fn step_packet(&mut self, index: usize) -> bool {
        let packet = &self.packets[index];
        match self[self[packet.tab].device].network {
            Network::Stalled => return false,
            Network::Offline => self.drop_packet(index),
            Network::Online if packet.response.is_some() => self.deliver(index),
            Network::Online => {
                self.packets[index].response =
                    Some(self.server.call(packet.session, self[packet.tab].device, packet.call.clone(), self.now));
            }
        }
        true
    }

    /// The page hears that the server couldn't be reached, whether or not it was.
    pub fn drop_packet(&mut self, index: usize) {
        self.packets[index].response = None;
        self.deliver(index);
    }

    /// A copy of the request will reach the server too, and nobody will hear its response.
    pub fn repeat_packet(&mut self, index: usize) {
        let mut copy = self.packets[index].clone();
        (copy.load, copy.response) = (u32::MAX, None);
        self.packets.push(copy);
    }

    /// Ends a page without warning. Only the first `landing` of its operations on IndexedDB still happen.
    pub fn unload(&mut self, tab: TabId, landing: usize) {
        self.trace(tab, &format_args!("unloaded"));
        let (device, page, unloaded) = (self[tab].device, self[tab].owner.clone(), self[tab].unloaded());
        for (_, owner, operation) in
            std::mem::replace(&mut self[tab], unloaded).database_queue.into_iter().take(landing)
        {
            self[device].store(&page, &owner, Store::IndexedDb, operation);
        }
    }

    pub(super) fn calm_down(&mut self) {
        if self.is_calm {
            self.settle();
        }
    }

    fn deliver(&mut self, index: usize) {
        let packet = self.packets.remove(index);
        if self[packet.tab].load == packet.load {
            self.hear(
                packet.tab,
                Event::Replied(packet.ticket, packet.response.unwrap_or(Err(protocol::Failure::unreachable()))),
            );
        }
    }
}
