//! Decides which game comes to the table next.

mod arrival;
mod choice;
mod dealer;
mod opening;

pub use arrival::{Arrival, Purpose};
use choice::again;
use choice::fresh;
pub use choice::{makes_way_for, time_limit};
use dealer::Dealer;
pub use dealer::{Spares, of_grade};
use engine::{Attempt, AttemptId, Deal, Game, Origin, Summary, Variant};
use opening::Opening;
pub use opening::Visit;
use protocol::challenge::Id;
use protocol::settings::Setting;
use words::{Message, message};

use crate::io::page::PageEffect;
use crate::io::{Event, Io};
use crate::player::PlayerData;
use crate::player::saves::{Fetched, Saves};
use crate::table::address::{self, Address};
use crate::table::command::{Command, Switch};
use crate::table::game::Own;
use crate::table::messages::Notice;

pub struct NextGame {
    dealer: Dealer,
    opening: Option<Opening>,
    /// The game that is being fetched, what for, and what to say as it comes.
    wanted: Option<(AttemptId, Purpose, Option<Notice>)>,
    /// The game that the last notice offered to resume, until the player plays on.
    way_back: Option<AttemptId>,
    /// That game was left for this one, and not merely offered.
    has_left: bool,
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
    Notice::offering(message, message!(LabelResumeIt), Command::Switch(Switch::Resume(id)))
}

