//! Proof that a browser has signed in to an account before, as OWASP's device cookies are. Its guesses are counted by
//! themselves, so nobody else's can shut it out. A new password voids every proof.

use super::password::stored_hash;
use crate::secret::{digest, random_id};
use crate::{Database, Member, Result, Secret};

/// For a browser that has just signed in.
pub async fn browser_proof(db: &Database, member: &Member) -> Result<Secret> {
    Ok(Secret(sign(&random_id(), &stored_hash(db, member).await?)))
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
