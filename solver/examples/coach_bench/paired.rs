//! Compares the coach with another version of it, deal by deal.

use std::io;
use std::path::Path;

use crate::play::Played;

/// The file has a `1` for each deal that was won and a `0` for each other, in order.
pub fn save(games: &[Played], file: &Path) -> io::Result<()> {
    std::fs::write(file, games.iter().map(|game| if game.is_won() { '1' } else { '0' }).collect::<String>())
}

pub fn report(games: &[Played], file: &Path) -> io::Result<()> {
    let earlier = std::fs::read_to_string(file)?;
    if earlier.trim().len() != games.len() {
        return Err(io::Error::other(format!("{} isn't of {} deals", file.display(), games.len())));
    }
    let gain = |(game, earlier): (&Played, char)| f64::from(i8::from(game.is_won()) - i8::from(earlier == '1'));
    let (gains, count): (Vec<_>, _) = (games.iter().zip(earlier.chars()).map(gain).collect(), games.len() as f64);
    let mean = gains.iter().sum::<f64>() / count;
    let error = (gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt();
    println!(
        "  That is {:+.1} points on {}, with a standard error of {:.1}",
        100.0 * mean,
        file.display(),
        100.0 * error
    );
    Ok(())
}
