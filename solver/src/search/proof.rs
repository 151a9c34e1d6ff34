//! The complete search: every legal action, from every position that can be reached.
//!
//! It drops only deadlocks and repeats, and a repeat is compared card by card, so no hash collision can hide a win.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use engine::{Action, Game};

use super::Verdict;
use super::cost::QUICK;
use super::dig::is_deadlocked;
use super::effort::{Effort, Spent};
use super::surface::Surface;
use super::table::{Position, Table};
use super::trail::{Step, Trail};

const MOST_POSITIONS: usize = 500_000;
const MOST_COLUMNS_MADE: usize = 1_000_000;
const NO_NODE: u32 = u32::MAX;

struct Node {
    position: Position,
    step: Step,
    hash: u32,
    /// The next node in the same bucket.
    next: u32,
}

/// A search that can be paused. It goes cheapest first, so as to meet a win early if there is one.
pub struct Proof {
    table: Table,
    trail: Trail,
    nodes: Vec<Node>,
    /// The first node for each hash, modulo their number.
    buckets: Vec<u32>,
    open: BinaryHeap<(Reverse<i32>, u32)>,
}

impl Proof {
    pub fn new(game: &Game) -> Self {
        let (table, position) = Table::new(game, &QUICK, true);
        let mut proof = Self {
            table,
            trail: Trail::default(),
            nodes: Vec::new(),
            buckets: vec![NO_NODE; 256],
            open: BinaryHeap::new(),
        };
        proof.admit(position, |_| Step::START);
        proof
    }

    /// Looks at about this many more positions. There is no verdict if they don't settle it, or memory is full.
    pub fn advance(&mut self, positions: u64, effort: &mut Effort) -> Result<Option<Verdict>, Spent> {
        let pause = effort.spent().saturating_add(positions);
        let mut runs = Vec::new();
        while effort.spent() < pause
            && self.nodes.len() < MOST_POSITIONS
            && self.table.columns.len() < MOST_COLUMNS_MADE
        {
            let Some((_, index)) = self.open.pop() else { return Ok(Some(Verdict::Lost)) };
            let Node { position, step, .. } = self.nodes[index as usize];
            if position.is_won() {
                return Ok(Some(Verdict::Won(self.trail.line(step))));
            }
            Surface::of(&self.table, &position).all_moves(|run| runs.push(run));
            for run in runs.drain(..) {
                effort.spend()?;
                self.visit(position, step, run.into(), |table, position| table.shift(position, run));
            }
            if self.table.gap_to_fill(&position).is_none() {
                for pile in self.table.next_piles(&position) {
                    effort.spend()?;
                    self.visit(position, step, self.table.deal_action(pile), |table, position| {
                        table.deal(position, pile)
                    });
                }
            }
        }
        Ok(None)
    }

    fn visit(&mut self, mut position: Position, step: Step, action: Action, play: impl Fn(&mut Table, &mut Position)) {
        let mark = self.table.columns.len();
        play(&mut self.table, &mut position);
        if !self.admit(position, |trail| trail.extend(step, action)) {
            self.table.columns.truncate(mark);
        }
    }

    fn admit(&mut self, position: Position, step: impl Fn(&mut Trail) -> Step) -> bool {
        let hash = self.table.hash(&position);
        let bucket = hash as usize % self.buckets.len();
        let mut chain = std::iter::successors(self.nodes.get(self.buckets[bucket] as usize), |node| {
            self.nodes.get(node.next as usize)
        });
        if chain.any(|node| node.hash == hash && self.table.are_alike(&node.position, &position))
            || is_deadlocked(&self.table, &position)
        {
            return false;
        }
        let index = self.nodes.len() as u32;
        let next = std::mem::replace(&mut self.buckets[bucket], index);
        self.nodes.push(Node { position, step: step(&mut self.trail), hash, next });
        self.open.push((Reverse(self.table.cost(&position)), index));
        if self.nodes.len() > self.buckets.len() {
            self.buckets = vec![NO_NODE; self.buckets.len() * 4];
            for (index, node) in (0..).zip(&mut self.nodes) {
                let bucket = node.hash as usize % self.buckets.len();
                node.next = std::mem::replace(&mut self.buckets[bucket], index);
            }
        }
        true
    }
}
