//! The coach's plan and chance, the mark that they leave, and graded deals.

use client::table::command::Question;
use engine::{Action, Deal, Grade, Help};
use protocol::settings::{Setting, Value};
use protocol::worker::Topic;
use words::{Rank, Words, message, tr};

use super::games::*;
use super::player::*;
use crate::rig::Worker;

fn with_coach(address: &str) -> Player {
    let player = Player::at(address);
    player.let_worker(Worker::Works);
    player
}

#[test]
fn advice_marks_a_game_as_coached_on_every_device_and_its_win_still_counts() {
    let player = Player::member();
    player.go_to(&format!("/?seed={}", won().deal().seed().unwrap()));
    player.play_on(&nearly_won());
    player.let_worker(Worker::Works);
    assert_eq!(player.scene().manner, None);
    player.press("Coach");
    player.let_worker(Worker::Fails);
    player.reload();
    assert_eq!(player.scene().manner, Some(message!(LabelCoached)));

    player.play_on(&won());
    player.wait(5000);
    assert!(player.on_server()[0].is_coached());
    assert_eq!((player.history()[0].help, player.statistics(&won()).won), (Help::Unaided, 1));
}

#[test]
fn the_plan_hides_the_card_that_it_turns_up_until_it_is_played() {
    let player = with_coach("/?seed=3&suits=2");
    let (faces, plan) = (player.faces(), solver::plan(record("seed: 3\nsuits: 2").view()));
    player.ask(Question::Plan);
    player.wait(20_000);
    assert_eq!((player.figure("Moves"), player.faces()), (plan.len().to_string(), faces));

    player.press("Play on from here");
    assert_eq!((player.game().actions(), player.faces()), (&plan[..], faces + 1));
    assert!(player.history()[0].is_coached && !player.scene().is_assisted);
}

#[test]
fn the_coach_says_its_aim_first_draws_the_steps_and_keeps_to_them() {
    let mut game = record("seed: 3\nsuits: 2");
    let plan = loop {
        match solver::plan(game.view()) {
            plan if plan.len() > 4 && matches!(plan.last(), Some(Action::Move(_))) => break plan,
            plan => plan.into_iter().for_each(|action| game.play(action).unwrap()),
        }
    };
    let player = Player::playing(&game);
    player.measure(0.0);
    player.let_worker(Worker::Works);
    player.press("Coach");
    player.let_worker(Worker::Fails);
    for (done, action) in plan.iter().enumerate() {
        let left = plan.len() - done;
        assert!(player.notice().starts_with(&format!("{left} move")), "{}", player.notice());
        assert_eq!(player.scene().board.arrows.len(), left.min(4));
        player.play(&action.to_string());
    }
    assert_eq!((player.scene().notice, player.scene().board.arrows), (None, Vec::new()));

    player.press("Restart");
    player.play(&game.actions()[0].to_string());
    assert!(player.scene().board.arrows.is_empty(), "a finished plan is forgotten");
}

#[test]
fn after_an_undo_the_coach_thinks_again() {
    let player = with_coach("/?seed=3&suits=2");
    player.press("Coach");
    let first = player.speech();
    player.play("d");
    player.press("Coach");
    player.play("u");
    player.press("Coach");
    assert_eq!(player.speech(), first);
}

#[test]
fn a_plan_in_a_pasted_table_is_shown_on_that_table() {
    let player = with_coach("/?seed=9");
    let table = "1: -9S 5S\n2: 6S\n3: KS..7S 4S\n4: 3S..AS\n5: KS..TS 8S..AS\n6:\n7:\n8:\n9:\n10:";
    player.send(client::Input::paste(table));
    let heights = || player.scene().board.columns.iter().map(|column| column.cards.len()).collect::<Vec<_>>();
    let before = heights();
    player.ask(Question::Plan);
    assert_eq!((heights(), player.offers()), (before, vec!["Play on from here".to_owned()]));
}

#[test]
fn a_plan_is_watched_on_the_clock_and_hidden_by_a_pause() {
    let player = with_coach("/?mode=timed&seed=3");
    player.play("d1");
    player.ask(Question::Plan);
    player.wait(20_000);
    assert_eq!(player.figure("Time left"), "9:40");
    player.hide();
    player.show();
    assert_eq!((player.title(), player.faces()), ("Paused".to_owned(), 0));
}

#[test]
fn the_chance_follows_the_game_and_marks_it_only_once_it_is_played() {
    let player = with_coach("/?seed=3&suits=4");
    let shown = || player.scene().outlook.chance.map(|chance| chance.words());
    let expected = |moves: &str| {
        let chance = solver::chance(record(&format!("seed: 3\nsuits: 4\nmoves: {moves}")).view());
        Some(format!("{:.0}%", 100.0 * chance))
    };
    assert_eq!(shown(), None);
    player.choose(Setting::Chance, Value::On);
    assert_eq!(shown(), expected(""));
    assert!(player.history().is_empty());

    player.let_worker(Worker::Stalls);
    player.play("d d");
    assert_eq!(player.tab().questions.iter().filter(|asked| asked.1.topic == Topic::Chance).count(), 1);
    player.let_worker(Worker::Works);
    assert_eq!(shown(), expected("d d"));
    player.choose(Setting::Chance, Value::Off);
    assert_eq!((shown(), player.history()[0].is_coached), (None, true));
}

