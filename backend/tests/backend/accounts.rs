use backend::accounts::{change_password, delete, rename, replace_name, reset_password, sign_in, sign_up};
use backend::sessions::{LIFETIME_MS, Session, deleted_account};
use backend::{Error, FormKey, prune};
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use crate::play::begun;
use crate::site::{HOME, NOW, PASSWORD, Site, code, from, tally};

const NEW_PASSWORD: &str = "a tangled web";

#[tokio::test]
async fn names_ignore_case_and_spaces() {
    for site in Site::each().await {
        let member = site.member("  Zoë  Straße ").await;
        assert_eq!((member.name(), member.id().len()), ("Zoë Straße", 16));
        assert_eq!(site.sign_in("ZOE\u{308} STRASSE ", PASSWORD, HOME).await.unwrap().member.id(), member.id());
        assert_eq!(code(sign_up(&site.db, "zoë straße", PASSWORD, from(HOME), FormKey::NONE, NOW).await), "name_taken");
    }
}

#[tokio::test]
async fn names_take_the_marks_and_joiners_of_their_script() {
    for site in Site::each().await {
        for name in ["प्रिया", "น้ำฝน", "مُحَمَّد", "தமிழ்", "ကျော်", "Ọ̀ṣun", "علی\u{200c}رضا", "ශ්\u{200d}රී"]
        {
            let member = site.member(name).await;
            assert!(member.name().nfc().eq(name.nfc()), "{name}");
            assert_eq!(site.sign_in(name, PASSWORD, HOME).await.unwrap().member.id(), member.id());
        }
        assert_eq!(code(sign_up(&site.db, "علیرضا", PASSWORD, from(HOME), FormKey::NONE, NOW).await), "name_taken");
    }
}

#[tokio::test]
async fn a_name_that_only_the_first_release_allowed_still_signs_in() {
    for site in Site::each().await {
        site.sign_up("ada").await;
        for name in ["\u{93f}\u{915}", "\u{e01}\u{e34}\u{e34}"] {
            assert_eq!(
                code(sign_up(&site.db, name, PASSWORD, from(HOME), FormKey::NONE, NOW).await),
                "name_characters"
            );
            site.execute(&format!("UPDATE accounts SET name = '{name}', name_key = '{name}'")).await;
            assert_eq!(site.sign_in(name, PASSWORD, HOME).await.unwrap().member.name(), name);
        }
    }
}

#[tokio::test]
async fn bad_names_and_passwords_are_refused_with_the_cause() {
    for site in Site::each().await {
        for (name, password, expected) in [
            (" a ", PASSWORD, "name_length"),
            (&"a".repeat(33), PASSWORD, "name_length"),
            ("<b>ada", PASSWORD, "name_characters"),
            ("ada\0", PASSWORD, "name_characters"),
            ("..", PASSWORD, "name_characters"),
            ("\u{3164}\u{3164}", PASSWORD, "name_characters"),
            ("ada \u{301}", PASSWORD, "name_characters"),
            ("ada\u{fe0f}", PASSWORD, "name_characters"),
            ("ada\u{20dd}", PASSWORD, "name_characters"),
            ("ad\u{200d}a", PASSWORD, "name_characters"),
            ("ax\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}", PASSWORD, "name_characters"),
            ("ada", "seven 7", "password_length"),
            ("ada", &"ab".repeat(129), "password_length"),
            ("ada", "Password", "password_guessable"),
            ("ada", "Trustno1", "password_guessable"),
            ("ada", "1qaz2wsx3edc", "password_guessable"),
            ("ada", "solitaire", "password_guessable"),
            ("ada", "aaaaaaaaa", "password_guessable"),
            ("lovelace", "LOVELACE", "password_guessable"),
        ] {
            assert_eq!(
                code(sign_up(&site.db, name, password, from(HOME), FormKey::NONE, NOW).await),
                expected,
                "{name}"
            );
        }
        assert_eq!(site.count("accounts").await, 0);
    }
}

#[tokio::test]
async fn wrong_name_and_wrong_password_get_one_answer() {
    for site in Site::each().await {
        site.sign_up("ada").await;
        for (name, password) in [("ada", "wrong"), ("bob", PASSWORD), ("\0", PASSWORD), ("", "")] {
            assert_eq!(site.sign_in(name, password, HOME).await.unwrap_err(), Error::WrongCredentials);
        }
    }
}

#[tokio::test]
async fn one_of_racing_sign_ups_gets_the_name() {
    for site in Site::each().await {
        let race = |site: Site, _| async move {
            code(sign_up(&site.db, "ada", PASSWORD, from(HOME), FormKey::NONE, NOW).await)
        };
        let codes = site.race(4, race).await;
        assert_eq!((tally(&codes, "ok"), tally(&codes, "name_taken")), (1, 3));
    }
}

