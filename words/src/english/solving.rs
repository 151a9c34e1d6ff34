use super::grammar::{capitalised, count, sentence};
use super::nouns::{rank, suits};
use crate::Words;
use crate::solving::{Message, Place};

impl Words for Message {
    fn words(&self) -> String {
        let moves = |number: usize| count(number, "move", "moves");
        let fixed = match *self {
            Self::Title => "Solve any game",
            Self::About => "Stuck in another app? Enter its cards, and follow the moves.",
            Self::NeedsScripts => "The solver runs in your browser, and needs JavaScript and WebAssembly.",
            Self::Table => "The table",
            Self::Stock => "The stock, with the next deal first",
            Self::Keypad => "What to do next",
            Self::Keys => {
                "With a keyboard, type a card as KS or 10H. # adds a face-down card, and a full stop the next of a run. \
                 Enter goes on, Backspace goes back, and the arrows choose a place."
            }
            Self::Setup => "Enter another game",
            Self::NewDeal => "A new deal",
            Self::UnderWay => "A game under way",
            Self::BringBack => "Bring back the last one",
            Self::Suits(number) => return suits(number),
            Self::DealsLeft => "Deals left",
            Self::Number(number) => return number.to_string(),
            Self::Paste => "Paste a table or a record",
            Self::AboutPasting => {
                "A line for each column, buried card first, such as 1: ## -4D KS 9H..7H. Then the stock, or stock: 3."
            }
            Self::OpenPasted => "Open it",

            Self::Place(place, card) => {
                return format!(
                    "{}: {}",
                    capitalised(&place.words()),
                    card.map_or("unknown".to_owned(), |card| card.words())
                );
            }
            Self::AddTo(column) => return format!("Add to column {}", column + 1),
            Self::EmptyColumn(column) => return format!("Column {}: empty", column + 1),
            Self::Suit(suit) => return capitalised(&suit.words()),
            Self::Rank(number) => rank(number),
            Self::FaceDown => "Face down",
            Self::RunOn => "Next of a run",
            Self::NextColumn => "Next column",
            Self::Erase => "Erase",
            Self::Start => "Start",

            Self::HowManySuits => "How many suits does your game have?",
            Self::WhichCard(place) => return format!("{}: which card?", capitalised(&place.words())),
            Self::WhichNext(column) => return format!("Column {}: its next card, from the buried end", column + 1),
            Self::WhichSuit(number) => return format!("{} of which suit?", rank(number)),
            Self::WhichAreFinished(1) => "Which suit is the finished sequence?",
            Self::WhichAreFinished(left) => return format!("Which suits are finished? {left} to name."),
            Self::CanStart => "That is enough to start. Hidden cards are optional.",
            Self::AllEntered => "Every card is in.",
            Self::MoveNoLongerFits(number) => {
                return format!(
                    "Move {number} doesn't fit these cards. Correct them, or press Start to drop it and those after it."
                );
            }
            Self::UsedUp => "That card is used up. If it is right, an earlier one is wrong.",
            Self::Problem(ref cause) => return sentence(cause),

            Self::TurnedUp(column) => return format!("Which card has turned up in column {}?", column + 1),
            Self::Thinking => "Thinking…",
            Self::Step(proposal) => return capitalised(&proposal.words()),
            Self::Why(rationale) => return format!("It {}.", rationale.words()),
            Self::Chance(percent) => return format!("Chance {percent}%."),
            Self::Unknown(cards) => return format!("{} unknown.", count(cards, "card", "cards")),
            Self::UncoverNext(Some(column)) => return format!("Uncover next: column {}.", column + 1),
            Self::UncoverNext(None) => "Uncover next: the stock.",
            Self::MovesToWin(left) => return format!("Every card is known. {} to the win.", moves(left)),
            Self::UndoSome(undos) => return format!("Undo {}", moves(undos)),
            Self::UndoAll(undos) => {
                return format!("Go back to the table that you entered, by undoing {}", moves(undos));
            }
            Self::MoveWhere => "Tap the column that you moved it to.",
            Self::Refused(refusal) => return sentence(refusal),
            Self::Won => "That wins the game.",
            Self::Lost => "This table can't be won. Undo some moves in your app, and enter that table.",
            Self::NoWayFound => {
                "No way on was found, though there may be one. Try moves of your own, or an earlier table."
            }
            Self::Unavailable => "The solver couldn't be loaded. Check your connection.",
            Self::Done => "Done",
            Self::Back => "Back",
            Self::WrongCard => "Wrong card",
            Self::TryAgain => "Try again",
            Self::DealInstead => "I dealt",
            Self::Restart => "Restart",
            Self::Uncover => "Uncover the cards first",
            Self::EditCards => "Edit the cards",
            Self::AboutOwnMoves => "Played something else? Tap that card, and then where it went.",
        };
        fixed.to_owned()
    }
}

impl Words for Place {
    fn words(&self) -> String {
        match *self {
            Self::FaceUp(column) => format!("column {}, face up", column + 1),
            Self::InColumn(column, row) => format!("column {}, card {}", column + 1, row + 1),
            Self::InStock(deal, column) => format!("deal {}, card {}", deal + 1, column + 1),
        }
    }
}
