//! The oracle's record of what the players did, and of what must become of it.
//!
//! A deed is **saved** once a store or the server has it. That must be so by the time that its input has been dealt
//! with, unless the page warns that storage is failing, or its owner is no longer the browser's. A saved deed must be
//! kept for good. The one excuse is that signing out, a crash or a restore destroyed its very last copy.
//!
//! A page **answers for** its own deeds, for all that its owner's stores held when it loaded, and for what other tabs
//! have put on localStorage once it has been told. The mark Saved is **true** if the server has all of that. Until a
//! reply has come from a restored server, it is enough that the server once had it.

use client::io::storage::GUEST;
use engine::AttemptId;
use words::message;

use super::copies::{Database, Deed, log};
use super::totals::{Seen, Totals};
use crate::rig::{Account, DeviceId, TabId, World};

/// A tab, and which of its loads.
pub type PageId = (TabId, u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Guest(DeviceId),
    Member(Account),
}

impl Owner {
    pub fn of(world: &World, tab: TabId) -> Self {
        let account = Account::ALL.into_iter().find(|account| account.id() == world[tab].owner);
        account.map_or(Self::Guest(world[tab].device), Self::Member)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// Only its page has it.
    InMemory,
    Saved,
    Excused,
}

#[derive(Debug)]
pub struct Entry {
    pub deed: Deed,
    pub page: PageId,
    pub fate: Fate,
    /// Who did it, and then the members who said that the guest's play was theirs.
    pub owners: Vec<Owner>,
}

/// What one member's page answers for.
struct Duties {
    page: PageId,
    account: Account,
    /// Entries, each with whether another tab did it.
    entries: Vec<(usize, bool)>,
    /// How many of those are known to be on the server.
    met: usize,
    knows_of_restore: bool,
    /// How many inputs the page had had when its mark was last looked at.
    inputs: u32,
}

#[derive(Default)]
pub struct Ledger {
    pub entries: Vec<Entry>,
    /// Every game that was on a table or imported, with whose it may be.
    pub games: Vec<(AttemptId, Vec<Owner>)>,
    pub database: Database,
    duties: Vec<Duties>,
}

fn is_open(world: &World, (tab, load): PageId) -> bool {
    world[tab].load == load && world[tab].is_open()
}

impl Ledger {
    pub fn note_game(&mut self, id: AttemptId, owner: Owner) {
        match self.games.iter().find(|game| game.0 == id) {
            Some((_, owners)) => assert!(owners.contains(&owner), "{id} has crossed from {owners:?} to {owner:?}"),
            None => self.games.push((id, vec![owner])),
        }
    }

    /// Notes what has just been done at a page.
    pub fn note(&mut self, world: &World, tab: TabId, deed: Deed) {
        let (page, device, index) = ((tab, world[tab].load), world[tab].device, self.entries.len());
        let is_told = deed.is_in_local_storage(&world[device], &world[tab].owner);
        for duties in self.duties.iter_mut().filter(|_| !deed.is_refereed()) {
            let other = &world[duties.page.0];
            if duties.page == page || is_told && (other.device, &other.owner) == (device, &world[tab].owner) {
                duties.entries.push((index, duties.page != page));
            }
        }
        if world.is_traced {
            println!("DEED {index} in {tab:?}: {deed:?}");
        }
        let owners = vec![Owner::of(world, tab)];
        self.entries.push(Entry { deed, page, fate: Fate::InMemory, owners });
    }

    /// The same, for something done to a game that members may have claimed already.
    pub fn note_stored(&mut self, world: &World, tab: TabId, game: AttemptId, deed: Deed) {
        self.note(world, tab, deed);
        self.entries.last_mut().unwrap().owners = self.games.iter().find(|known| known.0 == game).unwrap().1.clone();
    }

    pub fn is_claimed(&self, game: AttemptId) -> bool {
        self.games.iter().any(|known| known.0 == game && known.1.len() > 1)
    }

    /// A member says that all that this browser's guest has played is theirs.
    pub fn claim(&mut self, device: DeviceId, account: Account) {
        let of_games = self.games.iter_mut().map(|game| &mut game.1);
        for owners in self.entries.iter_mut().map(|entry| &mut entry.owners).chain(of_games) {
            if owners[0] == Owner::Guest(device) {
                owners.push(Owner::Member(account));
            }
        }
    }

