//! Choosing cards and where they go, by pointer or by key. Each choice ends in a move to try, or in a word why not.

use engine::{Action, Move, Refusal, View};
use words::{Message, alternatives, message, sentence};

use super::marks::Marks;
use super::{aim, cursor};
use crate::io::{Io, Timer};
use crate::table::board::geometry::{Geometry, Point};
use crate::table::board::place::{self, Place};
use crate::table::command::Step;
use crate::table::describe;
use crate::table::messages::{Feedback, Notice};

const REFUSAL_MS: u64 = 1200;

/// What a gesture or a command comes to.
pub enum Intent {
    Act(Action),
    Tell(Feedback),
}

impl Intent {
    pub const NONE: Self = Self::Tell(Feedback::None);
}

pub struct Hand {
    pub marks: Marks,
    /// Nothing until the page has been measured.
    pub geometry: Option<Geometry>,
    cursor: Place,
    /// The card last sent off by a tap, and the places that were ranked at its first tap, the next first.
    tapped: Option<(u8, Vec<Move>)>,
    /// The same, for a move that has yet to be played.
    tapping: Option<(u8, Vec<Move>)>,
    /// Nothing while a refusal has yet to be timed.
    shaking: Option<Timer>,
}

impl Default for Hand {
    fn default() -> Self {
        let (marks, cursor) = (Marks::default(), Place::end_of(0));
        Self { marks, geometry: None, cursor, tapped: None, tapping: None, shaking: Some(Timer::default()) }
    }
}

impl Hand {
    pub fn cursor(&self, view: &View) -> Place {
        cursor::settled(view, self.cursor)
    }

    pub fn measure(&mut self, geometry: Geometry) {
        if self.geometry.replace(geometry) != Some(geometry) {
            self.marks.spread = None;
        }
    }

    pub fn point_at(&mut self, place: Place) {
        self.cursor = place;
    }

    /// The next tap goes to the best place, even if it is on the card that was last tapped.
    pub fn forget_tap(&mut self) {
        self.tapped = None;
    }

    /// Drops all that belonged to the position that has just changed.
    pub fn clear(&mut self) {
        (self.marks, self.tapped) = (Marks::default(), self.tapping.take());
    }

    pub fn played(&mut self, action: Action, before: &View) {
        if let Action::Move(run) = action {
            self.cursor = Place { column: run.to.into(), row: before.column(run.to.into()).len() };
        }
    }

    /// Shakes the run in question. One that was picked up stays in the hand, to be put somewhere else.
    pub fn refused(&mut self, run: Option<Place>, flashes_gaps: bool) {
        let Marks { held, spread, .. } = self.marks;
        self.marks = Marks { refused: run, flashes_gaps, held, spread, ..Marks::default() };
        (self.tapping, self.shaking) = (None, None);
    }

    /// Sends a run to its best place, or to the next if it was the last one sent. A held run is put down instead.
    pub fn activate(&mut self, place: Place, view: &View) -> Intent {
        if self.marks.held.is_some() {
            return self.put_down(place.column, view);
        }
        let id = match self.lift(place, view) {
            Ok(id) => id,
            Err(why_not) => return Intent::Tell(why_not),
        };
        let ranked_before = self.tapped.take().filter(|(card, places)| *card == id && places.len() > 1);
        let mut places = ranked_before.map_or_else(|| view.tap(place.column, place.row), |(_, places)| places);
        let Some(best) = places.first().map(|best| place.to(best.to.into(), view)) else {
            // The Free Column costs its bonus, so it is offered but never chosen.
            if view.variant().mode().free_column().is_some_and(|free| place.destinations(view).contains(&free)) {
                let spoken = Some(self.pick_up(place, view));
                return Intent::Tell(Feedback::Notice(Notice { spoken, ..message!(TableOnlyFreeColumn).into() }));
            }
            self.refused(Some(place), false);
            return Intent::Tell(Feedback::Refusal(message!(TableNoPlaceFor, run = describe::run(view, place))));
        };
        places.rotate_left(1);
        self.tapping = Some((id, places));
        Intent::Act(Action::Move(best))
    }

