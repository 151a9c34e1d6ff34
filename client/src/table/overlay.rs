//! What lies over the game: a question, a review or a celebration.

use engine::{Game, Progress};
use words::message;

use super::command::Seek;
use super::game::CurrentGame;
use super::messages::Feedback;
use super::phase::{Phase, Query};
use super::review::Review;
use crate::io::page::PageEffect;
use crate::io::{Io, Timer};

/// How long a panel that comes unasked ignores presses, which were meant for the cards.
const ARMING_MS: u64 = 700;
/// The last sequence's parade, and then the dance in `style/show.css`.
const CELEBRATION_MS: u64 = 4600;

#[derive(Default)]
enum State {
    #[default]
    None,
    Asking(Query),
    Reviewing(Box<Review>),
    Celebrating(Timer),
}

#[derive(Default)]
pub struct Overlay {
    state: State,
    last: Option<Phase>,
    arming: Timer,
}

impl Overlay {
    pub fn phase(&self, game: &CurrentGame, is_ready: bool) -> Phase {
        match &self.state {
            State::Reviewing(_) => Phase::Reviewing,
            State::Celebrating(_) => Phase::Celebrating,
            State::Asking(query @ Query::LoseRank(_)) => Phase::Asking(*query),
            _ if game.is_done() => Phase::Finished { is_over: game.progress().is_over() },
            _ if is_ready && game.own().is_some_and(|own| own.attempt().needs_pick()) => Phase::ChoosingLine,
            State::Asking(query) => Phase::Asking(*query),
            State::None => game.cover().map_or(Phase::Playing, Phase::Covered),
        }
    }

    pub fn ask(&mut self, query: Query) {
        self.state = State::Asking(query);
    }

    pub fn open(&mut self, review: Review) {
        self.state = State::Reviewing(Box::new(review));
    }

    pub fn celebrate(&mut self, io: &mut Io) {
        self.state = State::Celebrating(Timer::after(CELEBRATION_MS, io));
    }

    pub fn close(&mut self) {
        self.state = State::None;
    }

    pub fn seek(&mut self, seek: Seek, io: &mut Io) -> Feedback {
        match self.review_mut() {
            None => Feedback::None,
            Some(review) if seek == Seek::Close => {
                if !review.rejoin() {
                    self.close();
                }
                Feedback::speech(message!(SpeechBackInTheGame))
            }
            Some(review) => review.seek(seek, io),
        }
    }

    /// Ends the review, and gives the game as it showed it.
    pub fn leave_review(&mut self) -> Option<Game> {
        let shown = self.review()?.game();
        self.close();
        Some(shown)
    }

    pub fn review(&self) -> Option<&Review> {
        if let State::Reviewing(review) = &self.state { Some(review) } else { None }
    }

    pub fn review_mut(&mut self) -> Option<&mut Review> {
        if let State::Reviewing(review) = &mut self.state { Some(review) } else { None }
    }

    /// The game being reviewed, or else the one being played.
    pub fn shown<'a>(&'a self, game: &'a CurrentGame) -> &'a Progress {
        self.review().map_or(game.progress(), Review::shown)
    }

    pub fn lets_the_clock_run(&self) -> bool {
        matches!(self.state, State::None | State::Asking(_))
    }

    pub fn is_armed(&self) -> bool {
        !self.arming.is_set()
    }

    /// Time passes in the review or the celebration. The coach's plan ends if the game has stopped under it.
    pub fn poll(&mut self, has_game_stopped: bool, io: &mut Io) -> Feedback {
        let is_over = match &mut self.state {
            State::Reviewing(review) if review.is_advice() && has_game_stopped => true,
            State::Reviewing(review) => return review.poll(io),
            State::Celebrating(end) => end.fires(io),
            State::None | State::Asking(_) => false,
        };
        if is_over {
            self.close();
        }
        Feedback::None
    }

    /// True if the table has gone into another kind of phase.
    pub fn enter(&mut self, phase: Phase, io: &mut Io) -> bool {
        if matches!(self.state, State::Asking(_)) && matches!(phase, Phase::Finished { .. } | Phase::ChoosingLine) {
            self.close();
        }
        let kind = |phase: Phase| std::mem::discriminant(&phase);
        let last = self.last.replace(phase);
        let has_changed = last.map(kind) != Some(kind(phase));
        // Behind a dialog, a game that has run out of time would end unseen and unheard.
        if matches!((last, phase), (Some(Phase::Playing | Phase::Covered(_)), Phase::Finished { .. })) {
            io.page(PageEffect::CloseDialog);
        }
        if has_changed {
            self.arming = if phase.interrupts() { Timer::after(ARMING_MS, io) } else { Timer::default() };
        }
        self.arming.fires(io);
        has_changed
    }
}
