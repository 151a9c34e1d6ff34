//! The load benchmark: `make bench-load`. It starts the release binary on loopback, so it shares the machine with it.
//! Linux only, since it reads `/proc`.
//!
//! Its arguments choose among the parts, and `SPIDER_BINARY` names another build to measure.

mod capacity;
mod faults;
mod gauges;
mod pages;
mod players;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/spider/postgres.rs"]
mod postgres;
mod siege;
mod site;
#[path = "../../tests/spider/strain.rs"]
mod strain;
#[path = "../../tests/spider/support.rs"]
mod support;

/// As the server's, so that the benchmark takes little of the machine.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PARTS: [(&str, fn()); 5] = [
    ("sqlite", capacity::on_sqlite),
    ("postgres", capacity::on_postgres),
    ("pages", pages::run),
    ("siege", siege::run),
    ("faults", faults::run),
];

fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).collect();
    if let Some(unknown) = chosen.iter().find(|chosen| PARTS.iter().all(|(name, _)| name != chosen)) {
        panic!("there is no part named {unknown}: choose among {:?}", PARTS.map(|(name, _)| name));
    }
    let files = rlimit::increase_nofile_limit(20_000).unwrap();
    assert!(files >= 16_500, "it needs to open 16,500 files, and `ulimit -Hn` allows {files}");
    for (name, run) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            println!("\n== {name}");
            run();
        }
    }
}
