//! Keeps a member's saves in step with the server: one request at a time, each of which is safe to repeat.

use protocol::settings::Settings;
use protocol::sync::{Cursor, MAX_GAMES_PER_REQUEST, Reply, Request};
use protocol::{Failure, code};
use serde_json::value::RawValue;

use crate::io::server::{self, Call};
use crate::io::{Backoff, Event, Io, Ticket, Timer};
use crate::player::saves::{Item, Key, Saves, Sent};

/// Quick moves go up together.
const GATHER_MS: u64 = 1000;
/// A request takes no further game once it is this large.
const REQUEST_BYTES: usize = 500_000;
/// The same after a refusal as busy, since a server with no room for a large request still takes a small one.
const SMALL_REQUEST_BYTES: usize = 16_000;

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
    /// A store can't be read, so nothing says that the server has all that is in it.
    Unreadable,
    /// The server won't take one game, for this reason.
    Refused(String),
    /// The server answers, but can save nothing for this reason.
    Failed(String),
}

/// A request that is on its way.
struct Round {
    ticket: Ticket,
    era: u32,
    /// Its own, and other tabs'.
    cursors: Vec<Cursor>,
    /// The games first, as a refusal counts them.
    items: Vec<Sent>,
    settings: Settings,
}

enum Trouble {
    Unreachable,
    Busy,
    SignedOut,
    AccountDeleted,
    Failed(String),
}

#[derive(Default)]
pub struct Sync {
    round: Option<Round>,
    /// The server may have news, so the next request goes at once, even with nothing to send.
    is_due: bool,
    gathering: Timer,
    backoff: Backoff,
    trouble: Option<Trouble>,
    /// What the server is known to have, and in which era.
    settings: Option<(u32, Settings)>,
    /// What the server won't take, a game or else the settings, and why. The next page tries again.
    refused: Vec<(Option<Key>, String)>,
    /// The last answer left nothing more to fetch.
    pub is_up_to_date: bool,
    /// While there is more to fetch, how many games the account holds.
    pub all_games: Option<usize>,
    /// The server has sent all that it had when the page opened, or has failed to.
    pub has_caught_up: bool,
    pub status: Status,
}

impl Sync {
    pub fn handle(&mut self, event: &Event, saves: &mut Saves, io: &mut Io) {
        match event {
            Event::Started | Event::Shown | Event::Reconnected | Event::Hidden => {
                self.is_due = true;
                self.backoff.hurry();
                // A page that is going away can't wait its turn.
                self.round.take_if(|_| matches!(event, Event::Hidden));
            }
            Event::Replied(ticket, response) => {
                if let Some(round) = self.round.take_if(|round| round.ticket == *ticket) {
                    self.conclude(round, response, saves, io);
                } else if let Ok(server::Reply::Sync(Reply { reset: true, .. })) = response {
                    // It answers a request that was sent anew, perhaps just before the restore.
                    let mut outbox = saves.outbox();
                    outbox.doubt(outbox.cursor().as_slice());
                }
            }
            _ => {}
        }
    }

    pub fn poll(&mut self, saves: &mut Saves, io: &mut Io) {
        let has_settings = self.unsent_settings(saves).is_some();
        let outbox = saves.outbox();
        let has_games = outbox.unsent().iter().any(|item| item.is_due() && !self.is_refused(Some(&item.key)));
        let is_lost = outbox.cursor().is_none() || outbox.has_doubts() || !outbox.other_cursors().is_empty();
        let is_all_sent = outbox.is_whole() && self.is_up_to_date && !is_lost && !has_games && !has_settings;

        let is_free =
            self.round.is_none() && saves.is_loaded() && !saves.is_backed_up() && self.backoff.allows_a_try(io);
        let is_stopped = matches!(self.trouble, Some(Trouble::SignedOut | Trouble::AccountDeleted));
        self.is_due |= !is_stopped && (self.gathering.fires(io) || self.round.is_none() && is_lost);
        if is_free && self.is_due {
            self.send(saves, io);
        } else if is_free && !is_stopped && (has_games || has_settings) && !self.gathering.is_set() {
            self.gathering = Timer::after(GATHER_MS, io);
        }

        self.status = match (&self.trouble, self.refused.last()) {
            (Some(Trouble::SignedOut), _) => Status::SignedOut,
            (Some(Trouble::AccountDeleted), _) => Status::AccountDeleted,
            (Some(Trouble::Unreachable), _) => Status::Offline,
            (Some(Trouble::Busy), _) => Status::Saving,
            (Some(Trouble::Failed(why)), _) => Status::Failed(why.clone()),
            (None, Some((_, why))) => Status::Refused(why.clone()),
            (None, None) if is_all_sent => Status::Saved,
            (None, None) if saves.is_unreadable() => Status::Unreadable,
            (None, None) => Status::Saving,
        };
    }

    fn is_refused(&self, what: Option<&Key>) -> bool {
        self.refused.iter().any(|(refused, _)| refused.as_ref() == what)
    }

    fn unsent_settings(&self, saves: &mut Saves) -> Option<Settings> {
        let era = saves.outbox().era();
        let is_sent = self.settings.as_ref().is_some_and(|sent| (sent.0, &sent.1) == (era, saves.settings()));
        (!is_sent && !self.is_refused(None)).then(|| saves.settings().clone())
    }

