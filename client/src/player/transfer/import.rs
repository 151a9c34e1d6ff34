//! Imports a file: copies it into IndexedDB, and then saves its items a batch at a time. Each step is stored, so any
//! page that lists the games goes on from where the last one stopped.

use engine::Outcome as Ending;
use serde::{Deserialize, Serialize};
use words::{Message, message, sentences};

use super::copying::{Batch, Contents, Copying, MAX_FILE_BYTES};
use crate::io::storage::{Change, Found, GUEST, Operation, Outcome, Store, json, keys_under};
use crate::io::{Effect, Event, Io, Ticket, Timer};
use crate::player::account::taken_from_guest_until;
use crate::player::saves::{Item, Key, Saves};

/// Begins the key of each import's [`Plan`].
const PLANS: &str = "import.";
const READ_BYTES: usize = 1_000_000;
/// About how much of the time copying takes.
const COPYING_PERCENT: usize = 5;

/// A copy that has made no step for this long has lost its page.
const COPYING_PATIENCE_MS: u64 = 3000;

/// How far an import has got. It is rewritten at each step, so of two tabs only one can take that step.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Plan {
    id: u64,
    started_at: u64,
    /// Nothing until the whole file is copied.
    contents: Option<Contents>,
    batches: usize,
    batches_saved: usize,
    unreadable: usize,
}

#[derive(Default)]
enum Step {
    /// For an import that is under way.
    #[default]
    Look,
    Looking(Ticket),
    Idle,
    /// Another tab may be copying a file.
    Watching(Timer),
    ReadFile,
    ReadingFile(Ticket),
    /// The plan, which will then be this one.
    Writing(Ticket, Plan),
    ReadBatch,
    ReadingBatch(Ticket),
    /// Once these are on the disk the batch is removed, and the plan is this one.
    Saving(Vec<Key>, Change, Plan),
    Finishing,
}

#[derive(Default)]
pub struct Import {
    step: Step,
    /// As it is stored, once it is.
    plan: Option<Plan>,
    copying: Option<Copying>,
    /// What it had been when another page was last seen copying.
    watched: Option<String>,
    /// It was begun by the guest who has become this member, and lies in their storage.
    is_the_guest_s: bool,
    /// The guest's play was the member's up to this time, when this last came to rest. They may claim more.
    guest_until: Option<u64>,
}

impl Plan {
    fn key(&self) -> String {
        format!("{PLANS}{:016x}", self.id)
    }

    fn batch_keys(&self) -> String {
        format!("import-batch.{:016x}.", self.id)
    }

    fn batch_key(&self, number: usize) -> String {
        format!("{}{number}", self.batch_keys())
    }
}

impl Import {
    /// Of a file of this many bytes. While another is under way, this changes nothing.
    pub fn start(&mut self, size: usize) -> Option<Message> {
        if size > MAX_FILE_BYTES {
            return Some(message!(TransferTooLarge, most_megabytes = MAX_FILE_BYTES / 1_000_000));
        }
        if self.percent().is_none() {
            *self = Self { step: Step::ReadFile, copying: Some(Copying::of(size)), ..Self::default() };
        }
        None
    }

    /// Nothing unless one is under way.
    pub fn percent(&self) -> Option<u32> {
        let percent = match (&self.copying, &self.plan) {
            (Some(file), _) => file.bytes_read / file.size.div_ceil(COPYING_PERCENT).max(1),
            (None, plan) => {
                let Plan { batches, batches_saved, .. } = plan.as_ref()?;
                COPYING_PERCENT + (100 - COPYING_PERCENT) * batches_saved / batches.max(&1)
            }
        };
        Some(percent as u32)
    }

    /// Whether storage is holding it up.
    pub fn is_stuck(&self, saves: &Saves) -> bool {
        matches!(self.step, Step::Saving(..)) && saves.is_database_failing()
            || matches!(self.step, Step::Finishing) && saves.warning().is_some()
    }

