use std::cmp::Reverse;

use crate::{Move, View};

/// An insertion sort, since the lists are short and the standard sorts weigh kilobytes in the browser.
pub(crate) fn ranked<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut ranked = Vec::new();
    for item in items {
        ranked.insert(ranked.partition_point(|other| key(other) <= key(&item)), item);
    }
    ranked
}

impl View {
    /// Where a tap sends the card at `row` of `column`, with the cards on it: best place first.
    ///
    /// Its own suit comes first, by the length of the run made (so a finished sequence leads), then another suit,
    /// then an empty column.
    pub fn tap(&self, column: usize, row: usize) -> Vec<Move> {
        let count = self.column(column).len().saturating_sub(row);
        let mut places = self.moves();
        places.retain(|&run| {
            (usize::from(run.from), usize::from(run.count)) == (column, count)
                && !self.enters_free_column(run)
                && !self.only_changes_column(run)
        });
        ranked(places, |&run| (Reverse(self.joined_length(run)), self.fills_gap(run), self.distance(run)))
    }

    pub(crate) fn enters_free_column(&self, run: Move) -> bool {
        self.variant().mode().free_column() == Some(run.to.into())
    }

    pub(crate) fn fills_gap(&self, run: Move) -> bool {
        self.column(run.to.into()).is_empty()
    }

    pub(crate) fn leaves_gap(&self, run: Move) -> bool {
        self.column(run.from.into()).len() == usize::from(run.count)
    }

    pub(crate) fn only_changes_column(&self, run: Move) -> bool {
        self.leaves_gap(run) && self.fills_gap(run)
    }

    pub(crate) fn is_whole_run(&self, run: Move) -> bool {
        self.run_length(run.from.into()) == usize::from(run.count)
    }

    /// How far to the right a move goes, wrapping round.
    pub(crate) fn distance(&self, run: Move) -> usize {
        let columns = self.columns().len();
        (usize::from(run.to) + columns - usize::from(run.from)) % columns
    }
}

#[cfg(test)]
mod tests {
    use crate::{Mode, View};

    fn targets(mode: Mode, columns: &str, column: usize, row: usize) -> Vec<u8> {
        View::sketch(mode, 0, columns).tap(column, row).iter().map(|run| run.to + 1).collect()
    }

    #[test]
    fn own_suit_then_other_suits_then_gaps_with_ties_to_the_right() {
        let columns = "6H | 7S 6S | ## 5S | | 6S | 6H | KS | | KS | KS";
        assert_eq!(targets(Mode::Classic, columns, 2, 1), [2, 5, 6, 1, 4, 8]);
    }

    #[test]
    fn never_the_free_column_nor_a_whole_column_into_a_gap() {
        assert_eq!(targets(Mode::Timed, "5S | | 6H | KS | KS | KS | KS | KS | 6S", 0, 0), [3]);
    }

    #[test]
    fn a_card_that_cannot_move_has_no_places() {
        for row in [0, 1, 3] {
            assert_eq!(targets(Mode::Classic, "## 5S 4H | 6S", 0, row), []);
        }
    }
}
