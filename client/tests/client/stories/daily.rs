//! The daily deal at the table.

use client::pages::daily::Record;
use client::table::command::Question;
use engine::{Help, Outcome};
use words::Words;

use super::games::*;
use super::player::*;
use crate::rig::{Account, START, Worker};

/// At a plain link to the deal of the day that is this many after UTC's, in a time zone this many hours ahead.
fn at_daily(days: u64, hours: i64) -> Player {
    let (player, day) = (Player::new(), backend::today(START + days * DAY));
    player
        .world()
        .server
        .execute(&format!("INSERT INTO daily_deals VALUES ('{day}', 1, {})", won().deal().seed().unwrap()));
    player.device().zone = hours * 3_600_000;
    player.go_to(&won().link());
    player
}

fn best_streak(player: &Player, days: u64) -> usize {
    let deal = (TODAY + days as u32, 1, won().deal().seed().unwrap());
    Record::new(&[deal], &player.history(), Vec::new()).streaks(TODAY).1
}

/// A member at the day's deal, with a solver.
fn member_at_daily() -> Player {
    let player = at_daily(0, 0);
    player.sign_up(Account::Ann);
    player.go_to(&won().link());
    player
}

/// The entry as the board has it.
fn board(player: &Player) -> String {
    player.wait(2 * SECOND);
    let sql = "SELECT CASE WHEN is_playing THEN 'playing' WHEN is_won THEN 'won' ELSE 'lost' END,
        CASE WHEN is_ranked THEN 'ranked' ELSE 'unranked' END FROM daily_entries";
    player.world().server.pairs(sql).into_iter().map(|(state, rank)| format!("{state}, {rank}")).collect()
}

#[test]
fn a_win_stands_though_its_solution_is_watched_and_a_second_try_asks_the_solver() {
    let player = member_at_daily();
    let blank = player.new_tab(&(won().link() + "&do=again"));
    player.play_on(&won());
    let before = player.history();
    player.let_worker(Worker::Works);
    player.press("Review");
    player.press("Watch the solution");
    assert_eq!(player.notice(), "The solution.");
    blank.ask(Question::CanIWin);
    assert_eq!((board(&player), player.history(), player.on_server().len()), ("won, ranked".into(), before, 1));
    blank.play("d");
    assert_eq!((board(&player), player.history()[0].help), ("won, ranked".into(), Help::Assisted));
}

#[test]
fn the_entry_is_playing_then_lost_then_won_and_a_restart_is_part_of_it() {
    let player = member_at_daily();
    assert_eq!(board(&player), "");
    player.play("d");
    player.press("Restart this deal");
    assert_eq!(board(&player), "playing, ranked");
    player.press("New game");
    assert_eq!(board(&player), "lost, ranked");
    player.command(RESUME_LAST);
    player.play(&won().moves_text());
    assert_eq!(board(&player), "won, ranked");
    player.button("Daily results");
    let figures = player.statistics(&won());
    assert_eq!((figures.won, figures.best_score, figures.wins_without_undo), (1, Some(won().score()), 0));
}

#[test]
fn a_later_try_never_displaces_the_entry_though_the_clock_has_gone_back() {
    let player = member_at_daily();
    player.play("d");
    player.press("New game");
    player.device().skew -= 3_600_000;
    player.play_through(&won());
    assert_eq!(board(&player), "lost, ranked");
    assert!(player.history().iter().any(|game| game.outcome == Outcome::Won));
}

#[test]
fn help_that_would_cost_the_rank_asks_first_and_costs_it_only_once_the_game_is_played_on() {
    let player = member_at_daily();
    player.let_worker(Worker::Works);
    player.play("d");
    player.press("Coach");
    assert_eq!(player.title(), "Give up your rank?");
    player.press("Cancel");
    player.play("d");
    assert_eq!(board(&player), "playing, ranked");

    player.press("New game");
    player.press("Review");
    assert_eq!(player.title(), "Give up your rank?");
    player.press("Get help");
    player.press("Close");
    assert_eq!(board(&player), "lost, ranked");
    player.play("d");
    assert_eq!(board(&player), "lost, unranked");
    player.press("Coach");
    assert_eq!(player.title(), "");
}

#[test]
fn any_link_says_that_it_is_the_daily_and_leaving_it_says_what_that_means() {
    let player = at_daily(0, 0);
    player.reload();
    says(player.scene().controls.bar[1].label.words(), "Daily");
    player.play("d");
    player.press("New game");
    says(player.notice(), "Only the daily game that you left can rank");
    player.go_to(&format!("{}&do=daily", won().link()));
    player.press("Resume it");
    assert_eq!(player.figure("Moves"), "1");
}

#[test]
fn a_win_keeps_the_streak_if_its_first_move_was_on_the_players_own_date() {
    for (days, hours, streak) in [(0, 0, 1), (1, 0, 0), (1, 24, 1), (0, 24, 0)] {
        let player = at_daily(days, hours);
        player.play_on(&nearly_won());
        player.close();
        player.wait(3 * DAY);
        player.reload();
        player.play_on(&won());
        assert_eq!(best_streak(&player, days), streak, "{days} {hours}");
    }
}

#[test]
fn it_keeps_the_streak_though_it_is_dealt_again_or_opened_offline_before_its_first_move() {
    let player = at_daily(0, 0);
    player.press("Restart this deal");
    player.go_offline();
    player.reload();
    player.play_on(&won());
    assert_eq!(best_streak(&player, 0), 1);
}

#[test]
fn the_table_mentions_it_to_a_returning_player_until_it_is_played() {
    let player = at_daily(0, 0);
    player.go_to("/?seed=77");
    player.play("d");
    assert!(!player.scene().is_daily_waiting);
    player.press("New game");
    assert!(player.scene().is_daily_waiting);
    player.go_to(&won().link());
    player.play("d");
    assert!(!player.scene().is_daily_waiting);
}

#[test]
fn its_result_shows_the_streak_and_no_other_game_does() {
    let player = at_daily(0, 0);
    assert_eq!(player.scene().streak, None);
    player.play_on(&won());
    assert_eq!(player.scene().streak, Some(1));
    player.reload();
    assert_eq!(player.scene().streak, Some(1));
    player.press("Play another");
    assert_eq!(player.scene().streak, None);
}
