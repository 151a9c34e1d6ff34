//! Reviews the coach's own losses, and its games with a blunder planted in each.

use engine::{Action, Game};

use crate::play::Played;
use crate::{each, percentile, share};

/// A blunder needs something to throw away.
const FAIR_CHANCE: f32 = 0.3;
/// Each is to deal this many times, in place of a move of the coach's.
const BLUNDERS: [(&str, usize); 2] = [("Dealing out the stock", usize::MAX), ("One deal too soon", 1)];

pub fn report(games: &[Played]) {
    let losses: Vec<_> = games.iter().filter(|played| !played.is_won()).map(|played| &played.game).collect();
    let reviews = each(&losses, |game| review(game));
    println!(
        "  A mistake is found in {} of the coach's losses",
        share(reviews.iter().map(|(found, _)| !found.is_empty()))
    );
    let unexplained = percentile(reviews.iter().map(|review| review.1), 90);
    println!("  In nine of ten, the cards leave at most {:.0} points of the fall unexplained", 100.0 * unexplained);

    for (name, deals) in BLUNDERS {
        let planted: Vec<_> =
            games.iter().zip(0..).filter_map(|(played, index)| Blunder::plant(played, index, deals)).collect();
        let results = each(&planted, |blunder| (blunder.is_found(), blunder.is_survived()));
        println!("  {name} is found in {}", share(results.iter().map(|result| result.0)));
        let (before, after) = (planted.iter().map(|blunder| blunder.was_won), results.iter().map(|result| result.1));
        println!("    The coach wins {} without it, and {} after it", share(before), share(after));
    }
}

/// The moves that were mistakes, and the fall in the chance that the cards don't explain.
fn review(game: &Game) -> (Vec<u32>, f32) {
    let course = solver::course(game);
    let mistakes = course.suspects.iter().copied().filter(|&number| solver::mistake(game, number).is_some());
    (mistakes.collect(), course.chances[0] + course.luck - course.chances[course.chances.len() - 1])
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
        review(&self.game).0.iter().any(|&number| number > self.sound_moves)
    }

    fn is_survived(&self) -> bool {
        let mut game = self.game.clone();
        solver::play_on(&mut game);
        game.view().is_won()
    }
}
