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
use protocol::fact::Fact;
pub use scene::{Button, Cell, Look, Mark, Scene, Step};
use words::{Message, message, sentence};
use work::Work;

use crate::io::storage::json;
use crate::io::{Effect, Event, Io, Machine, Moment};
use crate::player::PlayerData;
use crate::player::facts::SOLVE_TABLES;
use crate::player::help_seen::note_solution;

const DOUBLE_TAP_MS: u64 = 350;

pub struct Solving {
    io: Io,
    player: PlayerData,
    /// The saves have been read.
    is_ready: bool,
    work: Work,
    /// Of the fact that the work is saved as, once it is.
    name: Option<String>,
    /// The latest table that this page has read or written.
    noted: Option<Fact>,
    entry: Entry,
    guide: Guide,
    /// It waits for its suit.
    rank: Option<u8>,
    /// When a tap last swapped the card keys for a step, or back, and so put another button under the finger.
    swapped_at: Option<u64>,
    problem: Option<Message>,
    paste_problem: Option<Message>,
}

impl Machine for Solving {
    type Input = Input;

    fn update(&mut self, input: Input, now: Moment) -> Vec<Effect> {
        self.io.begin(now, if let Input::Event(event) = &input { Some(event) } else { None });
        let before = self.work.clone();
        match input {
            Input::Event(event) => self.handle(&event),
            _ if !self.is_ready => {}
            Input::Paste(text) => self.paste(&text),
            Input::Press(press) => self.press(press),
            Input::Tap(press) => self.tap(press, now),
        }
        self.poll(before != self.work);
        self.io.finish()
    }
}

impl Solving {
    /// [`Event::Started`] is to follow.
    pub fn new(player: PlayerData, randomness: [u8; 32]) -> Self {
        let work = Work::blank(true, None);
        let (io, entry) = (Io::new(randomness), Entry::of(&work.sketch));
        Self {
            io,
            player,
            is_ready: false,
            work,
            name: None,
            noted: None,
            entry,
            guide: Guide::default(),
            rank: None,
            swapped_at: None,
            problem: None,
            paste_problem: None,
        }
    }

    pub fn scene(&self) -> Scene {
        let Self { player: PlayerData { saves, .. }, work, entry, guide, rank, .. } = self;
        let scene = match work.progress() {
            Some(progress) => scene::following(work, &progress, guide, *rank),
            None => scene::entering(work, entry, *rank),
        };
        Scene {
            is_ready: self.is_ready,
            problem: self.problem.clone(),
            paste_problem: self.paste_problem.clone(),
            warning: saves.warning(),
            fresh_starts: scene::fresh_starts(self.put_aside().is_some()),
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

    fn handle(&mut self, event: &Event) {
        self.player.handle(event, &mut self.io);
        self.guide.handle(event, &mut self.work);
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
            self.problem = self.run(press);
        } else if scene.is_taking_cards() && matches!(press, Press::Rank(_) | Press::Suit(_)) {
            self.problem = Some(message!(SolvingUsedUp));
        }
    }

    fn run(&mut self, press: Press) -> Option<Message> {
        let (rank, progress) = (self.rank.take(), self.work.progress());
        let Self { io, work, entry, guide, .. } = self;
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
            (Press::Erase, Some(_)) => guide.erase(work, io),
            (Press::Point(spot), None) => entry.point(spot, &work.sketch),
            (Press::Point(spot), Some(progress)) => return guide.point(spot, work, progress, io),
            (Press::Edit(edit), _) => self.edit(edit),
            (Press::Follow(follow), _) => return guide.follow(follow, work, progress.as_ref()?, io),
            (Press::Begin { is_opening }, _) => self.replace(Work::blank(is_opening, self.work.sketch.suits)),
            (Press::BringBack, _) => {
                let (name, work) = self.put_aside()?;
                self.take_up(work);
                self.name = Some(name);
                self.save();
            }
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
            self.name = None;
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
            let warning = Some(message!(SolvingMoveNoLongerFits, number = played.len() + 1));
            if self.problem != warning {
                return warning;
            }
            self.name = None;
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
            let entry = self.player.saves.entry(game.deal());
            let warning = Some(message!(SolvingPasteAgainForHelp));
            if entry.is_some_and(|entry| !entry.is_final()) && self.paste_problem != warning {
                return self.paste_problem = warning;
            }
            note_solution(game.deal(), &mut self.player.saves, self.io.now.date);
        }
        self.paste_problem = pasted.map(|work| self.replace(work)).err().map(sentence);
    }

    fn replace(&mut self, work: Work) {
        if self.work.has_cards() && self.work != work {
            self.name = None;
        }
        self.take_up(work);
    }

    fn take_up(&mut self, work: Work) {
        self.guide.forget(&mut self.io);
        (self.entry, self.work, self.rank, self.problem) = (Entry::of(&work.sketch), work, None, None);
    }

    /// The latest table with cards in it, other than the one on show.
    fn put_aside(&self) -> Option<(String, Work)> {
        let mut others: Vec<_> =
            self.player.saves.facts(SOLVE_TABLES).filter(|fact| Some(&fact.name) != self.name.as_ref()).collect();
        others.sort_by_key(|fact| fact.at);
        let read =
            |fact: &Fact| Some((fact.name.clone(), serde_json::from_str(&fact.value).ok().filter(Work::has_cards)?));
        others.into_iter().rev().find_map(read)
    }

    fn latest(&self) -> Option<&Fact> {
        self.player.saves.facts(SOLVE_TABLES).max_by_key(|fact| fact.at)
    }

    /// Each table is a fact of its own, so that one entered on another device can't replace it.
    fn save(&mut self) {
        let at = self.io.now.date.max(self.latest().map_or(0, |latest| latest.at + 1));
        let name = self.name.get_or_insert_with(|| format!("{SOLVE_TABLES}{:016x}", self.io.random())).clone();
        self.player.saves.set_fact(name, json(&self.work), at);
        self.noted = self.latest().cloned();
    }

    fn poll(&mut self, has_changed: bool) {
        self.is_ready |= self.player.saves.is_loaded();
        if has_changed {
            self.save();
        } else if self.latest() != self.noted.as_ref() {
            // It is from before a reload, or from another tab or device.
            self.noted = self.latest().cloned();
            self.name = self.noted.as_ref().map(|fact| fact.name.clone());
            if let Some(work) = self.noted.as_ref().and_then(|fact| serde_json::from_str(&fact.value).ok()) {
                self.take_up(work);
            }
        }
        if let Some(progress) = self.work.progress() {
            self.guide.poll(&self.work, progress.view(), &mut self.io);
        }
        self.player.poll(&mut self.io);
    }
}
