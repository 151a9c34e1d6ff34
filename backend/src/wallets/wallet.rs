//! Where chips are kept.

use sqlx::{AnyConnection, FromRow};

use super::transfer::{Kind, Transfer};
use crate::secret::random_id;
use crate::{Member, Result, today};

/// What a member starts with.
pub const STARTING_GRANT: u64 = 1_000;
/// Added once on each later UTC day on which the member's balance is looked at.
pub const DAILY_TOP_UP: u64 = 100;
/// The wallet that issues chips, and so the only one below zero.
pub(crate) const BANK: &str = "bank";

/// A member's wallet. Its id is its own, so that the ledger says nothing of an account once that is deleted.
#[derive(FromRow)]
pub(crate) struct Wallet {
    pub id: String,
    #[sqlx(try_from = "i64")]
    pub balance: u64,
    topped_up_on: Option<String>,
}

impl Wallet {
    pub async fn find(connection: &mut AnyConnection, account_id: &str) -> Result<Option<Self>> {
        let select = sqlx::query_as("SELECT id, balance, topped_up_on FROM wallets WHERE account_id = $1");
        Ok(select.bind(account_id).fetch_optional(connection).await?)
    }

    /// The member's wallet, after the starting grant or the day's top-up if either is due.
    pub async fn topped_up(tx: &mut AnyConnection, member: &Member, now: u64) -> Result<Self> {
        let (id, kind, amount) = match Self::find(tx, member.id()).await? {
            Some(wallet) if wallet.is_topped_up(now) => return Ok(wallet),
            Some(wallet) => (wallet.id, Kind::TopUp, DAILY_TOP_UP),
            None => {
                let id = random_id();
                open_wallet(tx, BANK, None).await?;
                open_wallet(tx, &id, Some(member)).await?;
                (id, Kind::Grant, STARTING_GRANT)
            }
        };
        let day = today(now).to_string();
        Transfer { kind, cause: &format!("{id} {day}"), payer: BANK, payee: &id, amount }.make(tx, now).await?;
        let update =
            sqlx::query_as("UPDATE wallets SET topped_up_on = $2 WHERE id = $1 RETURNING id, balance, topped_up_on");
        Ok(update.bind(id).bind(day).fetch_one(tx).await?)
    }

    pub fn is_topped_up(&self, now: u64) -> bool {
        self.topped_up_on >= Some(today(now).to_string())
    }
}

/// Makes an empty wallet, unless it exists.
pub(crate) async fn open_wallet(tx: &mut AnyConnection, id: &str, owner: Option<&Member>) -> Result<()> {
    let insert = sqlx::query("INSERT INTO wallets (id, account_id) VALUES ($1, $2) ON CONFLICT (id) DO NOTHING");
    insert.bind(id).bind(owner.map(Member::id)).execute(tx).await?;
    Ok(())
}