    pub fn handle(&mut self, event: &Event, saves: &mut Saves, io: &mut Io) -> Option<Message> {
        match (&self.step, event) {
            (Step::ReadingFile(asked), Event::FileRead(ticket, bytes)) if asked == ticket => {
                self.copy(bytes.as_deref(), saves, io).err().map(|problem| self.end(problem, saves, io))
            }
            (
                Step::Looking(asked) | Step::Writing(asked, _) | Step::ReadingBatch(asked),
                Event::Stored(ticket, outcome),
            ) if asked == ticket => {
                match (std::mem::take(&mut self.step), outcome) {
                    (Step::Looking(_), Outcome::Done(found)) => return self.take_up(found, saves, io),
                    (Step::ReadingBatch(_), Outcome::Done(found)) => self.save_batch(found, saves),
                    (Step::Writing(_, plan), Outcome::Done(_)) => self.advance(plan),
                    (Step::Looking(_), _) => self.rest(saves),
                    (_, Outcome::Stale) if self.copying.is_some() => {
                        return Some(self.end(message!(TransferInterrupted), saves, io));
                    }
                    // Another tab has taken this step.
                    (_, Outcome::Stale) => {}
                    _ => return Some(self.end(message!(TransferCannotStore), saves, io)),
                }
                None
            }
            _ => None,
        }
    }

    pub fn poll(&mut self, saves: &mut Saves, io: &mut Io) -> Option<Message> {
        if let Step::Watching(patience) = &mut self.step
            && patience.fires(io)
        {
            self.step = Step::Look;
        }
        if matches!(self.step, Step::Idle) && self.guest_until != taken_from_guest_until(saves) {
            self.step = Step::Look;
        }
        match (&self.step, &self.plan, &self.copying) {
            _ if !saves.is_loaded() => {}
            (Step::Look, ..) => self.step = Step::Looking(self.store(Operation::List(keys_under(PLANS), 1), saves, io)),
            (Step::ReadFile, _, Some(file)) => {
                self.step =
                    Step::ReadingFile(io.read_file(file.bytes_read..file.size.min(file.bytes_read + READ_BYTES)));
            }
            (Step::ReadBatch, Some(plan), _) => {
                let key = plan.batch_key(plan.batches_saved);
                self.step = Step::ReadingBatch(self.store(Operation::Read(vec![key]), saves, io));
            }
            (Step::Saving(keys, removal, plan), ..) if keys.iter().all(|key| saves.is_stored(key)) => {
                self.write(plan.clone(), vec![removal.clone()], saves, io);
            }
            (Step::Finishing, Some(Plan { contents: Some(contents), unreadable, .. }), _) => {
                let Contents { games, known, mut settings } = contents.clone();
                let (added, unreadable) = (games.saturating_sub(known + unreadable), *unreadable);
                if saves.summaries().filter(|game| game.outcome != Ending::Unplayed).count() > added + known {
                    settings.drop_fresh_start();
                }
                saves.merge_settings(&settings);
                if saves.has_stored_settings() {
                    io.ask(Effect::Persist);
                    return Some(self.end(imported(added, known, unreadable), saves, io));
                }
            }
            _ => {}
        }
        None
    }

    /// A file that was only partly copied can't be read again.
    fn take_up(&mut self, found: &Found, saves: &Saves, io: &mut Io) -> Option<Message> {
        let (text, guest_until) = (found.texts.values().next(), taken_from_guest_until(saves));
        let plan = text.and_then(|text| serde_json::from_str::<Plan>(text).ok());
        match plan.filter(|plan| !self.is_the_guest_s || Some(plan.started_at) <= guest_until) {
            None if !self.is_the_guest_s && guest_until.is_some() => {
                (self.step, self.is_the_guest_s) = (Step::Look, true)
            }
            None => self.rest(saves),
            Some(Plan { contents: None, .. }) if self.watched.as_ref() != text => {
                (self.step, self.watched) = (Step::Watching(Timer::after(COPYING_PATIENCE_MS, io)), text.cloned());
            }
            Some(plan @ Plan { contents: None, .. }) => {
                self.plan = Some(plan);
                return Some(self.end(message!(TransferInterrupted), saves, io));
            }
            Some(plan) => self.advance(plan),
        }
        None
    }

