//! A game that the server deals and times. Moves show at once, and are kept here until the referee has them.

use engine::{Action, Card, Deal, Game, Mode, Progress, Refusal, Variant};
use protocol::referee::{Command, Objection, Phase, Ruling};
use serde::{Deserialize, Serialize};
use words::{Duration, Message, Words, message};

use super::playable::{Cover, GameKind, Playable, Time};
use super::referee_link::Link;
use crate::io::page::PageEffect;
use crate::io::storage::json;
use crate::io::{Event, Io};
use crate::player::saves::Saves;

const NOTE: &str = "refereed.";
/// No refereed game lasts this long, so an older note is of no use.
const NOTE_LIFE_MS: u64 = 24 * 60 * 60 * 1000;
/// A ruling is a little old when it arrives, so only a real difference turns the clock back.
const LATENCY_MS: u64 = 1000;
/// A server that is too busy to work out the par isn't asked for ever.
const LOOKS_FOR_PAR: u8 = 5;
/// Objections that needn't be to the moves that we have now. One may answer a line that we have since given up, or come
/// from a restored server that has yet to start the game.
const PASSING: [Objection; 4] =
    [Objection::Overtaken, Objection::NotStarted, Objection::Paused, Objection::NoPauseLeft];

/// What a reload must not lose.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Note {
    /// With every card that has been shown.
    ruling: Ruling,
    /// When that was heard.
    date: u64,
    /// The whole log, and after it what has yet to be confirmed.
    actions: Vec<Action>,
    /// Go, Pause, Resume or End, to be sent after the actions.
    order: Option<Command>,
}

pub struct Refereed {
    link: Link,
    note: Note,
    /// How old the ruling was when the steady clock read `heard_at`.
    age_ms: u64,
    heard_at: u64,
    /// Until the referee or a note has spoken, the ruling is a stand-in.
    is_known: bool,
    progress: Progress,
    has_read_note: bool,
    /// The note as it was last read or written, by which another tab's is known.
    stored: Option<String>,
    is_unsaved: bool,
    objection: Option<Objection>,
    looks_for_par: u8,
    /// What the open review adds to the address.
    review: Option<String>,
}

impl Refereed {
    /// The page has no `ruling` if it came from the offline cache.
    pub fn new(id: &str, ruling: Option<Ruling>) -> Self {
        let is_known = ruling.is_some();
        let ruling = ruling.unwrap_or_else(|| Ruling {
            id: id.to_owned(),
            suits: 1,
            time_limit: 0,
            moves: String::new(),
            cards: String::new(),
            phase: Phase::Waiting,
            ms_left: 0,
            pause_ms_left: 0,
            seconds_left: None,
            objection: None,
            par: None,
            is_called_off: false,
        });
        let note = Note { actions: log(&ruling), ruling, date: 0, order: None };
        Self {
            link: Link::new(id),
            progress: replay(&note),
            note,
            age_ms: 0,
            heard_at: 0,
            is_known,
            has_read_note: false,
            stored: None,
            is_unsaved: false,
            objection: None,
            looks_for_par: 0,
            review: None,
        }
    }

    fn confirmed(&self) -> usize {
        self.note.ruling.moves.split_whitespace().count()
    }

    fn next_command(&self) -> Option<Command> {
        let Note { ruling, actions, order, .. } = &self.note;
        match order {
            _ if actions.len() <= self.confirmed() => order.clone(),
            // The whole log, since a restored server may have another by now, which our last moves don't follow from.
            _ if ruling.phase == Phase::Running => {
                let actions: Vec<_> = actions.iter().map(Action::to_string).collect();
                Some(Command::Play { index: 0, actions: actions.join(" ") })
            }
            Some(Command::Go | Command::End) if ruling.phase == Phase::Waiting => Some(Command::Go),
            // The moves that crossed with a pause come first.
            Some(Command::Go | Command::Resume | Command::End) => Some(Command::Resume),
            _ => None,
        }
    }

    fn order(&mut self, order: Command) {
        if self.note.order != Some(Command::End) {
            self.note.order = Some(order);
            self.is_unsaved = true;
        }
    }

