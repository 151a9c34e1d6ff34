//! Puzzles.

use client::table::scene::Guide;
use words::Words;

use super::player::*;
use crate::rig::{Account, Worker};

fn at(address: &str) -> Player {
    let player = Player::at(address);
    player.let_worker(Worker::Works);
    player.reload();
    player
}

fn guide(player: &Player) -> String {
    let Guide { title, teaching, .. } = player.scene().guide.unwrap();
    format!("{} {}", title.words(), teaching.words())
}

fn solution(player: &Player) -> Vec<String> {
    let number = player.address().split(['=', '&']).nth(1).unwrap().parse().unwrap();
    solver::puzzle(number).solution.iter().map(ToString::to_string).collect()
}

fn solve(player: &Player) {
    player.play(&solution(player).join(" "));
}

#[test]
fn todays_three_come_in_turn_and_then_as_many_as_wanted() {
    let player = at("/puzzles");
    for level in ["easy", "medium", "hard"] {
        player.go_to("/puzzles");
        says(guide(&player), &format!("Today's {level} puzzle"));
        player.play(&solution(&player).join(" "));
        says(guide(&player), "Solved");
        assert_eq!(player.scene().streak, (level == "hard").then_some(1));
    }
    says(guide(&player), "all three");
    assert_eq!(player.puzzle_days(), [TODAY]);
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
fn a_puzzle_whose_solution_was_shown_does_not_count_though_it_is_solved_again() {
    let player = at("/puzzles");
    player.press("Show");
    for action in solution(&player) {
        assert!(player.scene().guide.unwrap().task.is_some());
        player.play(&action);
    }
    player.press("Again");
    player.reload();
    solve(&player);
    says(guide(&player), "doesn't keep your streak");
    for level in ["medium", "hard"] {
        player.go_to("/puzzles");
        says(guide(&player), &format!("Today's {level} puzzle"));
        solve(&player);
    }
    assert!(player.puzzle_days().is_empty());
}

#[test]
fn one_that_was_solved_first_still_counts() {
    let player = at("/puzzles");
    for _ in 0..3 {
        solve(&player);
        ["Again", "Show", "Skip"].into_iter().for_each(|label| player.press(label));
    }
    assert_eq!(player.puzzle_days(), [TODAY]);
}

#[test]
fn progress_follows_the_player_through_sign_up_and_to_another_device() {
    let laptop = at("/puzzles");
    solve(&laptop);
    laptop.sign_up(Account::Ann);
    laptop.go_to("/puzzles");
    solve(&laptop);
    laptop.wait(2 * SECOND);
    let phone = laptop.elsewhere("/puzzles");
    phone.let_worker(Worker::Works);
    says(guide(&phone), "Today's hard puzzle");
    solve(&phone);
    says(guide(&phone), "all three");
    phone.wait(2 * SECOND);
    assert_eq!(laptop.puzzle_days(), [TODAY]);
    laptop.sign_out();
    assert!(laptop.puzzle_days().is_empty());
}

#[test]
fn signing_in_asks_about_a_guest_s_puzzles_though_there_is_no_game() {
    let player = at("/puzzles");
    solve(&player);
    player.sign_in(Account::Ann);
    player.go_to("/");
    player.wait(SECOND);
    says(player.panel_text(), "a guest's puzzles");
    player.press("Add to my account");
    player.go_to("/puzzles");
    says(guide(&player), "Today's medium puzzle");
}

#[test]
fn a_page_left_open_overnight_goes_on_to_the_new_day_and_credits_nothing_to_the_old() {
    let player = at("/puzzles");
    for _ in 0..2 {
        solve(&player);
        player.press("Next");
    }
    let (idle, last) = (player.new_tab("/puzzles"), solution(&player));
    player.play(&last[0]);
    player.wait(DAY);
    says(guide(&idle), "Today's easy puzzle");
    assert!(!guide(&player).contains("Today's"));
    player.play(&last[1..].join(" "));
    says(guide(&player), "Solved");
    assert!(player.puzzle_days().is_empty());
    player.press("Next");
    assert_eq!(player.address(), idle.address());
}

#[test]
fn without_the_worker_it_says_so_and_tries_again() {
    let player = Player::at("/puzzles?number=0");
    player.let_worker(Worker::Fails);
    says(player.panel_text(), "couldn't be loaded");
    assert_eq!(player.faces(), 0);
    player.let_worker(Worker::Works);
    player.press("Again");
    says(guide(&player), "It can be done in");
}