#[test]
fn counting_the_unseen_cards_is_no_coaching_and_waits_for_the_clock() {
    let player = Player::at("/?seed=3");
    player.choose(Setting::Unseen, Value::On);
    player.play("d");
    let unseen = player.game().view().unseen();
    let count = |rank| {
        (Rank(rank).index().message(), (unseen.iter().filter(|card| card.rank() == rank).count() as u32).message())
    };
    assert_eq!(player.scene().outlook.unseen, (1..=13).map(count).collect::<Vec<_>>());
    assert!(!player.history()[0].is_coached);

    player.go_to("/?mode=timed");
    assert_eq!(player.scene().outlook.unseen, []);
}

#[test]
fn a_grade_is_dealt_at_once_and_then_from_the_worker() {
    let player = Player::at("/");
    player.let_worker(Worker::Stalls);
    let seed = || player.address().split(['=', '&']).nth(1).unwrap().parse::<u32>().unwrap();
    player.press("New game");
    assert_eq!(seed(), 1, "a newcomer gets the easy spare");
    player.choose(Setting::Grade, Value::Hard);
    assert_eq!(seed(), 3, "an untouched game makes way");

    player.play("d");
    player.choose(Setting::Grade, Value::Expert);
    assert_eq!(seed(), 3, "a game under way stays");
    player.let_worker(Worker::Works);
    player.press("New game");
    assert_eq!(seed(), 4);
    player.keys("n");
    assert!(seed() > 4);
    assert_eq!(solver::grade(&Deal::numbered(Default::default(), seed())).grade, Grade::Expert);
}

#[test]
fn a_result_gives_the_grade_and_how_the_coach_did() {
    let player = Player::playing(&nearly_won());
    player.let_worker(Worker::Works);
    player.play_on(&won());
    let mut coached = engine::Game::new(won().deal().clone());
    solver::play_on(&mut coached);
    let coach =
        if coached.view().is_won() { message!(LabelWonIn, moves = coached.moves()) } else { message!(LabelNotWon) };
    let expected =
        [(message!(LabelDealGrade), solver::grade(won().deal()).grade.message()), (message!(LabelCoach), coach)];
    assert_eq!(player.scene().panel.unwrap().deal, expected);
}

#[test]
fn advice_before_the_first_move_is_not_forgotten_by_a_reload() {
    let player = with_coach("/?seed=3&do=daily");
    player.press("Coach");
    player.press("Get help");
    let id = player.id();
    player.reload();
    player.play("d");
    assert_eq!(player.id(), id, "the attempt that was asked about is the day's entry");
    assert_eq!(player.history().iter().map(|game| game.is_coached).collect::<Vec<_>>(), [true]);
}

#[test]
fn advice_in_a_copy_marks_the_game_only_if_it_is_played_on() {
    let player = with_coach("/?seed=3");
    player.play("d");
    let (id, is_coached) = (player.id(), |id| player.history().iter().any(|game| game.id == id && game.is_coached));
    player.send(client::Input::paste(&player.game().to_record()));
    player.press("Coach");
    player.go_to(&format!("/?game={id}"));
    assert_eq!((player.scene().manner, is_coached(id)), (Some(message!(LabelCoached)), false));
    player.play("d");
    assert!(is_coached(id));
}

#[test]
fn advice_in_a_copy_marks_a_game_that_is_begun_afterwards() {
    let player = with_coach("/?seed=9");
    player.send(client::Input::paste("suits: 1\nseed: 3\nmoves: d"));
    player.press("Coach");
    player.wait(60_000);
    player.go_to("/?seed=3&suits=1&do=daily");
    player.play("d");
    assert!(player.history().iter().any(|game| game.id == player.id() && game.is_coached));
}

#[test]
fn a_daily_deal_shows_no_chance_until_the_coach_is_asked() {
    let player = with_coach("/?seed=3&do=daily");
    player.choose(Setting::Chance, Value::On);
    player.play("d");
    assert_eq!((player.scene().outlook.chance, player.history()[0].is_coached), (None, false));
    player.press("Coach");
    player.press("Get help");
    assert!(player.scene().outlook.chance.is_some());
}

#[test]
fn the_chance_at_the_opening_marks_nothing_once_it_is_turned_off() {
    let player = with_coach("/?seed=3");
    player.choose(Setting::Chance, Value::On);
    player.choose(Setting::Chance, Value::Off);
    player.play("d");
    assert!(!player.history()[0].is_coached);
}

#[test]
fn a_plan_makes_way_for_the_result_when_time_runs_out() {
    let player = with_coach("/?mode=timed&seed=3");
    player.play("d1");
    player.ask(Question::Plan);
    player.wait(601_000);
    assert_eq!(player.title(), tr!(LabelTimeUp));
}

#[test]
fn one_search_for_a_deal_goes_on_however_often_the_grade_is_changed() {
    let player = Player::at("/");
    player.let_worker(Worker::Stalls);
    [Value::Medium, Value::Hard, Value::Expert].into_iter().for_each(|grade| player.choose(Setting::Grade, grade));
    let topics: Vec<_> = player.tab().questions.iter().map(|asked| asked.1.topic).collect();
    assert_eq!(topics, [Topic::GradedDeal(Grade::Expert)]);
}
