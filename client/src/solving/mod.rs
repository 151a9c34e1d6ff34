//! `/solve`: a game from another app is entered, and the player is led through it.

mod entry;
mod guide;
mod input;
mod scene;
mod work;

use engine::{Card, Game, Sketch};
use entry::Entry;
use guide::Guide;
pub use input::{Edit, Follow, Input, Press, Spot};
pub use scene::{Button, Cell, Look, Mark, Scene, Step};
use words::solving::Message;
use work::Work;

use crate::facts::{SOLVE, SOLVE_PUT_ASIDE};
use crate::help::note_solution;
use crate::library::Library;
use crate::port::{Effect, Event, Moment, Port};
use crate::storage::json;

const DOUBLE_TAP_MS: u64 = 350;

pub struct Solving {
    port: Port,
    library: Library,
    /// The saves have been read.
    is_ready: bool,
    work: Work,
    /// The saved work as this page last read or wrote it.
    noted: Option<String>,
    entry: Entry,
    guide: Guide,
    /// It waits for its suit.
    rank: Option<u8>,
    /// When a tap last swapped the card keys for a step, or back, and so put another button under the finger.
    swapped_at: Option<u64>,
    problem: Option<Message>,
    paste_problem: Option<Message>,
}

impl Solving {
    /// [`Event::Started`] is to follow.
    pub fn new(library: Library, randomness: [u8; 32]) -> Self {
        let work = Work::blank(true, None);
        let (port, entry) = (Port::new(randomness), Entry::of(&work.sketch));
        Self {
            port,
            library,
            is_ready: false,
            work,
            noted: None,
            entry,
            guide: Guide::default(),
            rank: None,
            swapped_at: None,
            problem: None,
            paste_problem: None,
        }
    }

    /// The one way in.
    pub fn update(&mut self, input: Input, now: Moment) -> Vec<Effect> {
        self.port.begin(now, if let Input::Event(event) = &input { Some(event) } else { None });
        let before = self.work.clone();
        match input {
            Input::Event(event) => self.hear(&event),
            _ if !self.is_ready => {}
            Input::Paste(text) => self.paste(&text),
            Input::Press(press) => self.press(press),
            Input::Tap(press) => self.tap(press, now),
        }
        self.settle(before != self.work);
        self.port.finish()
    }

    pub fn scene(&self) -> Scene {
        let Self { library: Library { saves, .. }, work, entry, guide, rank, .. } = self;
        let scene = match work.progress() {
            Some(progress) => scene::following(work, &progress, guide, *rank),
            None => scene::entering(work, entry, *rank),
        };
        Scene {
            is_ready: self.is_ready,
            problem: self.problem.clone(),
            paste_problem: self.paste_problem.clone(),
            warning: saves.warning(),
            fresh_starts: scene::fresh_starts(saves.fact(SOLVE_PUT_ASIDE).is_some()),
            ..scene
        }
    }

    /// What a key means just now. The browser keeps any other for itself.
    pub fn press_for(&self, key: &str) -> Option<Press> {
        let (scene, mut meanings) = (self.scene(), input::meanings(key));
        // Once the suits are chosen, a digit is part of a card.
        meanings.retain(|press| self.work.sketch.suits.is_none() || !matches!(press, Press::Edit(Edit::Suits(_))));
        let is_a_card = |press: &&Press| matches!((press, self.rank), (Press::Rank(_), _) | (Press::Suit(_), Some(_)));
        let used_up = meanings.iter().find(is_a_card).filter(|_| scene.is_taking_cards());
        used_up.or(meanings.iter().find(|&&press| scene.offers(press))).copied()
    }

    fn hear(&mut self, event: &Event) {
        self.library.hear(event, &mut self.port);
        self.guide.hear(event, &mut self.work);
    }

    fn tap(&mut self, press: Press, now: Moment) {
        if self.swapped_at.is_some_and(|then| now.steady < then + DOUBLE_TAP_MS) {
            return;
        }
        let before = self.scene();
        self.press(press);
        let is_swapped = before.is_started && before.ranks.is_empty() != self.scene().ranks.is_empty();
        self.swapped_at = is_swapped.then_some(now.steady);
    }

    /// What is no longer on offer is a second press, or a key that means nothing now.
    fn press(&mut self, press: Press) {
        let scene = self.scene();
        if scene.offers(press) {
            self.problem = self.obey(press);
        } else if scene.is_taking_cards() && matches!(press, Press::Rank(_) | Press::Suit(_)) {
            self.problem = Some(Message::UsedUp);
        }
    }

