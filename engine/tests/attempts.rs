mod support;

use engine::{Action, Attempt, Deal, Device, Game, Help, Mode, Origin, Outcome, Statistics, Summary, Variant};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;
use support::{choose, deals, seeded};

const WON: &str = include_str!("cases/classic-1-won.txt");
const TIMED_ENDED: &str = include_str!("cases/timed-ended-for-860.txt");

fn start(id: u64, deal: &Deal, origin: Origin) -> Attempt {
    let limit = (deal.variant().mode() == Mode::Timed).then_some(600);
    Attempt::new(id.into(), deal.clone(), limit, origin, 0).unwrap()
}

fn recorded(id: u64, record: &str, now: u64) -> Attempt {
    let game = Game::from_record(record).unwrap();
    let mut attempt = start(id, game.deal(), Origin::Dealt);
    attempt.record(&game, now).unwrap();
    attempt
}

fn played(attempt: &Attempt, moves: &str, now: u64) -> Attempt {
    let (mut attempt, mut game) = (attempt.clone(), attempt.game());
    moves.split(' ').for_each(|action| game.play(action.parse().unwrap()).unwrap());
    attempt.record(&game, now).unwrap();
    attempt
}

fn merged(ours: &Attempt, theirs: &Attempt) -> Attempt {
    let mut attempt = ours.clone();
    attempt.merge(theirs).unwrap();
    attempt
}

#[test]
fn the_longer_log_wins_whatever_the_clocks_say() {
    let short = recorded(1, "seed: 0\nmoves: 10-4", 900);
    let both = merged(&short, &recorded(1, "seed: 0\nmoves: 10-4 9-7", 5));
    assert_eq!((both.lines().len(), both.game().moves(), both.needs_pick()), (1, 2, false));
}

#[test]
fn diverging_logs_both_stay_and_the_pick_follows_further_play() {
    let shared = recorded(1, "seed: 0\nmoves: 10-4", 1);
    let (laptop, phone) = (played(&shared, "9-7", 2), played(&shared, "d", 3));
    let mut both = merged(&laptop, &phone);
    assert!(both.needs_pick());

    let index = both.lines().iter().position(|(_, game)| *game == laptop.game()).unwrap();
    both.pick(index, 4);
    let on_phone = merged(&phone, &played(&both, "5-4", 5));
    assert_eq!((on_phone.lines().len(), on_phone.game().moves(), on_phone.needs_pick()), (2, 3, false));
    assert!(merged(&on_phone, &played(&phone, "d", 6)).needs_pick(), "the other line went on after the pick");
}

#[test]
fn an_ended_game_stays_ended_when_another_copy_played_on() {
    let ended = recorded(1, TIMED_ENDED, 1);
    let open = recorded(1, &TIMED_ENDED.replace("seconds_left: 120", ""), 2);
    let both = merged(&played(&open, "3-7", 3), &ended);
    assert!(both.game().is_over() && !both.needs_pick());
    assert_eq!((both.summary().outcome, both.summary().score), (Outcome::Ended, 860));
}

#[test]
fn a_left_game_is_a_loss_until_it_is_won() {
    let won = Game::from_record(WON).unwrap();
    let mut attempt = start(1, won.deal(), Origin::Dealt);
    assert_eq!(attempt.summary().outcome, Outcome::Unplayed);
    attempt.record(&Game::replay(won.deal().clone(), &won.actions()[..5]).unwrap(), 1).unwrap();
    let standing = |attempt: &Attempt| (attempt.summary().outcome, attempt.summary().is_in_progress());
    assert_eq!(standing(&attempt), (Outcome::Open, true));
    attempt.leave(2);
    assert_eq!(standing(&attempt), (Outcome::Left, false));
    attempt.resume(3);
    assert_eq!(standing(&attempt), (Outcome::Left, true));
    attempt.record(&won, 4).unwrap();
    attempt.leave(5);
    assert_eq!((standing(&attempt), attempt.summary().at), ((Outcome::Won, false), 4));
}

