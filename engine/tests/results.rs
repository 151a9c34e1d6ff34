//! Restarts, what fixes a win, and which game is an entry.

use engine::{Action, Attempt, Game, Help, Origin, Outcome, Refusal, Summary, entry};

const WON: &str = include_str!("cases/classic-1-won.txt");

fn won() -> Game {
    Game::from_record(WON).unwrap()
}

fn after(moves: &str, more: &[Action]) -> Game {
    let first: Vec<Action> = moves.split_whitespace().map(|action| action.parse().unwrap()).collect();
    Game::replay(won().deal().clone(), &[&first, more].concat()).unwrap()
}

fn attempt(id: u64, origin: Origin, dealt_at: u64, first_move_at: u64, game: &Game) -> Attempt {
    let mut attempt = Attempt::new(id.into(), game.deal().clone(), None, origin, dealt_at).unwrap();
    if !game.actions().is_empty() {
        attempt.begin(first_move_at, 0);
        attempt.record(game, first_move_at).unwrap();
    }
    attempt
}

fn stored(attempt: &Attempt) -> Attempt {
    serde_json::from_str(&serde_json::to_string(attempt).unwrap()).unwrap()
}

#[test]
fn a_restart_is_as_if_every_move_had_been_undone() {
    let (restarted, undone) = (after("d d r", &[]), after("d d u u", &[]));
    assert_eq!((restarted.view(), restarted.score(), restarted.moves()), (undone.view(), undone.score(), 0));
    assert_eq!(after("d d r", won().actions()).score(), after("d d u u", won().actions()).score());
    assert_eq!(after("d d r", won().actions()).standing_actions(), won().standing_actions());
}

#[test]
fn a_restart_can_be_taken_back_and_survives_a_record() {
    let game = after("d d r u", &[]);
    assert_eq!((game.view(), game.moves()), (after("d d", &[]).view(), 2));
    assert_eq!(Game::from_record(&game.to_record()).unwrap(), game);
}

#[test]
fn timed_has_no_restart() {
    let mut game = Game::from_record("mode: timed\nseed: 1\nmoves: d1").unwrap();
    assert_eq!(game.play(Action::Restart), Err(Refusal::NoRestart));
}

#[test]
fn a_restarted_game_is_no_loss_and_can_be_won() {
    assert_eq!(attempt(1, Origin::Dealt, 0, 1, &after("d r", &[])).summary().outcome, Outcome::Open);
    let win = attempt(1, Origin::Dealt, 0, 1, &after("d r", won().actions())).summary();
    assert_eq!((win.outcome, win.was_restarted), (Outcome::Won, true));
}

#[test]
fn help_after_a_win_changes_nothing_on_any_copy() {
    let win = attempt(1, Origin::Daily, 0, 1, &won());
    let mut watched = win.clone();
    watched.receive(Help::Watched);
    watched.receive_coaching();
    let mut behind = attempt(1, Origin::Daily, 0, 1, &after("", &won().actions()[..5]));
    behind.receive(Help::Assisted);
    behind.merge(&win).unwrap();
    let result = |game: Summary| (game.outcome, game.score, game.help, game.is_coached);
    for copy in [watched, behind] {
        assert_eq!(result(stored(&copy).summary()), result(win.summary()));
    }
}

#[test]
fn the_entry_is_the_game_whose_first_move_came_first() {
    let games = [
        attempt(1, Origin::Daily, 1, 1, &after("", &[])),
        attempt(2, Origin::Pasted, 2, 2, &won()),
        attempt(3, Origin::Daily, 3, 9, &won()),
        attempt(4, Origin::Link, 4, 5, &after("d", &[])),
    ]
    .map(|game| stored(&game).summary());
    assert_eq!(entry(&games).map(|game| game.id), Some(4.into()));
    assert_eq!(entry(games.iter().rev()).map(|game| game.id), Some(4.into()));
    assert_eq!(entry(&games[..2]), None);
}
