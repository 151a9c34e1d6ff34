use backend::Error;
use backend::FormKey;
use backend::accounts::{delete, reset_password, sign_in, sign_up};

use crate::site::{HOME, MINUTE, NOW, PASSWORD, Site, code, from, tally};

const STRANGER: &str = "198.51.100.7";

async fn guess_code(site: &Site, name: &str, address: &str) -> &'static str {
    code(reset_password(&site.db, name, "wrong", PASSWORD, from(address), FormKey::NONE, NOW).await)
}

#[tokio::test]
async fn racing_guesses_get_ten_tries_and_lock_out_only_the_guesser() {
    for site in Site::each().await {
        site.sign_up("ada").await;
        site.sign_up("bob").await;
        let codes = site.race(16, |site, _| async move { code(site.sign_in("ada", "wrong", STRANGER).await) }).await;
        assert_eq!((tally(&codes, "wrong_credentials"), tally(&codes, "throttled")), (10, 6));

        let later =
            |minutes| sign_in(&site.db, " ADA", PASSWORD, from(STRANGER), FormKey::NONE, NOW + minutes * MINUTE);
        assert_eq!(later(14).await.unwrap_err(), Error::Throttled { retry_after_seconds: 60 });
        assert_eq!(code(site.sign_in("ada", PASSWORD, HOME).await), "ok");
        assert_eq!(code(site.sign_in("bob", PASSWORD, STRANGER).await), "ok");
        assert_eq!(guess_code(&site, "ada", STRANGER).await, "wrong_recovery_code");
        assert_eq!(code(later(15).await), "ok");
    }
}

#[tokio::test]
async fn right_passwords_cost_no_tries() {
    for site in Site::each().await {
        site.sign_up("ada").await;
        for _ in 0..11 {
            site.sign_in("ada", PASSWORD, HOME).await.unwrap();
        }
    }
}

#[tokio::test]
async fn a_siege_from_many_addresses_slows_guessers_and_admits_the_owner() {
    for site in Site::each().await {
        let secret = site.sign_up("ada").await.recovery_code;
        for host in 0..30 {
            guess_code(&site, "ada", &format!("203.0.113.{host}")).await;
        }
        let codes = site.race(5, |site, _| async move { guess_code(&site, "ada", STRANGER).await }).await;
        assert_eq!((tally(&codes, "wrong_recovery_code"), tally(&codes, "throttled")), (2, 3));
        assert_eq!(
            code(reset_password(&site.db, "ada", secret.expose(), PASSWORD, from(HOME), FormKey::NONE, NOW).await),
            "ok"
        );
    }
}

#[tokio::test]
async fn an_address_is_limited_across_names() {
    for site in Site::each().await {
        for n in 0..200 {
            assert_eq!(guess_code(&site, &format!("player {n}"), STRANGER).await, "wrong_recovery_code");
        }
        assert_eq!(code(site.sign_in("ada", PASSWORD, &format!("::ffff:{STRANGER}")).await), "throttled");
        assert_eq!(guess_code(&site, "ada", HOME).await, "wrong_recovery_code");
    }
}

#[tokio::test]
async fn an_ipv6_network_is_one_address_and_unknown_names_are_throttled_too() {
    for site in Site::each().await {
        for host in 0..10 {
            guess_code(&site, "nobody", &format!("2001:db8:0:1:{host}::1")).await;
        }
        assert_eq!(guess_code(&site, "nobody", "2001:db8:0:1:ffff::2").await, "throttled");
        assert_eq!(guess_code(&site, "nobody", "2001:db8:0:2::1").await, "wrong_recovery_code");
    }
}

#[tokio::test]
async fn a_borrowed_session_gets_ten_guesses() {
    for site in Site::each().await {
        let borrowed = site.member("ada").await;
        for _ in 0..10 {
            assert_eq!(code(delete(&site.db, &borrowed, "wrong", NOW).await), "wrong_password");
        }
        assert_eq!(code(delete(&site.db, &borrowed, PASSWORD, NOW).await), "throttled");
        let owner = site.sign_in("ada", PASSWORD, HOME).await.unwrap().member;
        assert_eq!(code(delete(&site.db, &owner, PASSWORD, NOW).await), "ok");
    }
}

#[tokio::test]
async fn an_address_gets_a_thousand_sign_ups() {
    for site in Site::each().await {
        site.sign_up("first").await;
        site.execute("UPDATE throttles SET tries = 999").await;
        site.sign_up("thousandth").await;
        assert_eq!(code(sign_up(&site.db, "ada", PASSWORD, from(HOME), FormKey::NONE, NOW).await), "throttled");
        assert_eq!(code(sign_up(&site.db, "ada", PASSWORD, from(STRANGER), FormKey::NONE, NOW).await), "ok");
    }
}

#[tokio::test]
async fn guesses_from_any_number_of_addresses_are_bounded_and_the_owner_still_gets_in() {
    let site = Site::sqlite().await;
    let welcome = site.sign_up("ada").await;
    let proof = backend::accounts::browser_proof(&site.db, &welcome.session.member).await.unwrap();
    let mut codes = Vec::new();
    for host in 0..102 {
        codes.push(code(site.sign_in("ada", "wrong", &format!("203.0.113.{host}")).await));
    }
    assert_eq!((tally(&codes, "wrong_credentials"), tally(&codes, "throttled")), (100, 2));

    let forged = format!("0{}", proof.expose());
    for (proof, answer) in [(None, "throttled"), (Some(forged.as_str()), "throttled"), (Some(proof.expose()), "ok")] {
        let client = backend::Client { proof, ..from(HOME) };
        assert_eq!(
            code(backend::accounts::sign_in(&site.db, "ada", PASSWORD, client, FormKey::NONE, NOW).await),
            answer
        );
    }
    let secret = welcome.recovery_code;
    reset_password(&site.db, "ada", secret.expose(), PASSWORD, from(HOME), FormKey::NONE, NOW).await.unwrap();
    assert_eq!(code(site.sign_in("ada", PASSWORD, "203.0.113.0").await), "ok");
}
