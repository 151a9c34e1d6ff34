//! Reviews the coach's own games, as they are and with a blunder planted in each.

use engine::{Action, Game};
use solver::Course;

use crate::play::Played;
use crate::{each, share};

/// A blunder needs something to throw away.
const FAIR_CHANCE: f32 = 0.3;
/// Each is to deal this many times, in place of a move of the coach's.
const BLUNDERS: [(&str, usize); 2] = [("Dealing out the stock", usize::MAX), ("One deal too soon", 1)];

pub fn report(games: &[Played]) {
    let courses = each(games, |played| solver::course(&played.game));
    let is_all_luck =
        |course: &Course| (course.chances[0] + course.luck - course.chances[course.chances.len() - 1]).abs() <= 0.1;
    println!(
        "  Luck is within 10 points of the result less the opening chance in {}",
        share(courses.iter().map(is_all_luck))
    );

    for (name, deals) in BLUNDERS {
        let planted: Vec<_> =
            games.iter().zip(0..).filter_map(|(played, index)| Blunder::plant(played, index, deals)).collect();
        let results = each(&planted, |blunder| (blunder.is_found(), blunder.is_survived()));
        println!("  {name} is found in {}", share(results.iter().map(|result| result.0)));
        let (before, after) = (planted.iter().map(|blunder| blunder.was_won), results.iter().map(|result| result.1));
        println!("    The coach wins {} without it, and {} after it", share(before), share(after));
    }
}

struct Blunder {
    /// It ends with the blunder.
    game: Game,
    sound_moves: u32,
    was_won: bool,
}

impl Blunder {
    /// `index` spreads the blunders over the first part of the game.
    fn plant(played: &Played, index: usize, deals: usize) -> Option<Self> {
        let mut game = Game::new(played.game.deal().clone());
        for (place, &action) in played.game.actions().iter().enumerate() {
            let view = game.view();
            let is_ripe = place >= index % 60 && view.deals_left() >= 2 && !view.deals().is_empty();
            if is_ripe && matches!(action, Action::Move(_)) && solver::chance(view) >= FAIR_CHANCE {
                for _ in 0..deals.min(view.deals_left()) {
                    game.play(*game.view().deals().first()?).ok()?;
                }
                return Some(Self { game, sound_moves: place as u32, was_won: played.is_won() });
            }
            game.play(action).ok()?;
        }
        None
    }

    fn is_found(&self) -> bool {
        solver::mistakes(&self.game, &solver::course(&self.game)).iter().any(|found| found.number > self.sound_moves)
    }

    fn is_survived(&self) -> bool {
        let mut game = self.game.clone();
        solver::play_on(&mut game);
        game.view().is_won()
    }
}
