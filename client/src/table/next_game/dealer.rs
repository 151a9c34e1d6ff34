//! Chooses the deal for a new game, at once: of the grade that the player wants, and winnable unless they would rather
//! take their chances.

use engine::{Deal, Game, Grade, Outcome, Variant};
use protocol::settings::Dealing;
use protocol::worker::{Answer, Topic};

use crate::io::{Effect, Event, Io, Ticket};
use crate::player::saves::Saves;

/// A player with fewer wins is a newcomer.
const NEWCOMER_WINS: usize = 3;

/// For each of [`Variant::all`], the numbers of a few winnable deals, for when the worker hasn't found one yet. A
/// quarter are of each grade, the easiest first.
pub type Spares = Vec<Vec<u32>>;

pub struct Dealer {
    spares: Spares,
    /// With the note that is to hold what it finds.
    search: Option<(Ticket, String)>,
    /// The worker is tried again with the next deal, and not at every move.
    has_failed: bool,
}

impl Dealer {
    pub fn new(spares: Spares) -> Self {
        Self { spares, search: None, has_failed: false }
    }

    pub fn deal(&mut self, variant: Variant, saves: &mut Saves, io: &mut Io) -> Deal {
        self.has_failed = false;
        let random = io.random() as u32;
        let seed = match dealing(saves) {
            Dealing::Winnable(grade) => self.winnable(variant, grade, random, saves),
            Dealing::Random => None,
        };
        Deal::numbered(variant, seed.unwrap_or(random))
    }

    /// Has the worker find the next deal, unless it is found already.
    pub fn prepare(&mut self, variant: Variant, saves: &Saves, io: &mut Io) {
        let Dealing::Winnable(grade) = dealing(saves) else { return };
        let note = note(variant, grade);
        let is_searching = self.search.as_ref().is_some_and(|search| search.1 == note);
        if !is_searching && !self.has_failed && found(&note, saves).is_none() {
            let from = Game::new(Deal::numbered(variant, io.random() as u32));
            if let Some((unwanted, _)) = self.search {
                io.ask(Effect::StopWorker(unwanted));
            }
            let topic = grade.map_or(Topic::WinnableDeal, Topic::GradedDeal);
            self.search = Some((io.ask_worker(topic, from.to_record()), note));
        }
    }

    pub fn handle(&mut self, event: &Event, saves: &mut Saves) {
        let Event::Answered(ticket, answer) = event else { return };
        match (self.search.take_if(|search| search.0 == *ticket), answer) {
            (Some((_, note)), Some(Answer::Number(seed))) => saves.set_note(&note, Some(seed.to_string())),
            (Some(_), _) => self.has_failed = true,
            (None, _) => {}
        }
    }

    fn winnable(&self, variant: Variant, grade: Option<Grade>, random: u32, saves: &mut Saves) -> Option<u32> {
        let note = note(variant, grade);
        if let Some(seed) = found(&note, saves) {
            saves.set_note(&note, None);
            return Some(seed);
        }
        let spares = self.spares.get(variant.index())?;
        let spares = of_grade(spares, grade);
        let from_any = || spares.iter().cycle().skip(random as usize % spares.len().max(1)).take(spares.len());
        let is_new = |&&seed: &&u32| saves.summaries().all(|game| (game.variant, game.seed) != (variant, Some(seed)));
        from_any().find(is_new).or(from_any().next()).copied()
    }
}

/// Those of some deals, which come a quarter of each grade and the easiest first.
pub fn of_grade(seeds: &[u32], grade: Option<Grade>) -> &[u32] {
    let quarter = |grade: Grade| seeds.chunks(seeds.len().div_ceil(Grade::ALL.len()).max(1)).nth(grade as usize);
    grade.and_then(quarter).unwrap_or(seeds)
}

fn dealing(saves: &Saves) -> Dealing {
    let wins = saves.summaries().filter(|game| game.outcome == Outcome::Won);
    saves.settings().dealing(wins.take(NEWCOMER_WINS).count() < NEWCOMER_WINS)
}

fn found(note: &str, saves: &Saves) -> Option<u32> {
    saves.note(note)?.parse().ok()
}

fn note(variant: Variant, grade: Option<Grade>) -> String {
    let grade = grade.map(|grade| format!(".{grade}")).unwrap_or_default();
    format!("next.{}.{}{grade}", variant.mode(), variant.suits())
}
