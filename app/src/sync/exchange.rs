//! One round with the server: changes go up, and changes come down.

use engine::Attempt;
use serde::Deserialize;

use crate::browser;
use crate::settings::Settings;
use crate::store::{Store, to_json};

const GAMES_PER_REQUEST: usize = 100;
/// A request takes no further game once it is this large.
const REQUEST_BYTES: usize = 500_000;

pub enum Outcome {
    Done,
    /// There is more to send or fetch.
    More,
    /// The server won't take the game with this id, for this reason.
    Refused(String, String),
    SignedOut,
    /// The server answered, but can save nothing for this reason.
    Failed(String),
    Unreachable,
}

#[derive(Deserialize)]
struct Reply {
    cursor: u64,
    more: bool,
    #[serde(default)]
    reset: bool,
    games: Vec<Attempt>,
    settings: Settings,
}

#[derive(Deserialize)]
struct Failure {
    code: String,
    message: String,
    game: Option<usize>,
}

pub async fn exchange(store: Store, account: &str, refused: &[String]) -> Outcome {
    let (mut sending, mut games, mut names, mut times) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (mut settings, mut bytes, mut is_full) = (Settings::default(), 0, false);
    for unsent in store.unsent().filter(|unsent| !refused.contains(&unsent.name)) {
        is_full = games.len() == GAMES_PER_REQUEST || bytes > REQUEST_BYTES;
        if is_full {
            break;
        }
        match unsent.name.parse() {
            Ok(id) => {
                if let Some(attempt) = store.game(id).await.filter(|attempt| !attempt.is_blank()) {
                    let json = to_json(&attempt);
                    bytes += json.len();
                    // Oldest first, since the first attempt at a daily deal to arrive is the one that ranks.
                    let place = times.partition_point(|&time| time < attempt.touched_at());
                    times.insert(place, attempt.touched_at());
                    games.insert(place, json);
                    names.insert(place, unsent.name.clone());
                }
            }
            Err(_) => settings = store.settings(),
        }
        sending.push(unsent);
    }
    let (since, games, settings) = (to_json(&store.cursor()), games.join(","), to_json(&settings));
    let request = format!(r#"{{"account":"{account}","since":{since},"games":[{games}],"settings":{settings}}}"#);

    let Some((status, body)) = browser::post("/api/v1/sync", &request).await else { return Outcome::Unreachable };
    if status != 200 {
        return failure(status, &body, &names);
    }
    let Ok(reply) = serde_json::from_str::<Reply>(&body) else { return Outcome::Unreachable };
    sending.iter().for_each(|sent| store.mark_sent(sent));
    if reply.reset {
        store.queue_everything();
    }
    store.merge_settings(reply.settings);
    let has_games = !reply.games.is_empty();
    for attempt in reply.games {
        store.absorb(attempt).await;
    }
    store.set_cursor(reply.cursor);
    Store::announce_arrivals();
    if has_games {
        store.tidy().await;
    }
    if reply.more || reply.reset || is_full { Outcome::More } else { Outcome::Done }
}

fn failure(status: u16, body: &str, sent: &[String]) -> Outcome {
    let Ok(Failure { code, message, game }) = serde_json::from_str(body) else { return Outcome::Unreachable };
    match game.and_then(|index| sent.get(index)) {
        Some(name) => Outcome::Refused(name.clone(), message),
        None if status == 401 || code == "other_account" => Outcome::SignedOut,
        None if code.contains("setting") => Outcome::Refused("settings".to_owned(), message),
        None if code == "busy" => Outcome::Unreachable,
        None => Outcome::Failed(message),
    }
}
