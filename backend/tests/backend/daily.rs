use backend::daily::{Aid, archive, day_of, deals, for_offline, graded, leaderboard};
use backend::{Member, today};
use engine::{Attempt, Deal, Game, Help, Origin, Variant};
use solver::Verdict;

use crate::contest::DAY;
use crate::play::played;
use crate::site::{NOW, Site, code};

const SEED: u32 = 123;

fn blank(id: u64, origin: Origin) -> Attempt {
    Attempt::new(id.into(), Deal::numbered(Variant::default(), SEED), None, origin, NOW).unwrap()
}

fn won(mut attempt: Attempt) -> Attempt {
    let mut game: Game = attempt.game();
    let Verdict::Won(line) = solver::solve(&game, 1_000_000, &|| false) else { panic!("no win found") };
    line.into_iter().for_each(|action| game.play(action).unwrap());
    attempt.record(&game, NOW).unwrap();
    attempt
}

/// Makes [`SEED`] today's one-suit deal.
pub async fn publish(site: &Site) {
    site.execute(&format!("INSERT INTO daily_deals VALUES ('{}', 1, {SEED})", today(NOW))).await;
}

pub fn begun(id: u64, origin: Origin) -> Attempt {
    played(&blank(id, origin), 0, NOW)
}

async fn own(site: &Site, member: &Member) -> Option<(Option<u32>, bool)> {
    leaderboard(&site.db, Some(member), today(NOW), 1).await.unwrap().own.map(|row| (row.place, row.is_won))
}

#[tokio::test]
async fn a_day_is_published_once_and_never_early() {
    for site in Site::each().await {
        let (db, day) = (&site.db, *archive(NOW).start());
        let found = site.race(4, |site, _| async move { deals(&site.db, day, NOW).await.unwrap() }).await;
        assert!(found.iter().all(|each| *each == found[0]));
        assert_eq!(found[0].iter().map(|deal| deal.suits).collect::<Vec<_>>(), [1, 2, 4]);
        assert_eq!(deals(db, day, NOW + DAY).await.unwrap(), found[0]);

        publish(&site).await;
        for (day, now) in [(today(NOW + DAY), NOW), (day.yesterday().unwrap(), NOW), (today(NOW), NOW - DAY)] {
            assert_eq!(code(deals(db, day, now).await), "no_daily_deal");
        }
    }
}

#[tokio::test]
async fn the_leaderboard_follows_first_attempts_and_a_win_is_final() {
    for site in Site::each().await {
        publish(&site).await;
        let (ada, bob, cy) = (site.member("ada").await, site.member("bob").await, site.member("cy").await);
        site.sync(&ada, 0, &[blank(9, Origin::Daily), blank(1, Origin::Daily)]).await.unwrap();
        assert_eq!(own(&site, &ada).await, None);
        site.sync(&ada, 0, &[begun(1, Origin::Daily)]).await.unwrap();
        site.sync(&bob, 0, &[begun(1, Origin::Link), won(blank(2, Origin::Daily))]).await.unwrap();
        site.sync(&cy, 0, &[won(blank(1, Origin::Pasted)), won(blank(2, Origin::Daily))]).await.unwrap();
        assert_eq!((own(&site, &ada).await, own(&site, &bob).await), (Some((Some(2), false)), Some((Some(2), false))));
        assert_eq!(own(&site, &cy).await, Some((Some(1), true)), "a pasted game is no entry");
        site.execute("DELETE FROM daily_entries WHERE attempt_id = '0000000000000002'").await;

        let mut win = won(begun(1, Origin::Daily));
        site.sync(&ada, 0, &[win.clone()]).await.unwrap();
        let board = leaderboard(&site.db, Some(&bob), today(NOW), 1).await.unwrap();
        let rows: Vec<_> = board.top.iter().map(|row| (row.place, &*row.name, row.score)).collect();
        assert_eq!(rows, [(Some(1), "ada", win.summary().score), (Some(2), "bob", 499)]);
        assert_eq!(board.own.as_ref(), board.top.last());

        win.receive(Help::Assisted);
        site.sync(&ada, 0, &[win]).await.unwrap();
        assert_eq!((own(&site, &ada).await, own(&site, &bob).await), (Some((Some(1), true)), Some((Some(2), false))));
    }
}

#[tokio::test]
async fn of_racing_attempts_begun_at_once_the_lowest_id_is_entered() {
    for site in Site::each().await {
        publish(&site).await;
        let ada = site.member("ada").await;
        let device = |site: Site, id| {
            let ada = ada.clone();
            async move { site.sync(&ada, 0, &[begun(id, Origin::Daily)]).await.unwrap() }
        };
        site.race(6, device).await;
        assert_eq!(site.count("daily_entries").await, 1);
        assert_eq!(site.count("daily_entries WHERE attempt_id = '0000000000000000'").await, 1);
    }
}

