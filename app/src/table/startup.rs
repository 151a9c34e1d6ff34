//! Once the server's page is hydrated: finds the game that the player came for, and starts taking input.

use engine::{Attempt, AttemptId, Deal, Help, Mode, Origin, Outcome, Summary};
use leptos::prelude::*;
use web_sys::UrlSearchParams;

use super::command::Command;
use super::games::{again, fresh_attempt, time_limit};
use super::notice::Notice;
use super::state::Table;
use super::{dialogs, focus, keys, measure, pointer, preferences};
use crate::address::{Address, Intent};
use crate::settings::Settings;
use crate::solving::deals;
use crate::store::Store;
use crate::{browser, sync, words};

pub async fn start(table: Table, account_settings: Settings) {
    Store::here().merge_settings(account_settings);
    match table.own() {
        Some(rendered) => restore(table, rendered.attempt).await,
        None => table.follow_referee(),
    }
    preferences::load(table);
    focus::listen(table);
    keys::listen(table);
    pointer::listen(table);
    dialogs::listen(table);
    preferences::listen(table);
    sync::start();

    // The restored cards are put in place before they may animate.
    browser::drawn().await;
    _ = browser::root().class_list().remove_1("restoring");
    measure::settle();
    table.is_ready.set(true);
}

async fn restore(table: Table, rendered: Attempt) {
    let store = Store::here();
    if !rendered.is_blank() {
        store.absorb(rendered.clone()).await;
    }
    store.adopt_recent().await;
    preferences::load(table);

    let query = UrlSearchParams::new_with_str(&window().location().search().unwrap_or_default());
    let address = Address::read(&|name| query.as_ref().ok()?.get(name));
    open(table, address.clone().unwrap_or_default(), rendered.deal(), remembered_id().is_some()).await;
    match address {
        Err(cause) => table.tell(format!("That link doesn't work: {cause}. Here is another deal.")),
        Ok(_) if browser::root().class_list().contains("session-ended") => table.show(Notice {
            text: "Your session has ended, so you are playing as a guest. Your games are safe.".to_owned(),
            offer: Some(("Get them back", Command::Visit("/login"))),
        }),
        Ok(_) => {}
    }
    table.stop_clock_while_hidden();
}

fn remembered_id() -> Option<AttemptId> {
    window().history().ok()?.state().ok()?.as_string()?.parse().ok()
}

async fn open(table: Table, address: Address, rendered: &Deal, is_reload: bool) {
    let store = Store::here();
    let recent = store.recent();
    let mut saved = None;
    for id in [remembered_id(), address.game, choose(&address, &recent)].into_iter().flatten() {
        saved = store.game(id).await;
        if saved.is_some() {
            break;
        }
    }
    let was_found = saved.as_ref().is_some_and(|attempt| Some(attempt.id()) == address.game);
    let mut attempt = match saved {
        Some(saved) if was_found && address.intent == Intent::Again => again(&saved, time_limit(saved.deal())),
        Some(saved) => saved,
        None => new_attempt(table, &address, rendered),
    };
    let id = attempt.id();
    let set_aside = in_progress(&recent, &Address::default()).filter(|&other| other != id && !is_reload);
    let resumes =
        !is_reload && matches!(address.intent, Intent::Play | Intent::Daily) && (was_found || set_aside.is_some());
    if resumes {
        attempt.resume(browser::now());
    }
    table.put_on_table(attempt);
    if resumes {
        table.save();
    }
    match set_aside {
        _ if address.game.is_some() && !was_found => table.tell("That game isn't in this browser."),
        _ if address.intent == Intent::Review => table.review_game(),
        _ if address.intent == Intent::Analyse => table.give_up(),
        Some(other) => table.offer_return(other, "Your game in progress is set aside.".to_owned()),
        None => {}
    }
}

