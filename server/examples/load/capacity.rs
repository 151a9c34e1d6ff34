//! How many players a machine holds.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::gauges::{peak_memory, percentiles, timed};
use crate::players::{self, Player, SAVE_INTERVAL};
use crate::postgres::Postgres;
use crate::site;
use crate::support::{Server, execute};

const SPELL: Duration = Duration::from_secs(30);
const MEMBERS: usize = 16_000;
/// With that many members, a million games.
const GAMES_EACH: u32 = 63;

pub fn on_sqlite() {
    let (database, _folder) = site::new_file();
    let servers = [site::start(&database)];
    let (health, pages) = (rate(&servers[0], "/healthz"), rate(&servers[0], "/?seed=123&suits=4"));
    println!("/healthz {health:.0}/s, game pages {pages:.0}/s");

    let mut players = players::enrol(&servers[0], &database, MEMBERS, GAMES_EACH);
    execute(&database, "PRAGMA wal_checkpoint(TRUNCATE)".to_owned());
    for path in ["/stats", "/daily"] {
        let member = players[0].client(&servers[0]);
        let times = (0..200).map(|_| timed(|| assert_eq!(member.get(path).status, 200)).1);
        println!("{path}: {}", percentiles(times.collect()));
    }
    beside_guessers(&servers, &database, &mut players);
    for count in [1_000, 4_000, 10_000, 16_000] {
        spell(&servers, &database, &mut players, count, SAVE_INTERVAL);
    }
    spell(&servers, &database, &mut players, MEMBERS, SAVE_INTERVAL / 2);
}

pub fn on_postgres() {
    let postgres = Postgres::start(&["fsync = on"]);
    let mut servers = vec![site::start(&postgres.url)];
    let mut players = players::enrol(&servers[0], &postgres.url, MEMBERS, GAMES_EACH);
    ["VACUUM ANALYZE", "CHECKPOINT"].into_iter().for_each(|sql| execute(&postgres.url, sql.to_owned()));
    for label in ["one server", "two servers"] {
        println!("{label}");
        for count in [1_000, 4_000, 7_000, 10_000] {
            spell(&servers, &postgres.url, &mut players, count, SAVE_INTERVAL);
        }
        servers.push(site::start(&postgres.url));
    }
}

fn spell(servers: &[Server], database: &str, players: &mut Vec<Player>, count: usize, interval: Duration) {
    let tally = players::play(players, count, servers, interval, SPELL);
    let memory: Vec<_> = servers.iter().map(peak_memory).collect();
    let lost = players::count_lost(&players[..count], database);
    println!("{count} players every {interval:?}: {tally}; {lost} lost; {}", memory.join(" and "));
}

fn beside_guessers(servers: &[Server], database: &str, players: &mut Vec<Player>) {
    let is_flooding = &AtomicBool::new(true);
    let guess = |guesser: u32, number: u32| {
        let client = servers[0].client().with("x-forwarded-for", &format!("127.2.{guesser}.{}", number % 256));
        client.call("login", json!({"username": format!("player {}", number % 1_000), "password": "a wrong guess"}))
    };
    thread::scope(|scope| {
        for guesser in 0..50 {
            let numbers = (guesser * 97..).take_while(|_| is_flooding.load(Ordering::Relaxed));
            scope.spawn(move || numbers.for_each(|number| _ = guess(guesser, number)));
        }
        print!("beside 50 password guessers, ");
        spell(servers, database, players, 1_000, SAVE_INTERVAL);
        is_flooding.store(false, Ordering::Relaxed);
    });
}

/// Requests a second, from 16 connections for 5 seconds.
fn rate(server: &Server, path: &str) -> f64 {
    let (began, length) = (Instant::now(), Duration::from_secs(5));
    let fetch = || {
        let client = server.client().with("accept-encoding", "gzip");
        let rounds = (0..).take_while(|_: &u64| began.elapsed() < length);
        rounds.inspect(|_| assert_eq!(client.get(path).status, 200)).count()
    };
    let requests: usize =
        thread::scope(|scope| [(); 16].map(|()| scope.spawn(fetch)).into_iter().map(|each| each.join().unwrap()).sum());
    requests as f64 / length.as_secs_f64()
}
