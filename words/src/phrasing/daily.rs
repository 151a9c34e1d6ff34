use super::nouns::Suits;
use crate::daily::Message;
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Title(day) => say!(DailyTitle, day),
            Self::Description => say!(DailyDescription),
            Self::AboutDeals => say!(DailyAboutDeals),
            Self::PlaySuits(suits) => say!(DailyPlaySuits, suits = Suits(suits)),
            Self::EarlierMonth => say!(DailyEarlierMonth),
            Self::LaterMonth => say!(DailyLaterMonth),
            Self::NoSuchDay => say!(DailyNoSuchDay),
            Self::HowToWriteADay => say!(DailyHowToWriteADay),

            Self::AlsoToday => say!(DailyAlsoToday),
            Self::Puzzles => say!(DailyPuzzles),
            Self::AboutPuzzles => say!(DailyAboutPuzzles),
            Self::NoChallenges => say!(DailyNoChallenges),

            Self::Leaderboards => say!(DailyLeaderboards),
            Self::AboutRanking => say!(DailyAboutRanking),
            Self::SignUpToRank => say!(DailySignUpToRank),
            Self::Leaderboard { suits } => say!(DailyLeaderboard, suits = Suits(suits)),
            Self::SuitCount(suits) => Suits(suits).phrase(),
            Self::Result => say!(DailyResult),
            Self::Score => say!(DailyScore),
            Self::Time => say!(DailyTime),
            Self::Won => say!(DailyWon),
            Self::NotWon => say!(DailyNotWon),
            Self::Playing => say!(DailyPlaying),
            Self::Coached(true) => say!(DailyWonCoached),
            Self::Coached(false) => say!(DailyNotWonCoached),
            Self::Assisted(true) => say!(DailyWonAssisted),
            Self::Assisted(false) => say!(DailyNotWonAssisted),
            Self::NobodyPlayed => say!(DailyNobodyPlayed),
        }
    }
}
