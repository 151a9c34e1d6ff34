use std::collections::BTreeSet;

use backend::games::{game_in_progress, latest_at_deal};
use backend::settings::settings;
use backend::sync::{MAX_BYTES_PER_ACCOUNT, MAX_GAME_BYTES, MAX_GAMES_PER_ACCOUNT};
use engine::{Action, Attempt, Game, Mode, Origin, Variant};
use futures_util::future::join_all;
use protocol::fact::Fact;
use protocol::settings::{Choice, Settings};
use protocol::sync::{Cursor, Request};
use serde_json::{Value, json};
use sqlx::Executor;

use crate::play::{begun, dealt, parsed, played, raw};
use crate::site::{NOW, Site, code, request, sync};

fn setting(name: &str, value: &str, at: u64) -> (String, Choice) {
    (name.to_owned(), Choice { at, value: value.to_owned() })
}

fn with_moves(id: u64, moves: &str) -> Value {
    let mut game = json!(begun(id));
    game["lines"][0]["moves"] = moves.into();
    game
}

/// About 100 kB of moving and undoing.
fn long(id: u64) -> Attempt {
    let moves = format!("{} {} ", begun(id).game().actions()[0], Action::Undo);
    serde_json::from_value(with_moves(id, &moves.repeat(100_000 / moves.len()))).unwrap()
}

#[tokio::test]
async fn only_what_changed_travels() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        let bare = serde_json::from_str(&json!({"account": ada.id()}).to_string()).unwrap();
        let reply = sync(&site.db, &ada, bare).await.unwrap();
        assert_eq!(json!(reply), json!({"cursor": 0, "more": false, "games": [], "settings": {}}));

        let laptop = site.sync(&ada, 0, &[begun(1), begun(2)]).await.unwrap();
        let retry = site.sync(&ada, 0, &[begun(1), begun(2)]).await.unwrap();
        assert_eq!((laptop.games.len(), retry.games.len(), retry.cursor), (0, 0, laptop.cursor));

        let further = [played(&begun(2), 0, NOW)];
        assert_eq!(parsed(&site.sync(&ada, 0, &further).await.unwrap()), [begun(1)]);
        assert_eq!(parsed(&site.sync(&ada, laptop.cursor, &[begun(2)]).await.unwrap()), further);
    }
}

#[tokio::test]
async fn diverging_copies_keep_both_lines_even_within_one_request() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        let line = |choice| played(&begun(1), choice, NOW);
        let first = site.sync(&ada, 0, &[line(0), line(1)]).await.unwrap();
        let second = site.sync(&ada, first.cursor, &[line(2)]).await.unwrap();
        assert_eq!(parsed(&first)[0].lines().len(), 2);
        assert_eq!(parsed(&second)[0].lines().len(), 3);
    }
}

#[tokio::test]
async fn a_game_that_starts_from_a_table_is_synced_like_any_other() {
    let table = Game::from_record("1: -AS KS..2S\n2:\n3:\n4:\n5:\n6:\n7:\n8:\n9:\n10:").unwrap();
    let from_table = Attempt::new(2.into(), table.deal().clone(), None, Origin::Pasted, NOW).unwrap();
    let games = [begun(1), played(&from_table, 0, NOW)];
    for site in Site::each().await {
        let ada = site.member("ada").await;
        site.sync(&ada, 0, &games).await.unwrap();
        assert_eq!(parsed(&sync(&site.db, &ada, request(&ada)).await.unwrap()), games);
    }
}

#[tokio::test]
async fn accounts_are_kept_apart() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        site.sync(&ada, 0, &[begun(1)]).await.unwrap();
        let error = sync(&site.db, &bob, Request { games: vec![raw(&begun(2))], ..request(&ada) }).await.unwrap_err();
        assert_eq!((error.status(), error.code()), (409, "other_account"));
        assert_eq!(site.games(&bob).await, []);
        site.sync(&bob, 0, &[played(&begun(1), 0, NOW)]).await.unwrap();
        assert_eq!(site.games(&ada).await, [begun(1)]);
    }
}

#[tokio::test]
async fn a_bad_game_is_named_and_nothing_changes() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        site.sync(&ada, 0, &[begun(1)]).await.unwrap();
        for (bad, status, expected) in [
            (with_moves(3, &Action::Undo.to_string()), 422, "game_invalid"),
            (with_moves(3, "nonsense"), 422, "game_invalid"),
            (json!("x".repeat(50_000)), 422, "game_invalid"),
            (json!(null), 422, "game_invalid"),
            (with_moves(3, &" ".repeat(MAX_GAME_BYTES)), 413, "game_too_large"),
            (json!(dealt(1, Variant::default(), 2)), 422, "game_conflict"),
            (json!(dealt(2, Variant::default(), 2)), 422, "game_conflict"),
        ] {
            let (games, settings) = (vec![raw(&begun(2)), raw(&bad)], Settings([setting("theme", "dark", 1)].into()));
            let error = sync(&site.db, &ada, Request { games, settings, ..request(&ada) }).await.unwrap_err();
            assert_eq!((error.status(), error.code(), error.game()), (status, expected, Some(1)));
            assert!(error.to_string().len() < 300);
        }
        assert_eq!(code(site.sync(&ada, 0, &vec![begun(2); 101]).await), "too_many_games");
        assert_eq!(site.games(&ada).await, [begun(1)]);
        assert_eq!(site.count("settings").await, 0);
    }
}

