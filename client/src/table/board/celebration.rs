//! What finished cards do before they come to rest: a sequence parades in its column, and at a win they all dance.

use engine::View;

use crate::io::{Io, Timer};
use crate::table::board::cards::{CardScene, Cards, Mark, Position, Spot};
use crate::table::board::geometry::{Geometry, Point};

const PARADE_MS: f32 = 700.0;
/// Above every card that flies.
const PARADE_LAYER: usize = 600;
const KING: usize = 13;

#[derive(Default)]
pub struct Celebration {
    /// The sequence that has just been finished, and where its King lay.
    parade: Option<(usize, Point)>,
    end: Timer,
}

impl Celebration {
    /// The celebration that follows an action, given the cards as they lay before it.
    pub fn after(before: &Cards, view: &View, geometry: Option<&Geometry>, io: &mut Io) -> Option<Self> {
        let pace = geometry.map(|geometry| geometry.pace).filter(|&pace| pace > 0.0)?;
        let (sequence, slots) = view.sequences().enumerate().last()?;
        match (*before.get(usize::from(slots.first()?.id))?)? {
            CardScene { spot: Spot::Column(_), position: Position::At(king), .. } => {
                Some(Self { parade: Some((sequence, king)), end: Timer::after((PARADE_MS * pace) as u64, io) })
            }
            _ => None,
        }
    }

    /// Moves and marks the cards that perform. The last sequence joins a dance from where it parades.
    pub fn direct(&mut self, cards: &mut Cards, geometry: Option<&Geometry>, is_dancing: bool, io: &Io) {
        self.end.fires(io);
        self.parade.take_if(|_| !self.end.is_set() && !is_dancing);
        let Some(geometry) = geometry.filter(|_| is_dancing || self.parade.is_some()) else { return };
        for card in cards.iter_mut().flatten() {
            let (Spot::Finished(sequence), Some(face)) = (card.spot, card.card) else { continue };
            let depth = KING - usize::from(face.rank());
            match self.parade {
                Some((parading, king)) if parading == sequence => {
                    let step = ((geometry.columns.first.y + geometry.room - king.y) / 12.0).min(geometry.roomy);
                    card.position = Position::At(Point { y: king.y + step * depth as f32, ..king });
                    (card.layer, card.mark) = (PARADE_LAYER + depth, Some(Mark::Parading));
                }
                _ if is_dancing => card.mark = Some(Mark::Dancing),
                _ => {}
            }
        }
    }
}
