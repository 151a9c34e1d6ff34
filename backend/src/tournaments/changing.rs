//! What a host may do until someone has entered.

use sqlx::AnyConnection;

use super::form::Form;
use super::{hosting, listing};
use crate::{Database, Error, Member, Result};

pub async fn revise(db: &Database, member: &Member, id: &str, form: Form, now: u64) -> Result<()> {
    let Form { name, suits, time_limit, closes_at, fee, is_public } = form.checked(now)?;
    let mut tx = db.begin_serial().await?;
    check_can_change(&mut tx, member, id, now).await?;
    sqlx::query("UPDATE contests SET suits = $2, time_limit = $3, closes_at = $4, is_public = $5 WHERE id = $1")
        .bind(id)
        .bind(i64::from(suits))
        .bind(i64::from(time_limit))
        .bind(closes_at.cast_signed())
        .bind(i64::from(is_public))
        .execute(&mut *tx)
        .await?;
    let update = sqlx::query("UPDATE tournaments SET name = $2, fee = $3 WHERE id = $1");
    update.bind(id).bind(name).bind(fee.cast_signed()).execute(&mut *tx).await?;
    Ok(tx.commit().await?)
}

/// Cancelling again changes nothing.
pub async fn cancel(db: &Database, member: &Member, id: &str, now: u64) -> Result<()> {
    let mut tx = db.begin_serial().await?;
    match check_can_change(&mut tx, member, id, now).await {
        Err(Error::TournamentRemoved) => return Ok(()),
        checked => checked?,
    }
    hosting::take_down(&mut tx, id, now).await?;
    Ok(tx.commit().await?)
}

async fn check_can_change(tx: &mut AnyConnection, member: &Member, id: &str, now: u64) -> Result<()> {
    listing::find(tx, Some(member), id, now).await?.can_change.then_some(()).ok_or(Error::TournamentFixed)
}
