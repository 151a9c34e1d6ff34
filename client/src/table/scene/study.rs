//! The coach's review, above the felt: a graph of the chances, and what there is to say of the step on show.

use engine::Action;
use words::{Message, Words, message, sentence};

use crate::table::button::Button;
use crate::table::command::{self, Command, Seek};
use crate::table::describe;
use crate::table::help;
use crate::table::review::Review;

/// Fewer points than this that the cards leave unexplained may be the estimate's own error.
const NOISE: i32 = 15;
/// A game that stops with this chance was lost to the clock or given up, and not played out.
const LEFT_OVER: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Study {
    pub graph: Graph,
    pub text: Vec<Message>,
    /// The move that the arrow shows.
    pub spoken: Option<Message>,
    pub hindsight: Option<Message>,
    /// The first keeps its place from one mistake to the next.
    pub buttons: Vec<Button>,
}

/// A place on it is a count of moves played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    /// In percent, for each place. There are none until they are known.
    pub chances: Vec<u32>,
    pub deals: Vec<usize>,
    pub mistakes: Vec<usize>,
    pub place: usize,
}

impl Graph {
    pub fn reading(&self) -> Option<Message> {
        let (moves, chance) = (self.place, self.chances.get(self.place)?);
        Some(if moves == 0 { message!(ReviewAtStart, chance) } else { message!(ReviewPoint, moves, chance) })
    }

    pub fn spoken(&self) -> Vec<Message> {
        let deal = |(number, &place): (usize, &usize)| {
            Some(message!(ReviewAfterDeal, deal = number, chance = *self.chances.get(place)?))
        };
        let deals = (1..).zip(&self.deals).filter_map(deal);
        deals.chain(self.chances.last().map(|chance| message!(ReviewAtTheEnd, chance))).collect()
    }
}

pub fn study(review: &Review, study: &help::Study, hindsight: Option<Message>) -> Study {
    let (line, place) = (review.trunk(), review.trunk().steps().0);
    let deals = (1..).zip(line.actions()).filter(|(_, action)| !matches!(action, Action::Move(_)));
    let mistakes: Vec<_> = study.mistakes.iter().map(|mistake| mistake.number as usize - 1).collect();
    let of_study = |label, command| Button::new(label, Command::Study(command));
    let next =
        mistakes.iter().find(|&&mistake| mistake >= review.studied_move().unwrap_or(0) as usize).or(mistakes.first());
    let label = if mistakes.len() > 1 { message!(LabelNextMistake) } else { message!(LabelShowMistake) };
    let mut buttons: Vec<_> = next.map(|&next| Button::new(label, Command::Seek(Seek::To(next)))).into_iter().collect();

    let mut spoken = None;
    let (text, hindsight) = match (study.mistake(review.studied_move()).zip(line.next_action()), study.progress()) {
        (Some((mistake, played)), _) => {
            let (text, other_way) = if review.is_plan() {
                (
                    vec![message!(ReviewBetterPlan, number = mistake.number)],
                    Button::new(message!(LabelBackToMyGame), Command::Seek(Seek::Close)),
                )
            } else {
                spoken = Some(sentence(describe::proposal(line.shown().view(), played)));
                let before = study.chances[place];
                let (number, after) = (mistake.number, before.saturating_sub(mistake.cost));
                let text = vec![message!(ReviewMistake, number, before, after), mistake.flaw.message()];
                (text, of_study(message!(LabelBetterPlan), command::Study::BetterPlan))
            };
            buttons.retain(|_| mistakes.len() > 1);
            buttons.extend([other_way, of_study(message!(LabelTryAgain), command::Study::TryAgain)]);
            (text, None)
        }
        (None, Some(progress)) => {
            let label = if study.halt.is_some() { message!(LabelCarryOn) } else { message!(LabelCancel) };
            let can_go_on = study.halt != Some(help::Halt::TooLong);
            buttons.extend(can_go_on.then(|| of_study(label, command::Study::StopOrCarryOn)));
            (vec![progress], None)
        }
        (None, None) => (verdict(study), hindsight),
    };
    let deals = deals.map(|(place, _)| place).collect();
    Study { graph: Graph { chances: study.chances.clone(), deals, mistakes, place }, text, spoken, hindsight, buttons }
}

/// What the cards didn't do to the chance, the player did.
fn verdict(study: &help::Study) -> Vec<Message> {
    let (Some(&first), Some(&last)) = (study.chances.first(), study.chances.last()) else { return Vec::new() };
    let unexplained = first as i32 + study.luck - last as i32;
    let in_mistakes: u32 = study.mistakes.iter().map(|mistake| mistake.cost).sum();
    let luck = match study.luck {
        0 => message!(ReviewNoLuck),
        points @ 1.. => message!(ReviewGoodLuck, points),
        luck => message!(ReviewBadLuck, points = -luck),
    };
    let mut verdict = vec![message!(ReviewBegan, chance = first), luck];
    if in_mistakes == 0 && unexplained < NOISE {
        verdict.push(message!(ReviewNoCost));
    } else {
        let cost = if last < LEFT_OVER {
            message!(ReviewPlayCostTheRest)
        } else {
            message!(ReviewPlayCost, points = in_mistakes.max(unexplained.max(0) as u32))
        };
        let mistakes = match study.mistakes.len() {
            0 => message!(ReviewNoMistake),
            1 => message!(ReviewOneMistake),
            _ => message!(ReviewMistakes),
        };
        verdict.extend([cost, mistakes]);
    }
    verdict.extend((LEFT_OVER..100).contains(&last).then_some(message!(ReviewEndedWithAChance, chance = last)));
    verdict
}
