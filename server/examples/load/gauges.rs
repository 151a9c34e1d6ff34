//! Times, memory and processor use.

use std::fs;
use std::time::{Duration, Instant};

use crate::support::Server;

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

pub fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let Some(last) = times.len().checked_sub(1) else { return "no times".to_owned() };
    let at = |percent: usize| times[last * percent / 100].as_secs_f64() * 1000.0;
    format!("median {:.1} ms, p99 {:.1} ms", at(50), at(99))
}

/// The most that the server has had resident since this was last asked.
pub fn peak_memory(server: &Server) -> String {
    let folder = format!("/proc/{}", server.process.id());
    let status = fs::read_to_string(format!("{folder}/status")).unwrap();
    let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) else {
        return "server DEAD".to_owned();
    };
    fs::write(format!("{folder}/clear_refs"), "5").unwrap();
    format!("peak {} MB", peak.trim_end_matches("kB").trim().parse::<u64>().unwrap() * 1024 / 1_000_000)
}

/// Clock ticks so far.
pub struct Processor {
    all: u64,
    idle: u64,
    servers: u64,
    benchmark: u64,
}

impl Processor {
    pub fn read(servers: &[Server]) -> Self {
        let numbers = |path: &str, skipped: usize, count: usize| -> Vec<u64> {
            let text = fs::read_to_string(path).unwrap();
            text.split_whitespace().skip(skipped).take(count).map(|number| number.parse().unwrap()).collect()
        };
        let process = |id: u32| numbers(&format!("/proc/{id}/stat"), 13, 2).iter().sum::<u64>();
        let machine = numbers("/proc/stat", 1, 8);
        Self {
            all: machine.iter().sum(),
            idle: machine[3] + machine[4],
            servers: servers.iter().map(|server| process(server.process.id())).sum(),
            benchmark: process(std::process::id()),
        }
    }

    pub fn since(&self, before: &Self) -> String {
        let share = |now: u64, then: u64| 100 * (now - then) / (self.all - before.all);
        let (servers, benchmark) = (share(self.servers, before.servers), share(self.benchmark, before.benchmark));
        format!("CPU {servers}% Spider, {benchmark}% benchmark, {}% idle", share(self.idle, before.idle))
    }
}
