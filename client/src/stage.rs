//! Works out the table's phase, and holds what the player has opened over the game: a question, or a review.

use engine::Progress;

use crate::game::Seat;
use crate::library::Library;
use crate::phase::{Phase, Query};
use crate::port::{Alarm, Port};
use crate::review::Review;

/// How long a panel that comes unasked ignores presses, which were meant for the cards.
const ARMING_MS: u64 = 700;

#[derive(Default)]
enum Overlay {
    #[default]
    None,
    Asking(Query),
    Reviewing(Box<Review>),
}

#[derive(Default)]
pub struct Stage {
    /// Until the player's own game is on the table, nothing is taken in and nothing is saved.
    pub is_ready: bool,
    overlay: Overlay,
    last: Option<Phase>,
    arming: Alarm,
}

impl Stage {
    pub fn phase(&self, seat: &Seat, library: &Library) -> Phase {
        let (play, own) = (seat.play(), seat.own().filter(|_| self.is_ready));
        match (&self.overlay, own.and(library.guest_games())) {
            (_, Some(games)) => Phase::Asking(Query::Adopt(games)),
            (Overlay::Reviewing(_), _) => Phase::Reviewing,
            _ if play.is_done() => Phase::Finished { is_over: play.progress().is_over() },
            _ if own.is_some_and(|own| own.attempt().needs_pick()) => Phase::ChoosingLine,
            (Overlay::Asking(query), _) => Phase::Asking(*query),
            (Overlay::None, _) => play.cover().map_or(Phase::Playing, Phase::Covered),
        }
    }

    pub fn ask(&mut self, query: Query) {
        self.overlay = Overlay::Asking(query);
    }

    pub fn open(&mut self, review: Review) {
        self.overlay = Overlay::Reviewing(Box::new(review));
    }

    pub fn close(&mut self) {
        self.overlay = Overlay::None;
    }

    pub fn review(&self) -> Option<&Review> {
        if let Overlay::Reviewing(review) = &self.overlay { Some(review) } else { None }
    }

    pub fn review_mut(&mut self) -> Option<&mut Review> {
        if let Overlay::Reviewing(review) = &mut self.overlay { Some(review) } else { None }
    }

    /// The game being reviewed, or else the one being played.
    pub fn shown<'a>(&'a self, seat: &'a Seat) -> &'a Progress {
        self.review().map_or(seat.play().progress(), |review| review.game())
    }

    pub fn is_armed(&self) -> bool {
        !self.arming.is_set()
    }

    /// True if the table has gone into another kind of phase.
    pub fn settle(&mut self, phase: Phase, port: &mut Port) -> bool {
        if matches!(self.overlay, Overlay::Asking(_)) && matches!(phase, Phase::Finished { .. } | Phase::ChoosingLine) {
            self.close();
        }
        let kind = |phase: Phase| std::mem::discriminant(&phase);
        let has_changed = self.last.replace(phase).map(kind) != Some(kind(phase));
        if has_changed {
            self.arming = if phase.interrupts() { Alarm::after(ARMING_MS, port) } else { Alarm::default() };
        }
        self.arming.rings(port);
        has_changed
    }
}
