//! Games to play in stories, most of them the engine's own cases.

use engine::{Attempt, Game, Origin};

use crate::rig::START;

pub fn record(text: &str) -> Game {
    Game::from_record(text).unwrap()
}

pub fn case(name: &str) -> Game {
    record(&std::fs::read_to_string(format!("{}/../engine/tests/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap())
}

/// Two moves that each turn up a card, then two others.
pub fn opening() -> Game {
    record("seed: 0\nmoves: 10-4 9-7 5-4 3-1")
}

pub fn won() -> Game {
    case("cases/classic-1-won")
}

pub fn nearly_won() -> Game {
    won().but_last(1)
}

/// Four suits, played by hints until there is none.
pub fn lost() -> Game {
    record("suits: 4\nseed: 1").following_hints()
}

/// Timed deal 11, with 800 points and three sequences, and the clock still running.
pub fn timed() -> Game {
    case("cases/timed-ended-for-860").but_last(0)
}

pub trait Story {
    fn first(&self, actions: usize) -> Game;
    fn but_last(&self, actions: usize) -> Game;
    fn then(&self, actions: &str) -> Game;
    fn following_hints(&self) -> Game;
    fn link(&self) -> String;
    fn moves_text(&self) -> String;
    /// As it was stored on an earlier day. A higher id was played later.
    fn stored(&self, id: u64) -> Attempt;
}

impl Story for Game {
    fn first(&self, actions: usize) -> Game {
        Game::replay(self.deal().clone(), &self.actions()[..actions]).unwrap()
    }

    fn but_last(&self, actions: usize) -> Game {
        self.first(self.actions().len() - actions)
    }

    fn then(&self, actions: &str) -> Game {
        let mut game = self.clone();
        actions.split_whitespace().for_each(|action| game.play(action.parse().unwrap()).unwrap());
        game
    }

    fn following_hints(&self) -> Game {
        let mut game = self.clone();
        while let Some(hint) = game.view().hints().first() {
            game.play(hint.action).unwrap();
        }
        game
    }

    fn link(&self) -> String {
        client::table::address::link(self.deal().variant(), self.deal().seed().unwrap())
    }

    fn moves_text(&self) -> String {
        self.actions().iter().map(|action| format!("{action} ")).collect()
    }

    fn stored(&self, id: u64) -> Attempt {
        let (deal, at) = (self.deal(), START - 86_400_000 + id);
        let mut attempt = Attempt::new(id.into(), deal.clone(), client::time_limit(deal), Origin::Link, 1).unwrap();
        attempt.record(self, at).unwrap();
        attempt
    }
}

/// The whole stock dealt at once, but for one deal that was taken back.
pub fn squandered() -> Game {
    record("seed: 1\nsuits: 2\nmoves: d u d d d d d")
}
