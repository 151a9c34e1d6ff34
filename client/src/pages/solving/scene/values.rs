use engine::Card;
use words::{Message, message};

use crate::pages::solving::input::{Edit, Press, Spot};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub is_ready: bool,
    pub is_started: bool,
    pub columns: Vec<Vec<Cell>>,
    pub stock: Vec<Cell>,
    pub step: Option<Step>,
    /// A question or an instruction, and then what goes with it.
    pub prompt: Vec<Message>,
    pub problem: Option<Message>,
    pub ranks: Vec<Button>,
    pub suits: Vec<Button>,
    /// Beside the ranks.
    pub remove: Vec<Button>,
    /// How many cards of the cursor's column are face down.
    pub face_down: Vec<Button>,
    /// Beside the prompt. The last is the way on.
    pub actions: Vec<Button>,
    pub suit_counts: Vec<Button>,
    pub deal_counts: Vec<Button>,
    pub others: Vec<Button>,
    pub fresh_starts: Vec<Button>,
    pub paste_problem: Option<Message>,
    pub warning: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub spot: Spot,
    pub card: Option<Card>,
    pub look: Look,
    pub mark: Option<Mark>,
    pub name: Message,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    FaceUp,
    FaceDown,
    /// The place after a column's last card.
    Vacant,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Cursor,
    Moving,
    Landing,
    /// The card to uncover next.
    Wanted,
}

/// A move, to be read at a glance.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub cards: Vec<Card>,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: Message,
    pub press: Press,
    pub is_enabled: bool,
    /// Nothing unless it stays pressed.
    pub is_pressed: Option<bool>,
    /// The card that it enters, if that is known.
    pub card: Option<Card>,
}

impl Button {
    pub(super) fn new(label: Message, press: Press, is_enabled: bool) -> Self {
        Self { label, press, is_enabled, is_pressed: None, card: None }
    }

    pub(super) fn choice(label: Message, press: Press, is_pressed: bool) -> Self {
        Self { label, press, is_enabled: true, is_pressed: Some(is_pressed), card: None }
    }
}

impl Scene {
    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        let Self { ranks, suits, remove, face_down, actions, suit_counts, deal_counts, others, fresh_starts, .. } =
            self;
        [ranks, suits, remove, actions, suit_counts, deal_counts, face_down, others, fresh_starts].into_iter().flatten()
    }

    pub(crate) fn offers(&self, press: Press) -> bool {
        match press {
            Press::Point(_) => self.is_started || self.is_taking_cards(),
            Press::Edit(Edit::Shift(..)) => !self.is_started && self.is_taking_cards(),
            _ => self.buttons().any(|button| button.press == press && button.is_enabled),
        }
    }

    pub fn is_taking_cards(&self) -> bool {
        !self.ranks.is_empty()
    }
}

/// A place, and its card if that is known.
pub fn name(place: Message, card: Option<Card>) -> Message {
    card.map_or(message!(SolvingPlaceUnknown, place), |card| message!(SolvingPlace, place, card))
}
