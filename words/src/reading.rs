//! The record reader's refusals. The engine words them too, in English, for the command line.

use engine::{Card, DealError, Mode, ReadError, RecordError, Remark, SketchError, Slip};

use crate::joining::{joined, list};
use crate::{Message, Words, message};

impl Words for ReadError {
    fn message(&self) -> Message {
        match self {
            Self::Record(RecordError::TooLarge) => message!(ReadingTooLarge),
            Self::Record(RecordError::TooManyActions) => message!(ReadingTooManyActions),
            Self::Record(RecordError::NoDeal) => message!(ReadingNoDeal),
            Self::Record(RecordError::Illegal { number, action, refusal }) => {
                message!(ReadingIllegal, number, action = action.to_string(), refusal)
            }
            Self::Record(RecordError::Unknown(cards)) => message!(ReadingUnknownCards, cards),
            Self::Record(RecordError::NotClassic) => Slip::NotClassic.message(),
            Self::Line(line, cause) => message!(ReadingLine, line, cause),
            Self::Sketch(cause) => cause.message(),
            _ => message!(ReadingOther),
        }
    }
}

impl Words for Slip {
    fn message(&self) -> Message {
        match self {
            Self::NoKey(text) => message!(ReadingNoKey, text),
            Self::UnknownKey(key) => message!(ReadingUnknownKey, key),
            Self::UnknownTableKey(key) => message!(ReadingUnknownTableKey, key),
            Self::RepeatedKey(key) => message!(ReadingRepeatedKey, key),
            Self::BadMove(number, text) => message!(ReadingBadMove, number, text),
            Self::Seconds => message!(ReadingSeconds),
            Self::Refused(refusal) => refusal.message(),
            Self::NotClassic => message!(ReadingNotClassic),
            Self::Deal(DealError::Source) => message!(ReadingSeedAndLayout),
            Self::Deal(DealError::CardCount { found, expected }) => message!(ReadingCardCount, found, expected),
            Self::Deal(DealError::WrongCards { card, found, expected }) => {
                message!(ReadingWrongCards, found, card = card.to_string(), expected)
            }
            Self::Deal(cause) => cause.message(),
            Self::OtherSuits(cause, suits) => message!(ReadingOtherSuits, cause = Self::Deal(cause.clone()), suits),
            Self::OtherGame(cause, game) => message!(
                ReadingOtherGame,
                cause = Self::Deal(cause.clone()),
                mode = game.mode().to_string(),
                suits = game.suits()
            ),
            Self::ByColumns(Mode::Classic) => message!(ReadingByColumns),
            Self::ByColumns(Mode::Timed) => message!(ReadingTimedByColumns),
            Self::BadLayoutCard(text) => message!(ReadingBadLayoutCard, text),
            Self::BadTableCard(text) => message!(ReadingBadTableCard, text),
            Self::BadRun(text) => message!(ReadingBadRun, text),
            Self::NoSuit(text) => message!(ReadingNoSuit, text),
            Self::TenOrAce => message!(ReadingTenOrAce),
            Self::NoCards => message!(ReadingNoCards),
            Self::GridOrLines => message!(ReadingGridOrLines),
            Self::GridOutOfLine => message!(ReadingGridOutOfLine),
            Self::GridHole(column) => message!(ReadingGridHole, column),
            Self::WhereIsTheStock => message!(ReadingWhereIsTheStock),
            Self::BrokenLink => message!(ReadingBrokenLink),
            Self::NoDealInLink => message!(ReadingNoDealInLink),
            Self::PerhapsNoStock(cause) => message!(ReadingPerhapsNoStock, cause),
            Self::BadDone => message!(ReadingBadDone),
            Self::BareDeck => message!(ReadingBareDeck),
            Self::FarTooManyCards => message!(ReadingFarTooManyCards),
            Self::MissingColumn(column) => message!(ReadingMissingColumn, column),
            Self::ColumnCount(columns) => message!(ReadingColumnCount, columns),
            Self::ColumnOrDeal => message!(ReadingColumnOrDeal),
            Self::LastFaceDown => message!(ReadingLastFaceDown),
            Self::FaceDownOnFaceUp => message!(ReadingFaceDownOnFaceUp),
            Self::StockForms => message!(ReadingStockForms),
            Self::StockLine { cards, may_lack_a_column: false } => {
                message!(ReadingStockLine, cards, forms = Self::StockForms)
            }
            Self::StockLine { cards, may_lack_a_column: true } => {
                message!(ReadingStockLineOrColumn, cards, forms = Self::StockForms)
            }
            Self::Table(cause @ SketchError::SuitsOpen) => message!(ReadingAddSuits, cause),
            Self::Table(cause @ SketchError::DoneOpen(done)) => {
                message!(ReadingAddDone, cause, example = "S H C D S H C D".get(..2 * done - 1).unwrap_or_default())
            }
            Self::Table(cause) => cause.message(),
            Self::NoStock(cause, deals) => message!(ReadingNoStock, cause, deals),
            Self::NoHiddenCards(cause) => message!(ReadingNoHiddenCards, cause),
            Self::Traced(cause, traces) => traces.iter().fold(cause.message(), |cause, (card, lines)| {
                message!(ReadingTraced, cause, card = card.to_string(), count = lines.len(), lines = list(lines))
            }),
            _ => message!(ReadingOther),
        }
    }
}

impl Words for Remark {
    fn message(&self) -> Message {
        match self {
            Self::TooJumbled(column) => message!(ReadingTooJumbled, column = column + 1),
            _ => message!(ReadingReadAsDeal),
        }
    }
}

impl Words for SketchError {
    fn message(&self) -> Message {
        match self {
            Self::Stock => message!(ReadingTableStock),
            Self::TooManyFaceDown(column) => message!(ReadingTableTooManyFaceDown, column = column + 1),
            Self::UnknownFaceUp(column) => message!(ReadingTableUnknownFaceUp, column = column + 1),
            Self::BuriedSequence(column) => message!(ReadingTableBuriedSequence, column = column + 1),
            Self::Suits => message!(ReadingTableSuits),
            Self::Pack { found, expected, missing, extra, deals_that_fit: None } => {
                message!(ReadingTablePack, faults = pack_faults(*found, *expected, missing, extra))
            }
            Self::Pack { found, expected, missing, extra, deals_that_fit: Some(deals) } => {
                message!(ReadingTablePackWithOtherStock, faults = pack_faults(*found, *expected, missing, extra), deals)
            }
            Self::SuitsOpen => message!(ReadingTableSuitsOpen),
            Self::DoneOpen(_) => message!(ReadingTableDoneOpen),
            _ => message!(ReadingOther),
        }
    }
}

fn pack_faults(found: usize, expected: usize, missing: &[Card], extra: &[Card]) -> Message {
    let typed = |cards: &[Card]| cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ");
    let faults = [
        (found != expected).then(|| message!(ReadingTableCount, found, expected)),
        (!missing.is_empty()).then(|| message!(ReadingTableMissing, cards = typed(missing))),
        (!extra.is_empty()).then(|| message!(ReadingTableExtra, cards = typed(extra))),
    ];
    joined(&faults.into_iter().flatten().collect::<Vec<_>>(), |first, rest| message!(ReadingTableFaults, first, rest))
}
