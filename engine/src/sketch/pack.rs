//! Works out from a table's cards how many suits its game has, and which sequences are finished.

use super::{Sketch, SketchError};
use crate::card::KING;
use crate::rules::PILES;
use crate::shape::COLUMNS;
use crate::{Card, Mode, Suit};

/// One reading of the cards.
pub struct Pack {
    pub suits: Vec<Suit>,
    /// How many sequences of each suit are still to be made.
    left: [usize; 4],
    /// Its cards that the table doesn't name.
    pub unplaced: Vec<Card>,
    /// The table's cards that it doesn't have.
    extra: Vec<Card>,
}

/// Of readings that leave the same cards in play, the one with the fewest suits.
pub fn of(sketch: &Sketch) -> Result<Pack, SketchError> {
    let found = sketch.cards().count();
    let misfit = |pack: &Pack| pack.extra.len() + found.abs_diff(pack.size());
    let mut done = sketch.done.clone();
    done.iter_mut().for_each(|done| done.sort_unstable());
    let suit_counts =
        Mode::Classic.suit_counts().iter().filter(|&&suits| sketch.suits.is_none_or(|said| said == suits));
    let mut named = [[0; KING as usize + 1]; 4];
    sketch.cards().flatten().for_each(|card| named[card.suit as usize][usize::from(card.rank)] += 1);
    let readings = suit_counts.flat_map(|&count| {
        let suits = sketch.suits_in_play(count);
        stages(suits.clone()).map(move |left| Pack::read(&named, suits.clone(), left))
    });
    let mut readings: Vec<_> = readings.filter(|pack| done.as_ref().is_none_or(|done| *done == pack.done())).collect();
    // With unknown cards the count is the likelier slip, so no card is blamed that some stage of the game could have.
    readings.sort_by_key(|pack| {
        (if sketch.unknown() > 0 && !found.is_multiple_of(KING.into()) { pack.extra.len() } else { 0 }, misfit(pack))
    });

    let mut readings = readings.into_iter();
    let best = readings.next().ok_or(SketchError::Suits)?;
    if misfit(&best) > 0 {
        let is_one_slip = sketch.unknown() == 0 && found.abs_diff(best.size()) == 1;
        let least = named.iter().map(|ranks| ranks.iter().max().unwrap_or(&0) * usize::from(KING)).sum();
        let deals_that_fit = deals_that_fit(sketch, least).filter(|_| found != best.size() && !is_one_slip);
        let (expected, missing) = (best.size(), if sketch.unknown() == 0 { best.unplaced } else { Vec::new() });
        return Err(SketchError::Pack { found, expected, missing, extra: best.extra, deals_that_fit });
    }
    let rivals: Vec<_> = readings.take_while(|pack| misfit(pack) == 0).filter(|pack| pack.left != best.left).collect();
    if rivals.iter().any(|pack| pack.suits.len() != best.suits.len()) {
        Err(SketchError::SuitsOpen)
    } else if rivals.is_empty() {
        Ok(best)
    } else {
        Err(SketchError::DoneOpen(best.done().len()))
    }
}

/// At most one size of stock makes whole sequences of the cards. One that has been entered isn't doubted.
/// The cards that are named need at least `least` in all.
fn deals_that_fit(sketch: &Sketch, least: usize) -> Option<usize> {
    let (on_table, packet) = (sketch.cards().count() - sketch.stock.len(), usize::from(KING));
    let fits = |cards: usize| {
        cards >= least.max(1) && cards.is_multiple_of(packet) && cards <= Mode::Classic.sequences() * packet
    };
    let is_open = sketch.stock.iter().all(Option::is_none);
    (0..=PILES).find(|deals| is_open && *deals * COLUMNS != sketch.stock.len() && fits(on_table + deals * COLUMNS))
}

/// Every number of sequences that each suit could have left, the most first.
fn stages(suits: Vec<Suit>) -> impl Iterator<Item = [usize; 4]> {
    let choices = copies(&suits) + 1;
    (0..choices.pow(suits.len() as u32)).rev().map(move |code| {
        let place = |suit| suits.iter().position(|&each| each == suit);
        Suit::ALL.map(|suit| place(suit).map_or(0, |place| code / choices.pow(place as u32) % choices))
    })
}

fn copies(suits: &[Suit]) -> usize {
    Mode::Classic.sequences() / suits.len()
}

impl Pack {
    /// `named` counts the table's cards, by suit and rank.
    fn read(named: &[[usize; KING as usize + 1]; 4], suits: Vec<Suit>, left: [usize; 4]) -> Self {
        let (mut unplaced, mut extra) = (Vec::new(), Vec::new());
        for card in Suit::ALL.into_iter().flat_map(Suit::cards) {
            let (named, wanted): (usize, _) =
                (named[card.suit as usize][usize::from(card.rank)], left[card.suit as usize]);
            unplaced.extend(std::iter::repeat_n(card, wanted.saturating_sub(named)));
            extra.extend(std::iter::repeat_n(card, named.saturating_sub(wanted)));
        }
        Self { suits, left, unplaced, extra }
    }

    /// In the order of the suits.
    pub fn done(&self) -> Vec<Suit> {
        let finished = |&suit: &Suit| std::iter::repeat_n(suit, copies(&self.suits) - self.left[suit as usize]);
        self.suits.iter().flat_map(finished).collect()
    }

    fn size(&self) -> usize {
        self.left.iter().sum::<usize>() * usize::from(KING)
    }
}
