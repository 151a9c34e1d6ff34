//! Whether a player is getting better, from the reports of their latest games.

use engine::{AttemptId, Flaw, Help, Summary, Variant};

use crate::player::reviews::{self, LATEST};
use crate::player::saves::Saves;

/// A game that was dropped sooner had no time for mistakes, and would flatter its player.
const LEAST_MOVES: u32 = 30;
/// The most games that are compared with as many before them.
const COMPARED: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    pub id: AttemptId,
    pub at: u64,
    pub percent_lost: u32,
    pub sequences: u32,
    pub flaws: Vec<Flaw>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Improvement {
    pub variant: Variant,
    /// The oldest first. There is at least one.
    pub games: Vec<Reviewed>,
}

impl Improvement {
    /// For each variant that has games with no help in them, the one played last first.
    pub(crate) fn all(games: &[Summary], saves: &Saves) -> Vec<Self> {
        let is_own_play =
            |game: &&&Summary| game.help == Help::Unaided && !game.is_coached && game.moves >= LEAST_MOVES;
        let reviewed = |game: &&Summary| {
            let report = reviews::report(game, saves)?;
            let flaws = report.mistakes.iter().map(|mistake| mistake.1).collect();
            Some(Reviewed {
                id: game.id,
                at: game.at,
                percent_lost: report.percent_lost,
                sequences: report.sequences,
                flaws,
            })
        };
        let latest = reviews::latest(games.iter(), LATEST);
        let of_variant = |variant| {
            let own = latest.iter().filter(|game| game.variant == variant).filter(is_own_play);
            let mut games: Vec<_> = own.filter_map(reviewed).take(LATEST).collect();
            games.reverse();
            (!games.is_empty()).then_some(Self { variant, games })
        };
        let mut all: Vec<_> = Variant::all().filter_map(of_variant).collect();
        all.sort_by_key(|each| std::cmp::Reverse(each.games.last().map(|game| game.at)));
        all
    }

    /// The games before the latest, and as many of the latest. With too few to compare, the first are none.
    pub fn halves(&self) -> [&[Reviewed]; 2] {
        match (self.games.len() / 2).min(COMPARED) {
            0 | 1 => [&[], &self.games],
            half => self.games[self.games.len() - 2 * half..].split_at(half).into(),
        }
    }

    /// Among the latest games. One with no name helps nobody, so it is given only if there is no other.
    pub fn commonest_flaw(&self) -> Option<Flaw> {
        let flaws = || self.games.iter().rev().take(COMPARED).flat_map(|game| game.flaws.iter().copied());
        flaws().max_by_key(|&flaw| (flaw != Flaw::WorseTable, flaws().filter(|&other| other == flaw).count()))
    }
}

/// The mean over these games, rounded.
pub fn percent_lost(games: &[Reviewed]) -> u32 {
    (games.iter().map(|game| game.percent_lost as usize).sum::<usize>() + games.len() / 2)
        .checked_div(games.len())
        .unwrap_or(0) as u32
}
