//! Decides which game comes to the table next.

mod arrival;
mod choice;
mod dealer;
mod opening;
mod paste;

pub use arrival::{Arrival, Purpose};
use choice::again;
pub use choice::{fresh, makes_way_for, time_limit};
use dealer::Dealer;
pub use dealer::{Spares, of_grade};
use engine::{Attempt, AttemptId, Deal, Game, Origin, Summary, Variant};
use opening::Opening;
pub use opening::Visit;
use protocol::challenge::Id;
use protocol::settings::Setting;
use protocol::worker::Topic;
use words::table::Message;
use words::{Label, speech};

use crate::address::{self, Address};
use crate::command::{Command, Switch};
use crate::cue::Cue;
use crate::game::Own;
use crate::library::Library;
use crate::port::{Event, Port, Ticket};
use crate::saves::{Fetched, Saves};
use crate::voice::{Notice, Voice};

pub struct Lobby {
    dealer: Dealer,
    opening: Option<Opening>,
    /// The game that is being fetched, what for, and what to say as it comes.
    wanted: Option<(AttemptId, Purpose, Option<Notice>)>,
    reading: Option<Ticket>,
    /// The last retry of a mistake, and the game whose review it is from.
    retry: Option<(AttemptId, AttemptId)>,
    arrival: Option<Arrival>,
    /// The game that the tab would come back to after a reload.
    remembered: Option<(AttemptId, String)>,
    /// When the game that was last offered for having been played since was touched.
    offered_at: u64,
    /// The version of the saves that was last looked through for such a game.
    version: u32,
    /// The worker isn't loaded before this, so that it never competes with the table for the network.
    has_played: bool,
}

fn offer_return(message: Message, id: AttemptId) -> Notice {
    Notice::offering(message, Label::ResumeIt, Command::Switch(Switch::Resume(id)))
}

impl Lobby {
    pub fn new(spares: Spares) -> Self {
        Self {
            dealer: Dealer::new(spares),
            opening: None,
            wanted: None,
            reading: None,
            retry: None,
            arrival: None,
            remembered: None,
            offered_at: 0,
            version: 0,
            has_played: false,
        }
    }

    pub fn open(&mut self, visit: Visit, rendered: Deal) {
        self.opening = Some(Opening::new(visit, rendered));
    }

    /// The player has taken up the game on the table, so it stays there.
    pub fn stay(&mut self) {
        (self.opening, self.has_played) = (None, true);
    }

    pub fn switch(&mut self, switch: Switch, own: &Own, saves: &mut Saves, voice: &mut Voice, port: &mut Port) {
        let (attempt, variant) = (own.attempt(), own.attempt().deal().variant());
        let (next, kept, said): (_, fn(bool) -> Message, _) = match switch {
            Switch::Resume(id) => return self.wanted = Some((id, Purpose::Play, None)),
            Switch::Review(id) => return self.wanted = Some((id, Purpose::Review, None)),
            Switch::ResumeLast => {
                let games: Vec<_> = saves.summaries().copied().collect();
                let last = choice::last_unfinished(&games, &|game| game.id != attempt.id());
                self.wanted = last.map(|id| (id, Purpose::Play, None));
                if self.wanted.is_none() {
                    voice.tell(Message::NoOtherGame);
                }
                return;
            }
            Switch::Restart | Switch::RestartUntimed => {
                let limit = attempt.time_limit().filter(|_| switch == Switch::Restart);
                (again(attempt, limit, port), Message::DealtAgainAndKept, speech::Message::DealtAgain)
            }
            Switch::NewGame => (self.deal(variant, saves, port), Message::NewGameAndKept, speech::Message::NewGame),
            Switch::Game(chosen) => {
                remember_suits(chosen, saves, port);
                let is_special = matches!(attempt.origin(), Origin::Daily | Origin::Pasted);
                if chosen.mode() != variant.mode() || is_special {
                    return self.cross_to(chosen, own, saves, port);
                }
                // The sheet marks the game in hand, which makes that the way back to it.
                if chosen == variant && own.is_under_way() {
                    return;
                }
                (self.deal(chosen, saves, port), Message::NewGameAndKept, speech::Message::NewGame)
            }
        };
        // A second slip of the finger mustn't take the way back away.
        let offered = match voice.notice.as_ref().and_then(|notice| notice.offers.first()) {
            Some(&(_, Command::Switch(Switch::Resume(id)))) => Some(id),
            _ => None,
        };
        let notice = match own.is_under_way() {
            true => {
                let (is_loss, review) =
                    (attempt.origin() != Origin::Pasted, Command::Switch(Switch::Review(attempt.id())));
                let has_review = is_loss && attempt.time_limit().is_none() && !own.is_no_undo();
                let is_entry = saves.entry(attempt.deal()).is_some_and(|entry| entry.id == attempt.id());
                let message =
                    if is_entry && attempt.origin() == Origin::Daily { Message::LeftTheDaily } else { kept(is_loss) };
                Some(offer_return(message, attempt.id()).or_if(has_review, Label::Review, review))
            }
            false => {
                offered.map(|id| offer_return(kept(saves.summaries().any(|game| game.id == id && game.counts())), id))
            }
        };
        let speech = notice.is_none().then_some(said);
        self.arrival = Some(Arrival { speech, ..Arrival::new(next, Purpose::Replace, notice) });
    }

