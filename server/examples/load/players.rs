//! Members who save a growing game as browsers do, each on a connection of their own.

use std::collections::HashSet;
use std::fmt;
use std::sync::LazyLock;
use std::time::Duration;

use axum::body::Bytes;
use http_body_util::{BodyExt, Full};
use hyper::client::conn::http1::{self, SendRequest};
use hyper::{Request, StatusCode};
use hyper_util::rt::TokioIo;
use protocol::sync::{self, Cursor};
use serde_json::Value;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use sqlx::Connection;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::gauges::{Processor, percentiles};
use crate::support::{Client, Server, attempt, execute};

pub const SAVE_INTERVAL: Duration = Duration::from_secs(2);
const SEED: u64 = 123;
/// Each game is taken up this far in, and played to its win at move 93.
const OPENING_MOVES: usize = 40;
/// Ids are 16 digits, so numbers from here on are written the same in SQL and in Rust.
pub const FIRST_ID: u64 = 1_000_000_000_000_000;

/// The moves of a won game, up to each point.
static LINES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let game = engine::Game::from_record(include_str!("../../../engine/tests/cases/classic-1-won.txt")).unwrap();
    let moves: Vec<_> = game.actions().iter().map(ToString::to_string).collect();
    (OPENING_MOVES..=moves.len()).map(|length| moves[..length].join(" ")).collect()
});

pub struct Player {
    account: String,
    cursor: Cursor,
    /// Counts on through one game after another.
    moves: usize,
}

/// A table of `n`, from 0.
pub fn numbers(count: usize) -> String {
    format!("WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count} - 1)")
}

/// Signs one member up, with a won game and a daily entry, and copies them. Signing all up would take minutes.
pub fn enrol(server: &Server, database: &str, count: usize, games_each: u32) -> Vec<Player> {
    let model = server.client().enter("signup", "model");
    let daily = model.get("/daily").body;
    let daily_seed = daily.split("/?seed=").nth(1).and_then(|link| link.split('&').next()?.parse().ok()).unwrap();
    model.sync(None, &[attempt(1, SEED, LINES.last().unwrap()), attempt(2, daily_seed, "d")]).unwrap();

    let cursor = Cursor { epoch: 0, revision: games_each };
    let player =
        |number| Player { account: (FIRST_ID + number as u64).to_string(), cursor, moves: number % LINES.len() };
    let players: Vec<_> = (0..count).map(player).collect();
    let session = |Player { account, .. }: &Player| {
        format!("('{}', '{account}', '0', 'Benchmark', 0, {})", hex::encode(Sha256::digest(account)), app::now())
    };
    let (model, sessions) = (&model.account, players.iter().map(session).collect::<Vec<_>>().join(","));
    let (accounts, games) = (numbers(count), numbers(games_each as usize));
    let sql = format!(
        "{accounts} INSERT INTO accounts
             (id, name, name_key, password_hash, recovery_hash, created_at, epoch, revision, game_count, game_bytes)
         SELECT CAST({FIRST_ID} + n AS TEXT), 'player ' || n, 'player ' || n, password_hash, recovery_hash, 0, 0,
             {games_each}, {games_each}, {games_each} * 1000
         FROM numbers CROSS JOIN accounts WHERE id = '{model}';
         INSERT INTO epochs (account_id, first_revision, epoch) SELECT id, 0, 0 FROM accounts WHERE id <> '{model}';
         INSERT INTO sessions VALUES {sessions};
         {games} INSERT INTO games
         SELECT a.id, CAST({FIRST_ID} + n AS TEXT), n + 1, mode, suits, seed, 1, 0, bytes, summary, attempt
         FROM games CROSS JOIN accounts a CROSS JOIN numbers WHERE games.revision = 1 AND a.id <> '{model}';
         INSERT INTO daily_entries (account_id, attempt_id, day, suits, is_ranked, is_won, score, moves, played_ms, merit)
         SELECT id, '{FIRST_ID}', day, suits, is_ranked, is_won, score, moves, played_ms, merit
         FROM daily_entries CROSS JOIN accounts WHERE id <> '{model}'"
    );
    execute(database, sql);
    players
}

/// What came of a spell of play. A time counts from when the request was due, so a backlog shows.
#[derive(Default)]
pub struct Tally {
    saved: Vec<Duration>,
    refused: Vec<Duration>,
    failed: usize,
    /// Saves answered within the spell, for each second of it.
    rate: f64,
    processor: String,
}

/// Each player makes a move every `interval` for `length`, and then stays until the last is saved.
#[tokio::main(flavor = "current_thread")]
pub async fn play(
    players: &mut Vec<Player>,
    count: usize,
    servers: &[Server],
    interval: Duration,
    length: Duration,
) -> Tally {
    let mut seated = Vec::new();
    for (player, server) in players.drain(..count).zip(servers.iter().cycle()) {
        let host = server.url.trim_start_matches("http://").to_owned();
        seated.push((player, connect(&host).await, host));
    }
    // Neighbours in time mustn't be neighbours on disk, where they would share pages.
    seated.sort_by_cached_key(|_| getrandom::u32().unwrap());
    let began = Instant::now() + Duration::from_millis(500);
    let mut playing = JoinSet::new();
    for (number, (player, line, host)) in (0..).zip(seated) {
        playing.spawn(player.play(line, host, began + interval * number / count as u32, interval, began + length));
    }
    sleep_until(began).await;
    let before = Processor::read(servers);
    sleep_until(began + length).await;
    let mut all = Tally { processor: Processor::read(servers).since(&before), ..Tally::default() };
    for (player, tally) in playing.join_all().await {
        players.push(player);
        all.saved.extend(tally.saved);
        all.refused.extend(tally.refused);
        all.failed += tally.failed;
        all.rate += tally.rate / length.as_secs_f64();
    }
    players.sort_by(|one, other| one.account.cmp(&other.account));
    all
}

