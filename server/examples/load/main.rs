//! The load benchmark: `make bench-load`. It starts the release binary on a new SQLite file, on loopback, and takes
//! about four minutes. Linux only, since it reads the server's memory from `/proc`.

#[path = "../tests/spider/support.rs"]
mod support;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, Executor};
use support::{Client, Server, attempt, sqlite};

const PLAYERS: u32 = 1000;
const SAVE_INTERVAL: Duration = Duration::from_secs(2);
const WON_GAME: &str = include_str!("../../engine/tests/cases/classic-1-won.txt");

struct Player {
    client: Client,
    cursor: u64,
    saves: usize,
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let database = sqlite(&folder.path().join("spider.db"));
    let binary = std::env::current_exe().unwrap().parent().unwrap().with_file_name("spider");
    let server = Server::start(binary, &database, &["--behind-proxy"]);
    let client = || server.client().with("accept-encoding", "gzip");

    let (health, pages) = (rate(&client, "/healthz"), rate(&client, "/?seed=123&suits=4"));
    println!("/healthz {health:.0}/s, game pages {pages:.0}/s: 1 to {:.1}", health / pages);

    let game = engine::Game::from_record(WON_GAME).unwrap();
    let moves: Vec<_> = game.actions().iter().map(ToString::to_string).collect();
    let seed = game.deal().seed().unwrap().into();
    let daily = server.client().get("/daily").body;
    let daily_seed = daily.split("/?seed=").nth(1).and_then(|link| link.split('&').next()?.parse().ok()).unwrap();
    let join = |number: u32| {
        let client = server.client().with("x-forwarded-for", &format!("127.1.{}.{}", number / 256, number % 256));
        let client = client.enter("signup", &format!("player {number}"));
        let reply = client.sync(None, &[attempt(1, seed, &moves.join(" ")), attempt(2, daily_seed, "d")]).unwrap();
        Player { client, cursor: reply.json()["cursor"].as_u64().unwrap(), saves: 0 }
    };
    let mut players: Vec<_> = (0..PLAYERS).map(join).collect();

    for (from, to) in [(0, 100), (100, 1000)] {
        store_games(&database, from, to);
        // A cursor's low bits are the account's revision, so the players skip fetching what was just stored.
        players.iter_mut().for_each(|player| player.cursor += to - from);
        println!("\n{} stored games", to * u64::from(PLAYERS));
        for _ in 0..2 {
            println!("  saves: {}; server {}", play(&mut players, seed, &moves), memory(&server));
        }
        for path in ["/stats", "/daily"] {
            println!(
                "  {path}: {}",
                percentiles((0..200).map(|_| timed(|| players[0].client.get(path).status == 200)).collect())
            );
        }
    }

    let is_flooding = &AtomicBool::new(true);
    thread::scope(|scope| {
        let flood = |guesser: u32| {
            let guess = move |number: u32| {
                let client = client().with("x-forwarded-for", &format!("127.2.{guesser}.{}", number % 256));
                client.call(
                    "login",
                    json!({"username": format!("player {}", number % PLAYERS), "password": "a wrong guess"}),
                )
            };
            scope.spawn(move || {
                (guesser * 97..).take(100_000).take_while(|_| is_flooding.load(Ordering::Relaxed)).map(guess).count()
            })
        };
        let guessers: Vec<_> = (0..50).map(flood).collect();
        let saves = play(&mut players, seed, &moves);
        is_flooding.store(false, Ordering::Relaxed);
        let sign_ins: usize = guessers.into_iter().map(|guesser| guesser.join().unwrap()).sum();
        println!("\nbeside {sign_ins} sign-ins from 50 connections\n  saves: {saves}; server {}", memory(&server));
    });
}

/// Requests a second, from 16 connections for 5 seconds.
fn rate(client: &(impl Fn() -> Client + Sync), path: &str) -> f64 {
    let (began, length) = (Instant::now(), Duration::from_secs(5));
    let fetch = || {
        let client = client();
        (0..)
            .take_while(|_| began.elapsed() < length)
            .inspect(|_: &u64| assert_eq!(client.get(path).status, 200))
            .count()
    };
    let requests: usize =
        thread::scope(|scope| [(); 16].map(|()| scope.spawn(fetch)).into_iter().map(|each| each.join().unwrap()).sum());
    requests as f64 / length.as_secs_f64()
}

/// Each player saves a growing game every 2 s for 20 s. Time counts from when a save was due, so a backlog shows.
fn play(players: &mut [Player], seed: u64, moves: &[String]) -> String {
    let began = Instant::now() + Duration::from_secs(1);
    let save = |player: &mut Player, due: Instant| {
        player.saves += 1;
        let game = attempt(3, seed, &moves[..40 + player.saves].join(" "));
        thread::sleep(due.saturating_duration_since(Instant::now()));
        let reply = player.client.sync(Some(player.cursor), &[game]).filter(|reply| reply.status == 200)?;
        player.cursor = reply.json()["cursor"].as_u64()?;
        Some(due.elapsed())
    };
    let times = thread::scope(|scope| {
        let start = |(number, player): (u32, _)| {
            let (first, player): (_, &mut Player) = (began + SAVE_INTERVAL * number / PLAYERS, player);
            scope.spawn(move || (0..10).map(|round| save(player, first + SAVE_INTERVAL * round)).collect::<Vec<_>>())
        };
        let playing: Vec<_> = (0..).zip(players).map(start).collect();
        playing.into_iter().flat_map(|player| player.join().unwrap()).collect()
    });
    percentiles(times)
}

/// Copies each player's finished game, since sending a million would take longer than all the rest.
#[tokio::main(flavor = "current_thread")]
async fn store_games(database: &str, from: u64, to: u64) {
    sqlx::any::install_default_drivers();
    let sql = format!(
        "BEGIN IMMEDIATE;
         WITH RECURSIVE copies (n) AS (SELECT {from} + 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {to})
         INSERT INTO games (account_id, id, revision, mode, suits, seed, touched_at, in_progress, bytes, summary, attempt)
         SELECT account_id, printf('%016x', 100 + n), accounts.revision + n - {from}, mode, suits, seed, 1, 0, bytes, summary, attempt
         FROM accounts CROSS JOIN games ON account_id = accounts.id AND games.id = printf('%016x', 1) CROSS JOIN copies;
         UPDATE accounts SET revision = revision + {to} - {from}, game_count = game_count + {to} - {from};
         COMMIT; PRAGMA wal_checkpoint(TRUNCATE)"
    );
    sqlx::AnyConnection::connect(database).await.unwrap().execute(AssertSqlSafe(sql)).await.unwrap();
}

fn timed(request: impl FnOnce() -> bool) -> Option<Duration> {
    let began = Instant::now();
    request().then(|| began.elapsed())
}

/// A missing time is an error.
fn percentiles(times: Vec<Option<Duration>>) -> String {
    let mut good: Vec<_> = times.iter().flatten().collect();
    good.sort();
    let at = |percent: usize| good[(good.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    format!("{} with {} errors, median {:.1} ms, p99 {:.1} ms", times.len(), times.len() - good.len(), at(50), at(99))
}

fn memory(server: &Server) -> String {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let megabytes = |field: &str| {
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() * 1024 / 1_000_000
    };
    format!("{} MB, peak {} MB", megabytes("VmRSS"), megabytes("VmHWM"))
}
