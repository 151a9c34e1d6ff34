use std::cmp::Reverse;

use crate::tap::ranked;
use crate::view::SEQUENCE;
use crate::{Action, Face, Move, View};

/// What a hint achieves, from most to least wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reason {
    /// Finishes a sequence.
    FinishesSequence,
    /// Makes a run longer than the one it came from.
    BuildsInSuit,
    /// Turns up a face-down card.
    TurnsUpCard,
    /// Empties a column without using up another.
    EmptiesColumn,
    /// Moves a whole run so as to open one of the first three kinds.
    OpensMove,
    /// Fills an empty column so that dealing is allowed.
    FillsGap,
    /// Deals.
    Deals,
}

/// A useful action, judged only from what the player can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What to do.
    pub action: Action,
    /// The best thing that it achieves.
    pub reason: Reason,
}

const MOVE_REASONS: [Reason; 6] = [
    Reason::FinishesSequence,
    Reason::BuildsInSuit,
    Reason::TurnsUpCard,
    Reason::EmptiesColumn,
    Reason::OpensMove,
    Reason::FillsGap,
];

impl View {
    /// The useful actions, best first, with moves into the Free Column last. Always taking the first never loops.
    pub fn hints(&self) -> Vec<Hint> {
        let moves = self.moves();
        let candidates = moves
            .iter()
            .filter(|&&run| !self.only_changes_column(run) && !self.has_nearer_gap(run))
            .map(|&run| (run, self.merits(run, &moves)));
        let ranked = ranked(candidates, |&(run, merits)| {
            let rank = self.head(run).card().map(|card| card.rank);
            (Reverse(merits), self.fills_gap(run), Reverse((self.is_whole_run(run), rank)), self.distance(run), run)
        });

        let hints_where = |free: bool| {
            ranked.iter().filter(move |(run, _)| self.enters_free_column(*run) == free).filter_map(|(run, merits)| {
                let reason = MOVE_REASONS[merits.iter().position(|&has| has)?];
                Some(Hint { action: Action::Move(*run), reason })
            })
        };
        let deals = self.deals().into_iter().map(|action| Hint { action, reason: Reason::Deals });
        hints_where(false).chain(deals).chain(hints_where(true)).collect()
    }

    /// Which of `MOVE_REASONS` hold for a move.
    fn merits(&self, run: Move, legal: &[Move]) -> [bool; 6] {
        let [finishes, builds, turns_up] = self.progress(run);
        let opens = self.is_whole_run(run) && self.opens_progress(run, legal);
        let empties = self.leaves_gap(run) && (opens || !self.must_fill_gaps());
        let fills = self.must_fill_gaps() && self.fills_gap(run) && (self.is_whole_run(run) || self.lacks_pieces());
        [finishes, builds, turns_up, empties, opens, fills]
    }

    /// Whether a move finishes a sequence, builds in suit and turns up a card: gains that no hint takes back.
    fn progress(&self, run: Move) -> [bool; 3] {
        let joined = self.joined_length(run);
        let finishes = joined == Some(SEQUENCE);
        let is_down = |column: u8, depth: usize| {
            self.column(column.into()).iter().rev().nth(depth).is_some_and(|slot| slot.face == Face::Down)
        };
        let turns_up =
            is_down(run.from, run.count.into()) || finishes && is_down(run.to, SEQUENCE - usize::from(run.count));
        // Without this, splitting a run to fill a gap and joining it again would go round for ever.
        let starves_deal = || self.must_fill_gaps() && self.after(run).lacks_pieces();
        let lengthens = joined.is_some_and(|length| length > self.run_length(run.from.into()));
        [finishes, lengthens && (turns_up || !starves_deal()), turns_up]
    }

    fn opens_progress(&self, run: Move, legal: &[Move]) -> bool {
        let next = self.after(run);
        next.moves().into_iter().any(|follow| {
            let head = next.head(follow);
            let was_open = |&earlier: &Move| {
                self.head(earlier) == head
                    && self.column(earlier.to.into()).last() == next.column(follow.to.into()).last()
                    && self.progress(earlier).contains(&true)
            };
            head != self.head(run)
                && !next.enters_free_column(follow)
                && next.progress(follow).contains(&true)
                && !legal.iter().any(was_open)
        })
    }

