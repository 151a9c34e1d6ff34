//! What `solve` and `shorten` promise their callers.

use std::cell::Cell;

use engine::{Action, Deal, Game, Mode, Variant};
use solver::{Verdict, shorten, solve, solve_on_threads};

const BUDGET: u64 = 5_000_000;

fn new_game(mode: Mode, suits: u8, seed: u32) -> Game {
    Game::new(Deal::numbered(Variant::new(mode, suits).unwrap(), seed))
}

fn line(verdict: Verdict) -> Vec<Action> {
    match verdict {
        Verdict::Won(line) => line,
        other => panic!("expected a win, got {other:?}"),
    }
}

fn after(game: &Game, line: &[Action]) -> Game {
    let mut game = game.clone();
    line.iter().for_each(|&action| game.play(action).unwrap());
    game
}

fn won(game: &Game) -> Game {
    after(game, &line(solve(game, BUDGET, &|| false)))
}

#[test]
fn wins_every_variant_without_undoing() {
    for variant in Variant::all() {
        for seed in 1..=20 {
            let game = won(&Game::new(Deal::numbered(variant, seed)));
            assert!(game.view().is_won() && game.undos() == 0, "{variant:?}, deal {seed}");
        }
    }
}

#[test]
fn carries_on_from_the_current_position() {
    for variant in Variant::all() {
        let start = Game::new(Deal::numbered(variant, 7));
        let win = line(solve(&start, BUDGET, &|| false));
        for played in (1..win.len()).step_by(17) {
            assert!(won(&after(&start, &win[..played])).view().is_won(), "{variant:?} after {played} actions");
        }
    }
}

#[test]
fn a_won_game_needs_no_actions() {
    let mut game = won(&new_game(Mode::Timed, 1, 1));
    game.end(100).unwrap();
    assert_eq!(solve(&game, 0, &|| true), Verdict::Won(vec![]));
    assert_eq!(shorten(&game, 0, &|| true), Verdict::Won(vec![]));
}

#[test]
fn an_ended_game_is_lost() {
    let mut game = new_game(Mode::Timed, 1, 1);
    game.end(100).unwrap();
    assert_eq!(solve(&game, BUDGET, &|| false), Verdict::Lost);
    assert_eq!(shorten(&game, BUDGET, &|| false), Verdict::Lost);
}

#[test]
fn a_win_that_the_game_has_no_room_for_is_unknown() {
    let mut game = new_game(Mode::Classic, 1, 1);
    while game.actions().len() < Game::MAX_ACTIONS - 10 {
        game.play(Action::Deal).unwrap();
        game.play(Action::Undo).unwrap();
    }
    assert_eq!(solve(&game, BUDGET, &|| false), Verdict::Unknown);
}

#[test]
fn too_small_a_budget_is_unknown() {
    for budget in [0, 1, 100] {
        assert_eq!(solve(&new_game(Mode::Classic, 4, 1), budget, &|| false), Verdict::Unknown);
        assert_eq!(shorten(&new_game(Mode::Classic, 4, 1), budget, &|| false), Verdict::Unknown);
    }
}

#[test]
fn a_larger_budget_finds_the_same_win() {
    let game = new_game(Mode::Classic, 4, 2);
    assert_eq!(line(solve(&game, BUDGET, &|| false)), line(solve(&game, u64::MAX, &|| false)));
}

#[test]
fn threads_change_no_verdict_at_any_budget() {
    let mut verdicts = Vec::new();
    for (mode, suits, seed) in (1..=12).flat_map(|seed| [(Mode::Classic, 4, seed), (Mode::Timed, 2, seed)]) {
        let (opening, mut dealt_out) = (new_game(mode, suits, seed), new_game(mode, suits, seed));
        while let Some(&deal) = dealt_out.view().deals().first() {
            dealt_out.play(deal).unwrap();
        }
        for (game, budget) in
            [0, 3_000, 8_000, 200_000].into_iter().flat_map(|most| [(&opening, most), (&dealt_out, most)])
        {
            let alone = solve(game, budget, &|| false);
            assert_eq!(solve_on_threads(game, budget, &|| false, 3.try_into().unwrap()), alone, "{}", game.to_record());
            verdicts.push(alone);
        }
    }
    assert!(verdicts.contains(&Verdict::Lost) && verdicts.iter().any(|verdict| matches!(verdict, Verdict::Won(_))));
}

#[test]
fn threads_stop_when_told_to() {
    let game = new_game(Mode::Classic, 4, 601_794);
    assert_eq!(solve_on_threads(&game, u64::MAX, &|| true, 2.try_into().unwrap()), Verdict::Unknown);
}

#[test]
fn wins_a_deal_on_which_plain_beams_fail() {
    assert!(matches!(solve(&new_game(Mode::Classic, 4, 601_481), 10_000_000, &|| false), Verdict::Won(_)));
}

#[test]
fn stops_the_first_time_it_is_told_to() {
    let polls = Cell::new(0);
    let third_time = || polls.replace(polls.get() + 1) == 2;
    assert_eq!(shorten(&new_game(Mode::Classic, 4, 1), u64::MAX, &third_time), Verdict::Unknown);
    assert_eq!(polls.get(), 3);
}

#[test]
fn shortening_beats_the_first_win() {
    for variant in Variant::all() {
        let game = Game::new(Deal::numbered(variant, 3));
        let short = line(shorten(&game, 1_000_000, &|| false));
        assert!(after(&game, &short).view().is_won());
        assert!(short.len() < line(solve(&game, BUDGET, &|| false)).len(), "{variant:?}");
    }
}

#[test]
fn shortening_keeps_its_best_when_stopped() {
    let game = new_game(Mode::Classic, 2, 4);
    let polls = Cell::new(0);
    let short = line(shorten(&game, u64::MAX, &|| polls.replace(polls.get() + 1) == 500));
    assert_eq!(polls.get(), 501);
    assert!(short.len() < line(solve(&game, BUDGET, &|| false)).len());
}

#[test]
fn keeps_the_free_column_bonus() {
    for seed in 1..=10 {
        let game = new_game(Mode::Timed, 2, seed);
        assert!(!won(&game).used_free_column(), "deal {seed}");
        assert!(!after(&game, &line(shorten(&game, 300_000, &|| false))).used_free_column(), "deal {seed}");
    }
}

#[test]
fn an_ending_whose_win_lies_outside_its_tidiest_shuffles_is_won() {
    for seed in [45, 100] {
        let mut game = new_game(Mode::Classic, 4, seed);
        while game.view().deals_left() > 0 {
            game.play(game.view().hints()[0].action).unwrap();
        }
        assert!(matches!(solve(&game, 3_000_000, &|| false), Verdict::Won(_)), "{seed}");
    }
}
