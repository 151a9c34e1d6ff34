use backend::accounts::{delete, replace_name};
use backend::challenges::{self, Challenger, KEPT_DAYS, MAX_ENTRIES, News, Row, Sender, Tally};
use backend::{Result, prune};
use engine::{Attempt, Deal, Mode, Origin, Variant};
use protocol::challenge::{Aid, Id, OPEN_DAYS, Rival};

use crate::contest::DAY;
use crate::play::raw;
use crate::site::{HOME, NOW, PASSWORD, Site, code, tally};

fn timed() -> Variant {
    Variant::new(Mode::Timed, 1).unwrap()
}

/// A Timed game, ended once the hints have scored this much.
pub fn scoring(id: u64, seed: u32, points: u32) -> Attempt {
    let mut attempt = Attempt::new(id.into(), Deal::numbered(timed(), seed), Some(600), Origin::Link, NOW).unwrap();
    let mut game = attempt.game();
    game.play(if points == 0 { "d1" } else { "1-9" }.parse().unwrap()).unwrap();
    while game.score() < points {
        game.play(game.view().hints()[0].action).unwrap();
    }
    game.end(0).unwrap();
    attempt.record(&game, NOW).unwrap();
    attempt
}

impl Site {
    pub async fn challenge(&self, who: &Challenger, name: Option<&str>, game: &Attempt) -> Result<Id> {
        challenges::create(&self.db, who, Sender { name, is_retry: false }, raw(game), HOME.parse().unwrap(), NOW).await
    }

    async fn answer(&self, who: &Challenger, id: &Id, game: &Attempt, now: u64) -> Result<()> {
        challenges::enter(&self.db, who, id, raw(game), HOME.parse().unwrap(), now).await
    }

    async fn rows(&self, who: &Challenger, id: &Id) -> Result<Vec<Row>> {
        let challenge = challenges::get(&self.db, Some(who), id, NOW).await?;
        Ok(challenges::results(&self.db, who, &challenge).await?.top)
    }

    async fn names(&self, who: &Challenger, id: &Id) -> Vec<String> {
        self.rows(who, id).await.unwrap().into_iter().map(|row| row.player.name.unwrap_or_default()).collect()
    }

    async fn news(&self, who: &Challenger) -> Option<(bool, Option<String>)> {
        let told = backend::news::read(&self.db, who, None, NOW).await.unwrap().challenges;
        told.into_iter().find(|told| told.is_unread).map(|told| match told.news {
            News::Entry(player) => (false, player.name),
            News::Rematch(player) => (true, player.name),
        })
    }
}

#[tokio::test]
async fn a_challenge_goes_from_link_to_rematch_and_keeps_a_tally() {
    for site in Site::each().await {
        let (ann, bob) = (Challenger::guest("ann"), Challenger::member(&site.member("Bob").await));
        let id = site.challenge(&ann, Some(" Ann "), &scoring(1, 11, 25)).await.unwrap();
        let rival = challenges::get(&site.db, None, &id, NOW).await.unwrap().invitation().rival;
        assert_eq!(rival, Some(Rival { name: Some("Ann".to_owned()), score: Some(25), aid: None }));
        let rematch = |who| challenges::rematch(&site.db, who, &id, HOME.parse().unwrap(), NOW);
        let hidden = [
            code(site.rows(&bob, &id).await),
            code(challenges::records(&site.db, &bob, &id, 1).await),
            code(rematch(&bob).await),
        ];
        assert_eq!(hidden, ["not_entered"; 3]);

        site.answer(&bob, &id, &scoring(2, 11, 50), NOW).await.unwrap();
        site.answer(&bob, &id, &scoring(3, 11, 0), NOW).await.unwrap();
        assert!(backend::news::mark(&site.db, &ann, None, NOW).await.unwrap().has_news);
        assert_eq!((site.news(&ann).await, site.news(&bob).await), (Some((false, Some("Bob".to_owned()))), None));
        assert_eq!(site.names(&ann, &id).await, ["Bob", "Ann"]);
        assert_eq!(
            (site.news(&ann).await, challenges::records(&site.db, &bob, &id, 1).await.unwrap().len()),
            (None, 2)
        );

        let next = rematch(&ann).await.unwrap();
        assert_eq!((rematch(&bob).await.as_ref(), site.news(&bob).await), (Ok(&next), None));
        site.answer(&ann, &next, &scoring(4, next.seed(), 25), NOW).await.unwrap();
        assert_eq!((site.news(&ann).await, site.news(&bob).await), (None, Some((true, Some("Ann".to_owned())))));
        site.answer(&bob, &next, &scoring(5, next.seed(), 25), NOW).await.unwrap();
        let rows = site.rows(&bob, &next).await.unwrap();
        let tallies: Vec<_> = rows.iter().map(|row| (row.place, row.tally)).collect();
        assert_eq!(tallies, [(Some(1), Some(Tally { won: 1, lost: 0, drawn: 1 })), (Some(1), None)]);
        assert_eq!(site.news(&bob).await, None);
    }
}

