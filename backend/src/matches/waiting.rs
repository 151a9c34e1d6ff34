//! The matches that a member could join by choice: invitations, and those that are open to anyone.

use sqlx::{AnyConnection, AssertSqlSafe, FromRow};

use crate::secret::checked_id;
use crate::{Database, Error, Member, Result, contests};

const LISTED: usize = 10;

/// `$1` is the member, and `$2` the time.
const WAITING: &str = "
    SELECT c.id, a.name, suits, is_rated, invited_id
    FROM contests c JOIN refereed_games g ON contest_id = c.id JOIN accounts a ON a.id = g.account_id
    WHERE settled_at IS NULL AND closes_at > $2 AND kind = 'match' AND entrants = 1 AND a.id <> $1";
const FOR_MEMBER: &str = "AND (invited_id IS NULL OR invited_id = $1)";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waiting {
    pub id: String,
    pub name: String,
    pub suits: u8,
    pub is_rated: bool,
    /// It is for this member alone.
    pub is_invitation: bool,
}

#[derive(FromRow)]
struct Stored {
    id: String,
    name: String,
    suits: i64,
    is_rated: i64,
    invited_id: Option<String>,
}

/// Invitations first, and then the longest waiting.
pub async fn waiting(db: &Database, member: &Member, now: u64) -> Result<Vec<Waiting>> {
    let clauses = format!("{FOR_MEMBER} ORDER BY invited_id IS NULL, closes_at LIMIT {LISTED}");
    select(&mut *db.reader().acquire().await?, member, &clauses, None, now).await
}

pub async fn invitations(db: &Database, member: &Member, now: u64) -> Result<Vec<Waiting>> {
    let clauses = format!("AND invited_id = $1 ORDER BY closes_at LIMIT {LISTED}");
    select(&mut *db.reader().acquire().await?, member, &clauses, None, now).await
}

/// Makes an invitation void. Declining one that no longer waits changes nothing.
pub async fn decline(db: &Database, member: &Member, id: &str, now: u64) -> Result<()> {
    let mut tx = db.begin_serial().await?;
    if !select(&mut tx, member, "AND invited_id = $1 AND c.id = $3", Some(checked_id(id)?), now).await?.is_empty() {
        contests::close(&mut tx, id, now).await?;
    }
    Ok(tx.commit().await?)
}

pub(super) async fn by_id(tx: &mut AnyConnection, member: &Member, id: &str, now: u64) -> Result<Waiting> {
    let clauses = format!("{FOR_MEMBER} AND c.id = $3");
    select(tx, member, &clauses, Some(checked_id(id)?), now).await?.pop().ok_or(Error::MatchTaken)
}

pub(super) async fn invitations_from(
    tx: &mut AnyConnection,
    member: &Member,
    account: &str,
    now: u64,
) -> Result<Vec<Waiting>> {
    select(tx, member, "AND invited_id = $1 AND a.id = $3 ORDER BY closes_at", Some(account), now).await
}

/// `argument` is the `$3` of `clauses`.
async fn select(
    tx: &mut AnyConnection,
    member: &Member,
    clauses: &str,
    argument: Option<&str>,
    now: u64,
) -> Result<Vec<Waiting>> {
    let select =
        sqlx::query_as(AssertSqlSafe(format!("{WAITING} {clauses}"))).bind(member.id()).bind(now.cast_signed());
    let rows: Vec<Stored> = argument.into_iter().fold(select, |select, each| select.bind(each)).fetch_all(tx).await?;
    let shown = |Stored { id, name, suits, is_rated, invited_id }| Waiting {
        id,
        name,
        suits: suits as u8,
        is_rated: is_rated == 1,
        is_invitation: invited_id.is_some(),
    };
    Ok(rows.into_iter().map(shown).collect())
}