    /// A page has had a reply to a sync from the server as it now is.
    pub fn note_reply(&mut self, page: PageId) {
        for duties in self.duties.iter_mut().filter(|duties| duties.page == page && !duties.knows_of_restore) {
            (duties.knows_of_restore, duties.met) = (true, 0);
        }
    }

    /// Checks all that must hold at every moment.
    pub fn watch(&mut self, world: &mut World, totals: &mut Totals) {
        self.follow_pages(world);
        for index in 0..self.entries.len() {
            if self.entries[index].fate == Fate::InMemory {
                self.watch_unsaved(index, world, totals);
            }
        }
        for place in 0..self.duties.len() {
            let Duties { page: (tab, _), ref entries, met, knows_of_restore, ref mut inputs, .. } = self.duties[place];
            let has_changed = std::mem::replace(inputs, world[tab].inputs) != world[tab].inputs;
            if has_changed && met < entries.len() && is_marked_saved(world, tab) {
                totals.count(Seen::SavedMarksChecked);
                let unsent = self.unsent(place, knows_of_restore, world, |_| true);
                assert!(unsent.is_none(), "{tab:?} says Saved, but the server lacks {unsent:?}");
                if world[tab].news.is_empty() {
                    self.duties[place].met = self.duties[place].entries.len();
                }
            }
        }
    }

    /// The page is about to sign out with no warning of unsent play.
    pub fn check_all_play_is_sent(&mut self, world: &mut World, tab: TabId) {
        if let Some(place) = self.duties.iter().position(|duties| duties.page.0 == tab) {
            let unsent = self.unsent(place, false, world, |deed| matches!(deed, Deed::InGame(..) | Deed::Earned(_)));
            assert!(unsent.is_none(), "{tab:?} signs out with no warning, but the server lacks {unsent:?}");
        }
    }

    /// Has something destroy copies, and excuses the deeds whose last copy that was.
    pub fn destroy(&mut self, world: &mut World, totals: &mut Totals, loss: Seen, destroy: impl FnOnce(&mut World)) {
        let mut existing = Vec::new();
        for index in 0..self.entries.len() {
            if self.entries[index].fate == Fate::Excused {
                continue;
            }
            // Once a member has a guest's deed, the guest's copy may be on its way out.
            let is_taken = loss != Seen::LostInACrash && self.is_with_a_member(index, world);
            if loss == Seen::LostInARestore && (self.is_overruled(index, world) || self.is_concluded(index, world)) {
                self.entries[index].fate = Fate::Excused;
            } else if is_taken || self.is_anywhere(index, world) {
                existing.push((index, is_taken));
            }
        }
        if loss == Seen::LostInARestore {
            self.database.forget_before_restore(world);
            self.duties.iter_mut().for_each(|duties| duties.knows_of_restore = false);
        }
        destroy(world);
        for (index, is_taken) in existing {
            let is_kept = if is_taken { self.is_with_a_member(index, world) } else { self.is_anywhere(index, world) };
            self.entries[index].fate = if is_kept { Fate::Saved } else { Fate::Excused };
            if !is_kept {
                totals.count(loss);
            }
        }
    }

    /// Whether a store of one of its owners has it, or the server.
    fn is_anywhere(&mut self, index: usize, world: &mut World) -> bool {
        let Entry { deed, owners, .. } = &self.entries[index];
        matches!(owners[0], Owner::Guest(device) if deed.is_stored(&world[device], GUEST))
            || self.is_with_a_member(index, world)
    }

    fn is_with_a_member(&mut self, index: usize, world: &mut World) -> bool {
        let Entry { deed, owners, .. } = &self.entries[index];
        Account::ALL.into_iter().filter(|&account| owners.contains(&Owner::Member(account))).any(|account| {
            world.devices.iter().any(|device| deed.is_stored(device, account.id()))
                || self.database.has(world, account, deed)
        })
    }

