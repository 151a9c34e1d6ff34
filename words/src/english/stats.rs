use engine::Category;

use super::grammar::count;
use crate::Words;
use crate::stats::Message;

impl Words for Message {
    fn words(&self) -> String {
        let fixed = match self {
            Self::KeptInThisBrowser => "These are kept in this browser. [Sign up] to have them on every device.",
            Self::NeedsScripts => "Statistics need JavaScript.",
            Self::NothingPlayed => "Your win rate, your streaks and your best games will gather here.",
            Self::PlayFirstGame => "Play a game",
            Self::Unplayed => "Games you haven't played",

            Self::CountingAll => "Counting every game",
            Self::CountingSince(day) => return format!("Counting since {day}"),
            Self::FreshStart => "A fresh start",
            Self::AboutFreshStart => {
                "Starting afresh sets the figures and charts back to zero. No game is deleted: the history keeps them \
                 all, and you can count everything again at any time."
            }
            Self::StartAfresh => "Start afresh",
            Self::StartedAfresh(day) => return format!("You started afresh on {day}."),
            Self::CountEverything => "Count everything again",

            Self::Played => "Played",
            Self::Wins | Self::Won => "Won",
            Self::WinRate => "Win rate",
            Self::BestScore => "Best score",
            Self::FewestMoves => "Fewest moves",
            Self::FastestWin => "Fastest win",
            Self::CurrentStreak => "Current streak",
            Self::BestStreak => "Best streak",
            Self::WinsWithoutUndo => "Wins without undo",
            Self::InProgress => "In progress",
            Self::AssistedWins => "Assisted wins",
            Self::CoachWinRate => "The coach's win rate",
            Self::Of(some, all) => return format!("{some} of {all}"),

            Self::ResultsOverTime => "Results over time",
            Self::Show => "Show",
            Self::AllGames => "All games",
            Self::NothingToChart => "Finish a game, and it shows here.",
            Self::Trend { window, latest, low, high } => {
                let games = window.map_or("so far".to_owned(), |games| format!("over your latest {games} games"));
                let range = format!(" It has been between {low}% and {high}%.");
                return format!("Your win rate {games} is {latest}%.{}", if low < high { &range } else { "" });
            }
            Self::AsList => "Read it as a list",
            Self::After { games, day } => return format!("After game {games}, {day}"),
            Self::Scores => "Scores",
            Self::Chart { games, won, from, to, games_per_bar, top } => {
                let [games, bar] = [games, games_per_bar].map(|&games| count(games, "game", "games"));
                return format!(
                    "{games}, {won} won, from {from} to {to}. A bar stands for {bar}: its height is the score, up to \
                     {top}, and wins are filled."
                );
            }

            Self::History => "History",
            Self::NoGames => "No games yet.",
            Self::Range { first, last, all } => return format!("{first} to {last} of {all}"),
            Self::Newest => "Newest",
            Self::Newer => "Newer",
            Self::Older => "Older",
            Self::Oldest => "Oldest",

            Self::Ended => "Ended",
            Self::Left => "Left",
            Self::GivenUp => "Given up",
            Self::BeingPlayed => "Being played",
            Self::UnratedMatch => "Unrated match",
            Self::RatedMatch => "Rated match",
            Self::Tournament => "Tournament",
            Self::Game(variant, Some(seed)) => return format!("{}, deal {seed}", variant.words()),
            Self::Game(variant, None) => return variant.words(),
            Self::Date(date) => date,
            Self::Score(score) => return format!("score {score}"),
            Self::Moves(moves) => return count(*moves, "move", "moves"),
            Self::Time(time) => return time.words(),
            Self::Pasted => "practice",
            Self::Daily => "daily",
            Self::Assisted => "assisted",
            Self::Coached => "coached",
            Self::NoUndo => "no undo",
            Self::Untimed => "untimed",
            Self::LossUntilWon => "left once, so a loss unless won unassisted",
            Self::Resume => "Resume",
            Self::DealAgain => "Deal again",
            Self::Review => "Review",
            Self::Result => "Result",

            Self::Keeping => "Keeping your games",
            Self::StorageLasts => "This browser has agreed to keep your games until you clear its data.",
            Self::StorageMayBeCleared => {
                "Spider asks this browser to keep your games, but it hasn't promised to. It may clear them when it is \
                 short of space, and Safari does after seven days without a visit."
            }
            Self::AboutTransfer => {
                "Export saves your games and settings as a file. Import adds such a file to what is here, in this \
                 browser or another."
            }
            Self::Export => "Export games",
            Self::Import => "Import games",
        };
        fixed.to_owned()
    }
}

impl Words for Category {
    fn words(&self) -> String {
        match self {
            Self::NoUndo(variant) => format!("{}, no undo", variant.words()),
            _ => self.variant().words(),
        }
    }
}
