use std::ops::Deref;

use crate::{Action, Deal, Progress, Refusal};

/// A deal and the legal actions played on it. It dereferences to its [`Progress`], for the view, score and history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    deal: Deal,
    progress: Progress,
}

impl Game {
    /// The most actions that a game holds, undos included.
    pub const MAX_ACTIONS: usize = 100_000;

    /// The deal's opening position.
    pub fn new(deal: Deal) -> Self {
        Self { progress: Progress::new(deal.opening(), deal.deck().iter().copied().map(Some).collect()), deal }
    }

    /// Plays an action. A refusal changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        self.progress.play(action)
    }

    /// Stops a Timed game's clock for good, at a win or before one.
    pub fn end(&mut self, seconds_left: u32) -> Result<(), Refusal> {
        self.progress.end(seconds_left)
    }

    /// This position, in which any card that turns up is [awaited](crate::Face::Awaited), and so stays unknown.
    pub fn without_hidden_cards(&self) -> Progress {
        self.progress.with_seen_cards(self.deal.opening())
    }

    pub(crate) fn forget_history(&mut self) {
        self.progress.forget_history();
    }

    /// The deal, hidden cards and all.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }
}

impl Deref for Game {
    type Target = Progress;

    fn deref(&self) -> &Progress {
        &self.progress
    }
}
