//! A host's commands.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::commands::spider;
use crate::http::site;
use crate::operating::game_ids;
use crate::support::{PASSWORD, Server, attempt, execute, sqlite};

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

/// One of the units in `docs/`, for this binary and this folder.
fn unit(name: &str, folder: &TempDir) -> String {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs").join(name)).unwrap();
    text.replace("/usr/local/bin/spider", crate::BINARY).replace("/var/lib/spider", folder.path().to_str().unwrap())
}

#[test]
#[ignore = "needs systemd-analyze"]
fn the_systemd_units_verify() {
    let folder = TempDir::new().unwrap();
    let units = ["spider.service", "spider-backup.service", "spider-backup.timer"].map(|name| {
        fs::write(folder.path().join(name), unit(name, &folder)).unwrap();
        folder.path().join(name)
    });
    let verified = Command::new("systemd-analyze").arg("verify").args(units).output().unwrap();
    let complaints = String::from_utf8_lossy(&verified.stderr);
    assert!(verified.status.success() && !complaints.contains("spider"), "{complaints}");
}

#[test]
fn the_backup_unit_keeps_the_last_fourteen_and_status_tells_of_it() {
    let (_server, folder) = site(&[]);
    let backups = folder.path().join("backups");
    fs::create_dir(&backups).unwrap();
    (10..30).for_each(|day| fs::write(backups.join(format!("spider-2020-01-{day}T000000.db")), "").unwrap());
    assert!(run(&folder, &["status"]).1.contains("Last backup: none"));

    for line in unit("spider-backup.service", &folder).lines().filter_map(|line| line.strip_prefix("ExecStart=")) {
        let command = line.replace("%%", "%").replace("$$", "$");
        assert!(Command::new("sh").args(["-c", &command]).output().unwrap().status.success(), "{command}");
    }
    let mut kept: Vec<_> = backups.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    kept.sort();
    assert!(kept.len() == 14 && kept[0].ends_with("spider-2020-01-17T000000.db"), "{kept:?}");
    assert_eq!(spider(&["audit", "--database", &sqlite(&kept[13])], b"").0, 0);
    assert!(run(&folder, &["status"]).1.contains("Last backup: 20"));
}

#[test]
fn a_database_from_a_later_release_can_be_backed_up_but_not_restored() {
    let (server, folder) = site(&[]);
    drop(server);
    let backup = folder.path().join("backup.db").display().to_string();
    execute(
        &sqlite(&folder.path().join("spider.db")),
        "UPDATE _sqlx_migrations SET version = 999 WHERE version = 1".into(),
    );
    assert_eq!(run(&folder, &["backup", &backup]).0, 0);
    assert_refused(run(&folder, &["restore", &backup]), "newer than this program");
}

#[test]
fn with_an_invitation_only_its_link_signs_up() {
    const CODE: &str = "tuesday-card-club";
    let (server, _folder) = site(&["--invitation", CODE]);
    let guest = server.client();
    let page = |query: &str| guest.get(&format!("/signup{query}")).status;
    assert_eq!([page(""), page("?invitation=tuesday"), page(&format!("?invitation={CODE}."))], [403, 403, 200]);
    let sign_up = |invitation: Option<&str>| {
        guest.call("signup", json!({"username": "first", "password": PASSWORD, "invitation": invitation}))
    };
    assert_eq!([sign_up(None).json()["code"].clone(), sign_up(Some("")).json()["code"].clone()], ["not_invited"; 2]);
    assert_eq!([sign_up(Some(CODE)).status, guest.get("/").status], [200; 2]);
    guest.enter("login", "first");
    assert!(spider(&["serve", "--invitation", "club"], b"").2.contains("at least 12 characters"));
}
