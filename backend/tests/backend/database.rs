use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use backend::accounts::{delete, sign_up};
use backend::challenges::Challenger;
use backend::{Database, DatabaseError, FormKey, back_up};
use engine::{Attempt, Deal, Origin, Variant};
use protocol::settings::{Choice, Settings};
use protocol::sync::Request;

use crate::challenges::scoring;
use crate::daily;
use crate::play::{begun, raw};
use crate::site::{HOME, NOW, PASSWORD, Site, code, empty_postgres, from, request, sync};

async fn refusal(url: &str) -> String {
    Database::open(url).await.err().unwrap().to_string()
}

#[tokio::test]
async fn bad_urls_are_refused_without_being_shown() {
    for url in ["", "x.db", "sqlite://", "sqlite://:memory:", "redis://a:hunter2@", "postgres://a:hunter2@[:port/x"] {
        let message = refusal(url).await;
        assert!(message.starts_with("bad database URL") && !message.contains("hunter2"), "{message}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_postgres_that_will_not_open_keeps_its_password_hidden() {
    let message = refusal(&format!("{}_missing?password=hunter2", empty_postgres().await)).await;
    assert!(message.starts_with("can't open") && !message.contains("hunter2"), "{message}");
}

#[tokio::test]
async fn a_file_that_will_not_open_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let url = |name| format!("sqlite://{}/{name}", folder.path().display());
    std::fs::write(folder.path().join("notes.txt"), "These are not the pages of a database.").unwrap();
    for name in ["missing/spider.db", "notes.txt", ""] {
        let message = refusal(&url(name)).await;
        assert!(message.starts_with("can't open") && message.contains(name), "{message}");
    }
    let odd = "100% a #1 café.db";
    assert!(Database::open_existing(&url(odd)).await.is_err());
    Database::open(&url(odd)).await.unwrap().ping().await.unwrap();
    assert!(folder.path().join(odd).metadata().unwrap().len() > 0);
}

#[tokio::test]
async fn a_newer_database_is_refused() {
    for site in Site::each().await {
        site.execute("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1").await;
        assert!(matches!(Database::open(&site.url).await, Err(DatabaseError::Newer(9999))));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn servers_can_start_together_on_an_empty_postgres() {
    let url = empty_postgres().await;
    tokio::try_join!(Database::open(&url), Database::open(&url)).unwrap();
}

#[tokio::test]
async fn closing_keeps_the_data_and_later_requests_are_busy() {
    for site in Site::each().await {
        let session = site.sign_up("ada").await.session;
        site.db.close().await;
        assert_eq!(code(site.db.ping().await), "busy");
        assert!(site.twin().await.is_live(&session).await);
    }
}

#[tokio::test]
async fn a_backup_restores_and_resets_the_devices() {
    let site = Site::sqlite().await;
    let (session, path) = (site.sign_up("ada").await.session, site.folder.path().join("backup.db"));
    let ada = &session.member;
    site.sync(ada, 0, &[begun(1)]).await.unwrap();
    back_up(&site.url, &path, NOW).await.unwrap();
    let lost = site.sync(ada, 0, &[begun(2)]).await.unwrap();
    assert!(matches!(back_up(&site.url, &path, NOW).await, Err(DatabaseError::Exists(_))));
    assert!(matches!(back_up(&site.url, &path.join("nowhere.db"), NOW).await, Err(DatabaseError::Write { .. })));
    assert!(!site.sync(ada, lost.cursor, &[]).await.unwrap().reset);

    let restored = Site::open(format!("sqlite://{}", path.display()), site.folder.clone()).await;
    assert!(restored.is_live(&session).await);
    assert_eq!(restored.games(ada).await, [begun(1)]);
    // A new device takes the account past the old one's cursor before that one is back.
    restored.sync(ada, 0, &[begun(3), begun(4)]).await.unwrap();
    let reply = restored.sync(ada, lost.cursor, &[]).await.unwrap();
    assert_eq!((reply.reset, reply.games.len()), (true, 3));
}

#[tokio::test]
async fn a_site_cannot_move_to_sqlite() {
    let source = Site::sqlite().await;
    assert!(matches!(source.db.copy_into(&source.db).await, Err(DatabaseError::NotPostgres)));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_site_moves_to_postgres_whole() {
    let source = Site::sqlite().await;
    let target = Site::postgres().await;
    assert!(matches!(back_up(&target.url, &target.folder.path().join("x"), NOW).await, Err(DatabaseError::NotSqlite)));

    let ada = source.member("ada").await;
    let seedless = Deal::from_layout(Variant::default(), begun(0).deal().deck().to_vec()).unwrap();
    let mut games = vec![Attempt::new(0.into(), seedless, None, Origin::Pasted, NOW).unwrap()];
    games.extend((1..250).map(begun));
    daily::publish(&source).await;
    games.push(daily::begun(250, Origin::Daily));
    for batch in games.chunks(100) {
        source.sync(&ada, 0, batch).await.unwrap();
    }
    let settings = Settings([("theme".to_owned(), Choice { at: NOW, value: "dark".to_owned() })].into());
    let facts = vec![protocol::fact::Fact { name: "lesson.1".to_owned(), at: NOW, value: String::new() }];
    let cursor = sync(&source.db, &ada, Request { settings, facts, ..request(&ada) }).await.unwrap().cursor;
    for member in [&ada, &source.member("bob").await] {
        source.start(member, NOW).await.finish(0, NOW).await;
    }
    source.enter(&ada, &source.host(&ada, 10).await, NOW).await;
    source.challenge(&Challenger::member(&ada), None, &scoring(1, 11, 25)).await.unwrap();
    backend::daily::graded(&source.db, &[backend::today(NOW)], NOW).await.unwrap();

    let key = FormKey::try_from(FormKey::issue()).unwrap();
    let first = sign_up(&source.db, "eve", PASSWORD, from(HOME), key, NOW).await.unwrap();
    delete(&source.db, &source.member("gone").await, PASSWORD, NOW).await.unwrap();

    let item = protocol::spare_copy::Item { name: "settings".into(), stamp: 1, touched_at: NOW, text: "{}".into() };
    backend::spare_copy::put(&source.db, "guest", vec![item], from(HOME).address, NOW).await.unwrap();
    source.execute("INSERT INTO removed_names VALUES ('rude')").await;

    for (table, rows) in source.db.copy_into(&target.db).await.unwrap() {
        assert!(rows > 0, "this test should put a row in {table}");
        assert_eq!(target.count(&table).await, source.count(&table).await);
    }
    assert_eq!(target.export(&ada, NOW).await, source.export(&ada, NOW).await);
    assert_eq!(target.games(&ada).await, games);
    let again = sign_up(&target.db, "eve", PASSWORD, from(HOME), key, NOW).await.unwrap();
    assert_eq!(again.recovery_code.expose(), first.recovery_code.expose());
    target.check_books().await;
    assert!(!target.sync(&ada, cursor, &games[..1]).await.unwrap().reset);
    target.sign_in("ada", PASSWORD, HOME).await.unwrap();
    assert!(matches!(source.db.copy_into(&target.db).await, Err(DatabaseError::NotEmpty(_))));
}

/// Runs itself again as a process that saves without end, and kills that.
#[tokio::test]
async fn a_kill_loses_no_acknowledged_save() {
    const VICTIM_URL: &str = "SPIDER_TEST_VICTIM";
    if let Ok(url) = std::env::var(VICTIM_URL) {
        let db = Database::open(&url).await.unwrap();
        let ada = sign_up(&db, "ada", PASSWORD, from(HOME), FormKey::NONE, NOW).await;
        let (ada, mut since) = (ada.unwrap().session.member, None);
        for id in 0.. {
            let games = vec![raw(&begun(id))];
            since = Some(sync(&db, &ada, Request { since, games, ..request(&ada) }).await.unwrap().cursor);
            println!("saved");
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let url = format!("sqlite://{}/spider.db", folder.path().display());
    let mut victim = Command::new(std::env::current_exe().unwrap())
        .args(["a_kill_loses_no_acknowledged_save", "--nocapture"])
        .env(VICTIM_URL, &url)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
    let mut saves = lines.map(Result::unwrap).filter(|line| line.ends_with("saved"));
    assert_eq!(saves.by_ref().take(50).count(), 50);
    victim.kill().unwrap();
    victim.wait().unwrap();
    let acknowledged = 50 + saves.count();

    let site = Site::open(url, folder.into()).await;
    let games = site.games(&site.sign_in("ada", PASSWORD, HOME).await.unwrap().member).await;
    assert_eq!(games[..acknowledged], (0..acknowledged as u64).map(begun).collect::<Vec<_>>());
}

#[tokio::test]
async fn a_deleted_account_leaves_nothing_in_the_files() {
    let site = Site::sqlite().await;
    let member = site.member("wilhelmina").await;
    site.sync(&member, 0, &[begun(0x00ab_cdef_1234)]).await.unwrap();
    let is_there = |text: &str| {
        let mut files = site.folder.path().read_dir().unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
        files.any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    };
    let traces = ["wilhelmina", "$argon2", "abcdef1234"];
    assert_eq!(traces.map(is_there), [true; 3]);
    delete(&site.db, &member, PASSWORD, NOW).await.unwrap();
    tokio::spawn(site.db.clone().tend());
    let erased = async {
        while traces.map(is_there) != [false; 3] {
            tokio::time::sleep(std::time::Duration::from_millis(200)).await;
        }
    };
    tokio::time::timeout(std::time::Duration::from_secs(60), erased).await.expect("the log is erased");
}
