//! Checks the plan of every statement that these tests make the backend run. With no statistics, which Spider never
//! gathers, SQLite plans a small database as it does a large one.

use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex};

use sqlx::{AnyConnection, AssertSqlSafe, ConnectOptions, Row};
use tracing::field::Field;
use tracing::{Event, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

/// A part of each statement that may read a whole table: the host's commands, and checks on the database itself.
const WHOLE_TABLES: [&str; 6] = [
    "FROM accounts WHERE is_deleted = 0",
    "AS wrong_pots",
    "rowid",
    "_sqlx_migrations",
    "FROM accounts LIMIT 1",
    "SELECT 1 FROM \"",
];
/// These list only work that is waiting.
const PARTIAL_INDEXES: [&str; 2] = ["accounts_deleted", "daily_entries_to_repair"];

/// Those that have been run, and those of them that have been checked.
static STATEMENTS: Mutex<(BTreeSet<String>, BTreeSet<String>)> = Mutex::new((BTreeSet::new(), BTreeSet::new()));

struct Recorder;

impl<S: Subscriber> Layer<S> for Recorder {
    fn on_event(&self, event: &Event, _: Context<S>) {
        let mut sql = String::new();
        event.record(&mut |field: &Field, value: &dyn std::fmt::Debug| {
            // A short statement is its own summary.
            let text: String = serde_json::from_str(&format!("{value:?}")).unwrap_or_default();
            if matches!(field.name(), "summary" | "db.statement") && !text.is_empty() {
                sql = text.trim().to_owned();
            }
        });
        if ["SELECT", "WITH", "INSERT", "UPDATE", "DELETE"].iter().any(|verb| sql.starts_with(verb)) {
            STATEMENTS.lock().unwrap().0.insert(sql);
        }
    }
}

pub fn record() {
    static RECORDING: LazyLock<()> = LazyLock::new(|| tracing_subscriber::registry().with(Recorder).init());
    LazyLock::force(&RECORDING);
}

/// Fails if a statement that has been run since the last check reads a whole table.
#[tokio::main(flavor = "current_thread")]
pub async fn check(url: String) {
    let new: Vec<_> = {
        let (run, checked) = &mut *STATEMENTS.lock().unwrap();
        std::mem::take(run).into_iter().filter(|sql| checked.insert(sql.clone())).collect()
    };
    let options: sqlx::any::AnyConnectOptions = url.parse().unwrap();
    let mut connection: AnyConnection = options.disable_statement_logging().connect().await.unwrap();
    let mut scans = Vec::new();
    for sql in new.iter().filter(|sql| !WHOLE_TABLES.iter().any(|part| sql.contains(part))) {
        // PostgreSQL's own statements don't run here.
        let plan = sqlx::query(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}"))).fetch_all(&mut connection).await;
        let steps: Vec<String> = plan.unwrap_or_default().iter().map(|step| step.get("detail")).collect();
        scans.extend(steps.iter().filter(|step| is_scan(step, &steps)).map(|step| format!("{step} in {sql}")));
    }
    assert!(scans.is_empty(), "{}", scans.join("\n"));
}

/// A statement may scan its own subqueries and parameters.
fn is_scan(step: &str, steps: &[String]) -> bool {
    let Some(rest) = step.strip_prefix("SCAN ") else { return step.contains("AUTOMATIC") };
    let name = rest.split(' ').next().unwrap();
    let is_subquery =
        steps.iter().any(|other| [format!("CO-ROUTINE {name}"), format!("MATERIALIZE {name}")].contains(other));
    !is_subquery
        && !["VIRTUAL TABLE", "CONSTANT ROW", "VALUES CLAUSE"]
            .iter()
            .chain(&PARTIAL_INDEXES)
            .any(|part| rest.contains(part))
}
