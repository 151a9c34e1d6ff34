//! Each member's first attempt at a daily deal, kept up to date inside the sync transaction.

use std::collections::HashSet;

use engine::{AttemptId, Help, Mode, Origin, Outcome, Summary};
use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, FromRow};

use crate::database::Given;
use crate::{Database, Error, Member, Result, games};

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

/// Of these newly played attempts, those that become entries: for each daily deal the first begun, unless the member's
/// entry began before it.
///
/// Equal times go by id, so the order in which attempts arrive never matters.
pub(crate) async fn contenders(db: &Database, member: &Member, mut begun: Vec<Begun>) -> Result<Vec<Standing>> {
    begun.sort_by_key(Begun::order);
    let (mut contenders, mut deals) = (Vec::new(), HashSet::new());
    for game in begun {
        let Summary { variant, seed, .. } = game.standing.summary;
        if let (Mode::Classic, Some(seed)) = (variant.mode(), seed)
            && deals.insert((seed, variant.suits()))
            && is_first_at_daily(db, member, seed, &game).await?
        {
            contenders.push(game.standing);
        }
    }
    Ok(contenders)
}

async fn is_first_at_daily(db: &Database, member: &Member, seed: u32, game: &Begun) -> Result<bool> {
    /// As much of an attempt as can be read without replaying it.
    #[derive(Deserialize)]
    struct Start {
        started_at: u64,
        id: AttemptId,
    }
    let select = sqlx::query_scalar(
        "SELECT coalesce(attempt, '') FROM daily_deals d
         LEFT JOIN daily_entries e ON e.account_id = $1 AND e.day = d.day AND e.suits = d.suits
         LEFT JOIN games g ON g.account_id = $1 AND g.id = attempt_id
         WHERE d.seed = $2 AND d.suits = $3",
    );
    let select = select.bind(member.id()).bind(i64::from(seed)).bind(i64::from(game.standing.summary.variant.suits()));
    let entered: Option<String> = select.fetch_optional(db.reader()).await?;
    match entered.as_deref() {
        None => Ok(false),
        Some("") => Ok(true),
        Some(json) => {
            let Start { started_at, id } = serde_json::from_str(json).map_err(Error::internal)?;
            Ok(game.order() < (started_at, id))
        }
    }
}

const STANDING_COLUMNS: &str = "account_id TEXT, attempt_id TEXT, seed BIGINT, suits BIGINT, is_ranked BIGINT,
    is_won BIGINT, score BIGINT, moves BIGINT, played_ms BIGINT, merit BIGINT";

/// Makes each attempt its account's entry, in place of any other.
pub(crate) async fn enter_all(db: &Database, tx: &mut AnyConnection, entries: Vec<(&str, &Standing)>) -> Result<()> {
    static UPSERT: Given = Given {
        columns: STANDING_COLUMNS,
        sql: "INSERT INTO daily_entries
                  (account_id, attempt_id, is_ranked, is_won, score, moves, played_ms, merit, day, suits)
              SELECT account_id, attempt_id, is_ranked, is_won, score, moves, played_ms, merit, day, suits
              FROM given JOIN daily_deals USING (seed, suits) WHERE true
              ON CONFLICT (account_id, day, suits) DO UPDATE
              SET attempt_id = excluded.attempt_id, is_ranked = excluded.is_ranked, is_won = excluded.is_won,
                  score = excluded.score, moves = excluded.moves, played_ms = excluded.played_ms, merit = excluded.merit",
    };
    db.write_all(tx, &UPSERT, entries.into_iter().map(row).collect()).await.map(drop)
}

/// Brings entries level with their attempts.
pub(crate) async fn follow_all(db: &Database, tx: &mut AnyConnection, entries: Vec<(&str, &Standing)>) -> Result<()> {
    static UPDATE: Given = Given {
        columns: STANDING_COLUMNS,
        sql: "UPDATE daily_entries AS e
              SET is_ranked = g.is_ranked, is_won = g.is_won, score = g.score, moves = g.moves, played_ms = g.played_ms,
                  merit = g.merit
              FROM given g WHERE e.account_id = g.account_id AND e.attempt_id = g.attempt_id",
    };
    db.write_all(tx, &UPDATE, entries.into_iter().map(row).collect()).await.map(drop)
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

/// In the order of [`STANDING_COLUMNS`].
fn row((account, Standing { summary, merit }): (&str, &Standing)) -> impl Serialize {
    let Summary { id, seed, variant, score, moves, played_ms, .. } = *summary;
    let is_ranked = summary.help == Help::Unaided && !summary.is_coached && summary.origin != Origin::Pasted;
    let (is_ranked, is_won) = (u8::from(is_ranked), u8::from(summary.outcome == Outcome::Won));
    (account.to_owned(), id, seed, variant.suits(), is_ranked, is_won, score, moves, played_ms, *merit)
}
