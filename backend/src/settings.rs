//! A member's settings: named texts, each merged on its own. Their meaning is the browser's business.

use protocol::settings::{Choice, Settings};
use sqlx::AnyConnection;

use crate::limits::{MAX_SETTING_NAME_BYTES, MAX_SETTING_VALUE_BYTES, MAX_SETTINGS};
use crate::{Database, Error, Member, Result};

/// The greatest integer that JavaScript holds exactly.
const LATEST_TIME: u64 = (1 << 53) - 1;

/// All the member's settings.
pub async fn settings(db: &Database, member: &Member) -> Result<Settings> {
    changed_after(db, member, 0).await
}

pub(crate) async fn changed_after(db: &Database, member: &Member, revision: i64) -> Result<Settings> {
    let rows: Vec<(String, String, i64)> =
        sqlx::query_as("SELECT name, value, set_at FROM settings WHERE account_id = $1 AND revision > $2")
            .bind(member.id())
            .bind(revision)
            .fetch_all(db.reader())
            .await?;
    Ok(Settings(rows.into_iter().map(|(name, value, at)| (name, Choice { at: at.cast_unsigned(), value })).collect()))
}

/// What `sent` changes in the stored ones. Refuses any that are out of bounds.
pub(crate) async fn winners(db: &Database, member: &Member, all @ Settings(sent): &Settings) -> Result<Settings> {
    if sent.is_empty() {
        return Ok(Settings::default());
    }
    sent.iter().try_for_each(|(name, choice)| check(name, choice))?;
    let Settings(stored) = settings(db, member).await?;
    if stored.len() + sent.keys().filter(|name| !stored.contains_key(*name)).count() > MAX_SETTINGS {
        return Err(Error::TooManySettings);
    }
    let mut winners = Settings(stored.clone());
    winners.merge(all);
    winners.0.retain(|name, choice| Some(&*choice) != stored.get(name));
    Ok(winners)
}

pub(crate) async fn put(tx: &mut AnyConnection, member: &Member, settings: &Settings, revision: i64) -> Result<()> {
    for (name, choice) in &settings.0 {
        sqlx::query(
            "INSERT INTO settings (account_id, name, value, set_at, revision) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (account_id, name) DO UPDATE SET value = $3, set_at = $4, revision = $5",
        )
        .bind(member.id())
        .bind(name)
        .bind(&choice.value)
        .bind(choice.at.cast_signed())
        .bind(revision)
        .execute(&mut *tx)
        .await?;
    }
    Ok(())
}

fn check(name: &str, choice: &Choice) -> Result<()> {
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || ".-_".contains(c));
    if !is_plain || !(1..=MAX_SETTING_NAME_BYTES).contains(&name.len()) {
        Err(Error::SettingName)
    } else if choice.value.len() > MAX_SETTING_VALUE_BYTES || choice.value.contains(char::is_control) {
        Err(Error::SettingValue)
    } else if choice.at > LATEST_TIME {
        Err(Error::SettingTime)
    } else {
        Ok(())
    }
}
