//! The operator's commands. They are safe to run beside a live server unless they say otherwise.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use backend::{Database, accounts, chips, tournaments};

#[derive(clap::Args)]
pub struct DatabaseOption {
    /// sqlite://PATH or postgres://USER:PASSWORD@HOST/NAME
    #[arg(long = "database", env = "SPIDER_DATABASE", hide_env_values = true, default_value = "sqlite://spider.db")]
    pub url: String,
}

impl DatabaseOption {
    async fn open(&self) -> Result<Database> {
        Ok(Database::open_existing(&self.url).await?)
    }
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Copy a live SQLite database, consistently, to a new file
    Backup {
        file: PathBuf,
        #[command(flatten)]
        database: DatabaseOption,
    },
    /// Copy a stopped SQLite site into an empty PostgreSQL database
    MoveTo {
        /// postgres://USER:PASSWORD@HOST/NAME
        target: String,
        #[command(flatten)]
        database: DatabaseOption,
    },
    /// Replace an abusive username with a neutral one
    RemoveName {
        name: String,
        #[command(flatten)]
        database: DatabaseOption,
    },
    /// Remove a tournament, refunding its fees unless it is settled
    RemoveTournament {
        /// The last part of its address
        id: String,
        #[command(flatten)]
        database: DatabaseOption,
    },
    /// Check that the chip ledger balances
    Audit {
        #[command(flatten)]
        database: DatabaseOption,
    },
}

#[tokio::main]
pub async fn run(command: Command) -> Result<()> {
    match command {
        Command::Backup { file, database } => {
            Database::open_to_back_up(&database.url).await?.backup(&file).await?;
            println!("Backed up to {}", file.display());
        }
        Command::MoveTo { target, database } => {
            for (table, rows) in database.open().await?.copy_into(&Database::open(&target).await?).await? {
                println!("{table}: {rows} rows");
            }
        }
        Command::RemoveName { name, database } => {
            println!("Now shown as {}", accounts::replace_name(&database.open().await?, &name).await?);
        }
        Command::RemoveTournament { id, database } => {
            let refunded = tournaments::remove(&database.open().await?, id.trim(), app::now()).await?;
            println!("Removed; entrants refunded: {refunded}");
        }
        Command::Audit { database } => {
            let audit = chips::audit(&database.open().await?).await?;
            ensure!(audit.is_balanced(), "the ledger doesn't balance: {audit:?}");
            println!("Balanced: {} transfers, {} chips issued", audit.transfers, audit.issued);
        }
    }
    Ok(())
}
