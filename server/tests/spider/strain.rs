//! Requests that would cost an unguarded server dearly. The tests check their answers, and the benchmark their cost.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;

use serde_json::{Value, json};
use ureq::http::{HeaderMap, HeaderName};

use crate::support::{Client, Reply, attempt, execute};

pub const LARGEST_SYNC: usize = 4_000_000;
const FIRST_LONG_GAME: u64 = 0x1000_0000_0000_0000;

/// A request on a socket of its own, sent and read at the caller's pace.
pub struct Socket(pub BufReader<TcpStream>);

impl Socket {
    /// `request` is such as `GET /`, and `framing` the header that says how long the body is.
    pub fn open(client: &Client, request: &str, framing: &str) -> Self {
        let host = client.url.trim_start_matches("http://");
        let mut socket = Self(BufReader::new(TcpStream::connect(host).unwrap()));
        let headers: String = client.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        socket.send(format!("{request} HTTP/1.1\r\nhost: {host}\r\n{framing}\r\n{headers}\r\n").as_bytes());
        socket
    }

    /// A server that has answered may stop listening.
    pub fn send(&mut self, bytes: &[u8]) {
        _ = self.0.get_mut().write_all(bytes);
    }

    #[cfg(test)]
    pub fn has_answer(&self) -> bool {
        let stream = self.0.get_ref();
        stream.set_nonblocking(true).unwrap();
        let has_answer = stream.peek(&mut [0]).is_ok();
        stream.set_nonblocking(false).unwrap();
        has_answer
    }

    /// The body is read only if its length is given. The status is 0 if the connection ends first.
    pub fn reply(&mut self) -> Reply {
        let mut head = (&mut self.0).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let status = head.next().map_or(0, |line| line.split(' ').nth(1).unwrap().parse().unwrap());
        let header = |line: String| {
            let (name, value) = line.split_once(": ").unwrap();
            (name.parse::<HeaderName>().unwrap(), value.parse().unwrap())
        };
        let mut reply = Reply { status, headers: head.map(header).collect::<HeaderMap>(), body: String::new() };
        let length = reply.header("content-length").parse().unwrap_or(0);
        (&mut self.0).take(length).read_to_string(&mut reply.body).unwrap();
        reply
    }

    /// Reads until the server closes. True if a chunked body came to its proper end.
    pub fn ends_whole(mut self) -> bool {
        const END: &[u8] = b"}\r\n0\r\n\r\n";
        let (mut piece, mut tail) = (vec![0; 1 << 16], Vec::<u8>::new());
        while let Ok(length @ 1..) = self.0.read(&mut piece) {
            tail.extend(&piece[length.saturating_sub(END.len())..length]);
            tail.drain(..tail.len().saturating_sub(END.len()));
        }
        tail == END
    }
}

/// Sends the whole body before it reads, as a browser does.
pub fn post(client: &Client, endpoint: &str, body: &str) -> Reply {
    let mut socket =
        Socket::open(client, &format!("POST /api/v1/{endpoint}"), &format!("content-length: {}", body.len()));
    socket.send(body.as_bytes());
    socket.reply()
}

/// All but the last byte of the largest sync.
pub fn unfinished_sync(client: &Client) -> Socket {
    static SPACES: [u8; LARGEST_SYNC - 1] = [b' '; LARGEST_SYNC - 1];
    let mut socket = Socket::open(client, "POST /api/v1/sync", &format!("content-length: {LARGEST_SYNC}"));
    socket.send(&SPACES);
    socket
}

pub fn chunked_sync(client: &Client, body: &str) -> Reply {
    let mut socket = Socket::open(client, "POST /api/v1/sync", "transfer-encoding: chunked");
    socket.send(format!("{:x}\r\n{body}\r\n0\r\n\r\n", body.len()).as_bytes());
    socket.reply()
}

pub fn unread_export(member: &Client) -> Socket {
    Socket::open(member, "GET /account/export", "connection: close")
}

/// Normalising makes 18 characters of each.
pub fn sign_in_with_a_swelling_name(client: &Client) -> Reply {
    post(client, "login", &format!(r#"{{"username": "{}", "password": "a password"}}"#, "\u{fdfa}".repeat(1_300_000)))
}

pub fn command_of_nested_arrays(client: &Client) -> Reply {
    post(client, "referee", &format!(r#"{{"game": "0", "command": {{"more": [{}0]}}}}"#, "[[0]],".repeat(660_000)))
}

pub fn sync_of_countless_games(member: &Client) -> Reply {
    post(member, "sync", &format!(r#"{{"account": "{}", "games": [{}0]}}"#, member.account, "0,".repeat(1_990_000)))
}

pub fn overlong_command(member: &Client) -> Reply {
    let game = member.call("matches/start", json!({"suits": 1})).json();
    member
        .call("referee", json!({"game": game, "command": {"type": "play", "index": 0, "actions": " ".repeat(21_001)}}))
}

/// Gives a new account games of 200,000 actions, which is half a megabyte each. It sends one, and copies that.
pub fn store_long_games(database: &str, member: &Client, count: u64) {
    let mut game = attempt(FIRST_LONG_GAME, 123, "");
    game["lines"] = ["d u ", "4-9 u "].map(|pair| json!({"moves": pair.repeat(50_000), "at": 2})).into();
    assert_eq!(member.sync(None, &[game]).unwrap().status, 200);
    let (account, first) = (&member.account, format!("{FIRST_LONG_GAME:016x}"));
    let copy = |number: u64| {
        let id = format!("{:016x}", FIRST_LONG_GAME + number);
        format!(
            "INSERT INTO games SELECT account_id, '{id}', {number} + 1, mode, suits, seed, touched_at, in_progress, bytes,
                 replace(summary, id, '{id}'), replace(attempt, id, '{id}')
             FROM games WHERE account_id = '{account}' AND id = '{first}';"
        )
    };
    let totals = format!(
        "UPDATE accounts SET revision = {count}, game_count = {count}, game_bytes = game_bytes * {count} WHERE id = '{account}'"
    );
    execute(database, (1..count).map(copy).collect::<String>() + &totals);
}

/// A few hundred bytes for each of the first long games, which add to its time played.
pub fn touch_long_games(member: &Client, count: u64, played_ms: u64) -> Reply {
    let touch = |number| {
        let mut game = attempt(FIRST_LONG_GAME + number, 123, "d");
        game["played_ms"] = played_ms.into();
        game
    };
    member.sync(None, &(0..count).map(touch).collect::<Vec<Value>>()).unwrap()
}

/// File permissions don't bind root. A write version from the future, in the file's header, binds everyone.
pub fn make_read_only(database: &Path) {
    let mut bytes = std::fs::read(database).unwrap();
    bytes[18] = 3;
    std::fs::write(database, bytes).unwrap();
}
