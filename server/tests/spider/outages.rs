//! Each of these starts a PostgreSQL server of its own.

use std::thread;

use crate::commands::spider;
use crate::operating::game_ids;
use crate::postgres::Postgres;
use crate::support::{Server, attempt, eventually, execute};

fn why_it_wont_serve(database: &str) -> String {
    let (status, _, error) = spider(&["serve", "--addr", "127.0.0.1:0", "--database", database], b"");
    assert_eq!(status, 1);
    error
}

#[test]
#[ignore = "needs PostgreSQL"]
fn while_postgres_is_down_members_get_the_table_and_save_later() {
    let mut postgres = Postgres::start(&[]);
    let mut server = Server::start(crate::BINARY, &postgres.url, &["--log", "off"]);
    let member = server.client().enter("signup", "first");
    let save = || member.sync(None, &[attempt(1, 0, "d")]).unwrap();

    postgres.control("stop");
    for visitor in [&member, &server.client()] {
        for path in ["/", "/?seed=5", "/learn", "/puzzles", "/rules", "/solve", "/stats"] {
            let page = visitor.get(path);
            assert_eq!((page.status, page.header("set-cookie")), (200, ""), "{path}");
        }
    }
    assert!(!member.get("/").body.contains("data-owner"), "a member isn't taken for a guest");
    for refusal in [save(), member.get("/account"), member.get("/healthz")] {
        assert_eq!((refusal.status, refusal.header("retry-after")), (503, "2"));
    }
    assert!(server.process.try_wait().unwrap().is_none());

    postgres.control("start");
    eventually(|| (save().status == 200).then_some(()));
    assert!(member.get("/").body.contains(&format!(r#"data-owner="{}""#, member.account)));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_restart_of_postgres_is_only_busy_and_loses_no_acknowledged_save() {
    let mut postgres = Postgres::start(&[]);
    let server = Server::start(crate::BINARY, &postgres.url, &["--log", "off"]);
    let member = server.client().enter("signup", "first");
    let save = |id| (format!("{id:016x}"), member.sync(None, &[attempt(id, 0, "d")]).unwrap().status);

    let saves: Vec<_> = thread::scope(|scope| {
        let restarting = scope.spawn(|| (0..3).for_each(|_| postgres.control("restart")));
        (1..).take_while(|_| !restarting.is_finished()).map(save).collect()
    });
    eventually(|| (save(0).1 == 200).then_some(()));
    let stored = game_ids(&member);
    for (id, status) in saves {
        assert!(status == 503 || status == 200 && stored.contains(&id), "{id}: {status}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_save_that_gives_up_on_a_lock_leaves_nothing_waiting() {
    let postgres = Postgres::start(&["max_prepared_transactions = 1"]);
    let server = Server::start(crate::BINARY, &postgres.url, &["--log", "off"]);
    let member = server.client().enter("signup", "first");
    let save = |id| member.sync(None, &[attempt(id, 0, "d")]).unwrap().status;

    // A transaction that has been prepared keeps its locks with no connection.
    execute(&postgres.url, "BEGIN; SELECT id FROM accounts FOR UPDATE; PREPARE TRANSACTION 'rival'".to_owned());
    assert_eq!(save(1), 503);
    execute(&postgres.url, "DO $$ BEGIN ASSERT (SELECT bool_and(granted) FROM pg_locks); END $$".to_owned());
    execute(&postgres.url, "ROLLBACK PREPARED 'rival'".to_owned());
    assert_eq!(save(1), 200);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn sslmode_is_obeyed() {
    let mut postgres = Postgres::start(&[]);
    let (by_address, by_name) = (postgres.url.clone(), postgres.url.replace("127.0.0.1", "localhost"));
    assert!(why_it_wont_serve(&format!("{by_name}?sslmode=require")).contains("does not support TLS"));

    execute(&postgres.url, "ALTER SYSTEM SET ssl = on".to_owned());
    postgres.control("restart");
    let verified = format!("?sslmode=verify-full&sslrootcert={}", postgres.authority);
    assert!(why_it_wont_serve(&format!("{by_name}?sslmode=verify-full")).contains("UnknownIssuer"));
    assert!(why_it_wont_serve(&format!("{by_address}{verified}")).contains("not valid for name"));

    let server = Server::start(crate::BINARY, &format!("{by_name}{verified}&application_name=spider"), &[]);
    assert_eq!(server.client().enter("signup", "first").sync(None, &[attempt(1, 0, "d")]).unwrap().status, 200);
    let all_use_tls =
        "SELECT bool_and(ssl) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'spider'";
    execute(&postgres.url, format!("DO $$ BEGIN ASSERT ({all_use_tls}); END $$"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_read_only_postgres_is_named() {
    let postgres = Postgres::start(&[]);
    drop(Server::start(crate::BINARY, &postgres.url, &[]));
    execute(&postgres.url, "ALTER DATABASE postgres SET default_transaction_read_only = on".to_owned());
    assert!(why_it_wont_serve(&postgres.url).contains("is read-only"));
}
