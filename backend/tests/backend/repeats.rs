//! A form that is sent again takes effect once, and gets its true result.

use backend::accounts::{Welcome, change_password, replace_recovery_code, reset_password, sign_in, sign_up};
use backend::tournaments::{Form, create};
use backend::{FormKey, prune, sessions};

use crate::contest::{CLOSING, DAY, HOUR, form};
use crate::site::{HOME, NOW, PASSWORD, Site, code, from};

const NEW_PASSWORD: &str = "a tangled web";

fn key() -> FormKey {
    FormKey::issue().try_into().unwrap()
}

fn secrets(welcome: Welcome) -> [String; 2] {
    [welcome.session.token.expose().to_owned(), welcome.recovery_code.expose().to_owned()]
}

/// Sends a form three times at once and then once more, and gives the one answer that they all got.
async fn repeated<T, F>(site: &Site, send: impl Fn(Site, FormKey) -> F) -> T
where
    T: PartialEq + std::fmt::Debug + Send + 'static,
    F: Future<Output = T> + Send + 'static,
{
    let key = key();
    let answers = site.race(3, |site, _| send(site, key)).await;
    let last = send(site.clone(), key).await;
    for answer in answers {
        assert_eq!(answer, last);
    }
    last
}

#[tokio::test]
async fn signing_up_and_resetting_give_one_session_and_one_code() {
    for site in Site::each().await {
        let up = |site: Site, key| async move {
            sign_up(&site.db, "ada", PASSWORD, from(HOME), key, NOW).await.map(secrets)
        };
        let [_, first] = repeated(&site, up).await.unwrap();
        assert_eq!(site.count("sessions").await, 1);

        let reset = |site: Site, key| {
            let first = first.clone();
            async move { reset_password(&site.db, "ada", &first, NEW_PASSWORD, from(HOME), key, NOW).await.map(secrets) }
        };
        let [token, second] = repeated(&site, reset).await.unwrap();
        assert!(sessions::member(&site.db, &token, NOW).await.unwrap().is_some());
        assert_eq!(code(reset(site.clone(), key()).await), "wrong_recovery_code");
        assert_eq!(code(reset_password(&site.db, "ada", &second, PASSWORD, from(HOME), key(), NOW).await), "ok");
    }
}

#[tokio::test]
async fn a_members_forms_take_effect_once() {
    for site in Site::each().await {
        let member = site.member("ada").await;
        let enter = |site: Site, key| async move {
            sign_in(&site.db, "ada", PASSWORD, from(HOME), key, NOW).await.unwrap().token.expose().to_owned()
        };
        repeated(&site, enter).await;
        assert_eq!(site.count("sessions").await, 2);

        let host = |site: Site, key| {
            let member = member.clone();
            async move { create(&site.db, &member, form(0), key, NOW).await }
        };
        repeated(&site, host).await.unwrap();
        assert_eq!(site.count("tournaments").await, 1);

        let change = |site: Site, key| {
            let member = member.clone();
            async move { change_password(&site.db, &member, PASSWORD, NEW_PASSWORD, key, NOW).await }
        };
        repeated(&site, change).await.unwrap();

        let replace = |site: Site, key| {
            let member = member.clone();
            async move {
                replace_recovery_code(&site.db, &member, NEW_PASSWORD, key, NOW).await.unwrap().expose().to_owned()
            }
        };
        let shown = repeated(&site, replace).await;
        assert_eq!(code(reset_password(&site.db, "ada", &shown, PASSWORD, from(HOME), key(), NOW).await), "ok");
    }
}

#[tokio::test]
async fn a_key_gives_nothing_without_the_same_fields() {
    for site in Site::each().await {
        let key = key();
        let ada = sign_up(&site.db, "ada", PASSWORD, from(HOME), key, NOW).await.unwrap().session.member;
        assert_eq!(code(sign_up(&site.db, "ada", NEW_PASSWORD, from(HOME), key, NOW).await), "name_taken");

        let first = create(&site.db, &ada, form(0), key, NOW).await.unwrap();
        let later = Form { closes_at: CLOSING + 5000, ..form(0) };
        assert_eq!(create(&site.db, &ada, later, key, NOW + 5000).await.unwrap(), first);
        assert_ne!(create(&site.db, &ada, form(5), key, NOW).await.unwrap(), first);
        assert_ne!(create(&site.db, &site.member("bob").await, form(0), key, NOW).await.unwrap(), first);
    }
}

#[tokio::test]
async fn a_late_repeat_shows_no_code_and_changes_none() {
    for site in Site::each().await {
        let (first, second) = (key(), key());
        let up = |now| sign_up(&site.db, "ada", PASSWORD, from(HOME), first, now);
        let ada = up(NOW).await.unwrap().session.member;
        assert_eq!(code(up(NOW + HOUR).await), "already_done");

        let replace = |now| replace_recovery_code(&site.db, &ada, PASSWORD, second, now);
        let shown = replace(NOW).await.unwrap();
        assert_eq!(code(up(NOW).await), "already_done");
        prune(&site.db, NOW + 89 * DAY).await.unwrap();
        assert_eq!(code(replace(NOW + 89 * DAY).await), "already_done");
        assert_eq!(replace(NOW).await.unwrap().expose(), shown.expose());
        prune(&site.db, NOW + 90 * DAY).await.unwrap();
        assert_eq!(site.count("receipts").await, 0);
    }
}

#[tokio::test]
async fn no_repeat_brings_back_what_has_been_undone() {
    for site in Site::each().await {
        let key = key();
        let up = || sign_up(&site.db, "ada", PASSWORD, from(HOME), key, NOW);
        sessions::sign_out(&site.db, &up().await.unwrap().session.member).await.unwrap();
        assert_eq!(code(up().await), "already_done");

        let enter = || sign_in(&site.db, "ada", PASSWORD, from(HOME), key, NOW);
        let ended = enter().await.unwrap();
        sessions::sign_out(&site.db, &ended.member).await.unwrap();
        let session = enter().await.unwrap();
        assert!(site.is_live(&session).await && !site.is_live(&ended).await);

        let change = |current, new| change_password(&site.db, &session.member, current, new, key, NOW);
        change(PASSWORD, NEW_PASSWORD).await.unwrap();
        assert_eq!(code(enter().await), "wrong_credentials");
        change(NEW_PASSWORD, PASSWORD).await.unwrap();
        change(PASSWORD, NEW_PASSWORD).await.unwrap();
        assert_eq!(code(site.sign_in("ada", NEW_PASSWORD, HOME).await), "ok");
    }
}