#[tokio::test]
async fn a_senders_later_try_is_marked_and_unranked() {
    for site in Site::each().await {
        let (ann, sender) = (Challenger::guest("ann"), Sender { name: Some("Ann"), is_retry: true });
        let game = raw(&scoring(1, 11, 25));
        let id = challenges::create(&site.db, &ann, sender, game, HOME.parse().unwrap(), NOW).await.unwrap();
        let rival = challenges::get(&site.db, None, &id, NOW).await.unwrap().invitation().rival.unwrap();
        assert_eq!((rival.aid, site.rows(&ann, &id).await.unwrap()[0].place), (Some(Aid::Retry), None));
    }
}

#[tokio::test]
async fn signing_in_takes_the_entries_of_the_games_that_were_added_to_the_account() {
    for site in Site::each().await {
        let (guest, member, games) =
            (Challenger::guest("ann"), site.member("Ada").await, [1, 2].map(|id| scoring(id, 11, 25)));
        let added = site.challenge(&guest, Some("Ann"), &games[0]).await.unwrap();
        let declined = site.challenge(&guest, None, &games[1]).await.unwrap();
        site.sync(&member, 0, &games[..1]).await.unwrap();
        challenges::claim(&site.db, &guest, &member).await.unwrap();
        assert_eq!(site.names(&Challenger::member(&member), &added).await, ["Ada"]);
        assert_eq!(site.names(&guest, &declined).await, ["Ann"]);
    }
}

#[tokio::test]
async fn playing_a_rematch_leaves_unseen_entries_as_news() {
    for site in Site::each().await {
        let (ann, bob) = (Challenger::guest("ann"), Challenger::member(&site.member("Bob").await));
        let id = site.challenge(&ann, Some("Ann"), &scoring(1, 11, 25)).await.unwrap();
        let next = challenges::rematch(&site.db, &ann, &id, HOME.parse().unwrap(), NOW).await.unwrap();
        site.answer(&bob, &id, &scoring(2, 11, 50), NOW).await.unwrap();
        site.answer(&ann, &next, &scoring(3, next.seed(), 25), NOW).await.unwrap();
        assert_eq!(site.news(&ann).await, Some((false, Some("Bob".to_owned()))));
    }
}

#[tokio::test]
async fn what_is_sent_twice_or_at_once_counts_once() {
    for site in Site::each().await {
        let made = site
            .race(4, |site, _| async move {
                site.challenge(&Challenger::guest("ann"), Some("Ann"), &scoring(1, 11, 25)).await.unwrap()
            })
            .await;
        assert!(made.iter().all(|id| *id == made[0]));
        let enter = |site: Site, number| {
            let id = made[0].clone();
            async move { code(site.answer(&Challenger::guest("bob"), &id, &scoring(2 + number, 11, 0), NOW).await) }
        };
        assert_eq!(tally(&site.race(4, enter).await, "ok"), 4);
        assert_eq!((site.count("challenges").await, site.count("challenge_entries").await), (1, 2));
    }
}

#[tokio::test]
async fn a_game_or_a_name_that_will_not_do_is_refused_with_its_cause() {
    for site in Site::each().await {
        let (ann, game) = (Challenger::guest("ann"), scoring(1, 11, 25));
        for (name, expected) in [
            (None, "name_length"),
            (Some("<b>Ann</b>"), "name_characters"),
            (Some(&*"\u{fdfa}".repeat(9_999)), "name_length"),
        ] {
            assert_eq!(code(site.challenge(&ann, name, &game).await), expected);
        }
        let (id, json) = (
            site.challenge(&ann, Some("Ann"), &game).await.unwrap(),
            serde_json::to_string(&scoring(2, 11, 25)).unwrap(),
        );
        let bad = [
            (json.replace("1-9", "1-9 1-9x5"), "can't take this game"),
            (json.replace("link", "pasted"), "pasted"),
            (serde_json::to_string(&scoring(2, 12, 0)).unwrap(), "another deal"),
            (json.replace("1-9", "").replace("seconds_left", "was"), "isn't finished"),
            (json.replace("1-9", &"d1 u ".repeat(30_000)), "100 kB"),
        ];
        for (json, cause) in bad {
            let game = serde_json::value::RawValue::from_string(json).unwrap();
            let refusal = challenges::enter(&site.db, &Challenger::guest("bob"), &id, game, HOME.parse().unwrap(), NOW)
                .await
                .unwrap_err();
            assert!(refusal.to_string().contains(cause), "{refusal}");
        }
        assert_eq!(site.count("challenge_entries").await, 1);
    }
}

