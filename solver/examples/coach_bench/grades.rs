use engine::Grade;

use crate::play::Played;
use crate::{each, share};

pub fn report(games: &[Played]) {
    let grades = each(games, |played| solver::grade(played.game.deal()).grade);
    for grade in Grade::ALL {
        let graded = games.iter().zip(&grades).filter(|(_, each)| **each == grade);
        println!("  Of {grade} deals the coach wins {}", share(graded.map(|(game, _)| game.is_won())));
    }
}
