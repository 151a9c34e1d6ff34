//! Which of a player's attempts at a deal stands for them.

use engine::{AttemptId, Origin, Summary, Variant};

use crate::saves::Saves;

/// A numbered deal.
pub type Numbered = (Variant, Option<u32>);

pub fn is_at(deal: Numbered, game: &Summary) -> bool {
    (game.variant, game.seed) == deal && game.origin != Origin::Pasted
}

/// The first attempt to have had a result, once any is finished. One that was only left may yet be resumed.
pub fn entry(deal: Numbered, saves: &Saves) -> Option<AttemptId> {
    results(deal, saves).find(|game| game.is_over || game.is_given_up)?;
    first(deal, saves)
}

/// Whether another attempt at the game's deal had its result first.
pub fn is_retry(game: &Summary, saves: &Saves) -> bool {
    first((game.variant, game.seed), saves).is_some_and(|first| first != game.id)
}

fn first(deal: Numbered, saves: &Saves) -> Option<AttemptId> {
    results(deal, saves).min_by_key(|game| (game.at, game.id)).map(|game| game.id)
}

fn results(deal: Numbered, saves: &Saves) -> impl Iterator<Item = &Summary> {
    saves.summaries().filter(move |game| is_at(deal, game) && game.is_decided())
}
