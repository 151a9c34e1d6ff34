//! What the puzzles say. A level is 0, 1 or 2.

use engine::Goal;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    Heading,
    Description,
    Todays(u32),
    /// Its number and its level.
    Another(u32, u32),
    /// The goal, and the moves that a solution takes.
    Task(Goal, usize),
    /// In this many moves.
    Solved(usize),
    AllOfTodaysSolved,
    SolutionShown,
    ShownDoesNotCount,
}
