use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use engine::{Game, RecordError};

/// Plays the record in a file, or on standard input for `-`.
pub fn read(path: &Path) -> Result<Game> {
    if path == Path::new("-") {
        return play(io::stdin()).context("standard input");
    }
    File::open(path).map_err(Into::into).and_then(play).with_context(|| path.display().to_string())
}

fn play(source: impl Read) -> Result<Game> {
    let mut bytes = Vec::new();
    source.take(Game::MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= Game::MAX_RECORD_BYTES, RecordError::TooLarge);
    Ok(Game::from_record(str::from_utf8(&bytes).context("the record must be saved as UTF-8 text")?)?)
}
