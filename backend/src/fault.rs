/// The failures that are told apart, whichever database reports them.
#[derive(PartialEq)]
pub(crate) enum Fault {
    DiskFull,
    /// Worth trying again.
    Busy,
    Other,
}

impl Fault {
    pub fn of(error: &sqlx::Error) -> Self {
        match error.as_database_error().and_then(|error| error.code()).as_deref() {
            // SQLITE_FULL; PostgreSQL's disk_full.
            Some("13" | "53100") => Self::DiskFull,
            // SQLITE_BUSY; PostgreSQL's deadlock_detected and too_many_connections.
            Some("5" | "40P01" | "53300") => Self::Busy,
            _ if matches!(error, sqlx::Error::PoolTimedOut) => Self::Busy,
            _ => Self::Other,
        }
    }
}
