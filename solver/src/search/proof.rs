//! The complete search: every legal action, from every position that can be reached.
//!
//! It drops only deadlocks and repeats, and a repeat is compared column by column, so no hash collision can hide a win.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use engine::{Action, Game};
use hashbrown::HashTable;
use rustc_hash::FxHashMap;

use super::column::Columns;
use super::deadlock::Deadlocks;
use super::effort::{Effort, Spent};
use super::space::{Position, Space};
use super::surface::Surface;
use super::trail::{Step, Trail};
use super::verdict::Verdict;
use super::weights::QUICK;

/// These two cap its memory, beside what [`Deadlocks`] remembers.
const MOST_POSITIONS: usize = 1_000_000;
const MOST_COLUMNS_MADE: usize = 400_000;
/// How hard to look for each deadlock.
const DEADLOCK_STATES: u64 = 300_000;
/// What each earlier position of its family adds to a position's cost. Without it the search would never get out of the
/// tidiest family, whose runs can be shuffled in millions of ways.
const CROWDING: i32 = 8;
/// What each pile still to deal adds, so that a table isn't tidied in every way before any is dealt onto.
const PILE: i32 = 150;
/// What puts a position's idle moves off until most others have been tried.
const IDLENESS: i32 = 5_000;

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    step: Step,
    /// Whether it came from a deal or a misfit's move. Other moves can mostly be taken back, so make no deadlocks.
    is_committal: bool,
}

/// A search that can be paused. It goes cheapest first, so as to meet a win early if there is one.
pub struct Proof {
    space: Space,
    trail: Trail,
    nodes: Vec<Node>,
    /// The hash and the index of each node.
    seen: HashTable<(u32, u32)>,
    /// Each node is opened twice: for its deals and likely moves, and later for its idle ones.
    open: BinaryHeap<(Reverse<i32>, u32, bool)>,
    /// How many positions of each family have been met.
    met: FxHashMap<u16, i32>,
    deadlocks: Deadlocks,
}

impl Proof {
    pub fn new(game: &Game) -> Self {
        let (space, position) = Space::with_columns(game, Columns::unique(QUICK), true);
        let mut proof = Self {
            space,
            trail: Trail::default(),
            nodes: Vec::new(),
            seen: HashTable::new(),
            open: BinaryHeap::new(),
            met: FxHashMap::default(),
            deadlocks: Deadlocks::default(),
        };
        proof.add(Node { position, step: Step::START, is_committal: true }, None);
        proof
    }

    /// Looks at about this many more positions. There is no verdict if they don't settle it, or memory is full.
    /// After `Spent` it must be dropped, since a position may be half opened.
    pub fn advance(&mut self, positions: u64, effort: &mut Effort) -> Result<Option<Verdict>, Spent> {
        let pause = effort.spent().saturating_add(positions);
        let mut runs = Vec::new();
        while effort.spent() < pause && self.has_room() {
            let Some((Reverse(cost), index, is_idle)) = self.open.pop() else { return Ok(Some(Verdict::Lost)) };
            let Node { position, step, is_committal } = self.nodes[index as usize];
            if position.is_won() {
                return Ok(Some(Verdict::Won(self.trail.line(step))));
            }
            effort.spend()?;
            if !is_idle && is_committal && self.deadlocks.has(&self.space, &position, DEADLOCK_STATES, effort)? {
                continue;
            }
            Surface::of(&self.space, &position).all_moves(|run| runs.push(run));
            let all = runs.len();
            runs.retain(|&run| self.space.is_idle(&position, run) == is_idle);
            if !is_idle && runs.len() < all {
                self.open.push((Reverse(cost + IDLENESS), index, true));
            }
            for run in runs.drain(..) {
                effort.spend()?;
                let mut next = Node { position, step, is_committal: self.space.lifts_misfit(&position, run) };
                self.space.shift(&mut next.position, run);
                self.add(next, Some(run.into()));
            }
            if !is_idle && self.space.gap_to_fill(&position).is_none() {
                for pile in self.space.next_piles(&position) {
                    effort.spend()?;
                    let mut next = Node { position, step, is_committal: true };
                    self.space.deal(&mut next.position, pile);
                    self.add(next, Some(self.space.deal_action(pile)));
                }
            }
        }
        Ok(None)
    }

    fn has_room(&self) -> bool {
        self.nodes.len() < MOST_POSITIONS && self.space.columns.len() < MOST_COLUMNS_MADE
    }

    /// Keeps a node, one action on from its step, unless its position has been met before.
    fn add(&mut self, mut node: Node, action: Option<Action>) {
        let (hash, index) = (self.space.hash(&node.position), self.nodes.len() as u32);
        let widened = |hash| u64::from(hash) << 32 | u64::from(hash);
        let is_repeat = |met: &(u32, u32)| met.0 == hash && self.nodes[met.1 as usize].position.is_like(&node.position);
        if self.seen.find(widened(hash), is_repeat).is_some() {
            return;
        }
        self.seen.insert_unique(widened(hash), (hash, index), |met| widened(met.0));
        node.step = action.map_or(node.step, |action| self.trail.extend(node.step, action));
        self.nodes.push(node);
        let met = self.met.entry(self.space.family(&node.position)).or_default();
        *met += 1;
        let cost = self.space.cost(&node.position) + CROWDING * *met + PILE * node.position.piles.count_ones() as i32;
        self.open.push((Reverse(cost), index, false));
    }
}

#[cfg(test)]
mod tests {
    use super::super::beam::{Pass, QUICK_PASS};
    use super::super::plan::after;
    use super::super::solve;
    use super::*;

    #[test]
    fn finds_a_win_that_needs_a_move_no_beam_tries() {
        let game = Game::from_record(
            "mode: timed\nseed: 55\nmoves: 3-2 8-6 d1 5-2x2 6-3 6-8x2 2-9x4 6-2 4-6 d2 7-1 1-7x2 d3 2-5 d4",
        )
        .unwrap();
        let pass = Pass { width: 4096, family_places: u8::MAX, ..QUICK_PASS };
        let outcome = pass.search(&game, &mut Effort::new(u64::MAX, &|| false)).ok().unwrap();
        assert!(outcome.win.is_none() && !outcome.was_full);
        assert!(matches!(solve(&game, 100_000, &|| false), Verdict::Won(_)));
    }

    #[test]
    fn tries_exactly_what_the_engine_allows() {
        for variant in engine::Variant::all() {
            let start = Game::new(engine::Deal::numbered(variant, 5));
            let Verdict::Won(line) = solve(&start, 1_000_000, &|| false) else { panic!("{variant:?}") };
            for played in 0..line.len() {
                let game = after(&start, &line[..played]).unwrap();
                let (space, position) = Space::new(&game, QUICK, true);
                let mut moves = Vec::new();
                Surface::of(&space, &position).all_moves(|run| moves.push(run));
                moves.sort();
                assert_eq!(moves, game.view().moves());
                let deals = space.next_piles(&position).filter(|_| space.gap_to_fill(&position).is_none());
                assert_eq!(deals.map(|pile| space.deal_action(pile)).collect::<Vec<_>>(), game.view().deals());
            }
        }
    }
}
