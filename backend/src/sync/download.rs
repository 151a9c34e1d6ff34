//! The games that a browser lacks, a page at a time.

use serde_json::value::RawValue;

use super::upload::Saved;
use crate::{Database, Member, Result, games};

const PAGE_GAMES: usize = 200;
/// A page ends with the game that takes it past this.
const PAGE_BYTES: i64 = 1_000_000;

pub(super) struct Page {
    pub games: Vec<Box<RawValue>>,
    /// The revision up to which nothing is left to send.
    pub through: i64,
}

/// A game that changes while this runs moves past `saved.revision`, and so into the next reply.
pub(super) async fn page(
    db: &Database,
    member: &Member,
    after: i64,
    saved: &Saved,
    reads_tables: bool,
) -> Result<Page> {
    let mut page = Page { games: Vec::new(), through: saved.revision };
    if !saved.has_news_after(after) {
        return Ok(page);
    }

    // Sizes come first, so that no more is read than fits.
    let changes = games::changes(db, member, after, saved.revision, PAGE_GAMES as i64 + 1).await?;
    let mut bytes = 0;
    for (index, change) in changes.iter().enumerate() {
        if index == PAGE_GAMES || bytes >= PAGE_BYTES {
            page.through = change.revision - 1;
            break;
        }
        if !saved.as_sent.contains(&change.revision) {
            bytes += change.bytes;
        }
    }

    if bytes > 0 {
        let in_page = changes.iter().filter(|change| change.revision <= page.through);
        let _room = db.budget().reserve(member.id(), in_page.map(|change| change.bytes as usize).sum())?;
        let stored = games::between(db, member, after, page.through).await?;
        let lacking = stored.into_iter().filter(|game| !saved.as_sent.contains(&game.revision));
        // The server wrote the text, and no value in it holds a quote.
        let readable = lacking.filter(|game| reads_tables || !game.json.contains(r#""table":"#));
        page.games = readable.map(|game| games::raw(game.json)).collect::<Result<_>>()?;
    }
    Ok(page)
}
