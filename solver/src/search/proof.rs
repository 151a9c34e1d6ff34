//! The complete search: every legal action, from every position that can be reached.
//!
//! It drops only deadlocks and repeats, and a repeat is compared card by card, so no hash collision can hide a win.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use engine::Game;
use rustc_hash::{FxHashMap, FxHashSet};

use super::deadlock::is_deadlocked;
use super::effort::{Effort, Spent};
use super::space::{Position, Space};
use super::surface::Surface;
use super::trail::{Step, Trail};
use super::verdict::Verdict;
use super::weights::QUICK;

/// These two cap its memory.
const MOST_POSITIONS: usize = 500_000;
const MOST_COLUMNS_MADE: usize = 1_000_000;
/// How hard to look for each deadlock.
const DEADLOCK_STATES: usize = 300_000;
/// What each earlier position of its family adds to a position's cost. Without it the search would never get out of the
/// tidiest family, whose runs can be shuffled in millions of ways.
const CROWDING: i32 = 8;
/// What puts a position's idle moves off until most others have been tried.
const IDLENESS: i32 = 5_000;
const NO_NODE: u32 = u32::MAX;

struct Node {
    position: Position,
    step: Step,
    /// Whether it came from a deal or a misfit's move. Other moves can mostly be taken back, so make no deadlocks.
    is_committal: bool,
    hash: u32,
    /// The next node in the same bucket.
    next: u32,
}

/// A search that can be paused. It goes cheapest first, so as to meet a win early if there is one.
pub struct Proof {
    space: Space,
    trail: Trail,
    nodes: Vec<Node>,
    /// The first node for each hash, modulo their number.
    buckets: Vec<u32>,
    /// Each node is opened twice: for its deals and likely moves, and later for its idle ones.
    open: BinaryHeap<(Reverse<i32>, u32, bool)>,
    /// How many positions of each family have been met.
    met: FxHashMap<u16, i32>,
    /// The families in which no deadlock was found. It isn't worth looking again.
    hopeful: FxHashSet<u16>,
}

impl Proof {
    pub fn new(game: &Game) -> Self {
        let (space, position) = Space::new(game, QUICK, true);
        let mut proof = Self {
            space,
            trail: Trail::default(),
            nodes: Vec::new(),
            buckets: vec![NO_NODE; 256],
            open: BinaryHeap::new(),
            met: FxHashMap::default(),
            hopeful: FxHashSet::default(),
        };
        proof.add(position, Step::START, true);
        proof
    }

    /// Looks at about this many more positions. There is no verdict if they don't settle it, or memory is full.
    pub fn advance(&mut self, positions: u64, effort: &mut Effort) -> Result<Option<Verdict>, Spent> {
        let pause = effort.spent().saturating_add(positions);
        let mut runs = Vec::new();
        while effort.spent() < pause && self.has_room() {
            let Some((Reverse(cost), index, is_idle)) = self.open.pop() else { return Ok(Some(Verdict::Lost)) };
            let Node { position, step, is_committal, .. } = self.nodes[index as usize];
            if position.is_won() {
                return Ok(Some(Verdict::Won(self.trail.line(step))));
            }
            effort.spend()?;
            if !is_idle && is_committal && self.is_deadlocked(&position, effort)? {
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
                let is_committal = self.space.lifts_misfit(&position, run);
                if let Some(next) = self.if_new(position, |space, next| space.shift(next, run)) {
                    let step = self.trail.extend(step, run.into());
                    self.add(next, step, is_committal);
                }
            }
            if !is_idle && self.space.gap_to_fill(&position).is_none() {
                for pile in self.space.next_piles(&position) {
                    effort.spend()?;
                    if let Some(next) = self.if_new(position, |space, next| space.deal(next, pile)) {
                        let step = self.trail.extend(step, self.space.deal_action(pile));
                        self.add(next, step, true);
                    }
                }
            }
        }
        Ok(None)
    }

    fn is_deadlocked(&mut self, position: &Position, effort: &mut Effort) -> Result<bool, Spent> {
        let family = self.space.family(position);
        if position.piles != 0 || self.hopeful.contains(&family) {
            return Ok(false);
        }
        let is_lost = is_deadlocked(&self.space, position, DEADLOCK_STATES, effort)?;
        self.hopeful.extend((!is_lost).then_some(family));
        Ok(is_lost)
    }

    fn has_room(&self) -> bool {
        self.nodes.len() < MOST_POSITIONS && self.space.columns.len() < MOST_COLUMNS_MADE
    }

    /// The position after an action, unless it has been met before.
    fn if_new(&mut self, mut position: Position, play: impl Fn(&mut Space, &mut Position)) -> Option<Position> {
        let columns_made = self.space.columns.len();
        play(&mut self.space, &mut position);
        let hash = self.space.hash(&position);
        let node = |index: u32| self.nodes.get(index as usize);
        let mut bucket =
            std::iter::successors(node(self.buckets[hash as usize % self.buckets.len()]), |last| node(last.next));
        if bucket.any(|node| node.hash == hash && self.space.are_alike(&node.position, &position)) {
            self.space.columns.truncate(columns_made);
            return None;
        }
        Some(position)
    }

    fn add(&mut self, position: Position, step: Step, is_committal: bool) {
        let index = self.nodes.len();
        self.nodes.push(Node { position, step, is_committal, hash: self.space.hash(&position), next: NO_NODE });
        let met = self.met.entry(self.space.family(&position)).or_default();
        *met += 1;
        self.open.push((Reverse(self.space.cost(&position) + CROWDING * *met), index as u32, false));
        if index < self.buckets.len() {
            self.link(index);
        } else {
            self.buckets = vec![NO_NODE; 4 * index];
            (0..=index).for_each(|index| self.link(index));
        }
    }

    fn link(&mut self, index: usize) {
        let bucket = self.nodes[index].hash as usize % self.buckets.len();
        self.nodes[index].next = std::mem::replace(&mut self.buckets[bucket], index as u32);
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
