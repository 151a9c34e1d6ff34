//! Each member's entry to a daily deal, kept up to date inside the sync transaction.

use std::collections::BTreeMap;

use engine::{Help, Mode, Origin, Outcome, Summary};
use serde::Serialize;
use sqlx::{AnyConnection, FromRow};

use crate::database::Given;
use crate::{Database, Error, Member, Result};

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

/// Of these newly begun games, those that become entries.
pub(crate) async fn contenders(db: &Database, member: &Member, begun: Vec<Standing>) -> Result<Vec<Standing>> {
    let mut by_deal: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for game in begun {
        if let (Mode::Classic, Some(seed)) = (game.summary.variant.mode(), game.summary.seed) {
            by_deal.entry((seed, game.summary.variant.suits())).or_default().push(game);
        }
    }
    let mut contenders = Vec::new();
    for ((seed, suits), games) in by_deal {
        let select = sqlx::query_scalar(
            "SELECT summary FROM daily_deals d
             LEFT JOIN daily_entries e ON e.account_id = $1 AND e.day = d.day AND e.suits = d.suits
             LEFT JOIN games g ON g.account_id = $1 AND g.id = attempt_id
             WHERE d.seed = $2 AND d.suits = $3",
        );
        let select = select.bind(member.id()).bind(i64::from(seed)).bind(i64::from(suits));
        let Some::<Option<String>>(entered) = select.fetch_optional(db.reader()).await? else { continue };
        let entered: Option<Summary> =
            entered.as_deref().map(serde_json::from_str).transpose().map_err(Error::internal)?;
        // Only 0.2.0 entered a pasted game, and what it entered stands.
        if entered.is_none_or(|entered| entered.origin != Origin::Pasted) {
            let entry = engine::entry(games.iter().map(|game| &game.summary).chain(&entered)).map(|entry| entry.id);
            contenders.extend(games.iter().find(|game| Some(game.summary.id) == entry));
        }
    }
    Ok(contenders)
}

const STANDING_COLUMNS: &str = "account_id TEXT, attempt_id TEXT, seed BIGINT, suits BIGINT, is_ranked BIGINT,
    is_won BIGINT, is_playing BIGINT, score BIGINT, moves BIGINT, played_ms BIGINT, merit BIGINT";

/// Makes each attempt its account's entry, in place of any other.
pub(crate) async fn enter_all(db: &Database, tx: &mut AnyConnection, entries: Vec<(&str, &Standing)>) -> Result<()> {
    static UPSERT: Given = Given {
        columns: STANDING_COLUMNS,
        sql: "INSERT INTO daily_entries
                  (account_id, attempt_id, is_ranked, is_won, is_playing, score, moves, played_ms, merit, day, suits)
              SELECT account_id, attempt_id, is_ranked, is_won, is_playing, score, moves, played_ms, merit, day, suits
              FROM given JOIN daily_deals USING (seed, suits) WHERE true
              ON CONFLICT (account_id, day, suits) DO UPDATE
              SET attempt_id = excluded.attempt_id, is_ranked = excluded.is_ranked, is_won = excluded.is_won,
                  is_playing = excluded.is_playing, score = excluded.score, moves = excluded.moves,
                  played_ms = excluded.played_ms, merit = excluded.merit",
    };
    db.write_all(tx, &UPSERT, entries.into_iter().map(row).collect()).await.map(drop)
}

/// Brings entries level with their attempts.
pub(crate) async fn follow_all(db: &Database, tx: &mut AnyConnection, entries: Vec<(&str, &Standing)>) -> Result<()> {
    static UPDATE: Given = Given {
        columns: STANDING_COLUMNS,
        sql: "UPDATE daily_entries AS e
              SET is_ranked = g.is_ranked, is_won = g.is_won, is_playing = g.is_playing, score = g.score,
                  moves = g.moves, played_ms = g.played_ms, merit = g.merit
              FROM given g WHERE e.account_id = g.account_id AND e.attempt_id = g.attempt_id",
    };
    db.write_all(tx, &UPDATE, entries.into_iter().map(row).collect()).await.map(drop)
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
    let [is_ranked, is_won, is_playing] =
        [is_ranked, summary.outcome == Outcome::Won, !summary.is_decided()].map(u8::from);
    (account.to_owned(), id, seed, variant.suits(), is_ranked, is_won, is_playing, score, moves, played_ms, *merit)
}
