//! Finds the game that the player came for.

use crate::table::command::PageCommand;
use engine::{Attempt, AttemptId, Deal, DealError, Origin, Summary};
use words::message;

use super::arrival::{Arrival, Purpose};
use super::choice::{self, again, fresh, time_limit};
use super::dealer::Dealer;
use crate::io::page::Page;
use crate::io::{Io, Timer};
use crate::player::PlayerData;
use crate::player::saves::{Fetched, Saves};
use crate::table::address::{Address, Intent};
use crate::table::command::{Command, Switch};
use crate::table::messages::Notice;

/// How long the table waits for storage before it deals a stand-in.
const PATIENCE_MS: u64 = 1500;

/// How the player came to the page.
#[derive(Clone, Debug)]
pub struct Visit {
    pub address: Result<Address, DealError>,
    /// The game that this tab had before it was reloaded.
    pub remembered: Option<AttemptId>,
    /// The server's cards can be seen already, so they stay if nothing better is found.
    pub is_showing: bool,
    /// This browser's last page was a member's, who didn't sign out.
    pub has_session_ended: bool,
    /// The server has said that the address names a daily deal.
    pub is_daily: bool,
}

impl Visit {
    /// A first visit, with the server's cards on show.
    pub fn to(address: Result<Address, DealError>) -> Self {
        Self { address, remembered: None, is_showing: true, has_session_ended: false, is_daily: false }
    }
}

pub struct Opening {
    visit: Visit,
    address: Address,
    rendered: Deal,
    patience: Option<Timer>,
    /// An unplayed game that holds the table while saved ones are still on their way.
    stand_in: Option<Attempt>,
    pub is_over: bool,
}

impl Opening {
    pub fn new(visit: Visit, rendered: Deal) -> Self {
        let address = visit.address.clone().unwrap_or_default();
        Self { visit, address, rendered, patience: None, stand_in: None, is_over: false }
    }

    /// The game to put on the table now, if any.
    pub fn poll(&mut self, player: &mut PlayerData, dealer: &mut Dealer, io: &mut Io) -> Option<Arrival> {
        let patience = self.patience.get_or_insert_with(|| Timer::after(PATIENCE_MS, io));
        let can_wait = !patience.fires(io) && patience.is_set();
        let is_here = player.saves.is_loaded() && !player.is_adopting();
        let mut is_final = is_here && !player.is_catching_up();
        if !is_final && (self.stand_in.is_some() || can_wait && !is_here) {
            return None;
        }
        let (saves, mut absence) = (&mut player.saves, message!(TableNotInThisBrowser));
        let saved = match self.find(saves, is_final) {
            Fetched::Found(saved) => Some(*saved),
            Fetched::Loading if can_wait || self.stand_in.is_some() => return None,
            Fetched::Loading => {
                is_final = false;
                None
            }
            Fetched::Unreadable => {
                absence = message!(TableGameUnreadable);
                None
            }
            Fetched::Missing => None,
        };
        let is_named = saved.as_ref().is_some_and(|saved| self.address.game == Some(saved.id()));
        let is_absent = self.address.game.is_some() && !is_named;
        self.is_over = is_final || saved.as_ref().is_some_and(|saved| !saved.is_blank());
        let has_stand_in = self.stand_in.is_some();
        let mut arrival = match (saved.filter(|saved| !has_stand_in || !saved.is_blank()), self.stand_in.take()) {
            (Some(saved), _) => self.open(saved, is_named, saves, io),
            (None, Some(_)) if !is_absent => return None,
            (None, Some(stand_in)) => Arrival::new(stand_in, Purpose::Play, None),
            (None, None) => self.open(self.deal_new(saves, dealer, io), false, saves, io),
        };
        if is_absent {
            arrival.notice = Some(if self.is_over { absence } else { message!(TableFetchingGame) }.into());
        }
        self.stand_in = Some(arrival.attempt.clone());
        Some(arrival)
    }

    /// Another game will do for one that the address names only when that can no longer come.
    fn find(&self, saves: &mut Saves, is_final: bool) -> Fetched {
        let games: Vec<_> = saves.summaries().copied().collect();
        let implied = choice::at_address(&games, &self.address).filter(|_| self.address.game.is_none() || is_final);
        let mut candidates = [self.visit.remembered, self.address.game, implied].into_iter().flatten();
        let found = candidates.find_map(|id| Some(saves.fetch(id)).filter(|found| !matches!(found, Fetched::Missing)));
        found.unwrap_or(Fetched::Missing)
    }

