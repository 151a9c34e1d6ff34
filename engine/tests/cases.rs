//! Records with the state that a second implementation of the rules gave for each.

use std::fs;
use std::path::Path;

use engine::{Action, Game, RecordError, Refusal};
use serde_json::{Value, json};

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)).unwrap()
}

fn names_in(folder: &str) -> Vec<String> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder)).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    names.filter_map(|name| name.strip_suffix(".txt").map(str::to_owned)).collect()
}

#[test]
fn every_record_gives_its_state() {
    let names = names_in("cases");
    assert!(!names.is_empty());
    for name in names {
        let game = Game::from_record(&read(&format!("cases/{name}.txt"))).unwrap();
        let view = game.view();
        let columns =
            view.columns().map(|slots| slots.iter().map(|slot| slot.to_string()).collect::<Vec<_>>().join(" "));
        let state = json!({
            "columns": columns.collect::<Vec<_>>(),
            "deals_left": view.deals_left(),
            "score": game.score(),
            "moves": game.moves(),
            "done": view.sequences().len(),
            "won": view.is_won(),
        });
        assert_eq!(state, serde_json::from_str::<Value>(&read(&format!("cases/{name}.json"))).unwrap(), "{name}");
    }
}

#[test]
fn every_refused_record_fails_at_its_last_action_for_the_right_reason() {
    let expected = [
        ("classic-deal-with-a-gap", Refusal::EmptyColumn),
        ("classic-mixed-suit-run", Refusal::NotARun),
        ("classic-sixth-deal", Refusal::NothingToDeal),
        ("classic-undo-301", Refusal::BeyondUndo),
        ("timed-undo-a-deal", Refusal::UndoBlocked),
        ("timed-undo-a-sequence", Refusal::UndoBlocked),
        ("timed-undo-after-a-win", Refusal::Won),
        ("timed-used-pile", Refusal::PileUsed(2)),
    ];
    assert_eq!(names_in("cases/refused").len(), expected.len());
    for (name, reason) in expected {
        let text = read(&format!("cases/refused/{name}.txt"));
        let actions = text.split_once("moves:").unwrap().1.split_whitespace().count();
        let Err(RecordError::Illegal { number, refusal, .. }) = Game::from_record(&text) else { panic!("{name}") };
        assert_eq!((number, refusal), (actions, reason), "{name}");
    }
}

#[test]
fn hints_reach_a_deal_where_a_split_and_a_join_could_take_turns() {
    let mut game = Game::from_record(&read("hint-loop.txt")).unwrap();
    let deals = (0..50).any(|_| {
        let action = game.view().hints()[0].action;
        game.play(action).unwrap();
        action == Action::Deal
    });
    assert!(deals);
}

#[test]
fn a_finish_is_offered_near_each_win_and_wins() {
    for name in ["classic-1-won", "classic-2-won", "classic-4-won", "timed-won-without-free-column"] {
        let won = Game::from_record(&read(&format!("cases/{name}.txt"))).unwrap();
        let mut game = Game::new(won.deal().clone());
        let mut offers = 0;
        for &action in won.actions() {
            if let Some(finish) = game.finish() {
                let finished = Game::replay(game.deal().clone(), &[game.actions(), &finish].concat()).unwrap();
                assert!(finished.view().is_won() && !finished.used_free_column(), "{name}");
                assert!(game.view().columns().flatten().all(|slot| slot.card().is_some()), "{name}");
                offers += 1;
            }
            game.play(action).unwrap();
        }
        assert!(offers > 0, "{name}");
        assert_eq!(game.finish(), None);
    }
}
