//! What is in sight above the felt while playing.

use engine::View;
use protocol::settings::{Setting, Settings};
use words::{Message, NO_FIGURE, Rank, Words, message};

use crate::table::game::{Own, Playable};
use crate::table::help::shows_chance;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {
    /// A challenge's score.
    pub to_beat: Option<Message>,
    pub chance: Option<Message>,
    /// For each rank, from the Ace up. Empty if they aren't counted.
    pub unseen: Vec<(Message, Message)>,
}

pub fn outlook(own: &Own, percent: Option<u32>, settings: &Settings, to_beat: Option<Message>) -> Outlook {
    let is_counted = settings.is_on(Setting::Unseen) && own.cover().is_none();
    Outlook {
        to_beat,
        chance: shows_chance(own, settings)
            .then(|| percent.map_or(NO_FIGURE.message(), |percent| message!(LabelPercent, percent))),
        unseen: if is_counted { unseen(own.game().view()) } else { Vec::new() },
    }
}

fn unseen(view: &View) -> Vec<(Message, Message)> {
    let unseen = view.unseen();
    let count = |rank| unseen.iter().filter(|card| card.rank() == rank).count();
    (1..=13).map(|rank| (Rank(rank).index().message(), count(rank).message())).collect()
}
