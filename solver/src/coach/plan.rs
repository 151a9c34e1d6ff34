//! Choosing what to play up to the next card turned up or deal.

use engine::{Action, Variant, View};

use super::census::Census;
use super::learned::judge::Judge;
use super::learned::network::{self, Ending, Network};
use super::learned::survey::Survey;
use super::position::Position;
use super::search::{Found, SCORE_PER_ODDS, Search, Step};
use super::value::Appraiser;
use super::weights::{Objective, Tuning};

/// After the last deal no new cards can mend a mistake, so the search is this many times as large.
const LAST_SEARCH: usize = 2;
/// A smaller search can miss the plainest of wins among many empty columns.
const LEAST_LAST_SEARCH: usize = 800;
/// What the score of a deal must beat that of turning up a card by, which allows for the network's errors.
const RELUCTANCE: i32 = 500;
/// How much of the chance one plan may give up to keep the Free Column's bonus, by the deals left. Early on it would
/// probably have to go anyway.
const BONUS_WORTH: [f32; 6] = [0.11, 0.09, 0.07, 0.05, 0.04, 0.03];

/// Actions that can all be played without learning anything on the way.
pub struct Plan {
    pub start: Position,
    pub steps: Vec<Step>,
    /// The deal that follows the steps.
    pub deal: Option<Action>,
    /// Where the search expects to get to, which may be past the card that the steps turn up.
    pub end: Position,
    /// The cards there that lie on the next of their suit.
    pub joins: u8,
    /// What the network is told of that table, unless it is a win.
    pub ending: Option<Ending>,
    score: i32,
}

impl Plan {
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.steps.iter().map(|step| step.run.into()).chain(self.deal)
    }
}

/// A player of one variant, of some strength.
pub struct Planner<'a> {
    pub tuning: Tuning,
    pub network: Option<&'a Network>,
    /// The positions that one search may reach.
    pub budget: usize,
    /// Whether it looks for a deal even when it can turn up a card, which takes a second search.
    pub weighs_dealing: bool,
    /// Whether it leaves Timed's Free Column alone while that costs little, to keep the bonus.
    pub weighs_bonus: bool,
}

impl Planner<'_> {
    /// With the shipped weights, and this budget for each suit in play.
    pub fn new(variant: Variant, budget_per_suit: usize) -> Self {
        Self { network: Some(Network::shipped()), weighs_bonus: true, ..Self::untaught(variant, budget_per_suit) }
    }

    /// A weaker player, whose games stay the same when the network is trained anew.
    pub fn untaught(variant: Variant, budget_per_suit: usize) -> Self {
        let budget = budget_per_suit * usize::from(variant.suits());
        Self { tuning: Tuning::of(variant), network: None, budget, weighs_dealing: false, weighs_bonus: false }
    }

    /// The best plan, which has at least one action.
    pub fn plan(&self, view: &View) -> Option<Plan> {
        self.sparing_the_bonus(view, |keeps_bonus| {
            let dig = self.search(view, Objective::Dig, self.dig_budget(view), keeps_bonus);
            let dig = dig.filter(|plan| !plan.steps.is_empty());
            if view.deals_left() == 0 || dig.is_some() && !self.weighs_dealing {
                return dig;
            }
            self.search(view, Objective::Deal, self.budget, keeps_bonus)
                .into_iter()
                .chain(dig)
                .max_by_key(|plan| plan.score)
        })
    }

    /// The best way to turn up a card, or to go on from one that is awaited. After the last deal, any progress.
    pub fn dig(&self, view: &View) -> Option<Plan> {
        self.sparing_the_bonus(view, |keeps_bonus| {
            self.search(view, Objective::Dig, self.dig_budget(view), keeps_bonus)
        })
    }

    /// The table as it is, as one to deal onto.
    pub fn deal_at_once(&self, view: &View) -> Option<Plan> {
        self.search(view, Objective::Deal, 0, false)
    }

    fn dig_budget(&self, view: &View) -> usize {
        if view.deals_left() == 0 { LEAST_LAST_SEARCH.max(LAST_SEARCH * self.budget) } else { self.budget }
    }

    /// Each kind of plan scores higher with every move along it, so the better of the two does, and advice can't loop.
    fn sparing_the_bonus(&self, view: &View, best: impl Fn(bool) -> Option<Plan>) -> Option<Plan> {
        let is_at_stake =
            self.weighs_bonus && view.variant().mode().free_column().is_some() && !view.used_free_column();
        let chance = |plan: &Plan| network::chance(plan.score as f32 / SCORE_PER_ODDS);
        let Some(sparing) = is_at_stake.then(|| best(true)).flatten() else { return best(false) };
        let to_beat = chance(&sparing) + BONUS_WORTH[view.deals_left()];
        (to_beat < 1.0).then(|| best(false)).flatten().filter(|spending| chance(spending) > to_beat).or(Some(sparing))
    }

    /// The logarithm of the odds that a plan leads to a win.
    pub fn odds(&self, plan: &Plan) -> f32 {
        plan.ending
            .as_ref()
            .zip(self.network)
            .map_or(f32::INFINITY, |(ending, network)| network.activity_at(ending).odds)
    }

    fn search(&self, view: &View, objective: Objective, budget: usize, keeps_bonus: bool) -> Option<Plan> {
        let (census, survey) = (Census::of(view), Survey::of(view));
        let weights = self.tuning.weights(objective, view.deals_left());
        let appraiser = Appraiser { weights: &weights, census: &census };
        let mut search =
            Search::new(view, objective, appraiser, self.network.map(|network| Judge::new(network, &survey)));
        search.start.keeps_bonus = keeps_bonus;
        let (Found { mut steps, score }, is_reached) = match search.run(budget) {
            Some(found) => (found, true),
            None if objective == Objective::Deal => (Found { steps: vec![search.fill_gap()?], score: i32::MIN }, false),
            None => return None,
        };

        let end = steps.last().map_or(search.start, |step| step.position);
        let is_won = search.is_won(&end);
        let judge = search.judge.as_ref().filter(|_| !is_won);
        let ending = judge.map(|judge| judge.ending(&end, &search.columns, search.value(&end)));
        let deal = (objective == Objective::Deal && is_reached && !is_won).then(|| best_deal(view, &end, &mut search));
        // The search looks past a card turned up, to see what else is on offer; the plan stops there to see the card.
        if let Some(last) = steps.iter().position(|step| step.position.has_turned()) {
            steps.truncate(last + 1);
        }
        let score = if deal.is_some() { score - RELUCTANCE } else { score };
        let joins = end.columns().iter().map(|&id| search.columns[id].shape.joins()).sum();
        Some(Plan { start: search.start, steps, deal, end, joins, ending, score })
    }
}

/// The Draw Pile whose showing card lands best, or Classic's only deal.
fn best_deal(view: &View, position: &Position, search: &mut Search) -> Action {
    let showing = (0..).zip(view.piles()).filter_map(|(pile, slots)| Some((pile, slots.first()?.card()?)));
    let best = showing.max_by_key(|&(pile, card)| {
        let next = position.after_drawing(card, &mut search.columns);
        (search.value(&next), std::cmp::Reverse(pile))
    });
    best.map_or(Action::Deal, |(pile, _)| Action::Draw(pile))
}
