//! No request costs more than its share. What these cost in time and memory is for `make bench-load` to say.

use std::process::Command;

use serde_json::json;
use sqlx::{Connection, Executor};

use crate::http::site;
use crate::strain::{self, LARGEST_SYNC, Socket};
use crate::support::{Client, PASSWORD, Reply, Server, attempt, eventually, sqlite};

fn assert_refused(reply: &Reply, status: u16, code: &str) {
    assert_eq!((reply.status, &reply.json()["code"]), (status, &json!(code)), "{}", reply.body);
    assert_eq!(reply.header("retry-after"), if status == 503 { "2" } else { "" });
}

fn padded_sync(account: &str, bytes: usize) -> String {
    let request = json!({"account": account}).to_string();
    " ".repeat(bytes - request.len()) + &request
}

fn begin_saving(member: &Client, id: u64) -> Socket {
    let body = json!({"account": member.account, "games": [attempt(id, 0, "d")]}).to_string();
    let mut socket = Socket::open(member, "POST /api/v1/sync", &format!("content-length: {}", body.len()));
    socket.send(body.as_bytes());
    socket
}

#[test]
fn a_stranger_is_refused_unread_and_can_read_why() {
    let (server, _folder) = site(&[]);
    let guest = server.client();
    for endpoint in ["sync", "referee"] {
        let unsent = Socket::open(&guest, &format!("POST /api/v1/{endpoint}"), "content-length: 100").reply();
        assert_refused(&unsent, 401, "signed_out");
    }
    assert_refused(&strain::unfinished_sync(&guest).reply(), 401, "signed_out");
    assert_refused(&strain::command_of_nested_arrays(&guest), 401, "signed_out");
}

#[test]
fn each_address_takes_only_as_much_as_it_needs() {
    let (server, _folder) = site(&[]);
    let member = server.client().enter("signup", "first");
    for (endpoint, limit) in
        [("login", 16_000), ("referee", 37_000), ("challenges/enter", 116_000), ("sync", LARGEST_SYNC)]
    {
        assert_refused(&strain::post(&member, endpoint, &" ".repeat(limit)), 400, "malformed");
        let refusal = strain::post(&member, endpoint, &" ".repeat(limit + 1));
        assert_refused(&refusal, 413, "too_large");
        assert!(refusal.body.contains(&format!("at most {} kB", limit / 1_000)), "{}", refusal.body);
    }
    assert_refused(&strain::sign_in_with_a_swelling_name(&server.client()), 413, "too_large");
    assert_refused(&strain::sync_of_countless_games(&member), 413, "too_many_games");

    assert_eq!(strain::chunked_sync(&member, &padded_sync(&member.account, LARGEST_SYNC)).status, 200);
    assert_refused(&strain::chunked_sync(&member, &padded_sync(&member.account, LARGEST_SYNC + 1)), 413, "too_large");

    let form = server.client().send("POST", "/signup", &"x".repeat(16_001)).unwrap();
    assert!(form.status == 413 && form.body.contains("<html") && form.body.contains("at most 16 kB"));
    assert_eq!(strain::overlong_command(&member).json()["objection"], "too_long");
}

#[test]
fn unfinished_uploads_fill_only_their_senders_share_and_time_out() {
    let (server, _folder) = site(&[]);
    let [hog, other] = ["hog", "other"].map(|name| server.client().enter("signup", name));
    let large = |member| strain::post(member, "sync", &padded_sync(&member.account, 100_000));
    let mut of_proxy = Socket::open(&server.client(), "GET /healthz", "content-length: 0");
    assert_eq!(of_proxy.reply().status, 200);
    let unfinished = [(); 3].map(|()| strain::unfinished_sync(&hog));

    assert_refused(&eventually(|| Some(large(&hog)).filter(|reply| reply.status != 200)), 503, "busy");
    assert_eq!([hog.sync(None, &[attempt(1, 0, "d")]).unwrap().status, large(&other).status], [200; 2]);

    unfinished.into_iter().for_each(|mut socket| assert_refused(&socket.reply(), 503, "busy"));
    assert_eq!(large(&hog).status, 200);
    // A proxy's connection that was idle for all that time is still open.
    of_proxy.send(b"GET /healthz HTTP/1.1\r\nhost: spider\r\n\r\n");
    assert_eq!(of_proxy.reply().status, 200);
}

