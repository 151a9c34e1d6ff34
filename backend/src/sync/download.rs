//! The games and facts that a browser lacks, a page at a time.

use protocol::fact::Fact;
use serde_json::value::RawValue;

use super::upload::Saved;
use crate::{Database, Member, Result, facts, games};

const PAGE_CHANGES: usize = 200;
/// A page ends with the change that takes it past this.
const PAGE_BYTES: i64 = 1_000_000;

#[derive(Default)]
pub(super) struct Page {
    pub games: Vec<Box<RawValue>>,
    pub facts: Vec<Fact>,
    /// The revision up to which nothing is left to send.
    pub through: i64,
}

/// Whatever changes while this runs moves past the saved revision, and so into the next reply.
pub(super) async fn page(db: &Database, member: &Member, after: i64, saved: &Saved) -> Result<Page> {
    let mut page = Page { through: saved.head.revision, ..Page::default() };
    if !saved.has_news_after(after) {
        return Ok(page);
    }

    // Sizes come first, so that no more is read than fits.
    let (mut lacking_bytes, mut all_bytes) = (0, 0);
    for (index, (revision, bytes)) in changes(db, member, after, page.through).await?.into_iter().enumerate() {
        if index == PAGE_CHANGES || lacking_bytes >= PAGE_BYTES {
            page.through = revision - 1;
            break;
        }
        all_bytes += bytes as usize;
        if !saved.as_sent.contains(&revision) {
            lacking_bytes += bytes;
        }
    }

    if lacking_bytes > 0 {
        let _room = db.budget().reserve(member.id(), all_bytes)?;
        let is_lacking = |revision| !saved.as_sent.contains(&revision);
        let games = games::between(db, member, after, page.through).await?.into_iter();
        page.games =
            games.filter(|game| is_lacking(game.revision)).map(|game| games::raw(game.json)).collect::<Result<_>>()?;
        let facts = facts::between(db, member, after, page.through).await?.into_iter();
        page.facts = facts.filter_map(|(revision, fact)| is_lacking(revision).then_some(fact)).collect();
    }
    Ok(page)
}

/// The revision and size of each of the first changes in `after + 1..=through`, in order: one more than a page takes.
async fn changes(db: &Database, member: &Member, after: i64, through: i64) -> Result<Vec<(i64, i64)>> {
    let select = sqlx::query_as(
        "SELECT revision, bytes FROM games WHERE account_id = $1 AND revision > $2 AND revision <= $3
         UNION ALL SELECT revision, bytes FROM facts WHERE account_id = $1 AND revision > $2 AND revision <= $3
         ORDER BY revision LIMIT $4",
    );
    Ok(select.bind(member.id()).bind(after).bind(through).bind(PAGE_CHANGES as i64 + 1).fetch_all(db.reader()).await?)
}
