//! `/solve`: a game from another app is entered, and the player is led through it.

mod entry;
mod guide;
mod history;
mod input;
mod scene;
mod work;

use engine::{Card, Game, Remark, Sketch};
use entry::{Entry, MOST_FACE_DOWN};
use guide::Guide;
use history::{Earlier, History};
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
    history: History,
    /// It waits for its suit.
    rank: Option<u8>,
    /// When a tap last put another step or question under the finger.
    swapped_at: Option<u64>,
    problem: Option<Message>,
    paste_problem: Option<Message>,
    /// What to say of a table that has just been pasted, until it is changed or started.
    reading: Vec<Message>,
}

impl Machine for Solving {
    type Input = Input;

    fn update(&mut self, input: Input, now: Moment) -> Vec<Effect> {
        self.io.begin(now, if let Input::Event(event) = &input { Some(event) } else { None });
        let before = Earlier { work: self.work.clone(), entry: self.entry.clone(), name: self.name.clone() };
        let can_be_undone = !matches!(input, Input::Event(_) | Input::Press(Press::Undo) | Input::Tap(Press::Undo));
        match input {
            Input::Event(event) => self.handle(&event),
            _ if !self.is_ready => {}
            Input::Paste(text) => self.paste(&text),
            Input::Press(press) => self.press(press),
            Input::Tap(press) => self.tap(press, now),
        }
        let has_changed = before.work != self.work;
        if has_changed && can_be_undone {
            self.history.push(before);
        }
        self.poll(has_changed);
        self.io.finish()
    }
}

