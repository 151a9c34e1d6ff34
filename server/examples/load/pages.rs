//! How long each page takes on a small site and on a large one, for a member who has been in everything.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use serde_json::json;

use crate::players::{FIRST_ID, enrol, numbers};
use crate::site::{new_file, start};
use crate::support::{Client, PASSWORD, attempt, execute};

const VIEWS: usize = 31;

/// How many members there are, and how many games and challenges the viewer has. They have ten matches to a challenge.
const SIZES: [(usize, usize, usize); 2] = [(10, 10, 1), (10_000, 100_000, 100)];

pub fn run() {
    for (members, games, challenges) in SIZES {
        let (database, _folder) = new_file();
        let server = start(&database);
        enrol(&server, &database, members, 1);
        let viewer = server.client().enter("login", "model");
        let results = seed(&viewer, &database, members, games, challenges);
        let lobby = viewer.get("/compete").body;
        let tournament = lobby.split('"').find(|link| link.starts_with("/compete/tournament/")).unwrap();
        let viewer = viewer.with("cookie", "spider_guest=1");

        println!("{members} members; the viewer has {games} games and {challenges} challenges");
        let compete = ["/compete", "/compete/week", "/compete/ladder/1", tournament, "/compete/chips", &results];
        for path in ["/", "/daily", "/api/v1/daily?today=0", "/news", "/stats"].into_iter().chain(compete) {
            println!("  {path:.24}: {:.1?}", median(|| assert_eq!(viewer.get(path).status, 200, "{path}")));
        }
        let guest = server.client();
        println!("  /, while six ask for those results: {:.1?}", beside(6, || drop(viewer.get(&results)), &guest));

        let (other, mut slowest) = (server.client().enter("signup", "other"), Duration::ZERO);
        std::thread::scope(|scope| {
            let deleting = scope.spawn(|| timed(|| drop(viewer.call("account/delete", json!({"password": PASSWORD})))));
            for id in (0..).take_while(|_| !deleting.is_finished()) {
                slowest =
                    slowest.max(timed(|| drop(other.sync(None, &[attempt(id % 50, 0, "d"), attempt(id, 0, "d")]))));
            }
            println!(
                "  deleting the viewer: {:.1?}, and another's slowest save {slowest:.1?}",
                deleting.join().unwrap()
            );
        });
    }
}

/// Returns the address of a challenge's results.
fn seed(viewer: &Client, database: &str, members: usize, games: usize, challenges: usize) -> String {
    let make = |seed| {
        let mut game = attempt(1_000 + seed, seed, "d");
        game["left_at"] = 3.into();
        viewer.call("challenges/create", json!({"game": game})).json().as_str().unwrap().to_owned()
    };
    let ids: Vec<_> = (0..challenges as u64).map(make).collect();
    viewer.get("/compete");
    let (id, entrants, all_games) = (&viewer.account, numbers(members.min(999)), numbers(games));
    let member = format!("CAST({FIRST_ID} + n AS TEXT)");
    let week = backend::weekly::week(0, now()).end / (7 * 24 * 60 * 60 * 1000);
    let matches = settled_matches(id, challenges * 10);
    let sql = format!(
        "{all_games} INSERT INTO games
         SELECT account_id, {member}, n + 10, mode, suits, n, 1, 0, bytes, summary, attempt
         FROM games CROSS JOIN numbers WHERE account_id = '{id}' AND revision = 1;
         UPDATE accounts SET revision = {games} + 10 WHERE id = '{id}';
         INSERT INTO ratings SELECT id, 1, 1500 + abs(random() % 400), 80, 0.06, 5, 0 FROM accounts;
         INSERT INTO weekly_scores SELECT id, {week}, 1, 900 + abs(random() % 900), 800, 700 FROM accounts WHERE id <> '{id}';
         {entrants} INSERT INTO challengers (id, account_id) SELECT {member}, {member} FROM numbers;
         {entrants} INSERT INTO challenge_entries
             (challenge_id, challenger_id, seat, seen, event, attempt_id, merit, summary, record)
         SELECT challenge_id, {member}, n + 2, 0, n + 2, {member}, abs(random() % 700), summary, record
         FROM challenge_entries CROSS JOIN numbers;
         {entrants} INSERT INTO refereed_games
             (id, contest_id, account_id, seat, entered_at, changed_at, runs_at, deadline, pause_ms, score, seconds_left)
         SELECT {member}, t.id, {member}, n + 1, 0, 0, 0, 0, 0, abs(random() % 900), 0 FROM tournaments t CROSS JOIN numbers;
         UPDATE contests SET entrants = (SELECT count(*) FROM refereed_games);
         {matches}"
    );
    execute(database, sql);
    format!("/challenge/{}/results", ids[0])
}

/// SQL that gives a member this many rated matches of this week, each won.
fn settled_matches(member: &str, count: usize) -> String {
    let (matches, now) = (numbers(count), now());
    let games = |prefix, account: &str, seat, score| {
        format!(
            "{matches} INSERT INTO refereed_games
                 (id, contest_id, account_id, seat, entered_at, changed_at, runs_at, deadline, pause_ms, score, seconds_left)
             SELECT printf('{prefix}%015x', n), printf('c%015x', n), '{account}', {seat}, {now} - n, 0, 0, 0, 0, {score}, 0 FROM numbers"
        )
    };
    format!(
        "{matches} INSERT INTO contests (id, kind, suits, time_limit, deal_key, is_public, opened_at, closes_at, entrants, settled_at, par)
         SELECT printf('c%015x', n), 'match', 1, 600, printf('%064x', n), 0, {now}, {now}, 2, {now}, 1500 FROM numbers; {}; {}",
        games('a', member, 1, 500),
        games('b', &FIRST_ID.to_string(), 2, 400)
    )
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).expect("it is after 1970").as_millis() as u64
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn median(view: impl Fn()) -> Duration {
    let mut times = [(); VIEWS].map(|()| timed(&view));
    times.sort();
    times[VIEWS / 2]
}

/// The table's time, while this many others do `work` over and over.
fn beside(others: usize, work: impl Fn() + Sync, guest: &Client) -> Duration {
    std::thread::scope(|scope| {
        let viewing = scope.spawn(|| {
            std::thread::sleep(Duration::from_millis(200));
            median(|| drop(guest.get("/?seed=1")))
        });
        std::thread::scope(|scope| {
            for _ in 0..others {
                scope.spawn(|| std::iter::repeat_with(&work).find(|()| viewing.is_finished()));
            }
        });
        viewing.join().unwrap()
    })
}
