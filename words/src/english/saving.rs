use super::grammar::count;
use crate::Words;
use crate::saving::Message;

impl Words for Message {
    fn words(&self) -> String {
        let fixed = match self {
            Self::Saved => "Saved",
            Self::Saving => "Saving",
            Self::Offline => "Offline",
            Self::NotSynced => "Not synced",

            Self::StorageFull => "Storage is blocked or full, so this browser can't save everything. You can play on.",
            Self::Damaged => "Something saved in this browser couldn't be read. It has been set aside, not erased.",
            Self::OlderGamesUnreadable => "The older games in this browser can't be read just now. Trying again…",
            Self::SessionEnded => "Your session has ended. Your play stays in this browser: sign in again to sync.",
            Self::AccountDeleted => "This account has been deleted, and its games with it. Reload to play as a guest.",
            Self::GameRefused(why) => return format!("The server refused a game, which stays in this browser. {why}"),
            Self::ServerFailed(why) => return format!("{why} Your games are safe in this browser."),

            Self::GuestGamesFound(games) => {
                let games = count(*games, "game that was", "games that were");
                return format!("This browser has {games} played as a guest. Adding to your account can't be undone.");
            }
        };
        fixed.to_owned()
    }
}
