//! Best-first search over the visible moves. The hand-made value leads it, and the network judges where to stop.
//!
//! The coach remembers nothing, yet must not go round in circles. It doesn't, because a search made one move into a
//! plan finds the rest of that plan again, now a move cheaper, or else a better one: whatever it opens first, the
//! earlier search also opened first. So the best score rises with every move. That rests on five things:
//! - values, odds, costs and the moves tried depend on the position alone, and ties go by its key;
//! - every move costs something;
//! - a position is opened again when a cheaper way to it is found;
//! - the budget counts distinct positions, and is checked only between one opening and the next;
//! - whether a position is judged depends only on those found before it.

use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};
use std::hash::{BuildHasherDefault, Hasher};

use engine::{Mode, Move, View};

use super::appraisal::Appraisal;
use super::column::Columns;
use super::learned::judge::Judge;
use super::learned::network::ODDS_PER_VALUE;
use super::position::Position;
use super::ranks::KING;
use super::value::Appraiser;
use super::weights::Objective;

/// Outweighs any difference in value.
const DECISIVE: i32 = 1 << 24;
/// Costs count this many times over in choosing what to open. Trying short ways first saves reopening long ones.
const CAUTION: i32 = 4;
/// A place to stop is considered only if the hand-made value puts it within this of the best so far.
const MARGIN: i32 = 1_000;
/// The same, where the network judges it.
const JUDGED_MARGIN: i32 = 1_500;
/// The score for each unit of the logarithm of the odds.
pub const SCORE_PER_ODDS: f32 = 2_500.0;

/// A move, and the position that it makes.
#[derive(Clone, Copy)]
pub struct Step {
    pub run: Move,
    pub position: Position,
}

/// The best way to a search's objective.
pub struct Found {
    /// There are none if it is best to stay.
    pub steps: Vec<Step>,
    pub score: i32,
}

struct Node {
    position: Position,
    /// The node that it came from, and how.
    origin: Option<(u32, Move)>,
    /// The summed cost of the moves from the start.
    cost: i32,
}

/// One search, from one view. A position's score is its odds less the cost of reaching it.
pub struct Search<'a> {
    pub columns: Columns<'a>,
    /// Without one, the hand-made value alone decides.
    pub judge: Option<Judge<'a>>,
    pub start: Position,
    objective: Objective,
    mode: Mode,
    deals_left: usize,
    /// The cards on the table or in finished sequences.
    dealt_cards: usize,
    nodes: Vec<Node>,
    /// The nodes waiting to be opened, each after its priority and key.
    open: BinaryHeap<(i32, u64, u32)>,
    /// The lowest cost at which each position has been reached.
    costs: HashMap<u64, i32, BuildHasherDefault<KeyHasher>>,
    /// The score and node of the best place to stop.
    best: Option<(i32, u32)>,
    /// The highest value, less its cost, of any place to stop.
    bar: i32,
}

impl<'a> Search<'a> {
    pub fn new(view: &View, objective: Objective, appraiser: Appraiser<'a>, judge: Option<Judge<'a>>) -> Self {
        let mut columns = Columns::new(appraiser);
        Self {
            start: Position::read(view, &mut columns),
            columns,
            judge,
            objective,
            mode: view.variant().mode(),
            deals_left: view.deals_left(),
            dealt_cards: view.columns().chain(view.sequences()).map(<[_]>::len).sum(),
            nodes: Vec::new(),
            open: BinaryHeap::new(),
            costs: HashMap::default(),
            best: None,
            bar: i32::MIN,
        }
    }

    /// The best way to the objective among about `budget` positions, if there is one.
    pub fn run(&mut self, budget: usize) -> Option<Found> {
        self.nodes.reserve(2 * budget);
        self.open.reserve(2 * budget);
        self.costs.reserve(budget + budget / 8);
        self.reach(Node { position: self.start, origin: None, cost: 0 });
        let mut moves = Vec::new();
        while self.costs.len() <= budget
            && let Some((_, key, index)) = self.open.pop()
        {
            let Node { position, cost, .. } = self.nodes[index as usize];
            if self.costs[&key] < cost {
                continue;
            }
            position.list_moves(
                &self.columns,
                self.objective == Objective::Deal && self.must_fill(&position),
                &mut moves,
            );
            for &run in &moves {
                let next = position.after(run, &mut self.columns);
                let cost = cost + self.columns.appraiser.cost(&position, run, &next, &self.columns);
                self.reach(Node { position: next, origin: Some((index, run)), cost });
            }
        }
        self.best.map(|(score, index)| Found { steps: self.steps_to(index), score })
    }

    /// The best move that leaves fewer empty columns, for when the search ran out before filling them all.
    pub fn fill_gap(&mut self) -> Option<Step> {
        let mut moves = Vec::new();
        self.start.list_moves(&self.columns, true, &mut moves);
        let steps: Vec<_> =
            moves.into_iter().map(|run| Step { run, position: self.start.after(run, &mut self.columns) }).collect();
        let filling = steps.into_iter().filter(|step| step.position.gaps < self.start.gaps);
        filling.max_by_key(|step| self.value(&step.position))
    }

    pub fn value(&self, position: &Position) -> i32 {
        self.columns.appraiser.position(position, &self.columns).value
    }

    pub fn is_won(&self, position: &Position) -> bool {
        usize::from(position.sequences) == self.mode.sequences()
    }

    fn reach(&mut self, node: Node) {
        if self.objective == Objective::Deal && node.position.has_turned() {
            return;
        }
        let key = node.position.key;
        match self.costs.entry(key) {
            Entry::Occupied(known) if *known.get() <= node.cost => return,
            entry => entry.insert_entry(node.cost),
        };
        let index = self.nodes.len() as u32;
        let Appraisal { value, lure } = self.columns.appraiser.position(&node.position, &self.columns);
        if let Some(score) = self.stopping_score(&node, value)
            && self.best.is_none_or(|(best, _)| score > best)
        {
            self.best = Some((score, index));
        }
        self.open.push((value + lure - CAUTION * node.cost, key, index));
        self.nodes.push(node);
    }

    /// The score of a plan that stops here, if one may.
    fn stopping_score(&mut self, Node { position, cost, .. }: &Node, value: i32) -> Option<i32> {
        match self.objective {
            _ if self.is_won(position) => Some(DECISIVE - cost),
            Objective::Dig if !position.has_turned() => (self.deals_left == 0).then_some(value - cost - DECISIVE),
            Objective::Deal if self.must_fill(position) => None,
            _ => {
                self.bar = self.bar.max(value - cost);
                let shortfall = self.bar - (value - cost);
                let odds = match &mut self.judge {
                    Some(judge) => (shortfall <= JUDGED_MARGIN).then(|| judge.odds(position, &self.columns, value)),
                    None => (shortfall <= MARGIN).then_some(value as f32 * ODDS_PER_VALUE),
                }?;
                Some((odds * SCORE_PER_ODDS) as i32 - cost)
            }
        }
    }

    /// Whether an empty column holds up the deal.
    fn must_fill(&self, position: &Position) -> bool {
        let cards = self.dealt_cards - usize::from(position.sequences) * usize::from(KING);
        position.gaps > 0 && self.mode.gaps_block_deal(cards)
    }

    fn steps_to(&self, mut index: u32) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Node { position, origin: Some((parent, run)), .. } = self.nodes[index as usize] {
            steps.push(Step { run, position });
            index = parent;
        }
        steps.reverse();
        steps
    }
}

/// Keys are hashes already.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, _: &[u8]) {
        unreachable!("keys are u64");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