#[test]
fn giving_up_is_a_plain_loss_and_playing_on_is_assisted_for_good() {
    let mut attempt = recorded(1, "seed: 0\nmoves: d", 1);
    attempt.concede(2);
    assert!(attempt.is_conceded() && attempt.summary().counts());
    attempt.resume(3);
    assert_eq!((attempt.is_conceded(), attempt.help()), (false, Help::Assisted));
    attempt.concede(4);
    assert_eq!(attempt.summary().help, Help::Assisted);
}

/// A game of the deal in `WON`, five moves in, and the same game won.
fn begun_and_won() -> (Attempt, Game) {
    let won = Game::from_record(WON).unwrap();
    let mut attempt = start(1, won.deal(), Origin::Dealt);
    attempt.record(&Game::replay(won.deal().clone(), &won.actions()[..5]).unwrap(), 1).unwrap();
    (attempt, won)
}

fn won_and_played(attempt: &Attempt) -> (u32, u32) {
    let figures = Statistics::of(attempt.deal().variant(), &[attempt.summary()]);
    (figures.won, figures.played)
}

/// The attempt as a page of 0.1.0 would send it back.
fn through_first_release(attempt: &Attempt) -> Attempt {
    let mut stored = json!(attempt);
    for field in ["first_left_at", "first_conceded_at", "resumed_at", "put_away_at"] {
        stored.as_object_mut().unwrap().remove(field);
    }
    for line in stored["lines"].as_array_mut().unwrap() {
        line.as_object_mut().unwrap().retain(|field, _| !["device", "played_ms"].contains(&field.as_str()));
    }
    serde_json::from_value(stored).unwrap()
}

#[test]
fn the_picked_line_is_the_game_in_every_figure() {
    let shared = recorded(1, "mode: timed\nseed: 11", 1);
    let (rich, poor) = (played(&shared, "6-3 7-9", 2), played(&shared, "d1", 3));
    let mut both = merged(&rich, &poor);
    both.pick(both.lines().iter().position(|(_, game)| *game == poor.game()).unwrap(), 4);
    assert!(rich.game().score() > poor.game().score());
    assert_eq!((both.summary().score, both.summary().moves), (poor.game().score(), 1));

    let mut ended = both.game();
    ended.end(500).unwrap();
    both.record(&ended, 5).unwrap();
    let everywhere = merged(&rich, &both);
    assert_eq!((everywhere.game(), everywhere.summary().score), (ended.clone(), ended.score()));
}

#[test]
fn a_win_stands_against_a_pick_whichever_came_first() {
    let (begun, won) = begun_and_won();
    let mut picked = merged(&played(&begun, "u", 2), &played(&begun, &won.actions()[5].to_string(), 3));
    picked.pick(picked.lines().iter().position(|(_, game)| game.undos() == 1).unwrap(), 10);
    for won_at in [9, 11] {
        let mut elsewhere = begun.clone();
        elsewhere.record(&won, won_at).unwrap();
        let both = merged(&picked, &elsewhere);
        assert_eq!((both.summary().outcome, both.needs_pick()), (Outcome::Won, false));
    }
}

#[test]
fn time_played_stops_at_the_win() {
    let (mut laptop, won) = begun_and_won();
    let mut phone = laptop.clone();
    phone.set_played_ms(61_000);
    phone.record(&won, 2).unwrap();
    laptop.set_played_ms(98_000);
    let mut both = merged(&laptop, &phone);
    both.set_played_ms(99_000);
    assert_eq!(merged(&through_first_release(&both), &both).summary().played_ms, 61_000);
}

#[test]
fn a_loss_keeps_its_date_until_something_is_played() {
    let (mut attempt, _) = begun_and_won();
    attempt.leave(10);
    let left = attempt.clone();
    attempt.leave(20);
    assert_eq!(attempt, left);
    attempt.resume(30);
    attempt.leave(40);
    assert_eq!(attempt.summary(), left.summary());
    attempt = played(&attempt, "u", 50);
    attempt.leave(60);
    assert_eq!(attempt.summary().at, 60);
}

