use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Client, PASSWORD, Server, attempt, sqlite};

pub fn site(flags: &[&str]) -> (Server, TempDir) {
    let folder = TempDir::new().unwrap();
    (Server::start(crate::BINARY, &sqlite(&folder.path().join("spider.db")), flags), folder)
}

#[test]
fn assets_are_compressed_and_cached_for_good_and_pages_never() {
    let (server, _folder) = site(&[]);
    let client = server.client();
    let page = client.get("/?seed=1");
    assert_eq!((page.status, page.header("cache-control")), (200, "no-store"));
    let sheet = page.body.split('"').find(|text| text.ends_with("/style.css")).unwrap();
    for (accepted, encoding) in [("gzip, br", "br"), ("gzip, br;q=0", "gzip"), ("identity", "")] {
        let reply = client.with("accept-encoding", accepted).get(sheet);
        // Only a release is compressed, so `.ci/run` runs this test on one too.
        let encoding = if cfg!(debug_assertions) { "" } else { encoding };
        assert_eq!(
            (reply.header("content-encoding"), reply.header("cache-control")),
            (encoding, "public, max-age=31536000, immutable")
        );
    }
    assert_eq!(
        client.get("/assets/000000000000/style.css").status,
        404,
        "another release's file is never stood in for"
    );
    assert_eq!([client.get("/healthz").status, client.get("/metrics").status], [200, 404]);

    let member = client.enter("signup", "first");
    assert!(
        !member.get(&sheet.replace("style.css", "table.html")).body.contains(&member.account),
        "the offline shell is impersonal"
    );
}

#[test]
fn a_proxy_on_this_machine_is_believed_without_a_flag() {
    let (server, _folder) = site(&[]);
    let sign_up = |client: &Client, name| client.call("signup", json!({"username": name, "password": PASSWORD}));
    assert!(!sign_up(&server.client(), "direct").session_cookie().contains("Secure"));
    let from = |address| server.client().with("x-forwarded-for", address).with("x-forwarded-proto", "https");
    let welcome = sign_up(&from("192.0.2.1"), "first");
    let cookie = welcome.session_cookie();
    assert!(["HttpOnly", "SameSite=Lax", "Secure"].iter().all(|flag| cookie.contains(flag)), "{cookie}");

    let sign_in =
        |address, password| from(address).call("login", json!({"username": "first", "password": password})).status;
    let guesses: Vec<_> = (0..11).map(|_| sign_in("192.0.2.1, 192.0.2.66:4711", "a wrong guess")).collect();
    assert_eq!(guesses[9..], [401, 429]);
    assert_eq!([sign_in("192.0.2.66", PASSWORD), sign_in("192.0.2.1", PASSWORD)], [429, 200]);
}

#[test]
fn weights_that_are_no_numbers_still_get_a_page() {
    let (server, _folder) = site(&[]);
    let weights =
        (0..60).map(|index| if index % 3 == 0 { "de;q=NaN".to_owned() } else { format!("fr;q=0.{}", index * 7 % 10) });
    assert_eq!(
        server.client().with("accept-language", &weights.collect::<Vec<_>>().join(",")).get("/rules").status,
        200
    );
}

#[test]
fn a_request_from_another_site_is_refused() {
    let (server, _folder) = site(&[]);
    let member = server.client().enter("signup", "first");
    for forged in [member.with("origin", "https://other.example"), member.with("sec-fetch-site", "cross-site")] {
        assert_eq!(forged.call("logout", json!({})).status, 403);
        assert_eq!(forged.send("POST", "/logout", "").unwrap().status, 403);
    }
    assert_eq!(member.with("origin", &server.url).call("account", json!({})).json()["name"], "first");
}

#[test]
fn a_bad_upload_gets_a_4xx_that_names_the_cause_and_changes_nothing() {
    let (server, _folder) = site(&[]);
    let member = server.client().enter("signup", "first");
    for (bad, status, cause) in [
        (attempt(2, 0, "d u u"), 422, "move 3 (u): there is nothing to undo"),
        (json!({"version": 1}), 422, "missing field"),
        (attempt(2, 0, &" ".repeat(2_000_000)), 413, "larger than 2 MB"),
    ] {
        let reply = member.sync(None, &[attempt(1, 0, "d"), bad]).unwrap();
        assert_eq!((reply.status, &reply.json()["game"]), (status, &json!(1)));
        assert!(reply.json()["message"].as_str().unwrap().contains(cause), "{}", reply.body);
    }
    let malformed = member.send("POST", "/api/v1/sync", "{").unwrap();
    assert_eq!((malformed.status, &malformed.json()["code"]), (400, &json!("malformed")));
    let huge = member.with("content-length", "4000001").with("expect", "100-continue");
    assert_eq!(huge.send("POST", "/api/v1/sync", &" ".repeat(4_000_001)).unwrap().status, 413);
    assert_eq!(member.sync(None, &[]).unwrap().json()["games"], json!([]));
}

#[test]
fn nobody_reads_or_writes_another_s_games() {
    let (server, _folder) = site(&[]);
    let (first, second) = (server.client().enter("signup", "first"), server.client().enter("signup", "second"));
    first.sync(None, &[attempt(1, 0, "d")]).unwrap();
    let as_first = json!({"account": first.account, "games": [attempt(1, 0, "d d")]});
    assert_eq!(
        [server.client().call("sync", as_first.clone()).status, second.call("sync", as_first).status],
        [401, 409]
    );
    assert_eq!(second.sync(None, &[attempt(1, 0, "d d d")]).unwrap().json()["games"], json!([]));
    assert_eq!(first.sync(None, &[]).unwrap().json()["games"], Value::from([attempt(1, 0, "d")]));
}
