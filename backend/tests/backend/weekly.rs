use backend::matches::{Opponent, play};
use backend::weekly::{board, week};
use backend::{Member, tournaments, upkeep};

use crate::contest::{DAY, Seat};
use crate::site::{NOW, Site};

async fn rows(site: &Site, viewer: Option<&Member>, now: u64) -> Vec<(u32, String, Vec<u32>)> {
    let ranking = board(&site.db, viewer, 1, week(0, NOW), now).await.unwrap();
    ranking.top.into_iter().map(|row| (row.place, row.name, row.scores)).collect()
}

fn row(place: u32, name: &str, scores: &[u32]) -> (u32, String, Vec<u32>) {
    (place, name.to_owned(), scores.to_vec())
}

async fn score(seat: Seat, points: u32) {
    // Only one contest at a time can have the easy deal.
    let free = format!(
        "UPDATE contests SET deal_key = substr('{}' || deal_key, 1, 64) WHERE deal_key LIKE '01010101%'",
        seat.game
    );
    seat.site.execute(&free).await;
    seat.rig().await;
    seat.finish(points, NOW).await;
}

#[test]
fn a_week_runs_from_monday() {
    let (this, last) = (week(0, NOW), week(1, NOW));
    assert!(this.contains(&NOW) && last.end == this.start && this.end - this.start == 7 * DAY);
    assert_eq!(backend::today(this.start).weekday(), jiff::civil::Weekday::Monday);
}

#[tokio::test]
async fn a_lone_player_sees_their_best_at_once_and_others_see_it_once_settled() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        for points in [50, 100, 25] {
            score(site.start(&ada, NOW).await, points).await;
        }
        assert_eq!(rows(&site, Some(&ada), NOW).await, [row(1, "ada", &[100, 50, 25])]);
        assert_eq!((rows(&site, Some(&bob), NOW).await, rows(&site, None, NOW).await), (vec![], vec![]));

        score(site.start(&bob, NOW).await, 75).await;
        assert_eq!(rows(&site, Some(&ada), NOW).await, [row(1, "ada", &[100, 50, 25]), row(2, "bob", &[75])]);
        assert_eq!(rows(&site, Some(&bob), NOW).await.iter().flat_map(|row| &row.2).count(), 2);

        // Matches that nobody took up are settled too.
        let later = NOW + 8 * DAY;
        assert_eq!(rows(&site, None, later).await, [row(1, "ada", &[100, 50, 25]), row(2, "bob", &[75])]);
        assert_eq!(board(&site.db, None, 1, week(0, later), later).await.unwrap().top, []);

        // The migration that made the table gives the same.
        site.execute("DELETE FROM weekly_scores").await;
        let migration = include_str!("../../../migrations/0010_news_par_and_weeks.sql");
        site.execute(&migration[migration.find("INSERT INTO weekly_scores").unwrap()..]).await;
        assert_eq!(rows(&site, None, later).await, [row(1, "ada", &[100, 50, 25]), row(2, "bob", &[75])]);
    }
}

#[tokio::test]
async fn only_rated_matches_and_the_daily_tournament_count() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        let unrated = play(&site.db, &ada, Opponent::Named { name: "bob", suits: 1, is_rated: false }, NOW);
        score(site.seat(&ada, unrated.await.unwrap()), 25).await;
        score(site.enter(&ada, &site.host(&bob, 0).await, NOW).await, 50).await;
        upkeep(&site.db, NOW).await.unwrap();
        let daily = tournaments::daily(&site.db, None, NOW).await.unwrap().unwrap();
        site.execute("UPDATE contests SET suits = 1").await;
        score(site.enter(&ada, &daily.id, NOW).await, 75).await;

        assert_eq!(rows(&site, Some(&ada), NOW).await, [row(1, "ada", &[75])]);
        assert_eq!(rows(&site, None, NOW + 8 * DAY).await, [row(1, "ada", &[75])]);
    }
}
