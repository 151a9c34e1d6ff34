//! A member's stored facts. They arrive through [`crate::sync`], and their meaning is the browser's business.

use protocol::fact::Fact;
use sqlx::AnyConnection;

use crate::database::Given;
use crate::{Database, Member, Result};

/// About what a row takes besides its name and value, so that the account's bytes bound their number too.
const ROW_BYTES: usize = 100;

/// A fact with its revision.
pub(crate) type Stored = (i64, Fact);
type Row = (i64, String, i64, String);

pub(crate) fn bytes(fact: &Fact) -> usize {
    ROW_BYTES + fact.name.len() + fact.value.len()
}

pub(crate) async fn get(db: &Database, member: &Member, name: &str) -> Result<Option<Stored>> {
    let select = sqlx::query_as("SELECT revision, name, set_at, value FROM facts WHERE account_id = $1 AND name = $2");
    Ok(select.bind(member.id()).bind(name).fetch_optional(db.reader()).await?.map(stored))
}

/// Each fact comes with its account's id, and its new revision.
pub(crate) async fn put_all(db: &Database, tx: &mut AnyConnection, facts: Vec<(&str, i64, &Fact)>) -> Result<()> {
    static UPSERT: Given = Given {
        columns: "account_id TEXT, name TEXT, revision BIGINT, set_at BIGINT, bytes BIGINT, text TEXT",
        sql: "INSERT INTO facts (account_id, name, revision, set_at, bytes, value)
              SELECT account_id, name, revision, set_at, bytes, text FROM given WHERE true
              ON CONFLICT (account_id, name) DO UPDATE
              SET revision = excluded.revision, set_at = excluded.set_at, bytes = excluded.bytes, value = excluded.value",
    };
    let rows = facts
        .into_iter()
        .map(|(account, revision, fact)| (account, &fact.name, revision, fact.at, bytes(fact), &fact.value));
    db.write_all(tx, &UPSERT, rows.collect()).await.map(drop)
}

/// Those with revisions in `after + 1..=through`, in order.
pub(crate) async fn between(db: &Database, member: &Member, after: i64, through: i64) -> Result<Vec<Stored>> {
    let select = sqlx::query_as(
        "SELECT revision, name, set_at, value FROM facts WHERE account_id = $1 AND revision > $2 AND revision <= $3
         ORDER BY revision",
    );
    Ok(select
        .bind(member.id())
        .bind(after)
        .bind(through)
        .fetch_all(db.reader())
        .await?
        .into_iter()
        .map(stored)
        .collect())
}

/// Those that follow a name, each with its own. The page ends with the one that takes it past `most_bytes`.
pub(crate) async fn page(
    db: &Database,
    member: &Member,
    after: String,
    most_bytes: usize,
) -> Result<Vec<(String, Fact)>> {
    let select = sqlx::query_as(
        "WITH next AS (SELECT name, bytes FROM facts WHERE account_id = $1 AND name > $2 ORDER BY name LIMIT 200),
             summed AS (SELECT name, sum(bytes) OVER (ORDER BY name) - bytes AS earlier FROM next)
         SELECT revision, name, set_at, value FROM facts
         WHERE account_id = $1 AND name IN (SELECT name FROM summed WHERE earlier < $3) ORDER BY name",
    );
    let rows = select.bind(member.id()).bind(after).bind(most_bytes as i64).fetch_all(db.reader()).await?;
    Ok(rows.into_iter().map(stored).map(|(_, fact)| (fact.name.clone(), fact)).collect())
}

fn stored((revision, name, at, value): Row) -> Stored {
    (revision, Fact { name, at: at.cast_unsigned(), value })
}
