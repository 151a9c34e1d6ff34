//! The coach's review, above the felt: a graph of the chances, and what there is to say of the step on show.

use engine::{Action, Flaw};
use protocol::coach::{self, LONGEST_REVIEW};
use words::{Message, Words, kind_and_habit, message, sentence};

use crate::table::button::Button;
use crate::table::command::{self, Command, Seek};
use crate::table::describe;
use crate::table::game::Own;
use crate::table::help::{self, Analysis, Finding};
use crate::table::review::Review;

/// In percent of the chance. Losing less is within the estimate's own error.
const WELL_PLAYED: u32 = 15;
/// Fewer moves than this earn no praise.
const FEWEST_JUDGED: usize = 10;
/// In points. A move that costs this much is remarked on, though it is no clear mistake.
const SLIP: u32 = 5;
/// In points. The cards are remarked on if they move the chance this far, in a game or at one step.
const LUCK: u32 = 10;
/// A game that stops with this chance was lost to the clock or given up, and not played out.
const LEFT_OVER: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Study {
    pub graph: Graph,
    pub text: Vec<Message>,
    /// The move that the arrow shows.
    pub spoken: Option<Message>,
    /// The first keeps its place from one mistake to the next.
    pub buttons: Vec<Button>,
}

/// A place on it is a count of moves played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    /// In percent, for each place. There are none until they are known.
    pub chances: Vec<u32>,
    /// For each move, the chance before any card that it showed was seen.
    pub before_cards: Vec<u32>,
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

/// A refereed game has no `own`, and so neither drills nor the solver's hindsight.
pub fn study(review: &Review, own: Option<&Own>, study: &help::Study, analysis: &Analysis) -> Study {
    let waiting = |text, buttons| Study { text: vec![text], buttons, ..Study::default() };
    let found = match &study.finding {
        Finding::Found(found) => found,
        Finding::Awaited => return waiting(message!(ReviewWorkingOutChances), Vec::new()),
        Finding::Unavailable => {
            return waiting(message!(ReviewUnavailable), vec![button(message!(LabelCarryOn), command::Study::Retry)]);
        }
        Finding::TooLong => return waiting(message!(ReviewTooLong, most = LONGEST_REVIEW), Vec::new()),
    };
    let (line, (place, last)) = (review.trunk(), review.trunk().steps());
    let deals = (1..).zip(line.actions()).filter(|(_, action)| !matches!(action, Action::Move(_)));
    let graph = Graph {
        chances: found.chances.clone(),
        before_cards: found.before_cards.clone(),
        deals: deals.map(|(place, _)| place).collect(),
        mistakes: found.mistakes.iter().map(|mistake| mistake.number as usize - 1).collect(),
        place,
    };
    let next = graph.mistakes.iter().find(|&&mistake| mistake >= review.studied_move().unwrap_or(0) as usize);
    let label = if graph.mistakes.len() > 1 { message!(LabelNextMistake) } else { message!(LabelShowMistake) };
    let onward = next.map(|&next| Button::new(label, Command::Seek(Seek::To(next))));
    let try_again =
        own.is_some_and(|own| review.is_of(own)).then(|| button(message!(LabelTryAgain), command::Study::TryAgain));

    let mut spoken = None;
    let (text, buttons) = match study.mistake(review.studied_move()).zip(line.next_action()) {
        Some(_) if review.is_plan() => (vec![review.aim()], Vec::from_iter(try_again)),
        Some((mistake, played)) => {
            spoken = Some(sentence(describe::proposal(line.shown().view(), played)));
            let since_the_last = cards(found, place).filter(|_| follows_a_mistake(found, place));
            let text = since_the_last.into_iter().chain([fall(found, place), mistake.flaw.message()]).collect();
            let better = button(message!(LabelBetterPlan), command::Study::BetterPlan);
            (text, onward.into_iter().chain([better]).chain(try_again).collect())
        }
        None if place == last => ending(review, own, found, analysis),
        None => {
            let to_the_end = Button::new(message!(LabelToTheEnd), Command::Seek(Seek::End));
            (last_step(found, place).unwrap_or_else(|| verdict(found)), vec![onward.unwrap_or(to_the_end)])
        }
    };
    Study { graph, text, spoken, buttons }
}

