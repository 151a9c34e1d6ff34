use backend::matches;
use backend::referee::{GRACE_MS, MAX_ACTIONS, MAX_PLAY_BYTES, command, finished, replay};
use engine::{Face, Game};
use protocol::referee::{Command, Finished, Objection, Phase, Ruling};
use solver::Verdict;

use crate::contest::{CLOSING, DAY, Seat, followed};
use crate::site::{MINUTE, NOW, Site, code};

/// For a game that went at `NOW`.
const DEADLINE: u64 = NOW + 10 * MINUTE;

async fn seated(site: &Site) -> Seat {
    let seat = site.start(&site.member("ada").await, NOW).await;
    seat.rig().await;
    seat
}

fn is_covered(state: &Ruling) -> bool {
    state.cards == ["##"; 78].join(" ")
}

#[test]
fn commands_are_tagged_json() {
    let play = serde_json::from_str::<Command>(r#"{"type":"play","index":7,"actions":"3-7 d2"}"#).unwrap();
    assert_eq!(play, Command::Play { index: 7, actions: "3-7 d2".to_owned() });
    assert_eq!(serde_json::to_string(&Command::Go).unwrap(), r#"{"type":"go"}"#);
}

#[tokio::test]
async fn a_whole_game_shows_each_card_only_when_it_turns_up() {
    for site in Site::each().await {
        let seat = seated(&site).await;
        let mut game = Game::new(seat.deal().await);
        let Verdict::Won(line) = solver::solve(&game, 1_000_000, &|| false) else { panic!("no win found") };
        assert!(is_covered(&seat.send(Command::Look, NOW).await));
        let mut state = seat.send(Command::Go, NOW).await;
        for (index, action) in line.iter().enumerate() {
            let cards: Vec<&str> = state.cards.split(' ').collect();
            for slot in game.view().columns().chain(game.view().piles()).flatten() {
                assert_eq!(cards[usize::from(slot.id)] == "##", slot.face == Face::Down);
            }
            assert_eq!(followed(&state).view(), game.view());
            assert!(!serde_json::to_string(&state).unwrap().contains("0101010101"));
            state = seat.play(index, &action.to_string(), NOW + 1500).await;
            game.play(*action).unwrap();
        }
        assert_eq!((state.phase, state.seconds_left), (Phase::Over, Some(598)));
        let last = line.len() - 1;
        assert_eq!(seat.play(last, &line[last].to_string(), NOW + 3000).await, state);

        game.end(598).unwrap();
        assert_eq!(matches::list(&site.db, &seat.member, NOW).await.unwrap()[0].own.score, Some(game.score()));
        assert_eq!(code(replay(&site.db, &seat.game, NOW + DAY).await), "not_settled");
        assert!(!site.export(&seat.member, NOW + DAY).await.contains("layout"));
        assert_eq!(site.games(&seat.member).await, []);
        assert_eq!(replay(&site.db, &seat.game, NOW + 7 * DAY).await.unwrap().game, game);
        assert!(site.export(&seat.member, NOW + 7 * DAY).await.contains("layout"));
    }
}

#[tokio::test]
async fn the_clock_starts_and_resumes_by_itself() {
    for site in Site::each().await {
        let seat = seated(&site).await;
        for (command, second, phase, left, pause_left, objection) in [
            (Command::Pause, 10, Phase::Waiting, 600, 60, Some(Objection::NotStarted)),
            (
                Command::Play { index: 0, actions: "d1".to_owned() },
                59,
                Phase::Waiting,
                600,
                60,
                Some(Objection::NotStarted),
            ),
            (Command::Go, 70, Phase::Running, 590, 60, None),
            (Command::Pause, 80, Phase::Paused, 580, 60, None),
            (Command::Pause, 85, Phase::Paused, 580, 55, None),
            (Command::Play { index: 0, actions: "d1".to_owned() }, 90, Phase::Paused, 580, 50, Some(Objection::Paused)),
            (Command::Resume, 100, Phase::Running, 580, 40, None),
            // From a server whose clock is behind.
            (Command::Look, 99, Phase::Running, 580, 40, None),
            (Command::Pause, 110, Phase::Paused, 570, 40, None),
            (Command::Resume, 160, Phase::Running, 560, 0, None),
            (Command::Pause, 170, Phase::Running, 550, 0, Some(Objection::NoPauseLeft)),
            (Command::Look, 720, Phase::Over, 0, 0, None),
        ] {
            let state = seat.send(command, NOW + second * 1000).await;
            let found = (state.phase, state.ms_left, state.pause_ms_left, state.objection, &*state.moves);
            assert_eq!(found, (phase, left * 1000, pause_left * 1000, objection, ""), "at {second} s");
            assert_eq!(is_covered(&state), matches!(phase, Phase::Waiting | Phase::Paused));
        }
    }
}

#[tokio::test]
async fn actions_apply_once_and_stop_at_the_first_refusal() {
    for site in Site::each().await {
        let seat = seated(&site).await;
        seat.send(Command::Go, NOW).await;
        for (index, actions, moves, objection) in [
            (0, "d1", "d1", None),
            (0, "d1 d2", "d1 d2", None),
            (0, "d1", "d1 d2", None),
            (1, "d3 d4", "d1 d2", Some(Objection::Overtaken)),
            (3, "d3", "d1 d2", Some(Objection::Gap)),
            (usize::MAX, "d3", "d1 d2", Some(Objection::Gap)),
            (2, "d3 d3 d4", "d1 d2 d3", Some(Objection::Illegal)),
            (3, "u", "d1 d2 d3", Some(Objection::Illegal)),
            (3, "<b>", "d1 d2 d3", Some(Objection::Illegal)),
            (3, &format!("d4{}", " ".repeat(MAX_PLAY_BYTES)), "d1 d2 d3", Some(Objection::TooLong)),
        ] {
            let state = seat.play(index, actions, NOW).await;
            assert_eq!((&*state.moves, state.objection), (moves, objection), "{index}");
        }
        let state = seat.play(3, &"1-9 u ".repeat(MAX_ACTIONS / 2), NOW).await;
        assert_eq!((state.moves.split(' ').count(), state.objection.is_some()), (MAX_ACTIONS, true));

        let bob = site.member("bob").await;
        for id in [&*seat.game, "", "\0"] {
            assert_eq!(code(command(&site.db, &bob, id, Command::Look, NOW).await), "not_found");
        }
    }
}

#[tokio::test]
async fn of_racing_tabs_one_moves() {
    for site in Site::each().await {
        let seat = seated(&site).await;
        seat.send(Command::Go, NOW).await;
        let tab = |site, n| {
            let seat = Seat { site, ..seat.clone() };
            async move { seat.play(0, &format!("d{}", n + 1), NOW).await }
        };
        let states = site.race(5, tab).await;
        assert_eq!(states.iter().filter(|state| state.objection.is_none()).count(), 1);
        assert!(states.iter().all(|state| state.moves == states[0].moves));
    }
}

#[tokio::test]
async fn arrival_decides_a_move_at_the_deadline() {
    for site in Site::each().await {
        let seat = seated(&site).await;
        seat.send(Command::Go, NOW).await;
        matches::list(&site.db, &seat.member, DEADLINE + GRACE_MS - 1).await.unwrap();
        assert_eq!(seat.play(0, "d1", DEADLINE - 1).await.objection, None);
        let late = seat.play(1, "d2", DEADLINE).await;
        assert_eq!((late.phase, &*late.moves, late.objection), (Phase::Over, "d1", Some(Objection::Over)));
    }
}

#[tokio::test]
async fn a_move_racing_the_end_is_either_scored_or_refused() {
    for site in Site::each().await {
        let (ada, other) = (site.member("ada").await, site.twin().await);
        for round in 0..10 {
            let now = NOW + round * 20 * MINUTE;
            let seat = site.start(&ada, now).await;
            seat.send(Command::Go, now).await;
            let (moved, listed) = tokio::join!(
                seat.play(0, "1-9", now + 10 * MINUTE - 1),
                matches::list(&other.db, &ada, now + 10 * MINUTE + GRACE_MS)
            );
            assert_eq!(listed.unwrap()[0].own.score, Some(if moved.objection.is_none() { 25 } else { 0 }));
            assert_eq!(seat.send(Command::Look, now).await.moves, moved.moves);
        }
    }
}

#[tokio::test]
async fn a_members_finished_games_are_listed_at_once_and_newest_first() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        let in_match = site.start(&ada, NOW).await;
        in_match.send(Command::Go, NOW).await;
        in_match.play(0, "1-9", NOW).await;
        assert_eq!(finished(&site.db, &ada, NOW).await.unwrap(), []);

        in_match.send(Command::End, NOW).await;
        let par = in_match.send(Command::Look, NOW).await.par;
        let id = in_match.game;
        let first =
            Finished { id, is_settled: false, is_match: true, is_unrated: false, suits: 1, at: NOW, score: 25, par };
        assert_eq!(finished(&site.db, &ada, NOW).await.unwrap(), std::slice::from_ref(&first));

        let in_tournament = site.enter(&ada, &site.host(&bob, 0).await, NOW + MINUTE).await;
        in_tournament.finish(0, NOW + MINUTE).await;
        site.start(&bob, NOW + MINUTE).await.finish(0, NOW + MINUTE).await;
        let first = Finished { is_settled: true, ..first };
        let second =
            Finished { id: in_tournament.game, is_match: false, at: NOW + MINUTE, score: 0, par: None, ..first };
        assert_eq!(finished(&site.db, &ada, CLOSING).await.unwrap(), [second, first]);
    }
}
