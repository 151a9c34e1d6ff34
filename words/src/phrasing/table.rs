use engine::{Device, Reason};
use protocol::referee::Objection;

use super::joining::{alternatives, sentence};
use crate::table::{Bonus, Column, Message, Proposal, Run, Why};
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Title(Some(seed), game) => say!(TableTitle, seed = seed.to_string(), game),
            Self::Title(None, game) => say!(TableTitlePasted, game),

            Self::Goal => say!(TableGoal),
            Self::Refused(refusal) => sentence(refusal),
            Self::NoPlaceFor(run) => say!(TableNoPlaceFor, run),
            Self::PickedUp(run, places) if places.is_empty() => say!(TablePickedUpStuck, run),
            Self::PickedUp(run, places) => say!(TablePickedUp, run, places = alternatives(places)),
            Self::NothingToRedo => say!(TableNothingToRedo),
            Self::Suggestion(action, why, None) => say!(TableSuggestion, action, why),
            Self::Suggestion(action, why, Some(Bonus::Stands)) => say!(TableSuggestionCostsBonus, action, why),
            Self::Suggestion(action, why, Some(Bonus::Spent)) => say!(TableSuggestionBonusSpent, action, why),
            Self::NoLegalMove => say!(TableNoLegalMove),
            Self::NoUsefulMoveInSight => say!(TableNoUsefulMoveInSight),
            Self::NoUsefulMove => say!(TableNoUsefulMove),
            Self::ChooseAPile => say!(TableChooseAPile),
            Self::OnlyTidying => say!(TableOnlyTidying),
            Self::EndingPays(points) => say!(TableEndingPays, points),

            Self::NewGameAndKept(false) => say!(TableNewGame),
            Self::NewGameAndKept(true) => say!(TableNewGameAfterLoss),
            Self::DealtAgainAndKept(false) => say!(TableDealtAgain),
            Self::DealtAgainAndKept(true) => say!(TableDealtAgainAfterLoss),
            Self::SetAside => say!(TableSetAside),
            Self::Unfinished(game) => say!(TableUnfinished, game),
            Self::PlayedBefore => say!(TablePlayedBefore),
            Self::PlayedAnotherSince(game) => say!(TablePlayedAnotherSince, game),
            Self::NoOtherGame => say!(TableNoOtherGame),
            Self::NotInThisBrowser => say!(TableNotInThisBrowser),
            Self::FetchingGame => say!(TableFetchingGame),
            Self::GameUnreadable => say!(TableGameUnreadable),
            Self::BadLink(cause) => say!(TableBadLink, cause),
            Self::PlayingAsGuest => say!(TablePlayingAsGuest),

            Self::Thinking => say!(TableThinking),
            Self::SolverUnavailable => say!(TableSolverUnavailable),
            Self::CoachSeesNothing => say!(TableCoachSeesNothing),
            Self::CoachsPlan => say!(TableCoachsPlan),
            Self::NotInNoUndoGame => say!(TableNotInNoUndoGame),
            Self::CanWin => say!(TableCanWin),
            Self::CannotWin => say!(TableCannotWin),
            Self::NoWinFromHere => say!(TableNoWinFromHere),
            Self::CouldNotTell => say!(TableCouldNotTell),
            Self::NoWinInDeal => say!(TableNoWinInDeal),
            Self::NoNeedToGoBack => say!(TableNoNeedToGoBack),
            Self::BeyondUndo(moves) => say!(TableBeyondUndo, moves),
            Self::TookBack(moves) => say!(TableTookBack, moves),
            Self::AskedAfterGivingUp => say!(TableAskedAfterGivingUp),
            Self::AskedAfterTheEnd => say!(TableAskedAfterTheEnd),
            Self::NothingToLookBackOn => say!(TableNothingToLookBackOn),

            Self::Review => say!(TableReview),
            Self::SolverScores(score, false) => say!(TableSolverScores, score),
            Self::SolverScores(score, true) => say!(TableSolverScoresBeforeBonus, score),
            Self::SolverHasNoWin => say!(TableSolverHasNoWin),
            Self::Solution => say!(TableSolution),
            Self::SolutionShown(moves, score) => say!(TableSolutionShown, moves, score),
            Self::PlayingOnAssisted => say!(TablePlayingOnAssisted),
            Self::PlayingOnForPractice => say!(TablePlayingOnForPractice),
            Self::StepOf(step, last) => say!(TableStepOf, step, last),
            Self::ThisIsAReview => say!(TableThisIsAReview),
            Self::NothingToReview => say!(TableNothingToReview),
            Self::ClockBarsReview => say!(TableClockBarsReview),

            Self::LinkCopied => say!(TableLinkCopied),
            Self::CopyThisLink(link) => say!(TableCopyThisLink, link),
            Self::PastedHasNoLink => say!(TablePastedHasNoLink),
            Self::RecordCopied => say!(TableRecordCopied),
            Self::RecordSelected => say!(TableRecordSelected),
            Self::BadRecord(cause) => sentence(cause),
            Self::ReaderUnavailable => say!(TableReaderUnavailable),
            Self::RecordOpened => say!(TableRecordOpened),
            Self::RecordOpenedAndSetAside => say!(TableRecordOpenedAndSetAside),

            Self::BeforeTimed => say!(TableBeforeTimed),
            Self::ClockStopped => say!(TableClockStopped),
            Self::EndingIsFinal => say!(TableEndingIsFinal),
            Self::GivingUpIsFinal => say!(TableGivingUpIsFinal),
            Self::Saving(message) => message.phrase(),
            Self::HelpCostsRank => say!(TableHelpCostsRank),
            Self::Restarted => say!(TableRestarted),
            Self::TwoWays => say!(TableTwoWays),
            Self::PlayedOn(Some(Device::Phone)) => say!(TablePlayedOnPhone),
            Self::PlayedOn(Some(Device::Tablet)) => say!(TablePlayedOnTablet),
            Self::PlayedOn(Some(Device::Computer)) => say!(TablePlayedOnComputer),
            Self::PlayedOn(_) => say!(TableLastPlayed),
            Self::PastedCountsNowhere => say!(TablePastedCountsNowhere),
            Self::BeforeFreshStart => say!(TableBeforeFreshStart),
            Self::AssistedCountsApart => say!(TableAssistedCountsApart),
            Self::AssistedSetsNoBest => say!(TableAssistedSetsNoBest),
            Self::NoMovesCountNowhere => say!(TableNoMovesCountNowhere),
            Self::GivenUpIsALoss => say!(TableGivenUpIsALoss),
            Self::StaysALoss => say!(TableStaysALoss),
            Self::UntimedSetsNoBest => say!(TableUntimedSetsNoBest),
            Self::NoPoints => say!(TableNoPoints),
            Self::FirstBest(game, score) => say!(TableFirstBest, score, game),
            Self::NewBest(game, was) => say!(TableNewBest, game, was),
            Self::EqualsBest(game) => say!(TableEqualsBest, game),
            Self::BestIs(game, best) => say!(TableBestIs, game, best),
            Self::LookingBack => say!(TableLookingBack),
            Self::WinnableToTheEnd => say!(TableWinnableToTheEnd),
            Self::WinnableUntil(0, _) => say!(TableWinnableAtStart),
            Self::WinnableUntil(number, all) => say!(TableWinnableUntil, number, all),

            Self::ThisIsALesson => say!(LessonThisIsALesson),
            Self::FollowTheLesson => say!(LessonFollowTheLesson),
            Self::LessonIsDone => say!(LessonIsDone),

            Self::ThisIsAPuzzle => say!(PuzzleThisIsAPuzzle),
            Self::SettingOutPuzzle => say!(PuzzleSettingOutPuzzle),
            Self::PuzzleUnavailable => say!(PuzzleUnavailable),
            Self::NoDealInPuzzle => say!(PuzzleNoDealInPuzzle),
            Self::PuzzleIsDone => say!(PuzzleIsDone),

            Self::NoHelpWhenRefereed => say!(RefereeNoHelpWhenRefereed),
            Self::EndThisGameFirst => say!(RefereeEndThisGameFirst),
            Self::BeforeRefereed(limit) => say!(RefereeBeforeRefereed, limit),
            Self::ResumesIn(wait) => say!(RefereeResumesIn, wait),
            Self::PauseOnItsWay => say!(RefereePauseOnItsWay),
            Self::NothingKnownOffline => say!(RefereeNothingKnownOffline),
            Self::EndOnItsWay => say!(RefereeEndOnItsWay),
            Self::Objection(Objection::NotStarted) => say!(RefereeNotStarted),
            Self::Objection(Objection::Paused) => say!(RefereePaused),
            Self::Objection(Objection::NoPauseLeft) => say!(RefereeNoPauseLeft),
            Self::Objection(Objection::Overtaken) => say!(RefereeOvertaken),
            Self::Objection(Objection::TooLong) => say!(RefereeTooLong),
            Self::Objection(Objection::Over) => say!(RefereeOver),
            Self::Objection(_) => say!(RefereeIllegal),
            Self::CalledOff => say!(RefereeCalledOff),
            Self::LeftTheDaily => say!(TableLeftTheDaily),
            Self::News(words) => words.phrase(),
            Self::ClosedByReferee => say!(RefereeClosedByReferee),
            Self::WaitingForReferee => say!(RefereeWaitingForReferee),
            Self::RefereeUnreachable => say!(RefereeUnreachable),
            Self::RefereeSignedOut => say!(RefereeSignedOut),
            Self::RefereeLostAccount => say!(RefereeLostAccount),
            Self::RefereeLostGame => say!(RefereeLostGame),
        }
    }
}

