//! The blunder that is planted is to deal out the stock, from a table at which the coach had a fair chance.

use engine::{Action, Game};

use crate::play::Played;
use crate::{each, percentile, share};

/// A blunder needs something to throw away.
const FAIR_CHANCE: f32 = 0.3;

pub fn report(games: &[Played]) {
    let losses: Vec<_> = games.iter().filter(|played| !played.is_won()).map(|played| &played.game).collect();
    let reviews = each(&losses, |game| review(game));
    println!(
        "  A mistake is found in {} of the coach's losses",
        share(reviews.iter().map(|(found, _)| !found.is_empty()))
    );
    let unexplained = percentile(reviews.iter().map(|review| review.1), 90);
    println!("  In nine of ten, the cards leave at most {:.0} points of the fall unexplained", 100.0 * unexplained);

    let planted: Vec<_> = games.iter().zip(0..).filter_map(|(played, index)| blunder(&played.game, index)).collect();
    let found = each(&planted, |(game, sound_moves)| review(game).0.iter().any(|number| number > sound_moves));
    println!("  A planted blunder is found in {}", share(found));
}

/// The moves that were mistakes, and the fall in the chance that the cards don't explain.
fn review(game: &Game) -> (Vec<u32>, f32) {
    let course = solver::course(game);
    let mistakes = course.suspects.iter().copied().filter(|&number| solver::mistake(game, number).is_some());
    (mistakes.collect(), course.chances[0] + course.luck - course.chances[course.chances.len() - 1])
}

/// The game with the blunder, and how many of the coach's moves come before it.
fn blunder(coached: &Game, index: usize) -> Option<(Game, u32)> {
    let mut game = Game::new(coached.deal().clone());
    for (place, &action) in coached.actions().iter().enumerate() {
        let view = game.view();
        let is_ripe = place >= index % 60 && view.deals_left() >= 2 && !view.deals().is_empty();
        if is_ripe && matches!(action, Action::Move(_)) && solver::chance(view) >= FAIR_CHANCE {
            while let Some(&deal) = game.view().deals().first() {
                game.play(deal).ok()?;
            }
            return Some((game, place as u32));
        }
        game.play(action).ok()?;
    }
    None
}
