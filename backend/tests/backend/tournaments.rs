use backend::accounts::delete;
use backend::chips::{Kind, audit, ledger};
use backend::referee::replay;
use backend::tournaments::{
    Eligibility, Form, Stage, Stakes, cancel, create, eligibility, enter, get, lobby, remove, revise, standings,
};
use backend::{FormKey, Member, matches, upkeep};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use protocol::referee::{Command, Phase};

use crate::contest::{CLOSING, DAY, HOUR, form, start};
use crate::site::{MINUTE, NOW, PASSWORD, Site, code, tally};

async fn table(site: &Site, id: &str, now: u64) -> Vec<(Option<u32>, Option<u32>, u64)> {
    let rows = standings(&site.db, None, id, now).await.unwrap().top;
    rows.into_iter().map(|row| (row.place, row.score, row.prize)).collect()
}

async fn three(site: &Site) -> [Member; 3] {
    [site.member("ada").await, site.member("bob").await, site.member("cy").await]
}

#[tokio::test]
async fn three_play_through_to_prizes_paid_once() {
    for site in Site::each().await {
        let [ada, bob, cy] = three(&site).await;
        let id = site.host(&ada, 11).await;
        let first = site.enter(&ada, &id, NOW).await;
        first.finish(0, NOW).await;
        site.enter(&bob, &id, NOW).await.finish(0, NOW).await;
        site.enter(&cy, &id, CLOSING - 1).await.play(0, "1-9", CLOSING + MINUTE).await;

        let playing = CLOSING + 5 * MINUTE;
        assert_eq!(get(&site.db, None, &id, playing).await.unwrap().stage, Stage::Closed);
        assert_eq!(table(&site, &id, playing).await, [(Some(1), Some(0), 0), (Some(1), Some(0), 0), (None, None, 0)]);
        assert_eq!(code(replay(&site.db, &first.game, playing).await), "not_settled");

        let later = CLOSING + HOUR;
        site.race(6, |site, _| async move { upkeep(&site.db, later).await.unwrap() }).await;
        assert_eq!(site.count("transfers WHERE kind = 'prize'").await, 3);
        assert_eq!(site.count("tournaments WHERE day IS NOT NULL").await, 1);
        assert_eq!(
            table(&site, &id, later).await,
            [(Some(1), Some(25), 24), (Some(2), Some(0), 5), (Some(2), Some(0), 4)]
        );
        let lines = ledger(&site.db, &cy, later).await.unwrap();
        let changes: Vec<_> = lines.iter().map(|line| (line.kind, line.change)).collect();
        assert_eq!(changes, [(Kind::Prize, 24), (Kind::Fee, -11), (Kind::Grant, 1000)]);
        assert_eq!(lines[0].tournament_name.as_deref(), Some("Friday night"));
        assert_eq!(replay(&site.db, &first.game, later).await.unwrap().player.as_deref(), Some("ada"));
        site.check_books().await;
    }
}

#[tokio::test]
async fn racing_entries_pay_once_and_never_overdraw() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        let ids = [site.host(&ada, 600).await, site.host(&ada, 600).await];
        let click = |site: Site, n| {
            let (ada, id) = (ada.clone(), ids[n as usize / 4].clone());
            async move { code(enter(&site.db, &ada, &id, None, NOW).await) }
        };
        let codes = site.race(8, click).await;
        assert_eq!((tally(&codes, "ok"), tally(&codes, "too_few_chips")), (4, 4));
        assert_eq!((site.count("refereed_games").await, site.balance(&ada, NOW).await), (1, 400));
        assert_eq!(site.balance(&ada, CLOSING).await, 1000, "a lone entrant is refunded");
        assert_eq!(get(&site.db, None, &ids[0], CLOSING).await.unwrap().stage, Stage::Refunded);
    }
}

#[tokio::test]
async fn the_grant_and_each_top_up_come_once() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        for (now, expected) in [(NOW, 1000), (NOW + DAY, 1100), (NOW, 1100), (NOW + 5 * DAY, 1200)] {
            let look = |site: Site, _| {
                let ada = ada.clone();
                async move { site.balance(&ada, now).await }
            };
            assert_eq!(site.race(4, look).await, [expected; 4]);
        }
        site.check_books().await;
        site.execute("UPDATE wallets SET balance = balance + 1 WHERE id <> 'bank'").await;
        assert_eq!(audit(&site.db).await.unwrap().wrong_wallets, 1);
    }
}

