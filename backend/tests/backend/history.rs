//! A database that goes back in time.

use protocol::sync::{Cursor, Request};

use crate::play::{begun, parsed};
use crate::site::{HOME, PASSWORD, Site, request, sync};

const TABLES: [&str; 4] = ["accounts", "sessions", "games", "epochs"];

impl Site {
    async fn take_snapshot(&self) {
        self.execute(&TABLES.map(|table| format!("CREATE TABLE old_{table} AS SELECT * FROM {table};")).concat()).await;
    }

    /// Under the running server, as a failover does.
    async fn roll_back(&self) {
        let copies = TABLES.map(|table| format!("DELETE FROM {table}; INSERT INTO {table} SELECT * FROM old_{table};"));
        self.execute(&copies.concat()).await;
    }

    /// As a browser does it, each with the last one's cursor.
    async fn save_in_turn(&self, member: &backend::Member, mut cursor: Cursor, ids: std::ops::Range<u64>) -> Cursor {
        for id in ids {
            cursor = self.sync(member, cursor, &[begun(id)]).await.unwrap().cursor;
        }
        cursor
    }
}

#[tokio::test]
async fn every_rollback_resets_just_the_devices_that_had_seen_what_was_lost() {
    for site in Site::each().await {
        let (laptop, phone) = (site.member("ada").await, site.sign_in("ada", PASSWORD, HOME).await.unwrap().member);
        let kept = site.save_in_turn(&laptop, Cursor::default(), 0..3).await;
        site.take_snapshot().await;
        let mut lost = vec![site.save_in_turn(&laptop, kept, 3..5).await];
        assert_eq!(lost[0].epoch, kept.epoch, "saves in a row write no epoch");

        for (round, server) in [(1, site.clone()), (2, site.clone()), (3, site.twin().await)] {
            site.roll_back().await;
            // The phone takes the account past every lost cursor before the laptop is back.
            let reached = server.save_in_turn(&phone, kept, round * 100..round * 110).await;
            for &cursor in &lost {
                let reply = server.sync(&laptop, cursor, &[]).await.unwrap();
                assert!(reply.reset && parsed(&reply)[0] == begun(0));
                let other_tab = Request { since: Some(reached), other_cursors: vec![cursor], ..request(&laptop) };
                assert!(sync(&server.db, &laptop, other_tab).await.unwrap().reset);
            }
            assert!(!server.sync(&laptop, kept, &[]).await.unwrap().reset);
            lost.push(reached);
        }
    }
}

#[tokio::test]
async fn an_upload_does_not_make_a_cursor_from_the_future_true() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        let cursor = u64::from(site.sync(&ada, 0, &[begun(1)]).await.unwrap().cursor);
        let first = site.sync(&ada, cursor + 2, &[begun(2), begun(3), begun(4)]).await.unwrap();
        assert_eq!((first.reset, parsed(&first)), (true, vec![begun(1)]));
        assert!(!site.sync(&ada, first.cursor, &[]).await.unwrap().reset);
        for stale in [cursor + 2, cursor + 1, u64::MAX] {
            let reply = site.sync(&ada, stale, &[]).await.unwrap();
            assert_eq!((reply.reset, reply.games.len()), (true, 4));
        }
    }
}

#[tokio::test]
async fn a_device_that_is_very_far_behind_fetches_everything_again() {
    for site in Site::each().await {
        let (ada, games) = (site.member("ada").await, (0..300).map(begun).collect::<Vec<_>>());
        let old = site.sync(&ada, 0, &games[..1]).await.unwrap().cursor;
        for batch in games.chunks(100) {
            site.sync(&ada, 0, batch).await.unwrap();
        }
        site.execute("UPDATE accounts SET revision = revision + 200000").await;
        let halfway = site.sync(&ada, 0, &[]).await.unwrap().cursor;
        let recent = site.sync(&ada, halfway, &[]).await.unwrap().cursor;
        site.sync(&ada, 0, &[begun(300)]).await.unwrap();
        assert_eq!(site.count("epochs").await, 2, "the newest, and the one that reaches into the kept revisions");
        assert!(!site.sync(&ada, recent, &[]).await.unwrap().reset);
        assert!(site.sync(&ada, old, &[]).await.unwrap().reset);
        assert_eq!(site.games(&ada).await.len(), 301);
    }
}
