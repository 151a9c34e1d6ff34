//! A beam search that takes the game one deal at a time.

use engine::{Action, Game, Move};

use super::cost::Weights;
use super::deadlock::is_deadlocked;
use super::effort::{Effort, Spent};
use super::moves;
use super::seen::Seen;
use super::shortlist::Shortlist;
use super::table::{Position, Table};
use super::trail::{Step, Trail};

const MOST_COLUMNS_MADE: usize = 3_000_000;
/// How many moves a round goes on without getting any cheaper.
const PATIENCE: u32 = 5;
const FINAL_PATIENCE: u32 = 15;

/// One attempt to win.
pub struct Pass {
    pub weights: &'static Weights,
    /// How many positions are kept after each move.
    pub width: usize,
    pub free_column: bool,
    /// The length of a win already known.
    pub shorter_than: Option<usize>,
}

pub enum Outcome {
    Won(Vec<Action>),
    /// A wider beam might do better.
    TooNarrow,
    /// The beam held every position that it met.
    Exhausted,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    step: Step,
    actions: u32,
    cost: i32,
}

struct Beam<'a> {
    pass: &'a Pass,
    table: Table,
    trail: Trail,
    seen: Seen,
    layer: Vec<Node>,
    parents: Vec<Node>,
    moves: Shortlist<(u32, Move)>,
    deals: Shortlist<(Node, u8)>,
    was_full: bool,
}

impl Pass {
    pub fn search(&self, game: &Game, effort: &mut Effort) -> Result<Outcome, Spent> {
        let (table, position) = Table::new(game, self.weights, self.free_column);
        let start = Node { position, step: Step::START, actions: 0, cost: table.cost(&position) };
        let mut beam = Beam {
            pass: self,
            table,
            trail: Trail::default(),
            seen: Seen::new(self.width * 64),
            layer: vec![start],
            parents: Vec::new(),
            moves: Shortlist::new(self.width * 4),
            deals: Shortlist::new(self.width * 2),
            was_full: false,
        };
        while !beam.layer.is_empty() {
            if let Some(win) = beam.play_round(effort)? {
                return Ok(Outcome::Won(beam.trail.line(win)));
            }
            beam.deal(effort)?;
        }
        Ok(if beam.was_full { Outcome::TooNarrow } else { Outcome::Exhausted })
    }
}

impl Beam<'_> {
    fn play_round(&mut self, effort: &mut Effort) -> Result<Option<Step>, Spent> {
        let (mut best, mut idle) = (i32::MAX, 0);
        while let Some(first) = self.layer.first() {
            let patience = if first.position.piles == 0 { FINAL_PATIENCE } else { PATIENCE };
            let cost = self.table.cost(&first.position);
            (best, idle) = if cost < best { (cost, 0) } else { (best, idle + 1) };
            if let Some(won) = self.layer.iter().find(|node| node.position.is_won()) {
                return Ok(Some(won.step));
            }
            if idle > patience || self.table.columns.len() > MOST_COLUMNS_MADE {
                self.was_full = true;
                break;
            }
            self.expand();
            self.select(effort)?;
        }
        Ok(None)
    }

    fn expand(&mut self) {
        std::mem::swap(&mut self.layer, &mut self.parents);
        self.layer.clear();
        self.moves.clear();
        for parent in 0..self.parents.len() {
            let node = self.parents[parent];
            moves::promising(&self.table, &node.position, |run| {
                let cost = node.cost + self.pass.weights.action + self.table.cost_of_move(&node.position, run);
                self.moves.offer(cost, (parent as u32, run));
            });
            if node.position.piles != 0 {
                self.offer_deals(node);
            }
        }
    }

    fn offer_deals(&mut self, mut node: Node) {
        while let Some(gap) = self.table.gap_to_fill(&node.position) {
            let Some(filler) = moves::filler(&self.table, &node.position, gap) else { return };
            node.cost += self.pass.weights.action + self.table.cost_of_move(&node.position, filler);
            node.actions += 1;
            node.step = self.trail.extend(node.step, filler.into());
            self.table.shift(&mut node.position, filler);
        }
        for pile in self.table.next_piles(&node.position) {
            self.deals.offer(node.cost + self.table.cost_of_deal(&node.position, pile), (node, pile));
        }
    }

    fn select(&mut self, effort: &mut Effort) -> Result<(), Spent> {
        for &(cost, (parent, run)) in self.moves.ranked() {
            effort.spend()?;
            let Node { mut position, step, actions, .. } = self.parents[parent as usize];
            let mark = self.table.columns.len();
            self.table.shift(&mut position, run);
            if self.pass.shorter_than.is_some_and(|n| actions as usize + 1 >= n)
                || !self.seen.insert(self.table.hash(&position))
            {
                self.table.columns.truncate(mark);
                continue;
            }
            self.layer.push(Node { position, step: self.trail.extend(step, run.into()), actions: actions + 1, cost });
            if self.layer.len() == self.pass.width {
                self.was_full = true;
                break;
            }
        }
        Ok(())
    }

    fn deal(&mut self, effort: &mut Effort) -> Result<(), Spent> {
        self.layer.clear();
        for &(cost, (Node { mut position, step, actions, .. }, pile)) in self.deals.ranked() {
            effort.spend()?;
            self.table.deal(&mut position, pile);
            if self.pass.shorter_than.is_some_and(|n| actions as usize + 1 >= n)
                || is_deadlocked(&self.table, &position)
                || !self.seen.insert(self.table.hash(&position))
            {
                continue;
            }
            let step = self.trail.extend(step, self.table.deal_action(pile));
            self.layer.push(Node { position, step, actions: actions + 1, cost });
            if self.layer.len() == self.pass.width {
                self.was_full = true;
                break;
            }
        }
        self.was_full |= self.deals.has_overflowed();
        self.deals.clear();
        Ok(())
    }
}
