//! The coach, the solver, and the marks that their help leaves.

use client::table::command::GameCommand;
use client::table::command::Question;
use client::table::scene::Mark;
use client::{Command, Input};
use engine::{Game, Help};
use protocol::settings::{Setting, Value};
use protocol::worker::{Answer, Topic};
use words::Words;

use super::games::*;
use super::player::*;
use crate::rig::Worker;

fn with_solver(game: &Game) -> Player {
    let player = Player::playing(game);
    player.let_worker(Worker::Works);
    player
}

/// Plays the move or the deal that is lit.
fn follow(player: &Player) {
    let (run, scene) = (player.marked(Mark::Hinted), player.scene());
    let gap = scene.board.columns.iter().position(|lane| lane.is_hinted).map(|lane| lane + 1);
    match player.marked(Mark::HintTarget).pop().or(gap) {
        Some(to) => player.play(&format!("{}-{to}x{}", run[0], run.len())),
        None => player.play("d"),
    }
}

fn is_winnable(game: &Game) -> bool {
    let question = protocol::worker::Question { topic: Topic::Solve, record: game.to_record() };
    matches!(worker::answer(&question, &|| false), Answer::Won(_))
}

fn is_spare(player: &Player) -> bool {
    let seed = player.game().deal().seed().unwrap();
    player.world().spares[0].contains(&seed)
}

#[test]
fn a_first_visit_needs_no_solver_and_the_next_deal_is_found_ahead() {
    let player = Player::at("/");
    assert!(is_spare(&player) && player.tab().questions.is_empty());
    player.press("Deal");
    player.let_worker(Worker::Works);
    player.reload();
    player.press("New game");
    assert!(!is_spare(&player) && is_winnable(&player.game()));
}

#[test]
fn plain_random_deals_need_no_solver() {
    let player = Player::at("/");
    player.choose(Setting::Deals, Value::Random);
    player.press("New game");
    player.press("Deal");
    assert!(!is_spare(&player) && player.tab().questions.is_empty());
}

#[test]
fn a_search_for_a_deal_that_failed_is_tried_again_with_the_next_game() {
    let player = Player::playing(&opening().first(1));
    player.let_worker(Worker::Fails);
    player.let_worker(Worker::Stalls);
    player.play("9-7");
    assert!(player.tab().questions.is_empty());
    player.press("New game");
    assert!(is_spare(&player));
    player.let_worker(Worker::Works);
    player.press("New game");
    assert!(!is_spare(&player));
}

#[test]
fn the_coach_gives_a_reason_and_marks_nothing() {
    let player = with_solver(&nearly_won());
    player.press("Coach");
    says(player.speech(), " to column ");
    follow(&player);
    says(player.panel_text(), "first best score");
    player.press("Review");
    says(player.notice(), "The solver scores 1");
}

#[test]
fn can_i_win_asks_first_and_a_refusal_marks_nothing() {
    let player = with_solver(&opening());
    player.command(Command::Ask(Question::CanIWin));
    assert_eq!(player.title(), "Ask the solver?");
    player.press("Cancel");
    assert_eq!((player.notice(), player.scene().is_assisted), (String::new(), false));
}

#[test]
fn winning_moves_lead_to_a_win_which_is_assisted_for_good() {
    let player = with_solver(&won().but_last(8));
    player.ask(Question::CanIWin);
    says(player.notice(), "You can win from here. If you see how, later wins");
    player.reload();
    assert!(player.scene().is_assisted);
    for _ in 0..60 {
        if player.title().is_empty() {
            player.ask(Question::WinningMove);
            says(player.notice(), "Leads to a win");
            follow(&player);
        }
    }
    says(player.panel_text(), "An assisted win is counted apart");
    assert_eq!((player.tally(&won()), player.statistics(&won()).assisted_won), ([0, 0, 0], 1));
}

