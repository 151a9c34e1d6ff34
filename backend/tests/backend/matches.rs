use backend::accounts::{delete, replace_name};
use backend::matches::{MAX_WAITING, Match, Opponent, Status, decline, get, list, play, replays, waiting};
use backend::ratings::{history, ladder};
use backend::referee::{Contest, contest};
use backend::{Member, upkeep};
use protocol::referee::Command;

use crate::contest::{DAY, HOUR, start};
use crate::site::{HOME, MINUTE, NOW, PASSWORD, Site, code};

async fn latest(site: &Site, member: &Member, now: u64) -> Match {
    list(&site.db, member, now).await.unwrap().remove(0)
}

#[tokio::test]
async fn a_match_is_played_through_to_ratings() {
    for site in Site::each().await {
        let (ada, bob, cy) = (site.member("ada").await, site.member("bob").await, site.member("cy").await);
        let first = site.start(&ada, NOW).await;
        first.rig().await;
        first.finish(100, NOW).await;
        let Match { id, status, .. } = latest(&site, &ada, NOW).await;
        assert_eq!(status, Status::Unmatched);

        let second = site.start(&bob, NOW).await;
        assert_eq!(contest(&site.db, &bob, &second.game).await, Ok(Contest::Match(id.clone())));
        second.score(25, NOW).await;
        for (member, status) in [(&ada, Status::OpponentPlaying), (&bob, Status::Playing)] {
            let seen = latest(&site, member, NOW).await;
            assert_eq!((seen.status, seen.opponent.unwrap().score), (status, None));
            assert_eq!(code(replays(&site.db, member, &id, NOW).await), "not_settled");
        }
        assert_eq!(code(get(&site.db, &cy, &id, NOW).await), "not_found");

        // Bob walks away, and several servers notice at once.
        let later = NOW + HOUR;
        site.race(6, |site, _| async move { upkeep(&site.db, later).await.unwrap() }).await;
        assert_eq!(site.count("ratings WHERE matches = 1").await, 2);
        let lost = get(&site.db, &bob, &id, later).await.unwrap();
        assert_eq!((lost.status, lost.own.score, lost.own.rating_after), (Status::Lost, Some(25), Some(1338)));
        let rungs = ladder(&site.db, Some(&bob), 1, later).await.unwrap();
        let top: Vec<_> = rungs.top.iter().map(|rung| (rung.place, &*rung.name, rung.rating)).collect();
        assert_eq!(top, [(1, "ada", 1662), (2, "bob", 1338)]);
        assert_eq!(rungs.own.as_ref(), rungs.top.last());
        assert_eq!(ladder(&site.db, None, 2, later).await.unwrap().top, []);
        assert_eq!(history(&site.db, &ada, 1, later).await.unwrap()[0].rating, 1662);
        let games = replays(&site.db, &bob, &id, later).await.unwrap();
        assert_eq!((games[0].game.score(), games[0].game.deal()), (25, games[1].game.deal()));
    }
}

#[tokio::test]
async fn racing_starts_give_one_game_each_and_two_to_a_match() {
    for site in Site::each().await {
        let mut members = Vec::new();
        for name in ["ada", "bob", "cy"] {
            members.push(site.member(name).await);
        }
        site.start(&members[0], NOW).await;
        let click = |site: Site, n| {
            let member = members[n as usize % 3].clone();
            async move { site.start(&member, NOW).await.game }
        };
        let games: std::collections::HashSet<_> = site.race(12, click).await.into_iter().collect();
        assert_eq!((games.len(), site.count("refereed_games").await), (3, 3));
        assert_eq!((site.count("contests WHERE entrants = 2").await, site.count("contests").await), (1, 2));
    }
}

