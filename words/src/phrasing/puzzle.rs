use engine::Goal;

use crate::puzzle::Message;
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Heading => say!(PuzzleHeading),
            Self::Description => say!(PuzzleDescription),
            Self::Todays(level) => say!(PuzzleTodays, level),
            Self::Another(number, level) => say!(PuzzleAnother, level, number = number.to_string()),
            Self::Task(goal, moves) => say!(PuzzleTask, moves, goal),
            Self::Solved(moves) => say!(PuzzleSolved, moves),
            Self::AllOfTodaysSolved => say!(PuzzleAllOfTodaysSolved),
            Self::SolutionShown => say!(PuzzleSolutionShown),
            Self::ShownDoesNotCount => say!(PuzzleShownDoesNotCount),
        }
    }
}

impl Words for Goal {
    fn phrase(&self) -> Phrase {
        match self {
            Self::EmptyColumn => say!(PuzzleGoalEmptyColumn),
            Self::FinishSequence => say!(PuzzleGoalFinishSequence),
            _ => say!(PuzzleGoalTurnUp),
        }
    }
}
