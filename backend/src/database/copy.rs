//! Moving a site from SQLite to PostgreSQL. Tables and columns are read from the schema, so none can be forgotten.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row};

use super::{Database, DatabaseError};

const ROWS_PER_INSERT: i64 = 200;

impl Database {
    /// Copies one snapshot of this SQLite database into an empty PostgreSQL one, wholly or not at all.
    /// Returns each table's name and number of rows.
    pub async fn copy_into(&self, target: &Self) -> Result<Vec<(String, u64)>, DatabaseError> {
        if !self.is_sqlite() {
            return Err(DatabaseError::NotSqlite);
        }
        if target.is_sqlite() {
            return Err(DatabaseError::NotPostgres);
        }
        let mut source = self.reader().begin().await?;
        let mut target = target.begin().await?;
        let tables = parents_first(read_schema(&mut source).await?)?;
        for table in &tables {
            table.claim(&mut target).await?;
        }
        let mut copied = Vec::new();
        for table in tables {
            let rows = table.copy(&mut source, &mut target).await?;
            copied.push((table.name, rows));
        }
        target.commit().await?;
        Ok(copied)
    }
}

struct Table {
    name: String,
    /// Each one's name and declared type.
    columns: Vec<(String, String)>,
    /// The other tables that it refers to.
    parents: Vec<String>,
}

async fn read_schema(source: &mut AnyConnection) -> sqlx::Result<Vec<Table>> {
    let names: Vec<String> = sqlx::query_scalar(
        "SELECT name FROM sqlite_schema
         WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> '_sqlx_migrations' ORDER BY name",
    )
    .fetch_all(&mut *source)
    .await?;
    let mut tables = Vec::new();
    for name in names {
        let columns =
            sqlx::query_as("SELECT name, type FROM pragma_table_info($1)").bind(&name).fetch_all(&mut *source).await?;
        let parents = sqlx::query_scalar(r#"SELECT "table" FROM pragma_foreign_key_list($1) WHERE "table" <> $1"#)
            .bind(&name)
            .fetch_all(&mut *source)
            .await?;
        tables.push(Table { name, columns, parents });
    }
    Ok(tables)
}

fn parents_first(mut waiting: Vec<Table>) -> Result<Vec<Table>, DatabaseError> {
    let mut ordered: Vec<Table> = Vec::new();
    while !waiting.is_empty() {
        let is_placed = |name: &String| ordered.iter().any(|table| table.name == *name);
        let next = waiting.iter().position(|table| table.parents.iter().all(is_placed));
        let next = next.ok_or_else(|| waiting[0].uncopyable("its foreign keys form a cycle"))?;
        ordered.push(waiting.remove(next));
    }
    Ok(ordered)
}

impl Table {
    /// Makes sure that the table is empty, and that nobody else writes to it during the copy.
    async fn claim(&self, target: &mut AnyConnection) -> Result<(), DatabaseError> {
        let table = quoted(&self.name);
        sqlx::query(AssertSqlSafe(format!("LOCK TABLE {table} IN EXCLUSIVE MODE"))).execute(&mut *target).await?;
        match sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1"))).fetch_optional(target).await? {
            Some(_) => Err(DatabaseError::NotEmpty(self.name.clone())),
            None => Ok(()),
        }
    }

    async fn copy(&self, source: &mut AnyConnection, target: &mut AnyConnection) -> Result<u64, DatabaseError> {
        let (table, columns) = (quoted(&self.name), self.column_list());
        let select = format!("SELECT {columns}, rowid FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT $2");
        let (mut after, mut copied) = (i64::MIN, 0);
        loop {
            let page = sqlx::query(AssertSqlSafe(select.as_str())).bind(after).bind(ROWS_PER_INSERT);
            let rows = page.fetch_all(&mut *source).await?;
            let Some(last) = rows.last() else { return Ok(copied) };
            after = last.try_get(self.columns.len())?;
            copied += self.insert(&rows, target).await?;
        }
    }

    async fn insert(&self, rows: &[AnyRow], target: &mut AnyConnection) -> Result<u64, DatabaseError> {
        let width = self.columns.len();
        let tuple = |row| format!("({})", list((1..=width).map(|column| format!("${}", row * width + column))));
        let (table, columns, tuples) = (quoted(&self.name), self.column_list(), list((0..rows.len()).map(tuple)));
        let mut insert = sqlx::query(AssertSqlSafe(format!("INSERT INTO {table} ({columns}) VALUES {tuples}")));
        for row in rows {
            for (index, (_, kind)) in self.columns.iter().enumerate() {
                insert = match kind.as_str() {
                    "TEXT" => insert.bind(row.try_get::<Option<String>, _>(index)?),
                    "BIGINT" => insert.bind(row.try_get::<Option<i64>, _>(index)?),
                    "DOUBLE PRECISION" => insert.bind(row.try_get::<Option<f64>, _>(index)?),
                    _ => return Err(self.uncopyable("a column is not TEXT, BIGINT or DOUBLE PRECISION")),
                };
            }
        }
        Ok(insert.execute(target).await?.rows_affected())
    }

    fn column_list(&self) -> String {
        list(self.columns.iter().map(|(name, _)| quoted(name)))
    }

    fn uncopyable(&self, cause: &'static str) -> DatabaseError {
        DatabaseError::Uncopyable { table: self.name.clone(), cause }
    }
}

fn quoted(identifier: &str) -> String {
    format!("\"{}\"", identifier.replace('"', "\"\""))
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
