use crate::Words;
use crate::lesson::{Message, Topic};
use crate::table::Column;

impl Words for Message {
    fn words(&self) -> String {
        let fixed = match *self {
            Self::Heading => "Learn to play",
            Self::Lessons => "Lessons",
            Self::PlayAGame => "Play a game",
            Self::Title(topic) => title(topic),
            Self::Teaching(topic, step) => teachings(topic)[step],
            Self::Move(run, _, Some(onto)) => return format!("Move the {} onto the {}.", run.words(), onto.words()),
            Self::Move(run, Column::Free, None) => return format!("Move the {} to the Free Column.", run.words()),
            Self::Move(run, column, None) => {
                return format!("Move the {} to {}, which is empty.", run.words(), column.words());
            }
            Self::Deal => "Press Deal.",
            Self::Draw(pile) => return format!("Deal Draw Pile {}.", pile + 1),
            Self::End => "Press End, and then End game.",
            Self::Puzzle(message) => return message.words(),
            Self::EnterDoesIt => "The Enter key does it.",
        };
        fixed.to_owned()
    }
}

fn title(topic: Topic) -> &'static str {
    match topic {
        Topic::Moving => "Moving cards",
        Topic::Runs => "Runs",
        Topic::EmptyColumns => "Empty columns",
        Topic::Dealing => "Dealing",
        Topic::Sequences => "Finishing a sequence",
        Topic::TwoSuits => "Two suits",
        Topic::DrawPiles => "The Draw Piles",
        Topic::FreeColumn => "The Free Column",
        Topic::Ending => "When to End",
    }
}

/// One before each step, and one to close.
fn teachings(topic: Topic) -> &'static [&'static str] {
    match topic {
        Topic::Moving => &[
            "A card can go on a card one rank higher. Tap it, or drag it.",
            "The card beneath has turned up. Each one gives you more to play with.",
            "Well done. Turning up hidden cards is your first aim in every game.",
        ],
        Topic::Runs => &[
            "Cards of one suit in falling order are a run. Make this one longer.",
            "A run moves as one. Take it by its highest card.",
            "The longer your runs, the more you can move at once.",
        ],
        Topic::EmptyColumns => &[
            "Move a column's last card, and the column is empty.",
            "An empty column takes any card or run. Use it to reach hidden cards.",
            "Empty columns are your best tool, so try to win them back.",
        ],
        Topic::Dealing => &[
            "Make every useful move before you deal: a deal covers your runs.",
            "Now nothing useful is left. A deal lays a new card on every column.",
            "There are five deals. Before each, every column must hold a card.",
        ],
        Topic::Sequences => &[
            "A run from King down to Ace is a sequence. This one is nearly there.",
            "One move more, and it is whole.",
            "A sequence leaves the table. Finish eight and you have won. You are ready to play!",
        ],
        Topic::TwoSuits => &[
            "With more suits, a card can still go on any suit.",
            "But mixed suits don't move together. Keep to one suit when you can.",
            "These are of one suit, so they move as a run.",
            "That is all of Classic. Next is Timed, the game against the clock.",
        ],
        Topic::DrawPiles => &[
            "Timed has ten minutes, and five Draw Piles to deal in any order.",
            "A pile shows the card that it lays on the first column. This deal can't be undone, so look first.",
        ],
        Topic::FreeColumn => &[
            "The Free Column, the last, takes any card or run, and no deal covers it. Tap the card, then the column.",
            "Using it, even once, costs the 100-point bonus. After that it costs no more.",
            "So keep out of it, unless it will earn you more than 100 points.",
        ],
        Topic::Ending => &[
            "Nothing useful is left. With a sequence done, time left earns points, so don't wait.",
            "That is everything. In a game, Hint shows a move, and Undo takes one back.",
        ],
    }
}
