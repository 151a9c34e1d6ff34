//! How good a position looks: its columns' values, and what they make together.

use engine::Move;

use super::census::CERTAIN;
use super::column::{ColumnId, Columns};
use super::position::Position;
use super::ranks::Ranks;
use super::value::{Appraiser, Outlook, when};

pub struct Appraisal {
    /// How good it is to stop in the position.
    pub value: i32,
    /// How much more promising it is to search on from there than the value says.
    pub lure: i32,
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

impl Appraiser<'_> {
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