    /// Goes to another kind of game, which leaves neither: this one is set aside, and one under way there is resumed.
    fn cross_to(&mut self, variant: Variant, own: &Own, saves: &mut Saves, port: &mut Port) {
        let address = Address { mode: Some(variant.mode()), suits: Some(variant.suits()), ..Address::default() };
        let others: Vec<_> = saves.summaries().filter(|game| game.id != own.attempt().id()).copied().collect();
        let notice = own.is_under_way().then(|| offer_return(Message::SetAside, own.attempt().id()));
        match choice::in_progress(&others, &address) {
            Some(game) => self.wanted = Some((game.id, Purpose::Play, notice)),
            None => self.arrival = Some(Arrival::new(self.deal(variant, saves, port), Purpose::Play, notice)),
        }
    }

    fn deal(&mut self, variant: Variant, saves: &mut Saves, port: &mut Port) -> Attempt {
        let deal = self.dealer.deal(variant, saves, port);
        self.dealer.prepare(variant, saves, port);
        let limit = time_limit(&deal);
        fresh(deal, limit, Origin::Dealt, port)
    }

    /// Opens a position as a game that counts nowhere, with a way back to the review of the game that it is from.
    pub fn practise(&mut self, game: &Game, reviewed: Option<AttemptId>, port: &mut Port) {
        let mut attempt = fresh(game.deal().clone(), None, Origin::Pasted, port);
        if attempt.record(game, port.now.date).is_ok() {
            self.retry = reviewed.map(|reviewed| (attempt.id(), reviewed));
            let offers = reviewed.map(|id| (Label::BackToReview, Command::Switch(Switch::Review(id))));
            let notice = Notice { message: Message::PlayingOnForPractice, offers: offers.into_iter().collect() };
            self.arrival = Some(Arrival::new(attempt, Purpose::Play, Some(notice)));
        }
    }

    /// Goes back to the review that the game on the table is a retry from. False if it is no retry.
    pub fn leave_retry(&mut self, own: Option<&Own>) -> bool {
        let retry = self.retry.take_if(|retry| own.is_some_and(|own| own.attempt().id() == retry.0));
        retry.map(|(_, reviewed)| self.wanted = Some((reviewed, Purpose::Review, None))).is_some()
    }

    pub fn paste(&mut self, record: String, port: &mut Port) {
        self.reading = Some(port.think(Topic::Read, record));
    }

