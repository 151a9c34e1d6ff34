//! A fresh database, and shorthand for using it.

use std::sync::Arc;
use std::thread;

use backend::accounts::{self, Welcome};
use backend::sessions::{self, Session};
use backend::{Client, Database, FormKey, Member, Result};
use engine::Attempt;
use futures_util::TryStreamExt;
use protocol::sync::{Cursor, Reply, Request};
use sqlx::{AnyConnection, AssertSqlSafe, ConnectOptions, Executor};
use tempfile::TempDir;
use tokio::task::JoinSet;

use crate::plans;
use crate::play::{parsed, raw};

pub const NOW: u64 = 1_800_000_000_000;
pub const MINUTE: u64 = 60_000;
pub const PASSWORD: &str = "eight long legs";
pub const HOME: &str = "192.0.2.1";
const POSTGRES: &str = "SPIDER_TEST_POSTGRES";

#[derive(Clone)]
pub struct Site {
    pub db: Database,
    pub url: String,
    pub folder: Arc<TempDir>,
}

impl Drop for Site {
    fn drop(&mut self) {
        if self.url.starts_with("sqlite") && !thread::panicking() {
            let url = self.url.clone();
            thread::spawn(|| plans::check(url)).join().expect("a statement reads a whole table");
        }
    }
}

impl Site {
    /// One of each kind. Each says its kind when its turn comes, for the output of a failing test.
    pub async fn each() -> impl Iterator<Item = Self> {
        let mut sites = vec![Self::sqlite().await];
        if std::env::var_os(POSTGRES).is_some() {
            sites.push(Self::postgres().await);
        }
        sites.into_iter().inspect(|site| println!("on {}", site.url.split(':').next().unwrap()))
    }

    pub async fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self::open(format!("sqlite://{}/spider.db", folder.path().display()), folder.into()).await
    }

    pub async fn postgres() -> Self {
        Self::open(empty_postgres().await, tempfile::tempdir().unwrap().into()).await
    }

    pub async fn open(url: String, folder: Arc<TempDir>) -> Self {
        plans::record();
        Self { db: Database::open(&url).await.unwrap(), url, folder }
    }

    /// Another server on the same database.
    pub async fn twin(&self) -> Self {
        Self::open(self.url.clone(), self.folder.clone()).await
    }

    /// Runs `count` tasks at once, shared between two servers.
    pub async fn race<T, F>(&self, count: u64, task: impl Fn(Self, u64) -> F) -> Vec<T>
    where
        T: Send + 'static,
        F: Future<Output = T> + Send + 'static,
    {
        let servers = [self.clone(), self.twin().await];
        (0..count)
            .zip(servers.iter().cycle())
            .map(|(n, site)| task(site.clone(), n))
            .collect::<JoinSet<_>>()
            .join_all()
            .await
    }

    /// Its statements' plans aren't checked.
    pub async fn connect(&self) -> AnyConnection {
        self.url.parse::<sqlx::any::AnyConnectOptions>().unwrap().disable_statement_logging().connect().await.unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        self.connect().await.execute(AssertSqlSafe(sql)).await.unwrap();
    }

    pub async fn count(&self, rows: &str) -> i64 {
        let select = sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {rows}")));
        select.fetch_one(&mut self.connect().await).await.unwrap()
    }

    pub async fn sign_up(&self, name: &str) -> Welcome {
        accounts::sign_up(&self.db, name, PASSWORD, from(HOME), FormKey::NONE, NOW).await.unwrap()
    }

    pub async fn member(&self, name: &str) -> Member {
        self.sign_up(name).await.session.member
    }

    pub async fn sign_in(&self, name: &str, password: &str, address: &str) -> Result<Session> {
        accounts::sign_in(&self.db, name, password, from(address), FormKey::NONE, NOW).await
    }

    pub async fn is_live(&self, session: &Session) -> bool {
        sessions::member(&self.db, session.token.expose(), NOW).await.unwrap().is_some()
    }

    pub async fn sync(&self, member: &Member, since: impl Into<Cursor>, games: &[Attempt]) -> Result<Reply> {
        let games = games.iter().map(raw).collect();
        sync(&self.db, member, Request { since: Some(since.into()), games, ..request(member) }).await
    }

    pub async fn export(&self, member: &Member, now: u64) -> String {
        backend::export(&self.db, member, now).await.unwrap().try_collect().await.unwrap()
    }

    /// What a new device would download, by id.
    pub async fn games(&self, member: &Member) -> Vec<Attempt> {
        let (mut games, mut cursor, mut more) = (Vec::new(), Cursor::default(), true);
        while more {
            let reply = self.sync(member, cursor, &[]).await.unwrap();
            games.extend(parsed(&reply));
            (cursor, more) = (reply.cursor, reply.more);
        }
        games.sort_by_key(Attempt::id);
        games
    }
}

/// The URL of a new database with no schema.
pub async fn empty_postgres() -> String {
    sqlx::any::install_default_drivers();
    let url = std::env::var(POSTGRES).expect("SPIDER_TEST_POSTGRES names a server");
    let mut server: sqlx::any::AnyConnectOptions = url.parse().unwrap();
    let name = format!("spider_test_{:016x}", getrandom::u64().unwrap());
    server.connect().await.unwrap().execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
    server.database_url.set_path(&name);
    server.database_url.into()
}

pub fn from(address: &str) -> Client<'static> {
    Client {
        address: address.parse().unwrap(),
        user_agent: "Mozilla/5.0 (X11; Linux x86_64) Firefox/128.0",
        proof: None,
    }
}

pub async fn sync(db: &Database, member: &Member, request: Request) -> Result<Reply> {
    backend::sync::sync(db, member, request, from(HOME).address, NOW).await
}

pub fn request(member: &Member) -> Request {
    Request { account: member.id().to_owned(), ..Request::default() }
}

/// The error's code, or "ok".
pub fn code<T>(result: Result<T>) -> &'static str {
    result.map_or_else(|error| error.code(), |_| "ok")
}

pub fn tally(codes: &[&str], code: &str) -> usize {
    codes.iter().filter(|&&other| other == code).count()
}
