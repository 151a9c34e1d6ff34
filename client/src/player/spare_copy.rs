//! Keeps a guest's newest games on the server, for a browser that may evict them, and brings back any that have gone.

use std::collections::{BTreeMap, BinaryHeap};
use std::hash::{DefaultHasher, Hasher};

use protocol::settings::{Setting, Settings, Value};
use protocol::spare_copy::{self, MAX_ITEMS_PER_REQUEST, MAX_REQUEST_BYTES, Reply, Request, SETTINGS};

use crate::io::server::{self, Call};
use crate::io::storage::{Found, GUEST, Operation, Outcome, Store, json};
use crate::io::{Backoff, Event, Io, Ticket, Timer};
use crate::player::saves::{Item, Key, Saves};

/// Moves go up together, unless the page is hidden first.
const GATHER_MS: u64 = 5000;
/// The settings are the last to be dropped for want of room.
const ALWAYS_NEWEST: u64 = 1 << 52;

#[derive(Default)]
enum Step {
    #[default]
    Idle,
    Asking(Ticket, Request),
    /// Items whose texts are in IndexedDB.
    Reading(Ticket, Vec<spare_copy::Item>),
}

#[derive(Default)]
pub struct SpareCopy {
    step: Step,
    /// The stamp of each item that the server has, once it has said.
    stamps: Option<BTreeMap<String, u32>>,
    kept_since: u64,
    /// The server has items that this browser lacks.
    is_to_be_read: bool,
    is_deleted: bool,
    /// The games' version, the facts' and the settings, when they were last looked through.
    looked_at: Option<(u32, u32, Settings)>,
    is_due: bool,
    gathering: Timer,
    backoff: Backoff,
}

impl SpareCopy {
    /// Whether games may yet come back.
    pub fn is_fetching(&self) -> bool {
        (self.stamps.is_none() && !self.is_deleted || self.is_to_be_read) && !self.backoff.is_failing()
    }

    pub fn handle(&mut self, event: &Event, saves: &mut Saves, io: &mut Io) {
        self.step = match (std::mem::take(&mut self.step), event) {
            (Step::Asking(asked, request), Event::Replied(ticket, reply)) if asked == *ticket => {
                match reply {
                    Ok(server::Reply::SpareCopy(reply)) => self.accept(request, reply, saves, io),
                    _ => self.fail(io),
                }
                Step::Idle
            }
            (Step::Reading(asked, items), Event::Stored(ticket, outcome)) if asked == *ticket => {
                let found = if let Outcome::Done(found) = outcome { found } else { &Found::default() };
                self.send(items, found, io)
            }
            (step, _) => step,
        };
        if let Event::Hidden | Event::Reconnected = event {
            self.is_due = true;
            self.backoff.hurry();
        }
    }

    pub fn poll(&mut self, saves: &Saves, io: &mut Io) {
        if !matches!(self.step, Step::Idle) || !saves.is_loaded() || !self.backoff.allows_a_try(io) {
            return;
        }
        let settings = saves.settings();
        self.step = match &self.stamps {
            _ if !settings.is_on(Setting::SpareCopy) && self.is_deleted => Step::Idle,
            _ if !settings.is_on(Setting::SpareCopy) => ask(Request::Delete, io),
            None => ask(Request::List { is_chosen: settings.is_chosen(Setting::SpareCopy) }, io),
            Some(_) if self.is_to_be_read => ask(Request::Read, io),
            Some(_) => self.gather(saves, io),
        };
    }

    fn gather(&mut self, saves: &Saves, io: &mut Io) -> Step {
        let state = Some((saves.games_version(), saves.facts_version(), saves.settings().clone()));
        self.is_due |= self.gathering.fires(io);
        if !std::mem::take(&mut self.is_due) {
            if self.looked_at != state && !self.gathering.is_set() {
                self.gathering = Timer::after(GATHER_MS, io);
            }
            return Step::Idle;
        }
        self.looked_at = state;
        let items = self.changed(saves);
        match items.iter().filter(|item| item.text.is_empty()).map(|item| item.name.clone()).collect::<Vec<_>>() {
            unread if unread.is_empty() => self.send(items, &Found::default(), io),
            unread => Step::Reading(io.store(GUEST, Store::IndexedDb, Operation::Read(unread)), items),
        }
    }

