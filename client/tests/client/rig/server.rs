//! The real backend on SQLite, behind what the HTTP layer does. Nothing in it is random, or hashes a password.

use std::net::{IpAddr, Ipv4Addr};

use backend::challenges::{self, Challenge, Challenger};
use backend::{Database, Error, Member, matches, referee, sessions, sync};
use client::io::server::{Call, Reply};
use client::table::address::{Address, Intent};
use engine::{Attempt, Deal, Mode, Variant};
use protocol::Failure;
use protocol::challenge::{self, Id};
use protocol::fact::Fact;
use protocol::referee::{Command, Ruling};
use protocol::settings::Settings;
use protocol::spare_copy;
use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use super::world::{DeviceId, START};

const ADDRESS: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// The tables that play changes, each after those that it refers to.
const TABLES: [&str; 17] = [
    "accounts",
    "epochs",
    "spare_copies",
    "spare_items",
    "games",
    "settings",
    "facts",
    "daily_deals",
    "daily_entries",
    "contests",
    "refereed_games",
    "rated_games",
    "ratings",
    "throttles",
    "challengers",
    "challenges",
    "challenge_entries",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Account {
    Ann,
    Bob,
}

impl Account {
    pub const ALL: [Self; 2] = [Self::Ann, Self::Bob];

    pub fn id(self) -> &'static str {
        ["aaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbb"][self as usize]
    }
}

pub struct Server {
    /// Every request of the API is answered with this.
    pub outage: Option<Error>,
    /// A longer request is refused as busy.
    pub room: usize,
    db: Database,
    /// The operator's way in, with foreign keys off.
    console: AnyConnection,
    members: Vec<Member>,
    refereed_games: u64,
    backups: i64,
    runtime: Runtime,
    folder: TempDir,
}

