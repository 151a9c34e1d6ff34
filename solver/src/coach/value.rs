//! How good a position looks: a weighted sum over its cards, its columns and the table as a whole.

use engine::Move;

use super::census::{CERTAIN, Census};
use super::column::{ColumnId, Columns, KING, Ranks};
use super::position::Position;
use super::weights::Weights;

/// All that the coach needs to know of a column, built up a card at a time.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    /// The exposed card's rank, or 0 if no card is face up.
    pub rank: u8,
    pub suit: u8,
    /// How many cards can move together.
    pub run: u8,
    /// The cards that aren't face up.
    pub down: u8,
    pub up: u8,
    /// Cards on one that they don't fit.
    pub breaks: u8,
    /// Cards that fit on one of another suit, in all and since the last break.
    pub mixes: u8,
    pub last_mixes: u8,
    pub has_king: bool,
    ranks: Outlook,
    /// The summed worth of how each card lies on the one beneath.
    lie: i32,
}

impl Shape {
    /// A column with no card face up.
    pub fn bare(down: u8) -> Self {
        Self { down, ..Self::default() }
    }

    /// Whether one move could empty the column.
    pub fn is_lone_run(&self) -> bool {
        self.down == 0 && self.up == self.run
    }
}

/// The ranks that decide what can move, in a column or on the whole table.
#[derive(Clone, Copy, Default)]
struct Outlook {
    exposed: Ranks,
    /// The first cards of runs.
    heads: Ranks,
    /// Heads with nothing beneath them.
    lone_heads: Ranks,
    /// Cards that lie on a face-down card or one that they don't fit.
    strays: Ranks,
    stray_heads: Ranks,
}

impl Outlook {
    fn of(position: &Position, columns: &Columns) -> Self {
        let mut all = Self::default();
        for &id in position.columns() {
            let ranks = columns[id].shape.ranks;
            all.exposed |= ranks.exposed;
            all.heads |= ranks.heads;
            all.lone_heads |= ranks.lone_heads;
            all.strays |= ranks.strays;
            all.stray_heads |= ranks.stray_heads;
        }
        all
    }
}

pub struct Appraisal {
    /// How good it is to stop in the position.
    pub value: i32,
    /// How much more promising it is to search on from there than the value says.
    pub lure: i32,
}

/// Applies the weights.
#[derive(Clone, Copy)]
pub struct Appraiser<'a> {
    pub weights: &'a Weights,
    pub census: &'a Census,
}

