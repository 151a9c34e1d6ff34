use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use engine::{Game, RecordError, Remark};

/// [`Game::from_record`], or the same of `Progress`, which does without the hidden cards.
pub type Reader<T> = fn(&str) -> Result<T, RecordError>;

/// Plays the record or table in a file, or on standard input for `-`.
pub fn read<T>(path: &Path, reader: Reader<T>) -> Result<T> {
    if path == Path::new("-") {
        return play(io::stdin(), "standard input", reader).context("standard input");
    }
    let name = path.display().to_string();
    File::open(path).map_err(Into::into).and_then(|file| play(file, &name, reader)).context(name)
}

fn play<T>(source: impl Read, name: &str, reader: Reader<T>) -> Result<T> {
    let mut bytes = Vec::new();
    source.take(Game::MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= Game::MAX_RECORD_BYTES, RecordError::TooLarge);
    let text = str::from_utf8(&bytes).context("the record must be saved as UTF-8 text")?;
    Remark::of(text).into_iter().for_each(|remark| eprintln!("Note: {name}: {remark}"));
    reader(text).map_err(|error| match error {
        RecordError::Unknown(_) => {
            anyhow!("{error}, and this needs them all; `spider coach` advises from those that show")
        }
        error => error.into(),
    })
}
