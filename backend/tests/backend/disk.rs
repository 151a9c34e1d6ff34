//! Budgets of disk, and guests' spare copies.

use backend::accounts::{delete, sign_up};
use backend::challenges::{self, Challenger, Sender};
use backend::{Error, FormKey, Result, prune, spare_copy};
use protocol::fact::Fact;
use protocol::spare_copy::Item;
use protocol::sync::Request;
use sha2::{Digest, Sha256};

use crate::challenges::scoring;
use crate::contest::DAY;
use crate::play::{begun, raw};
use crate::site::{HOME, NOW, PASSWORD, Site, code, from, request};

const AWAY: &str = "198.51.100.7";

fn item(name: impl ToString, touched_at: u64, bytes: usize) -> Item {
    Item { name: name.to_string(), stamp: 1, touched_at, text: "x".repeat(bytes) }
}

impl Site {
    /// Brings a budget to within this many bytes of its end.
    async fn leave(&self, budget: &str, megabytes: i64, bytes: i64) {
        let key = hex::encode(Sha256::digest(format!("disk {budget}")));
        let (spent, resets_at) = (megabytes * 1_000_000 - bytes, NOW + DAY);
        let sql = format!(
            "DELETE FROM throttles WHERE key_hash = '{key}'; INSERT INTO throttles VALUES ('{key}', {spent}, {resets_at})"
        );
        self.execute(&sql).await;
    }

    async fn keep(&self, guest: &str, items: Vec<Item>) -> Result<u64> {
        Ok(spare_copy::put(&self.db, guest, items, from(HOME).address, NOW).await?.kept_since)
    }

    async fn kept(&self, guest: &str, now: u64) -> Vec<String> {
        let mut names: Vec<_> = spare_copy::read(&self.db, guest, true, now)
            .await
            .unwrap()
            .items
            .into_iter()
            .map(|item| item.name)
            .collect();
        names.sort();
        names
    }
}

#[tokio::test]
async fn an_address_that_has_spent_its_day_can_add_no_account_and_no_bulk_but_play_goes_on() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        site.leave(&format!("accounts {HOME}"), 500, 0).await;
        let upload = async |name: &str, address, now| {
            let facts = vec![Fact { name: name.to_owned(), at: 1, value: "x".repeat(100_000) }];
            backend::sync::sync(&site.db, &ada, Request { facts, ..request(&ada) }, from(address).address, now).await
        };
        let join = async |address| code(sign_up(&site.db, "bob", PASSWORD, from(address), FormKey::NONE, NOW).await);
        assert_eq!((upload("a", HOME, NOW).await.unwrap_err(), join(HOME).await), (Error::OverBudget, "throttled"));
        assert_eq!((site.count("facts").await, code(site.sync(&ada, 0, &[begun(1)]).await)), (0, "ok"));
        assert_eq!([code(upload("a", AWAY, NOW).await), code(upload("b", HOME, NOW + DAY).await)], ["ok"; 2]);
        assert_eq!(join(AWAY).await, "ok");
    }
}

#[tokio::test]
async fn entries_and_spare_copies_share_a_budget_and_a_member_has_one_at_every_address() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        let make = async |who: Challenger, seed: u32, address| {
            let (sender, game) = (Sender { name: Some("guest"), is_retry: false }, raw(&scoring(seed.into(), seed, 0)));
            challenges::create(&site.db, &who, sender, game, from(address).address, NOW).await.map(drop)
        };
        site.leave(&format!("extras {HOME}"), 50, 101_000).await;
        site.keep("guest", vec![item("a", 1, 100_000)]).await.unwrap();
        assert_eq!(make(Challenger::guest("guest"), 1, HOME).await, Err(Error::OverBudget));
        assert_eq!(site.keep("guest", vec![item("b", 1, 1_000)]).await, Err(Error::OverBudget));
        assert_eq!((site.count("challenges").await, site.kept("guest", NOW).await), (0, vec!["a".into()]));

        assert_eq!(make(Challenger::member(&ada), 2, AWAY).await, Ok(()));
        site.leave(&format!("entries {}", ada.id()), 10, 0).await;
        assert_eq!(make(Challenger::member(&ada), 3, AWAY).await, Err(Error::OverBudget));
    }
}

#[tokio::test]
async fn a_spare_copy_keeps_the_newest_megabyte_for_400_days() {
    for site in Site::each().await {
        for number in (10..22).rev() {
            let kept_since = site.keep("guest", vec![item(number, number, 90_000)]).await.unwrap();
            assert_eq!(kept_since, if number == 10 { 11 } else { 0 });
        }
        assert_eq!(site.keep("guest", vec![item(22, 22, 90_000)]).await, Ok(12));
        assert_eq!(code(site.keep("guest", vec![item("\0", 1, 1)]).await), "malformed");
        site.keep("other", vec![item("own", 1, 1)]).await.unwrap();

        prune(&site.db, NOW + 399 * DAY).await.unwrap();
        assert_eq!(
            site.kept("guest", NOW + 399 * DAY).await,
            (12..=22).map(|name| name.to_string()).collect::<Vec<_>>()
        );
        prune(&site.db, NOW + 400 * DAY).await.unwrap();
        assert_eq!((site.count("spare_copies").await, site.count("spare_items").await), (1, 11));
        spare_copy::delete(&site.db, "guest").await.unwrap();
        assert_eq!(site.count("spare_items").await, 0);
    }
}

#[tokio::test]
async fn what_an_account_has_taken_is_not_brought_back_to_the_guest() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        let names = [1, 2, 3].map(|id| begun(id).id().to_string());
        site.keep("guest", names.iter().map(|name| item(name, 1, 1)).collect()).await.unwrap();
        for (member, id) in [(&ada, 1), (&bob, 2)] {
            spare_copy::note_sign_in(&site.db, "guest", member, NOW).await.unwrap();
            site.sync(member, 0, &[begun(id)]).await.unwrap();
        }
        assert_eq!(site.kept("guest", NOW).await, names[2..]);

        spare_copy::note_sign_in(&site.db, "guest", &ada, NOW).await.unwrap();
        delete(&site.db, &ada, PASSWORD, NOW).await.unwrap();
        assert_eq!(site.count("spare_items").await, 0);
    }
}

#[tokio::test]
async fn contests_draw_on_the_members_budget() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        site.leave(&format!("entries {}", ada.id()), 10, 30_000).await;
        let pay = async |now| code(backend::disk::pay_for_contest(&site.db, &ada, from(HOME).address, now).await);
        assert_eq!([pay(NOW).await, pay(NOW).await, pay(NOW + DAY).await], ["ok", "throttled", "ok"]);
    }
}
