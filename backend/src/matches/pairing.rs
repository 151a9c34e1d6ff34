//! Starting a match: joining one that waits, or else opening one.

use engine::{Mode, Variant};
use protocol::referee::TIME_LIMIT;
use skillratings::glicko2::Glicko2Rating;
use sqlx::AnyConnection;

use super::waiting::{self, Waiting};
use crate::contests::{self, Terms};
use crate::day::{MINUTE_MS, WEEK_MS};
use crate::limits::MAX_WAITING;
use crate::secret::checked_id;
use crate::{Database, Error, Member, Result, accounts, glicko, referee, settling};

/// How long a match waits for a second player.
pub const VOID_AFTER_MS: u64 = WEEK_MS;
/// How far apart two ratings may be at first, and how much is added for each minute that a match has waited.
const WINDOW: i64 = 200;
const WIDENING: i64 = 10;

/// Whom a member wants to play.
#[derive(Clone, Copy, Debug)]
pub enum Opponent<'a> {
    /// Whoever is nearest in rating, or else the next to come.
    Anyone {
        suits: u8,
    },
    /// Whoever waits in the match with this id.
    Waiting(&'a str),
    Named {
        name: &'a str,
        suits: u8,
        is_rated: bool,
    },
    /// The other player of the match with this id, or the one who was invited to it, on its terms.
    Again(&'a str),
}

/// Starts a game and returns its id. Asking again in the middle of it gives the same game.
pub async fn play(db: &Database, member: &Member, opponent: Opponent<'_>, now: u64) -> Result<String> {
    if let Opponent::Anyone { suits } | Opponent::Named { suits, .. } = opponent {
        Variant::new(Mode::Timed, suits).map_err(|_| Error::Suits)?;
    }
    settling::catch_up(db, now).await;
    let mut tx = db.begin_serial().await?;
    accounts::check_exists(&mut tx, member).await?;
    match referee::running(&mut tx, member, now).await? {
        Some((game_id, true)) if is_against(&mut tx, &game_id, member, opponent, now).await? => return Ok(game_id),
        Some(_) => return Err(Error::ClockRunning),
        None => {}
    }
    let (wish, waiting) = find(&mut tx, member, opponent, now).await?;
    let match_id = match waiting {
        Some(id) => contests::close(&mut tx, &id, now).await.map(|()| id)?,
        None => open(&mut tx, member, &wish, now).await?,
    };
    let rating = glicko::current(&mut tx, member.id(), wish.suits, now).await?;
    let game_id = referee::seat(&mut tx, member, &match_id, now).await?;
    sqlx::query("INSERT INTO rated_games (game_id, rating, deviation, volatility) VALUES ($1, $2, $3, $4)")
        .bind(&game_id)
        .bind(rating.rating)
        .bind(rating.deviation)
        .bind(rating.volatility)
        .execute(&mut *tx)
        .await?;
    tx.commit().await?;
    Ok(game_id)
}

/// Whether a game is the one that is being asked for.
async fn is_against(
    tx: &mut AnyConnection,
    game_id: &str,
    member: &Member,
    opponent: Opponent<'_>,
    now: u64,
) -> Result<bool> {
    let match_or_account = match opponent {
        Opponent::Anyone { .. } => return Ok(true),
        Opponent::Waiting(id) => checked_id(id)?.to_owned(),
        _ => find(tx, member, opponent, now).await?.0.invited.unwrap_or_default(),
    };
    let select = sqlx::query(
        "SELECT 1 FROM refereed_games own JOIN contests c ON c.id = own.contest_id JOIN refereed_games g ON g.contest_id = c.id
         WHERE own.id = $1 AND $2 IN (c.id, invited_id, g.account_id)",
    );
    Ok(select.bind(game_id).bind(match_or_account).fetch_optional(tx).await?.is_some())
}

/// The terms of a match, and the account that it is to be against, if it isn't open to anyone.
struct Wish {
    suits: u8,
    is_rated: bool,
    invited: Option<String>,
}

/// What the member is asking for, and the waiting match that answers it. Two who invite each other play one match.
async fn find(
    tx: &mut AnyConnection,
    member: &Member,
    opponent: Opponent<'_>,
    now: u64,
) -> Result<(Wish, Option<String>)> {
    let wish = match opponent {
        Opponent::Anyone { suits } => {
            let rating = glicko::current(tx, member.id(), suits, now).await?.rating;
            return Ok((Wish { suits, is_rated: true, invited: None }, nearest(tx, member, suits, rating, now).await?));
        }
        Opponent::Waiting(id) => {
            let Waiting { id, suits, is_rated, .. } = waiting::by_id(tx, member, id, now).await?;
            return Ok((Wish { suits, is_rated, invited: None }, Some(id)));
        }
        Opponent::Named { name, suits, is_rated } => {
            Wish { suits, is_rated, invited: Some(accounts::id_of(tx, name).await?) }
        }
        Opponent::Again(id) => terms_of(tx, member, id).await?,
    };
    let invited = wish.invited.as_deref().ok_or(Error::NoSuchMember)?;
    if invited == member.id() {
        return Err(Error::OwnOpponent);
    }
    let theirs = waiting::invitations_from(tx, member, invited, now).await?;
    let answer = theirs.into_iter().find(|each| (each.suits, each.is_rated) == (wish.suits, wish.is_rated));
    Ok((wish, answer.map(|each| each.id)))
}

async fn terms_of(tx: &mut AnyConnection, member: &Member, match_id: &str) -> Result<Wish> {
    let select = sqlx::query_as(
        "SELECT suits, is_rated, CASE WHEN other.id IS NULL THEN invited_id ELSE other.account_id END FROM contests c
         JOIN refereed_games own ON own.contest_id = c.id
         LEFT JOIN refereed_games other ON other.contest_id = c.id AND other.id <> own.id
         WHERE c.id = $1 AND kind = 'match' AND own.account_id = $2",
    );
    let found = select.bind(checked_id(match_id)?).bind(member.id()).fetch_optional(tx).await?;
    let (suits, is_rated, invited): (i64, i64, _) = found.ok_or(Error::NotFound)?;
    Ok(Wish { suits: suits as u8, is_rated: is_rated == 1, invited })
}

/// Of the waiting matches whose window reaches the member, the nearest in rating, and then the oldest.
async fn nearest(tx: &mut AnyConnection, member: &Member, suits: u8, rating: f64, now: u64) -> Result<Option<String>> {
    // A deleted account's null id differs from nothing, so its match is never joined.
    let select = sqlx::query_scalar(
        "SELECT id FROM (
             SELECT c.id, opened_at, abs(coalesce(r.rating, $1) - $2) AS gap
             FROM contests c JOIN refereed_games g ON contest_id = c.id
             LEFT JOIN ratings r ON r.account_id = g.account_id AND r.suits = c.suits
             WHERE settled_at IS NULL AND closes_at > $3 AND kind = 'match' AND entrants = 1
                 AND c.suits = $4 AND g.account_id <> $5 AND invited_id IS NULL
         ) AS waiting
         WHERE gap <= $6 + $7 * (($3 - opened_at) / $8) ORDER BY gap, opened_at LIMIT 1",
    )
    .bind(Glicko2Rating::new().rating)
    .bind(rating)
    .bind(now.cast_signed())
    .bind(i64::from(suits))
    .bind(member.id())
    .bind(WINDOW)
    .bind(WIDENING)
    .bind(MINUTE_MS.cast_signed());
    Ok(select.fetch_optional(tx).await?)
}

async fn open(tx: &mut AnyConnection, member: &Member, wish: &Wish, now: u64) -> Result<String> {
    let count = sqlx::query_scalar(
        "SELECT count(*) FROM refereed_games JOIN contests c ON c.id = contest_id
         WHERE account_id = $1 AND entered_at > $2 AND kind = 'match' AND entrants = 1 AND settled_at IS NULL",
    );
    let since = now.saturating_sub(VOID_AFTER_MS).cast_signed();
    let waiting: i64 = count.bind(member.id()).bind(since).fetch_one(&mut *tx).await?;
    if waiting >= MAX_WAITING {
        return Err(Error::TooManyMatches);
    }
    let closes_at = now + VOID_AFTER_MS;
    let terms = Terms { kind: contests::MATCH, suits: wish.suits, time_limit: TIME_LIMIT, is_public: false, closes_at };
    let id = contests::open(tx, terms, now).await?;
    let update = sqlx::query("UPDATE contests SET is_rated = $2, invited_id = $3 WHERE id = $1");
    update.bind(&id).bind(i64::from(wish.is_rated)).bind(&wish.invited).execute(tx).await?;
    Ok(id)
}
