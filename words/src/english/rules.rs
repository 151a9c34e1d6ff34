use crate::Words;
use crate::rules::{Chapter, Document, Message, Rule};

impl Words for Message {
    fn words(&self) -> String {
        match *self {
            Self::Title => "How to play",
            Self::Description => {
                "How to play Classic and Timed Spider Solitaire: rules, controls, scoring and strategy."
            }
            Self::Goal => {
                "Sort the cards into sequences of one suit, King down to Ace. Each one you finish leaves the table. \
                 Clear the table and you have won."
            }
            Self::Contents => "On this page",

            Self::Name(rule) => name(rule),
            Self::Statement(rule) => statement(rule),
            Self::Picture(rule) => picture(rule),
            Self::MovesTogether => "All three move",
            Self::MovesAlone => "Only the 7 moves",
            Self::Free => "Free",
        }
        .into()
    }
}

fn name(rule: Rule) -> &'static str {
    match rule {
        Rule::Move => "Build downwards",
        Rule::Run => "Runs move together",
        Rule::TurnUp => "Turn cards up",
        Rule::EmptyColumn => "Use empty columns",
        Rule::Deal => "Deal when you are stuck",
        Rule::Sequence => "Finish a sequence",
        Rule::DrawPiles => "The Draw Piles",
        Rule::FreeColumn => "The Free Column",
    }
}

fn statement(rule: Rule) -> &'static str {
    match rule {
        Rule::Move => {
            "A card goes onto any card one rank higher, whatever its suit. Nothing goes on an Ace, and a King goes \
             only into an empty column."
        }
        Rule::Run => {
            "Cards that descend by one in a single suit are a run. Move all of it, or just its lower part. Mixed \
             suits can lie in order, but they don't move together."
        }
        Rule::TurnUp => "A face-down card turns up as soon as nothing covers it.",
        Rule::EmptyColumn => "An empty column takes any card or run.",
        Rule::Deal => "A deal puts one new card on every column, whether it fits there or not.",
        Rule::Sequence => "A run from King to Ace is a sequence. It leaves the table by itself.",
        Rule::DrawPiles => {
            "Five Draw Piles take the place of the stock. Each shows the card that will land on column 1, and you \
             deal them in any order. Empty columns don't stop a deal."
        }
        Rule::FreeColumn => {
            "The ninth column starts empty, and is never dealt a card. Win without ever putting a card there for a \
             bonus. Undoing that move doesn't bring the bonus back."
        }
    }
}

fn picture(rule: Rule) -> &'static str {
    match rule {
        Rule::Move => "The 8 of spades moves onto the 9 of hearts.",
        Rule::Run => {
            "The 9, 8 and 7 of spades move together. With the 8 of hearts in the middle, only the 7 of spades moves."
        }
        Rule::TurnUp => "The 5 of spades moves onto the 6, and the card that it covered turns up: the Queen of hearts.",
        Rule::EmptyColumn => "The King and Queen of spades move off the 3 of hearts into an empty column.",
        Rule::Deal => "The stock deals a 2 onto a 7, a Jack onto a Queen, and a 9 onto a 4.",
        Rule::Sequence => "All thirteen spades in order, from the King down to the Ace.",
        Rule::DrawPiles => {
            "Five piles show a 4, a King, an 8, a 2 and a Jack. The third is dealt, and its 8 of spades lands on the \
             9 of spades in column 1."
        }
        Rule::FreeColumn => "The 4 of hearts moves into the Free Column, and uncovers the 9 of spades.",
    }
}

impl Words for Chapter {
    fn words(&self) -> String {
        match self {
            Self::Moving => "Moving cards",
            Self::Classic => "Classic",
            Self::Timed => "Timed",
            Self::Strategy => "Strategy",
            Self::Controls => "Controls",
            Self::Keys => "Keys",
        }
        .into()
    }
}

impl Words for Document {
    fn words(&self) -> String {
        match self {
            Self::Classic => include_str!("rules/classic.html"),
            Self::Timed => include_str!("rules/timed.html"),
            Self::Strategy => include_str!("rules/strategy.html"),
            Self::Controls => include_str!("rules/controls.html"),
            Self::Keys => include_str!("keys.html"),
        }
        .into()
    }
}
