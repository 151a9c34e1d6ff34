//! The costliest requests that we know of, each alone and then all at once, beside a thousand players.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crate::gauges::{peak_memory, timed};
use crate::players::{self, SAVE_INTERVAL};
use crate::support::{Client, Reply};
use crate::{site, strain};

const PLAYERS: usize = 1_000;
const SPELL: Duration = Duration::from_secs(40);
/// Of half a megabyte each, which is all that an account holds.
const LONG_GAMES: u64 = 398;
/// Longer than the server waits for a stalled reader.
const STALL: Duration = Duration::from_secs(25);

/// What came of each of its requests.
type Try<'a> = (&'static str, &'a (dyn Fn() -> Vec<String> + Sync));

pub fn run() {
    let (database, _folder) = site::new_file();
    let servers = [site::start_capped(&database)];
    let server = &servers[0];
    let mut players = players::enrol(server, &database, PLAYERS, 10);
    let [uploader, exporter, staller, toucher, counter] =
        ["uploader", "exporter", "staller", "toucher", "counter"].map(|name| server.client().enter("signup", name));
    for (member, count) in [(&exporter, LONG_GAMES), (&staller, LONG_GAMES), (&toucher, 99)] {
        strain::store_long_games(&database, member, count);
    }
    let (guest, played_ms) = (server.client(), AtomicU64::new(1));
    let tries: [Try; 8] = [
        ("220 unfinished syncs, signed out", &|| unfinished_syncs(&guest)),
        ("220 unfinished syncs, signed in", &|| unfinished_syncs(&uploader)),
        ("2 exports of 199 MB", &|| at_once(2, || export(&exporter, Duration::ZERO))),
        ("4 such exports left unread", &|| at_once(4, || export(&staller, STALL))),
        ("8 sign-ins with a swelling name", &|| at_once(8, || code(&strain::sign_in_with_a_swelling_name(&guest)))),
        ("8 commands of nested arrays, signed out", &|| at_once(8, || code(&strain::command_of_nested_arrays(&guest)))),
        ("8 syncs of two million games", &|| at_once(8, || code(&strain::sync_of_countless_games(&counter)))),
        ("a sync touching 99 games of 200,000 actions, sent until it is done", &|| {
            touch_until_done(&toucher, played_ms.fetch_add(1, Ordering::Relaxed))
        }),
    ];

    peak_memory(server);
    for (name, attempt) in tries {
        let (outcomes, time) = timed(attempt);
        println!("{name}: {} in {time:.2?}; {}", counted(outcomes), peak_memory(server));
    }

    let end = Instant::now() + SPELL;
    thread::scope(|scope| {
        let repeat = |attempt: &dyn Fn() -> Vec<String>| {
            let rounds =
                (0..).take_while(|_| Instant::now() < end).inspect(|_: &u64| thread::sleep(Duration::from_secs(1)));
            rounds.flat_map(|_| attempt()).collect()
        };
        let running = tries.map(|(name, attempt)| (name, scope.spawn(move || repeat(attempt))));
        let tally = players::play(&mut players, PLAYERS, &servers, SAVE_INTERVAL, SPELL);
        println!("all at once, each repeated after a second:");
        running.into_iter().for_each(|(name, outcomes)| println!("  {name}: {}", counted(outcomes.join().unwrap())));
        let lost = players::count_lost(&players, &database);
        println!("  {PLAYERS} players: {tally}; {lost} lost; {}", peak_memory(server));
    });
}

fn unfinished_syncs(client: &Client) -> Vec<String> {
    let sockets: Vec<_> = (0..220).map(|_| strain::unfinished_sync(client)).collect();
    sockets.into_iter().map(|mut socket| code(&socket.reply())).collect()
}

fn export(member: &Client, delay: Duration) -> String {
    let mut socket = strain::unread_export(member);
    thread::sleep(delay);
    let status = socket.reply().status;
    format!("{status} {}", if socket.ends_whole() { "whole" } else { "dropped" })
}

fn touch_until_done(member: &Client, played_ms: u64) -> Vec<String> {
    let mut outcomes = Vec::new();
    while outcomes.len() < 10 && outcomes.last().is_none_or(|last| last != "200") {
        outcomes.push(code(&strain::touch_long_games(member, 99, played_ms)));
    }
    outcomes
}

fn at_once(count: usize, request: impl Fn() -> String + Sync) -> Vec<String> {
    thread::scope(|scope| {
        let running: Vec<_> = (0..count).map(|_| scope.spawn(&request)).collect();
        running.into_iter().map(|each| each.join().unwrap()).collect()
    })
}

/// Such as `503 busy`.
pub fn code(reply: &Reply) -> String {
    let body: serde_json::Value = reply.body.parse().unwrap_or_default();
    format!("{} {}", reply.status, body["code"].as_str().unwrap_or_default()).trim_end().to_owned()
}

pub fn counted(outcomes: Vec<String>) -> String {
    let mut counts = BTreeMap::new();
    outcomes.into_iter().for_each(|outcome| *counts.entry(outcome).or_insert(0) += 1);
    counts.iter().map(|(outcome, count)| format!("{count} × {outcome}")).collect::<Vec<_>>().join(", ")
}
