//! The one way in which chips move.

use serde::Serialize;
use sqlx::AnyConnection;

use crate::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Grant,
    TopUp,
    Fee,
    Prize,
    Refund,
}

impl Kind {
    pub(crate) fn named(name: &str) -> Option<Self> {
        [Self::Grant, Self::TopUp, Self::Fee, Self::Prize, Self::Refund].into_iter().find(|kind| kind.name() == name)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Grant => "grant",
            Self::TopUp => "top_up",
            Self::Fee => "fee",
            Self::Prize => "prize",
            Self::Refund => "refund",
        }
    }
}

pub(crate) struct Transfer<'a> {
    pub kind: Kind,
    /// The schema refuses a second transfer of one kind for one cause.
    pub cause: &'a str,
    pub payer: &'a str,
    pub payee: &'a str,
    pub amount: u64,
}

impl Transfer<'_> {
    /// Needs a serial transaction, since it takes the next number.
    pub async fn make(self, tx: &mut AnyConnection, now: u64) -> Result<()> {
        let amount = self.amount.cast_signed();
        if amount == 0 {
            return Ok(());
        }
        sqlx::query(
            "INSERT INTO transfers (number, kind, cause, payer_id, payee_id, amount, made_at)
             VALUES ((SELECT coalesce(max(number), 0) + 1 FROM transfers), $1, $2, $3, $4, $5, $6)",
        )
        .bind(self.kind.name())
        .bind(self.cause)
        .bind(self.payer)
        .bind(self.payee)
        .bind(amount)
        .bind(now.cast_signed())
        .execute(&mut *tx)
        .await?;
        for (wallet, change) in [(self.payer, -amount), (self.payee, amount)] {
            let update = sqlx::query("UPDATE wallets SET balance = balance + $2 WHERE id = $1");
            update.bind(wallet).bind(change).execute(&mut *tx).await?;
        }
        Ok(())
    }
}
