//! A host's commands.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::commands::spider;
use crate::http::site;
use crate::operating::game_ids;
use crate::support::{PASSWORD, Server, attempt, sqlite};

fn run(folder: &TempDir, arguments: &[&str]) -> (i32, String, String) {
    spider(&[arguments, &["--database", &sqlite(&folder.path().join("spider.db"))]].concat(), b"")
}

fn assert_refused((status, _, error): (i32, String, String), cause: &str) {
    assert!(status == 1 && error.contains(cause), "{error}");
}

#[test]
fn a_host_lists_suspends_and_lets_back_a_member() {
    let (server, folder) = site(&[]);
    let member = server.client().enter("signup", "First");
    member.sync(None, &[attempt(7, 0, "d")]).unwrap();
    let read = |command| serde_json::from_str::<Value>(&run(&folder, &[command, "--json"]).1).unwrap();
    let status = read("status");
    assert_eq!((&status["members"], &status["games"]), (&json!(1), &json!(1)));
    assert!(status["database_bytes"].as_u64() > Some(50_000));

    assert_refused(run(&folder, &["suspend", "frist"]), "No member has that username");
    assert_eq!(run(&folder, &["suspend", "first"]).0, 0);
    assert_eq!(read("members"), json!({"name": "First", "username": "First", "is_suspended": true, "games": 1}));
    assert_eq!(member.sync(None, &[]).unwrap().status, 401);
    let sign_in = server.client().call("login", json!({"username": "first", "password": PASSWORD}));
    assert_eq!((sign_in.status, &sign_in.json()["code"]), (403, &json!("suspended")));

    assert_eq!(run(&folder, &["unsuspend", "first"]).0, 0);
    assert_eq!(game_ids(&member), ["0000000000000007"]);
}

#[test]
fn a_new_code_ends_the_old_one() {
    let (server, folder) = site(&[]);
    let welcome = server.client().call("signup", json!({"username": "first", "password": PASSWORD})).json();
    let printed = run(&folder, &["new-code", "FIRST"]).1;
    let recover = |code: &str| {
        server.client().call("recover", json!({"username": "first", "code": code, "password": PASSWORD})).status
    };
    assert_eq!([welcome["recovery_code"].as_str().unwrap(), printed.lines().last().unwrap()].map(recover), [401, 200]);
}

#[test]
fn a_restore_waits_for_the_server_to_stop_and_is_noticed_each_time() {
    let (mut server, folder) = site(&[]);
    let mut member = server.client().enter("signup", "first");
    member.sync(None, &[attempt(1, 0, "d")]).unwrap();
    let [backup, notes] = ["backup.db", "notes.txt"].map(|name| folder.path().join(name).display().to_string());
    assert_eq!(run(&folder, &["backup", &backup]).0, 0);
    assert_refused(run(&folder, &["restore", &backup]), "in use");
    fs::write(&notes, "These are not the pages of a database.").unwrap();

    for round in 1..=2 {
        let cursor = member.sync(None, &[attempt(10 * round, 0, "d")]).unwrap().json()["cursor"].as_u64();
        // A kill leaves the log behind.
        drop(server);
        assert_refused(run(&folder, &["restore", &notes]), "not a database");
        assert_eq!(run(&folder, &["restore", &backup]).0, 0);
        server = Server::start(crate::BINARY, &sqlite(&folder.path().join("spider.db")), &[]);
        member.url.clone_from(&server.url);
        assert_eq!(game_ids(&member), ["0000000000000001"]);
        member.sync(None, &[attempt(2, 0, "d"), attempt(3, 0, "d"), attempt(4, 0, "d")]).unwrap();
        assert_eq!(member.sync(cursor, &[]).unwrap().json()["reset"], true);
    }
}

#[test]
fn only_serve_migrates_and_it_makes_a_copy_first() {
    let folder = TempDir::new().unwrap();
    let (file, old) = (folder.path().join("spider.db"), include_bytes!("fixtures/0.2.0.db"));
    fs::write(&file, "").unwrap();
    assert_refused(run(&folder, &["audit"]), "holds no Spider site");
    fs::write(&file, old).unwrap();
    assert_refused(run(&folder, &["audit"]), "from an earlier release");
    assert!(fs::read(&file).unwrap() == old);

    drop(Server::start(crate::BINARY, &sqlite(&file), &[]));
    assert_eq!(run(&folder, &["audit"]).0, 0);
    assert_eq!(run(&folder, &["restore", &format!("{}.before-migration-8", file.display())]).0, 0);
    assert_refused(run(&folder, &["audit"]), "from an earlier release");
}
