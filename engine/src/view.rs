use std::hash::{Hash, Hasher};

use std::fmt;

use crate::card::KING;
use crate::rules::{PILES, Rules};
use crate::shape::{COLUMNS, Shape};
use crate::{Action, Card, Move, Refusal, Suit, Variant};

const MOST_CARDS: usize = 104;
const FIRST_PILE: usize = 10;
const FINISHED: usize = FIRST_PILE + PILES;
pub(crate) const SEQUENCE: usize = KING as usize;

/// What the player can see of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Its back.
    Down,
    /// It has been turned up, and whoever holds the deck has yet to say what it is.
    Awaited,
    /// Its face.
    Up(Card),
}

/// One physical card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Slot {
    /// Its place in the shuffled deck, which tells nothing of its face.
    pub id: u8,
    /// What shows of it.
    pub face: Face,
}

impl Slot {
    /// The card, if it is face up.
    pub fn card(self) -> Option<Card> {
        match self.face {
            Face::Up(card) => Some(card),
            Face::Down | Face::Awaited => None,
        }
    }

    pub(crate) fn continues(self, below: Self) -> bool {
        self.card().zip(below.card()).is_some_and(|(card, below)| card.continues(below))
    }
}

impl fmt::Display for Slot {
    /// The card, or `##` unless it is face up.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.card() {
            Some(card) => card.fmt(f),
            None => f.write_str("##"),
        }
    }
}

/// The table as the player sees it. Legal moves, taps and hints come from this alone, so they can't peek.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    variant: Variant,
    /// Whether each suit is in the game.
    suits: [bool; 4],
    /// The stacks lie end to end (ten columns, five piles, the finished cards), so a copy allocates nothing.
    slots: [Slot; MOST_CARDS],
    starts: [u8; FINISHED + 2],
    used_free_column: Uncompared,
}

/// Undo doesn't clear it, yet gives back an equal view.
#[derive(Clone, Copy, Debug, Eq)]
struct Uncompared(bool);

impl PartialEq for Uncompared {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Uncompared {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl View {
    /// The opening table, with the cards that show still awaited.
    pub(crate) fn opening(variant: Variant) -> Self {
        let rules = variant.mode().rules();
        let width = rules.dealt_columns;
        let mut slots = [Slot { id: 0, face: Face::Down }; MOST_CARDS];
        let mut starts = [0; FINISHED + 2];
        let mut placed = 0;
        for stack in 0..=FINISHED {
            let ids = match stack {
                column if column < width => (column..rules.opening_cards).step_by(width),
                FIRST_PILE..FINISHED => {
                    let first = rules.opening_cards + (stack - FIRST_PILE) * width;
                    (first..first + width).step_by(1)
                }
                _ => (0..0).step_by(1),
            };
            for (depth, id) in ids.enumerate() {
                let shows = rules.open_piles && stack >= FIRST_PILE && depth == 0;
                slots[placed] = Slot { id: id as u8, face: if shows { Face::Awaited } else { Face::Down } };
                placed += 1;
            }
            starts[stack + 1] = placed as u8;
        }
        let suits = std::array::from_fn(|suit| suit < variant.suits().into());
        let mut view = Self { variant, suits, slots, starts, used_free_column: Uncompared(false) };
        view.settle();
        view
    }

    /// A table that was typed in, with the cards that show still awaited.
    pub(crate) fn of_shape(variant: Variant, shape: &Shape) -> Self {
        let mut slots = std::array::from_fn(|id| Slot { id: id as u8, face: Face::Awaited });
        let (mut starts, dealt) = ([MOST_CARDS as u8; FINISHED + 2], PILES - usize::from(shape.deals_left));
        starts[0] = 0;
        for stack in 0..FINISHED {
            let (height, face_down) = match stack.checked_sub(FIRST_PILE) {
                None => (shape.heights[stack], shape.face_down[stack]),
                Some(pile) if pile < dealt => (0, 0),
                Some(_) => (COLUMNS as u8, COLUMNS as u8),
            };
            slots[starts[stack].into()..][..face_down.into()]
                .iter_mut()
                .for_each(|slot: &mut Slot| slot.face = Face::Down);
            starts[stack + 1] = starts[stack] + height;
        }
        let mut view = Self { variant, suits: shape.suits, slots, starts, used_free_column: Uncompared(false) };
        view.settle();
        view
    }

