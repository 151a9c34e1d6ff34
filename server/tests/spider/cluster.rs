//! These need PostgreSQL: `.ci/with-postgres cargo test -- --include-ignored`.

use std::sync::mpsc;
use std::thread;

use serde_json::json;

use crate::commands::spider;
use crate::http::site;
use crate::operating::{game_ids, host};
use crate::support::{Client, Server, attempt, execute, sqlite};

fn empty_postgres(name: &str) -> String {
    let server = std::env::var("SPIDER_TEST_POSTGRES").expect("SPIDER_TEST_POSTGRES names a server");
    let name = format!("{name}_{}", app::now());
    execute(&server, format!("CREATE DATABASE {name}"));
    let mut options: sqlx::any::AnyConnectOptions = server.parse().unwrap();
    options.database_url.set_path(&name);
    options.database_url.into()
}

fn at(server: &Server, client: &Client) -> Client {
    let mut client = client.clone();
    client.url.clone_from(&server.url);
    client
}

fn id_from(member: &Client, endpoint: &str, arguments: serde_json::Value) -> String {
    member.call(endpoint, arguments).json().as_str().unwrap().to_owned()
}

/// Saves from several threads and kills the server in the midst. Gives the ids of the saves that it acknowledged.
fn save_until_killed(server: Server, member: &Client) -> Vec<String> {
    let (sender, acknowledged) = mpsc::channel();
    thread::scope(|scope| {
        for (writer, sender) in (1..).zip(vec![sender; 4]) {
            scope.spawn(move || {
                let saved = (writer << 32..)
                    .take(10_000)
                    .map_while(|id| Some((id, member.sync(None, &[attempt(id, 0, "d")])?)));
                saved.filter(|(_, reply)| reply.status == 200).try_for_each(|(id, _)| sender.send(format!("{id:016x}")))
            });
        }
        let mut ids: Vec<_> = acknowledged.iter().take(60).collect();
        drop(server);
        ids.extend(acknowledged);
        assert!(ids.len() >= 60);
        ids
    })
}

/// Starts the game and moves column 1's card to the Free Column, which turns a card up for 25 points.
fn score(member: &Client, game: &str) {
    for command in [json!({"type": "go"}), json!({"type": "play", "index": 0, "actions": "1-9"})] {
        let reply = member.call("referee", json!({"game": game, "command": command}));
        assert_eq!((reply.status, reply.json()["phase"].as_str()), (200, Some("running")), "{}", reply.body);
        assert_eq!(reply.json()["objection"], json!(null));
    }
}

fn end(member: &Client, game: &str) {
    assert_eq!(member.call("referee", json!({"game": game, "command": {"type": "end"}})).json()["phase"], "over");
}

/// Runs what each server's timer does, for this many servers together, each with connections of its own.
#[tokio::main]
async fn keep_up_at_once(database: &str, servers: usize, now: u64) {
    let mut rounds = Vec::new();
    for _ in 0..servers {
        let db = backend::Database::open(database).await.unwrap();
        rounds.push(async move { backend::upkeep(&db, now).await.unwrap() });
    }
    tokio::task::JoinSet::from_iter(rounds).join_all().await;
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_servers_stay_right_while_one_is_killed() {
    let database = empty_postgres("cluster");
    let starting = [(); 2].map(|()| {
        let database = database.clone();
        thread::spawn(move || Server::start(crate::BINARY, &database, &[]))
    });
    let [doomed, survivor] = starting.map(|server| server.join().unwrap());
    let (first, second) = (doomed.client().enter("signup", "first"), survivor.client().enter("signup", "second"));

    let guess = |server: &Server| {
        server.client().call("login", json!({"username": "second", "password": "a wrong guess"})).status
    };
    assert_eq!([(); 5].map(|()| [guess(&doomed), guess(&survivor)]), [[401; 2]; 5]);

    let tournament = host(&first, "Across servers", 3_600_000);
    let entry = json!({"tournament": tournament});
    let twice = [first.clone(), at(&survivor, &first)].map(|member| {
        let entry = entry.clone();
        thread::spawn(move || id_from(&member, "tournaments/enter", entry))
    });
    let [first_entry, again] = twice.map(|entering| entering.join().unwrap());
    assert_eq!(first_entry, again);
    let second_entry = id_from(&second, "tournaments/enter", entry);
    score(&first, &first_entry);
    end(&first, &first_entry);
    let first_match = id_from(&first, "matches/start", json!({"suits": 1}));
    score(&first, &first_match);

    let acknowledged = save_until_killed(doomed, &first);

    let first = at(&survivor, &first);
    let stored = game_ids(&first);
    assert!(acknowledged.iter().all(|id| stored.contains(id)), "the session and every save outlive the server");
    assert_eq!(guess(&survivor), 429, "guesses at both servers were counted together");

    end(&second, &second_entry);
    let second_match = id_from(&second, "matches/start", json!({"suits": 1}));
    end(&first, &first_match);
    end(&second, &second_match);
    let [won, lost] = [(&first, first_match), (&second, second_match)].map(|(member, game)| {
        let page = member.get(&format!("/compete/game/{game}/contest")).header("location").to_owned();
        (member.get(&page).body, page)
    });
    assert!(won.1 == lost.1 && won.0.contains("You won") && lost.0.contains("You lost"));

    // Only the rounds below see that it has closed, since their clock is ahead.
    keep_up_at_once(&database, 8, app::now() + 2 * 3_600_000);
    assert!(first.get(&format!("/compete/tournament/{tournament}")).body.contains("Settled."));
    for (member, prizes) in [(&first, 1), (&second, 0)] {
        let ledger = member.get("/compete/chips").body;
        assert_eq!((ledger.matches(">-100<").count(), ledger.matches(">+200<").count()), (1, prizes));
    }
    assert_eq!(spider(&["audit", "--database", &database], b"").0, 0);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_sqlite_site_moves_to_postgres() {
    let (server, folder) = site(&[]);
    let member = server.client().enter("signup", "first");
    member.sync(None, &[attempt(7, 0, "d")]).unwrap();
    drop(server);

    let (source, target) = (sqlite(&folder.path().join("spider.db")), empty_postgres("moved"));
    assert!(spider(&["move-to", &target, "--database", &source], b"").1.contains("games: 1 rows"));
    let moved = Server::start(crate::BINARY, &target, &[]);
    assert_eq!(game_ids(&at(&moved, &member)), ["0000000000000007"]);
}
