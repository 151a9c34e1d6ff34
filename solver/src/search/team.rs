//! Runs the beams ahead of time on several threads.
//!
//! Their outcomes are taken, and paid for, in the order that one thread would meet them, so the verdict is the same.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;

use engine::Game;

use super::effort::{Effort, Spent};
use super::plan;
use super::verdict::Verdict;

/// Each of the threads takes every so-manyth pass. The caller's own runs the proof.
pub fn first_win(game: &Game, budget: u64, stop: &(dyn Fn() -> bool + Sync), threads: usize) -> Result<Verdict, Spent> {
    let is_settled = AtomicBool::new(false);
    let stop = &|| is_settled.load(Ordering::Relaxed) || stop();
    thread::scope(|scope| {
        let start_lane = |lane| {
            let (sender, outcomes) = mpsc::sync_channel(1);
            scope.spawn(move || {
                plan::passes(game).skip(lane).step_by(threads).all(|pass| {
                    let mut effort = Effort::new(budget, stop);
                    pass.search(game, &mut effort).is_ok_and(|outcome| sender.send((outcome, effort.spent())).is_ok())
                })
            });
            outcomes
        };
        let lanes: Vec<_> = (0..threads).map(start_lane).collect();
        let mut turns = lanes.iter().cycle();
        let verdict = plan::first_win(game, &mut Effort::new(budget, stop), |_, effort| {
            let (outcome, positions) = turns.next().and_then(|lane| lane.recv().ok()).ok_or(Spent)?;
            effort.reimburse(positions).map(|()| outcome)
        });
        is_settled.store(true, Ordering::Relaxed);
        verdict
    })
}
