use std::collections::VecDeque;

use crate::position::Position;
use crate::rules::{FREE_COLUMN_BONUS, LONGEST_CLOCK, SEQUENCE_POINTS};
use crate::{Action, Card, Game, Refusal, Variant, View};

/// How a game has gone so far. Unlike a [`Game`], it needn't know the hidden cards, so it can follow a referee's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// By place in the deck.
    known: Vec<Option<Card>>,
    is_refereed: bool,
    opening: Position,
    position: Position,
    /// The positions that undo can reach, each with the action that left it.
    history: VecDeque<(Position, Action)>,
    undone: Vec<Action>,
    actions: Vec<Action>,
    undos: u32,
    seconds_left: Option<u32>,
}

/// A Timed score, item by item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs)]
pub struct Tally {
    pub cards_turned_up: u32,
    pub card_points: u32,
    pub sequences: u32,
    pub sequence_points: u32,
    pub time_bonus: u32,
    pub free_column_bonus: u32,
}

impl Tally {
    /// All the points together.
    pub fn total(self) -> u32 {
        self.card_points + self.sequence_points + self.time_bonus + self.free_column_bonus
    }
}

impl Progress {
    /// The opening of a refereed game, in which turning a card up can't be undone.
    ///
    /// `known` holds the cards that the referee has shown, by place in the deck. Any other that turns up is awaited.
    pub fn refereed(variant: Variant, known: Vec<Option<Card>>) -> Self {
        Self { is_refereed: true, ..Self::new(View::opening(variant), known) }
    }

    pub(crate) fn new(opening: View, known: Vec<Option<Card>>) -> Self {
        let opening = Position::opening(opening, &known);
        Self {
            position: opening.clone(),
            opening,
            known,
            is_refereed: false,
            history: VecDeque::new(),
            undone: Vec::new(),
            actions: Vec::new(),
            undos: 0,
            seconds_left: None,
        }
    }

    /// Plays an action. A refusal changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        self.check_open()?;
        if self.actions.len() == Game::MAX_ACTIONS {
            return Err(Refusal::TooManyActions);
        }
        match action {
            Action::Undo => self.undo()?,
            _ => self.advance(action)?,
        }
        self.actions.push(action);
        Ok(())
    }

    /// Stops a Timed game's clock for good, at a win or before one.
    pub fn end(&mut self, seconds_left: u32) -> Result<(), Refusal> {
        if !self.view().rules().has_clock {
            return Err(Refusal::NoClock);
        }
        if self.seconds_left.is_some() {
            return Err(Refusal::Ended);
        }
        if seconds_left > LONGEST_CLOCK {
            return Err(Refusal::TooMuchTime);
        }
        self.seconds_left = Some(seconds_left);
        Ok(())
    }

    /// What the player sees.
    pub fn view(&self) -> &View {
        &self.position.view
    }

    /// Everything played so far, undos and restarts included.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The moves and deals that stand, in order.
    pub fn standing_actions(&self) -> Vec<Action> {
        let mut standing = Vec::new();
        for &action in &self.actions {
            match action {
                Action::Undo => _ = standing.pop(),
                _ => standing.push(action),
            }
        }
        standing.split_off(standing.len() - self.moves() as usize)
    }

    /// The score, with any bonus that has been paid.
    pub fn score(&self) -> u32 {
        self.tally(self.seconds_left.unwrap_or(0)).map_or(self.position.score, Tally::total)
    }

    /// What a Timed game pays if it ends with this much on the clock. Classic has no tally.
    pub fn tally(&self, seconds_left: u32) -> Option<Tally> {
        let (view, rules) = (self.view(), self.view().rules());
        let sequences = view.sequences().len() as u32;
        let cards_turned_up = (rules.opening_cards - rules.dealt_columns).saturating_sub(view.face_down()) as u32;
        rules.has_clock.then(|| Tally {
            cards_turned_up,
            card_points: cards_turned_up * rules.turn_up_points,
            sequences,
            sequence_points: sequences * SEQUENCE_POINTS,
            time_bonus: seconds_left.min(LONGEST_CLOCK) * sequences / rules.sequences as u32,
            free_column_bonus: if view.is_won() && !self.used_free_column() { FREE_COLUMN_BONUS } else { 0 },
        })
    }

    /// How many moves and deals stand, which leaves out those undone.
    pub fn moves(&self) -> u32 {
        self.position.moves
    }

    /// How often undo was used.
    pub fn undos(&self) -> u32 {
        self.undos
    }

    /// How many undos in a row are allowed now.
    pub fn undos_available(&self) -> usize {
        if self.is_over() { 0 } else { self.history.len() }
    }

    /// The action that redo would play.
    pub fn redo(&self) -> Option<Action> {
        self.undone.last().copied().filter(|_| !self.is_over())
    }

    /// Whether a card has ever entered the Free Column. Undo doesn't clear this.
    pub fn used_free_column(&self) -> bool {
        self.view().used_free_column()
    }

    /// What the clock showed at the end of a Timed game.
    pub fn seconds_left(&self) -> Option<u32> {
        self.seconds_left
    }

    /// Whether the game is won or ended.
    pub fn is_over(&self) -> bool {
        self.check_open().is_err()
    }

    /// The standing moves again, knowing only the cards that show now.
    pub(crate) fn with_seen_cards(&self, opening: View) -> Self {
        let mut progress = Self::new(opening, self.view().seen());
        self.standing_actions().into_iter().for_each(|action| progress.play(action).expect("standing moves are legal"));
        progress.position.view.spend_bonus_if(self.used_free_column());
        progress
    }

    /// Frees the positions that undo could have reached, which are most of a game's size.
    pub(crate) fn forget_history(&mut self) {
        self.history = VecDeque::new();
    }

    fn check_open(&self) -> Result<(), Refusal> {
        match self.seconds_left {
            _ if self.view().is_won() => Err(Refusal::Won),
            Some(_) => Err(Refusal::Ended),
            None => Ok(()),
        }
    }

    fn advance(&mut self, action: Action) -> Result<(), Refusal> {
        let next = match action {
            Action::Restart if self.view().rules().can_restart => self.opening.clone(),
            Action::Restart => return Err(Refusal::NoRestart),
            _ => self.position.after(action, &self.known)?,
        };
        let before = std::mem::replace(&mut self.position, next);
        let (view, rules) = (&self.position.view, before.view.rules());
        let is_milestone =
            view.deals_left() != before.view.deals_left() || view.sequences().len() != before.view.sequences().len();
        let turns_up = view.face_down() != before.view.face_down();
        if rules.undo_stops_at_deals_and_sequences && is_milestone || self.is_refereed && turns_up {
            self.history.clear();
        } else {
            if self.history.len() == rules.undo_depth {
                self.history.pop_front();
            }
            self.history.push_back((before, action));
        }
        if self.undone.pop() != Some(action) {
            self.undone.clear();
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let (position, action) = self.history.pop_back().ok_or(match self.moves() {
            0 => Refusal::NothingToUndo,
            _ if self.is_refereed => Refusal::UndoRefereed,
            _ if self.view().rules().undo_stops_at_deals_and_sequences => Refusal::UndoBlocked,
            _ => Refusal::BeyondUndo,
        })?;
        let is_spent = self.used_free_column();
        self.position = position;
        self.position.view.spend_bonus_if(is_spent);
        self.undone.push(action);
        self.undos += 1;
        Ok(())
    }
}
