//! Remembers which deals are today's, since only a page that the server drew for such a deal is told.

use engine::Deal;

use crate::port::Port;
use crate::saves::Saves;

/// `day` is in days since 1970.
pub fn note(deal: &Deal, day: u32, saves: &mut Saves, port: &Port) {
    if let Some((name, seed)) = name_and_seed(deal).filter(|_| day == port.day_at(port.now.date)) {
        saves.set_note(&name, Some(format!("{seed}{day}")));
    }
}

/// The date on which this browser was told that this was the daily deal.
pub fn day_of(deal: &Deal, saves: &Saves) -> Option<u32> {
    let (name, seed) = name_and_seed(deal)?;
    saves.note(&name)?.strip_prefix(&seed)?.parse().ok()
}

fn name_and_seed(deal: &Deal) -> Option<(String, String)> {
    Some((format!("daily.{}.{}", deal.variant().mode(), deal.variant().suits()), format!("{} ", deal.seed()?)))
}
