//! A running server and a client for it. The load benchmark uses these too.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, Executor};
use ureq::http::{HeaderMap, Request};

pub const PASSWORD: &str = "eight legs on the felt";

pub struct Server {
    pub process: Child,
    pub url: String,
}

impl Server {
    pub fn start(binary: impl AsRef<Path>, database: &str, flags: &[&str]) -> Self {
        let mut command = Command::new(binary.as_ref());
        command.args(["serve", "--addr", "127.0.0.1:0", "--database", database]).args(flags);
        Self::run(command.env("SPIDER_LOG", "error"))
    }

    pub fn run(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let url = greeting.split_whitespace().last().expect("the server didn't start").to_owned();
        Self { process, url }
    }

    pub fn client(&self) -> Client {
        let agent = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None).build();
        Client { agent: agent.into(), url: self.url.clone(), headers: Vec::new(), account: String::new() }
    }
}

impl Drop for Server {
    /// With no warning, as a crash would.
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Tries until there is an answer, for two minutes at most.
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    for _ in 0..2_400 {
        match attempt() {
            Some(answer) => return answer,
            None => thread::sleep(Duration::from_millis(50)),
        }
    }
    panic!("it never came");
}

pub fn sqlite(path: &Path) -> String {
    format!("sqlite://{}", path.display())
}

#[tokio::main(flavor = "current_thread")]
pub async fn execute(database: &str, sql: String) {
    sqlx::any::install_default_drivers();
    let mut connection = sqlx::AnyConnection::connect(database).await.unwrap();
    connection.execute(AssertSqlSafe(sql)).await.unwrap();
    connection.close().await.unwrap();
}

#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub account: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// With its attributes.
    pub fn session_cookie(&self) -> &str {
        let mut cookies = self.headers.get_all("set-cookie").into_iter().map(|value| value.to_str().unwrap());
        cookies.find(|cookie| cookie.starts_with("spider_session=")).unwrap_or_default()
    }
}

impl Client {
    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((header, value.to_owned()));
        client
    }

    /// Nothing if the server can't be reached.
    pub fn send(&self, method: &str, path: &str, body: &str) -> Option<Reply> {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        let response = match method {
            "GET" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.header("content-type", "application/json").body(body).unwrap()),
        };
        let (head, mut body) = response.ok()?.into_parts();
        let body = String::from_utf8_lossy(&body.with_config().limit(u64::MAX).read_to_vec().ok()?).into_owned();
        Some(Reply { status: head.status.as_u16(), headers: head.headers, body })
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "").unwrap()
    }

    pub fn call(&self, endpoint: &str, arguments: Value) -> Reply {
        self.send("POST", &format!("/api/v1/{endpoint}"), &arguments.to_string()).unwrap()
    }

    /// `endpoint` is `signup` or `login`.
    pub fn enter(&self, endpoint: &str, name: &str) -> Self {
        let reply = self.call(endpoint, json!({"username": name, "password": PASSWORD}));
        assert_eq!(reply.status, 200, "{}", reply.body);
        let cookie = reply.session_cookie().split(';').next().unwrap();
        Self { account: reply.json()["id"].as_str().unwrap().to_owned(), ..self.with("cookie", cookie) }
    }

    pub fn sync(&self, since: Option<u64>, games: &[Value]) -> Option<Reply> {
        self.send("POST", "/api/v1/sync", &json!({"account": self.account, "since": since, "games": games}).to_string())
    }
}

/// A Classic attempt, as a browser sends it.
pub fn attempt(id: u64, seed: u64, moves: &str) -> Value {
    json!({
        "version": 1, "id": format!("{id:016x}"), "deal": {"mode": "classic", "suits": 1, "seed": seed}, "origin": "link",
        "started_at": 1, "lines": [{"moves": moves, "at": 2}], "help": "unaided", "played_ms": 0,
    })
}