impl NextGame {
    pub fn new(spares: Spares) -> Self {
        Self {
            dealer: Dealer::new(spares),
            opening: None,
            wanted: None,
            way_back: None,
            has_left: false,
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
        (self.opening, self.way_back, self.has_played) = (None, None, true);
    }

    pub fn has_played(&self) -> bool {
        self.has_played
    }

    /// The game that was just left, for as long as nothing has been played in its place.
    pub fn way_back(&self) -> Option<AttemptId> {
        self.way_back.filter(|_| self.has_left)
    }

    /// If it can't, says why.
    pub fn switch(&mut self, switch: Switch, own: &Own, saves: &mut Saves, io: &mut Io) -> Result<(), Message> {
        let (attempt, variant) = (own.attempt(), own.attempt().deal().variant());
        match switch {
            Switch::Resume(id) => self.wanted = Some((id, Purpose::Play, None)),
            Switch::Review(id) => self.wanted = Some((id, Purpose::Review, None)),
            Switch::ResumeLast => {
                let games: Vec<_> = saves.summaries().copied().collect();
                let last = choice::last_unfinished(&games, &|game| game.id != attempt.id());
                self.wanted = Some((last.ok_or(message!(TableNoOtherGame))?, Purpose::Play, None));
            }
            Switch::Restart => self.leave(own, again(attempt, attempt.time_limit(), io), saves),
            Switch::RestartUntimed => self.leave(own, again(attempt, None, io), saves),
            Switch::NewGame => self.leave_for_new(own, variant, saves, io),
            Switch::Game(chosen) => {
                remember_suits(chosen, saves, io);
                match attempt.origin() {
                    Origin::Daily | Origin::Pasted | Origin::Link => self.cross_to(chosen, own, saves, io),
                    _ if chosen.mode() != variant.mode() => self.cross_to(chosen, own, saves, io),
                    // The sheet marks the game in hand, which makes that the way back to it.
                    _ if chosen == variant && own.is_under_way() => {}
                    _ => self.leave_for_new(own, chosen, saves, io),
                }
            }
        }
        Ok(())
    }

    fn leave_for_new(&mut self, own: &Own, variant: Variant, saves: &mut Saves, io: &mut Io) {
        let next = self.deal(variant, saves, io);
        self.leave(own, next, saves);
    }

    fn leave(&mut self, own: &Own, next: Attempt, saves: &Saves) {
        let (attempt, is_same_deal) = (own.attempt(), next.deal() == own.attempt().deal());
        let kept = |is_loss| if is_loss { message!(TableLeftAsALoss) } else { message!(TableSetAside) };
        let notice = match own.is_under_way() {
            true => {
                let (is_loss, review) =
                    (attempt.origin() != Origin::Pasted, Command::Switch(Switch::Review(attempt.id())));
                let has_review = is_loss && attempt.time_limit().is_none() && !own.is_no_undo();
                let is_entry = saves.entry(attempt.deal()).is_some_and(|entry| entry.id == attempt.id());
                let message = if is_entry && attempt.origin() == Origin::Daily {
                    message!(TableLeftTheDaily)
                } else {
                    kept(is_loss)
                };
                Some(offer_return(message, attempt.id()).or_if(has_review, message!(LabelReview), review))
            }
            // A second slip of the finger mustn't take the way back away.
            false => self
                .way_back
                .map(|id| offer_return(kept(saves.summaries().any(|game| game.id == id && game.counts())), id)),
        };
        let speech = Some(if is_same_deal { message!(SpeechDealtAgain) } else { message!(SpeechNewGame) });
        self.arrival = Some(Arrival { speech, ..Arrival::new(next, Purpose::Replace, notice) });
    }

    /// Goes to another kind of game, which leaves neither: this one is set aside, and one under way there is resumed.
    fn cross_to(&mut self, variant: Variant, own: &Own, saves: &mut Saves, io: &mut Io) {
        let address = Address { mode: Some(variant.mode()), suits: Some(variant.suits()), ..Address::default() };
        let others: Vec<_> = saves.summaries().filter(|game| game.id != own.attempt().id()).copied().collect();
        let is_linked = own.attempt().origin() == Origin::Link && !own.is_past();
        let notice =
            (own.is_under_way() || is_linked).then(|| offer_return(message!(TableSetAside), own.attempt().id()));
        match choice::in_progress(&others, &address) {
            Some(game) => self.wanted = Some((game.id, Purpose::Play, notice)),
            None if is_linked && own.is_under_way() && own.attempt().deal().variant() == variant => {}
            None => self.arrival = Some(Arrival::new(self.deal(variant, saves, io), Purpose::Play, notice)),
        }
    }

    fn deal(&mut self, variant: Variant, saves: &mut Saves, io: &mut Io) -> Attempt {
        let deal = self.dealer.deal(variant, saves, io);
        self.dealer.prepare(variant, saves, io);
        let limit = time_limit(&deal);
        fresh(deal, limit, Origin::Dealt, io)
    }

    /// Opens a position as a game that counts nowhere.
    pub fn practise(&mut self, game: &Game, io: &mut Io) {
        let mut attempt = fresh(game.deal().clone(), None, Origin::Pasted, io);
        if attempt.record(game, io.now.date).is_ok() {
            self.arrival = Some(Arrival::new(attempt, Purpose::Play, Some(message!(TablePlayingOnForPractice).into())));
        }
    }

    /// `remark` is on how it was read.
    pub fn paste(&mut self, game: &Game, remark: Option<Message>, own: &Own, io: &mut Io) {
        let mut attempt =
            fresh(game.deal().clone(), time_limit(game.deal()).max(game.seconds_left()), Origin::Pasted, io);
        attempt.record(game, io.now.date).expect("a record has fewer actions than an attempt takes");
        let notice = match own.is_under_way() {
            true => offer_return(remark.unwrap_or(message!(TableRecordOpenedAndSetAside)), own.attempt().id()),
            false => remark.unwrap_or(message!(TableRecordOpened)).into(),
        };
        io.page(PageEffect::RecordTaken);
        self.arrival = Some(Arrival::new(attempt, Purpose::Play, Some(notice)));
    }

    pub fn handle(&mut self, event: &Event, saves: &mut Saves) {
        self.dealer.handle(event, saves);
    }

    /// The game that is to replace the one on the table, if there is one. If the one that is wanted can't come, says why.
    pub fn poll(&mut self, player: &mut PlayerData, io: &mut Io) -> Result<Option<Arrival>, Message> {
        if let Some((id, purpose, notice)) = self.wanted.take() {
            match player.saves.fetch(id) {
                Fetched::Loading => self.wanted = Some((id, purpose, notice)),
                Fetched::Missing => return Err(message!(TableNotInThisBrowser)),
                Fetched::Unreadable => return Err(message!(TableGameUnreadable)),
                Fetched::Found(attempt) if purpose == Purpose::Review => {
                    self.arrival = Some(Arrival::new(*attempt, purpose, notice));
                }
                Fetched::Found(mut attempt) => {
                    attempt.resume(io.now.date);
                    let speech = Some(message!(SpeechResumed));
                    self.arrival = Some(Arrival { speech, ..Arrival::new(*attempt, Purpose::Play, notice) });
                }
            }
        }
        if self.arrival.is_some() {
            (self.opening, self.wanted) = (None, None);
        }
        let arrival = self.arrival.take().or_else(|| self.opening.as_mut()?.poll(player, &mut self.dealer, io));
        self.opening.take_if(|opening| opening.is_over);
        if let Some(arrival) = &arrival {
            let offer = arrival.notice.as_ref().and_then(|notice| notice.offers.first());
            self.way_back = if let Some(&(_, Command::Switch(Switch::Resume(id)))) = offer { Some(id) } else { None };
            self.has_left = arrival.purpose == Purpose::Replace;
        }
        Ok(arrival)
    }

    /// Puts the game in the address, unless it only stands in for one that may yet come.
    /// `review` is what an open review adds.
    pub fn remember(&mut self, own: &Own, challenge: Option<&Id>, review: Option<String>, saves: &Saves, io: &mut Io) {
        let (game, deal) = (own.attempt().id(), own.attempt().deal());
        let review = review.as_deref().unwrap_or_default();
        let link = match (challenge, deal.seed()) {
            // Naming a game in progress would put it on view.
            (_, Some(seed)) if !review.is_empty() && own.is_under_way() => address::link(deal.variant(), seed) + review,
            _ if !review.is_empty() => format!("/?game={game}{review}"),
            (Some(id), _) if saves.entry(deal).is_some_and(Summary::is_decided) => id.table_link(),
            (Some(id), _) => id.link(),
            (None, Some(seed)) => address::link(deal.variant(), seed),
            (None, None) => format!("/?game={game}"),
        };
        let wanted = Some((game, link.clone()));
        if self.opening.is_none() && self.remembered != wanted {
            self.remembered = wanted;
            io.page(PageEffect::Remember { game, link, title: address::title(deal.variant(), deal.seed()) });
        }
    }

    /// Once play has begun, has the next deal found. Offers a member the game that they have played elsewhere since.
    pub fn look_around(&mut self, own: &Own, player: &PlayerData, is_quiet: bool, io: &mut Io) -> Option<Notice> {
        let saves = &player.saves;
        if self.opening.is_some()
            || std::mem::replace(&mut self.version, saves.games_version()) == saves.games_version()
        {
            return None;
        }
        if self.has_played {
            self.dealer.prepare(own.attempt().deal().variant(), saves, io);
        }
        if player.is_fetching() {
            // It looks again once the rest have come.
            self.version = 0;
        }
        if !player.is_member() || player.is_fetching() || !is_quiet || own.is_on_view() {
            return None;
        }
        let newest = saves.summaries().max_by_key(|game| game.touched_at);
        let is_newer = |game: &&Summary| game.touched_at > own.attempt().touched_at().max(self.offered_at);
        let game = newest.filter(is_newer).filter(|game| game.is_in_progress())?;
        (self.offered_at, self.way_back, self.has_left) = (game.touched_at, Some(game.id), false);
        Some(offer_return(message!(TablePlayedAnotherSince, game = game.variant), game.id))
    }
}

fn remember_suits(variant: Variant, saves: &mut Saves, io: &Io) {
    if let Ok(value) = variant.suits().to_string().parse() {
        saves.choose(Setting::suits_of(variant.mode()), value, io.now.date);
    }
}