impl Server {
    pub fn new() -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        let folder = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
        let url = format!("sqlite://{}/spider.db", folder.path().display());
        let (db, console, members) = runtime.block_on(async {
            let db = Database::open(&url).await.unwrap();
            let mut console = AnyConnection::connect(&url).await.unwrap();
            let mut setup =
                "PRAGMA foreign_keys = OFF; PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY;".to_owned();
            setup.extend(TABLES.map(|table| format!("CREATE TEMP TABLE old_{table} AS SELECT * FROM {table};")));
            for account in Account::ALL {
                let (id, token_hash) = (account.id(), hex::encode(Sha256::digest(account.id())));
                setup += &format!(
                    "INSERT INTO accounts (id, name, name_key, password_hash, recovery_hash, created_at)
                     VALUES ('{id}', '{account:?}', '{id}', '', '', {START});
                     INSERT INTO sessions VALUES ('{token_hash}', '{id}', '{id}', '', {START}, {START});"
                );
            }
            console.execute(AssertSqlSafe(setup)).await.unwrap();
            let mut members = Vec::new();
            for account in Account::ALL {
                members.push(sessions::member(&db, account.id(), START).await.unwrap().unwrap());
            }
            (db, console, members)
        });
        Self { outage: None, room: usize::MAX, db, console, members, refereed_games: 0, backups: 0, runtime, folder }
    }

    /// As new, but much sooner.
    pub fn wipe(&mut self) {
        let deletions: String = TABLES[1..].iter().map(|table| format!("DELETE FROM {table};")).collect();
        self.execute(
            &(deletions
                + "UPDATE accounts SET epoch = 0, revision = 0, game_count = 0, game_bytes = 0, latest_touch = 0"),
        );
        (self.outage, self.room, self.refereed_games, self.backups) = (None, usize::MAX, 0, 0);
    }

    pub fn execute(&mut self, sql: &str) {
        let query = sqlx::query(AssertSqlSafe(format!("BEGIN; {sql}; COMMIT")));
        self.runtime.block_on(query.execute(&mut self.console)).unwrap();
    }

    /// As a snapshot, a dump or a replica has it: with nothing to mark it as a copy.
    pub fn back_up(&mut self) {
        self.backups += 1;
        let copy = |table| format!("DELETE FROM old_{table}; INSERT INTO old_{table} SELECT * FROM {table}");
        self.execute(&TABLES.map(copy).join(";"));
    }

    /// Forgets all that the server holds in memory.
    pub fn restart(&mut self) {
        let url = format!("sqlite://{}/spider.db", self.folder.path().display());
        self.runtime.block_on(self.db.close());
        self.db = self.runtime.block_on(Database::open(&url)).unwrap();
    }

    /// Under the running server, as a failover does.
    pub fn restore(&mut self) {
        assert!(self.backups > 0, "there is no backup");
        let copy = |table| format!("DELETE FROM {table}; INSERT INTO {table} SELECT * FROM old_{table}");
        self.execute(&TABLES.map(copy).join(";"));
    }

    pub fn call(&self, session: Option<Account>, device: DeviceId, call: Call, now: u64) -> Result<Reply, Failure> {
        let bytes = if let Call::Sync(request) = &call { serde_json::to_string(request).unwrap().len() } else { 0 };
        let reply = match (call, session.map(|account| self.member(account))) {
            _ if self.outage.is_some() => Err(self.outage.clone().unwrap()),
            _ if bytes > self.room => Err(Error::Busy),
            (Call::Challenge(request), _) => self.take_result(session, device, request, now).map(Reply::Challenge),
            (Call::IsLost(account), _) => {
                self.runtime.block_on(backend::accounts::is_lost(&self.db, &account)).map(Reply::IsLost)
            }
            (Call::SpareCopy(request), Some(_)) => {
                let (guest, has_texts) = (device.0.to_string(), matches!(request, spare_copy::Request::Read));
                self.runtime.block_on(backend::spare_copy::list(&self.db, &guest, has_texts)).map(Reply::SpareCopy)
            }
            (Call::SpareCopy(request), None) => self.keep_spare_copy(device, request, now).map(Reply::SpareCopy),
            (Call::Daily(_), _) => {
                Ok(Reply::Daily(self.runtime.block_on(backend::daily::graded(&self.db, &[], now)).unwrap()))
            }
            (Call::News, _) => Ok(Reply::News(self.news(session, device, now))),
            (_, None) => Err(Error::SignedOut),
            (Call::Sync(request), Some(member)) => {
                self.runtime.block_on(sync::sync(&self.db, member, request, ADDRESS, now)).map(Reply::Sync)
            }
            (Call::Referee(request), Some(member)) => self
                .runtime
                .block_on(referee::command(&self.db, member, &request.game, request.command, now))
                .map(Reply::Referee),
        };
        reply.map_err(|error| error.failure())
    }

    fn keep_spare_copy(
        &self,
        device: DeviceId,
        request: spare_copy::Request,
        now: u64,
    ) -> backend::Result<spare_copy::Reply> {
        use backend::spare_copy::{delete, put, read};
        let (db, guest) = (&self.db, device.0.to_string());
        self.runtime.block_on(async {
            match request {
                spare_copy::Request::Put(items) => put(db, &guest, items, ADDRESS, now).await,
                spare_copy::Request::Delete => delete(db, &guest).await.map(|()| spare_copy::Reply::default()),
                request => read(db, &guest, matches!(request, spare_copy::Request::Read), now).await,
            }
        })
    }

    fn take_result(
        &self,
        session: Option<Account>,
        device: DeviceId,
        request: challenge::Request,
        now: u64,
    ) -> backend::Result<Id> {
        let challenge::Request { owner, game, name, challenge, is_retry } = request;
        if owner != session.map_or(client::io::storage::GUEST, Account::id) {
            return Err(Error::OtherAccount);
        }
        let (who, address) = (self.challenger(session, device), ADDRESS);
        let sender = challenges::Sender { name: name.as_deref(), is_retry };
        match challenge {
            Some(id) => self.runtime.block_on(challenges::enter(&self.db, &who, &id, game, address, now)).map(|()| id),
            None => self.runtime.block_on(challenges::create(&self.db, &who, sender, game, address, now)),
        }
    }

    pub fn news(&self, session: Option<Account>, device: DeviceId, now: u64) -> protocol::news::Mark {
        let (who, member) = (self.challenger(session, device), session.map(|account| self.member(account)));
        self.runtime.block_on(backend::news::mark(&self.db, &who, member, now)).unwrap()
    }

    /// As someone at this device sees it.
    pub fn challenge(&self, session: Option<Account>, device: DeviceId, id: &Id, now: u64) -> Option<Challenge> {
        self.runtime.block_on(challenges::get(&self.db, Some(&self.challenger(session, device)), id, now)).ok()
    }

    /// Each one's challenge, attempt and record, in the order of entry.
    pub fn entries(&mut self) -> Vec<(String, String, String)> {
        let select = sqlx::query_as("SELECT challenge_id, attempt_id, record FROM challenge_entries ORDER BY seat");
        self.runtime.block_on(select.fetch_all(&mut self.console)).unwrap()
    }

    pub(super) fn is_daily(&self, deal: &Deal) -> bool {
        self.runtime.block_on(backend::daily::day_of(&self.db, deal)).unwrap().is_some()
    }

    /// Rows of two texts.
    pub fn pairs(&mut self, sql: &str) -> Vec<(String, String)> {
        self.runtime.block_on(sqlx::query_as(AssertSqlSafe(sql)).fetch_all(&mut self.console)).unwrap()
    }

    pub fn facts(&mut self, account: Account) -> Vec<Fact> {
        let select = sqlx::query_as("SELECT name, set_at, value FROM facts WHERE account_id = $1 ORDER BY name");
        let rows: Vec<(String, i64, String)> =
            self.runtime.block_on(select.bind(account.id()).fetch_all(&mut self.console)).unwrap();
        rows.into_iter().map(|(name, at, value)| Fact { name, at: at as u64, value }).collect()
    }

    /// Opens another's moves, which freezes the viewer's entry.
    pub fn step_through(&self, session: Option<Account>, device: DeviceId, id: &Id, seat: u32) -> backend::Result<()> {
        self.runtime.block_on(challenges::records(&self.db, &self.challenger(session, device), id, seat)).map(drop)
    }

    /// A device's guest has one cookie for good.
    fn challenger(&self, session: Option<Account>, device: DeviceId) -> Challenger {
        session.map_or_else(
            || Challenger::guest(&device.0.to_string()),
            |account| Challenger::member(self.member(account)),
        )
    }

    /// What the database holds, by id.
    pub fn games(&mut self, account: Account) -> Vec<Attempt> {
        self.texts(account).iter().map(|text| serde_json::from_str(text).unwrap()).collect()
    }

    /// The same, as JSON.
    pub fn texts(&mut self, account: Account) -> Vec<String> {
        let select = sqlx::query_scalar("SELECT attempt FROM games WHERE account_id = $1 ORDER BY id");
        self.runtime.block_on(select.bind(account.id()).fetch_all(&mut self.console)).unwrap()
    }

    pub fn settings(&self, account: Account) -> Settings {
        self.runtime.block_on(backend::settings::settings(&self.db, self.member(account))).unwrap()
    }

    /// The file that the account's page gives.
    pub fn export(&self, account: Account) -> String {
        let pieces = self.runtime.block_on(backend::export(&self.db, self.member(account), START)).unwrap();
        self.runtime.block_on(futures_util::TryStreamExt::try_collect(pieces)).unwrap()
    }

    /// Starts a rated one-suit game, or finds the one under way, and gives its id.
    pub fn start_match(&mut self, account: Account, now: u64) -> String {
        let random = self
            .runtime
            .block_on(matches::play(&self.db, self.member(account), matches::Opponent::Anyone { suits: 1 }, now))
            .unwrap();
        if random.starts_with("00000000") {
            return random;
        }
        self.refereed_games += 1;
        let id = format!("{:016x}", self.refereed_games);
        let update = sqlx::query(
            "UPDATE contests SET deal_key = $3
             WHERE entrants = 1 AND id = (SELECT contest_id FROM refereed_games WHERE id = $1);
             UPDATE refereed_games SET id = $2 WHERE id = $1; UPDATE rated_games SET game_id = $2 WHERE game_id = $1",
        );
        self.runtime.block_on(update.bind(random).bind(&id).bind(id.repeat(4)).execute(&mut self.console)).unwrap();
        id
    }

    /// The secret deal of a refereed game.
    pub fn deal(&mut self, game: &str) -> Deal {
        let select = sqlx::query_scalar(
            "SELECT deal_key FROM contests c JOIN refereed_games g ON contest_id = c.id WHERE g.id = $1",
        );
        let key: String = self.runtime.block_on(select.bind(game).fetch_one(&mut self.console)).unwrap();
        Deal::from_key(Variant::new(Mode::Timed, 1).unwrap(), hex::FromHex::from_hex(key).unwrap())
    }

    /// Nothing if the member has no such game.
    pub fn ruling(&self, account: Account, game: &str, now: u64) -> Option<Ruling> {
        self.runtime.block_on(referee::command(&self.db, self.member(account), game, Command::Look, now)).ok()
    }

    /// The member's game that the table's page is rendered with.
    pub(super) fn game_at(&self, account: Account, address: Address) -> Option<Attempt> {
        let (db, member) = (&self.db, self.member(account));
        let found = match address.seed {
            _ if address.intent == Intent::Again || address.game.is_some() => return None,
            Some(seed) => self.runtime.block_on(backend::games::latest_at_deal(db, member, address.variant(1), seed)),
            None => self.runtime.block_on(backend::games::game_in_progress(db, member)),
        };
        found.unwrap().filter(|game| address.allows(game.deal().variant()) && game.deal().seed().is_some())
    }

    fn member(&self, account: Account) -> &Member {
        &self.members[account as usize]
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.runtime.block_on(self.db.close());
    }
}
