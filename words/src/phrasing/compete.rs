use super::joining::list;
use super::nouns::Suits;
use crate::compete::{MatchStatus, Message, Transfer};
use crate::{Phrase, Words, say};

impl Words for Message<'_> {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Compete => say!(CompeteCompete),
            Self::AboutCompeting => say!(CompeteAboutCompeting),
            Self::SignInToCompete => say!(CompeteSignInToCompete),
            Self::ClockIsRunning => say!(CompeteClockIsRunning),
            Self::BackToGame => say!(CompeteBackToGame),
            Self::RefereedGame => say!(CompeteRefereedGame),
            Self::Score => say!(CompeteScore),
            Self::SuitCount(suits) => Suits(suits).phrase(),

            Self::RatedMatches => say!(CompeteRatedMatches),
            Self::AboutMatches => say!(CompeteAboutMatches),
            Self::Costs => say!(CompeteCosts),
            Self::Wins => say!(CompeteWins),
            Self::CostOfAMatch => say!(CompeteCostOfAMatch),
            Self::PrizeOfAMatch => say!(CompetePrizeOfAMatch),
            Self::CostOfATournament { grant } => say!(CompeteCostOfATournament, grant),
            Self::PrizeOfATournament => say!(CompetePrizeOfATournament),
            Self::WaitingToPlay => say!(CompeteWaitingToPlay),
            Self::OwnMatches => say!(CompeteOwnMatches),
            Self::MatchTerms { suits, is_rated: true } => say!(CompeteRatedTerms, suits = Suits(suits)),
            Self::MatchTerms { suits, is_rated: false } => say!(CompeteUnratedTerms, suits = Suits(suits)),
            Self::HasChallengedYou => say!(CompeteHasChallengedYou),
            Self::Accept => say!(CompeteAccept),
            Self::Decline => say!(CompeteDecline),
            Self::Join => say!(CompeteJoin),
            Self::Invite => say!(CompeteInvite),
            Self::AboutInviting => say!(CompeteAboutInviting),
            Self::TheirName => say!(CompeteTheirName),
            Self::Kind => say!(CompeteKind),
            Self::Rated => say!(CompeteRated),
            Self::Unrated => say!(CompeteUnrated),
            Self::PlayAndInvite => say!(CompetePlayAndInvite),
            Self::PlaySuits(suits) => say!(CompetePlaySuits, suits = Suits(suits)),
            Self::MatchAgainst(status) => say!(CompeteMatchAgainst, status),
            Self::MatchInBrief { suits, is_rated } => {
                say!(CompeteMatchInBrief, terms = Self::MatchTerms { suits, is_rated })
            }
            Self::AboutMatch { suits, is_rated: true } => say!(CompeteAboutRatedMatch, suits = Suits(suits)),
            Self::AboutMatch { suits, is_rated: false } => say!(CompeteAboutUnratedMatch, suits = Suits(suits)),
            Self::HiddenScore => say!(CompeteHiddenScore),
            Self::WhileUnmatched => say!(CompeteWhileUnmatched),
            Self::WhileInvited => say!(CompeteWhileInvited),
            Self::WhileOpponentPlays => say!(CompeteWhileOpponentPlays),
            Self::CoachScores(score) => say!(CompeteCoachScores, score),
            Self::Rematch => say!(CompeteRematch),
            Self::AcceptRematch => say!(CompeteAcceptRematch),
            Self::PlayAnother => say!(CompetePlayAnother),

            Self::Ladder { suits } => say!(CompeteLadder, suits = Suits(suits)),
            Self::AboutRatings => say!(CompeteAboutRatings),
            Self::Rating => say!(CompeteRating),
            Self::ProvisionalRating(rating) => say!(CompeteProvisionalRating, rating),
            Self::ChangedRating { after, change } => say!(CompeteChangedRating, after, change = format!("{change:+}")),
            Self::RatingChart { latest, low, high } => say!(CompeteRatingChart, latest, low, high),
            Self::Matches => say!(CompeteMatches),
            Self::EmptyLadder => say!(CompeteEmptyLadder),

            Self::Replay => say!(CompeteReplay),
            Self::ReplaySideBySide => say!(CompeteReplaySideBySide),
            Self::Forward => say!(CompeteForward),
            Self::ReplayStanding { score, result, step, steps } => {
                say!(CompeteReplayStanding, score, result, step, steps)
            }
            Self::ReviewWithCoach => say!(CompeteReviewWithCoach),
            Self::Practise => say!(CompetePractise),
            Self::HowToPractise => say!(CompeteHowToPractise),

            Self::Tournaments => say!(CompeteTournaments),
            Self::AboutTournaments => say!(CompeteAboutTournaments),
            Self::OpenTournaments => say!(CompeteOpenTournaments),
            Self::OwnTournaments => say!(CompeteOwnTournaments),
            Self::ClosedTournaments => say!(CompeteClosedTournaments),
            Self::Terms { suits, limit, fee: 0, entrants } => {
                say!(CompeteFreeTerms, entrants, suits = Suits(suits), limit)
            }
            Self::Terms { suits, limit, fee, entrants } => {
                say!(CompeteTerms, suits = Suits(suits), limit, fee, entrants)
            }
            Self::EntriesClose => say!(CompeteEntriesClose),
            Self::EntriesClosed => say!(CompeteEntriesClosed),
            Self::Settled => say!(CompeteSettled),
            Self::Refunded => say!(CompeteRefunded),
            Self::Prizes(prizes) => say!(CompetePrizes, prizes = list(prizes)),
            Self::PrizeSplit => say!(CompetePrizeSplit),
            Self::PrizesIfYouEnter(prizes) => say!(CompetePrizesIfYouEnter, prizes = list(prizes)),
            Self::BeforeEntering { fee: 0, .. } => say!(CompeteBeforeEnteringFree),
            Self::BeforeEntering { balance, .. } => say!(CompeteBeforeEntering, balance),
            Self::FinishOtherGameFirst => say!(CompeteFinishOtherGameFirst),
            Self::Edit => say!(CompeteEdit),
            Self::EditTournament => say!(CompeteEditTournament),
            Self::Cancel => say!(CompeteCancel),
            Self::SaveChanges => say!(CompeteSaveChanges),
            Self::HostedBy => say!(CompeteHostedBy),
            Self::Unlisted => say!(CompeteUnlisted),
            Self::Enter { fee: 0 } => say!(CompeteEnterFree),
            Self::Enter { fee } => say!(CompeteEnter, fee),
            Self::SignInToEnter => say!(CompeteSignInToEnter),
            Self::AlreadyPlayed => say!(CompeteAlreadyPlayed),
            Self::TooLate => say!(CompeteTooLate),
            Self::Full => say!(CompeteFull),
            Self::TooFewChips { fee, balance } => say!(CompeteTooFewChips, fee, balance),
            Self::Standings => say!(CompeteStandings),
            Self::HiddenUntilPlayed => say!(CompeteHiddenUntilPlayed),
            Self::NobodyEntered => say!(CompeteNobodyEntered),
            Self::StillPlaying => say!(CompeteStillPlaying),
            Self::Prize => say!(CompetePrize),
            Self::Game => say!(CompeteGame),

            Self::Host => say!(CompeteHost),
            Self::Name => say!(CompeteName),
            Self::Suits => say!(CompeteSuits),
            Self::TimeLimit => say!(CompeteTimeLimit),
            Self::InMinutes(minutes) => say!(CompeteInMinutes, minutes),
            Self::Presets { minutes, hours, fee } => say!(CompetePresets, minutes, fee, hours),
            Self::MoreChoices => say!(CompeteMoreChoices),
            Self::ClosesIn => say!(CompeteClosesIn),
            Self::Unit => say!(CompeteUnit),
            Self::Minutes => say!(CompeteMinutes),
            Self::Hours => say!(CompeteHours),
            Self::Days => say!(CompeteDays),
            Self::Fee => say!(CompeteFee),
            Self::FeeHint { most } => say!(CompeteFeeHint, most),
            Self::WhoCanFindIt => say!(CompeteWhoCanFindIt),
            Self::Everyone => say!(CompeteEveryone),
            Self::PeopleWithLink => say!(CompetePeopleWithLink),
            Self::Create => say!(CompeteCreate),

            Self::Chips(chips) => say!(CompeteChips, chips),
            Self::Balance(chips) => say!(CompeteBalance, chips),
            Self::AboutChips { grant, top_up } => say!(CompeteAboutChips, grant, top_up),
            Self::TournamentTransfer(transfer) => say!(CompeteTournamentTransfer, transfer),
            Self::DailyTournament(day) => say!(CompeteDailyTournament, day),
        }
    }
}

impl Words for MatchStatus {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Playing => say!(CompeteStatusPlaying),
            Self::Unmatched => say!(CompeteStatusUnmatched),
            Self::OpponentPlaying => say!(CompeteStatusOpponentPlaying),
            Self::Won => say!(CompeteStatusWon),
            Self::Lost => say!(CompeteStatusLost),
            Self::Drawn => say!(CompeteStatusDrawn),
            Self::Void => say!(CompeteStatusVoid),
            Self::NotAccepted => say!(CompeteStatusNotAccepted),
        }
    }
}

impl Words for Transfer {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Grant => say!(CompeteTransferGrant),
            Self::TopUp => say!(CompeteTransferTopUp),
            Self::Fee => say!(CompeteTransferFee),
            Self::Prize => say!(CompeteTransferPrize),
            Self::Refund => say!(CompeteTransferRefund),
        }
    }
}