/// The saved game that an address leads to.
fn choose(address: &Address, recent: &[Summary]) -> Option<AttemptId> {
    let is_unplayed = |game: &Summary| game.outcome == Outcome::Unplayed && game.help == Help::Unaided;
    match address.seed {
        _ if address.intent == Intent::Again => None,
        Some(_) => {
            let mut of_deal =
                recent.iter().filter(|game| (game.variant, game.seed) == (address.variant(1), address.seed));
            of_deal.find(|game| game.is_in_progress()).map(|game| game.id)
        }
        None => in_progress(recent, address).or_else(|| {
            let latest = recent.iter().find(|game| address.allows(game.variant));
            latest.filter(|game| is_unplayed(game)).map(|game| game.id)
        }),
    }
}

/// The game last played, unless the player is done with it.
fn in_progress(recent: &[Summary], address: &Address) -> Option<AttemptId> {
    let last = recent.iter().find(|game| game.outcome != Outcome::Unplayed && address.allows(game.variant));
    last.filter(|game| game.is_in_progress()).map(|game| game.id)
}

fn new_attempt(table: Table, address: &Address, rendered: &Deal) -> Attempt {
    let variant = address.variant(table.settings.read_untracked().suits(address.mode.unwrap_or(Mode::Classic)));
    let (deal, origin) = match address.deal() {
        Some(deal) if address.intent == Intent::Daily => (deal, Origin::Daily),
        Some(deal) => (deal, Origin::Link),
        // If the server's cards are already on show, they stay.
        None if rendered.variant() == variant && !browser::root().class_list().contains("restoring") => {
            (rendered.clone(), Origin::Dealt)
        }
        None => (deals::next(variant, &table.settings.read_untracked()), Origin::Dealt),
    };
    let limit = time_limit(&deal);
    fresh_attempt(deal, limit, origin)
}

/// Takes in what another tab or device has done.
pub fn refresh(table: Table) {
    if !table.is_ready.get_untracked() {
        return;
    }
    let store = Store::here();
    preferences::load(table);
    let was_changed = table.play.write_untracked().attempt_mut().is_some_and(|attempt| store.refresh(attempt));
    if was_changed {
        table.follow_attempt();
    }
    table.mark_if_watched();
    let Some(shown) = table.play.read_untracked().attempt().map(Attempt::summary) else { return };
    let elsewhere = store.account().and_then(|_| store.recent().first().copied());
    if let Some(other) = elsewhere.filter(|other| other.is_in_progress() && other.touched_at > shown.touched_at)
        && other.id != shown.id
        && table.notice.read_untracked().is_none()
    {
        table.offer_return(other.id, format!("You have played another game since: {}.", words::variant(other.variant)));
    }
}

#[cfg(test)]
mod tests {
    use engine::Game;

    use super::*;

    fn summary(id: u64, record: &str, is_left: bool) -> Summary {
        let game = Game::from_record(record).unwrap();
        let mut attempt = Attempt::new(id.into(), game.deal().clone(), None, Origin::Dealt, 0).unwrap();
        attempt.record(&game, 1).unwrap();
        if is_left {
            attempt.leave(2);
        }
        attempt.summary()
    }

    #[test]
    fn an_address_finds_its_game() {
        let recent = [
            summary(1, "seed: 1", false),
            summary(2, "mode: timed\nseed: 2\nmoves: d1", false),
            summary(3, "seed: 3\nmoves: d", true),
            summary(4, "seed: 4\nmoves: d", false),
        ];
        let home = Address::default();
        assert_eq!(choose(&home, &recent), Some(2.into()), "the game in progress, not the one merely looked at");
        assert_eq!(choose(&Address { mode: Some(Mode::Classic), ..home }, &recent), Some(1.into()));
        assert_eq!(choose(&Address { seed: Some(4), ..home }, &recent), Some(4.into()));
        assert_eq!(choose(&Address { seed: Some(4), intent: Intent::Again, ..home }, &recent), None);
        assert_eq!(choose(&Address { seed: Some(3), ..home }, &recent), None, "a left game is dealt afresh");
        assert_eq!(choose(&Address { seed: Some(2), ..home }, &recent), None, "Classic deal 2 is not Timed deal 2");
    }
}
