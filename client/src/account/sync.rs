//! Keeps a member's saves in step with the server: one request at a time, each of which is safe to repeat.

use engine::{Attempt, AttemptId};
use protocol::settings::Settings;
use protocol::sync::{MAX_GAMES_PER_REQUEST, PATH, Reply, Request};
use protocol::{Code, Failure};
use serde_json::value::RawValue;

use crate::library::Status;
use crate::port::{Alarm, Backoff, Event, Port, Response, Ticket};
use crate::saves::{Outbox, Parcel, Saves};
use crate::storage::json;

/// Quick moves go up together.
const GATHER_MS: u64 = 1000;
/// A request takes no further game once it is this large.
const REQUEST_BYTES: usize = 500_000;
/// The same after a refusal as busy, since a server with no room for a large request still takes a small one.
const SMALL_REQUEST_BYTES: usize = 16_000;
/// How 0.1.0 marked changed settings.
const UNSENT_SETTINGS: &str = "unsent.settings";

/// A request that is on its way.
struct Round {
    ticket: Ticket,
    era: u32,
    games: Vec<Parcel>,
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
    /// Requests that have been sent anew. Their answers matter only if they tell of a restore.
    abandoned: Vec<Ticket>,
    /// The server may have news, so the next request goes at once, even with nothing to send.
    is_due: bool,
    gathering: Alarm,
    backoff: Backoff,
    trouble: Option<Trouble>,
    /// What the server is known to have, and in which era.
    settings: Option<(u32, Settings)>,
    /// What the server won't take, a game or else the settings, and why. The next page tries again.
    refused: Vec<(Option<AttemptId>, String)>,
    /// The last answer left nothing more to fetch.
    is_up_to_date: bool,
    /// The server has sent all that it had when the page opened, or has failed to.
    pub has_caught_up: bool,
    pub status: Status,
}

impl Sync {
    pub fn hear(&mut self, event: &Event, saves: &mut Saves, port: &mut Port) {
        match event {
            Event::Started | Event::Shown | Event::Reconnected | Event::Hidden => {
                self.is_due = true;
                self.backoff.hurry();
                // A page that is going away can't wait its turn.
                self.abandoned.extend(self.round.take_if(|_| *event == Event::Hidden).map(|round| round.ticket));
            }
            Event::Replied(ticket, response) => {
                if let Some(round) = self.round.take_if(|round| round.ticket == *ticket) {
                    self.conclude(round, response.as_ref(), saves, port);
                } else if self.abandoned.extract_if(.., |abandoned| abandoned == ticket).count() > 0
                    && let Some((reply, _)) = response.as_ref().and_then(|response| read_reply(&response.body))
                {
                    notice_restore(&reply, &mut saves.outbox());
                }
            }
            _ => {}
        }
    }

