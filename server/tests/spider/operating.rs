use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::commands::spider;
use crate::http::site;
use crate::strain::make_read_only;
use crate::support::{Client, PASSWORD, Server, attempt, execute, sqlite};

pub fn game_ids(member: &Client) -> Vec<String> {
    let export = member.get("/account/export").json();
    export["games"].as_array().unwrap().iter().map(|game| game["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_backup_of_a_live_site_restores() {
    let (server, folder) = site(&[]);
    server.client().enter("signup", "first").sync(None, &[attempt(7, 0, "d")]).unwrap();
    let (live, copy) = (sqlite(&folder.path().join("spider.db")), folder.path().join("copy.db"));
    let back_up = || spider(&["backup", copy.to_str().unwrap(), "--database", &live], b"");
    assert_eq!(back_up().0, 0);
    assert!(back_up().2.contains("already exists"));
    let restored = Server::start(crate::BINARY, &sqlite(&copy), &[]);
    assert_eq!(game_ids(&restored.client().enter("login", "first")), ["0000000000000007"]);
}

#[test]
fn a_backup_leaves_an_older_database_for_its_own_release_to_open() {
    let folder = TempDir::new().unwrap();
    let (file, copy) = (folder.path().join("spider.db"), folder.path().join("copy.db"));
    std::fs::write(&file, include_bytes!("fixtures/0.1.0.db")).unwrap();
    assert_eq!(spider(&["backup", copy.to_str().unwrap(), "--database", &sqlite(&file)], b"").0, 0);
    for database in [file, copy] {
        // This fails if a later migration has been run.
        execute(
            &sqlite(&database),
            "INSERT INTO _sqlx_migrations VALUES (3, '', CURRENT_TIMESTAMP, TRUE, x'00', 0)".into(),
        );
    }
}

#[test]
fn a_taken_port_and_a_newer_database_are_named() {
    let (server, folder) = site(&[]);
    let database = sqlite(&folder.path().join("spider.db"));
    let serve = |address: &str| spider(&["serve", "--addr", address, "--database", &database], b"");
    let (status, _, error) = serve(server.url.trim_start_matches("http://"));
    assert!(status == 1 && error.contains("is already in use"), "{error}");

    execute(&database, "INSERT INTO _sqlx_migrations VALUES (9999, 'later', CURRENT_TIMESTAMP, TRUE, x'00', 0)".into());
    let (status, _, error) = serve("127.0.0.1:0");
    assert!(status == 1 && error.contains("the database is newer than this program"), "{error}");
}

#[test]
fn a_read_only_database_is_refused_and_can_still_be_backed_up() {
    let (server, folder) = site(&[]);
    let (file, copy) = (folder.path().join("spider.db"), folder.path().join("copy.db"));
    drop(server);
    execute(&sqlite(&file), "PRAGMA wal_checkpoint(TRUNCATE)".to_owned());
    make_read_only(&file);
    let (status, _, error) = spider(&["serve", "--addr", "127.0.0.1:0", "--database", &sqlite(&file)], b"");
    assert!(status == 1 && error.contains("spider.db is read-only"), "{error}");
    assert_eq!(spider(&["backup", copy.to_str().unwrap(), "--database", &sqlite(&file)], b"").0, 0);
}

#[test]
fn logs_and_metrics_hold_no_secret_and_sigterm_stops_cleanly() {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(crate::BINARY);
    command.arg("serve").current_dir(&folder).stderr(Stdio::piped());
    command.envs([
        ("SPIDER_ADDR", "127.0.0.1:0"),
        ("SPIDER_LOG", "info,spider=debug"),
        ("SPIDER_METRICS_ADDR", "127.0.0.1:0"),
    ]);
    let mut server = Server::run(&mut command);
    let (mut stderr, mut log) = (BufReader::new(server.process.stderr.take().unwrap()), String::new());
    while !log.contains("serving metrics") {
        assert_ne!(stderr.read_line(&mut log).unwrap(), 0, "{log}");
    }
    let serving: Value = serde_json::from_str(log.lines().last().unwrap()).unwrap();
    let mut client = server.client();
    let welcome = client.call("signup", json!({"username": "first", "password": PASSWORD}));
    client.url = format!("http://{}", serving["address"].as_str().unwrap());
    let metrics = client.get("/metrics").body;
    assert!(
        metrics.contains(r#"spider_request_duration_seconds_count{route="/api/v1/signup",status="200"} 1"#),
        "{metrics}"
    );

    Command::new("sh").arg("-c").arg(format!("kill {}", server.process.id())).status().unwrap();
    stderr.read_to_string(&mut log).unwrap();
    assert!(server.process.wait().unwrap().success() && folder.path().join("spider.db").exists());
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/api/v1/signup"));
    let token = welcome.session_cookie().split(['=', ';']).nth(1).unwrap();
    for secret in [PASSWORD, token, welcome.json()["recovery_code"].as_str().unwrap()] {
        assert!(!log.contains(secret) && !metrics.contains(secret));
    }
}

#[test]
fn the_operator_removes_a_name_and_a_tournament() {
    let (server, folder) = site(&[]);
    let database = sqlite(&folder.path().join("spider.db"));
    let operate = |arguments: &[&str]| spider(&[arguments, &["--database", &database]].concat(), b"").1;
    let member = server.client().enter("signup", "rude name");
    let id = host(&member, "Rude title", 3_600_000);
    member.call("tournaments/enter", json!({"tournament": id}));

    assert!(operate(&["remove-name", "RUDE NAME"]).starts_with("Now shown as Player"));
    let page = member.get(&format!("/compete/tournament/{id}")).body;
    assert!(page.contains("Rude title") && !page.contains("rude name"));
    assert_eq!(operate(&["remove-tournament", &id]), "Removed; entrants refunded: 1\n");
    assert!(!member.get("/compete").body.contains("Rude title"));
    assert!(operate(&["audit"]).starts_with("Balanced"));
}

/// Creates a tournament with a fee of 100, and gives its id.
pub fn host(member: &Client, name: &str, open_ms: u64) -> String {
    let form = json!({"name": name, "suits": 1, "time_limit": 600, "closes_at": app::now() + open_ms, "fee": 100, "is_public": true});
    member.call("tournaments/create", form).json().as_str().unwrap().to_owned()
}

/// Each release adds a database of its own to `fixtures`, with what its member's export said.
#[test]
fn every_released_database_opens_whole() {
    let fixtures = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/spider/fixtures")).unwrap();
    let databases: Vec<_> =
        fixtures.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "db").collect();
    assert!(!databases.is_empty());
    for fixture in databases {
        let folder = TempDir::new().unwrap();
        std::fs::copy(&fixture, folder.path().join("spider.db")).unwrap();
        let server = Server::start(crate::BINARY, &sqlite(&folder.path().join("spider.db")), &[]);
        let export = server.client().enter("login", "first").get("/account/export").json();
        let then: Value = serde_json::from_slice(&std::fs::read(fixture.with_extension("json")).unwrap()).unwrap();
        for (part, value) in then.as_object().unwrap() {
            assert_eq!(&export[part], value, "{part} of {}", fixture.display());
        }
    }
}

#[test]
fn a_daily_win_that_0_2_0_replaced_with_a_blank_attempt_is_entered_again() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("spider.db"), include_bytes!("fixtures/0.2.0.db")).unwrap();
    let server = Server::start(crate::BINARY, &sqlite(&folder.path().join("spider.db")), &[]);
    let export = server.client().enter("login", "second").get("/account/export").json();
    let entries = export["daily_entries"].to_string();
    assert!(entries.contains("f70fb692dce8e6bd"), "{entries}");
    assert!(server.client().get("/daily?day=2027-01-01").body.contains(">1183<"));
}
