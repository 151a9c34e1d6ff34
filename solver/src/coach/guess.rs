//! Games whose unseen cards are made up, for trying what might happen.

use engine::{Action, Card, Game, View};

use super::column::scramble;

/// A table, and a guess at every card that doesn't show.
#[derive(Clone)]
pub struct Guess {
    pub view: View,
    deck: Vec<Option<Card>>,
}

impl Guess {
    /// Shuffles the unseen cards. The same seed gives the same guess.
    pub fn new(view: &View, seed: u64) -> Self {
        let mut unseen: Vec<_> = (scramble(seed) >> 8..).map(scramble).zip(view.unseen()).collect();
        unseen.sort_unstable();
        let mut unseen = unseen.into_iter().map(|(_, card)| card);
        let deck = view.seen().into_iter().map(|seen| seen.or_else(|| unseen.next())).collect();
        Self { view: view.clone(), deck }
    }

    /// A game as it really lies.
    pub fn truth(game: &Game) -> Self {
        Self { view: game.view().clone(), deck: game.deal().deck().iter().copied().map(Some).collect() }
    }

    /// Plays actions that are known to be legal.
    pub fn play(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.view = self.view.supposing(action, &self.deck).expect("the action is legal");
        }
    }
}
