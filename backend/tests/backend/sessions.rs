use backend::prune;
use backend::sessions::{LIFETIME_MS, devices, member, sign_out, sign_out_device, sign_out_others};

use crate::site::{HOME, MINUTE, NOW, PASSWORD, Site};

#[tokio::test]
async fn a_session_slides_with_use_and_expires_without() {
    for site in Site::each().await {
        let token = site.sign_up("ada").await.session.token;
        let renewed = async |now| member(&site.db, token.expose(), now).await.unwrap().map(|it| it.was_renewed());
        assert_eq!(renewed(NOW + 59 * MINUTE).await, Some(false));
        assert_eq!(renewed(NOW + LIFETIME_MS).await, None);
        assert_eq!(renewed(NOW + LIFETIME_MS - 1).await, Some(true));
        assert_eq!(renewed(NOW + LIFETIME_MS).await, Some(false));
        assert!(member(&site.db, "no\0token", NOW).await.unwrap().is_none());
    }
}

#[tokio::test]
async fn devices_are_listed_and_signed_out_by_their_owner_alone() {
    for site in Site::each().await {
        let (laptop, bob) = (site.sign_up("ada").await.session, site.sign_up("bob").await.session);
        let phone = site.sign_in("ada", PASSWORD, HOME).await.unwrap();
        let tablet = site.sign_in("ada", PASSWORD, HOME).await.unwrap();
        let listed = devices(&site.db, &phone.member, NOW).await.unwrap();
        assert_eq!(listed.iter().map(|device| device.is_current).collect::<Vec<_>>(), [true, false, false]);
        assert_eq!((listed[0].label.as_str(), listed[0].last_seen_at), ("Firefox on Linux", NOW));

        sign_out_device(&site.db, &bob.member, phone.member.device()).await.unwrap();
        sign_out_device(&site.db, &laptop.member, "\0").await.unwrap();
        assert!(site.is_live(&phone).await);
        sign_out_device(&site.db, &laptop.member, phone.member.device()).await.unwrap();
        assert!(!site.is_live(&phone).await && site.is_live(&tablet).await);
        sign_out_others(&site.db, &laptop.member).await.unwrap();
        assert!(!site.is_live(&tablet).await && site.is_live(&laptop).await);
        sign_out(&site.db, &laptop.member).await.unwrap();
        assert!(!site.is_live(&laptop).await && site.is_live(&bob).await);
    }
}

#[tokio::test]
async fn the_device_longest_unused_makes_room() {
    for site in Site::each().await {
        let first = site.sign_up("ada").await.session;
        let id = first.member.id();
        let rows: Vec<_> = (1..100).map(|n| format!("('{n}', '{id}', '{n}', '', 0, {})", NOW + n)).collect();
        site.execute(&format!("INSERT INTO sessions VALUES {}", rows.join(", "))).await;
        let latest = site.sign_in("ada", PASSWORD, HOME).await.unwrap();
        assert!(site.is_live(&latest).await && !site.is_live(&first).await);
        assert_eq!(site.count("sessions").await, 100);
    }
}

#[tokio::test]
async fn pruning_takes_only_what_has_expired() {
    for site in Site::each().await {
        site.sign_up("ada").await;
        assert_eq!(prune(&site.db, NOW).await, Ok(0));
        assert_eq!(prune(&site.db, NOW + 15 * MINUTE).await, Ok(1));
        assert_eq!(site.count("sessions").await, 1);
        assert_eq!(prune(&site.db, NOW + LIFETIME_MS).await, Ok(2));
        assert_eq!((site.count("sessions").await, site.count("throttles").await), (0, 0));
    }
}
