//! A member's settings: named texts, each merged on its own. Their meaning is the browser's business.

use protocol::fact::{LATEST_TIME, is_plain};
use protocol::settings::{Choice, Settings};
use sqlx::AnyConnection;

use crate::database::Given;
use crate::limits::{MAX_SETTING_NAME_BYTES, MAX_SETTING_VALUE_BYTES, MAX_SETTINGS};
use crate::{Database, Error, Member, Result};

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

/// Each account's id comes with its changed settings, and the revision that they take.
pub(crate) async fn put_all(db: &Database, tx: &mut AnyConnection, changes: Vec<(&str, i64, &Settings)>) -> Result<()> {
    static UPSERT: Given = Given {
        columns: "account_id TEXT, name TEXT, text TEXT, set_at BIGINT, revision BIGINT",
        sql: "INSERT INTO settings (account_id, name, value, set_at, revision)
              SELECT account_id, name, text, set_at, revision FROM given WHERE true
              ON CONFLICT (account_id, name) DO UPDATE
              SET value = excluded.value, set_at = excluded.set_at, revision = excluded.revision",
    };
    let mut rows = Vec::new();
    for (account, revision, Settings(settings)) in changes {
        rows.extend(settings.iter().map(|(name, choice)| (account, name, &choice.value, choice.at, revision)));
    }
    db.write_all(tx, &UPSERT, rows).await.map(drop)
}

fn check(name: &str, choice: &Choice) -> Result<()> {
    if !is_plain(name) || !(1..=MAX_SETTING_NAME_BYTES).contains(&name.len()) {
        Err(Error::SettingName)
    } else if choice.value.len() > MAX_SETTING_VALUE_BYTES || choice.value.contains(char::is_control) {
        Err(Error::SettingValue)
    } else if choice.at > LATEST_TIME {
        Err(Error::SettingTime)
    } else {
        Ok(())
    }
}