    fn obey(&mut self, press: Press) -> Option<Message> {
        let (rank, progress) = (self.rank.take(), self.work.progress());
        let Self { port, work, entry, guide, .. } = self;
        match (press, &progress) {
            (Press::Rank(rank), _) => match work.suits() {
                &[only] => self.put(Card::new(rank, only)?),
                _ => self.rank = Some(rank),
            },
            (Press::Suit(suit), _) => match rank {
                Some(rank) => self.put(Card::new(rank, suit)?),
                None if entry.name(suit, &mut work.sketch) => return self.start(),
                None => {}
            },
            (Press::Erase, _) if rank.is_some() => {}
            (Press::Erase, None) => entry.erase(&mut work.sketch),
            (Press::Erase, Some(_)) => guide.erase(work, port),
            (Press::Point(spot), None) => entry.point(spot, &work.sketch),
            (Press::Point(spot), Some(progress)) => return guide.point(spot, work, progress, port),
            (Press::Edit(edit), _) => self.edit(edit),
            (Press::Follow(follow), _) => return guide.follow(follow, work, progress.as_ref()?, port),
            (Press::Begin { is_opening }, _) => self.replace(Work::blank(is_opening, self.work.sketch.suits)),
            (Press::BringBack, _) => self.replace(serde_json::from_str(self.saved(SOLVE_PUT_ASIDE)?).ok()?),
            (Press::Start, _) => return self.start(),
            (Press::Amend, _) => self.take_up(Work { is_started: false, ..self.work.clone() }),
        }
        None
    }

    /// Fewer deals can cost many cards at a stroke, so those can be brought back.
    fn edit(&mut self, edit: Edit) {
        let (before, known) = (self.work.clone(), |work: &Work| work.sketch.cards().flatten().count());
        self.entry.edit(edit, &mut self.work.sketch);
        if known(&self.work) < known(&before) {
            self.save(SOLVE_PUT_ASIDE, json(&before));
        }
    }

    fn put(&mut self, card: Card) {
        match self.work.progress() {
            Some(progress) => self.guide.put(card, &mut self.work, progress.view()),
            None => self.entry.put(card, &mut self.work.sketch),
        }
        self.work.fill_in();
    }

    /// After an amendment, the moves stand as far as they are still legal. Dropping the others takes a second press.
    fn start(&mut self) -> Option<Message> {
        let work = &mut self.work;
        if let Err(problem) = self.entry.finish(&mut work.sketch) {
            return problem;
        }
        let mut progress = work.sketch.replay(&[]).ok()?;
        let is_legal = |&action: &_| progress.view().awaited().is_none() && progress.play(action).is_ok();
        let played: Vec<_> = work.played.iter().copied().take_while(is_legal).collect();
        if played.len() < work.played.len() {
            let warning = Some(Message::MoveNoLongerFits(played.len() + 1));
            if self.problem != warning {
                return warning;
            }
            self.library.saves.set_fact(SOLVE_PUT_ASIDE.to_owned(), json(work), self.port.now.date);
        }
        (work.played, work.is_started) = (played, true);
        None
    }

    fn paste(&mut self, text: &str) {
        let pasted = Sketch::read(text).and_then(|(sketch, actions)| {
            Ok(Work {
                played: sketch.replay(&actions)?.standing_actions(),
                sketch,
                is_started: true,
                is_uncovering: false,
            })
        });
        if let (Ok(_), Ok(game)) = (&pasted, Game::from_record(text)) {
            note_solution(game.deal(), &mut self.library.saves, self.port.now.date);
        }
        self.paste_problem = pasted.map(|work| self.replace(work)).err().map(Message::Problem);
    }

    fn replace(&mut self, work: Work) {
        if self.work.has_cards() && self.work != work {
            self.save(SOLVE_PUT_ASIDE, json(&self.work));
        }
        self.take_up(work);
    }

    fn take_up(&mut self, work: Work) {
        self.guide.forget(&mut self.port);
        (self.entry, self.work, self.rank, self.problem) = (Entry::of(&work.sketch), work, None, None);
    }

    fn saved(&self, name: &str) -> Option<&str> {
        self.library.saves.fact(name).map(|fact| fact.value.as_str())
    }

    fn save(&mut self, name: &str, work: String) {
        self.library.saves.set_fact(name.to_owned(), work, self.port.now.date);
    }

    fn settle(&mut self, has_changed: bool) {
        self.is_ready |= self.library.saves.is_loaded();
        if has_changed {
            self.noted = Some(json(&self.work));
            self.save(SOLVE, json(&self.work));
        } else if self.saved(SOLVE) != self.noted.as_deref() {
            // It is from before a reload, or from another tab or device.
            self.noted = self.saved(SOLVE).map(str::to_owned);
            if let Some(work) = self.noted.as_deref().and_then(|text| serde_json::from_str(text).ok()) {
                self.take_up(work);
            }
        }
        if let Some(progress) = self.work.progress() {
            self.guide.settle(&self.work, progress.view(), &mut self.port);
        }
        self.library.settle(&mut self.port);
    }
}
