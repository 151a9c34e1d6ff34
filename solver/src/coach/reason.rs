//! Saying why: what a plan's first action does and, if that is only a preparation, what it leads to.

use engine::{Action, Card, Merit, Move, Purpose, Rationale, Slot, View};

use super::plan::Plan;
use super::position::Position;

/// The reason for the first action of a plan.
pub fn explain(view: &View, plan: &Plan) -> Rationale {
    let Some(first) = plan.steps.first() else { return explain_deal(view, plan.deal) };
    let (before, after) = (&plan.start, &first.position);
    if is_won(view, after) {
        return Rationale::Wins;
    }

    let finishes = after.sequences > before.sequences;
    let keeps_gap = before.gaps == 1 && !fills_gap(view, first.run);
    let merits = [
        (finishes, Merit::FinishesSequence),
        (after.has_turned(), Merit::TurnsUpCard),
        (after.gaps > before.gaps, Merit::EmptiesColumn),
        (!finishes && builds_in_suit(view, first.run), Merit::BuildsInSuit),
        (enters_free_column(view, first.run), Merit::UsesFreeColumn),
        (after.has_turned() && keeps_gap, Merit::KeepsEmptyColumn),
    ];
    let mut merits = merits.into_iter().filter_map(|(holds, merit)| holds.then_some(merit));
    let is_preparation = !finishes && !after.has_turned();
    Rationale::Move {
        merit: merits.next().unwrap_or_else(|| manoeuvre(view, first.run)),
        also: merits.next(),
        purpose: is_preparation.then(|| purpose(view, plan, after)),
    }
}

fn explain_deal(view: &View, deal: Option<Action>) -> Rationale {
    let showing = match deal {
        Some(Action::Draw(pile)) => view.piles().nth(pile.into()).and_then(|slots| slots.first()?.card()),
        _ => None,
    };
    match showing.zip(exposed(view, 0)) {
        Some((card, onto)) if continues(card, onto) => Rationale::DrawsInSuit,
        Some((card, onto)) if card.rank() + 1 == onto.rank() => Rationale::DrawsToFit,
        _ => Rationale::Deals,
    }
}

/// Describes a move that gains nothing by itself.
fn manoeuvre(view: &View, run: Move) -> Merit {
    if fills_gap(view, run) {
        return Merit::FillsEmptyColumn;
    }
    match card_at(view, run.from, run.count) {
        Some(card) => Merit::Uncovers(card.rank()),
        None => Merit::MovesRunAside,
    }
}

/// The best thing that the rest of the plan does.
fn purpose(view: &View, plan: &Plan, next: &Position) -> Purpose {
    let end = plan.steps.last().map_or(next, |step| &step.position);
    if is_won(view, end) {
        Purpose::Win
    } else if end.sequences > next.sequences {
        Purpose::FinishSequence
    } else if end.has_turned() {
        Purpose::TurnUpCard
    } else if view.deals_left() > 0 {
        Purpose::PrepareDeal
    } else if end.gaps > next.gaps {
        Purpose::EmptyColumn
    } else {
        Purpose::Tidy
    }
}

fn is_won(view: &View, position: &Position) -> bool {
    usize::from(position.sequences) == view.variant().mode().sequences()
}

fn fills_gap(view: &View, run: Move) -> bool {
    view.column(run.to.into()).is_empty()
}

fn enters_free_column(view: &View, run: Move) -> bool {
    view.variant().mode().free_column() == Some(run.to.into())
}

fn builds_in_suit(view: &View, run: Move) -> bool {
    card_at(view, run.from, run.count - 1).zip(exposed(view, run.to)).is_some_and(|(head, onto)| continues(head, onto))
}

fn continues(card: Card, onto: Card) -> bool {
    card.suit() == onto.suit() && card.rank() + 1 == onto.rank()
}

fn exposed(view: &View, column: u8) -> Option<Card> {
    card_at(view, column, 0)
}

/// The card that has `depth` others on it.
fn card_at(view: &View, column: u8, depth: u8) -> Option<Card> {
    view.column(column.into()).iter().rev().nth(depth.into()).copied().and_then(Slot::card)
}

#[cfg(test)]
mod tests {
    use engine::{Deal, Game, Variant};

    use super::super::plan::Planner;
    use super::*;

    #[test]
    fn playing_a_plan_out_keeps_its_promise() {
        let face_down = |view: &View| view.columns().flatten().filter(|slot| slot.card().is_none()).count();
        for (variant, seed) in Variant::all().flat_map(|variant| (1..=20).map(move |seed| (variant, seed))) {
            let planner = Planner::new(variant, 100);
            let mut game = Game::new(Deal::numbered(variant, seed));
            while let Some(plan) = planner.plan(game.view()) {
                let reason = explain(game.view(), &plan);
                let mut views = Vec::new();
                for action in plan.actions() {
                    game.play(action).unwrap();
                    views.push(game.view().clone());
                }
                let (next, end) = (&views[0], game.view());
                let Rationale::Move { purpose: Some(purpose), .. } = reason else { continue };
                let is_kept = match purpose {
                    Purpose::Win => end.is_won(),
                    Purpose::FinishSequence => end.sequences().len() > next.sequences().len(),
                    Purpose::TurnUpCard => face_down(end) < face_down(next),
                    Purpose::EmptyColumn => end.gaps() > next.gaps(),
                    Purpose::PrepareDeal | Purpose::Tidy => true,
                    _ => false,
                };
                assert!(is_kept, "{reason}\n{}", game.to_record());
            }
        }
    }
}
