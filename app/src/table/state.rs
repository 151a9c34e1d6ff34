//! What the table's components share: the scene to draw, and the client to send the player's inputs to.

use std::sync::Arc;

use client::io::page::Dialog;
use client::table::scene::{CardScene, MOST_CARDS, Scene, Spot};
use client::{Command, Input, Place};
use leptos::prelude::*;

use crate::shell::Client;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct CardState {
    /// Nothing in a game with fewer cards.
    pub scene: Option<CardScene>,
    pub has_cursor: bool,
}

impl CardState {
    pub fn place(&self) -> Option<Place> {
        if let Spot::Column(place) = self.scene?.spot { Some(place) } else { None }
    }
}

/// The views in `later.rs`.
#[derive(Clone, Copy)]
pub struct Later {
    pub dialog: fn(Dialog) -> AnyView,
    pub study: fn() -> AnyView,
}

#[derive(Clone, Copy)]
pub struct TableState {
    pub client: Client<client::Table>,
    pub scene: RwSignal<Arc<Scene>>,
    /// Nothing at first, and `Some(None)` if they couldn't be fetched.
    pub later: RwSignal<Option<Option<Later>>>,
    /// A signal for each card, so that a move wakes only the cards that it changes.
    cards: StoredValue<Vec<ArcRwSignal<CardState>>>,
}

pub fn use_table() -> TableState {
    expect_context()
}

impl TableState {
    pub fn new(scene: Scene) -> Self {
        let cards = (0..MOST_CARDS).map(|id| ArcRwSignal::new(card_state(&scene, id))).collect();
        let (scene, later) = (RwSignal::new(Arc::new(scene)), RwSignal::new(None));
        Self { client: Client::default(), scene, later, cards: StoredValue::new(cards) }
    }

    pub fn show(self, scene: Scene) {
        for (id, card) in self.cards.read_value().iter().enumerate() {
            let now = card_state(&scene, id);
            card.maybe_update(|shown| std::mem::replace(shown, now) != now);
        }
        self.scene.set(Arc::new(scene));
    }

    /// A piece of the scene, which wakes its readers only when it changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        piece: impl Fn(&Scene) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| piece(&self.scene.read()))
    }

    pub fn card(self, id: usize) -> ArcRwSignal<CardState> {
        self.cards.read_value()[id].clone()
    }

    pub fn send(self, input: Input) {
        self.client.send(input);
    }

    pub fn command(self, command: Command) {
        self.send(Input::Command(command));
    }
}

fn card_state(Scene { board, .. }: &Scene, id: usize) -> CardState {
    let scene = board.cards[id];
    CardState { scene, has_cursor: scene.is_some_and(|card| card.spot == Spot::Column(board.cursor)) }
}
