//! Each member's first attempt at a daily deal, kept up to date inside the sync transaction.

use std::cmp::Reverse;

use engine::{Attempt, AttemptId, Help, Mode, Origin, Outcome, Summary};
use serde::Serialize;
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, FromRow};

use crate::{Database, Member, Result, games};

/// Which attempt stands for the member on one day.
#[derive(Serialize, FromRow)]
pub(crate) struct Entry {
    day: String,
    suits: i64,
    attempt_id: String,
}

/// What a leaderboard needs of an attempt.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    pub summary: Summary,
    pub merit: u32,
}

/// An attempt seen in play for the first time.
pub(crate) struct Begun {
    pub started_at: u64,
    pub standing: Standing,
}

impl Begun {
    fn order(&self) -> (u64, AttemptId) {
        (self.started_at, self.standing.summary.id)
    }
}

/// Of these newly played attempts, those that may become an entry: each began before the member's entry for its deal,
/// if there is one. [`enter`] them in the order given, which ends with the first begun.
///
/// Equal times go by id, so the order in which attempts arrive never matters.
pub(crate) async fn contenders(db: &Database, member: &Member, mut begun: Vec<Begun>) -> Result<Vec<Standing>> {
    begun.sort_by_key(|game| Reverse(game.order()));
    let mut contenders = Vec::new();
    for game in begun {
        let entered = entered(db, member, &game.standing.summary).await?;
        if entered.is_none_or(|entered| game.order() < (entered.started_at(), entered.id())) {
            contenders.push(game.standing);
        }
    }
    Ok(contenders)
}

/// The attempt that stands for the member at the same deal.
async fn entered(db: &Database, member: &Member, summary: &Summary) -> Result<Option<Attempt>> {
    let (Mode::Classic, Some(seed)) = (summary.variant.mode(), summary.seed) else { return Ok(None) };
    let select = sqlx::query_scalar(
        "SELECT attempt FROM daily_deals d JOIN daily_entries e ON e.day = d.day AND e.suits = d.suits
         JOIN games g ON g.account_id = e.account_id AND g.id = attempt_id
         WHERE e.account_id = $1 AND d.seed = $2 AND d.suits = $3",
    );
    let select = select.bind(member.id()).bind(i64::from(seed)).bind(i64::from(summary.variant.suits()));
    games::read_found(select.fetch_optional(db.reader()).await?).await
}

/// Makes an attempt the member's entry, in place of any other, if its deal is a daily one.
pub(crate) async fn enter(tx: &mut AnyConnection, member: &Member, standing: &Standing) -> Result<()> {
    let summary = &standing.summary;
    let (Mode::Classic, Some(seed)) = (summary.variant.mode(), summary.seed) else { return Ok(()) };
    let insert = bound(
        "INSERT INTO daily_entries (account_id, attempt_id, is_ranked, is_won, score, moves, played_ms, merit, day, suits)
         SELECT $1, $2, $3, $4, $5, $6, $7, $8, day, suits FROM daily_deals WHERE seed = $9 AND suits = $10
         ON CONFLICT (account_id, day, suits) DO UPDATE
         SET attempt_id = $2, is_ranked = $3, is_won = $4, score = $5, moves = $6, played_ms = $7, merit = $8",
        member,
        standing,
    );
    insert.bind(i64::from(seed)).bind(i64::from(summary.variant.suits())).execute(tx).await?;
    Ok(())
}

/// Brings an entry level with its attempt.
pub(crate) async fn follow(tx: &mut AnyConnection, member: &Member, standing: &Standing) -> Result<()> {
    let sql = "UPDATE daily_entries SET is_ranked = $3, is_won = $4, score = $5, moves = $6, played_ms = $7, merit = $8
               WHERE account_id = $1 AND attempt_id = $2";
    bound(sql, member, standing).execute(tx).await?;
    Ok(())
}

/// Works out the merit of some of a deal's entries that were stored without one.
pub(super) async fn weigh_older(db: &Database, day: &str, suits: i64) -> Result<()> {
    let select = sqlx::query_as(
        "SELECT e.account_id, attempt FROM daily_entries e JOIN games g ON g.account_id = e.account_id AND g.id = attempt_id
         WHERE day = $1 AND e.suits = $2 AND is_ranked IN (0, 1) AND merit = 0 LIMIT 200",
    );
    let older: Vec<(String, String)> = select.bind(day).bind(suits).fetch_all(db.reader()).await?;
    for (account, json) in older {
        let Some(attempt) = games::read_found(Some(json)).await? else { continue };
        sqlx::query("UPDATE daily_entries SET merit = $3 WHERE account_id = $1 AND attempt_id = $2 AND merit = 0")
            .bind(account)
            .bind(attempt.id().to_string())
            .bind(i64::from(attempt.merit()))
            .execute(db.writer())
            .await?;
    }
    Ok(())
}

pub(crate) async fn all(db: &Database, member: &Member) -> Result<Vec<Entry>> {
    let select =
        sqlx::query_as("SELECT day, suits, attempt_id FROM daily_entries WHERE account_id = $1 ORDER BY day, suits");
    Ok(select.bind(member.id()).fetch_all(db.reader()).await?)
}

/// Binds `$1` to `$8`.
fn bound(
    sql: &'static str,
    member: &Member,
    Standing { summary, merit }: &Standing,
) -> Query<'static, Any, AnyArguments> {
    sqlx::query(sql)
        .bind(member.id())
        .bind(summary.id.to_string())
        .bind(i64::from(summary.help == Help::Unaided && !summary.is_coached && summary.origin != Origin::Pasted))
        .bind(i64::from(summary.outcome == Outcome::Won))
        .bind(i64::from(summary.score))
        .bind(i64::from(summary.moves))
        .bind(i64::try_from(summary.played_ms).unwrap_or(i64::MAX))
        .bind(i64::from(*merit))
}
