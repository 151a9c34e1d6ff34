//! What a challenge shows: its first result to anyone, and the rest to those who have entered.

use std::collections::HashMap;

use engine::{Outcome, Summary};
use protocol::challenge::{Aid, Id, Invitation, OPEN_DAYS, Rival};
use sqlx::{AnyConnection, AssertSqlSafe, FromRow};

use super::aid;
use super::challenger::{Challenger, OF_ENTRY, PLAYER, Player};
use crate::day::DAY_MS;
use crate::ranking::{TOP, placed};
use crate::{Database, Error, Headway, Ranking, Result};

const BY_MERIT: &str = "ORDER BY merit DESC NULLS LAST, event IS NULL, seat";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: Id,
    pub closes_at: u64,
    pub is_open: bool,
    /// It follows another.
    pub is_rematch: bool,
    pub entries: u32,
    /// How many of those are no longer being played.
    pub results: u32,
    /// Goes up at each result.
    pub events: u32,
    /// The one to beat: the sender's, or in a rematch the earliest that has a result.
    pub first: Option<Row>,
    /// The viewer's.
    pub own: Option<Row>,
    /// Only a player whose entry is over is told of it.
    pub rematch: Option<Rematch>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rematch {
    pub id: Id,
    /// Who finished it first.
    pub from: Option<Player>,
    pub is_entered: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub place: Option<u32>,
    pub seat: u32,
    pub player: Player,
    pub is_viewer: bool,
    pub summary: Summary,
    /// It no longer follows its player's games.
    pub is_frozen: bool,
    pub aid: Option<Aid>,
    pub headway: Option<Headway>,
    /// Nothing for the viewer, or with no ranked game between the two.
    pub tally: Option<Tally>,
}

/// The viewer's results against one player, once for each deal at which both are ranked in a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

#[derive(FromRow)]
struct Stored {
    challenger_id: String,
    seat: i64,
    merit: Option<i64>,
    summary: String,
    is_frozen: i64,
    #[sqlx(flatten)]
    player: Player,
}

impl Challenge {
    /// The viewer's entry, once it is over.
    pub fn result(&self) -> Option<&Row> {
        self.own.as_ref().filter(|own| own.summary.is_decided())
    }

    /// Whether the viewer could still better their entry by playing on.
    pub fn can_improve(&self) -> bool {
        self.is_open && self.own.as_ref().is_some_and(|own| !own.is_frozen && !own.summary.is_final())
    }

    pub fn invitation(&self) -> Invitation {
        let rival = |Row { player, summary, aid, .. }: &Row| {
            let has_score = summary.outcome == Outcome::Won || summary.variant.mode().has_clock();
            Rival { name: player.name.clone(), score: has_score.then_some(summary.score), aid: *aid }
        };
        Invitation { id: self.id.clone(), rival: self.first.as_ref().map(rival) }
    }
}

/// A challenge that was made after this is open.
pub(super) fn opened_since(now: u64) -> i64 {
    now.saturating_sub(OPEN_DAYS * DAY_MS).cast_signed()
}

/// One that is no longer kept is [`Error::ChallengeClosed`].
pub async fn get(db: &Database, viewer: Option<&Challenger>, id: &Id, now: u64) -> Result<Challenge> {
    find(&mut *db.reader().acquire().await?, viewer, id, now).await
}

pub(super) async fn find(tx: &mut AnyConnection, viewer: Option<&Challenger>, id: &Id, now: u64) -> Result<Challenge> {
    let select = sqlx::query_as(
        "SELECT made_at, events, (SELECT count(*) FROM challenge_entries WHERE challenge_id = $1),
                (SELECT count(event) FROM challenge_entries WHERE challenge_id = $1),
                (SELECT count(*) FROM challenges WHERE rematch_id = $1),
                (SELECT r.id FROM challenges r WHERE r.id = c.rematch_id AND r.made_at > $2)
         FROM challenges c WHERE id = $1",
    );
    let found = select.bind(id.as_str()).bind(opened_since(now)).fetch_optional(&mut *tx).await?;
    let (made_at, events, entries, results, parents, rematch): (i64, i64, i64, i64, i64, Option<String>) =
        found.ok_or(Error::ChallengeClosed)?;
    let (first, own) = first_and_own(tx, viewer, id, parents > 0).await?;
    let is_over = |own: &Option<Row>| own.as_ref().is_some_and(|own| own.summary.is_decided());
    let rematch = match rematch.as_deref().and_then(Id::read).filter(|_| is_over(&own)) {
        Some(id) => {
            let (first, own) = first_and_own(tx, viewer, &id, true).await?;
            Some(Rematch { id, from: first.map(|row| row.player), is_entered: is_over(&own) })
        }
        None => None,
    };
    let closes_at = made_at.cast_unsigned() + OPEN_DAYS * DAY_MS;
    let (entries, events) = (entries as u32, events as u32);
    Ok(Challenge {
        id: id.clone(),
        closes_at,
        is_open: now < closes_at,
        is_rematch: parents > 0,
        entries,
        results: results as u32,
        events,
        first,
        own,
        rematch,
    })
}

