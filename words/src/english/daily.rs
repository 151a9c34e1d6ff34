use super::nouns::suits;
use crate::Words;
use crate::daily::Message;

impl Words for Message {
    fn words(&self) -> String {
        match *self {
            Self::Title(day) => format!("Daily deal, {}", day.words()),
            Self::Description => {
                "One winnable deal of Spider Solitaire for each suit count, the same for everyone.".into()
            }
            Self::AboutDeals => {
                "The same deals for everyone, each proven winnable. New ones come at midnight, your time.".into()
            }
            Self::PlaySuits(number) => format!("Play {}", suits(number)),
            Self::EarlierMonth => "Earlier month".into(),
            Self::LaterMonth => "Later month".into(),
            Self::NoSuchDay => "That link doesn't name a day".into(),
            Self::HowToWriteADay => "A day is written as year, month and day, like 2026-12-25.".into(),

            Self::AlsoToday => "Also today".into(),
            Self::Puzzles => "Today's three puzzles".into(),
            Self::AboutPuzzles => "Five minutes. Solving them keeps your streak too.".into(),
            Self::NoChallenges => "After any game, Challenge a friend gives you a link to send.".into(),

            Self::Leaderboards => "Leaderboards".into(),
            Self::AboutRanking => {
                "A member's first attempt ranks, unless it is coached or assisted. The server replays every move, but \
                 the rest rests on honour: anyone can feed a numbered deal to a solver."
                    .into()
            }
            Self::SignUpToRank => "[Sign up] to be listed.".into(),
            Self::Leaderboard { suits: number } => format!("Leaderboard, {}", suits(number)),
            Self::SuitCount(number) => suits(number),
            Self::Result => "Result".into(),
            Self::Score => "Score".into(),
            Self::Time => "Time".into(),
            Self::Won => "Won".into(),
            Self::NotWon => "Not won".into(),
            Self::Coached(true) => "Won, coached".into(),
            Self::Coached(false) => "Not won, coached".into(),
            Self::Assisted(true) => "Won, assisted".into(),
            Self::Assisted(false) => "Not won, assisted".into(),
            Self::NobodyPlayed => "Nobody has played it yet.".into(),
        }
    }
}
