//! Each rule as a picture made of the table's cards.

use leptos::prelude::*;
use words::Words;
use words::rules::{Message, Rule};

use crate::art;

/// Its cards are written as [`art`] reads them.
#[derive(Clone, Copy)]
enum Piece {
    Column(&'static str),
    Captioned(&'static str, Message),
    FreeColumn(&'static str),
    Pile(&'static str),
    Fan(&'static str),
    Arrow,
}

fn pieces(rule: Rule) -> &'static [Piece] {
    use Piece::*;
    match rule {
        Rule::Move => &[Column("## 9H"), Column("## 4S 8S*"), Arrow, Column("## 9H 8S*"), Column("## 4S")],
        Rule::Run => &[Captioned("9S* 8S* 7S*", Message::MovesTogether), Captioned("9S 8H 7S*", Message::MovesAlone)],
        Rule::TurnUp => &[Column("## ## 5S"), Column("## 6S"), Arrow, Column("## QH*"), Column("## 6S 5S")],
        Rule::EmptyColumn => &[Column("3H KS* QS*"), Column(""), Arrow, Column("3H"), Column("KS* QS*")],
        Rule::Deal => &[Pile("## ## ##"), Arrow, Column("## 7S 2H*"), Column("## QH JS*"), Column("## 4S 9S*")],
        Rule::Sequence => &[Fan("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS")],
        Rule::DrawPiles => {
            &[Pile("## 4S"), Pile("## KH"), Pile("## 8S*"), Pile("## 2H"), Pile("## JS"), Arrow, Column("## 9S 8S*")]
        }
        Rule::FreeColumn => &[Column("## 9S 4H*"), FreeColumn(""), Arrow, Column("## 9S"), FreeColumn("4H*")],
    }
}

pub fn diagram(rule: Rule) -> impl IntoView {
    let pieces = pieces(rule);
    view! {
        <div class="baize diagram" role="img" aria-label=Message::Picture(rule).words() style=format!("--pieces:{}", pieces.len())>
            {pieces.iter().copied().map(piece).collect_view()}
        </div>
    }
}

fn piece(piece: Piece) -> AnyView {
    let (class, cards, caption) = match piece {
        Piece::Arrow => return view! { <div class="icon-arrow"></div> }.into_any(),
        Piece::Fan(cards) => return art::fan(cards),
        Piece::Column(cards) => ("art stack", cards, None),
        Piece::Captioned(cards, caption) => ("art stack", cards, Some(caption)),
        Piece::FreeColumn(cards) => ("art stack ninth", cards, Some(Message::Free)),
        Piece::Pile(cards) => ("art stack squared", cards, None),
    };
    view! {
        <div class="piece">
            <div class=class>{art::stack(cards)}</div>
            {caption.map(|caption| view! { <span>{caption.words()}</span> })}
        </div>
    }
    .into_any()
}
