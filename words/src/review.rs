//! What a review says of a game.

use engine::Flaw;

use crate::table::Proposal;

/// Chances are in percent, and their changes in points.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Graph,
    /// A place on the graph: the moves played, and the chance.
    Point(usize, u32),
    /// The graph in speech: the chance after each deal, with the deal's number, and after the last move.
    AfterDeal(usize, u32),
    AtTheEnd(u32),

    WorkingOutChances,
    /// How many turning points have been checked, and how many there are.
    Checking(usize, usize),
    Cancelled,
    Unavailable,
    TooLong(u32),

    Began(u32),
    Luck(i32),
    PlayCost(u32),
    PlayCostTheRest,
    NoCost,
    Mistakes(usize),
    EndedWithAChance(u32),

    /// The move's number, the move, and the chance before and after it.
    Mistake(u32, Proposal, (u32, u32)),
    Flaw(Flaw),
    BetterPlan(u32),
}
