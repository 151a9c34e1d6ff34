use serde_json::json;

use crate::http::site;
use crate::support::{Client, Reply};

fn language(page: &Reply) -> &str {
    let html = page.body.split("<html").nth(1).unwrap();
    html.split(" lang=\"").nth(1).unwrap().split('"').next().unwrap()
}

fn choose(member: &Client, tag: &str, at: u64) {
    let settings = json!({"account": member.account, "settings": {"language": {"value": tag, "at": at}}});
    assert_eq!(member.call("sync", settings).status, 200);
}

#[test]
fn the_browsers_language_chooses() {
    let (server, _folder) = site(&[]);
    for (accepted, tag) in [
        ("de-CH,de;q=0.9,en;q=0.8", "de"),
        ("it, en;q=0.5, fr;q=0.7", "fr"),
        ("ja;q=0, es;q=0.1", "es"),
        ("pt-PT", "pt-BR"),
        ("zh-CN", "zh-Hans"),
        ("RU", "ru"),
        ("it", "en"),
        ("*", "en"),
        ("de;q=NaN, ;;, fr;q=", "en"),
    ] {
        assert_eq!(language(&server.client().with("accept-language", accepted).get("/rules")), tag, "{accepted}");
    }
}

#[test]
fn a_setting_overrides_the_browser_and_an_address_overrides_both() {
    let (server, _folder) = site(&[]);
    let guest = server.client().with("accept-language", "fr");
    assert_eq!(language(&guest.with("cookie", "spider_language=es.5").get("/")), "es");
    assert_eq!(language(&guest.with("cookie", "spider_language=auto.5").get("/")), "fr");
    assert_eq!(language(&guest.get("/?lang=%22%3E")), "fr");

    let linked = guest.get("/?seed=1&amp;lang=ja");
    assert_eq!(language(&linked), "ja");
    let cookie = linked.header("set-cookie").split(';').next().unwrap();
    assert_eq!(language(&guest.with("cookie", cookie).get("/daily")), "ja", "the page's links stay in its language");

    let member = guest.enter("signup", "first");
    choose(&member, "ru", 10);
    assert_eq!([language(&member.get("/account")), language(&member.get("/account?lang=de"))], ["ru", "de"]);
    choose(&member, "auto", 11);
    assert_eq!(language(&member.get("/account")), "fr");
}

#[test]
fn a_page_names_its_other_languages_and_its_preview_is_in_its_own() {
    let (server, _folder) = site(&[]);
    let page = server.client().get("/?seed=1&suits=2&lang=de");
    assert!(page.headers.get_all("vary").iter().any(|vary| vary.to_str().unwrap().contains("accept-language")));
    assert_eq!(page.body.matches("hreflang=").count(), 9);
    assert!(page.body.contains("/?seed=1&amp;suits=2&amp;lang=pt-BR\""));
    let preview = page.body.split('<').find(|tag| tag.contains("og:description")).unwrap();
    assert!(preview.contains("Klassisch, 2 Farben"), "{preview}");
}

#[test]
fn a_refusal_is_worded_for_the_player_and_its_code_stays() {
    let (server, _folder) = site(&[]);
    let refusal = |tag| {
        let client = server.client().with("accept-language", tag);
        client.call("login", json!({"username": "nobody", "password": "a wrong guess"})).json()
    };
    assert_eq!(refusal("en"), json!({"code": "wrong_credentials", "message": "Wrong username or password."}));
    assert_eq!(refusal("de")["code"], "wrong_credentials");
    assert!(refusal("de")["message"].as_str().unwrap().contains("Passwort"));
    assert_eq!(language(&server.client().with("accept-language", "ja").get("/nowhere")), "ja");
}

#[test]
fn requests_that_share_a_thread_keep_their_languages() {
    let (server, _folder) = site(&[]);
    let member = server.client().enter("signup", "first");
    std::thread::scope(|scope| {
        for (tag, heading) in [("de", "Geräte"), ("en", "Devices"), ("ru", "Устройства"), ("fr", "Appareils")]
        {
            let member = member.with("accept-language", tag);
            scope.spawn(move || {
                for page in (0..25).map(|_| member.get("/account")) {
                    assert!(language(&page) == tag && page.body.contains(heading), "{tag}");
                }
            });
        }
    });
}
