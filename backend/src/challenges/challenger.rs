//! Who is in a challenge: a member, or a guest who is known by a cookie.

use sqlx::{AnyConnection, AssertSqlSafe, FromRow};

use crate::accounts::{self, Name};
use crate::secret::digest;
use crate::{Database, Member, Result};

/// Joins an entry `e` to the columns of a [`Player`].
pub(super) const PLAYER: &str = "coalesce(a.name, p.name) AS name, p.account_id";
pub(super) const OF_ENTRY: &str =
    "JOIN challengers p ON p.id = e.challenger_id LEFT JOIN accounts a ON a.id = p.account_id";

#[derive(Clone, Debug)]
pub struct Challenger {
    pub(super) id: String,
    pub(super) member: Option<Member>,
}

/// A challenger, as others see them.
#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct Player {
    /// Nothing for a guest who hasn't given one.
    pub name: Option<String>,
    account_id: Option<String>,
}

impl Player {
    pub fn is_guest(&self) -> bool {
        self.account_id.is_none()
    }
}

impl Challenger {
    pub fn member(member: &Member) -> Self {
        Self { id: member.id().to_owned(), member: Some(member.clone()) }
    }

    /// `token` is too random to guess, and only its digest is stored.
    pub fn guest(token: &str) -> Self {
        Self { id: digest(token), member: None }
    }

    pub(super) fn is_guest(&self) -> bool {
        self.member.is_none()
    }

    /// Makes sure that they have a row, and gives a guest this name unless the operator has replaced theirs.
    pub(super) async fn register(&self, tx: &mut AnyConnection, name: Option<&Name>) -> Result<()> {
        if let Some(member) = &self.member {
            accounts::check_exists(tx, member).await?;
        }
        let insert = sqlx::query("INSERT INTO challengers (id, account_id) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        insert.bind(&self.id).bind(self.member.as_ref().map(Member::id)).execute(&mut *tx).await?;
        match name {
            Some(name) => self.set_name(tx, name).await,
            None => Ok(()),
        }
    }

    async fn set_name(&self, tx: &mut AnyConnection, name: &Name) -> Result<()> {
        accounts::check_not_removed(tx, name).await?;
        let update = sqlx::query(
            "UPDATE challengers SET name = $2, name_key = $3
             WHERE id = $1 AND account_id IS NULL AND (name_key IS NULL OR name_key <> '')",
        );
        update.bind(&self.id).bind(&name.shown).bind(&name.key).execute(tx).await?;
        Ok(())
    }
}

/// Nothing for a guest who hasn't given one.
pub async fn name(db: &Database, who: &Challenger) -> Result<Option<String>> {
    if let Some(member) = &who.member {
        return Ok(Some(member.name().to_owned()));
    }
    let select = sqlx::query_scalar("SELECT name FROM challengers WHERE id = $1").bind(&who.id);
    Ok(select.fetch_optional(db.reader()).await?.flatten())
}

/// Names a guest in all their challenges. It follows the rules for usernames, but needn't be unique.
pub async fn rename(db: &Database, who: &Challenger, name: &str) -> Result<()> {
    let (name, mut tx) = (Name::parse(name)?, db.begin().await?);
    who.set_name(&mut tx, &name).await?;
    Ok(tx.commit().await?)
}

/// Gives a guest's challenges to the account that they have just made.
pub async fn adopt(db: &Database, guest: &Challenger, member: &Member) -> Result<()> {
    let mut tx = db.begin_serial().await?;
    let update = sqlx::query(
        "UPDATE challengers SET id = $2, account_id = $2, name = NULL, name_key = NULL
         WHERE id = $1 AND account_id IS NULL AND NOT EXISTS (SELECT 1 FROM challengers WHERE id = $2)",
    );
    update.bind(&guest.id).bind(member.id()).execute(&mut *tx).await?;
    Ok(tx.commit().await?)
}

/// A member who signed in takes over the entries of those of the guest's games that they have added to their account.
pub async fn claim(db: &Database, guest: &Challenger, member: &Member) -> Result<()> {
    const ADDED: &str =
        "challenger_id = $1 AND EXISTS (SELECT 1 FROM games WHERE account_id = $2 AND id = e.attempt_id)
        AND NOT EXISTS (SELECT 1 FROM challenge_entries WHERE challenge_id = e.challenge_id AND challenger_id = $2)";
    let query =
        |verb: &str| sqlx::query(AssertSqlSafe(format!("{verb} WHERE {ADDED}"))).bind(&guest.id).bind(member.id());
    if query("SELECT 1 FROM challenge_entries AS e").fetch_optional(db.reader()).await?.is_none() {
        return Ok(());
    }
    let mut tx = db.begin_serial().await?;
    Challenger::member(member).register(&mut tx, None).await?;
    query("UPDATE challenge_entries AS e SET challenger_id = $2").execute(&mut *tx).await?;
    Ok(tx.commit().await?)
}
