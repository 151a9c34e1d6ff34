//! Each rule as a picture made of the table's cards.

use leptos::prelude::*;
use words::{Message, Words, message, tr};

use crate::art;
use crate::site::Rendered;

/// Its cards are written as [`art`] reads them.
enum Piece {
    Column(&'static str),
    Captioned(&'static str, Message),
    FreeColumn(&'static str),
    Pile(&'static str),
    Fan(&'static str),
    Arrow,
}

pub fn of_moving() -> Vec<AnyView> {
    use Piece::*;
    vec![
        rule(
            [tr!(RulesNameMove), tr!(RulesStatementMove), tr!(RulesPictureMove)],
            [Column("## 9H"), Column("## 4S 8S*"), Arrow, Column("## 9H 8S*"), Column("## 4S")],
        ),
        rule(
            [tr!(RulesNameRun), tr!(RulesStatementRun), tr!(RulesPictureRun)],
            [Captioned("9S* 8S* 7S*", message!(RulesMovesTogether)), Captioned("9S 8H 7S*", message!(RulesMovesAlone))],
        ),
        rule(
            [tr!(RulesNameTurnUp), tr!(RulesStatementTurnUp), tr!(RulesPictureTurnUp)],
            [Column("## ## 5S"), Column("## 6S"), Arrow, Column("## QH*"), Column("## 6S 5S")],
        ),
        rule(
            [tr!(RulesNameEmptyColumn), tr!(RulesStatementEmptyColumn), tr!(RulesPictureEmptyColumn)],
            [Column("3H KS* QS*"), Column(""), Arrow, Column("3H"), Column("KS* QS*")],
        ),
        rule(
            [tr!(RulesNameDeal), tr!(RulesStatementDeal), tr!(RulesPictureDeal)],
            [Pile("## ## ##"), Arrow, Column("## 7S 2H*"), Column("## QH JS*"), Column("## 4S 9S*")],
        ),
        rule(
            [tr!(RulesNameSequence), tr!(RulesStatementSequence), tr!(RulesPictureSequence)],
            [Fan("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS")],
        ),
    ]
}

pub fn of_timed() -> Vec<AnyView> {
    use Piece::*;
    vec![
        rule(
            [tr!(RulesNameDrawPiles), tr!(RulesStatementDrawPiles), tr!(RulesPictureDrawPiles)],
            [Pile("## 4S"), Pile("## KH"), Pile("## 8S*"), Pile("## 2H"), Pile("## JS"), Arrow, Column("## 9S 8S*")],
        ),
        rule(
            [tr!(RulesNameFreeColumn), tr!(RulesStatementFreeColumn), tr!(RulesPictureFreeColumn)],
            [Column("## 9S 4H*"), FreeColumn(""), Arrow, Column("## 9S"), FreeColumn("4H*")],
        ),
    ]
}

/// `shows` says what the picture does, for whoever can't see it.
fn rule<const N: usize>([name, statement, shows]: [String; 3], pieces: [Piece; N]) -> AnyView {
    view! {
        <section class="sheet rule">
            <div class="baize diagram" role="img" aria-label=shows style=format!("--pieces:{N}")>{Vec::from(pieces.map(piece))}</div>
            <h3>{name}</h3>
            <p>{statement}</p>
        </section>
    }
    .rendered()
}

fn piece(piece: Piece) -> AnyView {
    let (class, cards, caption) = match piece {
        Piece::Arrow => return view! { <div class="icon-arrow"></div> }.rendered(),
        Piece::Fan(cards) => return art::fan(cards),
        Piece::Column(cards) => ("art stack", cards, None),
        Piece::Captioned(cards, caption) => ("art stack", cards, Some(caption)),
        Piece::FreeColumn(cards) => ("art stack ninth", cards, Some(message!(RulesFree))),
        Piece::Pile(cards) => ("art stack squared", cards, None),
    };
    view! {
        <div class="piece">
            <div class=class>{art::stack(cards)}</div>
            {caption.map(|caption| view! { <span>{caption.words()}</span> })}
        </div>
    }
    .rendered()
}
