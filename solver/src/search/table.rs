//! Positions, and the rules that lead from one to the next.

use engine::{Action, Game, Mode, Move, Slot};

use super::column::{Column, ColumnId, Columns};
use super::cost::Weights;
use super::run::Run;

pub const MOST_COLUMNS: usize = 10;
const PILES: usize = 5;

/// Where the cards are. It means something only to the [`Table`] that made it.
#[derive(Clone, Copy)]
pub struct Position {
    pub columns: [ColumnId; MOST_COLUMNS],
    /// A bit for each stock row or Draw Pile yet to be dealt.
    pub piles: u8,
}

impl Position {
    pub fn is_won(&self) -> bool {
        self.piles == 0 && self.columns == [ColumnId::EMPTY; MOST_COLUMNS]
    }
}

/// What all the positions of one search share.
pub struct Table {
    pub columns: Columns,
    /// How many columns are in play.
    pub width: usize,
    mode: Mode,
    piles: [Vec<Run>; PILES],
}

impl Table {
    /// The table and the game's current position. Only an empty Free Column may be left out of play.
    pub fn new(game: &Game, weights: &'static Weights, free_column: bool) -> (Self, Position) {
        let (view, mode) = (game.view(), game.deal().variant().mode());
        let run = |slot: &Slot| Run::of(game.deal().deck()[usize::from(slot.id)]);
        let width = mode.free_column().filter(|_| !free_column).unwrap_or(mode.columns());
        let mut table = Self { columns: Columns::new(weights), width, mode, piles: Default::default() };
        let mut position = Position { columns: [ColumnId::EMPTY; MOST_COLUMNS], piles: 0 };
        for (column, slots) in position.columns.iter_mut().zip(view.columns()) {
            let mut is_face_up = false;
            for slot in slots {
                let lay = if is_face_up { Columns::put } else { Columns::stack };
                *column = lay(&mut table.columns, *column, run(slot));
                is_face_up = slot.card().is_some();
            }
        }
        for (pile, slots) in view.piles().enumerate() {
            table.piles[pile] = slots.iter().map(run).collect();
            position.piles |= u8::from(!slots.is_empty()) << pile;
        }
        (table, position)
    }

    #[inline]
    pub fn column(&self, position: &Position, column: u8) -> &Column {
        &self.columns[position.columns[usize::from(column)]]
    }

    /// The columns in play.
    #[inline]
    pub fn columns_of(&self, position: &Position) -> impl Iterator<Item = &Column> {
        position.columns[..self.width].iter().map(|&id| &self.columns[id])
    }

    /// Plays a legal move.
    #[inline]
    pub fn shift(&mut self, position: &mut Position, Move { from, to, count }: Move) {
        let run = self.column(position, from).run.tail(count);
        let (from, to) = (usize::from(from), usize::from(to));
        position.columns[from] = self.columns.take(position.columns[from], count);
        position.columns[to] = self.columns.put(position.columns[to], run);
    }

    /// Deals a pile that [`Self::next_piles`] offers.
    pub fn deal(&mut self, position: &mut Position, pile: u8) {
        for (column, &card) in position.columns.iter_mut().zip(&self.piles[usize::from(pile)]) {
            *column = self.columns.put(*column, card);
        }
        position.piles &= !(1 << pile);
    }

    /// The piles that may come next, once no gap holds them up.
    pub fn next_piles(&self, position: &Position) -> impl Iterator<Item = u8> + use<> {
        let choices = if self.mode == Mode::Timed { PILES } else { 1 };
        members(position.piles.into()).take(choices)
    }

    /// The engine's name for dealing this pile.
    pub fn deal_action(&self, pile: u8) -> Action {
        if self.mode == Mode::Timed { Action::Draw(pile) } else { Action::Deal }
    }

    /// An empty column that has to be filled before dealing.
    pub fn gap_to_fill(&self, position: &Position) -> Option<u8> {
        if self.mode == Mode::Timed {
            return None;
        }
        let gap = position.columns.iter().position(|&id| id == ColumnId::EMPTY)?;
        let lengths = position.columns.iter().flat_map(|&id| self.columns.runs(id)).map(|run| usize::from(run.length));
        (lengths.take(MOST_COLUMNS).sum::<usize>() >= MOST_COLUMNS).then_some(gap as u8)
    }

    pub fn cost(&self, position: &Position) -> i32 {
        self.columns_of(position).map(|column| column.cost).sum()
    }

    /// What a legal move would add to the cost.
    #[inline]
    pub fn cost_of_move(&self, position: &Position, Move { from, to, count }: Move) -> i32 {
        let source = self.column(position, from);
        let lifted = if count == source.run.length { self.columns[source.under].cost - source.cost } else { 0 };
        lifted + self.columns.cost_of_putting(self.column(position, to), source.run.tail(count))
    }

    /// What dealing a pile would add to the cost.
    pub fn cost_of_deal(&self, position: &Position, pile: u8) -> i32 {
        let landings = self.columns_of(position).zip(&self.piles[usize::from(pile)]);
        landings.map(|(column, &card)| self.columns.cost_of_putting(column, card)).sum()
    }

    /// Equal for positions that [`Self::are_alike`].
    #[inline]
    pub fn hash(&self, position: &Position) -> u32 {
        let factor = if position.piles == 0 { 1 } else { 0x2C92_77B5 };
        let add = |hash: u32, column: &Column| hash.wrapping_mul(factor).wrapping_add(column.hash);
        self.columns_of(position).fold(position.piles.into(), add)
    }

    /// Whether two positions are the same. Once everything is dealt, the order of the columns makes no difference.
    pub fn are_alike(&self, one: &Position, other: &Position) -> bool {
        let in_order = |&Position { mut columns, piles }: &Position| {
            if piles == 0 {
                columns.sort_by_key(|&id| self.columns[id].hash);
            }
            columns
        };
        let mut pairs = in_order(one).into_iter().zip(in_order(other));
        one.piles == other.piles && pairs.all(|(one, other)| self.columns.are_alike(one, other))
    }
}

/// The members of a set of small numbers, lowest first.
#[inline]
pub fn members(mut set: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}
