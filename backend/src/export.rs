//! A member's export. It can run to hundreds of megabytes, so its long lists are read and written a page at a time.

use std::collections::BTreeMap;

use engine::Mode;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use protocol::settings::Settings;
use serde::Serialize;

use crate::limits::MAX_GAME_BYTES;
use crate::sessions::{self, Device};
use crate::{
    Database, Error, Member, Result, accounts, challenges, chips, daily, facts, games, ratings, referee, settings,
    tournaments,
};

const VERSION: u32 = 1;
const PAGE_BYTES: usize = 250_000;

/// All but the long lists.
#[derive(Serialize)]
struct Opening {
    version: u32,
    exported_at: u64,
    account: Account,
    devices: Vec<Device>,
    settings: Settings,
    daily_entries: Vec<daily::Entry>,
    /// Each suit count's history.
    ratings: BTreeMap<u8, Vec<ratings::Point>>,
    tournaments: Vec<tournaments::Tournament>,
    ledger: Vec<chips::Line>,
}

#[derive(Serialize)]
struct Account {
    id: String,
    name: String,
    created_at: u64,
}

/// Everything stored about the member, but for the hashes of their secrets and their unsettled games, as the pieces
/// of one JSON object. After a failure the object is left open, so it can't pass for a whole one.
pub async fn export(
    db: &Database,
    member: &Member,
    now: u64,
) -> Result<impl Stream<Item = Result<String>> + Send + use<>> {
    let room = db.budget().reserve(member.id(), PAGE_BYTES + MAX_GAME_BYTES)?;
    let mut opening = json(&opening(db, member, now).await?)?;
    opening.pop();

    let games = list("games", db, member, |db, member, after| async move {
        let page = games::page(&db, &member, after, PAGE_BYTES).await?;
        page.into_iter().map(|(id, json)| Ok((id, games::raw(json)?))).collect()
    });
    let facts =
        list(
            "facts",
            db,
            member,
            |db, member, after| async move { facts::page(&db, &member, after, PAGE_BYTES).await },
        );
    let refereed =
        list(
            "refereed_games",
            db,
            member,
            |db, member, after| async move { referee::records(&db, &member, after).await },
        );
    let entries = list("challenge_entries", db, member, |db, member, after| async move {
        challenges::exported(&db, &member, after).await
    });
    let (db, member) = (db.clone(), member.clone());
    let closing = async move {
        drop(room);
        // Were the account deleted meanwhile, its lists would seem to have ended.
        accounts::created_at(&db, &member).await.map(|_| "}".to_owned())
    };
    Ok(stream::iter([Ok(opening)])
        .chain(games)
        .chain(facts)
        .chain(refereed)
        .chain(entries)
        .chain(stream::once(closing)))
}

async fn opening(db: &Database, member: &Member, now: u64) -> Result<Opening> {
    let created_at = accounts::created_at(db, member).await?;
    let mut ratings = BTreeMap::new();
    for &suits in Mode::Timed.suit_counts() {
        ratings.insert(suits, ratings::history(db, member, suits, now).await?);
    }
    Ok(Opening {
        version: VERSION,
        exported_at: now,
        account: Account { id: member.id().to_owned(), name: member.name().to_owned(), created_at },
        devices: sessions::devices(db, member, now).await?,
        settings: settings::settings(db, member).await?,
        daily_entries: daily::entries(db, member).await?,
        ratings,
        tournaments: tournaments::of_member(db, member, i64::MAX, now).await?,
        ledger: chips::lines(db, member, i64::MAX).await?,
    })
}

/// One more field of the object. `page` gives the items that follow a key, each with its own key.
fn list<Key, Item, Page, Read>(
    name: &str,
    db: &Database,
    member: &Member,
    page: Read,
) -> impl Stream<Item = Result<String>> + use<Key, Item, Page, Read>
where
    Key: Default,
    Item: Serialize,
    Page: Future<Output = Result<Vec<(Key, Item)>>>,
    Read: Fn(Database, Member, Key) -> Page,
{
    let (db, member) = (db.clone(), member.clone());
    let pages = stream::try_unfold((Key::default(), ""), move |(after, separator)| {
        let page = page(db.clone(), member.clone(), after);
        async move {
            let (mut keys, items): (Vec<_>, Vec<_>) = page.await?.into_iter().unzip();
            let items = items.iter().map(json).collect::<Result<Vec<_>>>()?.join(",");
            Ok(keys.pop().map(|last| (separator.to_owned() + &items, (last, ","))))
        }
    });
    stream::iter([Ok(format!(",\"{name}\":["))]).chain(pages.into_stream()).chain(stream::iter([Ok("]".to_owned())]))
}

fn json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(Error::internal)
}
