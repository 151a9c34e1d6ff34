//! Players and mishaps drawn from a seed, and an oracle that no play is lost or miscounted.
//!
//! `ledger.rs` says what must be kept and when Saved is true, and `quiet.rs`, `wins.rs` and `entries.rs` what
//! must hold in the end.
//! `SPIDER_SEEDS=1000..2000` runs other seeds, and `SPIDER_TRACE=1` prints all that happens in them.

mod answers;
mod copies;
mod dice;
mod divergence;
mod entries;
mod imports;
mod ledger;
mod mishaps;
mod play;
mod practice;
mod quiet;
mod refereed;
mod run;
mod totals;
mod visits;
mod wins;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use run::Run;
use totals::{Seen, Totals};

use crate::rig::{Account, DeviceId, Server};

const SEEDS: Range<u64> = 0..300;
const DIVERGING_SEEDS: Range<u64> = 0..30;
const BACKLOG_SEEDS: Range<u64> = 0..10;
const MOST_FAILURES: usize = 100;

/// What happens first.
type Opening = fn(&mut Run);

fn seeds(usual: Range<u64>) -> Range<u64> {
    let Ok(text) = std::env::var("SPIDER_SEEDS") else { return usual };
    let number = |text: &str| text.parse::<u64>().expect("SPIDER_SEEDS is a seed, or a range such as 0..1000");
    text.split_once("..").map_or_else(|| number(&text)..number(&text) + 1, |(start, end)| number(start)..number(end))
}

/// Plays one seed to its end, and hands the server on.
fn simulate(seed: u64, opening: Opening, mut server: Server, totals: &mut Totals) -> Server {
    server.wipe();
    let mut run = Run::new(seed, server);
    opening(&mut run);
    for _ in 0..run.dice.within(15..60) {
        if run.dice.one_in(6) {
            run.suffer();
        } else {
            run.take_turn();
        }
        run.let_things_happen();
    }
    run.come_to_rest();
    totals.add(&run.totals);
    run.world.server
}

/// The totals, and the seeds that failed.
fn simulate_each(seeds: impl Iterator<Item = u64>, opening: Opening) -> (Totals, Vec<u64>) {
    let (mut server, mut totals, mut failed) = (None, Totals::default(), Vec::new());
    for seed in seeds {
        let spare = server.take().unwrap_or_else(Server::new);
        server = catch_unwind(AssertUnwindSafe(|| simulate(seed, opening, spare, &mut totals))).ok();
        if server.is_none() {
            eprintln!("SPIDER_SEEDS={seed} failed");
            failed.push(seed);
        }
        if failed.len() == MOST_FAILURES {
            break;
        }
    }
    (totals, failed)
}

/// Shares the seeds between the cores, and fails if any of them does.
fn simulate_all(seeds: &Range<u64>, opening: Opening) -> Totals {
    let (mut totals, mut failed) = (Totals::default(), Vec::new());
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let share = |core| scope.spawn(move || simulate_each(seeds.clone().skip(core).step_by(cores), opening));
        for thread in (0..cores).map(share).collect::<Vec<_>>() {
            let (more, also_failed) = thread.join().unwrap();
            totals.add(&more);
            failed.extend(also_failed);
        }
    });
    println!("seeds {seeds:?}\n{totals}");
    assert!(failed.is_empty(), "{} seeds failed: {failed:?}", failed.len());
    totals
}

#[test]
fn no_play_is_lost_or_miscounted() {
    let seeds = seeds(SEEDS);
    let totals = simulate_all(&seeds, |_| {});
    if seeds.count() >= SEEDS.count() {
        assert_eq!(totals.never_seen(), [], "the simulation no longer reaches these");
    }
}

#[test]
fn a_game_played_two_ways_counts_by_the_line_picked() {
    let seeds = seeds(DIVERGING_SEEDS);
    let totals = simulate_all(&seeds, Run::diverge);
    if seeds.count() >= DIVERGING_SEEDS.count() {
        assert!([Seen::Ends, Seen::GamesCountedByPick].iter().all(|seen| !totals.never_seen().contains(seen)));
    }
}

#[test]
fn unsent_games_on_a_store_that_cannot_be_read_stay_queued() {
    simulate_all(&seeds(BACKLOG_SEEDS), |run| {
        run.world.sign_in(DeviceId(0), Account::Ann);
        run.pile_up(DeviceId(0));
        // The request that the last page sent as it closed never arrives.
        run.world.packets.clear();
        run.pass(1000);
    });
}

#[test]
fn a_seed_always_goes_the_same_way() {
    let mut server = Server::new();
    for seed in 0..10 {
        let (mut first, mut second) = Default::default();
        server = simulate(seed, |_| {}, server, &mut first);
        server = simulate(seed, |_| {}, server, &mut second);
        assert_eq!(first, second, "seed {seed}");
    }
}
