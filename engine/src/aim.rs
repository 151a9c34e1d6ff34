use serde::{Deserialize, Serialize};

use crate::{Action, View};

/// What a plan is for: the one or two best things that playing it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Aim {
    /// The plan's moves, without the deal that may follow them.
    pub moves: usize,
    /// The best thing that it does.
    pub gain: Gain,
    /// The next best. A plan that ends in a deal always says so.
    pub also: Option<Gain>,
}

/// How the table after a plan differs from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum Gain {
    Win,
    FinishSequence,
    TurnUpCard,
    /// It has more empty columns.
    EmptyColumn,
    /// It had one empty column, and still has one.
    KeepEmptyColumn,
    /// More cards lie on the next of their suit.
    BuildInSuit,
    /// A deal follows the moves.
    Deal,
    /// None of those.
    Tidy,
}

impl Aim {
    /// Plays the plan from this view, and compares. Nothing if it is empty or illegal.
    pub fn of(view: &View, plan: &[Action]) -> Option<Self> {
        let is_deal = !matches!(plan.last()?, Action::Move(_));
        let moves = &plan[..plan.len() - usize::from(is_deal)];
        let end = moves.iter().try_fold(view.clone(), |view, &action| view.supposing(action, &[]).ok())?;
        plan[moves.len()..].iter().try_for_each(|&deal| end.supposing(deal, &[]).ok().map(drop))?;
        let gains = [
            (end.sequences().len() > view.sequences().len(), Gain::FinishSequence),
            (end.face_down() < view.face_down(), Gain::TurnUpCard),
            (end.gaps() > view.gaps(), Gain::EmptyColumn),
            (end.gaps() == 1 && view.gaps() == 1 && end.face_down() < view.face_down(), Gain::KeepEmptyColumn),
            (end.joins() > view.joins(), Gain::BuildInSuit),
        ];
        let mut gains = gains.into_iter().filter_map(|(holds, gain)| holds.then_some(gain));
        let (gain, also) = match gains.next() {
            _ if end.is_won() => (Gain::Win, None),
            None if is_deal => (Gain::Deal, None),
            Some(gain) if is_deal => (gain, Some(Gain::Deal)),
            gain => (gain.unwrap_or(Gain::Tidy), gains.next()),
        };
        Some(Self { moves: moves.len(), gain, also })
    }
}
