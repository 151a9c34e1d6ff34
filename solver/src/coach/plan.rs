//! Choosing what to play up to the next card turned up or deal.

use engine::{Action, View};

use super::census::Census;
use super::search::{Search, Step};
use super::table::Table;
use super::value::Appraiser;
use super::weights::{Aim, Tuning};

/// Actions that can all be played without learning anything on the way. There is at least one.
pub struct Plan {
    pub start: Table,
    pub steps: Vec<Step>,
    /// The deal that follows the steps.
    pub deal: Option<Action>,
}

impl Plan {
    /// Turns up a card if it can, and otherwise gets ready to deal. `budget` is for each of the two searches.
    pub fn find(view: &View, tuning: &Tuning, budget: usize) -> Option<Self> {
        let census = Census::of(view);
        let weights = tuning.weights(Aim::Dig, view.deals_left());
        let mut search = Search::new(view, Aim::Dig, Appraiser { weights: &weights, census: &census });
        // After the last deal no new cards can mend a mistake.
        if let Some(steps) = search.run(if view.deals_left() == 0 { 2 * budget } else { budget }) {
            return (!steps.is_empty()).then(|| Self::of_moves(search.start, steps));
        }

        let weights = tuning.weights(Aim::Deal, view.deals_left());
        let mut search = Search::new(view, Aim::Deal, Appraiser { weights: &weights, census: &census });
        let Some(steps) = search.run(budget) else {
            return search.fill_gap().map(|step| Self::of_moves(search.start, vec![step]));
        };
        let end = steps.last().map_or(search.start, |step| step.table);
        let deal = (!end.has_turned()).then(|| best_deal(view, &end, &mut search));
        Some(Self { deal, ..Self::of_moves(search.start, steps) })
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.steps.iter().map(|step| step.run.into()).chain(self.deal)
    }

    /// The search looks past a card turned up, to see what else is on offer; the plan stops there to see the card.
    fn of_moves(start: Table, mut steps: Vec<Step>) -> Self {
        if let Some(last) = steps.iter().position(|step| step.table.has_turned()) {
            steps.truncate(last + 1);
        }
        Self { start, steps, deal: None }
    }
}

/// The Draw Pile whose showing card lands best, or Classic's only deal.
fn best_deal(view: &View, table: &Table, search: &mut Search) -> Action {
    let showing = (0..).zip(view.piles()).filter_map(|(pile, slots)| Some((pile, slots.first()?.card()?)));
    let best = showing.max_by_key(|&(pile, card)| {
        let next = table.after_drawing(card, &mut search.columns);
        (search.value(&next), std::cmp::Reverse(pile))
    });
    best.map_or(Action::Deal, |(pile, _)| Action::Draw(pile))
}