fn button(label: Message, command: command::Study) -> Button {
    Button::new(label, Command::Study(command))
}

fn fall(found: &coach::Review, place: usize) -> Message {
    message!(ReviewMistake, number = place + 1, before = found.chances[place], after = found.before_cards[place])
}

/// What the cards did to the chance on the way to this place: anything after a mistake, and else a stroke of luck.
fn cards(found: &coach::Review, place: usize) -> Option<Message> {
    let (before, after) = (found.before_cards[place.checked_sub(1)?], found.chances[place]);
    (before.abs_diff(after) >= if follows_a_mistake(found, place) { 1 } else { LUCK })
        .then(|| message!(ReviewCards, before, after))
}

fn follows_a_mistake(found: &coach::Review, place: usize) -> bool {
    found.mistakes.iter().any(|mistake| mistake.number as usize == place)
}

/// What brought the graph to this place, if that is worth telling.
fn last_step(found: &coach::Review, place: usize) -> Option<Vec<Message>> {
    let earlier = place.checked_sub(1)?;
    let is_a_slip = found.chances[earlier] >= found.before_cards[earlier] + SLIP;
    let fall = (is_a_slip || follows_a_mistake(found, place)).then(|| fall(found, earlier));
    Some(Vec::from_iter(fall.into_iter().chain(cards(found, place)))).filter(|told| !told.is_empty())
}

/// At the last step the solver has its say, if the game is over.
fn ending(
    review: &Review,
    own: Option<&Own>,
    found: &coach::Review,
    analysis: &Analysis,
) -> (Vec<Message>, Vec<Button>) {
    let Some(own) = own else {
        return (last_step(found, review.steps().0).unwrap_or_else(|| verdict(found)), Vec::new());
    };
    let caption = review.caption(own, analysis.solver_result());
    let of_solver = analysis.solver_result().filter(|result| *result == caption).map(|result| result.message);
    let before = last_step(found, review.steps().0).or(analysis.hindsight().map(|hindsight| vec![hindsight]));
    let text: Vec<_> = before.into_iter().flatten().chain(of_solver).collect();
    let buttons = caption.offers.into_iter().map(|(label, command)| Button::new(label, command)).collect();
    (if text.is_empty() { verdict(found) } else { text }, buttons)
}

/// A sentence on the play, one on the cards, and the habit to work on.
fn verdict(found: &coach::Review) -> Vec<Message> {
    let (first, last) = (found.chances[0] as i32, found.chances[found.chances.len() - 1] as i32);
    let cost = first + found.luck - last;
    let is_faultless = found.percent_lost < WELL_PLAYED && found.mistakes.is_empty();
    let play = match () {
        _ if is_faultless && found.before_cards.len() < FEWEST_JUDGED => message!(ReviewTooShort),
        _ if is_faultless => message!(ReviewPlayedWell),
        _ if 2 * last < first && 2 * cost > first => message!(ReviewLostMost),
        _ => message!(ReviewLostSome),
    };
    let cards = match found.luck {
        luck if luck.unsigned_abs() < LUCK => message!(ReviewNoLuck),
        1.. => message!(ReviewGoodLuck),
        _ => message!(ReviewBadLuck),
    };
    let in_mistakes: u32 = found.mistakes.iter().map(|mistake| found.cost(mistake)).sum();
    let left_over = Some(last as u32).filter(|&last| (LEFT_OVER.max(in_mistakes)..100).contains(&last));
    let flaw = found.worst_flaw().or((found.percent_lost >= WELL_PLAYED).then_some(Flaw::WorseTable));
    let habit = flaw.map(|flaw| message!(ReviewHabit, habit = kind_and_habit(flaw)[1]));
    let advice = left_over.map(|chance| message!(ReviewEndedWithAChance, chance)).or(habit);
    [play, cards].into_iter().chain(advice).collect()
}
