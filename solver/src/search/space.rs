//! Positions, and the rules that lead from one to the next.

use engine::{Action, Game, Mode, Move, Slot};

use super::column::{Column, ColumnId, Columns, family_of};
use super::run::{KING, MOST_COLUMNS, Run};
use super::weights::Weights;

const PILES: usize = 5;

/// Where the cards are. It means something only to the [`Space`] that made it.
#[derive(Clone, Copy)]
pub struct Position {
    pub columns: [ColumnId; MOST_COLUMNS],
    /// A bit for each stock row or Draw Pile yet to be dealt.
    pub piles: u8,
    /// How many sequences have yet to be finished.
    sequences: u8,
}

impl Position {
    pub fn is_won(&self) -> bool {
        self.sequences == 0
    }

    /// Whether it is the same as another, in a space whose columns are unique.
    pub fn is_like(&self, other: &Self) -> bool {
        let in_order = |&Self { mut columns, piles, .. }: &Self| {
            if piles == 0 {
                columns.sort_unstable();
            }
            (columns, piles)
        };
        in_order(self) == in_order(other)
    }
}

/// What all the positions of one search share.
pub struct Space {
    pub columns: Columns,
    /// How many columns are in play.
    pub width: usize,
    mode: Mode,
    piles: [Vec<Run>; PILES],
}

impl Space {
    /// The table and the game's current position. Only an empty Free Column may be left out of play.
    pub fn new(game: &Game, weights: Weights, free_column: bool) -> (Self, Position) {
        Self::with_columns(game, Columns::new(weights), free_column)
    }

    pub fn with_columns(game: &Game, columns: Columns, free_column: bool) -> (Self, Position) {
        let (view, mode) = (game.view(), game.deal().variant().mode());
        let run = |slot: &Slot| Run::of(game.deal().deck()[usize::from(slot.id)]);
        let width = mode.free_column().filter(|_| !free_column).unwrap_or(mode.columns());
        let mut space = Self { columns, width, mode, piles: Default::default() };
        let sequences = (mode.sequences() - view.sequences().len()) as u8;
        let mut position = Position { columns: [ColumnId::EMPTY; MOST_COLUMNS], piles: 0, sequences };
        for (column, slots) in position.columns.iter_mut().zip(view.columns()) {
            let mut is_face_up = false;
            for slot in slots {
                let lay = if is_face_up { Columns::put } else { Columns::stack };
                *column = lay(&mut space.columns, *column, run(slot));
                is_face_up = slot.card().is_some();
            }
        }
        for (pile, slots) in view.piles().enumerate() {
            space.piles[pile] = slots.iter().map(run).collect();
            position.piles |= u8::from(!slots.is_empty()) << pile;
        }
        (space, position)
    }

    #[inline]
    fn column(&self, position: &Position, column: u8) -> &Column {
        &self.columns[position.columns[usize::from(column)]]
    }

    /// All ten columns. Those out of play are empty.
    #[inline]
    fn columns_of(&self, position: &Position) -> impl Iterator<Item = &Column> {
        position.columns.iter().map(|&id| &self.columns[id])
    }

    pub fn pile(&self, pile: u8) -> &[Run] {
        &self.piles[usize::from(pile)]
    }

    /// Plays a legal move.
    #[inline]
    pub fn shift(&mut self, position: &mut Position, Move { from, to, count }: Move) {
        let run = self.column(position, from).run.tail(count);
        let source = &mut position.columns[usize::from(from)];
        *source = self.columns.take(*source, count);
        self.land(position, to.into(), run);
    }

    /// Deals a pile that [`Self::next_piles`] offers.
    pub fn deal(&mut self, position: &mut Position, pile: u8) {
        for column in 0..self.pile(pile).len() {
            self.land(position, column, self.pile(pile)[column]);
        }
        position.piles &= !(1 << pile);
    }

    #[inline]
    fn land(&mut self, position: &mut Position, column: usize, run: Run) {
        let id = &mut position.columns[column];
        position.sequences -= u8::from(run.finishes(self.columns[*id].run));
        *id = self.columns.put(*id, run);
    }

    /// The piles that may come next, once no gap holds them up.
    pub fn next_piles(&self, position: &Position) -> impl Iterator<Item = u8> + use<> {
        let choices = if self.mode.has_open_piles() { PILES } else { 1 };
        members(position.piles.into()).take(choices)
    }

