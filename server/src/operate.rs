//! The operator's commands. They are safe to run beside a live server unless they say otherwise.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use backend::{Database, accounts, chips, tournaments};
use jiff::Timestamp;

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
    /// Say how the site stands
    Status {
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        database: DatabaseOption,
    },
    /// List the members
    Members {
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        database: DatabaseOption,
    },
    /// Print a new recovery code for a member, and end their old one
    NewCode {
        name: String,
        #[command(flatten)]
        database: DatabaseOption,
    },
    /// Shut a member out. Nothing is deleted
    Suspend {
        name: String,
        #[command(flatten)]
        database: DatabaseOption,
    },
    /// Let a suspended member back in
    Unsuspend {
        name: String,
        #[command(flatten)]
        database: DatabaseOption,
    },
    /// Copy a live SQLite database, consistently, to a new file
    Backup {
        file: PathBuf,
        #[command(flatten)]
        database: DatabaseOption,
    },
    /// Put a backup in the place of a stopped site's SQLite database
    Restore {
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
            backend::back_up(&database.url, &file, app::now()).await?;
            println!("Backed up to {}", file.display());
        }
        Command::Restore { file, database } => {
            let (path, old) = backend::restore(&database.url, &file, app::now()).await?;
            println!("Restored {} from {}", path.display(), file.display());
            match old {
                Some(old) => println!("The database that was there is now {}", old.display()),
                None => println!("No database was there. If the site's is elsewhere, name it with --database."),
            }
            println!("Sign-ups, new passwords, suspensions and removed names since the backup are undone.");
        }
        Command::Status { json, database } => {
            let status = accounts::status(&database.open().await?, app::now()).await?;
            if json {
                println!("{}", serde_json::to_string(&status)?);
            } else {
                println!("Members: {} ({} played today)", status.members, status.members_who_played_today);
                println!("Games: {}\nDatabase: {:.1} MB", status.games, status.database_bytes as f64 / 1e6);
                match status.last_backup_at {
                    Some(at) => println!("Last backup: {:.0}", Timestamp::from_millisecond(at.cast_signed())?),
                    None => println!("Last backup: none by `spider backup`"),
                }
            }
        }
        Command::Members { json, database } => {
            let mut out = std::io::stdout();
            for member in accounts::members(&database.open().await?).await? {
                let state = if member.is_suspended { "\tsuspended" } else { "" };
                let shown =
                    if member.name == member.username { String::new() } else { format!("\tshown as {}", member.name) };
                let line = format!("{}\tgames: {}{state}{shown}", member.username, member.games);
                writeln!(out, "{}", if json { serde_json::to_string(&member)? } else { line })?;
            }
        }
        Command::NewCode { name, database } => {
            let code = accounts::new_code(&database.open().await?, &name).await?;
            println!("With this code, {name} can set a new password at /recover:\n{}", code.expose());
        }
        Command::Suspend { name, database } => {
            accounts::set_suspended(&database.open().await?, &name, true).await?;
            println!("{name} is suspended");
        }
        Command::Unsuspend { name, database } => {
            accounts::set_suspended(&database.open().await?, &name, false).await?;
            println!("{name} can sign in");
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