#[test]
fn guests_together_hold_one_share_however_many_their_addresses() {
    let (server, _folder) = site(&["--behind-proxy"]);
    let member = server.client().enter("signup", "first");
    let guest = |number: u32| server.client().with("x-forwarded-for", &format!("127.3.0.{}", number % 100));
    let declare = |number| Socket::open(&guest(number), "POST /api/v1/challenges/enter", "content-length: 116000");
    let _unsent: Vec<_> = (0..420).map(declare).collect();

    let entry = || strain::post(&guest(0), "challenges/enter", &" ".repeat(116_000));
    assert_refused(&eventually(|| Some(entry()).filter(|reply| reply.status != 400)), 503, "busy");
    assert_eq!(strain::post(&member, "sync", &padded_sync(&member.account, LARGEST_SYNC)).status, 200);
}

#[test]
fn small_bodies_that_stall_are_counted_too() {
    let (server, _folder) = site(&[]);
    let guest = server.client();
    let stall = |_| {
        let mut socket = Socket::open(&guest, "POST /api/v1/login", "content-length: 16000");
        socket.send(&[b' '; 15_999]);
        socket
    };
    let stalled: Vec<_> = (0..100).map(stall).collect();
    eventually(|| stalled.iter().any(Socket::has_answer).then_some(()));
    // This is in one piece, and so needs no room.
    guest.clone().enter("signup", "first");
    let finish = |mut socket: Socket| {
        socket.send(b" ");
        socket.reply().status
    };
    let statuses: Vec<_> = stalled.into_iter().map(finish).collect();
    assert!(statuses.contains(&400) && statuses.contains(&503), "{statuses:?}");
}

#[tokio::test]
async fn one_account_has_only_a_few_syncs_under_way() {
    let (server, folder) = site(&[]);
    let member = server.client().enter("signup", "first");
    sqlx::any::install_default_drivers();
    let mut rival = sqlx::AnyConnection::connect(&sqlite(&folder.path().join("spider.db"))).await.unwrap();
    rival.execute("BEGIN IMMEDIATE").await.unwrap();

    let saves: Vec<_> = (0..40).map(|id| begin_saving(&member, id)).collect();
    // Only a refusal can come while the writer is held.
    eventually(|| saves.iter().any(Socket::has_answer).then_some(()));
    rival.execute("ROLLBACK").await.unwrap();
    let statuses: Vec<_> = saves.into_iter().map(|mut socket| socket.reply().status).collect();
    assert!(statuses.iter().filter(|&&status| status == 200).count() >= 32 && statuses.contains(&503), "{statuses:?}");
}

#[tokio::test]
async fn slow_pages_are_shed_and_the_table_goes_on() {
    let (server, folder) = site(&[]);
    let member = server.client().enter("signup", "first");
    sqlx::any::install_default_drivers();
    let mut rival = sqlx::AnyConnection::connect(&sqlite(&folder.path().join("spider.db"))).await.unwrap();
    rival.execute("BEGIN IMMEDIATE").await.unwrap();

    // A first view of this page has chips to grant, so it waits for the writer.
    let views: Vec<_> = (0..150).map(|_| Socket::open(&member, "GET /compete/chips", "content-length: 0")).collect();
    eventually(|| views.iter().any(Socket::has_answer).then_some(()));
    assert!(member.get("/").body.contains(&member.account));
    rival.execute("ROLLBACK").await.unwrap();
    let statuses: Vec<_> = views.into_iter().map(|mut socket| socket.reply().status).collect();
    assert!(statuses.contains(&200) && statuses.contains(&503), "{statuses:?}");
}

