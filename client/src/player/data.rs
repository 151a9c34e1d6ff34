//! One owner's games: the saves and, for a member, all that keeps them in step with the account.

use engine::{Outcome, Summary};
use protocol::settings::{Setting, Value};
use words::{Message, Words, message};

use crate::io::storage::GUEST;
use crate::io::{Event, Io};
use crate::player::account::{Adoption, GuestCopy, LostAccounts, Offer, Status, Sync};
use crate::player::saves::Saves;
use crate::player::spare_copy::SpareCopy;

const GAMES_TO_LEARN: usize = 3;
const MOVES_OF_A_REAL_GAME: u32 = 30;

pub struct PlayerData {
    pub(crate) saves: Saves,
    /// Nothing for a guest.
    sync: Option<Sync>,
    /// Only for a guest whose browser may evict their games.
    spare_copy: Option<SpareCopy>,
    /// The same, for a member.
    guest_copy: Option<GuestCopy>,
    /// The guest's is first.
    adoptions: Vec<Adoption>,
    lost_accounts: LostAccounts,
}

/// What any page shows of where the games are kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveStatus {
    /// The quiet mark of a member's page.
    pub sync: Option<SyncState>,
    pub warning: Option<Message>,
    pub needs_sign_in: bool,
    /// Signing out now would lose play, and an export would lack it.
    pub has_unsent: bool,
    /// The same, but only where that is known, and not merely feared of a store that has yet to be read.
    pub is_behind: bool,
    /// What another owner has left in this browser, which may be the player's.
    pub offer: Option<Offer>,
    /// While the account's games are being fetched, how many in a hundred are here.
    pub percent_fetched: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SyncState {
    Saved,
    Saving,
    Offline,
    NotSynced,
}

impl Words for SyncState {
    fn message(&self) -> Message {
        match self {
            Self::Saved => message!(SavingSaved),
            Self::Saving => message!(SavingSaving),
            Self::Offline => message!(SavingOffline),
            Self::NotSynced => message!(SavingNotSynced),
        }
    }
}

impl PlayerData {
    pub fn guest() -> Self {
        Self::new(GUEST, Vec::new())
    }

    /// `others` are the other accounts that have something in this browser.
    pub fn new(owner: &str, others: Vec<String>) -> Self {
        let sync = (owner != GUEST).then(Sync::default);
        let adoptions = sync.iter().map(|_| Adoption::from(GUEST)).collect();
        Self {
            saves: Saves::new(owner),
            sync,
            spare_copy: None,
            guest_copy: None,
            adoptions,
            lost_accounts: LostAccounts::among(others),
        }
    }

    pub(crate) fn is_member(&self) -> bool {
        self.sync.is_some()
    }

    /// Whether games from the account, or from the guest, are still on their way.
    pub(crate) fn is_catching_up(&self) -> bool {
        let is_restoring = self.spare_copy.as_ref().is_some_and(SpareCopy::is_fetching);
        is_restoring || self.is_fetching() || self.is_adopting() || self.offer().is_some()
    }

    /// Whether the server has yet to send all that it had when the page opened, or to fail to.
    pub(crate) fn is_fetching(&self) -> bool {
        self.sync.as_ref().is_some_and(|sync| !sync.has_caught_up)
    }

    /// Whether the account may have games that this browser lacks.
    pub(crate) fn may_lack_games(&self) -> bool {
        self.sync.as_ref().is_some_and(|sync| !sync.is_up_to_date)
    }

    pub(crate) fn is_adopting(&self) -> bool {
        self.adoptions.iter().any(Adoption::is_looking)
    }

    pub(crate) fn offer(&self) -> Option<Offer> {
        self.adoptions.iter().find_map(Adoption::offer)
    }

    pub(crate) fn adopt(&mut self, is_mine: bool, io: &mut Io) {
        if let Some(adoption) = self.adoptions.iter_mut().find(|adoption| adoption.offer().is_some()) {
            adoption.answer(is_mine, &mut self.saves, io);
            adoption.poll(&mut self.saves, io);
        }
    }

    /// The games that the figures are made of: all of them, unless the player has started afresh since.
    pub(crate) fn counted(&self) -> Vec<Summary> {
        self.saves.summaries().filter(|game| !self.leaves_out(game)).copied().collect()
    }

    /// Whether it is a result from before a fresh start.
    pub(crate) fn leaves_out(&self, game: &Summary) -> bool {
        game.is_decided() && self.saves.settings().fresh_start().is_some_and(|start| game.at < start.counts_from)
    }

    /// The date of the latest result that counts.
    pub(crate) fn latest_result(&self) -> Option<u64> {
        self.saves.summaries().filter(|game| game.is_decided() && !self.leaves_out(game)).map(|game| game.at).max()
    }