    fn open(&self, mut attempt: Attempt, is_named: bool, saves: &Saves, io: &mut Io) -> Arrival {
        let is_reload = self.visit.remembered == Some(attempt.id());
        let games: Vec<_> = saves.summaries().copied().collect();
        let current = choice::in_progress(&games, &Address::default());
        let set_aside = current.map(|game| game.id).filter(|&other| other != attempt.id() && !is_reload);
        let purpose = match self.address.intent {
            Intent::Review if is_named => Purpose::Review,
            Intent::Review if is_reload => Purpose::ReviewInPlay,
            Intent::Analyse if is_named && !is_reload => Purpose::Analyse,
            _ => Purpose::Play,
        };
        if is_named && self.address.intent == Intent::Again && !is_reload {
            attempt = again(&attempt, time_limit(attempt.deal()), io);
        } else if purpose == Purpose::Play && !is_reload && (is_named || set_aside.is_some()) && !attempt.is_blank() {
            attempt.resume(io.now.date);
        }
        let notice = match (&self.visit.address, set_aside) {
            (Err(cause), _) => Some(message!(TableBadLink, cause = cause.clone()).into()),
            _ if self.visit.has_session_ended => Some(Notice::offering(
                message!(TablePlayingAsGuest),
                message!(LabelGetThemBack),
                Command::Page(PageCommand::Visit(Page::SignIn)),
            )),
            (_, Some(other)) if purpose == Purpose::Play => Some(Notice::offering(
                message!(TableSetAside),
                message!(LabelResumeIt),
                Command::Switch(Switch::Resume(other)),
            )),
            _ if attempt.is_blank() => self.other_ways(attempt.deal(), &games),
            _ => None,
        };
        Arrival { step: self.address.step, ..Arrival::new(attempt, purpose, notice) }
    }

    /// What a player may want instead of this new game. A bookmark of the table is a link to one old deal.
    fn other_ways(&self, deal: &Deal, games: &[Summary]) -> Option<Notice> {
        let address = if self.address.seed.is_some() { Address::default() } else { self.address };
        let is_of_deal = |game: &Summary| (game.variant, game.seed) == (deal.variant(), self.address.seed);
        let was_played = games.iter().any(|game| is_of_deal(game) && game.seed.is_some() && game.moves > 0);
        let resume = |id| Command::Switch(Switch::Resume(id));
        let is_daily = self.address.intent == Intent::Daily || self.visit.is_daily;
        let entry = engine::entry(games.iter().filter(|game| is_of_deal(game)));
        let entry = entry.filter(|entry| is_daily && !entry.is_final()).map(|entry| entry.id);
        let notice = match choice::set_aside(games, &address).filter(|_| !is_daily) {
            _ if !matches!(self.address.intent, Intent::Play | Intent::Daily) => return None,
            Some(game) => Notice::offering(
                message!(TableUnfinished, game = game.variant),
                message!(LabelResumeIt),
                resume(game.id),
            ),
            None if entry.is_some() => {
                Notice::offering(message!(TableLeftTheDaily), message!(LabelResumeIt), resume(entry?))
            }
            None if was_played => match choice::last_unfinished(games, &is_of_deal) {
                Some(left) => Notice::offering(message!(TablePlayedBefore), message!(LabelResumeIt), resume(left)),
                None => message!(TablePlayedBefore).into(),
            },
            None => return None,
        };
        Some(notice.or_if(was_played, message!(LabelPlayAnother), Command::Switch(Switch::NewGame)))
    }

    fn deal_new(&self, saves: &mut Saves, dealer: &mut Dealer, io: &mut Io) -> Attempt {
        let variant = self.address.variant(saves.settings().variant(self.address.mode.unwrap_or_default()).suits());
        let was_daily =
            saves.games_of(self.address.variant(1), self.address.seed).any(|game| game.origin == Origin::Daily);
        let (deal, origin) = match self.address.deal() {
            Some(deal) if self.address.intent == Intent::Daily || self.visit.is_daily || was_daily => {
                (deal, Origin::Daily)
            }
            Some(deal) => (deal, Origin::Link),
            None if self.visit.is_showing && self.rendered.variant() == variant => {
                (self.rendered.clone(), Origin::Dealt)
            }
            None => (dealer.deal(variant, saves, io), Origin::Dealt),
        };
        let limit = time_limit(&deal);
        fresh(deal, limit, origin, io)
    }
}
