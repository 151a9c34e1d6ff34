//! Saying why: what a plan's first action does and, if that is only a preparation, what it leads to.

use engine::{Action, Card, Move, Slot, View};

use super::plan::Plan;
use super::table::Table;

/// The reason for the first action of a plan.
pub fn explain(view: &View, plan: &Plan) -> String {
    let Some(first) = plan.steps.first() else { return explain_deal(view, plan.deal).to_owned() };
    let (before, after) = (&plan.start, &first.table);
    if is_won(view, after) {
        return "wins the game".to_owned();
    }

    let finishes = after.sequences > before.sequences;
    let keeps_gap = before.gaps == 1 && !fills_gap(view, first.run);
    let effects = [
        (finishes, "finishes a sequence"),
        (after.has_turned(), "turns up a card"),
        (after.gaps > before.gaps, "empties a column"),
        (!finishes && builds_in_suit(view, first.run), "builds in suit"),
        (enters_free_column(view, first.run), "uses the free column"),
        (after.has_turned() && keeps_gap, "keeps your empty column"),
    ];
    let effects: Vec<_> = effects.into_iter().filter_map(|(holds, effect)| holds.then_some(effect)).take(2).collect();
    if finishes || after.has_turned() {
        return effects.join(" and ");
    }
    let effect = if effects.is_empty() { manoeuvre(view, first.run) } else { effects.join(" and ") };
    format!("{effect}{}", purpose(view, plan, after))
}

fn explain_deal(view: &View, deal: Option<Action>) -> &'static str {
    let showing = match deal {
        Some(Action::Draw(pile)) => view.piles().nth(pile.into()).and_then(|slots| slots.first()?.card()),
        _ => None,
    };
    match showing.zip(exposed(view, 0)) {
        Some((card, onto)) if continues(card, onto) => "deals a pile whose showing card builds in suit",
        Some((card, onto)) if card.rank() + 1 == onto.rank() => "deals a pile whose showing card fits where it lands",
        _ => "deals new cards, as no move looks better",
    }
}

/// Describes a move that gains nothing by itself.
fn manoeuvre(view: &View, run: Move) -> String {
    if fills_gap(view, run) {
        return "fills an empty column".to_owned();
    }
    match card_at(view, run.from, run.count) {
        Some(card) => format!("uncovers {}", RANK_NAMES[usize::from(card.rank()) - 1]),
        None => "moves a run aside".to_owned(),
    }
}

const RANK_NAMES: [&str; 13] =
    ["an ace", "a 2", "a 3", "a 4", "a 5", "a 6", "a 7", "an 8", "a 9", "a 10", "a jack", "a queen", "a king"];

/// The best thing that the rest of the plan does.
fn purpose(view: &View, plan: &Plan, next: &Table) -> &'static str {
    let end = plan.steps.last().map_or(next, |step| &step.table);
    if is_won(view, end) {
        ", on the way to winning"
    } else if end.sequences > next.sequences {
        ", on the way to finishing a sequence"
    } else if end.has_turned() {
        ", on the way to turning up a card"
    } else if view.deals_left() > 0 {
        " before the next deal"
    } else if end.gaps > next.gaps {
        ", on the way to emptying a column"
    } else {
        " to tidy the table"
    }
}

fn is_won(view: &View, table: &Table) -> bool {
    usize::from(table.sequences) == view.variant().mode().sequences()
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

    use super::super::weights::Tuning;
    use super::*;

    #[test]
    fn playing_a_plan_out_keeps_its_promise() {
        let gaps = |view: &View| view.columns().filter(|slots| slots.is_empty()).count();
        let face_down = |view: &View| view.columns().flatten().filter(|slot| slot.card().is_none()).count();
        for (variant, seed) in Variant::all().flat_map(|variant| (1..=20).map(move |seed| (variant, seed))) {
            let tuning = Tuning::of(variant);
            let mut game = Game::new(Deal::numbered(variant, seed));
            while let Some(plan) = Plan::find(game.view(), &tuning, 200) {
                let reason = explain(game.view(), &plan);
                let mut views = Vec::new();
                for action in plan.actions() {
                    game.play(action).unwrap();
                    views.push(game.view().clone());
                }
                let (next, end) = (&views[0], game.view());
                let is_kept = match reason.split_once(", on the way to ").map(|(_, promise)| promise) {
                    Some("winning") => end.is_won(),
                    Some("finishing a sequence") => end.sequences().len() > next.sequences().len(),
                    Some("turning up a card") => face_down(end) < face_down(next),
                    Some("emptying a column") => gaps(end) > gaps(next),
                    Some(_) => false,
                    None => true,
                };
                assert!(is_kept, "{reason}\n{}", game.to_record());
            }
        }
    }
}