impl Words for Why {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Coach(rationale) => rationale.phrase(),
            Self::LeadsToWin => say!(TableWhyLeadsToWin),
            Self::Hint(Reason::FinishesSequence) => say!(TableWhyFinishesSequence),
            Self::Hint(Reason::BuildsInSuit) => say!(TableWhyBuildsInSuit),
            Self::Hint(Reason::TurnsUpCard) => say!(TableWhyTurnsUpCard),
            Self::Hint(Reason::EmptiesColumn) => say!(TableWhyEmptiesColumn),
            Self::Hint(Reason::OpensMove) => say!(TableWhyOpensMove),
            Self::Hint(Reason::FillsGap) => say!(TableWhyFillsGap),
            Self::Hint(_) => say!(TableWhyNewCards),
        }
    }
}

impl Words for Column {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Numbered(column) => say!(TableColumnNumbered, number = column + 1),
            Self::Free => say!(TableColumnFree),
        }
    }
}

impl Words for Run {
    fn phrase(&self) -> Phrase {
        match self {
            Self { head: None, more: 0 } => say!(TableRunUnknown),
            Self { head: Some(card), more: 0 } => card.phrase(),
            Self { head, more } => say!(TableRunLong, more, card = Self { head: *head, more: 0 }),
        }
    }
}

impl Words for Proposal {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Move(run, from, to) => say!(TableActionMove, run, from, to),
            Self::Deal => say!(TableActionDeal),
            Self::Draw(pile) => say!(TableActionDraw, pile = pile + 1),
            Self::Undo => say!(TableActionUndo),
            Self::Restart => say!(TableActionRestart),
        }
    }
}
