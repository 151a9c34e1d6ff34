//! Deleting an account. It is closed at once, and then emptied in parts, so that others' saves never wait for it.

use sqlx::AssertSqlSafe;

use super::password::{confirm_password, stored_hash};
use crate::{Database, Error, Member, Result, sessions};

const ROWS_AT_ONCE: u64 = 200;
/// The tables of which one account can have very many rows, each with the rest of its key.
const LARGE_TABLES: [(&str, &str); 3] = [("games", "id"), ("facts", "name"), ("epochs", "first_revision")];

/// Deletes the account with its sessions, games and settings, and frees its name. Its refereed games and transfers
/// stay, with no name on them.
pub async fn delete(db: &Database, member: &Member, password: &str, now: u64) -> Result<()> {
    let password_hash = confirm_password(db, &db.hasher().turn().await?, member, password, now).await?;
    // Serial, so that no contest is half way through rating or paying the account.
    let mut tx = db.begin_serial().await?;
    // No username has a line break, however it is typed.
    let close = sqlx::query(
        "UPDATE accounts SET is_deleted = 1, name = '…', name_key = $3, password_hash = '', recovery_hash = ''
         WHERE id = $1 AND password_hash = $2",
    );
    let close = close.bind(member.id()).bind(password_hash).bind(format!("\n{}", member.id()));
    if close.execute(&mut *tx).await?.rows_affected() == 0 {
        drop(tx);
        return Err(stored_hash(db, member).await.err().unwrap_or(Error::WrongPassword));
    }
    sessions::orphan(&mut tx, member, now).await?;
    tx.commit().await?;

    // A failure has been logged, and the next prune goes on from there.
    let (db, id) = (db.clone(), member.id().to_owned());
    _ = tokio::spawn(async move { empty(&db, &id).await }).await;
    Ok(())
}

pub(crate) async fn finish_deletions(db: &Database) -> Result<()> {
    let select = sqlx::query_scalar("SELECT id FROM accounts WHERE is_deleted = 1");
    let closed: Vec<String> = select.fetch_all(db.reader()).await?;
    for id in closed {
        empty(db, &id).await?;
    }
    Ok(())
}

async fn empty(db: &Database, id: &str) -> Result<()> {
    for (table, key) in LARGE_TABLES {
        let some = format!("SELECT {key} FROM {table} WHERE account_id = $1 LIMIT {ROWS_AT_ONCE}");
        let sql = format!("DELETE FROM {table} WHERE account_id = $1 AND {key} IN ({some})");
        let part = || sqlx::query(AssertSqlSafe(sql.as_str())).bind(id).execute(db.writer());
        while part().await?.rows_affected() == ROWS_AT_ONCE {}
    }
    let mut tx = db.begin_serial().await?;
    sqlx::query("DELETE FROM accounts WHERE id = $1").bind(id).execute(&mut *tx).await?;
    tx.commit().await?;
    db.erase_log();
    Ok(())
}
