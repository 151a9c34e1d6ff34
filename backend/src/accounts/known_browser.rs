//! Proof that a browser has signed in to an account before, as OWASP's device cookies are. Its guesses are counted by
//! themselves, so nobody else's can shut it out. A new password voids every proof.

use crate::secret::{digest, random_id};
use crate::{Database, Error, Member, Result, Secret};

/// For a browser that has just signed in.
pub async fn browser_proof(db: &Database, member: &Member) -> Result<Secret> {
    let select = sqlx::query_scalar("SELECT password_hash FROM accounts WHERE id = $1").bind(member.id());
    let password_hash: String = select.fetch_optional(db.reader()).await?.ok_or(Error::SignedOut)?;
    Ok(Secret(sign(&random_id(), &password_hash)))
}

/// The browser's id, if this is a proof.
pub(super) fn check<'a>(proof: &'a str, password_hash: &str) -> Option<&'a str> {
    let (id, _) = proof.split_once('.')?;
    // Digests are compared, so that the time taken tells nothing.
    (digest(proof) == digest(&sign(id, password_hash))).then_some(id)
}

fn sign(id: &str, password_hash: &str) -> String {
    format!("{id}.{}", digest(&format!("{id} {}", digest(password_hash))))
}