#[tokio::test]
async fn eligibility_is_known_before_entry() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        let (dear, cheap) = (site.host(&ada, 1000).await, site.host(&ada, 1).await);
        let game_id = site.enter(&ada, &cheap, NOW).await.game;
        for (viewer, id, now, expected) in [
            (None, &dear, NOW, Eligibility::SignedOut),
            (Some(&bob), &dear, NOW, Eligibility::Eligible),
            (Some(&ada), &dear, NOW, Eligibility::TooFewChips { balance: 999 }),
            (Some(&ada), &cheap, NOW, Eligibility::Entered { game_id }),
            (Some(&bob), &cheap, CLOSING, Eligibility::Closed),
        ] {
            assert_eq!(eligibility(&site.db, viewer, id, now).await, Ok(expected));
        }
        // It arrived in time, but after another server had settled.
        assert_eq!(code(enter(&site.db, &bob, &cheap, None, CLOSING - 1).await), "tournament_closed");
    }
}

#[tokio::test]
async fn the_form_has_limits_and_the_lobby_lists_only_public_ones() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        for (form, expected) in [
            (Form { name: " a ".to_owned(), ..form(0) }, "tournament_name"),
            (Form { name: "nul\0".to_owned(), ..form(0) }, "tournament_name"),
            (Form { suits: 4, ..form(0) }, "suits"),
            (Form { time_limit: 59, ..form(0) }, "time_limit"),
            (Form { closes_at: NOW, ..form(0) }, "closing_time"),
            (Form { closes_at: u64::MAX, ..form(0) }, "closing_time"),
            (form(1001), "fee"),
            (Form { name: "<b>Cup</b>".to_owned(), ..form(0) }, "ok"),
            (Form { is_public: false, ..form(0) }, "ok"),
            (Form { is_public: false, ..form(0) }, "ok"),
            (form(0), "too_many_tournaments"),
        ] {
            assert_eq!(code(create(&site.db, &ada, form, FormKey::NONE, NOW).await), expected);
        }
        let open = lobby(&site.db, None, NOW).await.unwrap().open;
        let names: Vec<_> = open.iter().map(|tournament| &tournament.name).collect();
        assert_eq!(names, ["Daily tournament, 15 January 2027", "<b>Cup</b>"]);
        let later = lobby(&site.db, Some(&ada), CLOSING).await.unwrap();
        assert_eq!((later.open.len(), later.closed.len(), later.own.len()), (1, 1, 3));
    }
}

#[tokio::test]
async fn removing_a_tournament_ends_its_games_and_refunds_once() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        let id = site.host(&ada, 100).await;
        site.enter(&ada, &id, NOW).await.finish(0, NOW).await;
        let seat = site.enter(&bob, &id, NOW).await;
        assert_eq!((remove(&site.db, &id, NOW).await, remove(&site.db, &id, NOW).await), (Ok(2), Ok(0)));
        assert_eq!(seat.send(Command::Go, NOW).await.phase, Phase::Over);
        assert_eq!(code(get(&site.db, None, &id, NOW).await), "not_found");
        assert_eq!((site.balance(&ada, CLOSING).await, site.balance(&bob, CLOSING).await), (1000, 1000));
        assert!(!format!("{:?}", ledger(&site.db, &ada, CLOSING).await).contains("Friday"));
        site.check_books().await;
    }
}

#[tokio::test]
async fn deleting_an_account_changes_nobody_elses_prize() {
    for site in Site::each().await {
        let [ada, bob, cy] = three(&site).await;
        let id = site.host(&ada, 100).await;
        site.enter(&ada, &id, NOW).await.play(0, "1-9", NOW + MINUTE).await;
        site.enter(&bob, &id, NOW).await;
        site.enter(&cy, &id, NOW).await;
        delete(&site.db, &ada, PASSWORD, NOW).await.unwrap();
        assert_eq!(site.balance(&bob, CLOSING).await, 945);
        assert_eq!(standings(&site.db, None, &id, CLOSING).await.unwrap().top[0].name, None);
        site.check_books().await;
    }
}