    pub fn settle(&mut self, saves: &mut Saves, port: &mut Port) {
        let has_settings = self.unsent_settings(saves).is_some();
        let outbox = saves.outbox();
        let has_games = outbox.unsent().any(|(id, is_owed)| is_owed && !self.is_refused(Some(id)));
        let is_lost = outbox.cursor().is_none() || outbox.has_doubts();
        let is_all_sent = outbox.is_whole() && self.is_up_to_date && !is_lost && !has_games && !has_settings;

        let is_free = self.round.is_none() && saves.is_loaded() && self.backoff.allows_a_try(port);
        let is_stopped = matches!(self.trouble, Some(Trouble::SignedOut | Trouble::AccountDeleted));
        self.is_due |= !is_stopped && (self.gathering.rings(port) || self.round.is_none() && is_lost);
        if is_free && self.is_due {
            self.send(saves, port);
        } else if is_free && !is_stopped && (has_games || has_settings) && !self.gathering.is_set() {
            self.gathering = Alarm::after(GATHER_MS, port);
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

    fn is_refused(&self, what: Option<AttemptId>) -> bool {
        self.refused.iter().any(|(refused, _)| *refused == what)
    }

    fn unsent_settings(&self, saves: &mut Saves) -> Option<Settings> {
        let era = saves.outbox().era();
        let is_sent = self.settings.as_ref().is_some_and(|sent| (sent.0, &sent.1) == (era, saves.settings()));
        (!is_sent && !self.is_refused(None)).then(|| saves.settings().clone())
    }

    fn send(&mut self, saves: &mut Saves, port: &mut Port) {
        let (account, settings) = (saves.owner().to_owned(), self.unsent_settings(saves).unwrap_or_default());
        let (outbox, mut bytes) = (saves.outbox(), 0);
        let unsent = outbox.unsent().map(|(id, _)| id).filter(|&id| !self.is_refused(Some(id)));
        let most = if matches!(self.trouble, Some(Trouble::Busy)) { SMALL_REQUEST_BYTES } else { REQUEST_BYTES };
        let fits = |game: &Parcel| {
            bytes += game.text.len();
            bytes - game.text.len() <= most
        };
        let games: Vec<_> =
            unsent.filter_map(|id| outbox.parcel(id)).take(MAX_GAMES_PER_REQUEST).take_while(fits).collect();
        let raw = games.iter().map(|game| RawValue::from_string(game.text.clone()).expect("it was written as JSON"));
        let request = Request {
            account,
            since: outbox.cursor(),
            games: raw.collect(),
            settings: settings.clone(),
            reads_tables: true,
        };
        self.round = Some(Round { ticket: port.post(PATH, json(&request)), era: outbox.era(), games, settings });
        (self.is_due, self.gathering) = (false, Alarm::default());
    }

    fn conclude(&mut self, round: Round, response: Option<&Response>, saves: &mut Saves, port: &mut Port) {
        let body = response.map_or("", |response| &response.body);
        self.trouble = match read_reply(body) {
            Some((reply, games)) => {
                self.accept(round, reply, &games, saves);
                None
            }
            None => self.diagnose(&round, serde_json::from_str(body).ok()),
        };
        self.has_caught_up |= self.is_up_to_date || self.trouble.is_some();
        match self.trouble {
            Some(Trouble::Unreachable | Trouble::Busy | Trouble::Failed(_)) => {
                self.is_due = true;
                self.backoff.fail(port);
            }
            _ => self.backoff.succeed(),
        }
    }

    fn accept(&mut self, round: Round, reply: Reply, games: &[Attempt], saves: &mut Saves) {
        let mut outbox = saves.outbox();
        if round.era != outbox.era() {
            self.is_due = true;
            return;
        }
        notice_restore(&reply, &mut outbox);
        self.is_due |= reply.more || round.games.len() == MAX_GAMES_PER_REQUEST;
        self.is_up_to_date = !reply.more;
        round.games.into_iter().for_each(|game| outbox.acknowledge(game));
        games.iter().for_each(|game| outbox.receive(game));
        outbox.reach(reply.cursor, !reply.more);

        let era = outbox.era();
        let mut known = self.settings.take().filter(|known| known.0 == era).unwrap_or_default().1;
        known.merge(&round.settings);
        known.merge(&reply.settings);
        saves.merge_settings(&reply.settings);
        if known == *saves.settings() && saves.note(UNSENT_SETTINGS).is_some() {
            saves.set_note(UNSENT_SETTINGS, None);
        }
        self.settings = Some((era, known));
    }

    /// Nothing if only a part of the request is at fault, and the rest can go again without it.
    fn diagnose(&mut self, round: &Round, failure: Option<Failure>) -> Option<Trouble> {
        let Some(Failure { code, message, game, is_account_deleted }) = failure else {
            return Some(Trouble::Unreachable);
        };
        let at_fault = match (code, game.and_then(|index| round.games.get(index))) {
            (_, Some(game)) => Some(game.id),
            (Code::SettingName | Code::SettingValue | Code::SettingTime | Code::TooManySettings, _) => None,
            _ if is_account_deleted => return Some(Trouble::AccountDeleted),
            (Code::SignedOut | Code::OtherAccount, _) => return Some(Trouble::SignedOut),
            (Code::Busy, _) => return Some(Trouble::Busy),
            _ => return Some(Trouble::Failed(message)),
        };
        self.refused.push((at_fault, message));
        self.is_due = true;
        None
    }
}

fn notice_restore(reply: &Reply, outbox: &mut Outbox) {
    // To the server, a cursor at the very start is no cursor, and so is never out of date.
    if reply.reset || outbox.cursor().is_some_and(|ours| ours.epoch != reply.cursor.epoch) {
        outbox.doubt();
    }
}

fn read_reply(body: &str) -> Option<(Reply, Vec<Attempt>)> {
    let reply: Reply = serde_json::from_str(body).ok()?;
    let games = reply.games.iter().map(|game| serde_json::from_str(game.get()).ok()).collect::<Option<_>>()?;
    Some((reply, games))
}
