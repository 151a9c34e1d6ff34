//! What counts as a win, as a loss, and as nothing.

use client::table::command::GameCommand;
use client::table::command::Question;
use client::{Command, Input};
use engine::Outcome;

use super::games::*;
use super::player::*;
use crate::rig::Worker;

#[test]
fn a_game_without_a_move_counts_as_nothing() {
    let player = Player::at(&timed().link());
    player.command(Command::Game(GameCommand::GiveUp));
    assert_eq!(player.notice(), "There are no moves to look back on yet.");
    player.press("End");
    player.press("End game");
    says(player.panel_text(), "A game with no moves doesn't count");
    player.press("Play another");
    player.press("Restart");
    assert_eq!(player.history(), []);
}

#[test]
fn a_pasted_game_counts_as_nothing_won_or_left() {
    let player = Player::playing(&opening());
    player.let_worker(Worker::Hurried);
    player.send(Input::paste(&won().first(5).to_record()));
    player.press("New game");
    player.send(Input::paste(&nearly_won().to_record()));
    player.play_on(&won());
    says(player.panel_text(), "Practice doesn't count");
    assert_eq!(player.tally(&won()), [0, 0, 1]);
}

#[test]
fn a_game_set_aside_is_outside_the_win_rate_and_the_streak() {
    let player = Player::playing(&won());
    player.play_through(&opening());
    player.play_through(&won());
    let statistics = player.statistics(&won());
    assert_eq!((statistics.win_percent(), statistics.current_streak, statistics.open), (Some(100), 2, 1));
}

#[test]
fn a_game_that_was_left_is_a_loss_until_it_is_resumed_and_won() {
    let player = Player::playing(&nearly_won());
    player.press("New game");
    player.press("Resume it");
    assert_eq!(player.tally(&won()), [1, 0, 0]);
    player.play_on(&won());
    assert_eq!(player.tally(&won()), [1, 1, 0]);
}

#[test]
fn a_loss_is_dated_when_play_was_last_left() {
    let player = Player::playing(&opening().first(1));
    player.press("New game");
    let first_left = player.history()[0].at;
    player.wait(DAY);
    player.command(RESUME_LAST);
    player.press("New game");
    assert_eq!(player.history()[0].at, first_left, "nothing was played");
    player.press("Resume it");
    player.play("9-7");
    player.press("New game");
    assert!(player.history()[0].at > first_left + DAY);
}

#[test]
fn stepping_through_an_old_loss_and_then_starting_a_game_changes_nothing() {
    let player = Player::playing(&opening());
    let loss = player.id();
    player.press("New game");
    player.wait(DAY);
    player.play_through(&won());
    let before = player.history();

    for buttons in [&["Step", "New game"][..], &["Last", "Close", "Restart"]] {
        player.go_to(&format!("/?game={loss}&do=review"));
        for label in buttons {
            player.wait(MINUTE);
            player.press(label);
        }
        assert_eq!(player.history(), before);
    }
    assert_eq!(player.statistics(&won()).current_streak, 1);
}

#[test]
fn stepping_through_a_game_that_is_set_aside_does_not_leave_it() {
    let player = Player::playing(&opening());
    player.open_latest("review");
    player.press("New game");
    assert_eq!(player.tally(&opening()), [0, 0, 1]);
}

#[test]
fn a_game_given_up_is_a_loss_whatever_is_played_afterwards() {
    let player = Player::playing(&nearly_won());
    player.command(Command::Game(GameCommand::GiveUp));
    player.command(Command::Game(GameCommand::GiveUp));
    player.reload();
    assert_eq!((player.title(), player.tally(&won())), ("You gave up".into(), [1, 0, 0]));
    player.press("Play on");
    assert_eq!((player.scene().is_assisted, player.tally(&won())), (true, [1, 0, 0]));
    player.play_on(&won());
    says(player.panel_text(), "It still counts as a loss");
    assert_eq!((player.tally(&won()), player.statistics(&won()).assisted_won), ([1, 0, 0], 0));
}

#[test]
fn asking_the_solver_in_a_game_that_was_left_keeps_the_loss() {
    let player = Player::playing(&nearly_won());
    player.press("New game");
    player.press("Resume it");
    player.ask(Question::CanIWin);
    player.let_worker(Worker::Hurried);
    assert_eq!((player.scene().is_assisted, player.tally(&won())), (true, [1, 0, 0]));
    player.play_on(&won());
    assert_eq!(player.tally(&won()), [1, 0, 0]);
}

#[test]
fn an_assisted_game_is_a_loss_if_left_and_apart_if_won() {
    let player = Player::playing(&opening());
    player.let_worker(Worker::Hurried);
    player.ask(Question::CanIWin);
    player.press("New game");
    player.play_through(&nearly_won());
    player.ask(Question::CanIWin);
    player.reload();
    player.play_on(&won());
    says(player.panel_text(), "An assisted win is counted apart");
    let statistics = player.statistics(&won());
    assert_eq!((player.tally(&won()), statistics.assisted_won, statistics.best_score), ([1, 0, 0], 1, None));
}

#[test]
fn going_back_to_the_last_unfinished_game_passes_over_one_given_up() {
    let player = Player::playing(&opening());
    player.play_through(&won().first(3));
    player.command(Command::Game(GameCommand::GiveUp));
    player.press("Play another");
    player.command(RESUME_LAST);
    player.sees(&opening());
    assert!(!player.scene().is_assisted);
}

#[test]
fn a_resumed_game_is_listed_as_being_played_and_its_analysis_asks_first() {
    let player = Player::playing(&opening().first(2));
    player.press("New game");
    player.press("Resume it");
    player.play_on(&opening());
    assert!(player.history()[0].is_in_progress());

    player.open_latest("analyse");
    assert_eq!(player.title(), "Give up this game?");
    player.press("Keep playing");
    assert!(player.history()[0].is_in_progress() && !player.history()[0].is_given_up);
    player.open_latest("analyse");
    player.press("Give up");
    assert_eq!((player.title(), player.history()[0].is_given_up), ("You gave up".into(), true));
}

#[test]
fn the_analysis_of_a_finished_game_asks_nothing() {
    let player = Player::playing(&won());
    player.let_worker(Worker::Works);
    player.open_latest("analyse");
    says(player.notice(), "The solver scores");
    player.press("Close");
    assert_eq!((player.title(), player.history()[0].outcome), ("You won!".into(), Outcome::Won));
}

#[test]
fn time_played_stops_at_the_win() {
    let player = Player::playing(&nearly_won());
    player.wait(61 * SECOND);
    player.play_on(&won());
    player.wait(MINUTE);
    player.reload();
    assert_eq!(player.figure("Time played"), "1:01");
    assert_eq!(player.statistics(&won()).fastest_win_ms, Some(61 * SECOND));
}

#[test]
fn a_game_finished_from_a_replay_is_marked_by_a_solution_seen_elsewhere() {
    let laptop = Player::member();
    let phone = laptop.elsewhere("/stats");
    phone.go_offline();
    phone.play_through(&won().first(1));
    phone.let_worker(Worker::Works);
    phone.ask(Question::WinningMove);
    laptop.play_through(&nearly_won());
    let id = laptop.id();
    laptop.close();
    phone.go_online();

    laptop.go_to(&format!("/?game={id}&do=review"));
    laptop.press("Close");
    laptop.play_on(&won());
    says(laptop.panel_text(), "An assisted win is counted apart");
}
