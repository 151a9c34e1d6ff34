use std::cmp::Ordering;

use backend::Member;
use backend::challenges::Challenger;
use backend::matches::{Opponent, decline, play};
use backend::news::{self, List, Outcome};
use protocol::news::Mark;
use protocol::referee::Command;

use crate::contest::{CLOSING, DAY, HOUR};
use crate::site::{NOW, Site};

async fn mark(site: &Site, member: &Member, now: u64) -> Mark {
    news::mark(&site.db, &Challenger::member(member), Some(member), now).await.unwrap()
}

async fn read(site: &Site, member: &Member, now: u64) -> List {
    news::read(&site.db, &Challenger::member(member), Some(member), now).await.unwrap()
}

async fn outcomes(site: &Site, member: &Member, now: u64) -> Vec<(Outcome, bool)> {
    read(site, member, now).await.contests.into_iter().map(|contest| (contest.outcome, contest.is_unread)).collect()
}

#[tokio::test]
async fn a_running_clock_and_then_the_result_reach_each_player_once() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        let first = site.start(&ada, NOW).await;
        first.rig().await;
        first.finish(25, NOW).await;
        assert_eq!(mark(&site, &ada, NOW).await, Mark::default());

        let second = site.start(&bob, NOW).await;
        second.send(Command::Go, NOW).await;
        assert_eq!(mark(&site, &bob, NOW).await, Mark { has_news: true, running: Some(second.game) });

        // Bob walks away.
        let later = NOW + HOUR;
        backend::upkeep(&site.db, later).await.unwrap();
        for (member, result, opponent) in [(&ada, Ordering::Greater, "bob"), (&bob, Ordering::Less, "ada")] {
            assert_eq!(mark(&site, member, later).await, Mark { has_news: true, running: None });
            let outcome = Outcome::Match { result, opponent: Some(opponent.to_owned()) };
            assert_eq!(outcomes(&site, member, later).await, [(outcome.clone(), true)]);
            assert_eq!(outcomes(&site, member, later).await, [(outcome, false)]);
            assert_eq!(mark(&site, member, later).await, Mark::default());
        }
    }
}

#[tokio::test]
async fn places_prizes_refunds_and_void_matches_are_told() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        let (shared, lonely) = (site.host(&ada, 10).await, site.host(&ada, 10).await);
        let winning = site.enter(&ada, &shared, NOW).await;
        winning.rig().await;
        winning.finish(25, NOW).await;
        site.enter(&bob, &shared, NOW).await.finish(0, NOW).await;
        site.enter(&bob, &lonely, NOW + 1).await.finish(0, NOW + 1).await;
        site.start(&bob, NOW + 2).await.finish(0, NOW + 2).await;

        let tournament = || "Friday night".to_owned();
        let placed = |place, prize| (Outcome::Placed { tournament: tournament(), place, entrants: 2, prize }, true);
        assert_eq!(outcomes(&site, &ada, CLOSING).await, [placed(1, 20)]);
        backend::tournaments::remove(&site.db, &shared, CLOSING).await.unwrap();
        assert!(matches!(outcomes(&site, &ada, CLOSING).await[0].0, Outcome::Placed { prize: 20, .. }));
        site.execute("UPDATE tournaments SET name = 'Friday night'").await;
        let told = outcomes(&site, &bob, NOW + 8 * DAY).await;
        let refunded = Outcome::Refunded { tournament: tournament(), is_removed: false };
        assert!(
            [placed(2, 0), (refunded, true), (Outcome::Void, true)].iter().all(|each| told.contains(each)),
            "{told:?}"
        );
    }
}

#[tokio::test]
async fn an_invitation_is_news_until_it_is_answered() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        play(&site.db, &ada, Opponent::Named { name: "bob", suits: 1, is_rated: true }, NOW).await.unwrap();
        let invitation = read(&site, &bob, NOW).await.invitations.remove(0);
        assert!(mark(&site, &bob, NOW).await.has_news);
        decline(&site.db, &bob, &invitation.id, NOW).await.unwrap();
        assert!(!mark(&site, &bob, NOW).await.has_news);
    }
}
