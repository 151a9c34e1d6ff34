//! Guests' spare copies. `guest` is their cookie's token, of which only a digest is stored.

use std::net::IpAddr;
use std::sync::LazyLock;

use protocol::spare_copy::{Item, MAX_BYTES, MAX_ITEMS_PER_REQUEST, Reply};
use sqlx::AnyConnection;

use crate::database::Given;
use crate::day::DAY_MS;
use crate::disk::Payer;
use crate::queue::Queue;
use crate::secret::digest;
use crate::{Database, Error, Member, Result};

const KEPT_DAYS: u64 = 400;
const MAX_NAME_BYTES: usize = 300;
/// About what an item takes besides its name and text.
const ROW_BYTES: usize = 200;
const PRUNED_AT_ONCE: i64 = 10;

/// One at a time, so that members' saves get every other turn to write.
static WRITES: LazyLock<Queue> = LazyLock::new(|| Queue::new(1, 256));

/// The items, with their texts or without. Those that an account has taken are no longer the guest's.
pub async fn read(db: &Database, guest: &str, has_texts: bool, now: u64) -> Result<Reply> {
    let id = digest(guest);
    let select = sqlx::query_as("SELECT account_id, used_at, kept_since FROM spare_copies WHERE id = $1");
    let found: Option<(Option<String>, i64, i64)> = select.bind(&id).fetch_optional(db.reader()).await?;
    let Some((account, used_at, kept_since)) = found else { return Ok(Reply::default()) };
    if account.is_some() || used_at.cast_unsigned() + DAY_MS < now {
        hand_over(db, &id, None, now).await?;
    }
    Ok(Reply { kept_since: kept_since.cast_unsigned(), ..list(db, guest, has_texts).await? })
}

/// The same for a member at the guest's browser, which changes nothing.
pub async fn list(db: &Database, guest: &str, has_texts: bool) -> Result<Reply> {
    let select = sqlx::query_as(
        "SELECT name, stamp, touched_at, CASE WHEN $2 = 1 THEN text ELSE '' END FROM spare_items WHERE copy_id = $1",
    );
    let rows: Vec<(String, i64, i64, String)> =
        select.bind(digest(guest)).bind(i64::from(has_texts)).fetch_all(db.reader()).await?;
    let item = |(name, stamp, at, text)| Item { name, stamp: stamp as u32, touched_at: i64::cast_unsigned(at), text };
    Ok(Reply { items: rows.into_iter().map(item).collect(), ..Reply::default() })
}

/// Adds the items, in place of any of the same names.
pub async fn put(db: &Database, guest: &str, mut items: Vec<Item>, address: IpAddr, now: u64) -> Result<Reply> {
    static UPSERT: Given = Given {
        columns: "copy_id TEXT, name TEXT, stamp BIGINT, touched_at BIGINT, bytes BIGINT, text TEXT",
        sql: "INSERT INTO spare_items (copy_id, name, stamp, touched_at, bytes, text)
              SELECT copy_id, name, stamp, touched_at, bytes, text FROM given WHERE true
              ON CONFLICT (copy_id, name) DO UPDATE
              SET stamp = excluded.stamp, touched_at = excluded.touched_at, bytes = excluded.bytes, text = excluded.text",
    };
    check(&items)?;
    items.sort_by(|one, other| one.name.cmp(&other.name));
    items.dedup_by(|one, other| one.name == other.name);
    let (id, _turn) = (digest(guest), WRITES.turn().await?);
    let mut tx = db.begin().await?;
    let hold = sqlx::query_scalar(
        "INSERT INTO spare_copies (id, used_at) VALUES ($1, $2)
         ON CONFLICT (id) DO UPDATE SET used_at = excluded.used_at RETURNING kept_since",
    );
    let mut kept_since: i64 = hold.bind(&id).bind(now.cast_signed()).fetch_one(&mut *tx).await?;
    let before = bytes(&mut tx, &id).await?;
    let rows = items.iter().map(|Item { name, stamp, touched_at, text }| {
        (&id, name, stamp, touched_at, ROW_BYTES + name.len() + text.len(), text)
    });
    db.write_all(&mut tx, &UPSERT, rows.collect()).await?;
    let after = bytes(&mut tx, &id).await?;
    if after > MAX_BYTES as i64 {
        kept_since = trim(&mut tx, &id).await?;
    }
    if after > before {
        Payer { address, now }.pay_for_extra(db, &mut tx, None, after - before).await?;
    }
    tx.commit().await?;
    Ok(Reply { kept_since: kept_since.cast_unsigned(), ..Reply::default() })
}