    /// Whether the columns can be filled only by splitting a run.
    fn lacks_pieces(&self) -> bool {
        self.pieces() < self.rules().dealt_columns
    }

    /// Empty columns are all alike, so only the nearest is worth naming, and the Free Column only if it is the last.
    pub(crate) fn has_nearer_gap(&self, run: Move) -> bool {
        let gaps = (0..self.columns().len() as u8).map(|to| Move { to, ..run }).filter(|&other| self.fills_gap(other));
        self.fills_gap(run) && gaps.min_by_key(|&gap| (self.enters_free_column(gap), self.distance(gap))) != Some(run)
    }
}

#[cfg(test)]
mod tests {
    use super::Reason::{self, *};
    use crate::{Mode, View};

    #[track_caller]
    fn assert_hints(mode: Mode, deals_left: usize, columns: &str, expected: &[(&str, Reason)]) {
        let hints = View::sketch(mode, deals_left, columns).hints();
        let found: Vec<_> = hints.iter().map(|hint| (hint.action.to_string(), hint.reason)).collect();
        assert_eq!(found, expected.iter().map(|&(action, reason)| (action.to_owned(), reason)).collect::<Vec<_>>());
    }

    #[test]
    fn classes_come_in_order() {
        let columns = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S | KH AS | KH 5H | KH 4H | ## 7H | KH 8S | JS | KS | KH | KH";
        let expected = [("2-1", FinishesSequence), ("4-3", BuildsInSuit), ("5-6", TurnsUpCard)];
        let hints = View::sketch(Mode::Classic, 1, columns).hints();
        for (hint, (action, reason)) in hints.iter().zip(expected) {
            assert_eq!((hint.action.to_string().as_str(), hint.reason), (action, reason));
        }
        assert_eq!(hints.last().unwrap().reason, Deals);
    }

    #[test]
    fn a_build_that_also_turns_up_a_card_leads() {
        let columns = "KH 9S | KH 8S | KH 4S | ## 3S | KS | KS | KS | KS | KH | KH";
        assert_hints(Mode::Classic, 0, columns, &[("4-3", BuildsInSuit), ("2-1", BuildsInSuit)]);
    }

    #[test]
    fn a_run_moves_aside_to_open_a_build() {
        let columns = "5S 9H | KH TS | KH 4S | KS | KS | KS | KS | KH | KH | KH";
        assert_hints(Mode::Classic, 0, columns, &[("1-2", OpensMove)]);
    }

    #[test]
    fn emptying_a_column_must_open_something_while_a_deal_waits() {
        let columns = "9H | KH TS | AS | KS | KS | KS | KS | KH | KH | KH";
        assert_hints(Mode::Classic, 0, columns, &[("1-2", EmptiesColumn)]);
        assert_hints(Mode::Classic, 1, columns, &[("d", Deals)]);
    }

    #[test]
    fn a_run_is_split_only_when_nothing_else_fills_the_gap() {
        assert_hints(Mode::Classic, 1, "5S 4S | | KS | KS | KS | KS | KH | KH | KH | KH", &[("1-2", FillsGap)]);
        assert_hints(Mode::Classic, 1, "5S 4S | | KS 9H | KS | KS | KS | KH | KH | KH | KH", &[("3-2", FillsGap)]);
        assert_hints(Mode::Classic, 1, "5S | 4S | KS | KS | KS | KS | KH | KH | KH | KH", &[("d", Deals)]);
    }

    #[test]
    fn the_free_column_comes_after_the_draw_piles() {
        let columns = "## 9H | KS | KS | KS | KH | KH | KH | AS |";
        assert_hints(Mode::Timed, 2, columns, &[("d4", Deals), ("d5", Deals), ("1-9", TurnsUpCard)]);
    }
}