#[test]
fn no_help_lifts_a_loss() {
    let (mut left, won) = begun_and_won();
    let mut given_up = left.clone();
    left.leave(2);
    left.receive(Help::Assisted);
    given_up.concede(2);
    given_up.resume(3);
    for mut attempt in [left, given_up] {
        assert_eq!(won_and_played(&attempt), (0, 1));
        attempt.record(&won, 4).unwrap();
        let summary = attempt.summary();
        assert_eq!((won_and_played(&attempt), summary.at, summary.is_in_progress()), ((0, 1), 2, false));
        assert_eq!(serde_json::from_value::<Summary>(json!(summary)).unwrap(), summary);
    }
}

#[test]
fn giving_up_a_stale_copy_does_not_undo_a_win() {
    let (mut laptop, won) = begun_and_won();
    let mut phone = laptop.clone();
    phone.record(&won, 5).unwrap();
    laptop.concede(9);
    assert_eq!(won_and_played(&merged(&laptop, &phone)), (1, 1));
}

#[test]
fn statistics_follow_end_times_and_keep_pasted_assisted_and_open_games_out() {
    let won = Game::from_record(WON).unwrap();
    let mut left = recorded(3, "seed: 0\nmoves: d", 1);
    left.leave(30);
    let mut assisted = start(5, won.deal(), Origin::Dealt);
    assisted.receive(Help::Assisted);
    assisted.record(&won, 50).unwrap();
    let mut pasted = start(6, won.deal(), Origin::Pasted);
    pasted.record(&won, 60).unwrap();
    let open = recorded(7, "seed: 0\nmoves: d", 70);
    let attempts = [recorded(4, WON, 40), left, open, pasted, recorded(2, WON, 20), assisted, recorded(1, WON, 10)];

    let figures = Statistics::of(Variant::default(), &attempts.map(|attempt| attempt.summary()));
    assert_eq!((figures.played, figures.won, figures.open, figures.win_percent()), (4, 3, 1, Some(75)));
    assert_eq!((figures.current_streak, figures.best_streak), (1, 2));
    assert_eq!((figures.best_score, figures.fewest_moves), (Some(won.score()), Some(won.moves())));
    assert_eq!((figures.assisted_played, figures.assisted_won), (1, 1));
}

#[test]
fn a_timed_best_need_not_be_a_win_but_needs_a_clock() {
    let timed = recorded(1, TIMED_ENDED, 1);
    let variant = timed.deal().variant();
    assert_eq!(Statistics::of(variant, &[timed.summary()]).best_score, Some(860));

    let mut untimed = Attempt::new(2.into(), timed.deal().clone(), None, Origin::Dealt, 0).unwrap();
    untimed.record(&Game::from_record(&TIMED_ENDED.replace("120", "0")).unwrap(), 1).unwrap();
    let figures = Statistics::of(variant, &[untimed.summary()]);
    assert_eq!((figures.played, figures.best_score), (1, None));
}

#[test]
fn the_stored_forms_are_fixed_and_bad_ones_name_their_fault() {
    let stored = json!({
        "version": 1, "id": "00000000000000ff", "deal": {"mode": "classic", "suits": 1, "seed": 0}, "origin": "dealt",
        "started_at": 0, "lines": [{"moves": "10-4 u d", "at": 7}], "help": "unaided", "played_ms": 0,
    });
    let attempt = recorded(255, "seed: 0\nmoves: 10-4 u d", 7);
    assert_eq!(json!(attempt), stored);
    let summary = json!(["00000000000000ff", "classic", 1, 0, null, "dealt", "unaided", "open", 7, 7, 499, 1, 1, 0]);
    let mut read = serde_json::from_value::<Summary>(summary).unwrap();
    read.first_move_at = attempt.summary().first_move_at;
    assert_eq!(read, attempt.summary());

    for (key, value, expected) in [
        ("version", json!(2), "format version 2"),
        ("id", json!("+00000000000000f"), "16 hexadecimal digits"),
        ("deal", json!({"mode": "timed", "suits": 4, "seed": 0}), "1 or 2 suits"),
        ("time_limit", json!(600), "only Timed has a time limit"),
        ("left_at", json!(u64::MAX), "out of range"),
        ("lines", json!([]), "1 to 64 lines"),
        ("lines", json!([{"moves": "d ?", "at": 7}]), "move 2 can't be read"),
        ("lines", json!([{"moves": "d u u", "at": 7}]), "move 3 (u): there is nothing to undo"),
        ("lines", json!([{"moves": "d", "seconds_left": 0, "at": 7}]), "only Timed"),
    ] {
        let mut bad = stored.clone();
        bad[key] = value;
        let message = serde_json::from_value::<Attempt>(bad).unwrap_err().to_string();
        assert!(message.contains(expected), "{key} gave {message}");
    }
}

