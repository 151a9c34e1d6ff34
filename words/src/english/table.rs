use engine::{Device, Reason, Refusal};
use protocol::referee::Objection;

use super::grammar::{capitalised, count, sentence};
use crate::table::{Bonus, Column, Message, Proposal, Run, Why};
use crate::{Words, saving};

impl Words for Message {
    fn words(&self) -> String {
        let moves = |number: usize| count(number, "move", "moves");
        let fixed = match self {
            Self::Title(Some(seed), variant) => return format!("Deal {seed} · {} · Spider Solitaire", variant.words()),
            Self::Title(None, variant) => return format!("A pasted deal · {} · Spider Solitaire", variant.words()),

            Self::Goal => "Build runs of one suit, from King down to Ace, to clear the table.",
            Self::Refused(refusal) => return refused(*refusal),
            Self::NoPlaceFor(run) => return format!("There is no place for {}.", run.words()),
            Self::PickedUp(run, places) if places.is_empty() => {
                return format!("Picked up {}. It has nowhere to go.", run.words());
            }
            Self::PickedUp(run, places) => {
                let places: Vec<_> = places.iter().map(Words::words).collect();
                return format!("Picked up {}. It can go to {}.", run.words(), places.join(" or "));
            }
            Self::NothingToRedo => "There is nothing to redo.",
            Self::Suggestion(proposal, why, bonus) => return suggestion(proposal, why, *bonus),
            Self::NoLegalMove => "No legal move is left.",
            Self::NoUsefulMoveInSight => "No useful move is in sight.",
            Self::NoUsefulMove => "No useful move is left.",
            Self::ChooseAPile => "No useful move is left. Deal one of the Draw Piles.",
            Self::OnlyTidying => "Only tidying remains.",
            Self::EndingPays(points) => return format!("Ending now pays {}.", count(*points, "point", "points")),

            Self::NewGameAndKept(false) => "New game. The game you left is kept.",
            Self::NewGameAndKept(true) => "New game. The game you left is kept, and counts as a loss for now.",
            Self::DealtAgainAndKept(false) => "Dealt again. The game you left is kept.",
            Self::DealtAgainAndKept(true) => "Dealt again. The game you left is kept, and counts as a loss for now.",
            Self::SetAside => "Your game in progress is set aside.",
            Self::Unfinished(variant) => return format!("You have an unfinished game: {}.", variant.words()),
            Self::PlayedBefore => "You have played this deal before.",
            Self::PlayedAnotherSince(variant) => {
                return format!("You have played another game since: {}.", variant.words());
            }
            Self::NoOtherGame => "There is no other recent game to go back to.",
            Self::NotInThisBrowser => "That game isn't in this browser.",
            Self::FetchingGame => "Fetching that game from your account…",
            Self::GameUnreadable => "That game can't be read from this browser's storage just now. Try again.",
            Self::BadLink(cause) => return format!("That link doesn't work: {cause}. Here is another deal."),
            Self::PlayingAsGuest => "Your session has ended, so you are playing as a guest.",

            Self::Thinking => "Thinking…",
            Self::SolverUnavailable => "The solver couldn't be started. Check your connection, and try again.",
            Self::CoachSeesNothing => "The coach sees no useful move.",
            Self::CoachsPlan => "The coach's plan, up to the next new card.",
            Self::NotInNoUndoGame => "This is a no-undo game, so it has no Undo, coach or solver.",
            Self::CanWin => "Yes, you can still win. Seeing the move marks later games of this deal as assisted too.",
            Self::CannotWin => "No: there is no win from here.",
            Self::NoWinFromHere => "There is no win from here.",
            Self::CouldNotTell => "Couldn't tell: the solver found no win, but couldn't rule one out.",
            Self::NoWinInDeal => "The solver found no win in this deal, even from the start.",
            Self::NoNeedToGoBack => "There is no need: you can still win from here.",
            Self::BeyondUndo(undos) => {
                return format!("A win was last known {} ago, which undo can't reach.", moves(*undos));
            }
            Self::TookBack(undos) => {
                let undos = moves(*undos);
                return format!("Took back {undos}. You can win from here. The solver may have missed a later win.");
            }
            Self::AskedAfterGivingUp => "You have given this game up. Choose Play on to go on with it.",
            Self::AskedAfterTheEnd => "This game is over. Its solution is in the review.",
            Self::NothingToLookBackOn => "There are no moves to look back on yet.",

            Self::Review => "Review.",
            Self::SolverScores(score, has_time_bonus) => {
                let bonus = if *has_time_bonus { ", before any time bonus" } else { "" };
                return format!(
                    "The solver scores {score} here{bonus}. Watching it marks later games of this deal as assisted."
                );
            }
            Self::SolverHasNoWin => "The solver found no win in this deal.",
            Self::Solution => "The solution.",
            Self::SolutionShown(all, score) => {
                let all = moves(*all as usize);
                return format!(
                    "That was the solver's win: {all}, for {score} points. Go back to play on from any step."
                );
            }
            Self::PlayingOnAssisted => "Your game goes on from here, assisted.",
            Self::PlayingOnForPractice => "This is practice, and won't count in your statistics.",
            Self::StepOf(step, last) => return format!("Step {step} of {last}"),
            Self::ThisIsAReview => "This is a review. Close it to play.",
            Self::NothingToReview => "There are no moves to review yet.",
            Self::ClockBarsReview => "A game against the clock can be reviewed once it has ended.",

            Self::LinkCopied => "Link copied.",
            Self::CopyThisLink(link) => return format!("Copy this page's address: {link}"),
            Self::PastedHasNoLink => "A pasted layout has no link. Copy its record instead.",
            Self::RecordCopied => "Record copied.",
            Self::RecordSelected => "The record is selected: copy it.",
            Self::BadRecord(cause) => return sentence(cause),
            Self::ReaderUnavailable => "The record reader couldn't be loaded. Check your connection, and try again.",
            Self::RecordOpened => "Record opened. It won't count in your statistics.",
            Self::RecordOpenedAndSetAside => {
                "Record opened. It won't count in your statistics. Your own game is set aside."
            }

            Self::BeforeTimed => "Ten minutes, six sequences. The cards show when the clock starts.",
            Self::ClockStopped => "The clock has stopped, and the cards are hidden.",
            Self::EndingIsFinal => "It pays what you have now, and can't be resumed.",
            Self::GivingUpIsFinal => "The analysis sees the hidden cards, so this game would count as a loss for good.",
            Self::GuestGames(games) => return saving::Message::GuestGamesFound(*games).words(),
            Self::TwoWays => {
                "It was played differently on another device or tab. Pick the line to go on with; both are kept."
            }
            Self::PlayedOn(Some(Device::Phone)) => "Played on a phone",
            Self::PlayedOn(Some(Device::Tablet)) => "Played on a tablet",
            Self::PlayedOn(Some(Device::Computer)) => "Played on a computer",
            Self::PlayedOn(_) => "Last played",
            Self::PastedCountsNowhere => "Practice doesn't count in your statistics.",
            Self::BeforeFreshStart => "This game is from before your statistics were started afresh.",
            Self::AssistedCountsApart => "An assisted game is counted apart, and sets no best score.",
            Self::AssistedSetsNoBest => "That counts as a loss. An assisted game sets no best score.",
            Self::NoMovesCountNowhere => "A game with no moves doesn't count in your statistics.",
            Self::GivenUpIsALoss => "That counts as a loss, even if you play on.",
            Self::StaysALoss => "It still counts as a loss: it was given up, or left and then finished with help.",
            Self::UntimedSetsNoBest => "An untimed game sets no best score.",
            Self::NoPoints => "No points this time.",
            Self::FirstBest(game, score) => return format!("{score} is your first best score in {}.", game.words()),
            Self::NewBest(game, was) => return format!("A new best score in {}, up from {was}.", game.words()),
            Self::EqualsBest(game) => return format!("That equals your best score in {}.", game.words()),
            Self::BestIs(game, best) => return format!("Your best score in {} is {best}.", game.words()),
            Self::LookingBack => "Looking for where it was lost…",
            Self::WinnableToTheEnd => "Hindsight: it could still have been won from where you stopped.",
            Self::WinnableUntil(0, _) => {
                "Hindsight: seeing every card, it could be won from the start. The solver found no later win, though \
                 there may be one."
            }
            Self::WinnableUntil(number, all) => {
                return format!(
                    "Hindsight: seeing every card, it could still be won after move {number} of {all}. The solver found \
                     no later win, though there may be one."
                );
            }

            Self::ThisIsALesson => "This is a lesson. Choose Play for a game.",
            Self::FollowTheLesson => "That is allowed, but for this lesson do what is lit.",
            Self::LessonIsDone => "This lesson is done.",

            Self::ThisIsAPuzzle => "This is a puzzle. Choose Show for its solution, or Play for a game.",
            Self::SettingOutPuzzle => "Setting out the cards…",
            Self::PuzzleUnavailable => "The puzzle couldn't be loaded. Check your connection, and choose Again.",
            Self::NoDealInPuzzle => "A puzzle is solved without dealing.",
            Self::PuzzleIsDone => "This puzzle is done.",

            Self::NoHelpWhenRefereed => "Hints, the coach and the solver are off in a refereed game.",
            Self::EndThisGameFirst => "End this game first, then start another from Compete.",
            Self::BeforeRefereed(limit) => {
                let limit = limit.words();
                return format!("You have {limit}. The clock starts when you say go, or by itself within a minute.");
            }
            Self::ResumesIn(wait) => return format!("The clock starts by itself in {}.", wait.words()),
            Self::PauseOnItsWay => "The clock runs until the referee hears of the pause.",
            Self::NothingKnownOffline => "The table returns by itself once the referee can be reached.",
            Self::EndOnItsWay => "The game ends, and is scored, as soon as the referee hears of it.",
            Self::Objection(objection) => objection_to(*objection),
            Self::CalledOff => "The tournament was removed, which ended this game. Your entry fee is back.",
            Self::LeftTheDaily => {
                "You left the daily deal. Only your first attempt is ranked, and it is a loss until you resume it."
            }
            Self::News(words) => words,
            Self::ClosedByReferee => "The referee has closed the game, with this score.",
            Self::WaitingForReferee => "Waiting for the referee, and the clock is running…",
            Self::RefereeUnreachable => "The referee can't be reached, and the clock is running. Trying again…",
            Self::RefereeSignedOut => "You are signed out, and the clock is running. Sign in again to go on.",
            Self::RefereeLostAccount => "This account has been deleted, so the game can't go on.",
            Self::RefereeLostGame => "The referee no longer knows this game. Reload the page.",
        };
        fixed.to_owned()
    }
}

