//! The server is killed in mid-write, again and again. `SPIDER_KILLS=250` asks for more than the usual 20.

use std::collections::BTreeMap;
use std::thread;
use std::time::Duration;

use protocol::sync::Cursor;
use tempfile::TempDir;

use crate::postgres::Postgres;
use crate::support::{Client, Server, attempt, execute, sqlite};

const MEMBERS: usize = 6;
/// Each game is saved once after each of its deals.
const DEALS: u64 = 5;

struct Saver {
    member: Client,
    /// The saves that were acknowledged. The next is sent again until it is.
    saved: u64,
    cursor: u64,
}

impl Saver {
    /// Each save is of two games, so that half of one would show.
    fn save(&mut self) -> bool {
        let moves = "d ".repeat(1 + (self.saved % DEALS) as usize);
        let games = [0, 1].map(|twin| attempt(self.saved / DEALS * 2 + twin, 0, &moves));
        let Some(reply) = self.member.sync(Some(self.cursor), &games) else { return false };
        assert_eq!(reply.status, 200, "{}", reply.body);
        self.saved += 1;
        self.cursor = reply.json()["cursor"].as_u64().unwrap();
        let revision = u64::from(Cursor::from(self.cursor).revision);
        assert_eq!(revision, self.saved * 2, "each change takes one revision, however often it is sent");
        assert!(reply.json()["reset"].is_null(), "a kill loses nothing");
        true
    }

    fn check(&self) {
        let export = self.member.get("/account/export").json();
        let mut deals = BTreeMap::from([(0, 0), (1, 0)]);
        for game in export["games"].as_array().unwrap() {
            let id = u64::from_str_radix(game["id"].as_str().unwrap(), 16).unwrap();
            *deals.entry(id % 2).or_default() += game["lines"][0]["moves"].as_str().unwrap().split(' ').count() as u64;
        }
        // The save that was cut off may have been stored, unacknowledged.
        assert!(
            deals[&0] == deals[&1] && (self.saved..=self.saved + 1).contains(&deals[&0]),
            "{deals:?}, {}",
            self.saved
        );
    }
}

fn kill_again_and_again(database: &str) {
    let kills = std::env::var("SPIDER_KILLS").map_or(20, |kills| kills.parse().unwrap());
    let mut server = Server::start(crate::BINARY, database, &[]);
    let join =
        |number| Saver { member: server.client().enter("signup", &format!("member {number}")), saved: 0, cursor: 0 };
    let mut savers: Vec<_> = (0..MEMBERS).map(join).collect();
    for kill in 0..kills {
        thread::scope(|scope| {
            for saver in &mut savers {
                assert!(saver.save());
                scope.spawn(|| while saver.save() {});
            }
            thread::sleep(Duration::from_millis(kill * 7 % 50));
            drop(server);
        });
        server = Server::start(crate::BINARY, database, &[]);
        for saver in &mut savers {
            saver.member.url.clone_from(&server.url);
            saver.check();
        }
    }
    // Making a count negative breaks a constraint, which fails the test.
    let totals = "SELECT count(*), sum(length(attempt)) FROM games WHERE account_id = accounts.id";
    execute(database, format!("UPDATE accounts SET game_count = -1 WHERE (game_count, game_bytes) <> ({totals})"));
}

#[test]
fn no_acknowledged_save_is_lost_halved_or_doubled_on_sqlite() {
    let folder = TempDir::new().unwrap();
    kill_again_and_again(&sqlite(&folder.path().join("spider.db")));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn no_acknowledged_save_is_lost_halved_or_doubled_on_postgres() {
    kill_again_and_again(&Postgres::start(&[]).url);
}