/// What one device might do to its copy, on a clock of its own.
fn act(attempt: &mut Attempt, choice: u8, now: u64) {
    let mut game = attempt.game();
    match choice % 16 {
        0 => attempt.leave(now),
        1 => attempt.resume(now),
        2 => attempt.pick(usize::from(choice / 16) % attempt.lines().len(), now),
        3 if choice < 128 => attempt.concede(now),
        3 => attempt.receive(Help::Assisted),
        4 => attempt.set_played_ms(now),
        5 if choice > 200 && game.end(choice.into()).is_ok() => attempt.record(&game, now).unwrap(),
        _ => {
            if let Some(action) = choose(&game, choice) {
                game.play(action).unwrap();
                attempt.record_on((choice > 99).then_some(Device::Phone), &game, now).unwrap();
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn copies_merge_alike_in_any_order_and_lose_no_move(
        deal in deals(),
        steps in vec((0..3usize, 0..12usize, any::<u8>(), 0..1000u64), 0..60),
    ) {
        let mut copies = [(); 3].map(|()| start(1, &deal, Origin::Dealt));
        let mut logs: Vec<Vec<Action>> = Vec::new();
        for (device, other, choice, now) in steps {
            match copies.get(other) {
                Some(theirs) => copies[device] = merged(&copies[device], theirs),
                None => act(&mut copies[device], choice, now),
            }
            logs.push(copies[device].game().actions().to_vec());
        }
        let [a, b, c] = &copies;
        let all = merged(&merged(a, b), c);
        prop_assert_eq!(&all, &merged(a, &merged(c, b)));
        prop_assert_eq!(&all, &merged(&merged(c, a), &merged(b, &all)));
        prop_assert_eq!(&all, &serde_json::from_value(json!(all)).unwrap());
        prop_assert_eq!(merged(&all, &through_first_release(&all)).summary(), all.summary());
        let lines = all.lines();
        prop_assert!(logs.iter().all(|log| lines.iter().any(|(_, game)| game.actions().starts_with(log))));
    }
}

#[test]
fn the_coached_and_no_undo_marks_survive_a_copy_that_dropped_them() {
    let game = Game::from_record("seed: 1\nmoves: d").unwrap();
    let mut marked = Attempt::new(1.into(), game.deal().clone(), None, Origin::Dealt, 0).unwrap();
    let mut plain = marked.clone();
    marked.forgo_undo();
    marked.receive_coaching();
    plain.record(&game, 1).unwrap();
    plain.forgo_undo();
    assert!(!plain.is_no_undo(), "it is chosen at the start");
    assert!(!serde_json::to_string(&plain).unwrap().contains("coached"));

    plain.merge(&serde_json::from_str(&serde_json::to_string(&marked).unwrap()).unwrap()).unwrap();
    let summary: engine::Summary = serde_json::from_str(&serde_json::to_string(&plain.summary()).unwrap()).unwrap();
    assert!(summary.is_coached && summary.is_no_undo);

    plain.record(&Game::from_record("seed: 1\nmoves: d u").unwrap(), 2).unwrap();
    assert!(!plain.is_no_undo(), "an older page took a move back");
}
