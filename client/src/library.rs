//! One owner's games: the saves and, for a member, all that keeps them in step with the account.

use engine::{Outcome, Summary};
use protocol::settings::{Setting, Value};
use words::saving::Message;

use crate::port::{Event, Port};
use crate::saves::Saves;
use crate::storage::GUEST;

/// How a member's games stand with the server.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    /// The server has everything.
    Saved,
    #[default]
    Saving,
    Offline,
    SignedOut,
    AccountDeleted,
    /// A shelf can't be read, so nothing says that the server has all that is on it.
    Unreadable,
    /// The server won't take one game, for this reason.
    Refused(String),
    /// The server answers, but can save nothing for this reason.
    Failed(String),
}

/// A member's part, behind a trait so that a guest's WASM leaves it out.
pub(crate) trait Membership {
    fn hear(&mut self, event: &Event, saves: &mut Saves, port: &mut Port);
    fn settle(&mut self, saves: &mut Saves, port: &mut Port);
    fn status(&self) -> Status;
    fn is_catching_up(&self) -> bool;
    fn is_looking_for_guest_games(&self) -> bool;
    fn guest_games(&self) -> Option<usize>;
    fn adopt(&mut self, is_mine: bool, saves: &mut Saves, port: &mut Port);
}

pub struct Library {
    pub(crate) saves: Saves,
    membership: Option<Box<dyn Membership>>,
}

/// What any page shows of where the games are kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keeping {
    /// The quiet mark of a member's page.
    pub mark: Option<Message>,
    pub warning: Option<Message>,
    /// Signing out now would lose play, and an export would lack it.
    pub has_unsent: bool,
    /// The same, but only where that is known, and not merely feared of a shelf that has yet to be read.
    pub is_behind: bool,
    /// How many of the guest's games await the member's word.
    pub guest_games: Option<usize>,
}

fn is_result(game: &Summary) -> bool {
    !matches!(game.outcome, Outcome::Unplayed | Outcome::Open)
}

impl Library {
    pub fn guest() -> Self {
        Self { saves: Saves::new(GUEST), membership: None }
    }

    // With one constructor for both, the optimiser leaves the member's code in a guest's module.
    pub(crate) fn member(account: &str, membership: Box<dyn Membership>) -> Self {
        Self { saves: Saves::new(account), membership: Some(membership) }
    }

    pub(crate) fn is_member(&self) -> bool {
        self.membership.is_some()
    }

    /// Whether games from the account, or from the guest, are still on their way.
    pub(crate) fn is_catching_up(&self) -> bool {
        self.membership.as_ref().is_some_and(|member| member.is_catching_up())
    }

    pub(crate) fn is_looking_for_guest_games(&self) -> bool {
        self.membership.as_ref().is_some_and(|member| member.is_looking_for_guest_games())
    }

    pub(crate) fn guest_games(&self) -> Option<usize> {
        self.membership.as_ref()?.guest_games()
    }

    pub(crate) fn adopt(&mut self, is_mine: bool, port: &mut Port) {
        if let Some(member) = &mut self.membership {
            member.adopt(is_mine, &mut self.saves, port);
            member.settle(&mut self.saves, port);
        }
    }

    /// The games that the figures are made of: all of them, unless the player has started afresh since.
    pub(crate) fn counted(&self) -> Vec<Summary> {
        self.saves.summaries().filter(|game| !self.leaves_out(game)).copied().collect()
    }

    /// Whether it is a result from before a fresh start.
    pub(crate) fn leaves_out(&self, game: &Summary) -> bool {
        is_result(game) && self.saves.settings().fresh_start().is_some_and(|start| game.at < start.counts_from)
    }

    /// The date of the latest result that counts.
    pub(crate) fn latest_result(&self) -> Option<u64> {
        self.saves.summaries().filter(|game| is_result(game) && !self.leaves_out(game)).map(|game| game.at).max()
    }

    /// Leaves out the results so far, or with `is_afresh` false counts them all again.
    pub(crate) fn count(&mut self, is_afresh: bool, port: &Port) {
        let mut settings = self.saves.settings().clone();
        let counts_from = self.latest_result().filter(|_| is_afresh).map(|latest| latest + 1);
        // A press that would change no figure is dropped, or it could overrule a choice made on another device.
        if counts_from.is_some() || !is_afresh && settings.fresh_start().is_some() {
            settings.set_fresh_start(counts_from, port.now.date);
            self.saves.merge_settings(&settings);
        }
    }

    pub(crate) fn choose(&mut self, setting: Setting, value: Value, port: &Port) {
        self.saves.choose(setting, value, port.now.date);
    }

    pub(crate) fn choose_language(&mut self, tag: String, port: &Port) {
        let mut settings = self.saves.settings().clone();
        settings.set_language(tag, port.now.date);
        self.saves.merge_settings(&settings);
    }

    /// Turns large cards on, or goes back to the style that they replaced.
    pub(crate) fn toggle_large_cards(&mut self, port: &Port) {
        const NOTE: &str = "smaller-cards";
        let next = match self.saves.settings().get(Setting::Cards) {
            Value::Large => self.saves.note(NOTE).and_then(|style| style.parse().ok()).unwrap_or(Value::Traditional),
            style => {
                self.saves.set_note(NOTE, Some(<&str>::from(style).to_owned()));
                Value::Large
            }
        };
        self.choose(Setting::Cards, next, port);
    }

    pub(crate) fn hear(&mut self, event: &Event, port: &mut Port) {
        self.saves.hear(event, port);
        if let Some(member) = &mut self.membership {
            member.hear(event, &mut self.saves, port);
        }
    }

    pub(crate) fn settle(&mut self, port: &mut Port) {
        if let Some(member) = &mut self.membership {
            member.settle(&mut self.saves, port);
        }
        self.saves.settle(port);
    }

    pub(crate) fn keeping(&self) -> Keeping {
        let status = self.membership.as_ref().map(|member| member.status());
        let (mark, problem) = match status {
            None => (None, None),
            Some(Status::Saved) => (Some(Message::Saved), None),
            Some(Status::Saving) => (Some(Message::Saving), None),
            Some(Status::Offline) => (Some(Message::Offline), None),
            Some(Status::SignedOut) => (Some(Message::NotSynced), Some(Message::SessionEnded)),
            Some(Status::AccountDeleted) => (Some(Message::NotSynced), Some(Message::AccountDeleted)),
            Some(Status::Unreadable) => (Some(Message::NotSynced), Some(Message::OlderGamesUnreadable)),
            Some(Status::Refused(why)) => (Some(Message::NotSynced), Some(Message::GameRefused(why))),
            Some(Status::Failed(why)) => (Some(Message::NotSynced), Some(Message::ServerFailed(why))),
        };
        let has_unsent = self.is_member() && self.saves.may_have_unsent();
        let is_behind = self.is_member() && self.saves.has_unsent();
        Keeping {
            mark,
            warning: self.saves.warning().or(problem),
            has_unsent,
            is_behind,
            guest_games: self.guest_games(),
        }
    }
}
