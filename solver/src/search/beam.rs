//! A beam search that takes the game one round at a time. A round is the moves between two deals.
//!
//! Each round keeps the cheapest positions after every move until they stop improving. The best deals that it met on
//! the way, early or late, start the next round. So tidy positions never crowd out those with more cards dealt.

use engine::{Action, Game, Move};

use super::crowd::Crowd;
use super::deadlock::Deadlocks;
use super::effort::{Effort, Spent};
use super::seen::Seen;
use super::shortlist::Shortlist;
use super::space::{Position, Space};
use super::surface::Surface;
use super::trail::{Step, Trail};
use super::weights::{QUICK, SHORT, Weights};

/// The widest beam that stays within [`MOST_COLUMNS_MADE`] as a rule.
pub const WIDEST: usize = 8192;
/// Caps the memory of a pass.
const MOST_COLUMNS_MADE: usize = 3_000_000;
/// How many moves a round goes on without getting any tidier.
const PATIENCE: u32 = 6;
const LAST_ROUND_PATIENCE: u32 = 12;
/// How many moves and deals are shortlisted for each place in the beam, since many turn out to be repeats or crowded.
const MOVES_PER_PLACE: usize = 4;
const DEALS_PER_PLACE: usize = 2;
const THOROUGH_DEALS_PER_PLACE: usize = 8;
/// How hard to look for a deadlock after the last deal.
const DEADLOCK_STATES: u64 = 6;

/// One attempt to win.
#[derive(Clone, Copy)]
pub struct Pass {
    pub weights: Weights,
    /// How many positions are kept after each move.
    pub width: usize,
    /// How many of them may be of one family.
    pub family_places: u8,
    /// What each action costs, on the scale of the weights.
    pub action_cost: i32,
    /// Whether it tries every move while no column is empty, and looks at more deals.
    pub is_thorough: bool,
    pub free_column: bool,
    /// If set, the pass goes on after a win to look for shorter ones, and accepts none longer than this.
    pub most_actions: Option<u32>,
}

pub const QUICK_PASS: Pass = Pass {
    weights: QUICK,
    width: 8,
    family_places: 1,
    action_cost: 4,
    is_thorough: false,
    free_column: true,
    most_actions: None,
};
pub const SHORT_PASS: Pass = Pass { weights: SHORT, width: 64, action_cost: 28, ..QUICK_PASS };

/// What a pass found.
pub struct Outcome {
    pub win: Option<Vec<Action>>,
    /// Whether it ever ran out of places. If not, a wider pass would do no better.
    pub was_full: bool,
}

impl Pass {
    pub fn search(self, game: &Game, effort: &mut Effort) -> Result<Outcome, Spent> {
        let (mut space, position) = Space::new(game, self.weights, self.free_column);
        space.columns.reserve(MOST_COLUMNS_MADE.min(self.width * 512));
        let mut beam = Beam {
            pass: self,
            space,
            trail: Trail::default(),
            seen: Seen::new(self.width * 64),
            crowd: Crowd::new(self.width),
            layer: Vec::new(),
            moves: Shortlist::new(self.width * MOVES_PER_PLACE),
            deals: self.deal_list(),
            win: None,
            was_full: false,
        };
        let mut openings = vec![beam.node(position, Step::START, 0)];
        while !openings.is_empty() {
            beam.play_round(openings, effort)?;
            openings = beam.deal(effort)?;
        }
        Ok(Outcome { win: beam.win.map(|step| beam.trail.line(step)), was_full: beam.was_full })
    }

    fn deal_list(&self) -> Shortlist<(Node, u8)> {
        Shortlist::new(self.width * if self.is_thorough { THOROUGH_DEALS_PER_PLACE } else { DEALS_PER_PLACE })
    }
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    step: Step,
    actions: u32,
    /// The cost of its columns.
    disorder: i32,
    family: u16,
}

struct Beam {
    /// Its `most_actions` falls with each win.
    pass: Pass,
    space: Space,
    trail: Trail,
    seen: Seen,
    crowd: Crowd,
    /// The positions kept after the latest move, cheapest first.
    layer: Vec<Node>,
    /// The best moves from the layer, each with its place there.
    moves: Shortlist<(u16, Move)>,
    /// The best piles to deal in this round so far.
    deals: Shortlist<(Node, u8)>,
    win: Option<Step>,
    was_full: bool,
}

impl Beam {
    fn node(&self, position: Position, step: Step, actions: u32) -> Node {
        Node { position, step, actions, disorder: self.space.cost(&position), family: self.space.family(&position) }
    }

    fn cost(&self, node: &Node) -> i32 {
        node.disorder + self.pass.action_cost * node.actions as i32
    }

