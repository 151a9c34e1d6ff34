//! Spreads the mark of help to other games of the same deal: a restart or a pasted copy mustn't be a way to ask about
//! a game for free.

use engine::{AttemptId, Deal, Help, Origin, Summary};

use crate::game::{Own, Play};
use crate::lobby::fresh;
use crate::port::Port;
use crate::saves::{Fetched, Saves};

#[derive(Default)]
pub struct Taint {
    /// The unfinished games that are being fetched so as to be marked.
    twins: Vec<AttemptId>,
    /// The game on the table, and the version of the saves, when it was last checked.
    checked: Option<(AttemptId, u32)>,
}

impl Taint {
    /// The game on the table has had this help.
    pub fn mark(&mut self, help: Help, own: &mut Own, saves: &mut Saves, port: &mut Port) {
        if help == Help::Unaided {
            return;
        }
        let (id, deal) = (own.attempt().id(), own.attempt().deal().clone());
        let is_twin =
            |game: &&Summary| is_of(&deal, game) && game.id != id && !game.is_over && game.help == Help::Unaided;
        self.twins.extend(saves.summaries().filter(is_twin).map(|game| game.id));
        if !own.is_done() {
            own.receive(help);
        } else if help == Help::Watched && !is_watched(&deal, saves) {
            // A finished game keeps its result, so an unplayed attempt carries the mark for later ones.
            let mut mark = fresh(deal, None, Origin::Link, port);
            mark.receive(help);
            saves.put(&mark);
        }
    }

    pub fn settle(&mut self, own: &mut Own, saves: &mut Saves) {
        let now = Some((own.attempt().id(), saves.version()));
        let is_open = !own.is_done();
        if is_open && std::mem::replace(&mut self.checked, now) != now && is_watched(own.attempt().deal(), saves) {
            own.foresee();
        }
        self.twins.retain(|&id| match saves.fetch(id) {
            Fetched::Found(mut twin) => {
                if !twin.summary().is_over {
                    twin.receive(Help::Assisted);
                    saves.put(&twin);
                }
                false
            }
            Fetched::Missing => false,
            Fetched::Loading | Fetched::Unreadable => true,
        });
    }
}

/// Whether a winning move of this deal has been seen, here or on another device.
fn is_watched(deal: &Deal, saves: &Saves) -> bool {
    saves.summaries().any(|game| game.help == Help::Watched && is_of(deal, game))
}

pub fn is_of(deal: &Deal, game: &Summary) -> bool {
    game.seed.is_some() && (game.variant, game.seed) == (deal.variant(), deal.seed())
}
