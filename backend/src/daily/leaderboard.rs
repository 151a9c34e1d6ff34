//! A daily deal's results: wins by score, and then losses by how far they got.

use engine::{Help, Origin, Summary};
use sqlx::{AssertSqlSafe, FromRow};

use crate::ranking::{TOP, placed};
use crate::{Database, Date, Headway, Member, Ranking, Result};

const ENTRIES: &str = "SELECT account_id, name, is_ranked, is_won, is_playing, score, moves, played_ms, merit,
        (SELECT summary FROM games g WHERE e.is_ranked = 0 AND g.account_id = e.account_id AND g.id = e.attempt_id)
        AS summary
    FROM daily_entries e JOIN accounts a ON a.id = account_id WHERE day = $1 AND suits = $2";
const BY_MERIT: &str = "ORDER BY merit DESC, played_ms, account_id";
/// How many unranked entries follow the ranked ones.
const MOST_UNRANKED: usize = 20;

/// What keeps an entry from being ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Coach,
    Solver,
}

/// A member's entry, as far as it has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Nothing if it was coached, assisted or pasted. A pasted one is shown only to its player.
    pub place: Option<u32>,
    pub aid: Option<Aid>,
    pub name: String,
    pub is_viewer: bool,
    pub is_won: bool,
    pub is_playing: bool,
    /// Of a ranked loss.
    pub headway: Option<Headway>,
    pub score: u32,
    pub moves: u32,
    pub played_ms: u64,
}

#[derive(FromRow)]
struct Stored {
    account_id: String,
    name: String,
    is_ranked: i64,
    is_won: i64,
    is_playing: Option<i64>,
    score: i64,
    moves: i64,
    played_ms: i64,
    merit: i64,
    /// Of an unranked entry.
    summary: Option<String>,
}

/// The leaderboard of one day's deal. Equal results share a place, and are listed quickest first.
pub async fn leaderboard(db: &Database, viewer: Option<&Member>, day: Date, suits: u8) -> Result<Ranking<Row>> {
    let (day, suits) = (day.to_string(), i64::from(suits));
    let select = |is_ranked: u8, limit: usize| {
        let sql = format!("{ENTRIES} AND is_ranked = {is_ranked} {BY_MERIT} LIMIT {limit}");
        sqlx::query_as::<_, Stored>(AssertSqlSafe(sql)).bind(&day).bind(suits).fetch_all(db.reader())
    };
    let best = select(1, TOP).await?;
    let unranked = select(0, MOST_UNRANKED).await?.into_iter().map(|entry| entry.shown(None, viewer));
    let top = placed(best, |entry| entry.merit).map(|(place, entry)| entry.shown(Some(place), viewer));
    let own = match viewer {
        Some(member) => own_row(db, member, &day, suits).await?,
        None => None,
    };
    Ok(Ranking { top: top.chain(unranked.filter(|row| row.aid.is_some())).collect(), own })
}

async fn own_row(db: &Database, member: &Member, day: &str, suits: i64) -> Result<Option<Row>> {
    let select = sqlx::query_as(AssertSqlSafe(format!("{ENTRIES} AND account_id = $3")));
    let entry: Option<Stored> = select.bind(day).bind(suits).bind(member.id()).fetch_optional(db.reader()).await?;
    let Some(entry) = entry else { return Ok(None) };
    let count = sqlx::query_scalar(
        "SELECT count(*) FROM daily_entries
         WHERE day = $1 AND suits = $2 AND is_ranked = 1 AND merit > $3",
    );
    let ahead: i64 = count.bind(day).bind(suits).bind(entry.merit).fetch_one(db.reader()).await?;
    let place = (entry.is_ranked == 1).then_some(ahead as u32 + 1);
    Ok(Some(entry.shown(place, Some(member))))
}

impl Stored {
    fn shown(self, place: Option<u32>, viewer: Option<&Member>) -> Row {
        let summary = self.summary.and_then(|summary| serde_json::from_str::<Summary>(&summary).ok());
        let aid = |game: Summary| if game.help == Help::Unaided { Aid::Coach } else { Aid::Solver };
        Row {
            place,
            aid: summary.filter(|game| game.origin != Origin::Pasted).map(aid),
            name: self.name,
            is_viewer: viewer.is_some_and(|viewer| viewer.id() == self.account_id),
            is_won: self.is_won == 1,
            is_playing: self.is_playing == Some(1),
            headway: (self.is_won == 0 && place.is_some()).then(|| Headway::of(self.merit)),
            score: self.score as u32,
            moves: self.moves as u32,
            played_ms: self.played_ms.cast_unsigned(),
        }
    }
}