#[tokio::test]
async fn a_new_password_ends_the_other_sessions() {
    for site in Site::each().await {
        let laptop = site.sign_up("ada").await.session;
        let phone = site.sign_in("ada", PASSWORD, HOME).await.unwrap();
        let change = |current, new| change_password(&site.db, &laptop.member, current, new, FormKey::NONE, NOW);
        assert_eq!(code(change("wrong", NEW_PASSWORD).await), "wrong_password");
        assert_eq!(code(change(PASSWORD, "short").await), "password_length");
        assert!(site.is_live(&phone).await);

        change(PASSWORD, NEW_PASSWORD).await.unwrap();
        assert!(site.is_live(&laptop).await && !site.is_live(&phone).await);
        assert_eq!(code(site.sign_in("ada", PASSWORD, HOME).await), "wrong_credentials");
        assert_eq!(code(site.sign_in("ada", NEW_PASSWORD, HOME).await), "ok");
    }
}

#[tokio::test]
async fn no_sign_in_with_the_old_password_outlives_a_racing_change() {
    for site in Site::each().await {
        let (member, twin) = (site.member("ada").await, site.twin().await);
        let sign_ins = async { while twin.sign_in("ada", PASSWORD, HOME).await.is_ok() {} };
        tokio::join!(sign_ins, async {
            change_password(&site.db, &member, PASSWORD, NEW_PASSWORD, FormKey::NONE, NOW).await.unwrap()
        });
        assert_eq!(site.count("sessions").await, 1);
    }
}

#[tokio::test]
async fn a_recovery_code_works_once_and_is_replaced() {
    for site in Site::each().await {
        let first = site.sign_up("ada").await;
        site.sign_up("bob").await;
        let reset = async |name, code: &str, new| {
            reset_password(&site.db, name, code, new, from(HOME), FormKey::NONE, NOW).await
        };
        let typed = first.recovery_code.expose().to_lowercase().replace('-', " ");
        for (name, typed) in [("ada", "AAAAA"), ("ada", ""), ("bob", &typed), ("eve", &typed)] {
            assert_eq!(code(reset(name, typed, NEW_PASSWORD).await), "wrong_recovery_code");
        }
        assert_eq!(code(reset("ada", &typed, "short").await), "password_length");

        let second = reset(" ADA", &typed, NEW_PASSWORD).await.unwrap();
        assert!(site.is_live(&second.session).await && !site.is_live(&first.session).await);
        assert_eq!(code(site.sign_in("ada", NEW_PASSWORD, HOME).await), "ok");
        assert_eq!(code(reset("ada", &typed, PASSWORD).await), "wrong_recovery_code");
        assert_eq!(code(reset("ada", second.recovery_code.expose(), PASSWORD).await), "ok");
    }
}

#[tokio::test]
async fn one_of_racing_resets_spends_the_code() {
    for site in Site::each().await {
        let secret = site.sign_up("ada").await.recovery_code;
        let reset = |site: Site, _| {
            let secret = secret.clone();
            async move {
                code(
                    reset_password(&site.db, "ada", secret.expose(), NEW_PASSWORD, from(HOME), FormKey::NONE, NOW)
                        .await,
                )
            }
        };
        let codes = site.race(4, reset).await;
        assert_eq!((tally(&codes, "ok"), tally(&codes, "wrong_recovery_code")), (1, 3));
    }
}

#[tokio::test]
async fn secrets_are_neither_stored_nor_printed() {
    let site = Site::sqlite().await;
    let key = FormKey::issue();
    let welcome = sign_up(&site.db, "ada", PASSWORD, from(HOME), key.clone().try_into().unwrap(), NOW).await.unwrap();
    site.sign_in(PASSWORD, "ada", HOME).await.unwrap_err();
    site.db.close().await;
    let file = std::fs::read(site.folder.path().join("spider.db")).unwrap();
    let text = format!("{welcome:?}{}", String::from_utf8_lossy(&file));
    assert!(text.contains("$argon2id$"));
    let recovery_code = welcome.recovery_code.expose();
    for secret in [PASSWORD, HOME, &key, welcome.session.token.expose(), recovery_code, &recovery_code.replace('-', "")]
    {
        assert!(!text.contains(secret));
    }
}

#[tokio::test]
async fn an_export_holds_only_the_members_data() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("Ada").await, site.member("bob").await);
        site.sync(&ada, 0, &[begun(1), begun(2)]).await.unwrap();
        site.sync(&bob, 0, &[begun(3)]).await.unwrap();
        let export: Value = serde_json::from_str(&site.export(&ada, NOW).await).unwrap();
        assert_eq!(export["account"], json!({"id": ada.id(), "name": "Ada", "created_at": NOW}));
        assert_eq!(export["games"], json!([begun(1), begun(2)]));
        assert_eq!(export["devices"].as_array().unwrap().len(), 1);
    }
}

#[tokio::test]
async fn deleting_takes_the_password_and_leaves_other_accounts_whole() {
    for site in Site::each().await {
        let (ada, bob) = (site.member("ada").await, site.member("bob").await);
        site.sync(&ada, 0, &[begun(1)]).await.unwrap();
        site.sync(&bob, 0, &[begun(1)]).await.unwrap();
        assert_eq!(code(delete(&site.db, &ada, "wrong", NOW).await), "wrong_password");

        delete(&site.db, &ada, PASSWORD, NOW).await.unwrap();
        assert!(site.sync(&ada, 0, &[begun(2)]).await.unwrap_err().failure().is_account_deleted);
        assert_eq!((site.count("games").await, site.count("sessions").await), (1, 1));
        assert_eq!(site.games(&bob).await, [begun(1)]);
        assert_eq!(site.games(&site.member("ada").await).await, []);
    }
}

