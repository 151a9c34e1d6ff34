use crate::rules::{Chapter, Document, Message, Rule};
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Title => say!(RulesTitle),
            Self::Description => say!(RulesDescription),
            Self::Goal => say!(RulesGoal),
            Self::Contents => say!(RulesContents),

            Self::Name(Rule::Move) => say!(RulesNameMove),
            Self::Name(Rule::Run) => say!(RulesNameRun),
            Self::Name(Rule::TurnUp) => say!(RulesNameTurnUp),
            Self::Name(Rule::EmptyColumn) => say!(RulesNameEmptyColumn),
            Self::Name(Rule::Deal) => say!(RulesNameDeal),
            Self::Name(Rule::Sequence) => say!(RulesNameSequence),
            Self::Name(Rule::DrawPiles) => say!(RulesNameDrawPiles),
            Self::Name(Rule::FreeColumn) => say!(RulesNameFreeColumn),
            Self::Statement(Rule::Move) => say!(RulesStatementMove),
            Self::Statement(Rule::Run) => say!(RulesStatementRun),
            Self::Statement(Rule::TurnUp) => say!(RulesStatementTurnUp),
            Self::Statement(Rule::EmptyColumn) => say!(RulesStatementEmptyColumn),
            Self::Statement(Rule::Deal) => say!(RulesStatementDeal),
            Self::Statement(Rule::Sequence) => say!(RulesStatementSequence),
            Self::Statement(Rule::DrawPiles) => say!(RulesStatementDrawPiles),
            Self::Statement(Rule::FreeColumn) => say!(RulesStatementFreeColumn),
            Self::Picture(Rule::Move) => say!(RulesPictureMove),
            Self::Picture(Rule::Run) => say!(RulesPictureRun),
            Self::Picture(Rule::TurnUp) => say!(RulesPictureTurnUp),
            Self::Picture(Rule::EmptyColumn) => say!(RulesPictureEmptyColumn),
            Self::Picture(Rule::Deal) => say!(RulesPictureDeal),
            Self::Picture(Rule::Sequence) => say!(RulesPictureSequence),
            Self::Picture(Rule::DrawPiles) => say!(RulesPictureDrawPiles),
            Self::Picture(Rule::FreeColumn) => say!(RulesPictureFreeColumn),
            Self::MovesTogether => say!(RulesMovesTogether),
            Self::MovesAlone => say!(RulesMovesAlone),
            Self::Free => say!(RulesFree),
        }
    }
}

impl Words for Chapter {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Moving => say!(RulesChapterMoving),
            Self::Classic => say!(RulesChapterClassic),
            Self::Timed => say!(RulesChapterTimed),
            Self::Strategy => say!(RulesChapterStrategy),
            Self::Controls => say!(RulesChapterControls),
            Self::Keys => say!(RulesChapterKeys),
        }
    }
}

impl Words for Document {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Classic => say!(RulesDocumentClassic),
            Self::Timed => say!(RulesDocumentTimed),
            Self::Strategy => say!(RulesDocumentStrategy),
            Self::Controls => say!(RulesDocumentControls),
            Self::Keys => say!(RulesDocumentKeys),
        }
    }
}
