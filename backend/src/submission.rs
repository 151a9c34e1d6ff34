//! A form takes effect once, however often it is sent.
//!
//! The write that a form causes leaves a receipt in the same transaction, and a repeat is answered from that. Secrets
//! that the form gave are derived again from the receipt's salt and the form's key, which only the browser holds.

use hkdf::Hkdf;
use serde::Deserialize;
use sha2::Sha256;
use sqlx::AnyConnection;

use crate::day::DAY_MS;
use crate::secret::random;
use crate::{Database, Error, Result};

/// Longer than a page is likely to stay open, and so to be reloaded.
const RECEIPT_LIFETIME_MS: u64 = 90 * DAY_MS;

/// Tells one rendering of a form from every other. A program's request has none, and is never taken for a repeat.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct FormKey(Option<[u8; 32]>);

impl FormKey {
    pub const NONE: Self = Self(None);

    /// The text for a new form to send back.
    pub fn issue() -> String {
        hex::encode(random::<32>())
    }

    /// `fields` says what is asked and of whom. A form that is changed and sent again is another submission.
    pub(crate) fn submit(self, fields: &[&str]) -> Submission {
        let fields = serde_json::Value::from(fields).to_string();
        let content = Source(Hkdf::new(Some(&self.0.unwrap_or_else(random)), fields.as_bytes()));
        let id = self.0.map(|_| hex::encode(content.bytes::<32>("receipt")));
        Submission { id, content, salt: hex::encode(random::<32>()) }
    }
}

impl TryFrom<String> for FormKey {
    type Error = hex::FromHexError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(text).map(Some).map(Self)
    }
}

/// Gives the same unguessable bytes whenever it is asked for the same purpose.
pub(crate) struct Source(Hkdf<Sha256>);

impl Source {
    pub fn bytes<const N: usize>(&self, purpose: &str) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.expand(purpose.as_bytes(), &mut bytes).expect("a secret is far shorter than HKDF's limit");
        bytes
    }
}

pub(crate) struct Submission {
    /// Nothing without a key.
    id: Option<String>,
    content: Source,
    salt: String,
}

pub(crate) struct Receipt {
    pub account_id: String,
    pub outcome: String,
    pub made_at: u64,
    /// As [`Submission::secrets`] was when the form took effect.
    pub secrets: Source,
    salt: String,
}

pub(crate) enum Sent<T> {
    First(T),
    Again(Box<Receipt>),
}

impl Submission {
    /// Runs `work`, which must call [`Submission::record`] before it commits, unless that has been done.
    pub async fn once<T>(&self, db: &Database, work: impl Future<Output = Result<T>>) -> Result<Sent<T>> {
        if let Some(receipt) = self.receipt(db).await? {
            return Ok(Sent::Again(receipt.into()));
        }
        match work.await {
            Ok(done) => Ok(Sent::First(done)),
            // A twin that came first may be the cause, as when it took the name or spent the code.
            Err(error) => self.receipt(db).await?.map(Box::new).map(Sent::Again).ok_or(error),
        }
    }

    pub fn secrets(&self) -> Source {
        self.secrets_from(&self.salt)
    }

    pub async fn record(&self, tx: &mut AnyConnection, account_id: &str, outcome: &str, now: u64) -> Result<()> {
        let Some(id) = &self.id else { return Ok(()) };
        let insert = sqlx::query(
            "INSERT INTO receipts (id, account_id, salt, outcome, made_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (id) DO NOTHING",
        );
        let insert = insert.bind(id).bind(account_id).bind(&self.salt).bind(outcome).bind(now.cast_signed());
        match insert.execute(tx).await?.rows_affected() {
            0 => Err(Error::AlreadyDone),
            _ => Ok(()),
        }
    }

    pub async fn receipt(&self, db: &Database) -> Result<Option<Receipt>> {
        let Some(id) = &self.id else { return Ok(None) };
        let select = sqlx::query_as("SELECT account_id, salt, outcome, made_at FROM receipts WHERE id = $1").bind(id);
        let row: Option<(String, String, String, i64)> = select.fetch_optional(db.reader()).await?;
        Ok(row.map(|(account_id, salt, outcome, made_at)| Receipt {
            account_id,
            outcome,
            made_at: made_at.cast_unsigned(),
            secrets: self.secrets_from(&salt),
            salt,
        }))
    }

    /// Lets the form take effect anew, once what it did has been undone.
    pub async fn void(&self, db: &Database, receipt: &Receipt) -> Result<()> {
        let delete = sqlx::query("DELETE FROM receipts WHERE id = $1 AND salt = $2");
        delete.bind(self.id.as_deref()).bind(&receipt.salt).execute(db.writer()).await?;
        Ok(())
    }

    /// The server's salt keeps the secrets strong, whatever key a sender makes up.
    fn secrets_from(&self, salt: &str) -> Source {
        Source(Hkdf::new(Some(salt.as_bytes()), &self.content.bytes::<32>("secrets")))
    }
}

pub(crate) async fn prune(db: &Database, now: u64) -> Result<u64> {
    let line = now.cast_signed() - RECEIPT_LIFETIME_MS.cast_signed();
    let delete = sqlx::query("DELETE FROM receipts WHERE made_at <= $1").bind(line);
    Ok(delete.execute(db.writer()).await?.rows_affected())
}
