//! Drills, made from a player's own mistakes.

use client::Command;
use client::io::page::PageEffect;
use client::table::command::GameCommand;
use client::table::scene::{DayList, Guide};
use engine::Action;
use words::Words;

use super::games::*;
use super::player::*;
use crate::rig::{Account, Worker};

fn after_a_loss(player: Player) -> Player {
    player.go_to("/?seed=1&suits=2");
    player.play_on(&squandered());
    player.command(Command::Game(GameCommand::GiveUp));
    player.let_worker(Worker::Works);
    player
}

fn guide(player: &Player) -> Guide {
    player.scene().guide.unwrap()
}

fn teaching(player: &Player) -> String {
    guide(player).teaching.words()
}

/// The links of the day's drills, each with whether it is solved.
fn listed(player: &Player) -> Vec<(String, bool)> {
    let DayList { drills, .. } = guide(player).list.unwrap();
    drills.into_iter().map(|drill| (drill.link, drill.is_solved)).collect()
}

fn todays(player: &Player) -> Vec<(String, bool)> {
    player.go_to("/puzzles");
    listed(player)
}

/// Goes where the page has just been sent.
fn follow(player: &Player) {
    let link = player
        .tab()
        .cues
        .iter()
        .rev()
        .find_map(|cue| if let PageEffect::Leave(link) = cue { Some(link.clone()) } else { None });
    player.go_to(&link.unwrap_or_else(|| player.address()));
}

fn solution(player: &Player) -> String {
    let address = player.address();
    let place: usize = address.split(['-', '&']).nth(1).unwrap().parse().unwrap();
    let start = engine::Game::replay(squandered().deal().clone(), &squandered().actions()[..place]).unwrap();
    solver::solution(start.view()).iter().map(Action::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn try_again_gives_a_goal_and_a_verdict_shows_no_card_and_counts_nowhere() {
    let player = after_a_loss(Player::new());
    let (id, tally) = (player.id(), player.tally(&squandered()));
    player.press("Review");
    player.press("Next mistake");
    let (place, faces) = (player.scene().study.unwrap().graph.place, player.faces());
    player.press("Try again");
    follow(&player);
    says(teaching(&player), "Find the best way to turn up a card");

    player.play("d");
    assert_eq!(teaching(&player), "Not solved: your move 1 cost too much. There was more to do before dealing.");
    assert_eq!(player.faces(), faces);
    player.reload();
    says(teaching(&player), "Not solved");
    player.keys("u");
    says(player.notice(), "This try is over");

    player.press("Again");
    player.play(&solution(&player));
    assert!(
        guide(&player).is_solved
            && listed(&player).contains(&(player.address().split('&').next().unwrap().to_owned(), true))
    );
    assert_eq!(player.faces(), faces);
    player.press("Back to the review");
    follow(&player);
    assert_eq!((player.id(), player.scene().study.unwrap().graph.place), (id, place));
    assert_eq!((player.tally(&squandered()), player.history().len()), (tally, 1));
}

#[test]
fn a_failed_drill_returns_after_one_three_and_seven_days_on_any_device_and_offline() {
    let player = after_a_loss(Player::member());
    let first = todays(&player);
    assert_eq!(first.iter().map(|drill| drill.1).collect::<Vec<_>>(), [false; 3]);
    for (index, (link, _)) in first.iter().enumerate() {
        player.go_to(link);
        player.play(&if index == 0 { "d".to_owned() } else { solution(&player) });
    }
    assert_eq!(todays(&player).iter().map(|drill| drill.1).collect::<Vec<_>>(), [false, true, true]);
    player.wait(5000);

    let phone = player.elsewhere("/puzzles");
    phone.let_worker(Worker::Works);
    phone.go_offline();
    let is_due = |_: &u32| {
        phone.wait(DAY);
        let due = todays(&phone);
        if let [(link, false)] = &due[..] {
            assert_eq!(link, &first[0].0);
            phone.go_to(link);
            phone.play(&solution(&phone));
        }
        !due.is_empty()
    };
    assert_eq!((1..=20).filter(is_due).collect::<Vec<_>>(), [1, 4, 11]);
}

#[test]
fn more_games_bring_no_more_than_three_a_day_and_a_page_left_open_notices_the_date() {
    let player = after_a_loss(Player::new());
    let first = todays(&player);
    for (link, _) in &first {
        player.go_to(link);
        player.play(&solution(&player));
    }
    player.go_to("/?seed=2&suits=2");
    player.play("d d d d d");
    player.command(Command::Game(GameCommand::GiveUp));
    assert_eq!(todays(&player), first.iter().map(|drill| (drill.0.clone(), true)).collect::<Vec<_>>());

    player.wait(DAY);
    let next = listed(&player);
    assert!(!next.is_empty() && next.iter().all(|drill| !drill.1 && !first.contains(drill)));
}

#[test]
fn a_shown_solution_is_a_failure_and_the_tries_go_through_sign_up() {
    let player = after_a_loss(Player::new());
    let link = todays(&player).remove(0).0;
    player.go_to(&link);
    player.press("Show");
    player.play(&solution(&player));
    says(teaching(&player), "That is how it goes");
    assert_eq!((guide(&player).is_solved, listed(&player)[0].1), (false, false));

    player.sign_up(Account::Ann);
    player.wait(DAY);
    let phone = player.elsewhere("/puzzles");
    phone.let_worker(Worker::Works);
    assert!(todays(&phone).contains(&(link, false)));
}

#[test]
fn a_left_game_is_marked_by_its_drill_and_not_by_its_report() {
    let player = Player::playing(&squandered());
    let id = player.id();
    player.let_worker(Worker::Works);
    player.press("New game");
    let link = todays(&player).remove(0).0;
    player.go_to(&format!("/?game={id}"));
    assert_eq!(player.scene().manner, None);
    player.go_to(&link);
    says(player.panel_text(), "once its game is over");
    player.go_to(&format!("/?game={id}"));
    player.press("New game");

    player.go_to(&link);
    player.go_to(&format!("/?game={id}"));
    assert_eq!(player.scene().manner.unwrap().words(), "Coached");
}

#[test]
fn a_daily_deal_that_could_still_rank_has_no_drills() {
    let player = Player::at("/?seed=1&suits=2&do=daily");
    player.play_on(&squandered());
    let id = player.id();
    player.let_worker(Worker::Works);
    player.press("New game");
    assert_eq!(todays(&player), []);
    player.go_to(&format!("/puzzles?drill={id}-0"));
    says(player.panel_text(), "once its game is over");
}

#[test]
fn a_bad_address_names_its_cause() {
    let player = after_a_loss(Player::new());
    let id = player.id();
    for (drill, cause) in [
        (format!("{id}-99"), "no drill"),
        ("x".into(), "no drill"),
        ("00000000000000ff-1".into(), "isn't in this browser"),
    ] {
        player.go_to(&format!("/puzzles?drill={drill}"));
        says(player.panel_text(), cause);
    }
}