    fn play_round(&mut self, openings: Vec<Node>, effort: &mut Effort) -> Result<(), Spent> {
        let patience = if openings[0].position.piles == 0 { LAST_ROUND_PATIENCE } else { PATIENCE };
        self.layer.clear();
        self.moves.clear();
        for node in openings {
            effort.spend()?;
            self.keep(node);
        }
        let (mut parents, mut moves) = (Vec::new(), Shortlist::new(self.pass.width * MOVES_PER_PLACE));
        let (mut tidiest, mut idle) = (i32::MAX, 0);
        while let Some(best) = self.layer.first() {
            (tidiest, idle) = if best.disorder < tidiest { (best.disorder, 0) } else { (tidiest, idle + 1) };
            if idle > patience || self.win.is_some() && self.pass.most_actions.is_none() {
                break;
            }
            std::mem::swap(&mut parents, &mut self.layer);
            std::mem::swap(&mut moves, &mut self.moves);
            self.layer.clear();
            self.moves.clear();
            self.play_moves(&parents, moves.ranked(), effort)?;
        }
        Ok(())
    }

    /// Fills the layer from the cheapest moves.
    fn play_moves(&mut self, parents: &[Node], moves: &[(i32, (u16, Move))], effort: &mut Effort) -> Result<(), Spent> {
        self.crowd.clear();
        for &(_, (parent, run)) in moves {
            let parent = &parents[usize::from(parent)];
            let family = parent.family.wrapping_add(self.space.family_change(&parent.position, run));
            if *self.crowd.places_taken(family) == self.pass.family_places {
                continue;
            }
            effort.spend()?;
            let (mut position, columns_made) = (parent.position, self.space.columns.len());
            self.space.shift(&mut position, run);
            if !self.seen.insert(self.space.hash(&position)) {
                self.space.columns.truncate(columns_made);
                continue;
            }
            *self.crowd.places_taken(family) += 1;
            let step = self.trail.extend(parent.step, run.into());
            self.keep(self.node(position, step, parent.actions + 1));
            if self.layer.len() == self.pass.width || self.is_out_of_room() {
                self.was_full = true;
                break;
            }
        }
        Ok(())
    }

    /// Gives a position a place in the layer, and shortlists what can be done from it.
    #[inline]
    fn keep(&mut self, node: Node) {
        let Node { position, .. } = &node;
        if self.pass.most_actions.is_some_and(|most| node.actions + self.space.fewest_actions(position) > most) {
            return;
        }
        if position.is_won() {
            self.win = Some(node.step);
            self.pass.most_actions = self.pass.most_actions.map(|_| node.actions.saturating_sub(1));
            return;
        }
        let surface = Surface::of(&self.space, position);
        let cost = self.cost(&node) + self.pass.weights.of_prospects(&self.space, position, &surface);
        let place = self.layer.len() as u16;
        let offer = |run| self.moves.offer(cost + self.space.cost_of_move(position, run), (place, run));
        if self.pass.is_thorough && surface.gaps() == 0 {
            surface.all_moves(offer)
        } else {
            surface.promising_moves(offer)
        }
        self.layer.push(node);
        if position.piles != 0 {
            self.offer_deals(node);
        }
    }

    /// Gaps are filled here, because moves that give them up look too dear to earn a place in the layer.
    fn offer_deals(&mut self, mut node: Node) {
        while let Some(gap) = self.space.gap_to_fill(&node.position) {
            let Some(filler) = self.space.cheapest_filler(&node.position, gap) else { return };
            node.disorder += self.space.cost_of_move(&node.position, filler);
            node.actions += 1;
            node.step = self.trail.extend(node.step, filler.into());
            self.space.shift(&mut node.position, filler);
        }
        for pile in self.space.next_piles(&node.position) {
            self.deals.offer(self.cost(&node) + self.space.cost_of_deal(&node.position, pile), (node, pile));
        }
    }

    /// Plays the shortlisted deals, and picks the positions that open the next round.
    fn deal(&mut self, effort: &mut Effort) -> Result<Vec<Node>, Spent> {
        let mut deals = std::mem::replace(&mut self.deals, self.pass.deal_list());
        let mut openings = Shortlist::new(self.pass.width);
        for &(_, (Node { mut position, step, actions, .. }, pile)) in deals.ranked() {
            effort.spend()?;
            if self.is_out_of_room() {
                break;
            }
            let columns_made = self.space.columns.len();
            self.space.deal(&mut position, pile);
            if !self.seen.insert(self.space.hash(&position))
                || Deadlocks::default().has(&self.space, &position, DEADLOCK_STATES, effort)?
            {
                self.space.columns.truncate(columns_made);
                continue;
            }
            let step = self.trail.extend(step, self.space.deal_action(pile));
            let (node, weights) = (self.node(position, step, actions + 1), &self.pass.weights);
            let prospects = weights.of_prospects(&self.space, &position, &Surface::of(&self.space, &position));
            openings.offer(self.cost(&node) + prospects + weights.of_fresh_deal(&self.space, &position), node);
        }
        self.was_full |= deals.ranked().len() > self.pass.width;
        Ok(openings.ranked().iter().map(|&(_, node)| node).collect())
    }

    fn is_out_of_room(&self) -> bool {
        // The margin is for what one more layer of openings may add in filling their gaps.
        self.space.columns.len() + 20 * self.pass.width > MOST_COLUMNS_MADE
    }
}