#[test]
#[ignore = "needs unshare, to mount a small disk"]
fn a_disk_that_is_nearly_full_takes_only_members_saves() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"mount -t tmpfs -o size=40m tmpfs "$1" && cd "$1" && exec "$0" serve --addr 127.0.0.1:0 --log off"#;
    let server =
        Server::run(Command::new("unshare").args(["-Urm", "sh", "-c", script, crate::BINARY]).arg(folder.path()));
    let member = server.client().enter("signup", "first");
    let filler = format!("/proc/{}/cwd/filler", server.process.id());
    std::fs::write(&filler, vec![1; 37_500_000]).unwrap();

    let sign_up = || server.client().call("signup", json!({"username": "second", "password": PASSWORD}));
    let items = json!([{"name": "settings", "stamp": 1, "touched_at": 1, "text": "{}"}]);
    let bulk = json!([0, 1].map(|name| json!({"name": name.to_string(), "at": 1, "value": "x".repeat(600_000)})));
    assert_refused(&sign_up(), 507, "disk_full");
    assert_refused(&server.client().call("spare-copy", json!({"request": {"put": items}})), 507, "disk_full");
    assert_refused(&member.call("sync", json!({"account": member.account, "facts": bulk})), 507, "disk_full");
    assert_eq!(member.sync(None, &[attempt(1, 0, "d")]).unwrap().status, 200);
    std::fs::remove_file(filler).unwrap();
    assert_eq!(sign_up().status, 200);
}

#[test]
fn an_export_is_streamed_whole_and_dropped_if_it_stalls() {
    let (server, folder) = site(&[]);
    let member = server.client().enter("signup", "first");
    strain::store_long_games(&sqlite(&folder.path().join("spider.db")), &member, 60);
    let export = member.get("/account/export");
    assert_eq!((export.header("transfer-encoding"), export.json()["games"].as_array().unwrap().len()), ("chunked", 60));
    assert!(strain::unread_export(&member).ends_whole());

    let begin = |_| {
        let mut socket = strain::unread_export(&member);
        (socket.reply().status == 200).then_some(socket)
    };
    let stalled: Vec<_> = (0..100).map_while(begin).collect();
    assert_eq!(stalled.len(), 5, "a member's share holds no more");
    // Reading would revive any that is yet to be dropped, so wait until all their places are free.
    let _in_their_places = [0; 5].map(|place| eventually(|| begin(place)));
    assert!(!stalled.into_iter().any(Socket::ends_whole));
}

#[test]
fn a_sync_of_very_long_games_does_a_part_says_so_and_finishes_when_repeated() {
    let (server, folder) = site(&[]);
    let member = server.client().enter("signup", "first");
    strain::store_long_games(&sqlite(&folder.path().join("spider.db")), &member, 25);
    let touched = || member.get("/account/export").body.matches(r#""played_ms":8}"#).count();

    let part = strain::touch_long_games(&member, 25, 8);
    assert_refused(&part, 503, "busy");
    assert!(part.body.contains("only the first 20 are saved"), "{}", part.body);
    assert_eq!(touched(), 20);
    assert_eq!((strain::touch_long_games(&member, 25, 8).status, touched()), (200, 25));
    assert!(!member.get("/?seed=123").body.contains("data-game="), "a game this long is left to the browser");
}

#[tokio::test]
async fn past_its_capacity_the_server_refuses_and_then_recovers() {
    rlimit::increase_nofile_limit(4_096).unwrap();
    let (server, folder) = site(&[]);
    // One account can have only a few requests under way.
    let members: Vec<_> = (0..20).map(|number| server.client().enter("signup", &format!("member {number}"))).collect();
    sqlx::any::install_default_drivers();
    let mut rival = sqlx::AnyConnection::connect(&sqlite(&folder.path().join("spider.db"))).await.unwrap();
    rival.execute("BEGIN IMMEDIATE").await.unwrap();

    let saves: Vec<_> =
        (0..600).map(|id| (format!("{id:016x}"), begin_saving(&members[id as usize / 30], id))).collect();
    // This needs no database, so only shedding can refuse it.
    let probe = || server.client().call("account", json!({}));
    assert_refused(&eventually(|| Some(probe()).filter(|reply| reply.status != 401)), 503, "busy");

    rival.execute("ROLLBACK").await.unwrap();
    let replies: Vec<_> = saves.into_iter().map(|(id, mut socket)| (id, socket.reply())).collect();
    let (saved, refused): (Vec<_>, Vec<_>) = replies.into_iter().partition(|(_, reply)| reply.status == 200);
    refused.iter().for_each(|(_, reply)| assert_refused(reply, 503, "busy"));
    assert!(!saved.is_empty() && !refused.is_empty());
    let stored: Vec<_> = members.iter().flat_map(crate::operating::game_ids).collect();
    assert_eq!(stored, saved.into_iter().map(|(id, _)| id).collect::<Vec<_>>());
    assert_eq!(probe().status, 401);
}
