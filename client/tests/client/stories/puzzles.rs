//! Puzzles.

use client::scene::Guide;
use words::Words;

use super::player::*;
use crate::rig::Thinker;

fn at(address: &str) -> Player {
    let player = Player::at(address);
    player.let_worker(Thinker::Works);
    player.reload();
    player
}

fn guide(player: &Player) -> String {
    let Guide { title, teaching, .. } = player.scene().guide.unwrap();
    format!("{} {}", title.words(), teaching.words())
}

fn solution(player: &Player) -> Vec<String> {
    let number = player.address().strip_prefix("/puzzles?number=").unwrap().parse().unwrap();
    solver::puzzle(number).solution.iter().map(ToString::to_string).collect()
}

#[test]
fn todays_three_come_in_turn_and_then_as_many_as_wanted() {
    let player = at("/puzzles");
    for level in ["easy", "medium", "hard"] {
        player.go_to("/puzzles");
        says(guide(&player), &format!("Today's {level} puzzle"));
        player.play(&solution(&player).join(" "));
        says(guide(&player), "Solved");
    }
    says(guide(&player), "all three");
    assert_eq!(player.scene().settings.puzzle_days().collect::<Vec<_>>(), [(crate::rig::START / DAY) as u32]);
    player.press("Next");
    says(guide(&player), ", easy");
    assert!(player.history().is_empty());
}

#[test]
fn a_puzzle_takes_a_roundabout_line_but_no_deal_no_hint_and_no_undo_past_its_start() {
    let player = at("/puzzles?number=4");
    let (moves, solution) = (player.figure("Moves"), solution(&player));
    for (key, why) in [("u", "undo"), ("d", "deal"), ("h", "This is a puzzle")] {
        player.keys(key);
        says(player.notice(), why);
    }
    assert_eq!(player.figure("Moves"), moves);
    player.play(&format!("{} u {}", solution[0], solution.join(" ")));
    says(guide(&player), "Solved");
}

#[test]
fn a_solution_that_was_shown_leaves_the_puzzle_unsolved() {
    let player = at("/puzzles");
    player.press("Show");
    for action in solution(&player) {
        assert!(player.scene().guide.unwrap().task.is_some());
        player.play(&action);
    }
    says(guide(&player), "solve it yourself");
    player.go_to("/puzzles");
    says(guide(&player), "Today's easy puzzle");
}

#[test]
fn without_the_worker_it_says_so_and_tries_again() {
    let player = Player::at("/puzzles?number=0");
    player.let_worker(Thinker::Fails);
    says(player.panel_text(), "couldn't be loaded");
    assert_eq!(player.faces(), 0);
    player.let_worker(Thinker::Works);
    player.press("Again");
    says(guide(&player), "It can be done in");
}