    fn copy(&mut self, bytes: Option<&[u8]>, saves: &Saves, io: &mut Io) -> Result<(), Message> {
        let Some(file) = &mut self.copying else { return Ok(()) };
        let bytes =
            bytes.filter(|bytes| !bytes.is_empty() || file.is_done()).ok_or(message!(TransferFileUnreadable))?;
        let mut plan = self.plan.clone().unwrap_or_else(|| Plan {
            id: io.random() >> 12,
            started_at: io.now.date,
            ..Plan::default()
        });
        let numbered = (plan.batches..).zip(file.feed(bytes, saves)?);
        let batches: Vec<_> = numbered
            .map(|(number, text)| Change { key: plan.batch_key(number), was: None, text: Some(text) })
            .collect();
        plan.batches += batches.len();
        plan.contents = file.is_done().then(|| file.contents.clone());
        self.write(plan, batches, saves, io);
        Ok(())
    }

    fn save_batch(&mut self, found: &Found, saves: &mut Saves) {
        let Some(mut plan) = self.plan.clone() else { return };
        let key = plan.batch_key(plan.batches_saved);
        // If it has gone, another tab has taken this step, which writing the plan finds out.
        let text = found.get(&key);
        let Batch { games, facts } = text.as_ref().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
        let mut items: Vec<_> =
            games.iter().filter_map(|game| serde_json::from_str(game.get()).ok().map(Item::Game)).collect();
        plan.unreadable += games.len() - items.len();
        plan.batches_saved += 1;
        items.extend(facts.iter().filter_map(|fact| serde_json::from_str(fact.get()).ok().map(Item::Fact)));
        items.iter().for_each(|item| saves.put(item));
        let removal = Change { key, was: text, text: None };
        self.step = Step::Saving(items.iter().map(Item::key).collect(), removal, plan);
    }

    fn write(&mut self, plan: Plan, mut changes: Vec<Change>, saves: &Saves, io: &mut Io) {
        changes.push(Change { key: plan.key(), was: self.plan.as_ref().map(json), text: Some(json(&plan)) });
        self.step = Step::Writing(self.store(Operation::Write(changes), saves, io), plan);
    }

    fn advance(&mut self, plan: Plan) {
        self.copying.take_if(|_| plan.contents.is_some());
        self.step = match &self.copying {
            Some(_) => Step::ReadFile,
            None if plan.batches_saved < plan.batches => Step::ReadBatch,
            None => Step::Finishing,
        };
        self.plan = Some(plan);
    }

    fn end(&mut self, report: Message, saves: &Saves, io: &mut Io) -> Message {
        if let Some(plan) = &self.plan {
            for keys in [plan.key(), plan.batch_keys()] {
                self.store(Operation::Clear(keys_under(&keys)), saves, io);
            }
        }
        self.rest(saves);
        report
    }

    fn rest(&mut self, saves: &Saves) {
        *self = Self { step: Step::Idle, guest_until: taken_from_guest_until(saves), ..Self::default() };
    }

    fn store(&self, operation: Operation, saves: &Saves, io: &mut Io) -> Ticket {
        io.store(if self.is_the_guest_s { GUEST } else { saves.owner() }, Store::IndexedDb, operation)
    }
}

fn imported(added: usize, known: usize, unreadable: usize) -> Message {
    if added + known + unreadable == 0 {
        return message!(TransferImportedWithoutGames);
    }
    let mut report = vec![message!(TransferImported, games = added)];
    report.extend((known > 0).then(|| message!(TransferKnown, games = known)));
    report.extend((unreadable > 0).then(|| message!(TransferUnreadable, games = unreadable)));
    sentences(&report)
}
