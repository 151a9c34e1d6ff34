//! The coach's review of a game.

use client::Command;
use client::table::command::GameCommand;
use client::table::command::Seek;
use client::table::scene::Study;
use words::Words;

use super::games::*;
use super::player::*;
use crate::rig::Worker;

fn reviewing(worker: Worker) -> Player {
    let player = Player::playing(&squandered());
    player.let_worker(Worker::Stalls);
    player.command(Command::Game(GameCommand::GiveUp));
    player.press("Review");
    player.let_worker(worker);
    player
}

fn study(player: &Player) -> Study {
    player.scene().study.unwrap()
}

fn text(player: &Player) -> String {
    study(player).text.iter().map(Words::words).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_graph_leaves_out_undone_moves_and_moves_the_table() {
    let player = reviewing(Worker::Works);
    let graph = study(&player).graph;
    assert_eq!((graph.chances.len(), graph.deals), (6, vec![1, 2, 3, 4, 5]));
    says(text(&player), "Your play gave away most of your chance. The cards ");
    assert!(text(&player).ends_with("Next time, make every useful move before you deal."));
    assert!(!text(&player).contains(char::is_numeric));
    player.press("Last");
    says(text(&player), "The solver");
    assert_eq!(study(&player).buttons[0].label.words(), "Watch the solution");

    player.command(Command::Seek(Seek::To(4)));
    assert_eq!((player.figure("Deals left"), study(&player).graph.place), ("1".to_owned(), 4));
    player.press("Back");
    assert_eq!(study(&player).graph.place, 3);
}

#[test]
fn a_mistakes_figures_are_the_graphs_and_the_next_step_accounts_for_the_rest() {
    let player = reviewing(Worker::Works);
    let graph = study(&player).graph;
    for &place in &graph.mistakes {
        let (before, unseen, after) = (graph.chances[place], graph.before_cards[place], graph.chances[place + 1]);
        let fall = format!("Move {} cut the chance from {before}% to {unseen}%.", place + 1);
        player.command(Command::Seek(Seek::To(place)));
        assert!(text(&player).ends_with(&format!("{fall} There was more to do before dealing.")));
        player.press("Step");
        if unseen != after {
            says(text(&player), &format!("What turned up took the chance from {unseen}% to {after}%."));
        }
    }
    assert!(!graph.mistakes.is_empty());
}

#[test]
fn a_better_plan_says_its_aim_before_its_first_step_and_shows_no_hidden_card() {
    let player = reviewing(Worker::Works);
    player.measure(0.0);
    let place = study(&player).graph.mistakes[0];
    player.command(Command::Seek(Seek::To(place)));
    let faces = player.faces();

    player.press("Better plan");
    player.wait(60_000);
    says(text(&player), " to turn up a card");
    assert_eq!((player.figure("Moves"), player.scene().board.arrows.is_empty()), (place.to_string(), false));
    let aim = text(&player);
    player.press("Last");
    let moves = player.figure("Moves").parse::<usize>().unwrap() - place;
    assert!(aim.starts_with(&format!("{moves} move")) && text(&player) == "The plan ends here.");
    assert_eq!((player.faces(), study(&player).graph.place), (faces, place));
    player.press("Close");
    assert_eq!(player.figure("Moves"), place.to_string());
}

#[test]
fn the_coachs_own_loss_is_put_down_to_the_cards() {
    let coached = |seed| {
        let mut game = record(&format!("seed: {seed}\nsuits: 2"));
        solver::play_on(&mut game);
        game
    };
    let player = Player::playing(&(15..).map(coached).find(|game| !game.view().is_won()).unwrap());
    player.command(Command::Game(GameCommand::GiveUp));
    player.press("Review");
    player.let_worker(Worker::Works);
    assert_eq!(text(&player), "You played about as well as the coach. The cards were against you.");
}

#[test]
fn it_says_when_the_coach_is_missing_and_can_be_carried_on() {
    let player = reviewing(Worker::Stalls);
    says(text(&player), "Working out");
    player.let_worker(Worker::Fails);
    says(text(&player), "couldn't be started");
    player.let_worker(Worker::Works);
    player.press("Carry on");
    assert!(!study(&player).graph.mistakes.is_empty());
}

#[test]
fn a_game_in_progress_gets_no_chances_and_a_left_one_is_coached_only_if_it_is_played_on() {
    let player = Player::playing(&record("seed: 1\nmoves: d"));
    player.command(Command::Review);
    assert_eq!(player.scene().study, None);
    player.press("Close");
    let id = player.id();
    player.press("New game");

    player.press("Review");
    assert!(player.scene().study.is_some() && !player.history()[0].is_coached);
    player.go_to(&format!("/?game={id}"));
    assert!(!player.history()[0].is_coached);
    player.play("d");
    assert!(player.history()[0].is_coached);
}

#[test]
fn the_verdict_says_what_was_left_when_time_ran_out() {
    let player = Player::at("/?mode=timed&seed=3");
    player.play(&solver::advise(record("mode: timed\nseed: 3").view()).unwrap().action.to_string());
    player.wait(601_000);
    player.let_worker(Worker::Works);
    player.press("Review");
    says(
        text(&player),
        "too few moves to judge your play. The cards were neither kind nor cruel. The game stopped with 9",
    );
}