pub async fn delete(db: &Database, guest: &str) -> Result<()> {
    let _turn = WRITES.turn().await?;
    let delete = sqlx::query("DELETE FROM spare_copies WHERE id = $1").bind(digest(guest));
    if delete.execute(db.writer()).await?.rows_affected() > 0 {
        db.erase_log();
    }
    Ok(())
}

/// Notes who has signed in at the guest's browser, and so may be about to take their games.
pub async fn note_sign_in(db: &Database, guest: &str, member: &Member, now: u64) -> Result<()> {
    hand_over(db, &digest(guest), Some(member.id()), now).await
}

pub(crate) async fn prune(db: &Database, now: u64) -> Result<u64> {
    let (line, mut deleted) = (now.saturating_sub(KEPT_DAYS * DAY_MS).cast_signed(), 0);
    loop {
        let delete = sqlx::query(
            "DELETE FROM spare_copies WHERE id IN (SELECT id FROM spare_copies WHERE used_at <= $1 LIMIT $2)",
        );
        match delete.bind(line).bind(PRUNED_AT_ONCE).execute(db.writer()).await?.rows_affected() {
            0 => return Ok(deleted),
            some => deleted += some,
        }
    }
}

fn check(items: &[Item]) -> Result<()> {
    // PostgreSQL fails on text with a NUL in it.
    let is_sound = |Item { name, touched_at, text, .. }: &Item| {
        name.len() <= MAX_NAME_BYTES
            && i64::try_from(*touched_at).is_ok()
            && !name.contains('\0')
            && !text.contains('\0')
    };
    match items.iter().position(|item| !is_sound(item)) {
        _ if items.is_empty() || items.len() > MAX_ITEMS_PER_REQUEST => Err(Error::TooManyGames),
        Some(index) => Err(Error::malformed(format!("items[{index}]"))),
        None => Ok(()),
    }
}

/// Drops what the last account at this browser has taken, and names the next.
async fn hand_over(db: &Database, id: &str, next: Option<&str>, now: u64) -> Result<()> {
    let mut tx = db.begin().await?;
    let delete = sqlx::query(
        "DELETE FROM spare_items AS i WHERE copy_id = $1 AND EXISTS (SELECT 1 FROM spare_copies c WHERE c.id = $1 AND (
             EXISTS (SELECT 1 FROM games g WHERE g.account_id = c.account_id AND g.id = i.name)
             OR EXISTS (SELECT 1 FROM facts f WHERE f.account_id = c.account_id AND f.name = substr(i.name, 6))))",
    );
    let has_room = i64::from(delete.bind(id).execute(&mut *tx).await?.rows_affected() > 0);
    let update = sqlx::query(
        "UPDATE spare_copies SET account_id = $2, used_at = $3, kept_since = kept_since * (1 - $4) WHERE id = $1",
    );
    update.bind(id).bind(next).bind(now.cast_signed()).bind(has_room).execute(&mut *tx).await?;
    Ok(tx.commit().await?)
}

async fn bytes(tx: &mut AnyConnection, id: &str) -> Result<i64> {
    let select =
        sqlx::query_scalar("SELECT CAST(coalesce(sum(bytes), 0) AS BIGINT) FROM spare_items WHERE copy_id = $1");
    Ok(select.bind(id).fetch_one(tx).await?)
}

/// Drops the oldest items until the rest fit, and returns the time before which none does.
async fn trim(tx: &mut AnyConnection, id: &str) -> Result<i64> {
    let delete = sqlx::query_scalar(
        "DELETE FROM spare_items WHERE copy_id = $1 AND name IN (
             SELECT name FROM (SELECT name, sum(bytes) OVER (ORDER BY touched_at DESC, name DESC) AS total
                               FROM spare_items WHERE copy_id = $1) AS newest WHERE total > $2)
         RETURNING touched_at",
    );
    let dropped: Vec<i64> = delete.bind(id).bind(MAX_BYTES as i64).fetch_all(&mut *tx).await?;
    let kept_since = dropped.into_iter().max().unwrap_or_default().saturating_add(1);
    sqlx::query("UPDATE spare_copies SET kept_since = $2 WHERE id = $1").bind(id).bind(kept_since).execute(tx).await?;
    Ok(kept_since)
}