    /// Leaves out the results so far, or with `is_afresh` false counts them all again.
    pub(crate) fn count(&mut self, is_afresh: bool, io: &Io) {
        let mut settings = self.saves.settings().clone();
        let counts_from = self.latest_result().filter(|_| is_afresh).map(|latest| latest + 1);
        // A press that would change no figure is dropped, or it could overrule a choice made on another device.
        if counts_from.is_some() || !is_afresh && settings.fresh_start().is_some() {
            settings.set_fresh_start(counts_from, io.now.date);
            self.saves.merge_settings(&settings);
        }
    }

    pub(crate) fn choose(&mut self, setting: Setting, value: Value, io: &Io) {
        self.saves.choose(setting, value, io.now.date);
    }

    pub(crate) fn choose_language(&mut self, tag: String, io: &Io) {
        let mut settings = self.saves.settings().clone();
        settings.set_language(tag, io.now.date);
        self.saves.merge_settings(&settings);
    }

    pub(crate) fn toggle_large_cards(&mut self, io: &Io) {
        let next = match self.saves.settings().get(Setting::Cards) {
            Value::Large => Value::Traditional,
            Value::FourColour => Value::LargeFourColour,
            Value::LargeFourColour => Value::FourColour,
            _ => Value::Large,
        };
        self.choose(Setting::Cards, next, io);
    }

    /// Tips are for a player who has neither won nor got far in a few games.
    pub(crate) fn wants_tips(&self) -> bool {
        let shows_knowledge = |game: &Summary| match game.outcome {
            Outcome::Won => GAMES_TO_LEARN,
            _ => usize::from(game.moves >= MOVES_OF_A_REAL_GAME),
        };
        let shown = self.saves.summaries().map(shows_knowledge).filter(|&weight| weight > 0);
        self.saves.settings().is_on(Setting::Tips) && shown.take(GAMES_TO_LEARN).sum::<usize>() < GAMES_TO_LEARN
    }

    pub(crate) fn handle(&mut self, event: &Event, io: &mut Io) {
        self.saves.handle(event, io);
        self.saves.migrate();
        self.sync.iter_mut().for_each(|sync| sync.handle(event, &mut self.saves, io));
        match event {
            Event::MayBeEvicted if self.is_member() => _ = self.guest_copy.get_or_insert_default(),
            Event::MayBeEvicted => _ = self.spare_copy.get_or_insert_default(),
            _ => {}
        }
        if let Some(items) = self.guest_copy.as_mut().and_then(|copy| copy.handle(event, &self.saves, io)) {
            self.adoptions[0].add_spare(items);
        }
        self.spare_copy.iter_mut().for_each(|copy| copy.handle(event, &mut self.saves, io));
        self.adoptions.extend(self.lost_accounts.handle(event, io).map(|account| Adoption::from(&account)));
        for adoption in &mut self.adoptions {
            adoption.handle(event, &mut self.saves, io);
            // The table is waiting on what this finds, and no further event may come.
            adoption.poll(&mut self.saves, io);
        }
    }

    pub(crate) fn poll(&mut self, io: &mut Io) {
        self.adoptions.iter_mut().for_each(|adoption| adoption.poll(&mut self.saves, io));
        self.sync.iter_mut().for_each(|sync| sync.poll(&mut self.saves, io));
        self.spare_copy.iter_mut().for_each(|copy| copy.poll(&self.saves, io));
        if !self.may_lack_games() && !self.is_adopting() {
            self.guest_copy.iter_mut().for_each(|copy| copy.poll(io));
        }
        self.saves.poll(io);
    }

    pub(crate) fn save_status(&self) -> SaveStatus {
        let status = self.sync.as_ref().map(|sync| match &sync.status {
            Status::Saved if self.is_adopting() => Status::Saving,
            status => status.clone(),
        });
        let all_games = self.sync.as_ref().and_then(|sync| sync.all_games).filter(|_| status == Some(Status::Saving));
        let needs_sign_in = status == Some(Status::SignedOut);
        let (sync, problem) = match status {
            None => (None, None),
            Some(Status::Saved) => (Some(SyncState::Saved), None),
            Some(Status::Saving) => (Some(SyncState::Saving), None),
            Some(Status::Offline) => (Some(SyncState::Offline), None),
            Some(Status::SignedOut) => (Some(SyncState::NotSynced), Some(message!(SavingSessionEnded))),
            Some(Status::AccountDeleted) => (Some(SyncState::NotSynced), Some(message!(SavingAccountDeleted))),
            Some(Status::Unreadable) => (Some(SyncState::NotSynced), Some(message!(SavingOlderGamesUnreadable))),
            Some(Status::Refused(why)) => (Some(SyncState::NotSynced), Some(message!(SavingGameRefused, why))),
            Some(Status::Failed(why)) => (Some(SyncState::NotSynced), Some(message!(SavingServerFailed, why))),
        };
        let has_unsent = self.is_member() && self.saves.may_have_unsent();
        let is_behind = self.is_member() && self.saves.has_unsent();
        SaveStatus {
            sync,
            warning: self.saves.warning().or(problem),
            needs_sign_in,
            has_unsent,
            is_behind,
            offer: self.offer(),
            percent_fetched: all_games.map(|all| (self.saves.game_count().min(all) * 100 / all.max(1)) as u32),
        }
    }
}
