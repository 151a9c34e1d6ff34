//! Games and their summaries. Recent games and those in progress are in localStorage, and the rest in the archive.

use std::cell::RefCell;

use engine::{Attempt, AttemptId, Deal, Help, Outcome, Summary};

use super::archive::Archive;
use super::{Store, local, to_json};

/// How many games stay in localStorage besides those in progress.
const RECENT_GAMES: usize = 10;
const ADOPTION_BATCH: usize = 200;

thread_local! {
    /// What this tab last saved. While that is still there, there is nothing to replay and merge.
    static LAST_SAVED: RefCell<String> = const { RefCell::new(String::new()) };
}

impl Store {
    /// Saves a game, first merging into it what another tab has saved. Returns whether that changed it.
    pub fn save(self, attempt: &mut Attempt) -> bool {
        let was_changed = self.refresh(attempt);
        LAST_SAVED.set(self.put(attempt));
        was_changed
    }

    /// Merges the stored copy into `attempt`. Returns whether that changed it.
    pub fn refresh(self, attempt: &mut Attempt) -> bool {
        let name = game_key(attempt.id());
        if LAST_SAVED.with_borrow(|saved| local::get(&self.key(&name)).as_ref() == Some(saved)) {
            return false;
        }
        let before = attempt.clone();
        self.read(&name).is_some_and(|stored| self.merge_copy(attempt, &stored)) && *attempt != before
    }

    /// Merges in a copy from elsewhere, wherever ours is kept.
    pub async fn absorb(self, mut attempt: Attempt) {
        let ours = self.game(attempt.id()).await;
        if let Some(ours) = &ours {
            self.merge_copy(&mut attempt, ours);
        }
        if ours.as_ref() != Some(&attempt) {
            self.put(&attempt);
        }
    }

    pub async fn game(self, id: AttemptId) -> Option<Attempt> {
        let name = game_key(id);
        if let Some(attempt) = self.read(&name) {
            return Some(attempt);
        }
        local::get(&self.key(&summary_key(id)))?;
        let text = self.archive().await?.get(id).await.ok()??;
        let mut attempt = serde_json::from_str(&text).inspect_err(|_| _ = self.set_aside(&name, &text)).ok()?;
        // It may have been played while we waited.
        self.refresh(&mut attempt);
        Some(attempt)
    }

    pub fn summaries(self) -> Vec<Summary> {
        self.ids("summary.").into_iter().filter_map(|id| self.summary(id)).collect()
    }

    /// The games in localStorage, the last touched first.
    pub fn recent(self) -> Vec<Summary> {
        let mut recent: Vec<Summary> = Vec::new();
        for summary in self.ids("game.").into_iter().filter_map(|id| self.summary(id)) {
            recent.insert(recent.partition_point(|other| other.touched_at > summary.touched_at), summary);
        }
        recent
    }

    /// Whether the player has watched this deal's solution, in any attempt.
    pub fn has_watched(self, deal: &Deal) -> bool {
        let mut watched = self.ids("watched.").into_iter().filter_map(|id| self.summary(id));
        deal.seed().is_some() && watched.any(|game| (game.variant, game.seed) == (deal.variant(), deal.seed()))
    }

    /// Moves older games to the archive, and drops those that were never played.
    pub async fn tidy(self) {
        let (blank, played): (Vec<_>, Vec<_>) = self.recent().into_iter().partition(is_blank);
        blank.iter().skip(RECENT_GAMES).for_each(|summary| self.remove(summary.id));
        let old = played.iter().filter(|summary| !summary.is_in_progress()).skip(RECENT_GAMES);
        let moving: Vec<_> = old.filter_map(|summary| Some((summary.id, Some(self.game_text(summary.id)?)))).collect();
        if moving.is_empty() {
            return;
        }
        let Some(archive) = self.archive().await else { return };
        if archive.write(&moving).await.is_ok() {
            for (id, _) in moving.iter().filter(|(id, text)| self.game_text(*id) == *text) {
                local::remove(&self.key(&game_key(*id)));
            }
        }
    }

    /// Takes over the guest's settings and recent games, which are all that the table needs in order to open.
    pub async fn adopt_recent(self) {
        if self.account().is_some() {
            if let Some(settings) = Self::GUEST.read("settings") {
                self.mark_unsent("settings");
                self.merge_settings(settings);
                local::remove(&Self::GUEST.key("settings"));
            }
            self.adopt(&Self::GUEST.ids("game.")).await;
        }
    }

    /// Takes over all that the guest has. A game leaves the guest only once it is here, so this is safe to repeat.
    pub async fn adopt_all(self) {
        self.adopt_recent().await;
        for batch in Self::GUEST.ids("summary.").chunks(ADOPTION_BATCH) {
            let adopted = self.adopt(batch).await;
            if let Some(archive) = Self::GUEST.archive().await {
                _ = archive.write(&adopted.into_iter().map(|id| (id, None)).collect::<Vec<_>>()).await;
            }
            self.tidy().await;
        }
    }

    async fn adopt(self, ids: &[AttemptId]) -> Vec<AttemptId> {
        let mut adopted = Vec::new();
        for &id in ids {
            let Some(attempt) = Self::GUEST.game(id).await else { continue };
            self.queue(&attempt);
            self.absorb(attempt).await;
            if local::is_all_kept() && !self.has_signed_out() {
                Self::GUEST.remove(id);
                adopted.push(id);
            }
        }
        adopted
    }

    /// Copies that can't be merged are both kept: `other` is set aside.
    fn merge_copy(self, attempt: &mut Attempt, other: &Attempt) -> bool {
        let merged = attempt.merge(other);
        merged.inspect_err(|_| _ = self.set_aside(&game_key(other.id()), &to_json(other))).is_ok()
    }

    fn put(self, attempt: &Attempt) -> String {
        let text = to_json(attempt);
        self.write_text(&game_key(attempt.id()), &text);
        self.write(&summary_key(attempt.id()), &attempt.summary());
        if attempt.help() == Help::Watched {
            self.write(&format!("watched.{}", attempt.id()), &());
        }
        text
    }

    fn summary(self, id: AttemptId) -> Option<Summary> {
        self.read(&summary_key(id)).or_else(|| {
            let summary = self.read::<Attempt>(&game_key(id))?.summary();
            self.write(&summary_key(id), &summary);
            Some(summary)
        })
    }

    fn remove(self, id: AttemptId) {
        local::remove(&self.key(&game_key(id)));
        local::remove(&self.key(&summary_key(id)));
        local::remove(&self.key(&format!("watched.{id}")));
    }

    fn game_text(self, id: AttemptId) -> Option<String> {
        local::get(&self.key(&game_key(id)))
    }

    pub(super) fn ids(self, kind: &str) -> Vec<AttemptId> {
        local::keys_after(&self.key(kind)).iter().filter_map(|id| id.parse().ok()).collect()
    }

    async fn archive(self) -> Option<Archive> {
        if self.has_signed_out() {
            return None;
        }
        Archive::open(&self.key("archive")).await.ok()
    }
}

fn is_blank(summary: &Summary) -> bool {
    summary.outcome == Outcome::Unplayed && summary.help == Help::Unaided
}

fn game_key(id: AttemptId) -> String {
    format!("game.{id}")
}

fn summary_key(id: AttemptId) -> String {
    format!("summary.{id}")
}
