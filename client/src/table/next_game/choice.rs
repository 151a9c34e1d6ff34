//! Which saved game a player means, and how a new one is begun.

use engine::{Attempt, AttemptId, Deal, Help, Origin, Outcome, Summary};
use protocol::settings::{Setting, Value};

use crate::io::Io;
use crate::table::address::{Address, Intent};
use crate::table::game::Own;

pub fn time_limit(deal: &Deal) -> Option<u32> {
    deal.variant().mode().has_clock().then_some(protocol::referee::TIME_LIMIT)
}

pub fn fresh(deal: Deal, time_limit: Option<u32>, origin: Origin, io: &mut Io) -> Attempt {
    Attempt::new(io.random().into(), deal, time_limit, origin, io.now.date).expect("the limit suits the deal")
}

/// Another try at a game's deal. A pasted layout may have been arranged to win, so it never counts.
pub fn again(game: &Attempt, time_limit: Option<u32>, io: &mut Io) -> Attempt {
    let origin = match game.origin() {
        _ if game.deal().seed().is_none() => Origin::Pasted,
        Origin::Daily => Origin::Daily,
        _ => Origin::Dealt,
    };
    fresh(game.deal().clone(), time_limit, origin, io)
}

/// Whether a game that hasn't been played is dealt anew, since this choice can't apply to it. A link's deal stays.
pub fn makes_way_for(setting: Setting, value: Value, own: &Own) -> bool {
    let attempt = own.attempt();
    let is_untouched = !is_begun(&attempt.summary()) && attempt.origin() == Origin::Dealt;
    is_untouched
        && (setting == Setting::Grade || (setting, value) == (Setting::NoUndo, Value::On) && !own.is_untouched())
}

/// Whether it has a move in it, or a clock that has run.
fn is_begun(game: &Summary) -> bool {
    game.outcome != Outcome::Unplayed || game.played_ms > 0
}

fn is_under_way(game: &Summary) -> bool {
    game.is_in_progress() || game.outcome == Outcome::Unplayed && is_begun(game) && !game.is_over
}

fn latest(games: &[Summary], is_wanted: &dyn Fn(&Summary) -> bool) -> Option<Summary> {
    // A new game is dealt in the same millisecond as the last is left.
    games.iter().filter(|game| is_wanted(game)).max_by_key(|game| (game.touched_at, !is_begun(game), game.id)).copied()
}

/// The game last played, unless the player is done with it.
pub fn in_progress(games: &[Summary], address: &Address) -> Option<Summary> {
    latest(games, &|game| is_begun(game) && address.allows(game.variant)).filter(is_under_way)
}

/// The last game that was set aside, whatever has been played since.
pub fn set_aside(games: &[Summary], address: &Address) -> Option<Summary> {
    latest(games, &|game| game.is_in_progress() && address.allows(game.variant))
}

/// The saved game that an address leads to.
pub fn at_address(games: &[Summary], address: &Address) -> Option<AttemptId> {
    let is_of_deal = |game: &Summary| (game.variant, game.seed) == (address.variant(1), address.seed);
    let is_untouched = |game: &Summary| !is_begun(game) && !game.is_over && game.help == Help::Unaided;
    let game = match address.seed {
        _ if address.intent == Intent::Again => None,
        Some(_) => latest(games, &|game| is_of_deal(game) && is_under_way(game)),
        None => {
            in_progress(games, address).or(latest(games, &|game| address.allows(game.variant)).filter(is_untouched))
        }
    };
    game.map(|game| game.id)
}

/// The last of the wanted games that was set aside or left, and not given up.
pub fn last_unfinished(games: &[Summary], is_wanted: &dyn Fn(&Summary) -> bool) -> Option<AttemptId> {
    let was_left = |game: &Summary| game.outcome == Outcome::Left && !game.is_over && !game.is_given_up;
    let last = latest(games, &|game| is_wanted(game) && (game.is_in_progress() || was_left(game)));
    last.map(|game| game.id)
}

#[cfg(test)]
mod tests {
    use engine::{Game, Mode};

    use super::*;

    fn summary(id: u64, record: &str, is_left: bool) -> Summary {
        let game = Game::from_record(record).unwrap();
        let mut attempt = Attempt::new(id.into(), game.deal().clone(), None, Origin::Dealt, 0).unwrap();
        attempt.record(&game, 100 - id * 10).unwrap();
        if is_left {
            attempt.leave(0);
        }
        attempt.summary()
    }

    #[test]
    fn an_address_finds_its_game() {
        let games = [
            summary(1, "seed: 1", false),
            summary(2, "mode: timed\nseed: 2\nmoves: d1", false),
            summary(3, "seed: 3\nmoves: d", true),
            summary(4, "seed: 4\nmoves: d", false),
        ];
        let (home, found) = (Address::default(), |address| at_address(&games, &address));
        assert_eq!(found(home), Some(2.into()), "the game in progress, not the one merely looked at");
        assert_eq!(found(Address { mode: Some(Mode::Classic), ..home }), Some(1.into()));
        assert_eq!(found(Address { seed: Some(4), ..home }), Some(4.into()));
        assert_eq!(found(Address { seed: Some(4), intent: Intent::Again, ..home }), None);
        assert_eq!(found(Address { seed: Some(3), ..home }), None, "a left game is dealt afresh");
        assert_eq!(found(Address { seed: Some(2), ..home }), None, "Classic deal 2 is not Timed deal 2");
    }
}
