//! A host removes an abusive name, and its owner chooses another.

use sqlx::AnyConnection;

use super::name::Name;
use crate::secret::random_id;
use crate::{Database, Error, Member, Result};

/// Nobody can take such a name, since a username can't hold `#`.
const NEUTRAL: &str = "Player #";

/// Shows a neutral name in place of this one everywhere, a guest's challenges included, and returns it.
///
/// The owner signs in with the old name until they choose another, and nobody can ever take it again.
pub async fn replace_name(db: &Database, name: &str) -> Result<String> {
    let neutral = format!("{NEUTRAL}{}", &random_id()[..8]);
    let (key, mut replaced, mut tx) = (Name::key_of(name), 0, db.begin_serial().await?);
    for sql in [
        "UPDATE accounts SET name = $2 WHERE name_key = $1",
        "UPDATE challengers SET name = $2, name_key = '' WHERE name_key = $1 AND name_key <> ''",
    ] {
        replaced += sqlx::query(sql).bind(&key).bind(&neutral).execute(&mut *tx).await?.rows_affected();
    }
    if replaced == 0 {
        return Err(Error::NoSuchMember);
    }
    sqlx::query("INSERT INTO removed_names VALUES ($1) ON CONFLICT DO NOTHING").bind(key).execute(&mut *tx).await?;
    tx.commit().await?;
    Ok(neutral)
}

pub fn can_rename(member: &Member) -> bool {
    member.name().starts_with(NEUTRAL)
}

/// Gives a member whose name was removed a new one, to be shown and to sign in with. Repeating it is harmless.
pub async fn rename(db: &Database, member: &Member, name: &str) -> Result<()> {
    let name = Name::parse(name)?;
    let mut tx = db.begin_serial().await?;
    let select = sqlx::query_as("SELECT name, name_key FROM accounts WHERE id = $1 AND is_deleted = 0");
    let found: Option<(String, String)> = select.bind(member.id()).fetch_optional(&mut *tx).await?;
    let (shown, old_key) = found.ok_or(Error::AccountDeleted)?;
    if !shown.starts_with(NEUTRAL) {
        return if shown == name.shown { Ok(()) } else { Err(Error::NameFixed) };
    }
    // 0.2.0 kept no record of the names that it removed.
    sqlx::query("INSERT INTO removed_names VALUES ($1) ON CONFLICT DO NOTHING").bind(old_key).execute(&mut *tx).await?;
    check_not_removed(&mut tx, &name).await?;
    let update = sqlx::query("UPDATE accounts SET name = $2, name_key = $3 WHERE id = $1");
    match update.bind(member.id()).bind(&name.shown).bind(&name.key).execute(&mut *tx).await {
        Err(sqlx::Error::Database(cause)) if cause.is_unique_violation() => return Err(Error::NameTaken),
        updated => updated?,
    };
    Ok(tx.commit().await?)
}

pub(crate) async fn check_not_removed(tx: &mut AnyConnection, name: &Name) -> Result<()> {
    let select = sqlx::query("SELECT name_key FROM removed_names WHERE name_key = $1").bind(&name.key);
    select.fetch_optional(tx).await?.map_or(Ok(()), |_| Err(Error::NameTaken))
}