#[tokio::test]
async fn a_full_account_refuses_the_game_that_does_not_fit() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        site.execute(&format!("UPDATE accounts SET game_count = {MAX_GAMES_PER_ACCOUNT} - 1")).await;
        let error = site.sync(&ada, 0, &[begun(1), begun(2)]).await.unwrap_err();
        assert_eq!((error.code(), error.game()), ("account_full", Some(1)));
        site.sync(&ada, 0, &[begun(1)]).await.unwrap();
        site.sync(&ada, 0, &[played(&begun(1), 0, NOW)]).await.unwrap();
        assert_eq!(site.count("accounts WHERE game_bytes = (SELECT sum(length(attempt)) FROM games)").await, 1);

        site.execute(&format!("UPDATE accounts SET game_count = 1, game_bytes = {MAX_BYTES_PER_ACCOUNT}")).await;
        assert_eq!(code(site.sync(&ada, 0, &[begun(2)]).await), "account_full");
    }
}

#[tokio::test]
async fn pages_are_bounded_by_count_and_by_size() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        let (many, large): (Vec<_>, Vec<_>) = ((0..250).map(begun).collect(), (0..12).map(long).collect());
        for (member, games, page) in [(ada, many, 200), (bob, large, 10)] {
            for batch in games.chunks(100) {
                site.sync(&member, 0, batch).await.unwrap();
            }
            let first = site.sync(&member, 0, &[]).await.unwrap();
            assert_eq!((first.games.len(), first.more), (page, true));
            assert!(site.games(&member).await == games);
        }
    }
}

#[tokio::test]
async fn racing_writers_lose_nothing_and_a_cursor_skips_nothing() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        let writers = site.race(12, |site, n| {
            let ada = ada.clone();
            async move { site.sync(&ada, 0, &[begun(100 + n), played(&begun(1), n as usize, NOW)]).await.unwrap() }
        });
        let (mut seen, mut cursor) = (BTreeSet::new(), Cursor::default());
        let mut follow = async || {
            let reply = site.sync(&ada, cursor, &[]).await.unwrap();
            seen.extend(parsed(&reply).iter().map(Attempt::id));
            cursor = reply.cursor;
        };
        tokio::select! {
            _ = writers => {}
            _ = async { loop { follow().await } } => {}
        }
        follow().await;
        assert_eq!(seen.len(), 13);

        let mut merged = begun(1);
        (0..12).for_each(|choice| merged.merge(&played(&begun(1), choice, NOW)).unwrap());
        assert_eq!(site.games(&ada).await[0], merged);
    }
}

#[tokio::test]
async fn saves_that_share_a_transaction_stay_apart_and_one_that_fails_spares_the_rest() {
    for site in Site::each().await {
        let mut members = Vec::new();
        for number in 0..6 {
            members.push(site.member(&format!("member {number}")).await);
        }
        let last_revision = u32::MAX;
        site.execute(&format!("UPDATE accounts SET revision = {last_revision} WHERE name = 'member 0'")).await;
        let theme = |id: u64| Settings([setting("theme", &format!("\"{id}\\ é"), 1)].into());
        let save = |(id, member)| {
            sync(&site.db, member, Request { games: vec![raw(&begun(id))], settings: theme(id), ..request(member) })
        };
        let codes: Vec<_> = join_all((0..).zip(&members).map(save)).await.into_iter().map(code).collect();
        assert_eq!(codes, ["internal", "ok", "ok", "ok", "ok", "ok"]);
        for (id, member) in (0..).zip(&members).skip(1) {
            assert_eq!(site.games(member).await, [begun(id)]);
            assert_eq!(settings(&site.db, member).await.unwrap(), theme(id));
        }
    }
}

#[tokio::test]
async fn what_a_server_remembers_of_the_last_save_never_hides_another_servers() {
    for site in Site::each().await {
        let (ada, other_server) = (site.member("ada").await, site.twin().await);
        let first = played(&begun(1), 0, NOW);
        let (here, there) = (played(&first, 0, NOW + 1), played(&first, 1, NOW + 2));
        let cursor = site.sync(&ada, 0, std::slice::from_ref(&first)).await.unwrap().cursor;
        other_server.sync(&ada, cursor, std::slice::from_ref(&there)).await.unwrap();

        assert_eq!(parsed(&site.sync(&ada, cursor, &[first]).await.unwrap()), std::slice::from_ref(&there));
        let mut both = there;
        both.merge(&here).unwrap();
        assert_eq!(parsed(&site.sync(&ada, cursor, &[here]).await.unwrap()), [both]);
    }
}

