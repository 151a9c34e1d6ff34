//! Opening tournaments, and taking them down.

use sqlx::AnyConnection;

use super::form::Form;
use crate::contests::{self, Terms};
use crate::day::{DAY_MS, next_midnight};
use crate::limits::MAX_OPEN;
use crate::secret::checked_id;
use crate::settling::prizes;
use crate::submission::Sent;
use crate::{Database, Error, FormKey, Member, Result, accounts, today, wallets};

/// The fee for the server's own tournament.
pub const DAILY_FEE: u64 = 50;

/// Opens a tournament and returns its id. The host pays nothing, and enters like anyone else.
pub async fn create(db: &Database, member: &Member, form: Form, key: FormKey, now: u64) -> Result<String> {
    let form = form.checked(now)?;
    // By how long it is open, since a repeat comes later and so would close later.
    let terms = format!("{} {} {} {} {}", form.suits, form.time_limit, form.closes_at - now, form.fee, form.is_public);
    let submission = key.submit(&["host", member.id(), &form.name, &terms]);
    let work = async {
        let mut tx = db.begin_serial().await?;
        accounts::check_exists(&mut tx, member).await?;
        let count = sqlx::query_scalar(
            "SELECT count(*) FROM tournaments JOIN contests USING (id) WHERE host_id = $1 AND closes_at > $2",
        );
        let open: i64 = count.bind(member.id()).bind(now.cast_signed()).fetch_one(&mut *tx).await?;
        if open >= MAX_OPEN {
            return Err(Error::TooManyTournaments);
        }
        let id = insert(&mut tx, form, Some(member), now).await?;
        submission.record(&mut tx, member.id(), &id, now).await?;
        tx.commit().await?;
        Ok(id)
    };
    Ok(match submission.once(db, work).await? {
        Sent::First(id) => id,
        Sent::Again(receipt) => receipt.outcome,
    })
}

/// For the operator: erases a tournament's name and takes it off the site. If it is unsettled, its games end and its
/// fees go back. Returns how many entrants that affected.
pub async fn remove(db: &Database, id: &str, now: u64) -> Result<usize> {
    let mut tx = db.begin_serial().await?;
    let entrants = take_down(&mut tx, id, now).await?;
    tx.commit().await?;
    Ok(entrants)
}

pub(super) async fn take_down(tx: &mut AnyConnection, id: &str, now: u64) -> Result<usize> {
    let erase = sqlx::query("UPDATE tournaments SET name = 'Removed tournament', is_removed = 1 WHERE id = $1");
    if erase.bind(checked_id(id)?).execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(Error::NotFound);
    }
    contests::close(tx, id, now).await?;
    contests::end_games(tx, id).await?;
    let entrants = contests::conclude(tx, id, now).await?.unwrap_or_default();
    prizes::refund(tx, id, &entrants, now).await?;
    Ok(entrants.len())
}

/// Opens the day's public tournament, unless that has been done. Its suit count alternates.
pub(crate) async fn open_daily(db: &Database, now: u64) -> Result<()> {
    let existing = || sqlx::query("SELECT id FROM tournaments WHERE day = $1").bind(today(now).to_string());
    if existing().fetch_optional(db.reader()).await?.is_some() {
        return Ok(());
    }
    let mut tx = db.begin_serial().await?;
    if existing().fetch_optional(&mut *tx).await?.is_none() {
        let form = Form {
            name: today(now).strftime("Daily tournament, %-d %B %Y").to_string(),
            suits: 1 + (now / DAY_MS % 2) as u8,
            time_limit: protocol::referee::TIME_LIMIT,
            closes_at: next_midnight(now),
            fee: DAILY_FEE,
            is_public: true,
        };
        insert(&mut tx, form, None, now).await?;
    }
    Ok(tx.commit().await?)
}

/// With no host, it is the day's own.
async fn insert(tx: &mut AnyConnection, form: Form, host: Option<&Member>, now: u64) -> Result<String> {
    let Form { name, suits, time_limit, closes_at, fee, is_public } = form;
    let terms = Terms { kind: contests::TOURNAMENT, suits, time_limit, is_public, closes_at };
    let id = contests::open(tx, terms, now).await?;
    wallets::open_wallet(tx, &id, None).await?;
    sqlx::query("INSERT INTO tournaments (id, name, fee, host_id, day) VALUES ($1, $2, $3, $4, $5)")
        .bind(&id)
        .bind(name)
        .bind(fee.cast_signed())
        .bind(host.map(Member::id))
        .bind(host.is_none().then(|| today(now).to_string()))
        .execute(tx)
        .await?;
    Ok(id)
}
