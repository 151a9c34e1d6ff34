//! Choosing cards and where they go, by tap or by key.

use engine::{Move, Refusal};
use leptos::prelude::*;

use super::cursor::{self, Step};
use super::review::Seek;
use super::scene::{self, Marks, Place, Spread};
use super::state::Table;
use super::{focus, measure, speech};
use crate::words;

impl Table {
    pub fn tap(self, place: Place) {
        if self.setting_is("tap", "picks") { self.pick_up_or_put_down(place) } else { self.activate(place) }
    }

    /// Sends a run to its best place, or to the next if it was the last one sent. A held run is put down instead.
    pub fn activate(self, place: Place) {
        if self.held().is_some() {
            return self.put_down(place.column);
        }
        if !self.can_lift(place) {
            return;
        }
        let view = self.view();
        let id = view.column(place.column)[place.row].id;
        let ranked_before =
            self.turn.write_value().tapped.take().filter(|(card, places)| *card == id && places.len() > 1);
        let mut places = ranked_before.map_or_else(|| view.tap(place.column, place.row), |(_, places)| places);
        match places.first() {
            Some(best) => {
                if self.move_run(place, best.to.into()) {
                    places.rotate_left(1);
                    self.turn.write_value().tapped = Some((id, places));
                }
            }
            // The Free Column costs its bonus, so it is offered but never chosen.
            None if self.destinations(place).iter().any(|&to| Some(to) == view.variant().mode().free_column()) => {
                self.pick_up(place);
            }
            None => self.refuse(format!("There is no place for {}.", speech::run(&view, place)), Some(place)),
        }
    }

    pub fn pick_up_or_put_down(self, place: Place) {
        match self.held() {
            Some(_) => self.put_down(place.column),
            None if self.can_lift(place) => self.pick_up(place),
            None => {}
        }
    }

    pub fn held(self) -> Option<Place> {
        self.marks.read_untracked().held
    }

    pub fn put_down(self, column: usize) {
        match self.held() {
            Some(run) if run.column != column => _ = self.move_run(run, column),
            _ => self.dismiss(),
        }
    }

    pub fn move_run(self, run: Place, to: usize) -> bool {
        let view = self.view();
        let count = view.column(run.column).len().saturating_sub(run.row);
        let is_played = self.act(Move { from: run.column as u8, to: to as u8, count: count as u8 }.into());
        if is_played {
            self.cursor.set(Place { column: to, row: view.column(to).len() });
        }
        is_played
    }

    /// The columns that a run may go to.
    pub fn destinations(self, run: Place) -> Vec<usize> {
        let view = self.view();
        let of_this_run = view.moves().into_iter().filter(|&legal| Place::head_of(&view, legal) == run);
        of_this_run.map(|legal| legal.to.into()).collect()
    }

    pub fn is_run(self, place: Place) -> bool {
        let view = self.view();
        let length = view.column(place.column).len();
        (length - view.run_length(place.column)..length).contains(&place.row)
    }

    pub fn step_cursor(self, step: Step) {
        let view = self.view();
        let cursor = cursor::stepped(&view, self.cursor.get_untracked(), step);
        self.cursor.set(cursor);
        let looks_into_column = !matches!(step, Step::Left | Step::Right);
        self.marks.write().spread = self.spread_of(cursor.column).filter(|_| looks_into_column);
        focus::to_cursor();
    }

    pub fn toggle_spread(self, column: usize) {
        let spread = self.spread_of(column);
        self.marks.update(|marks| marks.spread = spread.filter(|_| marks.spread != spread));
    }

    /// Puts back, folds or closes whatever is open.
    pub fn dismiss(self) {
        if self.held().is_some() {
            self.say("Put back.".to_owned());
        }
        if (Marks { is_quiet: false, ..self.marks.get_untracked() }) == Marks::default() {
            self.seek(Seek::Close);
        }
        self.clear();
    }

    fn pick_up(self, place: Place) {
        let view = self.view();
        let mode = view.variant().mode();
        let names: Vec<_> = self.destinations(place).into_iter().map(|column| words::column(mode, column)).collect();
        let places = if names.is_empty() {
            "It has nowhere to go".to_owned()
        } else {
            format!("It can go to {}", names.join(" or "))
        };
        self.cursor.set(place);
        self.marks.set(Marks { held: Some(place), ..Marks::default() });
        self.tell(format!("Picked up {}. {places}.", speech::run(&view, place)));
    }

    /// Whether there is a run to move here. If not, the player is told why, or a squeezed column spreads.
    fn can_lift(self, place: Place) -> bool {
        if !self.takes_moves() {
            return false;
        }
        if self.is_run(place) {
            return true;
        }
        match self.view().column(place.column).get(place.row).map(|slot| slot.card()) {
            _ if self.spread_of(place.column).is_some() => self.toggle_spread(place.column),
            Some(Some(_)) => self.refuse(words::sentence(Refusal::NotARun), Some(place)),
            Some(None) => self.say("That card is face down.".to_owned()),
            None => self.say("That column is empty.".to_owned()),
        }
        false
    }

    /// How a column would spread, if it is too tall to be read as it lies.
    fn spread_of(self, column: usize) -> Option<Spread> {
        let cards_per_strip = measure::readable_cards().min(scene::fan(&self.view(), column).up);
        measure::is_squeezed(column).then_some(Spread { column, cards_per_strip })
    }
}