    /// The game and number of suits.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// A column from its buried card to its exposed one. Past the last column it is empty.
    pub fn column(&self, column: usize) -> &[Slot] {
        if column < FIRST_PILE { self.stack(column) } else { &[] }
    }

    /// Every column, the Free Column last.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = &[Slot]> {
        (0..self.variant.mode().columns()).map(|column| self.stack(column))
    }

    /// The five stock rows or Draw Piles, each in dealing order. One that has been dealt is empty.
    pub fn piles(&self) -> impl ExactSizeIterator<Item = &[Slot]> {
        (FIRST_PILE..FINISHED).map(|pile| self.stack(pile))
    }

    /// The finished sequences, oldest first, each from King to Ace.
    pub fn sequences(&self) -> impl ExactSizeIterator<Item = &[Slot]> {
        self.stack(FINISHED).chunks(SEQUENCE)
    }

    /// The cards that show, by place in the deck: all that a referee may tell the player.
    pub fn seen(&self) -> Vec<Option<Card>> {
        let mut seen = vec![None; self.starts[FINISHED + 1].into()];
        for slot in &self.slots[..seen.len()] {
            seen[usize::from(slot.id)] = slot.card();
        }
        seen
    }

    /// The cards that don't show, in order of suit and then rank.
    pub fn unseen(&self) -> Vec<Card> {
        let packets = self.variant.mode().sequences() / usize::from(self.variant.suits());
        let one_of_each = Suit::ALL.into_iter().filter(|&suit| self.suits[suit as usize]).flat_map(Suit::cards);
        let mut unseen: Vec<_> = one_of_each.flat_map(|card| std::iter::repeat_n(card, packets)).collect();
        for card in self.slots.iter().filter_map(|slot| slot.card()) {
            if let Ok(place) = unseen.binary_search(&card) {
                unseen.remove(place);
            }
        }
        unseen
    }

    /// The table after a move or deal, supposing that the deck held these cards, each at its place. A card that turns
    /// up and isn't among them is awaited.
    pub fn supposing(&self, action: Action, deck: &[Option<Card>]) -> Result<Self, Refusal> {
        let mut next = self.after_action(action)?;
        next.learn(deck);
        Ok(next)
    }

    /// The first card that is [awaited](Face::Awaited) in a column, and that column.
    pub fn awaited(&self) -> Option<(usize, Slot)> {
        let awaited =
            |(column, slots): (usize, &[Slot])| Some((column, *slots.iter().find(|slot| slot.face == Face::Awaited)?));
        self.columns().enumerate().find_map(awaited)
    }

    /// How many piles have yet to be dealt.
    pub fn deals_left(&self) -> usize {
        self.piles().filter(|pile| !pile.is_empty()).count()
    }

    /// How many columns are empty.
    pub fn gaps(&self) -> usize {
        self.columns().filter(|slots| slots.is_empty()).count()
    }

    /// Whether a card has ever entered the Free Column, which spends its bonus. Views that differ only in this are equal.
    pub fn used_free_column(&self) -> bool {
        self.used_free_column.0
    }

    pub(crate) fn spend_bonus_if(&mut self, is_spent: bool) {
        self.used_free_column.0 |= is_spent;
    }

    /// How many cards in the columns lie on the next of their suit.
    pub fn joins(&self) -> usize {
        (0..self.columns().len()).flat_map(|column| self.stretches(column)).map(|stretch| stretch.len() - 1).sum()
    }

    /// Whether every sequence is finished.
    pub fn is_won(&self) -> bool {
        self.sequences().len() == self.rules().sequences
    }

    /// How many cards at the end of a column can move together.
    pub fn run_length(&self, column: usize) -> usize {
        let slots = self.column(column);
        match slots.last().and_then(|exposed| exposed.card()) {
            Some(_) => 1 + slots.windows(2).rev().take_while(|pair| pair[1].continues(pair[0])).count(),
            None => 0,
        }
    }

