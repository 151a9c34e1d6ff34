//! The record reader's refusals. The engine words them too, in English, for the command line.

use engine::{Card, DealError, Mode, ReadError, RecordError, SketchError, Slip};

use super::joining::{joined, list};
use crate::{Phrase, Words, say};

impl Words for ReadError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Record(RecordError::TooLarge) => say!(ReadingTooLarge),
            Self::Record(RecordError::TooManyActions) => say!(ReadingTooManyActions),
            Self::Record(RecordError::NoDeal) => say!(ReadingNoDeal),
            Self::Record(RecordError::Illegal { number, action, refusal }) => {
                say!(ReadingIllegal, number, action = action.to_string(), refusal)
            }
            Self::Record(RecordError::Unknown(cards)) => say!(ReadingUnknownCards, cards),
            Self::Record(RecordError::NotClassic) => Slip::NotClassic.phrase(),
            Self::Line(line, cause) => say!(ReadingLine, line, cause),
            Self::Sketch(cause) => cause.phrase(),
            _ => say!(ReadingOther),
        }
    }
}

impl Words for Slip {
    fn phrase(&self) -> Phrase {
        match self {
            Self::NoKey(text) => say!(ReadingNoKey, text),
            Self::UnknownKey(key) => say!(ReadingUnknownKey, key),
            Self::UnknownTableKey(key) => say!(ReadingUnknownTableKey, key),
            Self::RepeatedKey(key) => say!(ReadingRepeatedKey, key),
            Self::BadMove(number, text) => say!(ReadingBadMove, number, text),
            Self::Seconds => say!(ReadingSeconds),
            Self::Refused(refusal) => refusal.phrase(),
            Self::NotClassic => say!(ReadingNotClassic),
            Self::Deal(DealError::Source) => say!(ReadingSeedAndLayout),
            Self::Deal(DealError::CardCount { found, expected }) => say!(ReadingCardCount, found, expected),
            Self::Deal(DealError::WrongCards { card, found, expected }) => {
                say!(ReadingWrongCards, found, card = card.to_string(), expected)
            }
            Self::Deal(cause) => cause.phrase(),
            Self::OtherSuits(cause, suits) => say!(ReadingOtherSuits, cause = Self::Deal(cause.clone()), suits),
            Self::OtherGame(cause, game) => say!(
                ReadingOtherGame,
                cause = Self::Deal(cause.clone()),
                mode = game.mode().to_string(),
                suits = game.suits()
            ),
            Self::ByColumns(Mode::Classic) => say!(ReadingByColumns),
            Self::ByColumns(Mode::Timed) => say!(ReadingTimedByColumns),
            Self::BadLayoutCard(text) => say!(ReadingBadLayoutCard, text),
            Self::BadTableCard(text) => say!(ReadingBadTableCard, text),
            Self::BadRun(text) => say!(ReadingBadRun, text),
            Self::SuitsInWords => say!(ReadingSuitsInWords),
            Self::BadDone => say!(ReadingBadDone),
            Self::BareDeck => say!(ReadingBareDeck),
            Self::FarTooManyCards => say!(ReadingFarTooManyCards),
            Self::MissingColumn(column) => say!(ReadingMissingColumn, column),
            Self::ColumnCount(columns) => say!(ReadingColumnCount, columns),
            Self::ColumnOrDeal => say!(ReadingColumnOrDeal),
            Self::LastFaceDown => say!(ReadingLastFaceDown),
            Self::FaceDownOnFaceUp => say!(ReadingFaceDownOnFaceUp),
            Self::StockForms => say!(ReadingStockForms),
            Self::StockLine { cards, may_lack_a_column: false } => {
                say!(ReadingStockLine, cards, forms = Self::StockForms)
            }
            Self::StockLine { cards, may_lack_a_column: true } => {
                say!(ReadingStockLineOrColumn, cards, forms = Self::StockForms)
            }
            Self::Table(cause @ SketchError::SuitsOpen) => say!(ReadingAddSuits, cause),
            Self::Table(cause @ SketchError::DoneOpen(done)) => {
                say!(ReadingAddDone, cause, example = "S H C D S H C D".get(..2 * done - 1).unwrap_or_default())
            }
            Self::Table(cause) => cause.phrase(),
            Self::NoStock(cause, deals) => say!(ReadingNoStock, cause, deals),
            Self::NoHiddenCards(cause) => say!(ReadingNoHiddenCards, cause),
            Self::Traced(cause, traces) => traces.iter().fold(cause.phrase(), |cause, (card, lines)| {
                say!(ReadingTraced, cause, card = card.to_string(), count = lines.len(), lines = list(lines))
            }),
            _ => say!(ReadingOther),
        }
    }
}

impl Words for SketchError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Stock => say!(ReadingTableStock),
            Self::TooManyFaceDown(column) => say!(ReadingTableTooManyFaceDown, column = column + 1),
            Self::UnknownFaceUp(column) => say!(ReadingTableUnknownFaceUp, column = column + 1),
            Self::BuriedSequence(column) => say!(ReadingTableBuriedSequence, column = column + 1),
            Self::Suits => say!(ReadingTableSuits),
            Self::Pack { found, expected, missing, extra, deals_that_fit: None } => {
                say!(ReadingTablePack, faults = pack_faults(*found, *expected, missing, extra))
            }
            Self::Pack { found, expected, missing, extra, deals_that_fit: Some(deals) } => {
                say!(ReadingTablePackWithOtherStock, faults = pack_faults(*found, *expected, missing, extra), deals)
            }
            Self::SuitsOpen => say!(ReadingTableSuitsOpen),
            Self::DoneOpen(_) => say!(ReadingTableDoneOpen),
            _ => say!(ReadingOther),
        }
    }
}

fn pack_faults(found: usize, expected: usize, missing: &[Card], extra: &[Card]) -> Phrase {
    let typed = |cards: &[Card]| cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ");
    let faults = [
        (found != expected).then(|| say!(ReadingTableCount, found, expected)),
        (!missing.is_empty()).then(|| say!(ReadingTableMissing, cards = typed(missing))),
        (!extra.is_empty()).then(|| say!(ReadingTableExtra, cards = typed(extra))),
    ];
    joined(&faults.into_iter().flatten().collect::<Vec<_>>(), |first, rest| say!(ReadingTableFaults, first, rest))
}