/// The best first, for one who has entered. What it shows is no longer news to them.
pub async fn results(db: &Database, viewer: &Challenger, challenge: &Challenge) -> Result<Ranking<Row>> {
    challenge.own.as_ref().ok_or(Error::NotEntered)?;
    let (id, mut connection) = (&challenge.id, db.reader().acquire().await?);
    let best =
        format!("AND seat IN (SELECT seat FROM challenge_entries WHERE challenge_id = $1 {BY_MERIT} LIMIT {TOP})");
    let stored = entries(&mut connection, id, &format!("{best} {BY_MERIT}"), None).await?;
    let own = entries(&mut connection, id, "AND challenger_id = $2", Some(viewer)).await?.pop();
    let ahead = sqlx::query_scalar("SELECT count(*) FROM challenge_entries WHERE challenge_id = $1 AND merit > $2");
    let merit = own.as_ref().and_then(|own| own.merit).unwrap_or(i64::MAX);
    let ahead: i64 = ahead.bind(id.as_str()).bind(merit).fetch_one(&mut *connection).await?;
    let tallies = tallies(&mut connection, viewer, &best, id).await?;
    let unseen =
        sqlx::query("SELECT seen FROM challenge_entries WHERE challenge_id = $1 AND challenger_id = $2 AND seen < $3");
    let unseen = unseen.bind(id.as_str()).bind(&viewer.id).bind(i64::from(challenge.events));
    if unseen.fetch_optional(&mut *connection).await?.is_some() {
        drop(connection);
        note_seen(db, viewer, id, challenge.events.into()).await?;
    }

    let row = |(place, entry): (u32, Stored)| {
        let (place, tally) = (entry.merit.map(|_| place), tallies.get(&entry.challenger_id).copied());
        Ok(Row { place, tally, ..entry.shown(Some(viewer))? })
    };
    let top = placed(stored, |entry| entry.merit).map(row).collect::<Result<_>>()?;
    Ok(Ranking { top, own: own.map(|own| row((ahead as u32 + 1, own))).transpose()? })
}

pub(super) async fn note_seen(db: &Database, viewer: &Challenger, id: &Id, events: i64) -> Result<()> {
    let update = sqlx::query(
        "UPDATE challenge_entries SET seen = $3 WHERE challenge_id = $1 AND challenger_id = $2 AND seen < $3",
    );
    update.bind(id.as_str()).bind(&viewer.id).bind(events).execute(db.writer()).await?;
    Ok(())
}

async fn first_and_own(
    tx: &mut AnyConnection,
    viewer: Option<&Challenger>,
    id: &Id,
    is_rematch: bool,
) -> Result<(Option<Row>, Option<Row>)> {
    // A sender's result is the first event, and nobody takes its place if they go. A rematch has no sender.
    let first = if is_rematch { "AND event IS NOT NULL ORDER BY seat LIMIT 1" } else { "AND event = 1" };
    let first = entries(tx, id, first, None).await?.pop();
    let own = match viewer {
        Some(_) => entries(tx, id, "AND challenger_id = $2", viewer).await?.pop(),
        None => None,
    };
    let shown = |entry: Option<Stored>| entry.map(|entry| entry.shown(viewer)).transpose();
    Ok((shown(first)?, shown(own)?))
}

/// `who` is the `$2` of `clauses`.
async fn entries(tx: &mut AnyConnection, id: &Id, clauses: &str, who: Option<&Challenger>) -> Result<Vec<Stored>> {
    let sql = format!(
        "SELECT challenger_id, seat, merit, summary, CAST(CASE WHEN attempt IS NULL THEN 1 ELSE 0 END AS BIGINT) AS is_frozen,
             {PLAYER}
         FROM challenge_entries e {OF_ENTRY} WHERE challenge_id = $1 {clauses}"
    );
    let select = sqlx::query_as(AssertSqlSafe(sql)).bind(id.as_str());
    Ok(who.into_iter().fold(select, |select, who| select.bind(&who.id)).fetch_all(tx).await?)
}

/// Against each of the other players that `clauses` picks. The first nine digits of an id are its deal.
async fn tallies(
    tx: &mut AnyConnection,
    viewer: &Challenger,
    clauses: &str,
    id: &Id,
) -> Result<HashMap<String, Tally>> {
    let select = sqlx::query_as(AssertSqlSafe(format!(
        "WITH rivals AS MATERIALIZED (SELECT challenger_id AS rival FROM challenge_entries
                                      WHERE challenge_id = $1 AND challenger_id <> $2 {clauses})
         SELECT rival, count(*) FILTER (WHERE ours > theirs), count(*) FILTER (WHERE ours < theirs),
                count(*) FILTER (WHERE ours = theirs)
         FROM (SELECT rival, max(own.merit) AS ours, max(other.merit) AS theirs
               FROM rivals CROSS JOIN challenge_entries other CROSS JOIN challenge_entries own
               WHERE other.challenger_id = rival AND own.challenger_id = $2 AND own.challenge_id = other.challenge_id
                   AND own.merit IS NOT NULL AND other.merit IS NOT NULL
               GROUP BY rival, substr(own.challenge_id, 1, 9)) AS deals
         GROUP BY rival"
    )));
    let rows: Vec<(String, i64, i64, i64)> = select.bind(id.as_str()).bind(&viewer.id).fetch_all(tx).await?;
    let tally = |(other, won, lost, drawn)| (other, Tally { won: won as u32, lost: lost as u32, drawn: drawn as u32 });
    Ok(rows.into_iter().map(tally).collect())
}

impl Stored {
    fn shown(self, viewer: Option<&Challenger>) -> Result<Row> {
        let summary: Summary = serde_json::from_str(&self.summary).map_err(Error::internal)?;
        let is_classic_loss = summary.outcome != Outcome::Won && !summary.variant.mode().has_clock();
        Ok(Row {
            // A retry is the one cause for having no merit that the summary doesn't show.
            aid: aid::of(&summary, self.merit.is_none() && summary.is_decided()),
            headway: self.merit.filter(|_| is_classic_loss).map(Headway::of),
            place: None,
            seat: self.seat as u32,
            is_viewer: viewer.is_some_and(|viewer| viewer.id == self.challenger_id),
            summary,
            is_frozen: self.is_frozen == 1,
            player: self.player,
            tally: None,
        })
    }
}
