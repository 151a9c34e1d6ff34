//! Chooses the deal for a new game, at once, and winnable unless the player would rather take their chances.

use engine::{Deal, Game, Variant};
use protocol::settings::{Setting, Value};
use protocol::worker::{Answer, Topic};

use crate::port::{Event, Port, Ticket};
use crate::saves::Saves;

/// For each of [`Variant::all`], the numbers of a few winnable deals, for when the worker hasn't found one yet.
pub type Spares = Vec<Vec<u32>>;

pub struct Dealer {
    spares: Spares,
    search: Option<(Ticket, Variant)>,
    /// The worker is tried again with the next deal, and not at every move.
    has_failed: bool,
}

impl Dealer {
    pub fn new(spares: Spares) -> Self {
        Self { spares, search: None, has_failed: false }
    }

    pub fn deal(&mut self, variant: Variant, saves: &mut Saves, port: &mut Port) -> Deal {
        self.has_failed = false;
        let random = port.random() as u32;
        let seed = if wants_winnable(saves) { self.winnable(variant, random, saves) } else { None };
        Deal::numbered(variant, seed.unwrap_or(random))
    }

    /// Has the worker find the next deal, unless it is found already.
    pub fn prepare(&mut self, variant: Variant, saves: &Saves, port: &mut Port) {
        let is_searching = self.search.is_some_and(|search| search.1 == variant);
        if wants_winnable(saves) && !is_searching && !self.has_failed && found(variant, saves).is_none() {
            let from = Game::new(Deal::numbered(variant, port.random() as u32));
            self.search = Some((port.think(Topic::WinnableDeal, from.to_record()), variant));
        }
    }

    pub fn hear(&mut self, event: &Event, saves: &mut Saves) {
        let Event::Answered(ticket, answer) = event else { return };
        match (self.search.take_if(|search| search.0 == *ticket), answer) {
            (Some((_, variant)), Some(Answer::Number(seed))) => saves.set_note(&note(variant), Some(seed.to_string())),
            (Some(_), _) => self.has_failed = true,
            (None, _) => {}
        }
    }

    fn winnable(&self, variant: Variant, random: u32, saves: &mut Saves) -> Option<u32> {
        if let Some(seed) = found(variant, saves) {
            saves.set_note(&note(variant), None);
            return Some(seed);
        }
        let spares = self.spares.get(Variant::all().position(|each| each == variant)?)?;
        let is_new = |&&seed: &&u32| saves.summaries().all(|game| (game.variant, game.seed) != (variant, Some(seed)));
        spares.iter().find(is_new).or(spares.get(random as usize % spares.len().max(1))).copied()
    }
}

fn wants_winnable(saves: &Saves) -> bool {
    saves.settings().get(Setting::Deals) == Value::Winnable
}

fn found(variant: Variant, saves: &Saves) -> Option<u32> {
    saves.note(&note(variant))?.parse().ok()
}

fn note(variant: Variant) -> String {
    format!("next.{}.{}", variant.mode(), variant.suits())
}
