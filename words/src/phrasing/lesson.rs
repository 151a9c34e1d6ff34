use crate::lesson::{Message, Topic};
use crate::table::Column;
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Heading => say!(LessonHeading),
            Self::Lessons => say!(LessonLessons),
            Self::PlayAGame => say!(LessonPlayAGame),
            Self::Title(topic) => topic.phrase(),
            Self::Teaching(topic, step) => teaching(topic, step),
            Self::Move(run, _, Some(onto)) => say!(LessonMoveOnto, run, onto),
            Self::Move(run, Column::Free, None) => say!(LessonMoveToFreeColumn, run),
            Self::Move(run, column, None) => say!(LessonMoveToGap, run, column),
            Self::Deal => say!(LessonDeal),
            Self::Draw(pile) => say!(LessonDraw, pile = pile + 1),
            Self::End => say!(LessonEnd),
            Self::Puzzle(message) => message.phrase(),
            Self::EnterDoesIt => say!(LessonEnterDoesIt),
        }
    }
}

impl Words for Topic {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Moving => say!(LessonTitleMoving),
            Self::Runs => say!(LessonTitleRuns),
            Self::EmptyColumns => say!(LessonTitleEmptyColumns),
            Self::Dealing => say!(LessonTitleDealing),
            Self::Sequences => say!(LessonTitleSequences),
            Self::TwoSuits => say!(LessonTitleTwoSuits),
            Self::DrawPiles => say!(LessonTitleDrawPiles),
            Self::FreeColumn => say!(LessonTitleFreeColumn),
            Self::Ending => say!(LessonTitleEnding),
        }
    }
}

/// One before each step, and one to close.
fn teaching(topic: Topic, step: usize) -> Phrase {
    match (topic, step) {
        (Topic::Moving, 0) => say!(LessonMoving1),
        (Topic::Moving, 1) => say!(LessonMoving2),
        (Topic::Moving, _) => say!(LessonMoving3),
        (Topic::Runs, 0) => say!(LessonRuns1),
        (Topic::Runs, 1) => say!(LessonRuns2),
        (Topic::Runs, _) => say!(LessonRuns3),
        (Topic::EmptyColumns, 0) => say!(LessonEmptyColumns1),
        (Topic::EmptyColumns, 1) => say!(LessonEmptyColumns2),
        (Topic::EmptyColumns, _) => say!(LessonEmptyColumns3),
        (Topic::Dealing, 0) => say!(LessonDealing1),
        (Topic::Dealing, 1) => say!(LessonDealing2),
        (Topic::Dealing, _) => say!(LessonDealing3),
        (Topic::Sequences, 0) => say!(LessonSequences1),
        (Topic::Sequences, 1) => say!(LessonSequences2),
        (Topic::Sequences, _) => say!(LessonSequences3),
        (Topic::TwoSuits, 0) => say!(LessonTwoSuits1),
        (Topic::TwoSuits, 1) => say!(LessonTwoSuits2),
        (Topic::TwoSuits, 2) => say!(LessonTwoSuits3),
        (Topic::TwoSuits, _) => say!(LessonTwoSuits4),
        (Topic::DrawPiles, 0) => say!(LessonDrawPiles1),
        (Topic::DrawPiles, _) => say!(LessonDrawPiles2),
        (Topic::FreeColumn, 0) => say!(LessonFreeColumn1),
        (Topic::FreeColumn, 1) => say!(LessonFreeColumn2),
        (Topic::FreeColumn, _) => say!(LessonFreeColumn3),
        (Topic::Ending, 0) => say!(LessonEnding1),
        (Topic::Ending, _) => say!(LessonEnding2),
    }
}