#[tokio::test]
async fn the_nearest_rating_is_chosen_within_a_widening_window() {
    for site in Site::each().await {
        let mut members = Vec::new();
        for (name, rating) in [("low", 1000), ("high", 1900), ("middle", 1500)] {
            let member = site.member(name).await;
            site.execute(&format!("INSERT INTO ratings VALUES ('{}', 1, {rating}, 80, 0.06, 9, {NOW})", member.id()))
                .await;
            site.start(&member, NOW).await.finish(0, NOW).await;
            members.push(member);
        }
        assert_eq!(site.count("contests").await, 3);
        for (minutes, expected) in [(19, None), (40, Some("high")), (41, Some("low")), (42, None)] {
            let now = NOW + minutes * MINUTE;
            site.start(&members[2], now).await.finish(0, now).await;
            let opponent = latest(&site, &members[2], now).await.opponent;
            assert_eq!(opponent.and_then(|side| side.name).as_deref(), expected, "after {minutes} min");
        }
    }
}

#[tokio::test]
async fn unmatched_games_are_limited_and_void_after_a_week() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        assert_eq!(code(start(&site.db, &ada, 4, NOW).await), "suits");
        for _ in 0..MAX_WAITING {
            site.start(&ada, NOW).await.finish(0, NOW).await;
        }
        assert_eq!(code(start(&site.db, &ada, 1, NOW).await), "too_many_matches");
        let later = NOW + 7 * DAY;
        site.start(&bob, later).await;
        assert!(list(&site.db, &ada, later).await.unwrap().iter().all(|each| each.status == Status::Void));
        assert_eq!(site.count("ratings").await, 0);
        site.start(&ada, later).await;
    }
}

#[tokio::test]
async fn deleting_an_account_does_not_take_away_the_opponents_win() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        let seat = site.start(&ada, NOW).await;
        site.start(&bob, NOW).await;
        delete(&site.db, &bob, PASSWORD, NOW).await.unwrap();
        assert_eq!(code(start(&site.db, &bob, 1, NOW).await), "signed_out");
        seat.play(0, "1-9", NOW + MINUTE).await;
        let won = latest(&site, &ada, NOW + HOUR).await;
        assert_eq!((won.status, won.own.rating_after, won.opponent.unwrap().name), (Status::Won, Some(1662), None));
    }
}

#[tokio::test]
async fn a_replaced_name_is_shown_nowhere_and_still_signs_in() {
    for site in Site::each().await {
        let (ada, rude) = (site.member("ada").await, site.member("Rude Word").await);
        site.start(&ada, NOW).await;
        site.start(&rude, NOW).await;
        let neutral = replace_name(&site.db, "rude word").await.unwrap();
        let drawn = latest(&site, &ada, NOW + HOUR).await;
        assert_eq!((drawn.status, drawn.opponent.unwrap().name), (Status::Drawn, Some(neutral.clone())));
        assert_eq!(site.sign_in("Rude Word", PASSWORD, HOME).await.unwrap().member.name(), neutral);
        assert_eq!(code(replace_name(&site.db, "nobody").await), backend::Error::NoSuchMember.failure().code);
    }
}

#[tokio::test]
async fn in_a_match_asking_again_gives_that_game_and_asking_for_another_is_refused() {
    for site in Site::each().await {
        let (ada, _, _) = (site.member("ada").await, site.member("bob").await, site.member("cy").await);
        let invite = |name| play(&site.db, &ada, Opponent::Named { name, suits: 1, is_rated: false }, NOW);
        assert_eq!(invite("bob").await.unwrap(), invite("bob").await.unwrap());
        assert_eq!(code(invite("cy").await), "clock_running");
    }
}

