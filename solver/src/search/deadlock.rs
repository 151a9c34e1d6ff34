//! Recognises lost endings without trying every way of shuffling their runs.
//!
//! It plays an easier game that knows how deep each column has been dug, but not where the runs went: they make one
//! [`Pool`]. That game can copy every real move, so if it can't dig out every column, the real one can't be won.

use rustc_hash::FxHashMap;

use super::column::{Column, ColumnId, Columns};
use super::effort::{Effort, Spent};
use super::pool::Pool;
use super::run::MOST_COLUMNS;
use super::space::{Position, Space};

/// Caps the memory.
const MOST_REMEMBERED: usize = 450_000;

/// Whether each state of the easier game met so far was proved lost. One that was given up on isn't tried again.
/// It goes by handles, so [`Columns::truncate`] makes it invalid.
#[derive(Default)]
pub struct Deadlocks(FxHashMap<([ColumnId; MOST_COLUMNS], [u64; 5]), bool>);

impl Deadlocks {
    /// Whether everything is dealt and the position is lost for certain. It gets the benefit of the doubt after
    /// `most_states` new states, each of which counts as a position.
    pub fn has(
        &mut self,
        space: &Space,
        position: &Position,
        most_states: u64,
        effort: &mut Effort,
    ) -> Result<bool, Spent> {
        if position.piles != 0 {
            return Ok(false);
        }
        let mut start = State { tops: position.columns, pool: Pool::default() };
        start.tops[..space.width].iter().for_each(|&top| start.pool.uncover(space.columns[top].run));
        start.pool.shuffle();
        self.is_lost(start, &space.columns, effort.spent().saturating_add(most_states), effort)
    }

    fn is_lost(&mut self, mut state: State, columns: &Columns, limit: u64, effort: &mut Effort) -> Result<bool, Spent> {
        // Lifting a run that fits, or the last of a column, gives back the room that it takes, so needs no branch.
        let is_harmless = |top: &Column| top.fits || top.runs == 1;
        while let Some(column) = state.liftable(columns, is_harmless).next() {
            state = state.after_lifting(columns, column);
        }
        let key = (state.tops, state.pool.key());
        if let Some(&is_lost) = self.0.get(&key) {
            return Ok(is_lost);
        }
        effort.spend()?;
        let mut is_lost =
            effort.spent() <= limit && state.tops != [ColumnId::EMPTY; MOST_COLUMNS] && !state.pool.is_hopeful();
        for column in state.liftable(columns, |_| true) {
            is_lost = is_lost && self.is_lost(state.after_lifting(columns, column), columns, limit, effort)?;
        }
        if self.0.len() == MOST_REMEMBERED {
            self.0.clear();
        }
        self.0.insert(key, is_lost);
        Ok(is_lost)
    }
}

#[derive(Clone, Copy)]
struct State {
    /// What has yet to move in each column.
    tops: [ColumnId; MOST_COLUMNS],
    pool: Pool,
}

impl State {
    fn liftable(self, columns: &Columns, is_wanted: impl Fn(&Column) -> bool) -> impl Iterator<Item = usize> {
        (0..MOST_COLUMNS).filter(move |&column| {
            let top = &columns[self.tops[column]];
            is_wanted(top) && self.pool.can_lift(top.run)
        })
    }

    fn after_lifting(mut self, columns: &Columns, column: usize) -> Self {
        let top = &columns[self.tops[column]];
        self.tops[column] = top.under;
        self.pool.lift(top.run);
        self.pool.uncover(columns[top.under].run);
        self.pool.shuffle();
        self
    }
}

#[cfg(test)]
mod tests {
    use engine::{Deal, Game, Variant};
    use proptest::bool::weighted;
    use proptest::collection::vec;
    use proptest::strategy::{Strategy, ValueTree};
    use proptest::test_runner::TestRunner;

    use super::super::beam::{Pass, QUICK_PASS};
    use super::super::run::{KING, Run};
    use super::super::surface::Surface;
    use super::super::weights::QUICK;
    use super::super::{Verdict, solve};
    use super::*;

    fn deadlocked(game: &Game) -> bool {
        let (space, position) = Space::new(game, QUICK, true);
        Deadlocks::default().has(&space, &position, 1000, &mut Effort::new(u64::MAX, &|| false)).is_ok_and(|lost| lost)
    }

    /// Deals at every chance, which leaves a hard ending.
    fn dealt_out(variant: Variant, seed: u32) -> Game {
        let mut game = Game::new(Deal::numbered(variant, seed));
        while let Some(&deal) = game.view().deals().first() {
            game.play(deal).unwrap();
        }
        game
    }

    #[test]
    fn no_position_on_the_way_to_a_win_is_deadlocked() {
        for (variant, seed) in Variant::all().flat_map(|variant| (0..40).map(move |seed| (variant, seed))) {
            let mut game = Game::new(Deal::numbered(variant, seed));
            let Verdict::Won(line) = solve(&game, 5_000_000, &|| false) else { panic!("{variant:?}, deal {seed}") };
            for action in line {
                game.play(action).unwrap();
                assert!(!deadlocked(&game), "{}", game.to_record());
            }
        }
    }

