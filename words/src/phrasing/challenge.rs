use protocol::challenge::{Aid, Rival};

use crate::challenge::Message;
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match self {
            Self::ChallengeAFriend => say!(ChallengeChallengeAFriend),
            Self::AboutChallenges => say!(ChallengeAboutChallenges),
            Self::YourName => say!(ChallengeYourName),
            Self::NameHint => say!(ChallengeNameHint),
            Self::Make => say!(ChallengeMake),
            Self::Making => say!(ChallengeMaking),
            Self::NoSuchGame => say!(ChallengeNoSuchGame),
            Self::WillSendLater => say!(ChallengeWillSendLater),
            Self::WillKeepTrying => say!(ChallengeWillKeepTrying),
            Self::NeedsScripts => say!(ChallengeNeedsScripts),

            Self::ChallengesYou(name) => say!(ChallengeChallengesYou, name = who(name)),
            Self::Untitled => say!(ChallengeUntitled),
            Self::Terms(game, Some(score), aid) => say!(ChallengeTerms, game, score = aided(*score, *aid)),
            Self::Terms(game, None, _) => say!(ChallengeTermsUnwon, game),
            Self::TermsOfRematch(game) => say!(ChallengeTermsOfRematch, game),
            Self::Invite(game) => say!(ChallengeInvite, game),
            Self::Share => say!(ChallengeShare),
            Self::Expired => say!(ChallengeExpired),
            Self::Full => say!(ChallengeFull),
            Self::PlayAnyway => say!(ChallengePlayAnyway),
            Self::BadLink => say!(ChallengeBadLink),

            Self::ToBeat(Rival { name: Some(name), score: Some(score), aid }) => {
                say!(ChallengeToBeat, score = aided(*score, *aid), name)
            }
            Self::ToBeat(Rival { name: None, score: Some(score), aid }) => {
                say!(ChallengeToBeatGuest, score = aided(*score, *aid))
            }
            Self::ToBeat(Rival { name: Some(name), .. }) => say!(ChallengeAnyWinBeats, name),
            Self::ToBeat(_) => say!(ChallengeAnyWinBeatsGuest),
            Self::NothingToBeat => say!(ChallengeNothingToBeat),
            Self::NotYourEntry => say!(ChallengeNotYourEntry),

            Self::Results => say!(ChallengeResults),
            Self::Sending => say!(ChallengeSending),
            Self::PlayFirst => say!(ChallengePlayFirst),
            Self::Play => say!(ChallengePlay),
            Self::Ready => say!(ChallengeReady),
            Self::RematchReady => say!(ChallengeRematchReady),
            Self::TheyAreTold => say!(ChallengeTheyAreTold),
            Self::YouWon => say!(ChallengeYouWon),
            Self::YouLost => say!(ChallengeYouLost),
            Self::Drawn => say!(ChallengeDrawn),
            Self::Place { place, of } => say!(ChallengePlace, place, of),
            Self::Unranked => say!(ChallengeUnranked),
            Self::OpenUntil(game) => say!(ChallengeOpenUntil, game),
            Self::Closed(game) => say!(ChallengeClosed, game),
            Self::PassItOn => say!(ChallengePassItOn),
            Self::Honour => say!(ChallengeHonour),
            Self::GiveYourName => say!(ChallengeGiveYourName),
            Self::SaveName => say!(ChallengeSaveName),
            Self::SignUpToKeep => say!(ChallengeSignUpToKeep),
            Self::AGuest => say!(ChallengeAGuest),
            Self::Guest => say!(ChallengeGuest),
            Self::Result => say!(ChallengeResult),
            Self::Score => say!(ChallengeScore),
            Self::Moves => say!(ChallengeMoves),
            Self::Undos => say!(ChallengeUndos),
            Self::Time => say!(ChallengeTime),
            Self::Help => say!(ChallengeHelp),
            Self::Tally => say!(ChallengeTally),
            Self::Game => say!(ChallengeGame),
            Self::Won => say!(ChallengeWon),
            Self::NotWon => say!(ChallengeNotWon),
            Self::Playing => say!(ChallengePlaying),
            Self::Resume => say!(ChallengeResume),
            Self::AskToFreeze => say!(ChallengeAskToFreeze),
            Self::FreezingIsFinal => say!(ChallengeFreezingIsFinal),
            Self::ShowTheirMoves => say!(ChallengeShowTheirMoves),
            Self::Aided(None) => say!(ChallengeUnaided),
            Self::Aided(Some(Aid::Coach)) => say!(ChallengeCoached),
            Self::Aided(Some(Aid::Solver)) => say!(ChallengeAssisted),
            Self::Aided(Some(Aid::Time)) => say!(ChallengeUntimed),
            Self::Aided(Some(Aid::Retry)) => say!(ChallengeRetried),
            Self::Tallied(won, lost, drawn) if won > lost => say!(ChallengeLeading, won, lost, drawn),
            Self::Tallied(won, lost, drawn) if won < lost => say!(ChallengeTrailing, won, lost, drawn),
            Self::Tallied(won, lost, drawn) => say!(ChallengeLevel, won, lost, drawn),
            Self::StepThrough => say!(ChallengeStepThrough),
            Self::BackToResults => say!(ChallengeBackToResults),
            Self::Rematch => say!(ChallengeRematch),
            Self::PlayRematch => say!(ChallengePlayRematch),
            Self::SeeRematch => say!(ChallengeSeeRematch),
            Self::RematchSent => say!(ChallengeRematchSent),

            Self::NewEntry(name) => say!(ChallengeNewEntry, name = who(name)),
            Self::NewRematch(name) => say!(ChallengeNewRematch, name = who(name)),
            Self::NewMatch(name) => say!(ChallengeNewMatch, name),
            Self::Listed { variant: game, entries, has_news: false } => say!(ChallengeListed, entries, game),
            Self::Listed { variant: game, entries, has_news: true } => say!(ChallengeListedWithNews, entries, game),
            Self::Unfinished(game) => say!(ChallengeUnfinished, game),
            Self::From(Some(name)) => say!(ChallengeFrom, name),
            Self::From(None) => say!(ChallengeToPlay),
            Self::Yours => say!(ChallengeYours),
            Self::With(0) => say!(ChallengeWithOne),
            Self::With(others) => say!(ChallengeWith, others),
        }
    }
}

fn who(name: &Option<String>) -> Phrase {
    name.as_ref().map_or(Message::AGuest.phrase(), Words::phrase)
}

fn aided(score: u32, aid: Option<Aid>) -> Phrase {
    match aid {
        None => score.phrase(),
        Some(Aid::Coach) => say!(ChallengeScoreCoached, score),
        Some(Aid::Solver) => say!(ChallengeScoreAssisted, score),
        Some(Aid::Time) => say!(ChallengeScoreUntimed, score),
        Some(Aid::Retry) => say!(ChallengeScoreRetried, score),
    }
}