    /// The engine's name for dealing this pile.
    pub fn deal_action(&self, pile: u8) -> Action {
        if self.mode.has_open_piles() { Action::Draw(pile) } else { Action::Deal }
    }

    /// An empty column that has to be filled before dealing.
    #[inline]
    pub fn gap_to_fill(&self, position: &Position) -> Option<u8> {
        let gap = position.columns.iter().position(|&id| id == ColumnId::EMPTY)?;
        let cards =
            usize::from(position.sequences * KING).saturating_sub(position.piles.count_ones() as usize * MOST_COLUMNS);
        self.mode.gaps_block_deal(cards).then_some(gap as u8)
    }

    /// The cheapest move into a gap that doesn't open another.
    pub fn cheapest_filler(&self, position: &Position, to: u8) -> Option<Move> {
        let fillers = (0..).zip(self.columns_of(position)).filter_map(|(from, column)| match column {
            Column { runs: 2.., run, .. } => Some(Move { from, to, count: run.length }),
            Column { run, .. } => (run.length > 1).then_some(Move { from, to, count: 1 }),
        });
        fillers.min_by_key(|&filler| self.cost_of_move(position, filler))
    }

    /// Whether a legal move takes a run off a card that it doesn't fit, where it can never return.
    pub fn lifts_misfit(&self, position: &Position, Move { from, count, .. }: Move) -> bool {
        let source = self.column(position, from);
        count == source.run.length && source.runs > 1 && !source.fits
    }

    /// Whether a legal move is seldom of use: it splits a run and joins none, or only trades one gap for another.
    pub fn is_idle(&self, position: &Position, Move { from, to, count }: Move) -> bool {
        let (source, target) = (self.column(position, from), self.column(position, to));
        match count == source.run.length {
            true => target.is_empty() && (source.runs == 1 || position.columns[..to.into()].contains(&ColumnId::EMPTY)),
            false => source.run.tail(count).parent() != target.run.foot,
        }
    }

    /// No win is shorter than this. A move joins at most two runs, though a deal may join many.
    #[inline]
    pub fn fewest_actions(&self, position: &Position) -> u32 {
        match position.piles {
            0 => u32::from(self.columns_of(position).map(|column| column.runs).sum::<u8>() - position.sequences),
            piles => piles.count_ones(),
        }
    }

    #[inline]
    pub fn cost(&self, position: &Position) -> i32 {
        let tolled = self.columns_of(position).zip(self.columns.weights.tolls);
        tolled.map(|(column, toll)| i32::from(column.cost) + toll * i32::from(column.runs)).sum()
    }

    /// What a legal move would add to the cost.
    #[inline(always)]
    pub fn cost_of_move(&self, position: &Position, Move { from, to, count }: Move) -> i32 {
        let source = self.column(position, from);
        let toll = |column: u8| self.columns.weights.tolls[usize::from(column)];
        let lifted = if count == source.run.length { self.columns.cost_of_lifting(source) - toll(from) } else { 0 };
        lifted + self.columns.cost_of_putting(self.column(position, to), source.run.tail(count), toll(to))
    }

    /// What dealing a pile would add to the cost.
    pub fn cost_of_deal(&self, position: &Position, pile: u8) -> i32 {
        let landings = self.columns_of(position).zip(self.pile(pile)).zip(self.columns.weights.tolls);
        landings.map(|((column, &card), toll)| self.columns.cost_of_putting(column, card, toll)).sum()
    }

    /// The hash that [`super::crowd`] goes by.
    #[inline]
    pub fn family(&self, position: &Position) -> u16 {
        self.columns_of(position).fold(position.piles.into(), |family, column| family.wrapping_add(column.family))
    }

    /// What a legal move would add to that hash, unless it finishes a sequence.
    #[inline]
    pub fn family_change(&self, position: &Position, Move { from, to, count }: Move) -> u16 {
        let source = self.column(position, from);
        let left = if count == source.run.length { &self.columns[source.under] } else { source };
        family_of(source.run.tail(count), self.column(position, to))
            .wrapping_add(left.family)
            .wrapping_sub(source.family)
    }

    /// Equal for positions that are the same. Once everything is dealt, the order of the columns makes no difference.
    #[inline]
    pub fn hash(&self, position: &Position) -> u32 {
        let factor = if position.piles == 0 { 1 } else { 0x2C92_77B5 };
        let add = |hash: u32, column: &Column| hash.wrapping_mul(factor).wrapping_add(column.hash);
        self.columns_of(position).fold(position.piles.into(), add)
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