#[tokio::test]
async fn an_invitation_is_for_one_member_and_an_unrated_match_and_its_rematch_change_no_rating() {
    for site in Site::each().await {
        let (ada, bob, cy) = (site.member("ada").await, site.member("bob").await, site.member("cy").await);
        let named = |name| Opponent::Named { name, suits: 1, is_rated: false };
        for (name, expected) in [("nobody", "not_found"), (" ADA ", "own_opponent")] {
            assert_eq!(code(play(&site.db, &ada, named(name), NOW).await), expected);
        }
        let first = site.seat(&ada, play(&site.db, &ada, named("Bob"), NOW).await.unwrap());
        first.finish(0, NOW).await;
        let Match { id, invited, .. } = latest(&site, &ada, NOW).await;
        assert_eq!((invited.as_deref(), waiting(&site.db, &cy, NOW).await.unwrap()), (Some("bob"), vec![]));
        assert_eq!(code(play(&site.db, &cy, Opponent::Waiting(&id), NOW).await), "match_taken");
        assert_ne!(site.start(&cy, NOW).await.deal().await, first.deal().await);

        assert!(waiting(&site.db, &bob, NOW).await.unwrap()[0].is_invitation);
        site.seat(&bob, play(&site.db, &bob, Opponent::Waiting(&id), NOW).await.unwrap()).finish(0, NOW).await;
        for member in [&ada, &bob] {
            site.seat(member, play(&site.db, member, Opponent::Again(&id), NOW + 1).await.unwrap())
                .finish(0, NOW + 1)
                .await;
        }
        let played: Vec<_> =
            list(&site.db, &ada, NOW + 1).await.unwrap().iter().map(|each| (each.status, each.is_rated)).collect();
        assert_eq!((played, site.count("ratings").await), (vec![(Status::Drawn, false); 2], 0));
    }
}

#[tokio::test]
async fn two_who_both_wait_can_meet_and_an_invitation_can_be_declined() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        site.start(&ada, NOW).await.finish(0, NOW).await;
        site.seat(&bob, start(&site.db, &bob, 2, NOW).await.unwrap()).finish(0, NOW).await;
        let theirs = waiting(&site.db, &ada, NOW).await.unwrap().remove(0);
        decline(&site.db, &ada, &theirs.id, NOW).await.unwrap();
        site.seat(&ada, play(&site.db, &ada, Opponent::Waiting(&theirs.id), NOW + 1).await.unwrap())
            .finish(0, NOW + 1)
            .await;
        assert_eq!((latest(&site, &bob, NOW + 1).await.status, site.count("ratings").await), (Status::Drawn, 2));

        site.seat(&ada, play(&site.db, &ada, Opponent::Again(&theirs.id), NOW + 2).await.unwrap())
            .finish(0, NOW + 2)
            .await;
        decline(&site.db, &bob, &latest(&site, &ada, NOW + 2).await.id, NOW + 2).await.unwrap();
        assert_eq!(latest(&site, &ada, NOW + 2).await.status, Status::Void);
    }
}

#[tokio::test]
async fn the_par_shows_once_ones_own_game_is_over() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        let (first, second) = (site.start(&ada, NOW).await, site.start(&bob, NOW).await);
        first.rig().await;
        assert_eq!(first.send(Command::Look, NOW).await.par, None);
        first.finish(0, NOW).await;
        let mut game = engine::Game::new(first.deal().await);
        solver::play_on(&mut game);
        let par = game.tally(600 - 3 * game.moves()).unwrap().total();
        assert!(par > game.score());
        for _ in 0..2 {
            assert_eq!(first.send(Command::Look, NOW).await.par, Some(par));
            assert_eq!(
                (second.send(Command::Look, NOW).await.par, second.send(Command::Go, NOW).await.par),
                (None, None)
            );
        }
        assert_eq!(second.finish(0, NOW).await.par, Some(par));
    }
}

#[tokio::test]
async fn another_match_is_of_the_same_kind_even_before_the_first_is_answered() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        let unrated = Opponent::Named { name: "bob", suits: 2, is_rated: false };
        site.seat(&ada, play(&site.db, &ada, unrated, NOW).await.unwrap()).finish(0, NOW).await;
        let first = latest(&site, &ada, NOW).await.id;
        play(&site.db, &ada, Opponent::Again(&first), NOW + MINUTE).await.unwrap();
        assert_eq!(site.count("contests WHERE is_rated = 0 AND suits = 2").await, 2);
        assert_eq!(backend::matches::invitations(&site.db, &bob, NOW + MINUTE).await.unwrap().len(), 2);
    }
}