    fn send(&mut self, saves: &mut Saves, io: &mut Io) {
        let (account, settings) = (saves.owner().to_owned(), self.unsent_settings(saves).unwrap_or_default());
        let (outbox, mut bytes) = (saves.outbox(), 0);
        let unsent = outbox.unsent().into_iter().filter(|item| !self.is_refused(Some(&item.key)));
        let most = if matches!(self.trouble, Some(Trouble::Busy)) { SMALL_REQUEST_BYTES } else { REQUEST_BYTES };
        let fits = |sent: &Sent| {
            bytes += sent.text.len();
            bytes - sent.text.len() <= most
        };
        let most_items = if self.all_games.is_some() { 0 } else { MAX_GAMES_PER_REQUEST };
        let sent = unsent.filter_map(|item| item.to_send()).take(most_items).take_while(fits);
        let (mut items, facts): (Vec<_>, Vec<_>) = sent.partition(|sent| sent.item.attempt().is_some());
        items.extend(facts);
        let (since, other_cursors) = (outbox.cursor(), outbox.other_cursors());
        let cursors = other_cursors.iter().copied().chain(since).collect();
        let mut request = Request { account, since, other_cursors, settings: settings.clone(), ..Request::default() };
        for Sent { item, text, .. } in &items {
            match item {
                Item::Game(_) => {
                    request.games.push(RawValue::from_string(text.clone()).expect("it was written as JSON"))
                }
                Item::Fact(fact) => request.facts.push(fact.clone()),
            }
        }
        self.round = Some(Round { ticket: io.call(Call::Sync(request)), era: outbox.era(), cursors, items, settings });
        (self.is_due, self.gathering) = (false, Timer::default());
    }

    fn conclude(&mut self, round: Round, response: &Result<server::Reply, Failure>, saves: &mut Saves, io: &mut Io) {
        self.trouble = match response.as_ref().map(read_reply) {
            Ok(Some((reply, items))) => {
                self.accept(round, reply, items, saves);
                None
            }
            Ok(None) => Some(Trouble::Unreachable),
            Err(failure) => self.diagnose(&round, failure),
        };
        self.has_caught_up |= self.is_up_to_date || self.trouble.is_some();
        match self.trouble {
            Some(Trouble::Unreachable | Trouble::Busy | Trouble::Failed(_)) => {
                self.is_due = true;
                self.backoff.fail(io);
            }
            _ => self.backoff.succeed(),
        }
    }

    fn accept(&mut self, round: Round, reply: &Reply, items: Vec<Item>, saves: &mut Saves) {
        let mut outbox = saves.outbox();
        if round.era != outbox.era() {
            self.is_due = true;
            return;
        }
        if reply.reset {
            outbox.doubt(&round.cursors);
        }
        self.is_due |= reply.more || round.items.len() == MAX_GAMES_PER_REQUEST;
        (self.is_up_to_date, self.all_games) = (!reply.more, reply.all_games);
        // Only the last page's cursor would tell if the server lost what it has just been sent.
        if !reply.more {
            outbox.confirm(&round.cursors);
            round.items.into_iter().for_each(|sent| outbox.acknowledge(sent));
        } else {
            round.items.iter().for_each(|sent| outbox.send_again(sent));
        }
        items.into_iter().for_each(|item| outbox.receive(item));
        outbox.reach(reply.cursor, !reply.more);

        let era = outbox.era();
        let mut known = self.settings.take().filter(|known| known.0 == era).unwrap_or_default().1;
        known.merge(&round.settings);
        known.merge(&reply.settings);
        saves.merge_settings(&reply.settings);
        self.settings = Some((era, known));
    }

    /// Nothing if only a part of the request is at fault, and the rest can go again without it.
    fn diagnose(&mut self, round: &Round, failure: &Failure) -> Option<Trouble> {
        let facts: Vec<_> = round.items.iter().filter(|sent| sent.item.attempt().is_none()).collect();
        let at_fault = match (failure.code.as_str(), failure.game.and_then(|index| round.items.get(index))) {
            (_, Some(sent)) => vec![Some(sent.item.key())],
            (code::ACCOUNT_FULL, _) if !facts.is_empty() => facts.iter().map(|sent| Some(sent.item.key())).collect(),
            (code::SETTING_NAME | code::SETTING_VALUE | code::SETTING_TIME | code::TOO_MANY_SETTINGS, _) => vec![None],
            _ if failure.is_account_deleted => return Some(Trouble::AccountDeleted),
            (code::SIGNED_OUT | code::OTHER_ACCOUNT, _) => return Some(Trouble::SignedOut),
            (code::BUSY, _) => return Some(Trouble::Busy),
            (code::UNREACHABLE, _) => return Some(Trouble::Unreachable),
            _ => return Some(Trouble::Failed(failure.message.clone())),
        };
        self.refused.extend(at_fault.into_iter().map(|key| (key, failure.message.clone())));
        self.is_due = true;
        None
    }
}

fn read_reply(reply: &server::Reply) -> Option<(&Reply, Vec<Item>)> {
    let server::Reply::Sync(reply) = reply else { return None };
    let games = reply.games.iter().map(|game| serde_json::from_str(game.get()).ok().map(Item::Game));
    let items = games.chain(reply.facts.iter().cloned().map(Item::Fact).map(Some)).collect::<Option<_>>()?;
    Some((reply, items))
}