    /// The newest that the server lacks. A game that isn't in memory has no text yet.
    fn changed(&self, saves: &Saves) -> Vec<spare_copy::Item> {
        let games = saves.played().map(|game| (game.touched_at, Key::Game(game.id)));
        let facts = saves.facts("").map(|fact| (fact.at, Key::Fact(fact.name.clone())));
        let mut newest: BinaryHeap<_> = games.chain(facts).filter(|item| item.0 >= self.kept_since).collect();
        // A visitor who has played nothing leaves nothing on the server.
        let settings = newest.peek().map(|_| json(saves.settings()));
        let settings = settings.map(|text| item(SETTINGS.to_owned(), ALWAYS_NEWEST, &text, text.clone()));
        let items = std::iter::from_fn(|| newest.pop()).map(|(at, key)| match &key {
            Key::Game(id) => {
                let mut summary = saves.summary(*id).expect("it was just listed");
                summary.played_ms = 0;
                item(key.to_string(), at, &json(&summary), saves.text(&key).unwrap_or_default().to_owned())
            }
            Key::Fact(name) => item(key.to_string(), at, "", json(&saves.fact(name))),
        });
        let stamps = self.stamps.as_ref();
        let is_changed = |item: &spare_copy::Item| stamps.and_then(|all| all.get(&item.name)) != Some(&item.stamp);
        settings.into_iter().chain(items).filter(is_changed).take(MAX_ITEMS_PER_REQUEST).collect()
    }

    fn send(&mut self, items: Vec<spare_copy::Item>, found: &Found, io: &mut Io) -> Step {
        let (mut sent, mut bytes) = (Vec::new(), 0);
        for mut item in items {
            item.text = found.get(&item.name).unwrap_or(item.text);
            // Then there may be more.
            self.is_due = true;
            if item.text.is_empty() || item.text.len() > MAX_REQUEST_BYTES {
                self.note_kept(&item);
            } else if bytes + item.text.len() <= MAX_REQUEST_BYTES {
                bytes += item.text.len();
                sent.push(item);
            }
        }
        if sent.is_empty() { Step::Idle } else { ask(Request::Put(sent), io) }
    }

    fn accept(&mut self, request: Request, reply: &Reply, saves: &mut Saves, io: &Io) {
        self.backoff.succeed();
        (self.kept_since, self.is_deleted) = (reply.kept_since, matches!(request, Request::Delete));
        match request {
            Request::List { .. } if reply.is_declined => saves.choose(Setting::SpareCopy, Value::Off, io.now.date),
            Request::List { .. } => {
                self.stamps = Some(BTreeMap::new());
                reply.items.iter().for_each(|item| self.note_kept(item));
                self.is_to_be_read = reply.items.iter().any(|item| is_lacking(item, saves));
            }
            Request::Read => {
                self.is_to_be_read = false;
                reply.items.iter().for_each(|item| bring_back(item, saves));
            }
            Request::Put(items) => items.iter().for_each(|item| self.note_kept(item)),
            Request::Delete => (self.stamps, self.looked_at) = (None, None),
        }
    }

    fn fail(&mut self, io: &mut Io) {
        self.is_due = true;
        self.backoff.fail(io);
    }

    fn note_kept(&mut self, item: &spare_copy::Item) {
        self.stamps.iter_mut().for_each(|stamps| _ = stamps.insert(item.name.clone(), item.stamp));
    }
}

fn ask(request: Request, io: &mut Io) -> Step {
    Step::Asking(io.call(Call::SpareCopy(request.clone())), request)
}

/// `state` is whatever shows that it has changed, besides its time.
fn item(name: String, touched_at: u64, state: &str, text: String) -> spare_copy::Item {
    let mut hasher = DefaultHasher::new();
    hasher.write_u64(touched_at);
    hasher.write(state.as_bytes());
    spare_copy::Item { name, stamp: hasher.finish() as u32, touched_at, text }
}

pub fn is_lacking(item: &spare_copy::Item, saves: &Saves) -> bool {
    match Key::read(&item.name) {
        Some(Key::Game(id)) => !saves.knows(id),
        Some(Key::Fact(name)) => saves.fact(&name).is_none(),
        None => false,
    }
}

fn bring_back(kept: &spare_copy::Item, saves: &mut Saves) {
    match Key::read(&kept.name) {
        Some(key) => Item::read(&key, &kept.text).iter().for_each(|item| saves.put(item)),
        None => serde_json::from_str(&kept.text).iter().for_each(|settings| saves.merge_settings(settings)),
    }
}