    /// The referee's log decides. Our later actions stay only if they carry on from it.
    fn abide_by(&mut self, ruling: Ruling, command: &Command, asked_at: u64, io: &Io) {
        let (logged, was) = (log(&ruling), self.time(io));
        let may_go_on = ruling.objection.is_none_or(|objection| PASSING.contains(&objection));
        let before = (self.note.actions.clone(), self.note.order.clone(), self.note.ruling.clone());
        if !may_go_on || ruling.phase == Phase::Over || !self.note.actions.starts_with(&logged) {
            self.note.actions = logged;
        }
        self.note.order.take_if(|order| order == command || ruling.phase == Phase::Over);
        self.objection = ruling.objection;
        self.note.ruling = Ruling { cards: all_seen(&ruling.cards, &before.2.cards), ..ruling };
        // The ruling may be as old as its question, so the clock never shows more time than there is.
        (self.age_ms, self.heard_at, self.is_known) = (0, asked_at, true);
        self.note.date = io.now.date.saturating_sub(io.now.steady - asked_at);
        let gained_ms = was.played_ms.saturating_sub(self.time(io).played_ms);
        if was.is_running && self.note.ruling.phase == Phase::Running && gained_ms < LATENCY_MS {
            self.age_ms = gained_ms;
        }
        self.progress = replay(&self.note);
        let Note { actions, order, ruling, .. } = &self.note;
        self.is_unsaved |=
            (actions, order, &ruling.cards, ruling.phase) != (&before.0, &before.1, &before.2.cards, before.2.phase);
    }

    /// Takes up what an earlier page, or another tab, had yet to send.
    fn recall(&mut self, stored: Note, io: &Io) {
        if !self.is_known {
            (self.age_ms, self.heard_at) = (io.now.date.saturating_sub(stored.date), io.now.steady);
            (self.note, self.is_known) = (stored, true);
        } else {
            let Note { ruling, date, actions, order } = &mut self.note;
            let has_ended = stored.order == Some(Command::End);
            self.is_unsaved |= *order == Some(Command::End) && !has_ended;
            if has_ended || !self.has_read_note && stored.actions.starts_with(actions) {
                *order = stored.order;
            }
            if actions.starts_with(&stored.actions) {
                self.is_unsaved |= *actions != stored.actions;
            } else if stored.actions.starts_with(&log(ruling)) {
                // Of two tabs' moves, the one that was stored first stands.
                self.objection = (!stored.actions.starts_with(actions)).then_some(Objection::Overtaken);
                (ruling.cards, *actions) = (all_seen(&ruling.cards, &stored.ruling.cards), stored.actions);
            } else {
                // Only a restored server gives two logs that differ, and then the later is right.
                self.is_unsaved |= actions.starts_with(&log(&stored.ruling)) || *date > stored.date;
            }
        }
        self.progress = replay(&self.note);
    }

    fn keep_note(&mut self, saves: &mut Saves, io: &Io) {
        let read = |text: &str| serde_json::from_str::<Note>(text).ok();
        let name = format!("{NOTE}{}", self.note.ruling.id);
        let text = saves.note(&name);
        if !self.is_done() && (!self.has_read_note || !self.is_unsaved && text != self.stored.as_deref()) {
            self.stored = text.map(str::to_owned);
            match text.and_then(read) {
                Some(stored) => self.recall(stored, io),
                None => self.is_unsaved = self.is_known,
            }
        }
        if !std::mem::replace(&mut self.has_read_note, true) {
            let is_old = |text| read(text).is_none_or(|note| note.date + NOTE_LIFE_MS < io.now.date);
            let old = saves.notes().filter(|&(name, text)| name.starts_with(NOTE) && is_old(text));
            let old: Vec<_> = old.map(|(name, _)| name.to_owned()).collect();
            old.iter().for_each(|name| saves.set_note(name, None));
            self.is_unsaved = self.is_known;
        }
        if std::mem::take(&mut self.is_unsaved) {
            self.stored = (!self.is_done()).then(|| json(&self.note));
            saves.set_note(&name, self.stored.clone());
        }
    }

    fn since_ruling_ms(&self, io: &Io) -> u64 {
        self.age_ms + io.now.steady.saturating_sub(self.heard_at)
    }
}

impl Playable for Refereed {
    fn kind(&self) -> GameKind {
        GameKind::Refereed
    }

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn cover(&self) -> Option<Cover> {
        let ruling = &self.note.ruling;
        match (&self.note.order, ruling.phase) {
            (_, Phase::Over) => None,
            _ if !self.is_known => Some(Cover::Unknown),
            (Some(Command::End), _) => Some(Cover::Ending),
            (_, Phase::Waiting) => Some(Cover::AwaitingReferee(Duration(u64::from(ruling.time_limit) * 1000))),
            (_, Phase::Paused) => Some(Cover::PausedByReferee(Duration(ruling.pause_ms_left))),
            (Some(Command::Pause), Phase::Running) => Some(Cover::Pausing),
            (_, Phase::Running) => None,
        }
    }

    fn is_done(&self) -> bool {
        self.note.ruling.phase == Phase::Over
    }