#[test]
fn a_winning_move_marks_a_restart_and_the_deal_on_other_devices() {
    let player = Player::member();
    player.play_through(&nearly_won());
    player.let_worker(Worker::Works);
    player.ask(Question::CanIWin);
    player.press("Show the move");
    player.press("Restart");
    assert!(player.scene().is_assisted);
    player.wait(2 * SECOND);
    assert!(player.elsewhere(&won().link()).scene().is_assisted);
    player.press("New game");
    assert!(!player.scene().is_assisted);
}

#[test]
fn asking_only_whether_a_win_exists_marks_a_restart_but_not_a_later_try() {
    let player = with_solver(&nearly_won());
    player.ask(Question::CanIWin);
    player.press("Restart");
    assert!(player.scene().is_assisted);
    player.go_to(&(won().link() + "&do=again"));
    assert!(!player.scene().is_assisted);
}

#[test]
fn a_lost_position_is_called_lost_and_take_me_back_finds_one_that_is_not() {
    let player = Player::playing(&lost());
    player.tab().questions.clear();
    player.let_worker(Worker::Works);
    player.ask(Question::CanIWin);
    assert_eq!(player.notice(), "There is no win from here.");
    player.press("Take me back");
    let kept = lost().first(player.game().moves() as usize);
    says(player.speech(), &format!("Moves taken back: {}.", lost().moves() - kept.moves()));
    says(player.notice(), "You can win from here.");
    player.reload();
    player.sees(&kept);
    assert!(is_winnable(&kept));
}

#[test]
fn take_me_back_trusts_a_win_that_was_just_found_over_a_shorter_search() {
    let player = with_solver(&opening());
    player.ask(Question::CanIWin);
    player.let_worker(Worker::Hurried);
    player.ask(Question::TakeMeBack);
    says(player.notice(), "You can win from here.");
    player.sees(&opening());
}

#[test]
fn asking_about_a_pasted_copy_marks_the_game_that_it_came_from() {
    let player = with_solver(&nearly_won());
    player.send(Input::paste(&nearly_won().to_record()));
    player.ask(Question::CanIWin);
    player.command(RESUME_LAST);
    assert_eq!(player.speech(), "Game resumed.");
    player.play_on(&won());
    says(player.panel_text(), "An assisted win is counted apart");
}

#[test]
fn asking_in_one_tab_marks_the_same_deal_in_another() {
    let player = with_solver(&opening());
    let twin = player.new_tab(&(opening().link() + "&do=again"));
    twin.ask(Question::CanIWin);
    assert!(player.scene().is_assisted);
}

#[test]
fn a_search_that_runs_out_of_time_says_that_it_could_not_tell() {
    let player = Player::at(&lost().link());
    player.let_worker(Worker::Hurried);
    player.ask(Question::CanIWin);
    says(player.notice(), "couldn't tell");
}

#[test]
fn a_question_asked_twice_is_thought_about_once_and_a_move_or_a_reload_drops_it() {
    let player = Player::playing(&opening().first(1));
    let questions = || player.tab().questions.iter().filter(|asked| asked.1.topic == Topic::Solve).count();
    player.ask(Question::CanIWin);
    player.ask(Question::CanIWin);
    assert_eq!(questions(), 1);
    player.play("9-7");
    player.wait(SECOND);
    assert_eq!((questions(), player.notice()), (0, String::new()));
    player.ask(Question::CanIWin);
    player.reload();
    assert_eq!(player.history()[0].help, Help::Unaided);
}

#[test]
fn a_solver_that_fails_to_load_says_so_marks_nothing_and_is_tried_again() {
    let player = Player::playing(&nearly_won());
    player.ask(Question::CanIWin);
    player.wait(SECOND);
    player.let_worker(Worker::Fails);
    says(player.notice(), "The solver couldn't be started");
    assert!(!player.scene().is_assisted);
    player.let_worker(Worker::Works);
    player.ask(Question::CanIWin);
    says(player.notice(), "You can win");
}