#[tokio::test]
async fn a_deleted_accounts_devices_can_learn_of_it_until_they_would_have_expired() {
    for site in Site::each().await {
        let (laptop, bob) = (site.sign_up("ada").await.session, site.sign_up("bob").await.session);
        let phone =
            sign_in(&site.db, "ada", PASSWORD, from(HOME), FormKey::issue().try_into().unwrap(), NOW).await.unwrap();
        let deleted = async |session: &Session| deleted_account(&site.db, session.token.expose()).await.unwrap();
        delete(&site.db, &laptop.member, "wrong", NOW).await.unwrap_err();
        assert_eq!(deleted(&phone).await, None);

        let race = |site: Site, _| {
            let member = laptop.member.clone();
            async move { code(delete(&site.db, &member, PASSWORD, NOW).await) }
        };
        let codes = site.race(2, race).await;
        assert_eq!((tally(&codes, "ok"), tally(&codes, "signed_out")), (1, 1));
        assert_eq!((deleted(&phone).await.as_deref(), deleted(&bob).await), (Some(laptop.member.id()), None));
        assert_eq!(site.count("receipts").await, 0);
        prune(&site.db, NOW + LIFETIME_MS).await.unwrap();
        assert_eq!(deleted(&phone).await, None);
    }
}

#[tokio::test]
async fn a_common_password_that_an_account_already_has_signs_in() {
    let hash = argon2::PasswordHasher::hash_password(&argon2::Argon2::default(), b"trustno1").unwrap();
    for site in Site::each().await {
        site.member("ada").await;
        site.execute(&format!("UPDATE accounts SET password_hash = '{hash}'")).await;
        assert_eq!(code(site.sign_in("ada", "trustno1", HOME).await), "ok");
    }
}

#[tokio::test]
async fn an_export_runs_over_pages_and_is_left_open_if_the_account_goes() {
    for site in Site::each().await {
        let (ada, games) = (site.member("ada").await, (0..450).map(begun).collect::<Vec<_>>());
        for batch in games.chunks(100) {
            site.sync(&ada, 0, batch).await.unwrap();
        }
        assert_eq!(serde_json::from_str::<Value>(&site.export(&ada, NOW).await).unwrap()["games"], json!(games));

        let pieces = backend::export(&site.db, &ada, NOW).await.unwrap();
        site.execute("DELETE FROM accounts").await;
        assert_eq!(futures_util::TryStreamExt::try_collect::<String>(pieces).await, Err(Error::AccountDeleted));
    }
}

#[tokio::test]
async fn a_deletion_that_is_cut_short_has_shut_the_account_and_is_finished_later() {
    let site = Site::sqlite().await;
    let (ada, games) = (site.sign_up("ada").await.session, (0..450).map(begun).collect::<Vec<_>>());
    for batch in games.chunks(100) {
        site.sync(&ada.member, 0, batch).await.unwrap();
    }
    let failure = "WHEN (SELECT count(*) FROM games) < 100 BEGIN SELECT raise(ABORT, 'cut short'); END";
    site.execute(&format!("CREATE TRIGGER failure BEFORE DELETE ON games {failure}")).await;
    delete(&site.db, &ada.member, PASSWORD, NOW).await.unwrap();
    assert_eq!((site.count("games").await, site.is_live(&ada).await), (250, false));
    assert_eq!(code(site.sign_in("ada", PASSWORD, HOME).await), "wrong_credentials");
    assert_eq!(site.sync(&ada.member, 0, &[begun(500)]).await.unwrap_err(), Error::AccountDeleted);
    assert_eq!(site.games(&site.member("ada").await).await, []);

    site.execute("DROP TRIGGER failure").await;
    prune(&site.db, NOW).await.unwrap();
    assert_eq!((site.count("games").await, site.count("accounts").await), (0, 1));
}

#[tokio::test]
async fn a_member_whose_name_was_removed_chooses_another_once() {
    for site in Site::each().await {
        let (rude, _bob) = (site.member("rude").await, site.member("bob").await);
        assert_eq!(code(rename(&site.db, &rude, "ada").await), "name_fixed");
        replace_name(&site.db, "rude").await.unwrap();
        for (name, outcome) in [
            ("RUDE", "name_taken"),
            ("Bob", "name_taken"),
            ("#", "name_length"),
            ("Ada", "ok"),
            ("Ada", "ok"),
            ("Cy", "name_fixed"),
        ] {
            assert_eq!(code(rename(&site.db, &rude, name).await), outcome, "{name}");
        }
        assert_eq!(site.sign_in("ada", PASSWORD, HOME).await.unwrap().member.name(), "Ada");
        assert_eq!(code(sign_up(&site.db, "rude", PASSWORD, from(HOME), FormKey::NONE, NOW).await), "name_taken");
    }
}
