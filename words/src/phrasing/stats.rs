use engine::Category;

use super::joining::sentences;
use crate::stats::Message;
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match self {
            Self::KeptInThisBrowser => say!(StatsKeptInThisBrowser),
            Self::NeedsScripts => say!(StatsNeedsScripts),
            Self::NothingPlayed => say!(StatsNothingPlayed),
            Self::PlayFirstGame => say!(StatsPlayFirstGame),
            Self::Unplayed => say!(StatsUnplayed),

            Self::CountingAll => say!(StatsCountingAll),
            Self::CountingSince(day) => say!(StatsCountingSince, day),
            Self::FreshStart => say!(StatsFreshStart),
            Self::AboutFreshStart => say!(StatsAboutFreshStart),
            Self::StartAfresh => say!(StatsStartAfresh),
            Self::StartedAfresh(day) => say!(StatsStartedAfresh, day),
            Self::CountEverything => say!(StatsCountEverything),

            Self::Played => say!(StatsPlayed),
            Self::Wins => say!(StatsWins),
            Self::Won => say!(StatsWon),
            Self::WinRate => say!(StatsWinRate),
            Self::BestScore => say!(StatsBestScore),
            Self::FewestMoves => say!(StatsFewestMoves),
            Self::FastestWin => say!(StatsFastestWin),
            Self::CurrentStreak => say!(StatsCurrentStreak),
            Self::BestStreak => say!(StatsBestStreak),
            Self::WinsWithoutUndo => say!(StatsWinsWithoutUndo),
            Self::InProgress => say!(StatsInProgress),
            Self::AssistedWins => say!(StatsAssistedWins),
            Self::CoachWinRate => say!(StatsCoachWinRate),
            Self::Of(some, all) => say!(StatsOf, some, all),

            Self::ResultsOverTime => say!(StatsResultsOverTime),
            Self::Show => say!(StatsShow),
            Self::AllGames => say!(StatsAllGames),
            Self::NothingToChart => say!(StatsNothingToChart),
            Self::Trend { window, latest, low, high } => trend(*window, *latest, *low, *high),
            Self::AsList => say!(StatsAsList),
            Self::After { games, day } => say!(StatsAfter, games, day),
            Self::Scores => say!(StatsScores),
            Self::Chart { games, won, from, to, games_per_bar, top } => {
                say!(StatsChart, games, won, from, to, games_per_bar, top)
            }

            Self::History => say!(StatsHistory),
            Self::NoGames => say!(StatsNoGames),
            Self::Range { first, last, all } => say!(StatsRange, first, last, all),
            Self::Newest => say!(StatsNewest),
            Self::Newer => say!(StatsNewer),
            Self::Older => say!(StatsOlder),
            Self::Oldest => say!(StatsOldest),

            Self::Ended => say!(StatsEnded),
            Self::Left => say!(StatsLeft),
            Self::GivenUp => say!(StatsGivenUp),
            Self::BeingPlayed => say!(StatsBeingPlayed),
            Self::UnratedMatch => say!(StatsUnratedMatch),
            Self::RatedMatch => say!(StatsRatedMatch),
            Self::Tournament => say!(StatsTournament),
            Self::Game(game, Some(seed)) => say!(StatsGame, game, seed = seed.to_string()),
            Self::Game(game, None) => game.phrase(),
            Self::Date(date) => date.phrase(),
            Self::Score(score) => say!(StatsScore, score),
            Self::Moves(moves) => say!(StatsMoves, moves),
            Self::Time(time) => time.phrase(),
            Self::Pasted => say!(StatsPasted),
            Self::Daily => say!(StatsDaily),
            Self::Assisted => say!(StatsAssisted),
            Self::Coached => say!(StatsCoached),
            Self::NoUndo => say!(StatsNoUndo),
            Self::Untimed => say!(StatsUntimed),
            Self::LossUntilWon => say!(StatsLossUntilWon),
            Self::Resume => say!(StatsResume),
            Self::DealAgain => say!(StatsDealAgain),
            Self::Review => say!(StatsReview),
            Self::Result => say!(StatsResult),

            Self::Keeping => say!(StatsKeeping),
            Self::StorageLasts => say!(StatsStorageLasts),
            Self::StorageMayBeCleared => say!(StatsStorageMayBeCleared),
            Self::AboutTransfer => say!(StatsAboutTransfer),
            Self::Export => say!(StatsExport),
            Self::Import => say!(StatsImport),
        }
    }
}

impl Words for Category {
    fn phrase(&self) -> Phrase {
        match self {
            Self::NoUndo(game) => say!(StatsCategoryNoUndo, game),
            _ => self.variant().phrase(),
        }
    }
}

fn trend(window: Option<usize>, latest: u32, low: u32, high: u32) -> Phrase {
    let rate = window.map_or(say!(StatsTrendSoFar, latest), |games| say!(StatsTrendLately, games, latest));
    if low < high { sentences(&[rate, say!(StatsTrendRange, low, high)]) } else { rate }
}