#[tokio::test]
async fn it_closes_when_it_is_old_or_full_and_is_forgotten_after_a_year() {
    for site in Site::each().await {
        let (ann, bob) = (Challenger::guest("ann"), Challenger::guest("bob"));
        let id = site.challenge(&ann, Some("Ann"), &scoring(1, 11, 25)).await.unwrap();
        assert_eq!(code(site.answer(&bob, &id, &scoring(2, 11, 0), NOW + OPEN_DAYS * DAY).await), "challenge_closed");

        let numbers =
            format!("WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {MAX_ENTRIES})");
        site.execute(&format!("{numbers} INSERT INTO challengers (id) SELECT 'g' || i FROM n")).await;
        site.execute(&format!("{numbers} INSERT INTO challenge_entries (challenge_id, challenger_id, seat, seen, event, attempt_id, merit, summary, record) SELECT challenge_id, 'g' || i, i, i, i, 'a' || i, i, summary, record FROM n, challenge_entries")).await;
        assert_eq!(code(site.answer(&bob, &id, &scoring(2, 11, 0), NOW).await), "challenge_full");
        assert_eq!(site.rows(&ann, &id).await.unwrap().len(), backend::TOP);

        prune(&site.db, NOW + KEPT_DAYS * DAY - 1).await.unwrap();
        assert_eq!(site.count("challengers").await, i64::from(MAX_ENTRIES));
        prune(&site.db, NOW + KEPT_DAYS * DAY).await.unwrap();
        assert_eq!((code(site.rows(&ann, &id).await), site.count("challengers").await), ("challenge_closed", 0));
    }
}

#[tokio::test]
async fn one_address_makes_only_so_many() {
    let (site, mut codes) = (Site::sqlite().await, Vec::new());
    for number in 0..101 {
        codes.push(code(site.challenge(&Challenger::guest("ann"), Some("Ann"), &scoring(number, 11, 0)).await));
    }
    assert_eq!((tally(&codes, "ok"), codes[100]), (100, "throttled"));
}

#[tokio::test]
async fn an_assisted_entry_is_listed_unranked_and_is_in_no_tally() {
    for site in Site::each().await {
        let json = serde_json::to_string(&scoring(2, 11, 50)).unwrap().replace("unaided", "assisted");
        let (ann, assisted) = (Challenger::guest("ann"), serde_json::from_str(&json).unwrap());
        let id = site.challenge(&ann, Some("Ann"), &scoring(1, 11, 25)).await.unwrap();
        site.answer(&Challenger::guest("bob"), &id, &assisted, NOW).await.unwrap();
        let rows: Vec<_> = site.rows(&ann, &id).await.unwrap().iter().map(|row| (row.place, row.tally)).collect();
        assert_eq!(rows, [(Some(1), None), (None, None)]);
    }
}

#[tokio::test]
async fn an_account_takes_in_a_guests_entries_and_exports_and_deletes_them() {
    for site in Site::each().await {
        let [ann, bob, cy] = ["ann", "bob", "cy"].map(Challenger::guest);
        let id = site.challenge(&ann, Some("Rude"), &scoring(1, 11, 50)).await.unwrap();
        site.answer(&bob, &id, &scoring(2, 11, 25), NOW).await.unwrap();
        site.answer(&cy, &id, &scoring(3, 11, 0), NOW).await.unwrap();

        let neutral = replace_name(&site.db, "RUDE").await.unwrap();
        challenges::rename(&site.db, &ann, "Ruder").await.unwrap();
        assert_eq!(code(challenges::rename(&site.db, &bob, "rude").await), "name_taken");
        let (signed_up, signed_in) = (site.member("Bob").await, site.member("Cy").await);
        challenges::adopt(&site.db, &bob, &signed_up).await.unwrap();
        site.answer(&Challenger::member(&signed_in), &id, &scoring(3, 11, 0), NOW).await.unwrap();
        assert_eq!(site.names(&ann, &id).await, [&neutral, "Bob", "Cy"]);
        assert_eq!(code(site.answer(&cy, &id, &scoring(3, 11, 0), NOW).await), "game_invalid");

        assert!(site.export(&signed_up, NOW).await.contains(id.as_str()));
        delete(&site.db, &signed_up, PASSWORD, NOW).await.unwrap();
        assert_eq!(site.names(&ann, &id).await, [&neutral, "Cy"]);
    }
}

#[tokio::test]
async fn nobody_takes_the_place_of_a_sender_who_has_gone() {
    for site in Site::each().await {
        let ada = site.member("Ada").await;
        let id = site.challenge(&Challenger::member(&ada), None, &scoring(1, 11, 25)).await.unwrap();
        site.answer(&Challenger::guest("bob"), &id, &scoring(2, 11, 50), NOW).await.unwrap();
        backend::accounts::delete(&site.db, &ada, PASSWORD, NOW).await.unwrap();
        backend::upkeep(&site.db, NOW).await.unwrap();
        assert_eq!(challenges::get(&site.db, None, &id, NOW).await.unwrap().invitation().rival, None);
    }
}