#[tokio::test]
async fn the_attempt_begun_first_is_the_entry_however_they_arrive() {
    let first = begun(2, Origin::Daily);
    let deal = Deal::numbered(Variant::default(), SEED);
    let second = won(Attempt::new(1.into(), deal, None, Origin::Daily, NOW + 1).unwrap());
    for site in Site::each().await {
        publish(&site).await;
        let orders = [[first.clone(), second.clone()], [second.clone(), first.clone()]];
        for (number, (games, per_request)) in orders.iter().flat_map(|games| [(games, 1), (games, 2)]).enumerate() {
            let member = site.member(&format!("player {number}")).await;
            for request in games.chunks(per_request) {
                site.sync(&member, 0, request).await.unwrap();
            }
            assert_eq!(own(&site, &member).await, Some((Some(1), false)), "case {number}");

            let mut assisted = second.clone();
            assisted.receive(Help::Assisted);
            site.sync(&member, 0, &[assisted, played(&first, 0, NOW)]).await.unwrap();
            let row = leaderboard(&site.db, Some(&member), today(NOW), 1).await.unwrap().own.unwrap();
            assert_eq!((row.place.is_some(), row.moves), (true, 2), "case {number}");
            site.execute("DELETE FROM daily_entries").await;
        }
    }
}

#[tokio::test]
async fn coached_and_assisted_entries_are_listed_after_the_ranked_ones() {
    for site in Site::each().await {
        publish(&site).await;
        let (mut coached, mut assisted) = (blank(1, Origin::Daily), begun(1, Origin::Daily));
        coached.receive_coaching();
        let coached = won(coached);
        assisted.receive(Help::Assisted);
        let entries =
            [("ada", assisted), ("bob", coached), ("cy", begun(1, Origin::Daily)), ("di", begun(1, Origin::Pasted))];
        for (name, attempt) in entries {
            site.sync(&site.member(name).await, 0, &[attempt]).await.unwrap();
        }
        let board = leaderboard(&site.db, None, today(NOW), 1).await.unwrap();
        let rows: Vec<_> = board.top.iter().map(|row| (&*row.name, row.place, row.aid)).collect();
        assert_eq!(rows, [("cy", Some(1), None), ("bob", None, Some(Aid::Coach)), ("ada", None, Some(Aid::Solver))]);
    }
}

#[tokio::test]
async fn losses_rank_by_how_far_they_got_and_so_do_those_stored_without_a_merit() {
    for site in Site::each().await {
        publish(&site).await;
        let whole = won(blank(1, Origin::Daily)).game();
        for (name, moves) in [("ada", 1), ("bob", whole.actions().len() - 1), ("cy", 30)] {
            let mut attempt = blank(1, Origin::Daily);
            attempt.record(&Game::replay(whole.deal().clone(), &whole.actions()[..moves]).unwrap(), NOW).unwrap();
            site.sync(&site.member(name).await, 0, &[attempt]).await.unwrap();
        }
        for _ in 0..2 {
            let board = leaderboard(&site.db, None, today(NOW), 1).await.unwrap();
            let rows: Vec<_> = board.top.iter().map(|row| (&*row.name, row.place)).collect();
            assert_eq!(rows, [("bob", Some(1)), ("cy", Some(2)), ("ada", Some(3))]);
            site.execute("UPDATE daily_entries SET merit = 0, is_playing = NULL").await;
            backend::daily::repair(&site.db).await.unwrap();
        }
    }
}

#[tokio::test]
async fn a_deal_has_its_day_and_its_grade() {
    for site in Site::each().await {
        publish(&site).await;
        let deal = Deal::numbered(Variant::default(), SEED);
        assert_eq!(day_of(&site.db, &deal).await, Ok(Some(today(NOW))));
        let grade = |site: Site, _| async move { graded(&site.db, &[today(NOW)], NOW).await.unwrap().grades[0].2 };
        assert_eq!(site.race(3, grade).await, [solver::grade(&deal).grade; 3]);
    }
}

#[tokio::test]
async fn a_browser_is_given_the_deals_that_tomorrow_will_have() {
    let site = Site::sqlite().await;
    publish(&site).await;
    let kept = for_offline(&site.db, NOW).await.unwrap().deals;
    let tomorrow = today(NOW + DAY);
    assert_eq!(code(deals(&site.db, tomorrow, NOW).await), "no_daily_deal");
    let published = deals(&site.db, tomorrow, NOW + DAY).await.unwrap();
    assert!(published.iter().all(|deal| kept.contains(&(
        words::calendar::day_number(tomorrow),
        deal.suits,
        deal.seed
    ))));
}