impl Appraiser<'_> {
    /// The shape of a column with one more card.
    pub fn cover(self, below: &Shape, rank: u8, suit: u8) -> Shape {
        let exposed = Ranks::only(rank);
        let has_king = below.has_king || rank == KING;
        let ranks = Outlook { exposed, heads: exposed, strays: below.ranks.strays, ..Outlook::default() };
        let mut shape = Shape { rank, suit, run: 1, up: below.up + 1, has_king, ranks, ..*below };
        let fits = below.rank == rank + 1;
        if fits && below.suit == suit {
            shape.run += below.run;
            shape.ranks = Outlook { exposed, ..below.ranks };
            shape.lie += self.suited(below);
        } else if fits {
            shape.mixes += 1;
            shape.last_mixes += 1;
            shape.lie += self.mixed(below);
        } else if below.up + below.down == 0 {
            shape.ranks.lone_heads = exposed;
            shape.lie += self.weights.base_rank * i32::from(rank) + when(rank == KING, self.weights.base_king);
        } else {
            shape.ranks.strays |= exposed;
            shape.ranks.stray_heads = exposed;
            shape.lie += self.stray(below, rank);
            if below.up > 0 {
                shape.breaks += 1;
                shape.last_mixes = 0;
                shape.lie += self.broken(below, rank);
            }
        }
        shape
    }

    fn suited(self, below: &Shape) -> i32 {
        let w = self.weights;
        w.suited
            + w.suited_length * i32::from(below.run)
            + w.suited_rank * from_middle(below.rank)
            + when(below.ranks.heads == Ranks::only(KING), w.suited_king)
            + when(self.census.is_full(below.suit), w.suited_full)
    }

    fn mixed(self, below: &Shape) -> i32 {
        let w = self.weights;
        w.mixed
            + w.mixed_rank * from_middle(below.rank)
            + w.mixed_down * i32::from(below.down)
            + w.mixed_again * i32::from(below.last_mixes)
            + when(below.has_king, w.mixed_king)
    }

    fn broken(self, below: &Shape, rank: u8) -> i32 {
        let w = self.weights;
        w.broken
            + when(rank > below.rank, w.broken_rising)
            + w.broken_down * i32::from(below.down)
            + w.broken_up * i32::from(below.up)
            + w.broken_again * i32::from(below.breaks)
            + w.covered_rank * from_middle(below.rank)
            + when(below.rank == 1, w.covered_ace)
            + w.covered_demand * self.census.surplus(below.rank - 1)
    }

    fn stray(self, below: &Shape, rank: u8) -> i32 {
        let w = self.weights;
        w.stray_rank * from_middle(rank)
            + when(rank == KING, w.stray_king + w.stray_king_depth * i32::from(below.down + below.breaks))
            + w.stray_surplus * self.census.surplus(rank)
    }

    /// A column's value.
    pub fn column(self, shape: &Shape) -> i32 {
        let w = self.weights;
        let face_down = |down: i32| w.down * down + w.down_squared * down * down + when(down > 0, w.down_any);
        let down = i32::from(shape.down);
        if shape.up == 0 {
            return when(down > 0, face_down(down - 1) + w.turned + when(down == 1, w.turned_last));
        }
        let work = 2 + 2 * i32::from(shape.breaks) + i32::from(shape.mixes) + when(shape.has_king, 4);
        shape.lie
            + face_down(down)
            + when(shape.down + shape.breaks == 0, w.orderly)
            + w.clearable * 2 / (work + 2 * down)
            + when(down > 0, w.diggable * 2 / work)
            + when(shape.rank == 1, w.exposed_ace)
            + w.exposed_rank * from_middle(shape.rank)
            + w.exposed_run * i32::from(shape.run)
            + w.exposed_mixed * i32::from(shape.last_mixes)
    }

    pub fn position(self, position: &Position, columns: &Columns) -> Appraisal {
        let w = self.weights;
        let mut value = w.sequence * i32::from(position.sequences);
        value += position.columns().iter().map(|&id| columns[id].value).sum::<i32>();
        let ranks = Outlook::of(position, columns);
        let placeable = ranks.exposed.lower();
        let (gaps, turned) = (i32::from(position.gaps), i32::from(position.turned));
        let near_gaps = (ranks.lone_heads & placeable).count();
        let free_strays = (ranks.stray_heads & placeable).count();

        value += when(gaps > 0, w.first_gap) + when(gaps > 1, w.second_gap) + w.further_gap * (gaps - 2).max(0);
        value += when(position.free_column() == Some(ColumnId::EMPTY), w.free_column_empty);
        value += w.near_gap * near_gaps + w.free_stray * free_strays + w.variety * ranks.exposed.count();
        value += w.mobility * (ranks.heads & placeable).count() + w.welcome * (ranks.strays & placeable).count();
        if turned > 0 {
            let last = position.columns().iter().filter(|&&id| id == ColumnId::LAST_TURNED).count() as i32;
            let fits = (w.turned_fits * turned + w.turned_last_fits * last) * self.census.chance(placeable);
            let hosts = w.turned_hosts * turned * self.census.chance(ranks.stray_heads.higher());
            value += (fits + hosts) / CERTAIN + when(gaps > 0, w.turned_with_gap) + w.turned_again * (turned - 1);
        }
        let lure =
            w.lure_gap * gaps + w.lure_near_gap * near_gaps + w.lure_free_stray * free_strays + w.lure_turned * turned;
        Appraisal { value, lure }
    }

    /// What a move costs, which is at least 1.
    pub fn cost(self, before: &Position, run: Move, after: &Position, columns: &Columns) -> i32 {
        let w = self.weights;
        if before.has_turned() {
            return w.step.max(1);
        }
        let [source, target] = [run.from, run.to].map(|column| &columns[before.column(column)].shape);
        let is_stray = run.count == source.run && source.ranks.stray_heads != Ranks::NONE;
        let mut risk = match (is_stray, target.up == 0) {
            (true, true) => w.blind_gap,
            (true, false) if source.suit == target.suit => w.blind_suited,
            (true, false) => w.blind_mixed,
            (false, fills_gap) => when(fills_gap, w.blind_parking),
        };
        if after.has_turned() {
            let misfit = CERTAIN - self.census.chance(Outlook::of(after, columns).exposed.lower());
            risk += when(after.gaps == 0, w.peek_without_gap)
                + w.peek_misfit * misfit / CERTAIN
                + w.peek_down * i32::from(source.down);
        }
        w.step.max(1) + risk.max(0)
    }
}

fn when(holds: bool, weight: i32) -> i32 {
    i32::from(holds) * weight
}

/// Centring ranks keeps a term's slope apart from its level, which makes tuning quicker.
fn from_middle(rank: u8) -> i32 {
    i32::from(rank) - 7
}