    /// A column's face-up cards, from the buried end, in stretches that each descend by one in a single suit.
    pub fn stretches(&self, column: usize) -> impl Iterator<Item = &[Slot]> {
        let stretches = self.column(column).chunk_by(|below, slot| slot.continues(*below));
        stretches.filter(|stretch| stretch[0].card().is_some())
    }

    /// Every legal move between columns.
    pub fn moves(&self) -> Vec<Move> {
        let columns = self.columns().len();
        let mut moves = Vec::new();
        for from in 0..columns {
            let Some(exposed) = self.exposed(from) else { continue };
            let run = self.run_length(from) as u8;
            for to in (0..columns).filter(|&to| to != from) {
                let counts = match self.exposed(to) {
                    Some(onto) if onto.rank > exposed.rank => {
                        onto.rank - exposed.rank..=run.min(onto.rank - exposed.rank)
                    }
                    None if self.column(to).is_empty() => 1..=run,
                    _ => continue,
                };
                moves.extend(counts.map(|count| Move { from: from as u8, to: to as u8, count }));
            }
        }
        moves
    }

    /// Whether these cards may go there, and if not, why.
    pub fn check(&self, Move { from, to, count }: Move) -> Result<(), Refusal> {
        if let Some(column) = [from, to].into_iter().find(|&column| usize::from(column) >= self.columns().len()) {
            return Err(Refusal::NoSuchColumn(column));
        }
        let source = self.column(from.into());
        let head = source.len().checked_sub(count.into()).and_then(|row| source.get(row));
        let card = head.and_then(|head| head.card()).ok_or(Refusal::TooFewCards(from))?;
        if usize::from(count) > self.run_length(from.into()) {
            return Err(Refusal::NotARun);
        }
        if from == to {
            return Err(Refusal::SameColumn);
        }
        match self.column(to.into()).last().map(|exposed| exposed.card()) {
            Some(None) => Err(Refusal::CardAwaited),
            Some(Some(onto)) if !card.fits_on(onto) => Err(Refusal::DoesNotFit { card, onto }),
            _ => Ok(()),
        }
    }

    /// The ways to deal that are allowed now, lowest pile first.
    pub fn deals(&self) -> Vec<Action> {
        let all = [Action::Deal].into_iter().chain((0..PILES as u8).map(Action::Draw));
        all.filter(|&deal| self.pile_for(deal).is_ok()).collect()
    }

    pub(crate) fn rules(&self) -> &'static Rules {
        self.variant.mode().rules()
    }

    pub(crate) fn exposed(&self, column: usize) -> Option<Card> {
        self.column(column).last()?.card()
    }

    /// The first card of those that a legal move carries.
    pub(crate) fn head(&self, run: Move) -> Slot {
        let source = self.column(run.from.into());
        source[source.len() - usize::from(run.count)]
    }

    /// The length of the run that a legal move makes, if it lands on its own suit.
    pub(crate) fn joined_length(&self, run: Move) -> Option<usize> {
        let joins = self.head(run).continues(*self.column(run.to.into()).last()?);
        joins.then(|| self.run_length(run.to.into()) + usize::from(run.count))
    }

    pub(crate) fn face_down(&self) -> usize {
        self.tableau().iter().filter(|slot| slot.face == Face::Down).count()
    }

    /// Counts each longest stretch in suit and order, and each card that isn't face up.
    pub(crate) fn pieces(&self) -> usize {
        let joins = self.columns().flat_map(|slots| slots.windows(2)).filter(|pair| pair[1].continues(pair[0]));
        self.tableau().len() - joins.count()
    }

    /// Whether a deal remains that an empty column would hold up.
    pub(crate) fn must_fill_gaps(&self) -> bool {
        self.deals_left() > 0 && self.variant().mode().gaps_block_deal(self.tableau().len())
    }

    /// The table after a legal move. A card that it turns up is awaited.
    pub(crate) fn after(&self, run: Move) -> Self {
        let mut next = self.clone();
        next.shift(run.from.into(), run.to.into(), run.count.into());
        next.spend_bonus_if(self.enters_free_column(run));
        next.settle();
        next
    }

