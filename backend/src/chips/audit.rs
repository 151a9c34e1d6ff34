//! Checking the books.

use sqlx::FromRow;

use crate::{Database, Result};

/// The state of the whole ledger at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRow)]
pub struct Audit {
    pub transfers: i64,
    /// The chips that the bank has put out.
    pub issued: i64,
    /// The chips in all other wallets and pots.
    pub held: i64,
    /// Wallets whose balance is not the sum of their transfers.
    pub wrong_wallets: i64,
    /// Pots that don't hold exactly their entrants' fees, or nothing once settled.
    pub wrong_pots: i64,
}

impl Audit {
    pub fn is_balanced(&self) -> bool {
        self.issued == self.held && self.wrong_wallets == 0 && self.wrong_pots == 0
    }
}

/// Adds up the whole ledger, in one statement so that play can go on meanwhile.
pub async fn audit(db: &Database) -> Result<Audit> {
    let select = sqlx::query_as(
        "SELECT
             (SELECT count(*) FROM transfers) AS transfers,
             (SELECT CAST(coalesce(-sum(balance), 0) AS BIGINT) FROM wallets WHERE id = 'bank') AS issued,
             (SELECT CAST(coalesce(sum(balance), 0) AS BIGINT) FROM wallets WHERE id <> 'bank') AS held,
             (SELECT count(*) FROM wallets w WHERE balance <>
                 (SELECT coalesce(sum(amount), 0) FROM transfers WHERE payee_id = w.id) -
                 (SELECT coalesce(sum(amount), 0) FROM transfers WHERE payer_id = w.id)) AS wrong_wallets,
             (SELECT count(*) FROM tournaments JOIN contests USING (id) JOIN wallets USING (id)
                 WHERE balance <> CASE WHEN settled_at IS NULL THEN fee * entrants ELSE 0 END) AS wrong_pots",
    );
    Ok(select.fetch_one(db.reader()).await?)
}