/// How many of these players' latest moves aren't in the database.
#[tokio::main(flavor = "current_thread")]
pub async fn count_lost(players: &[Player], database: &str) -> usize {
    let mut connection = sqlx::AnyConnection::connect(database).await.unwrap();
    let select = sqlx::query_as("SELECT account_id, attempt FROM games WHERE touched_at > 2");
    let stored: Vec<(String, String)> = select.fetch_all(&mut connection).await.unwrap();
    let gist = |account: &str, json: &str| {
        let game: Value = json.parse().unwrap();
        (account.to_owned(), game["id"].clone(), game["lines"][0]["moves"].clone())
    };
    let stored: HashSet<_> = stored.iter().map(|(account, json)| gist(account, json)).collect();
    players.iter().filter(|player| !stored.contains(&gist(&player.account, &player.game_at(0)))).count()
}

type Line = SendRequest<Full<Bytes>>;

async fn connect(host: &str) -> Option<Line> {
    let stream = TcpStream::connect(host).await.ok()?;
    let (line, connection) = http1::handshake(TokioIo::new(stream)).await.ok()?;
    tokio::spawn(connection);
    Some(line)
}

impl Player {
    pub fn client(&self, server: &Server) -> Client {
        server.client().with("cookie", &format!("spider_session={}", self.account))
    }

    async fn play(
        mut self,
        mut line: Option<Line>,
        host: String,
        mut due: Instant,
        interval: Duration,
        end: Instant,
    ) -> (Self, Tally) {
        const FIRST_WAIT: Duration = Duration::from_secs(2);
        const MOST_FAILURES: usize = 3;
        let (mut tally, mut wait) = (Tally::default(), FIRST_WAIT);
        while (due < end || wait > FIRST_WAIT) && tally.failed < MOST_FAILURES {
            sleep_until(due).await;
            self.moves += usize::from(wait == FIRST_WAIT);
            if line.as_ref().is_none_or(Line::is_closed) {
                line = connect(&host).await;
            }
            let status = self.save(line.as_mut(), &host).await;
            if status == Some(StatusCode::OK) {
                tally.saved.push(due.elapsed());
                tally.rate += f64::from(Instant::now() <= end);
                (due, wait) = (due + interval, FIRST_WAIT);
                continue;
            }
            match status {
                Some(StatusCode::SERVICE_UNAVAILABLE) => tally.refused.push(due.elapsed()),
                _ => tally.failed += 1,
            }
            // As the browser backs off.
            due = Instant::now() + wait.mul_f64(1.0 + f64::from(getrandom::u32().unwrap()) / f64::from(u32::MAX));
            wait = (wait * 2).min(Duration::from_secs(15));
            // The server may close an idle connection just as it is used, and a browser would then take another.
            line = line.filter(|_| due < Instant::now() + Duration::from_secs(15));
        }
        (self, tally)
    }

    async fn save(&mut self, line: Option<&mut Line>, host: &str) -> Option<StatusCode> {
        let games = vec![RawValue::from_string(self.game_at(app::now())).unwrap()];
        let body =
            sync::Request { account: self.account.clone(), since: Some(self.cursor), games, ..Default::default() };
        let request = Request::post("/api/v1/sync")
            .header("host", host)
            .header("cookie", format!("spider_session={}", self.account))
            .header("content-type", "application/json")
            .body(serde_json::to_vec(&body).unwrap().into());
        let line = line?;
        line.ready().await.ok()?;
        let (head, body) = line.send_request(request.unwrap()).await.ok()?.into_parts();
        let body = body.collect().await.ok()?.to_bytes();
        if head.status.is_success() {
            self.cursor = serde_json::from_slice::<sync::Reply>(&body).unwrap().cursor;
        }
        Some(head.status)
    }

    fn game_at(&self, now: u64) -> String {
        let id = (1 + self.moves / LINES.len()) as u64;
        let moves = &LINES[self.moves % LINES.len()];
        // Written out, since building it as a value would take the processor from the server.
        format!(
            r#"{{"version":1,"id":"{id:016x}","deal":{{"mode":"classic","suits":1,"seed":{SEED}}},"origin":"link",
            "started_at":1,"lines":[{{"moves":"{moves}","at":{now}}}],"help":"unaided","played_ms":0}}"#
        )
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:.0} saves/s, {}; {} failed; {} busy",
            self.rate,
            percentiles(self.saved.clone()),
            self.failed,
            self.refused.len()
        )?;
        if !self.refused.is_empty() {
            write!(f, " ({})", percentiles(self.refused.clone()))?;
        }
        write!(f, "; {}", self.processor)
    }
}