    /// The table after a move or deal, with the cards that it turns up awaited.
    fn after_action(&self, action: Action) -> Result<Self, Refusal> {
        match action {
            Action::Move(run) => return self.check(run).map(|()| self.after(run)),
            Action::Undo | Action::Restart => return Err(Refusal::NothingToUndo),
            Action::Deal | Action::Draw(_) => {}
        }
        let pile = self.pile_for(action)?;
        let mut next = self.clone();
        for column in (0..self.rules().dealt_columns).rev() {
            next.shift(FIRST_PILE + pile, column, 1);
        }
        next.settle();
        Ok(next)
    }

    /// Fills in the awaited cards that are known, and any that turn up because those finish a sequence.
    pub(crate) fn learn(&mut self, known: &[Option<Card>]) {
        loop {
            let mut has_learnt = false;
            for slot in self.slots.iter_mut().filter(|slot| slot.face == Face::Awaited) {
                if let Some(&Some(card)) = known.get(usize::from(slot.id)) {
                    slot.face = Face::Up(card);
                    has_learnt = true;
                }
            }
            if !has_learnt {
                return;
            }
            self.settle();
        }
    }

    fn pile_for(&self, deal: Action) -> Result<usize, Refusal> {
        let pile = match (deal, self.rules().open_piles) {
            (Action::Draw(_), false) => return Err(Refusal::NoDrawPiles),
            (Action::Draw(pile), true) => match self.piles().nth(pile.into()) {
                None => return Err(Refusal::NoSuchPile(pile)),
                Some([]) => return Err(Refusal::PileUsed(pile)),
                Some(_) => pile.into(),
            },
            (_, true) => return Err(Refusal::PileNeeded),
            (_, false) => self.piles().position(|pile| !pile.is_empty()).ok_or(Refusal::NothingToDeal)?,
        };
        if self.must_fill_gaps() && self.gaps() > 0 {
            return Err(Refusal::EmptyColumn);
        }
        Ok(pile)
    }

    /// Takes finished sequences off, then turns up every exposed card.
    fn settle(&mut self) {
        for column in 0..self.variant.mode().columns() {
            if self.run_length(column) == SEQUENCE {
                self.shift(column, FINISHED, SEQUENCE);
            }
            if self.stack(column).last().is_some_and(|exposed| exposed.face == Face::Down) {
                self.slots[usize::from(self.starts[column + 1]) - 1].face = Face::Awaited;
            }
        }
    }

    fn stack(&self, stack: usize) -> &[Slot] {
        &self.slots[self.starts[stack].into()..self.starts[stack + 1].into()]
    }

    fn tableau(&self) -> &[Slot] {
        &self.slots[..self.starts[FIRST_PILE].into()]
    }

    /// Carries the end of one stack to the end of another.
    fn shift(&mut self, from: usize, to: usize, count: usize) {
        let (from_end, to_end) = (usize::from(self.starts[from + 1]), usize::from(self.starts[to + 1]));
        if from < to {
            self.slots[from_end - count..to_end].rotate_left(count);
            self.starts[from + 1..=to].iter_mut().for_each(|start| *start -= count as u8);
        } else {
            self.slots[to_end..from_end].rotate_right(count);
            self.starts[to + 1..=from].iter_mut().for_each(|start| *start += count as u8);
        }
    }
}

#[cfg(test)]
impl View {
    /// A made-up table: `|` parts the columns, and `##` is a card face down.
    pub(crate) fn sketch(mode: crate::Mode, deals_left: usize, columns: &str) -> Self {
        let mut stacks: Vec<Vec<Face>> = vec![Vec::new(); FINISHED + 1];
        for (stack, cards) in stacks.iter_mut().zip(columns.split('|')) {
            stack.extend(cards.split_whitespace().map(|card| card.parse().map_or(Face::Down, Face::Up)));
        }
        stacks[FINISHED - deals_left..FINISHED].fill(vec![Face::Down; mode.rules().dealt_columns]);
        let mut view = Self::opening(Variant::new(mode, 2).unwrap());
        view.slots = std::array::from_fn(|id| Slot { id: id as u8, face: Face::Down });
        for (slot, &face) in view.slots.iter_mut().zip(stacks.iter().flatten()) {
            slot.face = face;
        }
        for (index, stack) in stacks.iter().enumerate() {
            view.starts[index + 1] = view.starts[index] + stack.len() as u8;
        }
        view
    }
}
