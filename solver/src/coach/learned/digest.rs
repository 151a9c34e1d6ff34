//! What the network is told of one column.

use super::super::column::{ColumnId, Columns};
use super::super::ranks::KING;
use super::super::value::Shape;
use super::cards::{Cards, Unseen, ranks};
use super::inputs::{self, DEPTHS};

/// What a piece's head lies on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Footing {
    Nothing,
    FaceDown,
    OtherSuit,
    Break,
}

/// The cards that lie at one depth or above.
#[derive(Clone, Copy, Default)]
pub struct Layer {
    pub cards: Cards,
    pub heads: Cards,
    pub tails: Cards,
    /// Heads on a face-down card, or on one that they don't fit.
    pub strays: Cards,
    /// Tails with no card that fits on them.
    pub hosts: Cards,
}

/// Where the cards lie, in a column or in several.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub layers: [Layer; DEPTHS],
    /// Cards that lie on the next of their suit.
    pub joined: Cards,
    /// Heads of runs that are a whole column.
    pub lone_heads: Cards,
    /// Four bits for each rank, which count its strays: those in the two upper depths, and those in the two lower.
    pub stray_counts: [u64; 2],
    /// The same of its hosts.
    pub host_counts: [u64; 2],
}

impl Layout {
    pub fn include(&mut self, other: &Self) {
        for (layer, other) in self.layers.iter_mut().zip(&other.layers) {
            layer.cards |= other.cards;
            layer.heads |= other.heads;
            layer.tails |= other.tails;
            layer.strays |= other.strays;
            layer.hosts |= other.hosts;
        }
        self.joined |= other.joined;
        self.lone_heads |= other.lone_heads;
        for half in 0..2 {
            self.stray_counts[half] += other.stray_counts[half];
            self.host_counts[half] += other.host_counts[half];
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Digest {
    pub layout: Layout,
    pub down: u8,
    /// The work of emptying the column.
    pub work: u8,
}

impl Digest {
    /// Reads a column from its exposed card down, and tells each input that holds.
    pub fn of(id: ColumnId, columns: &Columns, unseen: &Unseen, tell: &mut impl FnMut(usize)) -> Self {
        let top = &columns[id].shape;
        let mut digest = Self { down: top.down, ..Self::default() };
        if id.is_turned() {
            digest.down -= 1;
            tell(inputs::TURNED.input([digest.down]));
        } else if top.up > 0 {
            tell(inputs::COLUMN.input([top.down, top.breaks, top.mixes]));
            tell(inputs::SURFACE.input([top.last_mixes, u8::from(top.down + top.breaks == 0)]));
        }

        let (mut id, mut is_host) = (id, true);
        while columns[id].shape.up > 0 {
            let piece = &columns[id].shape;
            id = columns.take(id, piece.run);
            is_host = digest.add_piece(piece, &columns[id].shape, is_host, unseen, tell) != Footing::OtherSuit;
        }
        digest.work += 2 * top.down;
        digest
    }

    fn add_piece(
        &mut self,
        piece: &Shape,
        below: &Shape,
        is_host: bool,
        unseen: &Unseen,
        tell: &mut impl FnMut(usize),
    ) -> Footing {
        let head_rank = piece.rank + piece.run - 1;
        let footing = match (below.up, below.down) {
            (0, 0) => Footing::Nothing,
            (0, _) => Footing::FaceDown,
            _ if below.rank == head_rank + 1 => Footing::OtherSuit,
            _ => Footing::Break,
        };
        let depth = match self.work {
            0 => 0,
            1..=2 => 1,
            3..=5 => 2,
            _ => 3,
        };
        tell(inputs::HEAD.input([head_rank - 1, footing as u8, depth]));
        tell(inputs::TAIL.input([piece.rank - 1, if is_host { depth } else { DEPTHS as u8 }]));
        tell(inputs::LENGTH.input([piece.run - 1, u8::from(head_rank == KING), depth]));
        tell(inputs::FOOTING.input([footing as u8, below.down, below.breaks, u8::from(below.has_king)]));

        let [head, tail]: [Cards; 2] = [head_rank, piece.rank].map(|rank| 1 << (16 * piece.suit + rank));
        let is_stray = matches!(footing, Footing::FaceDown | Footing::Break);
        tell(inputs::HEAD_JOIN.input([footing as u8, unseen.copies(head << 1), depth]));
        tell(inputs::TAIL_JOIN.input([u8::from(is_host), unseen.copies(tail >> 1), depth]));
        if is_stray && head_rank < KING {
            let is_on_face_down = u8::from(footing == Footing::FaceDown);
            tell(inputs::STRAY.input([unseen.of_rank(head_rank + 1), depth, is_on_face_down]));
        }
        if footing == Footing::Break {
            let step = (3 + below.rank).saturating_sub(head_rank);
            tell(inputs::BREAK.input([step, u8::from(below.suit == piece.suit), depth]));
        }
        let above = &self.layout.layers[DEPTHS - 1];
        let (is_wanted, is_joinable) =
            (is_host && ranks(above.strays) & ranks(tail) >> 1 != 0, above.heads & tail >> 1 != 0);
        if is_wanted || is_joinable {
            tell(inputs::BURIED.input([u8::from(is_wanted), u8::from(is_joinable), depth]));
        }

        self.layout.stray_counts[usize::from(depth / 2)] += u64::from(is_stray) << (4 * head_rank);
        self.layout.host_counts[usize::from(depth / 2)] += u64::from(is_host) << (4 * piece.rank);
        for layer in &mut self.layout.layers[depth.into()..] {
            layer.cards |= 2 * head - tail;
            layer.heads |= head;
            layer.tails |= tail;
            layer.strays |= if is_stray { head } else { 0 };
            layer.hosts |= if is_host { tail } else { 0 };
        }
        self.layout.joined |= head - tail;
        if footing == Footing::Nothing && depth == 0 {
            self.layout.lone_heads = head;
        }
        self.work += match footing {
            _ if head_rank == KING => 4,
            Footing::OtherSuit => 1,
            _ => 2,
        };
        footing
    }
}