    /// Up to three suits, cut into short pieces and dealt out to a few columns, where endings are tight.
    fn narrow_table() -> impl Strategy<Value = (usize, Vec<(u8, u8, bool)>)> {
        let suit = (0..3_u8, vec(0..3_u8, 13)).prop_map(|(suit, cuts)| {
            let cards: Vec<_> = (1..=KING).rev().map(|rank| 16 * suit + rank).zip(cuts).collect();
            cards.chunk_by(|_, next| next.1 > 0).map(|piece| piece.iter().map(|card| card.0).collect()).collect()
        });
        let pieces = vec(suit, 1..=3).prop_map(|suits: Vec<Vec<Vec<u8>>>| suits.concat()).prop_shuffle();
        (3..=5_usize, pieces, vec((0..60_u8, weighted(0.9)), 39)).prop_map(|(width, pieces, places)| {
            let cards = pieces.iter().zip(&places).flat_map(|(piece, place)| piece.iter().map(|&card| (card, place.0)));
            (width, cards.zip(&places).map(|((card, column), place)| (card, column % width as u8, place.1)).collect())
        })
    }

    /// The first positions that can be reached, and whether each leads to a win among them. Nothing is pruned.
    fn brute_force(space: &mut Space, start: Position) -> Vec<(Position, bool)> {
        let (mut found, mut parents) = (vec![(start, false)], vec![Vec::new()]);
        let (mut indices, mut runs, mut index) = (FxHashMap::default(), Vec::new(), 0);
        while index < found.len().min(3000) {
            Surface::of(space, &found[index].0).all_moves(|run| runs.push(run));
            for run in runs.drain(..) {
                let mut next = found[index].0;
                space.shift(&mut next, run);
                let child = *indices.entry(space.hash(&next)).or_insert(found.len());
                if child == found.len() {
                    found.push((next, false));
                    parents.push(Vec::new());
                }
                parents[child].extend(found[child].0.is_like(&next).then_some(index));
            }
            index += 1;
        }
        let is_clear = |&index: &usize| found[index].0.columns == [ColumnId::EMPTY; MOST_COLUMNS];
        let mut won: Vec<_> = (0..found.len()).filter(is_clear).collect();
        while let Some(index) = won.pop() {
            found[index].1 = true;
            won.append(&mut parents[index]);
        }
        found
    }

    #[test]
    fn brute_force_wins_no_deadlock() {
        let (mut runner, effort) = (TestRunner::deterministic(), &mut Effort::new(u64::MAX, &|| false));
        let (mut wins, mut losses) = (0, 0);
        for _ in 0..2000 {
            let (width, cards) = narrow_table().new_tree(&mut runner).unwrap().current();
            let game = dealt_out(Variant::all().next().unwrap(), 0);
            let (mut space, mut start) = Space::with_columns(&game, Columns::unique(QUICK), true);
            (space.width, start.columns) = (width, [ColumnId::EMPTY; MOST_COLUMNS]);
            for &(foot, column, is_on_face_up) in &cards {
                let lay = if is_on_face_up { Columns::put } else { Columns::stack };
                let column = &mut start.columns[usize::from(column)];
                *column = lay(&mut space.columns, *column, Run { foot, length: 1 });
            }
            let mut deadlocks = Deadlocks::default();
            for (position, is_won) in brute_force(&mut space, start) {
                let is_lost = deadlocks.has(&space, &position, 1000, effort).is_ok_and(|is_lost| is_lost);
                assert!(!(is_won && is_lost), "{width} columns of {cards:?}");
                (wins, losses) = (wins + usize::from(is_won), losses + usize::from(is_lost));
            }
        }
        assert!(wins > 10_000 && losses > 10_000, "{wins} wins and {losses} deadlocks");
    }

    #[test]
    fn no_hard_ending_that_a_beam_wins_is_deadlocked() {
        let (mut wins, mut deadlocks) = (0, 0);
        for (variant, seed) in Variant::all().flat_map(|variant| (0..200).map(move |seed| (variant, seed))) {
            let mut game = dealt_out(variant, seed);
            deadlocks += usize::from(deadlocked(&game));
            // With nothing to deal, a beam never looks for deadlocks.
            let outcome = Pass { width: 64, ..QUICK_PASS }.search(&game, &mut Effort::new(u64::MAX, &|| false));
            let Some(line) = outcome.ok().and_then(|outcome| outcome.win) else { continue };
            wins += 1;
            for action in line {
                assert!(!deadlocked(&game), "{}", game.to_record());
                game.play(action).unwrap();
            }
        }
        assert!(wins > 100 && deadlocks > 100, "{wins} wins and {deadlocks} deadlocks");
    }
}
