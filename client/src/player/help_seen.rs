//! The help that a player has seen for a deal. It is a fact of its own, and marks a game only as that is played on.

use engine::{Attempt, Deal, Help, Origin, Summary, Variant};

use crate::player::facts::{self, HelpKind};
use crate::player::saves::Saves;

/// The two marks that help leaves on a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub is_assisted: bool,
    pub is_coached: bool,
}

impl Marks {
    pub fn or(self, other: Self) -> Self {
        Self { is_assisted: self.is_assisted || other.is_assisted, is_coached: self.is_coached || other.is_coached }
    }
}

/// A deal with no number is known by its one game.
fn name(kind: HelpKind, game: &Attempt) -> String {
    let deal = game.deal();
    facts::help(deal.variant(), deal.seed().map_or_else(|| game.id().to_string(), |seed| seed.to_string()), kind)
}

/// The value of help that was seen where no game counted, as in a pasted copy. It marks the games that follow.
const AHEAD_OF_PLAY: &str = "ahead";

/// Notes help that is seen at this game, unless it could mark nothing that it doesn't mark already.
pub fn note(kind: HelpKind, game: &Attempt, saves: &mut Saves, now: u64) {
    let others = saves.games_of(game.deal().variant(), game.deal().seed());
    let unfinished = others.filter(|other| other.id != game.id() && !other.is_over).map(|other| other.first_move_at);
    let latest = unfinished.chain((!game.summary().is_over).then(|| game.started_at())).max();
    let is_ahead = game.is_blank() || game.origin() == Origin::Pasted;
    let is_news = match saves.fact(&name(kind, game)) {
        Some(fact) => fact.value != AHEAD_OF_PLAY && (is_ahead || Some(fact.at) < latest),
        None => latest.is_some() || is_ahead || kind == HelpKind::Solution,
    };
    if is_news {
        let value = if is_ahead { AHEAD_OF_PLAY } else { "" };
        saves.set_fact(name(kind, game), value.to_owned(), now.max(latest.unwrap_or(0)));
    }
}

/// Notes that a deal's solution has been seen away from the table.
pub fn note_solution(deal: &Deal, saves: &mut Saves, now: u64) {
    let name = deal.seed().map(|seed| facts::help(deal.variant(), seed, HelpKind::Solution));
    if let Some(name) = name.filter(|name| saves.fact(name).is_none()) {
        saves.set_fact(name, String::new(), now);
    }
}

/// Notes that another player's game of a deal has been seen, which marks the games of it that are under way.
pub fn note_moves(variant: Variant, seed: u32, saves: &mut Saves, now: u64) {
    let latest =
        saves.games_of(variant, Some(seed)).filter(|game| !game.is_final()).map(|game| game.first_move_at).max();
    let name = facts::help(variant, seed, HelpKind::Answer);
    if saves.fact(&name).is_none_or(|fact| fact.value != AHEAD_OF_PLAY && Some(fact.at) < latest) && latest.is_some() {
        saves.set_fact(name, String::new(), now.max(latest.unwrap_or(0)));
    }
}

/// What the game's next move is marked with.
pub fn marks(game: &Attempt, saves: &Saves) -> Marks {
    marks_since(game.started_at(), game, saves)
}

/// Whether any has been seen that marks this game.
pub fn has_asked(game: &Attempt, saves: &Saves) -> bool {
    let kinds = [HelpKind::Coach, HelpKind::Answer, HelpKind::Solution];
    kinds.into_iter().any(|kind| was_seen_since(game.started_at(), kind, game, saves))
}

fn was_seen_since(begun_at: u64, kind: HelpKind, game: &Attempt, saves: &Saves) -> bool {
    saves.fact(&name(kind, game)).is_some_and(|fact| fact.at >= begun_at || fact.value == AHEAD_OF_PLAY)
}

/// The marks of a game of the same deal that was begun at this time. A solution marks all, and other help those that
/// had been begun when it was seen.
fn marks_since(begun_at: u64, game: &Attempt, saves: &Saves) -> Marks {
    Marks {
        is_assisted: was_seen_since(0, HelpKind::Solution, game, saves)
            || was_seen_since(begun_at, HelpKind::Answer, game, saves),
        is_coached: was_seen_since(begun_at, HelpKind::Coach, game, saves),
    }
}

/// Which marks would cost the player a rank, if help were seen at this game. A challenge ranks a coached entry.
pub fn stakes(game: &Attempt, is_challenge: bool, saves: &Saves) -> Marks {
    let mut games = saves.games_of(game.deal().variant(), game.deal().seed());
    let is_daily = game.origin() == Origin::Daily || games.any(|other| other.origin == Origin::Daily);
    let had = match saves.entry(game.deal()) {
        _ if !is_daily && !is_challenge => return Marks::default(),
        Some(entry) if entry.is_final() => return Marks::default(),
        Some(entry) => {
            let begun_at = if entry.id == game.id() { game.started_at() } else { entry.first_move_at };
            let own = Marks { is_assisted: entry.help != Help::Unaided, is_coached: entry.is_coached };
            marks_since(begun_at, game, saves).or(own)
        }
        None => marks(game, saves),
    };
    let is_ranked_daily = is_daily && had == Marks::default();
    Marks { is_assisted: is_ranked_daily || is_challenge && !had.is_assisted, is_coached: is_ranked_daily }
}

/// Whether the coach may speak of a stored game without a question first. It may not of one that is being played, of
/// a no-undo game that could still be won, or of a daily deal that could still rank.
pub fn may_be_coached(game: &Summary, saves: &Saves) -> bool {
    let games = || saves.games_of(game.variant, game.seed);
    let advice = game.seed.and_then(|seed| saves.fact(&facts::help(game.variant, seed, HelpKind::Coach)));
    let could_rank =
        |entry: &Summary| !entry.is_final() && !entry.is_coached && entry.help == Help::Unaided && advice.is_none();
    let is_at_stake =
        games().any(|each| each.origin == Origin::Daily) && engine::entry(games()).is_some_and(could_rank);
    (game.is_final() || game.is_decided() && !game.is_in_progress() && !game.is_no_undo) && !is_at_stake
}