    pub fn hear(&mut self, event: &Event, own: &Own, saves: &mut Saves, port: &mut Port) {
        self.dealer.hear(event, saves);
        let Event::Answered(ticket, answer) = event else { return };
        match self.reading.take_if(|reading| reading == ticket).map(|_| paste::attempt(answer.as_ref(), port)) {
            Some(Ok(attempt)) => {
                let notice = match own.is_under_way() {
                    true => offer_return(Message::RecordOpenedAndSetAside, own.attempt().id()),
                    false => Message::RecordOpened.into(),
                };
                port.cue(Cue::RecordTaken);
                self.arrival = Some(Arrival::new(attempt, Purpose::Play, Some(notice)));
            }
            Some(Err(message)) => port.cue(Cue::Report(message)),
            None => {}
        }
    }

    /// The game that is to replace the one on the table, if there is one.
    pub fn settle(&mut self, library: &mut Library, voice: &mut Voice, port: &mut Port) -> Option<Arrival> {
        if let Some((id, purpose, notice)) = self.wanted.take() {
            match library.saves.fetch(id) {
                Fetched::Loading => self.wanted = Some((id, purpose, notice)),
                Fetched::Missing => voice.tell(Message::NotInThisBrowser),
                Fetched::Unreadable => voice.tell(Message::GameUnreadable),
                Fetched::Found(attempt) if purpose == Purpose::Review => {
                    self.arrival = Some(Arrival::new(*attempt, purpose, notice));
                }
                Fetched::Found(mut attempt) => {
                    attempt.resume(port.now.date);
                    let speech = Some(speech::Message::Resumed);
                    self.arrival = Some(Arrival { speech, ..Arrival::new(*attempt, Purpose::Play, notice) });
                }
            }
        }
        if self.arrival.is_some() {
            (self.opening, self.wanted) = (None, None);
            return self.arrival.take();
        }
        let arrival = self.opening.as_mut()?.settle(library, &mut self.dealer, port);
        self.opening.take_if(|opening| opening.is_over);
        arrival
    }

    /// Puts the game in the address, unless it only stands in for one that may yet come.
    pub fn remember(&mut self, own: &Own, challenge: Option<&Id>, saves: &Saves, port: &mut Port) {
        let (game, deal) = (own.attempt().id(), own.attempt().deal());
        let link = match (challenge, deal.seed()) {
            (Some(id), _) if saves.entry(deal).is_some_and(Summary::is_decided) => id.table_link(),
            (Some(id), _) => id.link(),
            (None, Some(seed)) => address::link(deal.variant(), seed),
            (None, None) => format!("/?game={game}"),
        };
        let wanted = Some((game, link.clone()));
        if self.opening.is_none() && self.remembered != wanted {
            self.remembered = wanted;
            port.cue(Cue::Remember { game, link, title: Message::Title(deal.seed(), deal.variant()) });
        }
    }

    /// Once play has begun, has the next deal found. Offers a member the game that they have played elsewhere since.
    pub fn look_around(&mut self, own: &Own, library: &Library, voice: &mut Voice, port: &mut Port) {
        let saves = &library.saves;
        if self.opening.is_some()
            || std::mem::replace(&mut self.version, saves.games_version()) == saves.games_version()
        {
            return;
        }
        if self.has_played {
            self.dealer.prepare(own.attempt().deal().variant(), saves, port);
        }
        if library.is_fetching() {
            // It looks again once the rest have come.
            self.version = 0;
        }
        if !library.is_member() || library.is_fetching() || voice.notice.is_some() || own.is_on_view() {
            return;
        }
        let newest = saves.summaries().max_by_key(|game| game.touched_at);
        let is_newer = |game: &&Summary| game.touched_at > own.attempt().touched_at().max(self.offered_at);
        if let Some(game) = newest.filter(is_newer).filter(|game| game.is_in_progress()) {
            self.offered_at = game.touched_at;
            voice.show(offer_return(Message::PlayedAnotherSince(game.variant), game.id));
        }
    }
}

fn remember_suits(variant: Variant, saves: &mut Saves, port: &Port) {
    if let Ok(value) = variant.suits().to_string().parse() {
        saves.choose(Setting::suits_of(variant.mode()), value, port.now.date);
    }
}