/// The engine's own wording suits a player, but for its short names of cards.
fn refused(refusal: Refusal) -> String {
    match refusal {
        Refusal::DoesNotFit { card, onto } => format!(
            "{} can't go on {}: it needs a card one rank higher, or an empty column.",
            card.words(),
            onto.words()
        ),
        _ => sentence(refusal),
    }
}

fn objection_to(objection: Objection) -> &'static str {
    match objection {
        Objection::NotStarted => "The game has not started.",
        Objection::Paused => "The game is paused.",
        Objection::NoPauseLeft => "You have used all 60 seconds of pause.",
        Objection::Overtaken => "Another move was played first.",
        Objection::TooLong => "A refereed game holds no more actions than this.",
        Objection::Over => "The game has ended.",
        _ => "The referee didn't allow that move.",
    }
}

fn suggestion(proposal: &Proposal, why: &Why, bonus: Option<Bonus>) -> String {
    let cost = match bonus {
        None => "",
        Some(Bonus::Stands) => " It costs the 100-point bonus.",
        Some(Bonus::Spent) => " Its bonus is spent already.",
    };
    format!("{}: {}.{cost}", capitalised(&proposal.words()), why.words())
}

impl Words for Why {
    fn words(&self) -> String {
        let fixed = match self {
            Self::Coach(rationale) => return rationale.words(),
            Self::LeadsToWin => "leads to a win",
            Self::Hint(Reason::FinishesSequence) => "finishes a sequence",
            Self::Hint(Reason::BuildsInSuit) => "builds in suit",
            Self::Hint(Reason::TurnsUpCard) => "turns up a card",
            Self::Hint(Reason::EmptiesColumn) => "empties a column",
            Self::Hint(Reason::OpensMove) => "opens a better move",
            Self::Hint(Reason::FillsGap) => "fills a gap, so that you can deal",
            Self::Hint(_) => "brings new cards",
        };
        fixed.to_owned()
    }
}

impl Words for Column {
    fn words(&self) -> String {
        match self {
            Self::Numbered(column) => format!("column {}", column + 1),
            Self::Free => "the Free Column".to_owned(),
        }
    }
}

impl Words for Run {
    fn words(&self) -> String {
        let head = self.head.map_or("a card".to_owned(), |card| card.words());
        if self.more == 0 { head } else { format!("{head} and {}", count(self.more, "more card", "more cards")) }
    }
}

impl Words for Proposal {
    fn words(&self) -> String {
        match self {
            Self::Move(run, from, to) => format!("{} from {} to {}", run.words(), from.words(), to.words()),
            Self::Deal => "deal from the stock".to_owned(),
            Self::Draw(pile) => format!("deal Draw Pile {}", pile + 1),
            Self::Undo => "undo".to_owned(),
        }
    }
}
