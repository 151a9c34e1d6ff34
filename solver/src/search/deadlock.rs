//! Recognises lost endings without trying every way of shuffling their runs.
//!
//! It plays an easier game that knows only how deep each column has been dug. A run that has left its place may lie on
//! any uncovered card of the next rank or in any dug-out column, and all such runs may be rearranged at will, so room
//! is a matter of counting ranks. That game can copy every real move: if it can't dig out every column, the real one
//! can't be won.

use rustc_hash::FxHashSet;

use super::column::{Column, Columns};
use super::effort::{Effort, Spent};
use super::run::{KING, MOST_COLUMNS};
use super::space::{Position, Space};

/// With this many columns to spare a deadlock is too rare to look for.
const AMPLE_GAPS: i8 = 4;

/// Whether everything is dealt and the position is lost for certain. It gets the benefit of the doubt after
/// `most_states` states of the easier game, each of which counts as a position.
pub fn is_deadlocked(
    space: &Space,
    position: &Position,
    most_states: usize,
    effort: &mut Effort,
) -> Result<bool, Spent> {
    if position.piles != 0 {
        return Ok(false);
    }
    let tops = position.columns.map(|id| &space.columns[id]);
    let mut start = State { tops, room: [0; 16], gaps: 0, uncovered: [0; 3] };
    (0..space.width).for_each(|column| start.uncover(column));
    let (mut open, mut tried) = (vec![start], FxHashSet::default());
    while let Some(mut state) = open.pop() {
        while let Some(column) = (0..MOST_COLUMNS).find(|&column| state.is_harmless(column) && state.can_lift(column)) {
            state.lift(&space.columns, column);
        }
        if !tried.insert(state.depths()) {
            continue;
        }
        effort.spend()?;
        if tried.len() > most_states || state.is_hopeful() {
            return Ok(false);
        }
        for column in (0..MOST_COLUMNS).filter(|&column| state.can_lift(column)) {
            let mut next = state;
            next.lift(&space.columns, column);
            open.push(next);
        }
    }
    Ok(true)
}

#[derive(Clone, Copy)]
struct State<'a> {
    /// What has yet to move in each column.
    tops: [&'a Column; MOST_COLUMNS],
    /// For each rank, its uncovered cards less the cards that want to lie on them. Kings want rank 14, and each whole
    /// suit uncovered makes room for one there, since it might leave as a sequence.
    room: [i8; 16],
    /// The dug-out columns, less one for each run that has no room elsewhere.
    gaps: i8,
    /// The cards of every run that has been on top: those met at least once, twice and three times.
    uncovered: [u64; 3],
}

impl<'a> State<'a> {
    fn depths(&self) -> u128 {
        self.tops.iter().fold(0, |depths, column| depths << 8 | u128::from(column.runs))
    }

    /// A suit uncovered three times over counts too, because `room` allows for only two sequences of each.
    fn is_hopeful(&self) -> bool {
        self.depths() == 0 || self.gaps >= AMPLE_GAPS || whole_suits(self.uncovered[2]) > 0
    }

    /// Lifting a run that fits, or the last of a column, gives back the room that it takes.
    fn is_harmless(&self, column: usize) -> bool {
        self.tops[column].fits || self.tops[column].runs == 1
    }

    /// A run needs a place to land, and at the same time a bare end: its own, or that of cards which go with it in
    /// its suit. A gap can stand in for either.
    fn can_lift(&self, column: usize) -> bool {
        let top = self.tops[column];
        let has_room = |card: u8| self.room[usize::from(card % 16)] > 0;
        let spare_gaps = self.gaps - i8::from(!has_room(top.run.parent()));
        let ends = || (0..top.run.parent()).rev().take_while(|&card| self.uncovered[0] >> card & 1 == 1);
        !top.is_empty() && (spare_gaps > 0 || spare_gaps == 0 && ends().any(has_room))
    }

    fn lift(&mut self, columns: &'a Columns, column: usize) {
        let top = self.tops[column];
        let room = &mut self.room[usize::from(top.run.parent_rank())];
        self.gaps -= i8::from(*room <= 0);
        *room -= 1;
        self.tops[column] = &columns[top.under];
        self.uncover(column);
    }

    fn uncover(&mut self, column: usize) {
        let top = self.tops[column];
        if top.is_empty() {
            self.gaps += 1;
            return;
        }
        let (cards, [once, twice, thrice]) = (top.run.cards(), self.uncovered);
        self.uncovered = [once | cards, twice | once & cards, thrice | twice & cards];
        self.make_room(top.run.foot_rank());
        for _ in whole_suits(once) + whole_suits(twice)..whole_suits(self.uncovered[0]) + whole_suits(self.uncovered[1])
        {
            self.make_room(KING + 1);
        }
    }

    fn make_room(&mut self, rank: u8) {
        let room = &mut self.room[usize::from(rank)];
        self.gaps += i8::from(*room < 0);
        *room += 1;
    }
}

fn whole_suits(cards: u64) -> usize {
    const WHOLE_SUIT: u16 = (1 << (KING + 1)) - 2;
    (0..4).filter(|suit| (cards >> (16 * suit)) as u16 == WHOLE_SUIT).count()
}

#[cfg(test)]
mod tests {
    use engine::{Deal, Game, Variant};

    use super::super::beam::{Pass, QUICK_PASS};
    use super::super::surface::Surface;
    use super::super::weights::QUICK;
    use super::super::{Verdict, solve};
    use super::*;

    fn deadlocked(game: &Game) -> bool {
        let (space, position) = Space::new(game, QUICK, true);
        is_deadlocked(&space, &position, 1000, &mut Effort::new(u64::MAX, &|| false)).is_ok_and(|lost| lost)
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

    /// Whether any moves win, unless there are too many positions to tell. Nothing is pruned.
    fn brute_force(game: &Game) -> Option<bool> {
        let (mut space, start) = Space::new(game, QUICK, true);
        let (mut open, mut seen, mut runs) = (vec![start], FxHashSet::default(), Vec::new());
        while let Some(position) = open.pop() {
            if position.is_won() || seen.len() > 20_000 {
                return position.is_won().then_some(true);
            }
            Surface::of(&space, &position).all_moves(|run| runs.push(run));
            for run in runs.drain(..) {
                let mut next = position;
                space.shift(&mut next, run);
                open.extend(seen.insert(space.hash(&next)).then_some(next));
            }
        }
        Some(false)
    }

    #[test]
    fn brute_force_wins_no_deadlock() {
        let endings = Variant::all().flat_map(|variant| (0..300).map(move |seed| dealt_out(variant, seed)));
        let mut confirmed = 0;
        for game in endings.filter(deadlocked) {
            let is_won = brute_force(&game);
            assert_ne!(is_won, Some(true), "{}", game.to_record());
            confirmed += usize::from(is_won.is_some());
        }
        assert!(confirmed > 100, "{confirmed} searches were complete");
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