#[test]
fn after_giving_up_a_failed_solver_and_a_question_are_both_explained() {
    let player = Player::playing(&opening());
    player.let_worker(Worker::Fails);
    player.command(Command::Game(GameCommand::GiveUp));
    says(player.panel_text(), "The solver couldn't be started");
    player.ask(Question::CanIWin);
    assert_eq!(player.notice(), "You have given this game up. Choose Play on to go on with it.");
    player.press("Review");
    says(player.notice(), "The solver couldn't be started");

    player.let_worker(Worker::Works);
    ["Close", "Review", "Watch the solution"].into_iter().for_each(|label| player.press(label));
    assert_eq!(player.notice(), "The solution.");
}

#[test]
fn the_solution_plays_with_pause_and_step_and_leaves_the_game_as_it_was() {
    let player = with_solver(&opening());
    player.ask(Question::Solution);
    player.wait(2 * SECOND);
    assert_eq!((player.notice(), player.figure("Moves")), ("The solution.".into(), "7".into()));
    ["Pause", "First", "Step"].into_iter().for_each(|label| player.press(label));
    player.wait(2 * SECOND);
    says(player.scene().running_figure.unwrap().words(), "Step 1 of");
    player.press("Last");
    assert_eq!(player.figure("Done"), "8/8");
    player.press("Close");
    player.sees(&opening());
}

#[test]
fn the_end_of_the_solution_can_be_taken_as_an_assisted_win() {
    let player = with_solver(&opening());
    player.ask(Question::Solution);
    player.press("Last");
    player.press("Finish the game");
    assert_eq!(player.statistics(&opening()).assisted_won, 1);
}

#[test]
fn a_slow_solution_takes_down_the_thinking_notice() {
    let player = Player::playing(&nearly_won());
    player.ask(Question::Solution);
    player.wait(SECOND);
    player.let_worker(Worker::Works);
    assert_eq!(player.notice(), "The solution.");
}

#[test]
fn watching_the_solution_after_a_win_keeps_that_win_and_marks_later_attempts() {
    let player = with_solver(&won());
    player.ask(Question::CanIWin);
    says(player.notice(), "This game is over");
    player.press("Review");
    says(player.notice(), "later wins of this deal are assisted.");
    player.press("Watch the solution");
    player.press("Close");
    player.press("Restart");
    assert!(player.scene().is_assisted);
    player.press("Deal");
    player.press("New game");
    assert_eq!((player.tally(&won()), player.statistics(&won()).assisted_played), ([2, 1, 0], 1));
}

#[test]
fn giving_up_shows_where_the_game_was_lost_and_is_a_plain_loss() {
    let player = Player::playing(&lost());
    player.tab().questions.clear();
    player.command(Command::Game(GameCommand::GiveUp));
    says(player.panel_text(), "Looking for where it was lost…");
    player.let_worker(Worker::Works);
    says(player.panel_text(), "It could still be won after move ");
    assert_eq!((player.tally(&lost()), player.statistics(&lost()).assisted_played), ([1, 0, 0], 0));
}

#[test]
fn a_solution_can_be_taken_up_at_any_step_as_the_same_assisted_game() {
    let player = with_solver(&opening());
    let id = player.id();
    player.ask(Question::Solution);
    ["Pause", "Step", "Step", "Play on from here"].into_iter().for_each(|label| player.press(label));
    player.reload();
    assert_eq!((player.id(), player.figure("Moves"), player.scene().is_assisted), (id, "6".into(), true));
    player.press("Undo");
    assert_eq!(player.tally(&opening()), [0, 0, 1]);
}

#[test]
fn taking_up_the_solution_of_a_finished_game_counts_nowhere() {
    let player = with_solver(&won());
    let steps = ["Review", "Watch the solution", "Last", "Back", "Play on from here"];
    steps.into_iter().for_each(|label| player.press(label));
    assert_eq!((player.game_name(), player.figure("Done")), ("Practice, 1 suit".into(), "7/8".into()));
    player.wait(10 * SECOND);
    player.press("Finish the game");
    player.wait(SECOND);
    says(player.panel_text(), "doesn't count in your statistics");
    assert_eq!((player.tally(&won()), player.statistics(&won()).assisted_played), ([1, 1, 0], 0));
}