    pub fn pick_up_or_put_down(&mut self, place: Place, view: &View) -> Intent {
        if self.marks.held.is_some() {
            return self.put_down(place.column, view);
        }
        Intent::Tell(self.lift(place, view).err().unwrap_or_else(|| Feedback::SpeechInstead(self.pick_up(place, view))))
    }

    pub fn put_down(&mut self, column: usize, view: &View) -> Intent {
        match self.marks.held {
            None => Intent::NONE,
            Some(run) if run.column == column => Intent::Tell(self.put_back()),
            Some(run) => Intent::Act(Action::Move(run.to(column, view))),
        }
    }

    pub fn put_back(&mut self) -> Feedback {
        std::mem::take(&mut self.marks)
            .held
            .map_or(Feedback::None, |_| Feedback::SpeechInstead(message!(SpeechPutBack)))
    }

    /// It fails if there is no run there to drag.
    pub fn drag(&mut self, run: Place, offset: Point, view: &View) -> Result<(), Feedback> {
        if self.marks.drag.is_none() {
            self.lift(run, view)?;
        }
        self.marks = Marks { held: Some(run), drag: Some(offset), spread: self.marks.spread, ..Marks::default() };
        Ok(())
    }

    /// `left` is where the run's left edge has been dragged to.
    pub fn drop(&mut self, run: Place, pointer: Point, left: f32, view: &View) -> Option<Move> {
        self.marks.drag?;
        self.abandon_drag();
        Some(run.to(aim::column(view, run, pointer, left, self.geometry.as_ref()?)?, view))
    }

    pub fn abandon_drag(&mut self) {
        if self.marks.drag.take().is_some() {
            self.marks.held = None;
        }
    }

    pub fn step(&mut self, step: Step, view: &View) {
        self.cursor = cursor::stepped(view, self.cursor, step);
        let looks_into_column = !matches!(step, Step::Left | Step::Right);
        self.marks.spread =
            Some(self.cursor.column).filter(|&column| looks_into_column && self.is_squeezed(column, view));
    }

    pub fn toggle_spread(&mut self, column: usize, view: &View) {
        self.marks.spread =
            Some(column).filter(|&column| self.marks.spread != Some(column) && self.is_squeezed(column, view));
    }

    pub fn is_squeezed(&self, column: usize, view: &View) -> bool {
        self.geometry.is_some_and(|geometry| geometry.squeezes(place::counts(view, column), 0))
    }

    pub fn poll(&mut self, io: &mut Io) {
        if self.shaking.get_or_insert_with(|| Timer::after(REFUSAL_MS, io)).fires(io) {
            (self.marks.refused, self.marks.flashes_gaps) = (None, false);
        }
    }

    /// The columns that can take it light up, and this says them.
    fn pick_up(&mut self, place: Place, view: &View) -> Message {
        (self.cursor, self.marks) = (place, Marks { held: Some(place), ..Marks::default() });
        let places: Vec<_> = place.destinations(view).into_iter().map(|to| describe::column_name(view, to)).collect();
        let run = describe::run(view, place);
        match places.is_empty() {
            true => message!(TablePickedUpStuck, run),
            false => message!(TablePickedUp, run, places = alternatives(&places)),
        }
    }

    /// The id of the card at the head of a run. If there is none, the player is told why, or a squeezed column spreads.
    fn lift(&mut self, place: Place, view: &View) -> Result<u8, Feedback> {
        match view.column(place.column).get(place.row) {
            Some(slot) if place.heads_a_run(view) => Ok(slot.id),
            _ if self.is_squeezed(place.column, view) => {
                self.toggle_spread(place.column, view);
                Err(Feedback::None)
            }
            Some(slot) if slot.card().is_some() => {
                self.refused(Some(place), false);
                Err(Feedback::Refusal(sentence(Refusal::NotARun)))
            }
            Some(_) => Err(Feedback::speech(message!(SpeechCardIsFaceDown))),
            None => Err(Feedback::speech(message!(SpeechColumnIsEmpty))),
        }
    }
}
