//! What a player is told when something is wrong, and how soon.

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use crate::gauges::{percentiles, timed};
use crate::postgres::Postgres;
use crate::siege::{code, counted};
use crate::site;
use crate::strain::{self, LARGEST_SYNC};
use crate::support::{attempt, eventually, execute};

const OUTAGE: Duration = Duration::from_secs(25);

pub fn run() {
    bad_requests();
    outage();
}

fn bad_requests() {
    let (database, folder) = site::new_file();
    let server = site::start(&database);
    let member = server.client().enter("signup", "first");
    let (reply, time) = timed(|| strain::unfinished_sync(&member).reply());
    println!("a timeout: {}, Retry-After {:?}, after {time:.0?}", code(&reply), reply.header("retry-after"));
    println!("a chunked body past the limit: {}", code(&strain::chunked_sync(&member, &" ".repeat(LARGEST_SYNC + 1))));
    println!("a command of 21,001 bytes: {}", strain::overlong_command(&member).json()["refusal"]);

    drop(server);
    execute(&database, "PRAGMA wal_checkpoint(TRUNCATE)".to_owned());
    strain::make_read_only(&folder.path().join("spider.db"));
    let mut serve = Command::new("timeout");
    let ended = serve.arg("5").arg(site::binary()).args(["serve", "--addr", "127.0.0.1:0", "--database", &database]);
    let ended = ended.output().unwrap();
    println!("a read-only file: {}; {}", ended.status, String::from_utf8_lossy(&ended.stderr).trim_end());
}

fn outage() {
    let mut postgres = Postgres::start(&[]);
    let server = site::start(&postgres.url);
    let member = server.client().enter("signup", "first");
    let save = |id| member.sync(None, &[attempt(id, 0, "d")]).unwrap();

    let outcomes = thread::scope(|scope| {
        let restarting = scope.spawn(|| (0..5).for_each(|_| postgres.control("restart")));
        let ids = (1..).take_while(|_| !restarting.is_finished()).inspect(|_| thread::sleep(Duration::from_millis(5)));
        ids.map(|id| code(&save(id))).collect()
    });
    println!("saves through five restarts of PostgreSQL: {}", counted(outcomes));

    postgres.control("stop");
    let (began, mut answers) = (Instant::now(), [const { Vec::new() }; 3]);
    while began.elapsed() < OUTAGE {
        answers[0].push(timed(|| code(&member.get("/"))));
        answers[1].push(timed(|| code(&member.get("/rules"))));
        answers[2].push(timed(|| code(&save(0))));
        thread::sleep(Duration::from_millis(250));
    }
    for (name, answers) in ["/", "/rules", "a save"].into_iter().zip(answers) {
        let (codes, times): (_, Vec<_>) = answers.into_iter().unzip();
        let slowest = times.iter().max().copied().unwrap();
        println!("{name} while PostgreSQL is down: {}; {}, slowest {slowest:.0?}", counted(codes), percentiles(times));
    }
    postgres.control("start");
    let ((), time) = timed(|| eventually(|| (save(0).status == 200).then_some(())));
    println!("saving again {time:.0?} after it is back");
}
