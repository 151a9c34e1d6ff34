//! The solver and the coach on tables that no opening would lead to.

use engine::{Card, Game, Mode, Sketch, Variant};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use solver::Verdict;

/// Some sequences are finished, and the other cards lie anywhere.
fn tables() -> impl Strategy<Value = Game> {
    let pack = (proptest::sample::select(&[1, 2, 4][..]), 1..=8_usize).prop_flat_map(|(suits, sequences)| {
        Just(Variant::new(Mode::Classic, suits).unwrap().cards()[..13 * sequences].to_vec()).prop_shuffle()
    });
    (pack, 0..=5_usize, 1..=10_usize, vec(0..10_usize, 104), vec(0..=5_usize, 10)).prop_map(
        |(mut cards, deals, width, places, face_down): (Vec<Card>, _, _, _, _)| {
            let mut sketch = Sketch::default();
            sketch.stock = cards.drain(..10 * deals.min(cards.len() / 10)).map(Some).collect();
            cards
                .into_iter()
                .zip(places)
                .for_each(|(card, place)| sketch.columns[place % width].cards.push(Some(card)));
            sketch.columns.iter_mut().zip(face_down).for_each(|(column, count)| column.face_down = count);
            Game::new(sketch.deal().unwrap_or_else(|| panic!("{sketch:?}")))
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_coach_plays_any_table_legally_and_never_wins_a_lost_one(start in tables()) {
        let mut game = start.clone();
        while let Some(advice) = solver::advise(game.view()) {
            prop_assert!((0.0..=1.0).contains(&solver::chance(game.view())));
            let is_legal = advice.plan.into_iter().all(|action| game.play(action).is_ok());
            prop_assert!(is_legal && game.moves() < 2_000, "{}", game.to_record());
        }
        prop_assert!(!game.view().is_won() || solver::solve(&start, 100_000, &|| false) != Verdict::Lost);
        prop_assert_eq!(solver::course(&game).chances.len(), game.moves() as usize + 1);
    }
}
