use engine::Goal;

use super::grammar::count;
use crate::Words;
use crate::puzzle::Message;

impl Words for Message {
    fn words(&self) -> String {
        let level = |level: u32| ["easy", "medium", "hard"][level as usize];
        match *self {
            Self::Heading => "Puzzles".to_owned(),
            Self::Description => "Three Spider Solitaire puzzles a day, each a minute or two.".to_owned(),
            Self::Todays(index) => format!("Today's {} puzzle", level(index)),
            Self::Another(number, index) => format!("Puzzle {number}, {}", level(index)),
            Self::Task(goal, moves) => {
                format!("{} It can be done in {}, without dealing.", goal.words(), count(moves, "move", "moves"))
            }
            Self::Solved(moves) => format!("Solved, in {}!", count(moves, "move", "moves")),
            Self::AllOfTodaysSolved => "Solved! That is all three of today's. Next gives you more.".to_owned(),
            Self::SolutionShown => "That is how it goes. Choose Again to solve it yourself.".to_owned(),
        }
    }
}

impl Words for Goal {
    fn words(&self) -> String {
        let fixed = match self {
            Self::EmptyColumn => "Empty a column.",
            Self::FinishSequence => "Finish a sequence.",
            _ => "Turn up a card, and still have an empty column.",
        };
        fixed.to_owned()
    }
}