impl Solving {
    /// [`Event::Started`] is to follow.
    pub fn new(player: PlayerData, randomness: [u8; 32]) -> Self {
        let work = Work::blank(false, None);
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
            history: History::default(),
            rank: None,
            swapped_at: None,
            problem: None,
            paste_problem: None,
            reading: Vec::new(),
        }
    }

    pub fn scene(&self) -> Scene {
        let Self { player: PlayerData { saves, .. }, work, entry, guide, rank, .. } = self;
        let mut scene = match work.progress() {
            Some(progress) => scene::following(work, &progress, guide, *rank, self.history.last()),
            None => scene::entering(work, entry, *rank, self.history.last().is_some()),
        };
        if !self.reading.is_empty() {
            scene.prompt.clone_from(&self.reading);
            scene.columns.iter_mut().flatten().chain(&mut scene.stock).for_each(|cell| cell.mark = None);
        }
        Scene {
            is_ready: self.is_ready,
            problem: self.problem.clone(),
            paste_problem: self.paste_problem.clone(),
            warning: saves.warning(),
            fresh_starts: scene::fresh_starts(self.put_aside().is_some()),
            ..scene
        }
    }

    /// What a key means just now. `latin` is the letter in its place on an English keyboard, for one that has none. The
    /// browser keeps any other key for itself.
    pub fn press_for(&self, key: &str, latin: Option<&str>) -> Option<Press> {
        let (scene, Self { entry, work, rank, .. }) = (self.scene(), self);
        let face_down = work.sketch.columns.get(entry.cursor.stack).map_or(0, |column| column.face_down);
        // Naming an unknown card moves the cursor on to the next, which isn't the one to take back.
        let has_named = self.history.last().is_some_and(|earlier| {
            earlier.sketch.unknown() > work.sketch.unknown()
                && earlier.sketch.cards().count() == work.sketch.cards().count()
        });
        let is_filling_in = has_named && !entry.is_pointed;
        let here = match key {
            "#" | "№" | "x" | "X" | "?" | "-" => Some(Edit::FaceDown(MOST_FACE_DOWN.min(face_down + 1))),
            "." => entry.last_card(&work.sketch).map(|last| Edit::RunOn(last.suit())),
            "Backspace" if rank.is_none() && !is_filling_in => Some(Edit::Remove),
            _ => None,
        };
        let mut meanings: Vec<_> = here.map(Press::Edit).into_iter().chain(input::meanings(key)).collect();
        meanings.extend(latin.filter(|_| !key.is_ascii()).into_iter().flat_map(input::meanings));
        // A digit answers the question on show, and after a rank a letter is a suit if it can be.
        meanings.retain(|press| match press {
            Press::Edit(Edit::Suits(_)) => work.sketch.suits.is_none(),
            Press::Edit(Edit::DealsLeft(_)) => !scene.is_taking_cards(),
            _ => true,
        });
        meanings.sort_by_key(|press| rank.is_none() || !matches!(press, Press::Suit(_)));
        let is_a_card = |press: &&Press| {
            matches!((press, rank), (Press::Rank(_) | Press::Edit(Edit::RunOn(_)), _) | (Press::Suit(_), Some(_)))
        };
        let card = meanings.iter().find(is_a_card).filter(|_| scene.is_taking_cards());
        card.or(meanings.iter().find(|&&press| scene.offers(press))).copied()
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
        let is_swapped = before.is_started && before.is_taking_cards() != self.scene().is_taking_cards();
        self.swapped_at = (is_swapped || matches!(press, Press::Follow(Follow::Done | Follow::Restart) | Press::Start))
            .then_some(now.steady);
    }

    /// What is no longer on offer is a second press, or a key that means nothing now.
    fn press(&mut self, press: Press) {
        let (scene, last) = (self.scene(), self.entry.last_card(&self.work.sketch));
        // With one suit there is no button for it, but there is a key.
        let runs_on = |suit| last.is_some_and(|last| last.rank() > 1 && self.work.has_spare(last.rank() - 1, suit));
        if scene.offers(press) || !scene.is_started && matches!(press, Press::Edit(Edit::RunOn(suit)) if runs_on(suit))
        {
            self.reading.clear();
            self.problem = self.run(press);
        } else if scene.is_taking_cards() {
            match (press, self.rank) {
                (Press::Suit(_), None) => self.problem = Some(message!(SolvingRankFirst)),
                (Press::Rank(_) | Press::Suit(_) | Press::Edit(Edit::RunOn(_)), _) => {
                    self.problem = Some(message!(SolvingUsedUp))
                }
                _ => {}
            }
        }
    }

    fn run(&mut self, press: Press) -> Option<Message> {
        let (rank, progress) = (self.rank.take(), self.work.progress());
        let Self { io, work, entry, guide, .. } = self;
        match (press, &progress) {
            (Press::Rank(rank), _) => match work.only_suit() {
                Some(suit) => self.put(Card::new(rank, suit)?),
                None => self.rank = Some(rank),
            },
            (Press::Suit(suit), _) => match rank {
                Some(rank) => self.put(Card::new(rank, suit)?),
                None if entry.name(suit, &mut work.sketch) => return self.start(),
                None => {}
            },
            (Press::Undo | Press::Edit(Edit::Remove), _) if rank.is_some() => {}
            (Press::Undo, _) => self.undo(),
            (Press::Point(spot), None) => entry.point(spot, &work.sketch),
            (Press::Point(spot), Some(progress)) if progress.view().awaited().is_some() => self.amend(Some(spot)),
            (Press::Point(spot), Some(progress)) => return guide.point(spot, work, progress, io),
            (Press::Edit(edit), _) => entry.edit(edit, &mut work.sketch),
            (Press::Follow(follow), _) => return guide.follow(follow, work, progress.as_ref()?, io),
            (Press::Begin { is_opening }, _) => self.replace(Work::blank(is_opening, self.work.sketch.suits)),
            (Press::BringBack, _) => {
                let (name, work) = self.put_aside()?;
                self.take_up(work);
                self.name = Some(name);
                self.save();
            }
            (Press::Start, _) => return self.start(),
            (Press::Amend, _) => self.amend(self.guide.picked),
        }
        None
    }

    fn undo(&mut self) {
        if !self.entry.stop_naming()
            && let Some(Earlier { work, entry, name }) = self.history.pop()
        {
            self.take_up(work);
            // A table that had no name was blank, and goes on under this one's.
            (self.entry, self.name) = (entry, name.or(self.name.take()));
        }
    }

    fn amend(&mut self, spot: Option<Spot>) {
        self.take_up(self.work.amended());
        spot.into_iter().for_each(|spot| self.entry.point(spot, &self.work.sketch));
    }

    fn put(&mut self, card: Card) {
        match self.work.progress() {
            Some(progress) => Guide::put(card, &mut self.work, progress.view()),
            None => self.entry.put(card, &mut self.work.sketch),
        }
        self.work.fill_in();
    }

    /// A table whose moves are dropped is saved anew, so that the one which has them can be brought back.
    fn start(&mut self) -> Option<Message> {
        if let Err(problem) = self.entry.finish(&mut self.work.sketch) {
            return problem;
        }
        (!self.work.start()).then(|| {
            self.name = None;
            message!(SolvingMovesDropped)
        })
    }

    /// The table is shown as it was read, and nothing is advised until the player has agreed with it.
    fn paste(&mut self, text: &str) {
        let pasted = Sketch::read(text).and_then(|(sketch, actions)| {
            Ok(Work { played: sketch.replay(&actions)?.standing_actions(), sketch, ..Work::default() }.amended())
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
        if self.paste_problem.is_none() && !self.work.is_started {
            self.reading = [message!(SolvingIsThisIt)].into_iter().chain(Remark::of(text).map(sentence)).collect();
        }
    }

    fn replace(&mut self, work: Work) {
        if self.work.has_cards() && self.work != work {
            self.name = None;
        }
        self.take_up(work);
    }

    fn take_up(&mut self, work: Work) {
        self.guide.forget(&mut self.io);
        self.reading.clear();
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
                self.history = History::default();
            }
        }
        if let Some(progress) = self.work.progress() {
            self.guide.poll(&self.work, progress.view(), &mut self.io);
        }
        self.player.poll(&mut self.io);
    }
}