    fn time(&self, io: &Io) -> Time {
        let ruling = &self.note.ruling;
        // The referee ends a pause by itself, whether or not we hear of it.
        let run_ms = match ruling.phase {
            Phase::Running => Some(self.since_ruling_ms(io)),
            Phase::Paused => self.since_ruling_ms(io).checked_sub(ruling.pause_ms_left),
            Phase::Waiting | Phase::Over => None,
        };
        let left_ms = ruling.ms_left.saturating_sub(run_ms.unwrap_or(0));
        let played_ms = (u64::from(ruling.time_limit) * 1000).saturating_sub(left_ms);
        Time { played_ms, left_ms: Some(left_ms), is_running: run_ms.is_some() }
    }

    fn act(&mut self, action: Action, _: &Io) -> Result<(), Refusal> {
        if self.is_behind() {
            return Err(Refusal::CardAwaited);
        }
        self.progress.play(action)?;
        self.note.actions.push(action);
        self.is_unsaved = true;
        Ok(())
    }

    fn go(&mut self, _: &Io) {
        self.order(if self.note.ruling.phase == Phase::Waiting { Command::Go } else { Command::Resume });
    }

    fn pause(&mut self, _: &Io) -> Result<(), Message> {
        if self.note.ruling.pause_ms_left == 0 {
            return Err(message!(RefereeNoPauseLeft));
        }
        self.order(Command::Pause);
        Ok(())
    }

    fn end(&mut self, _: &Io) {
        self.order(Command::End);
    }

    fn handle(&mut self, event: Option<&Event>, io: &mut Io) {
        if matches!(event, Some(Event::Started)) {
            (self.heard_at, self.note.date) = (io.now.steady, io.now.date);
        }
        match event.and_then(|event| self.link.handle(event, io)) {
            // A later request may have reached the referee first, so its answer can be from before the end.
            Some((ruling, ..)) if self.is_done() => {
                self.note.ruling.par = self.note.ruling.par.or(ruling.par);
                self.looks_for_par = self.looks_for_par.saturating_add(1);
            }
            Some((ruling, command, asked_at)) => self.abide_by(ruling, &command, asked_at, io),
            None => {}
        }
    }

    fn poll(&mut self, saves: &mut Saves, io: &mut Io) -> Option<Message> {
        if !saves.has_notes() {
            return None;
        }
        self.keep_note(saves, io);
        if !self.is_done() {
            let time = self.time(io);
            self.link.poll(self.next_command(), time.is_running && time.left_ms > Some(0), io);
        } else if self.par().is_none() && self.looks_for_par < LOOKS_FOR_PAR && !self.is_called_off() {
            self.link.poll(None, false, io);
        }
        self.objection.take().map(|objection| objection.message())
    }

    fn is_behind(&self) -> bool {
        !self.is_known || self.progress.actions().len() < self.note.actions.len()
    }

    fn is_called_off(&self) -> bool {
        self.note.ruling.is_called_off
    }

    fn par(&self) -> Option<u32> {
        self.note.ruling.par
    }

    fn as_seen(&self) -> Option<Game> {
        let view = Some(self.progress.view()).filter(|_| self.is_done())?;
        let mut unseen = view.unseen().into_iter();
        let deck = view.seen().into_iter().map(|seen| seen.or_else(|| unseen.next())).collect::<Option<_>>()?;
        Game::replay(Deal::from_layout(view.variant(), deck).ok()?, &self.progress.standing_actions()).ok()
    }

    fn keep_review(&mut self, link: Option<String>, io: &mut Io) {
        if link != self.review {
            let query = link.as_deref().unwrap_or_default().replacen('&', "?", 1);
            io.page(PageEffect::Address(format!("/compete/game/{}{query}", self.note.ruling.id)));
            self.review = link;
        }
    }

    fn warning(&self, io: &Io) -> Option<Message> {
        self.link.warning(io).filter(|_| !self.is_done())
    }
}

fn log(ruling: &Ruling) -> Vec<Action> {
    ruling.moves.split_whitespace().filter_map(|action| action.parse().ok()).collect()
}

/// The cards that either of two rulings shows.
fn all_seen(cards: &str, earlier: &str) -> String {
    let mut earlier = earlier.split(' ');
    let seen = cards.split(' ').map(|card| earlier.next().filter(|seen| seen.parse::<Card>().is_ok()).unwrap_or(card));
    seen.collect::<Vec<_>>().join(" ")
}

/// With no card known, as under a pause on another device, this stops short until play resumes.
fn replay(Note { ruling, actions, .. }: &Note) -> Progress {
    let variant = Variant::new(Mode::Timed, ruling.suits).unwrap_or_default();
    let mut progress = Progress::refereed(variant, ruling.cards.split(' ').map(|card| card.parse().ok()).collect());
    _ = actions.iter().try_for_each(|&action| progress.play(action));
    if let Some(seconds) = ruling.seconds_left {
        _ = progress.end(seconds);
    }
    progress
}
