//! Choosing and grading a day's deals.

use std::sync::LazyLock;

use engine::{Deal, Grade, Mode, Variant};

use crate::queue::Queue;
use crate::{Database, Date, Error, Result, thinking};

/// One day at a time, so that a crowd at a new day searches for its deals once.
static SEARCH: LazyLock<Queue> = LazyLock::new(|| Queue::new(1, 64));

/// Publishes whichever of the day's deals are missing. Between servers, the first to write wins.
pub(super) async fn day(db: &Database, day: Date) -> Result<()> {
    let db = db.clone();
    let turn = SEARCH.turn().await?;
    // In a task of its own, so that a request given up on neither wastes the search nor frees its turn early.
    let task = tokio::spawn(async move {
        let _turn = turn;
        for variant in Variant::all().filter(|variant| variant.mode() == Mode::Classic) {
            publish(&db, &day.to_string(), variant).await?;
        }
        Ok(())
    });
    task.await.map_err(Error::internal)?
}

async fn publish(db: &Database, day: &str, variant: Variant) -> Result<()> {
    let suits = i64::from(variant.suits());
    let existing = || sqlx::query("SELECT seed FROM daily_deals WHERE day = $1 AND suits = $2").bind(day).bind(suits);
    while existing().fetch_optional(db.reader()).await?.is_none() {
        let seed = thinking::winnable_seed(variant).await?;
        let insert =
            sqlx::query("INSERT INTO daily_deals (day, suits, seed) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        insert.bind(day).bind(suits).bind(i64::from(seed)).execute(db.writer()).await?;
    }
    Ok(())
}

/// The grade of a published deal, which is worked out the first time.
pub(super) async fn grade(db: &Database, day: Date, deal: Deal) -> Result<Grade> {
    let (day, suits) = (day.to_string(), i64::from(deal.variant().suits()));
    let stored = || {
        let select = sqlx::query_scalar::<_, i64>("SELECT grade FROM daily_grades WHERE day = $1 AND suits = $2");
        select.bind(&day).bind(suits).fetch_optional(db.reader())
    };
    if stored().await?.is_none() {
        // A walk through the calendar mustn't fill the queue that players wait in.
        let _search = SEARCH.turn().await?;
        let turn = thinking::turn().await?;
        if stored().await?.is_none() {
            let grade = turn.run(move || solver::grade(&deal).grade).await?;
            let insert = sqlx::query("INSERT INTO daily_grades VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
            insert.bind(&day).bind(suits).bind(grade as i64).execute(db.writer()).await?;
        }
    }
    stored().await?.and_then(|grade| Grade::ALL.get(grade as usize).copied()).ok_or(Error::Internal)
}
