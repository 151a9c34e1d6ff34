//! The first part of an import: the file is cut into batches, which are stored so that a reload can go on with them.

use engine::AttemptId;
use protocol::settings::Settings;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use words::{Message, message};

use super::export::VERSION;
use super::json_stream::{JsonStream, Piece};
use crate::io::storage::json;
use crate::player::saves::{BATCH, Saves};

/// As much as an account can hold, with room for the rest of its export.
pub const MAX_FILE_BYTES: usize = 250_000_000;
/// A batch takes no further item once it is this large.
const BATCH_BYTES: usize = 500_000;

#[derive(Default, Serialize, Deserialize)]
pub struct Batch {
    pub games: Vec<Box<RawValue>>,
    pub facts: Vec<Box<RawValue>>,
}

/// What a file holds, besides its batches.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Contents {
    pub games: usize,
    /// How many of those this browser had already.
    pub known: usize,
    pub settings: Settings,
}

#[derive(Default)]
pub struct Copying {
    pub size: usize,
    pub bytes_read: usize,
    pub contents: Contents,
    stream: JsonStream,
    has_games: bool,
}

impl Copying {
    pub fn of(size: usize) -> Self {
        Self { size, ..Self::default() }
    }

    /// The batches that the file's next bytes complete.
    pub fn feed(&mut self, bytes: &[u8], saves: &Saves) -> Result<Vec<String>, Message> {
        #[derive(Deserialize)]
        struct Named {
            id: AttemptId,
        }
        let (mut batches, mut batch, mut batch_bytes, mut problem) = (Vec::new(), Batch::default(), 0, None);
        let fed = self.stream.feed(bytes, |field, piece| {
            match (field, piece) {
                ("version", Piece::Value(version))
                    if version.get().parse().is_ok_and(|version: u32| version > VERSION) =>
                {
                    problem = Some(message!(TransferFromLaterRelease));
                }
                ("settings", Piece::Value(settings)) => match serde_json::from_str(settings.get()) {
                    Ok(settings) => self.contents.settings = settings,
                    Err(_) => _ = problem.get_or_insert(message!(TransferNotAnExport)),
                },
                ("games", Piece::ListBegins) => self.has_games = true,
                ("games", Piece::Element(game)) => {
                    let is_known = serde_json::from_str(game.get()).is_ok_and(|game: Named| saves.knows(game.id));
                    self.contents.games += 1;
                    self.contents.known += usize::from(is_known);
                    batch_bytes += game.get().len();
                    batch.games.push(game.to_owned());
                }
                ("facts", Piece::Element(fact)) => {
                    batch_bytes += fact.get().len();
                    batch.facts.push(fact.to_owned());
                }
                _ => {}
            }
            if batch.games.len() + batch.facts.len() == 2 * BATCH || batch_bytes >= BATCH_BYTES {
                batches.push(json(&std::mem::take(&mut batch)));
                batch_bytes = 0;
            }
        });
        batches.extend((batch_bytes > 0).then(|| json(&batch)));
        self.bytes_read += bytes.len();
        match (problem, fed) {
            (Some(problem), _) => Err(problem),
            (_, Err(_)) => Err(message!(TransferNotAnExport)),
            _ if !self.is_done() => Ok(batches),
            _ if self.stream.has_begun() && !self.stream.has_ended() => Err(message!(TransferCutShort)),
            _ => self.has_games.then_some(batches).ok_or(message!(TransferNotAnExport)),
        }
    }

    pub fn is_done(&self) -> bool {
        self.bytes_read >= self.size
    }
}
