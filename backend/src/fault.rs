/// The failures that are told apart, whichever database reports them.
#[derive(PartialEq)]
pub(crate) enum Fault {
    DiskFull,
    ReadOnly,
    /// The database is stopping, stopped or out of reach.
    Away,
    /// Worth trying again.
    Busy,
    NoSuchTable,
    Other,
}

impl Fault {
    pub fn of(error: &sqlx::Error) -> Self {
        match error.as_database_error().and_then(|error| error.code()).as_deref() {
            // SQLITE_FULL; PostgreSQL's disk_full.
            Some("13" | "53100") => Self::DiskFull,
            // SQLITE_READONLY, for the file and for its folder; PostgreSQL's read_only_sql_transaction.
            Some("8" | "1544" | "25006") => Self::ReadOnly,
            // SQLITE_BUSY; PostgreSQL's deadlock_detected, too_many_connections and lock_not_available.
            Some("5" | "40P01" | "53300" | "55P03") => Self::Busy,
            // SQLite has no code of its own for it.
            Some(code) if code == "42P01" || error.to_string().contains("no such table") => Self::NoSuchTable,
            // PostgreSQL's classes for a lost connection, and for a shutdown or a start.
            Some(code) if code.len() == 5 && (code.starts_with("08") || code.starts_with("57P0")) => Self::Away,
            _ => match error {
                sqlx::Error::PoolTimedOut => Self::Busy,
                sqlx::Error::Io(_) | sqlx::Error::PoolClosed => Self::Away,
                _ => Self::Other,
            },
        }
    }
}
