//! Many rows as one parameter, so that one prepared statement serves a batch of any size on either database.

use serde::Serialize;
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe};

use crate::{Error, Result};

/// A statement that reads a table named `given`.
pub(crate) struct Given {
    /// Each with its type, such as `id TEXT, revision BIGINT`.
    pub columns: &'static str,
    pub sql: &'static str,
}

impl Given {
    /// Each row is a tuple, in the order of the columns. One more column, `place`, counts the rows from 0.
    pub(super) fn query(&self, rows: &[impl Serialize], is_sqlite: bool) -> Result<Query<'static, Any, AnyArguments>> {
        let column = |(index, column): (usize, &str)| {
            let (name, kind) = column.trim().split_once(' ').expect("a column has a type");
            format!(", CAST(value ->> {index} AS {kind}) AS {name}")
        };
        let columns: String = self.columns.split(',').enumerate().map(column).collect();
        let table = if is_sqlite {
            format!("SELECT key AS place{columns} FROM jsonb_each($1)")
        } else {
            // The limit cuts nothing, but tells the planner how few the rows are.
            let rows = "jsonb_array_elements(CAST($1 AS jsonb)) WITH ORDINALITY";
            format!("SELECT ordinality - 1 AS place{columns} FROM {rows} LIMIT $2")
        };
        let query = sqlx::query(AssertSqlSafe(format!("WITH given AS ({table}) {}", self.sql)));
        let query = query.bind(serde_json::to_string(rows).map_err(Error::internal)?);
        Ok(if is_sqlite { query } else { query.bind(rows.len() as i64) })
    }
}