#[tokio::test]
async fn a_sync_with_nothing_new_needs_no_write_lock() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        site.sync(&ada, 0, &[begun(1)]).await.unwrap();
        let mut writer = site.connect().await;
        writer.execute("BEGIN; UPDATE accounts SET name = name").await.unwrap();
        assert_eq!(site.games(&ada).await, [begun(1)]);
        site.sync(&ada, 0, &[begun(1)]).await.unwrap();
    }
}

#[tokio::test]
async fn settings_merge_by_name_within_bounds() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        let send = async |sent: Vec<_>| {
            sync(&site.db, &ada, Request { settings: Settings(sent.into_iter().collect()), ..request(&ada) }).await
        };
        send(vec![setting("theme", "dark", 5), setting("sound", "off", 5), setting("back", "red", 5)]).await.unwrap();
        let reply = send(vec![setting("theme", "light", 4), setting("sound", "on", 5), setting("back", "blue", 6)]);
        assert_eq!(reply.await.unwrap().settings.0, [setting("theme", "dark", 5)].into());

        for (sent, expected) in [
            (vec![setting("", "x", 1)], "setting_name"),
            (vec![setting("a b", "x", 1)], "setting_name"),
            (vec![setting(&"a".repeat(41), "x", 1)], "setting_name"),
            (vec![setting("a", "\0", 1)], "setting_value"),
            (vec![setting("a", &"x".repeat(257), 1)], "setting_value"),
            (vec![setting("a", "x", u64::MAX)], "setting_time"),
            ((0..62).map(|n| setting(&n.to_string(), "x", 1)).collect(), "too_many_settings"),
        ] {
            assert_eq!(code(send(sent).await), expected);
        }
        let expected = [setting("theme", "dark", 5), setting("sound", "on", 5), setting("back", "blue", 6)];
        assert_eq!(settings(&site.db, &ada).await.unwrap().0, expected.into());
    }
}

#[tokio::test]
async fn pages_can_find_the_game_in_progress() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        let (older, mut newer) = (played(&begun(2), 0, NOW + 10), played(&begun(1), 0, NOW + 20));
        site.sync(&ada, 0, &[newer.clone(), older.clone()]).await.unwrap();
        let at_deal = |member, variant, seed| latest_at_deal(&site.db, member, variant, seed);
        let (classic, timed) = (Variant::default(), Variant::new(Mode::Timed, 1).unwrap());
        assert_eq!(game_in_progress(&site.db, &ada).await, Ok(Some(newer.clone())));
        assert_eq!(game_in_progress(&site.db, &bob).await, Ok(None));
        assert_eq!(at_deal(&ada, classic, 1).await, Ok(Some(newer.clone())));
        for (member, variant, seed) in [(&bob, classic, 1), (&ada, timed, 1), (&ada, classic, u32::MAX)] {
            assert_eq!(at_deal(member, variant, seed).await, Ok(None));
        }

        newer.leave(NOW + 30);
        site.sync(&ada, 0, &[newer.clone()]).await.unwrap();
        assert_eq!(game_in_progress(&site.db, &ada).await, Ok(None));
        assert_eq!(at_deal(&ada, classic, 1).await, Ok(Some(older.clone())));

        let current = played(&older, 0, NOW + 40);
        newer.resume(NOW + 50);
        site.sync(&ada, 0, &[newer.clone(), current.clone()]).await.unwrap();
        assert_eq!(game_in_progress(&site.db, &ada).await, Ok(Some(newer.clone())));
        newer.leave(NOW + 60);
        site.sync(&ada, 0, &[newer]).await.unwrap();
        assert_eq!(game_in_progress(&site.db, &ada).await, Ok(Some(current)), "putting away takes the touch back");
    }
}

#[tokio::test]
async fn facts_from_every_device_are_kept_and_the_later_of_two_stands() {
    let fact = |name: &str, at, value: &str| Fact { name: name.to_owned(), at, value: value.to_owned() };
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        for sent in [fact("solve", 9, "later"), fact("lesson.1", 5, ""), fact("solve", 7, "earlier")] {
            sync(&site.db, &ada, Request { facts: vec![sent], ..request(&ada) }).await.unwrap();
        }
        let reply = sync(&site.db, &ada, request(&ada)).await.unwrap();
        assert_eq!(reply.facts, [fact("solve", 9, "later"), fact("lesson.1", 5, "")]);
        let since = Some(reply.cursor);
        assert_eq!(sync(&site.db, &ada, Request { since, ..request(&ada) }).await.unwrap().facts, []);
        assert_eq!(sync(&site.db, &bob, request(&bob)).await.unwrap().facts, []);
    }
}
