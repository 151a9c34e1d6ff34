//! What is in sight above the felt while playing.

use engine::View;
use protocol::settings::{Setting, Settings};
use words::{Label, challenge};

use crate::game::{Own, Play};
use crate::help::shows_chance;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {
    /// A challenge's score.
    pub to_beat: Option<challenge::Message>,
    pub chance: Option<Label>,
    /// For each rank, from the Ace up. Empty if they aren't counted.
    pub unseen: Vec<(Label, Label)>,
}

pub fn outlook(own: &Own, percent: Option<u32>, settings: &Settings, to_beat: Option<challenge::Message>) -> Outlook {
    let is_counted = settings.is_on(Setting::Unseen) && own.cover().is_none();
    Outlook {
        to_beat,
        chance: shows_chance(own, settings).then(|| percent.map_or(Label::Hidden, Label::Percent)),
        unseen: if is_counted { unseen(own.game().view()) } else { Vec::new() },
    }
}

fn unseen(view: &View) -> Vec<(Label, Label)> {
    // Cheaper to load than `View::unseen`, which sorts.
    let (copies, seen) = (view.variant().mode().sequences(), view.seen());
    let count = |rank| copies - seen.iter().flatten().filter(|card| card.rank() == rank).count();
    (1..=13).map(|rank| (Label::Rank(rank), Label::Number(count(rank) as u32))).collect()
}