    /// Whether the referee can no longer take a refereed deed: the game is gone, over, or has taken another turn.
    pub fn is_overruled(&mut self, index: usize, world: &World) -> bool {
        let Entry { deed, owners, page, .. } = &self.entries[index];
        let (Deed::PlayedRefereed(game, _) | Deed::EndedRefereed(game), Owner::Member(account)) = (deed, owners[0])
        else {
            return false;
        };
        // A page's own End comes after its moves, so it cuts them off only if a restore came between.
        let end = Deed::EndedRefereed(game.clone());
        let is_cut_off =
            self.entries.iter().any(|other| other.deed == end && (other.page != *page || self.database.was_restored()));
        let Some(ruling) = self.database.ruling(world, account, game) else { return true };
        ruling.seconds_left.is_some_and(|seconds| seconds == 0 || is_cut_off)
            || matches!(deed, Deed::PlayedRefereed(_, played) if !played.starts_with(&log(&ruling.moves)))
    }

    /// Whether it is of a refereed game that is over. A page lets go of all its moves on hearing that.
    fn is_concluded(&mut self, index: usize, world: &mut World) -> bool {
        let Entry { deed, owners, .. } = &self.entries[index];
        let (Deed::PlayedRefereed(game, _) | Deed::EndedRefereed(game), Owner::Member(account)) = (deed, owners[0])
        else {
            return false;
        };
        self.database.has(world, account, &Deed::EndedRefereed(game.clone()))
    }

    fn watch_unsaved(&mut self, index: usize, world: &mut World, totals: &mut Totals) {
        let page @ (tab, _) = self.entries[index].page;
        if self.is_anywhere(index, world) {
            self.entries[index].fate = Fate::Saved;
        } else if !is_open(world, page) {
            self.entries[index].fate = Fate::Excused;
            totals.count(Seen::LostAfterAWarning);
        } else if self.is_overruled(index, world)
            || self.entries[index].deed.is_overtaken(&world[world[tab].device], &world[tab].owner)
            // They had earned it as a guest already, and that is on its way into the account.
            || matches!(&self.entries[index].deed, deed @ Deed::Earned(_) if deed.is_stored(&world[world[tab].device], GUEST))
        {
            self.entries[index].fate = Fate::Excused;
        } else {
            let is_ousted = world[tab].is_ousted();
            let is_warned = world.save_status(tab).warning == Some(message!(SavingStorageFull));
            assert!(is_warned || is_ousted, "{tab:?} gives no warning, but hasn't saved {:?}", self.entries[index]);
        }
    }

    fn follow_pages(&mut self, world: &World) {
        self.duties.retain(|duties| is_open(world, duties.page));
        for tab in world.open_tabs() {
            let (page, device) = ((tab, world[tab].load), &world[world[tab].device]);
            if let Some(id) = world[tab].shown() {
                let is_new = self.games.iter().all(|game| game.0 != id);
                self.note_game(id, Owner::of(world, tab));
                // What a guest's tab deals as it gives way to a member's may go with the rest.
                if is_new && world[tab].is_ousted() && world[tab].owner == GUEST {
                    self.games.last_mut().unwrap().1.extend(device.session.map(Owner::Member));
                }
            }
            if let Owner::Member(account) = Owner::of(world, tab)
                && self.duties.iter().all(|duties| duties.page != page)
            {
                let is_here = |entry: &Entry| {
                    entry.owners.contains(&Owner::Member(account))
                        && !entry.deed.is_refereed()
                        && entry.deed.is_stored(device, account.id())
                };
                let here = (0..self.entries.len()).filter(|&index| is_here(&self.entries[index]));
                let entries = here.map(|index| (index, false)).collect();
                self.duties.push(Duties { page, account, entries, met: 0, knows_of_restore: false, inputs: 0 });
            }
        }
    }

    /// A deed that the page answers for and the server lacks.
    fn unsent(
        &mut self,
        place: usize,
        is_strict: bool,
        world: &mut World,
        counts: fn(&Deed) -> bool,
    ) -> Option<&Entry> {
        let Duties { page: (tab, _), account, ref entries, met, .. } = self.duties[place];
        let has_news = !world[tab].news.is_empty();
        let known = entries[met..].iter().filter(|&&(_, is_others)| !(is_others && has_news));
        known.map(|&(index, _)| &self.entries[index]).find(|entry| {
            let is_forgiven = entry.fate == Fate::Excused || !is_strict && self.database.once_had(account, &entry.deed);
            counts(&entry.deed) && !is_forgiven && !self.database.has(world, account, &entry.deed)
        })
    }
}

fn is_marked_saved(world: &World, tab: TabId) -> bool {
    world.save_status(tab).sync == Some(client::player::SyncState::Saved)
}
