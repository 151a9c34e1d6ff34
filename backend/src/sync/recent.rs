//! Each playing member's last save. The next is nearly always the same game a move further on, and can then be planned
//! with no reading, and with only the new move replayed. If the account has changed since, the commit finds that out.

use std::sync::Arc;

use engine::{AttemptId, Waypoint};
use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::head::Head;
use crate::games::Found;
use crate::replay::SHORT_BYTES;
use crate::{Database, Member};

const MOST_BYTES: u64 = 40_000_000;
const USUAL_MEMBERS: usize = 16_000;

pub(super) struct Recent {
    /// Where the save left the account.
    pub head: Head,
    pub device: String,
    pub id: AttemptId,
    pub game: Found,
    pub waypoint: Waypoint,
}

struct Recents(Cache<String, Arc<Recent>, Size>);

#[derive(Clone)]
struct Size;

impl Recent {
    pub fn of(db: &Database, member: &Member) -> Option<Arc<Self>> {
        db.kept::<Recents>().0.get(member.id())
    }

    /// True only once, so that no two writes follow it in its epoch.
    pub fn take(&self, db: &Database, member: &Member) -> bool {
        db.kept::<Recents>().0.remove_if(member.id(), |kept| std::ptr::eq(&**kept, self)).is_some()
    }

    pub fn remember(self, db: &Database, member: &Member) {
        if self.game.json.len() <= SHORT_BYTES {
            db.kept::<Recents>().0.insert(member.id().to_owned(), self.into());
        }
    }
}

impl Default for Recents {
    fn default() -> Self {
        Self(Cache::with_weighter(USUAL_MEMBERS, MOST_BYTES, Size))
    }
}

impl Weighter<String, Arc<Recent>> for Size {
    /// The waypoint holds a table, and the actions a second time.
    fn weight(&self, _: &String, recent: &Arc<Recent>) -> u64 {
        1_000 + 2 * recent.game.json.len() as u64
    }
}