#[tokio::test]
async fn the_books_balance_after_random_histories() {
    for site in Site::each().await {
        let members = three(&site).await;
        for member in &members {
            site.host(member, 7).await;
        }
        // The racers can't see this one, so a prize is paid however they interleave.
        let private =
            create(&site.db, &members[0], Form { is_public: false, ..form(7) }, FormKey::NONE, NOW).await.unwrap();
        site.enter(&members[0], &private, NOW).await.play(0, "1-9", NOW + MINUTE).await;
        site.enter(&members[1], &private, NOW).await;
        site.race(4, |site, seed| live_at_random(site, members.clone(), seed as u8)).await;
        site.check_books().await;
        upkeep(&site.db, NOW + 30 * DAY).await.unwrap();
        site.check_books().await;
        assert_eq!(site.count("contests WHERE settled_at IS NULL").await, 1, "only the day's tournament");
        assert!(site.count("transfers WHERE kind = 'prize'").await > 0);
    }
}

/// Any request may be refused, but none may fail.
async fn live_at_random(site: Site, members: [Member; 3], seed: u8) {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
    let mut below = |bound: usize| random.next_u64() as usize % bound;
    for step in 0..80 {
        let (db, member, now) = (&site.db, &members[below(3)], NOW + step * 20 * MINUTE);
        let open = lobby(db, None, now).await.unwrap().open;
        let Some(id) = open.get(below(open.len().max(1))).map(|tournament| &tournament.id) else { continue };
        let outcome = match below(20) {
            0 => remove(db, id, now).await.map(drop),
            1..=3 => {
                let form = Form { closes_at: now + 3 * HOUR, ..form(below(300) as u64) };
                create(db, member, form, FormKey::NONE, now).await.map(drop)
            }
            4..=6 => start(db, member, 1, now).await.map(drop),
            _ => match enter(db, member, id, None, now).await {
                Ok(game) => {
                    site.seat(member, game).play(0, ["", "1-9"][below(2)], now + MINUTE).await;
                    Ok(())
                }
                Err(error) => Err(error),
            },
        };
        assert!(outcome.as_ref().err().is_none_or(|error| error.status() < 500), "{outcome:?}");
    }
}

#[tokio::test]
async fn its_host_can_change_or_cancel_it_until_someone_enters() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        let (kept, dropped, quick) =
            (site.host(&ada, 10).await, site.host(&ada, 10).await, Form { time_limit: 300, ..form(20) });
        assert_eq!(code(revise(&site.db, &bob, &kept, quick.clone(), NOW).await), "tournament_fixed");
        revise(&site.db, &ada, &kept, quick.clone(), NOW).await.unwrap();
        assert_eq!(site.enter(&bob, &kept, NOW).await.send(Command::Look, NOW).await.time_limit, 300);
        let late = [revise(&site.db, &ada, &kept, quick, NOW).await, cancel(&site.db, &ada, &kept, NOW).await];
        assert_eq!(late.map(code), ["tournament_fixed"; 2]);

        for _ in 0..2 {
            cancel(&site.db, &ada, &dropped, NOW).await.unwrap();
        }
        assert!(get(&site.db, None, &dropped, NOW).await.unwrap_err().to_string().contains("called off"));
        site.check_books().await;
    }
}

#[tokio::test]
async fn one_clock_runs_at_a_time_and_a_removal_says_so() {
    for site in Site::each().await {
        let ada = site.member("ada").await;
        let (first, second) = (site.host(&ada, 10).await, site.host(&ada, 10).await);
        let seat = site.enter(&ada, &first, NOW).await;
        let playing = Eligibility::Playing { game_id: seat.game.clone() };
        assert_eq!(eligibility(&site.db, Some(&ada), &second, NOW).await, Ok(playing));
        let shown = Stakes::of(&get(&site.db, None, &second, NOW).await.unwrap());
        let anyone = matches::Opponent::Anyone { suits: 1 };
        let others =
            [enter(&site.db, &ada, &second, Some(shown), NOW).await, matches::play(&site.db, &ada, anyone, NOW).await];
        assert_eq!(others.map(code), ["clock_running"; 2]);

        remove(&site.db, &first, NOW).await.unwrap();
        assert!(seat.send(Command::Look, NOW).await.is_called_off);
        assert_eq!(
            code(enter(&site.db, &ada, &second, Some(Stakes { fee: 5, ..shown }), NOW).await),
            "tournament_changed"
        );
        enter(&site.db, &ada, &second, Some(shown), NOW).await.unwrap();
    }
}
