//! Play chips, which can't be bought or cashed, and rank nobody.

mod audit;

use serde::Serialize;
use sqlx::FromRow;

pub use audit::{Audit, audit};

use crate::day::tournament_name;
use crate::wallets::Wallet;
pub use crate::wallets::{DAILY_TOP_UP, Kind, STARTING_GRANT};
use crate::{Database, Error, Member, Result, accounts, settling};

/// How many lines [`ledger`] gives.
pub const LISTED: i64 = 100;

/// A transfer, from one member's side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    pub at: u64,
    pub kind: Kind,
    /// Negative for chips paid out.
    pub change: i64,
    pub tournament_id: Option<String>,
    pub tournament_name: Option<String>,
}

#[derive(FromRow)]
struct Stored {
    made_at: i64,
    kind: String,
    change: i64,
    id: Option<String>,
    name: Option<String>,
    day: Option<String>,
}

/// The member's chips, after any grant or top-up that is due.
pub async fn balance(db: &Database, member: &Member, now: u64) -> Result<u64> {
    settling::catch_up(db, now).await;
    let found = Wallet::find(&mut *db.reader().acquire().await?, member.id()).await?;
    if let Some(wallet) = found.filter(|wallet| wallet.is_topped_up(now)) {
        return Ok(wallet.balance);
    }
    let mut tx = db.begin_serial().await?;
    accounts::check_exists(&mut tx, member).await?;
    let wallet = Wallet::topped_up(&mut tx, member, now).await?;
    tx.commit().await?;
    Ok(wallet.balance)
}

/// The member's latest transfers, newest first.
pub async fn ledger(db: &Database, member: &Member, now: u64) -> Result<Vec<Line>> {
    balance(db, member, now).await?;
    lines(db, member, LISTED).await
}

pub(crate) async fn lines(db: &Database, member: &Member, limit: i64) -> Result<Vec<Line>> {
    let select = sqlx::query_as(
        "SELECT made_at, kind, change, t.id, name, t.day FROM (
             SELECT number, made_at, kind, amount AS change, payer_id AS other_id
             FROM transfers JOIN wallets ON id = payee_id WHERE account_id = $1
             UNION ALL
             SELECT number, made_at, kind, -amount, payee_id
             FROM transfers JOIN wallets ON id = payer_id WHERE account_id = $1
         ) AS own LEFT JOIN tournaments t ON t.id = other_id ORDER BY number DESC LIMIT $2",
    );
    let rows: Vec<Stored> = select.bind(member.id()).bind(limit).fetch_all(db.reader()).await?;
    let line = |Stored { made_at, kind, change, id, name, day }| {
        let kind = Kind::named(&kind).ok_or_else(|| Error::internal("unknown kind of transfer"))?;
        let name = name.map(|name| tournament_name(name, day.as_deref()));
        Ok(Line { at: made_at.cast_unsigned(), kind, change, tournament_id: id, tournament_name: name })
    };
    rows.into_iter().map(line).collect()
}
