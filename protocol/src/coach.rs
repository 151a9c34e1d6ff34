//! What the table, the pages and the command line must agree on about the coach, without loading it.

use engine::{Mode, Variant};

/// A review tells of the costliest mistakes only.
const MOST_MISTAKES: usize = 3;

/// How many games in a hundred the coach wins, as `docs/solver.md` has it.
pub fn win_percent(variant: Variant) -> u32 {
    match (variant.mode(), variant.suits()) {
        (Mode::Classic, 1) => 97,
        (Mode::Classic, 2) => 83,
        (Mode::Classic, _) => 49,
        (Mode::Timed, 1) => 100,
        (Mode::Timed, _) => 96,
    }
}

/// Adds to the few mistakes that a review tells of, in the order of play. `weigh` gives a move's number and its cost.
pub fn keep_mistake<T>(kept: &mut Vec<T>, mistake: T, weigh: impl Fn(&T) -> (u32, f32)) {
    let place = kept.iter().filter(|earlier| weigh(earlier).0 < weigh(&mistake).0).count();
    kept.insert(place, mistake);
    let least = (0..kept.len()).min_by(|&one, &other| weigh(&kept[one]).1.total_cmp(&weigh(&kept[other]).1));
    if let Some(least) = least.filter(|_| kept.len() > MOST_MISTAKES) {
        kept.remove(least);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_costliest_mistakes_are_kept_in_the_order_of_play() {
        let mut kept = Vec::new();
        for mistake in [(40, 0.2), (7, 0.05), (90, 0.3), (12, 0.1), (3, 0.04)] {
            super::keep_mistake(&mut kept, mistake, |&each| each);
        }
        assert_eq!(kept, [(12, 0.1), (40, 0.2), (90, 0.3)]);
    }
}
