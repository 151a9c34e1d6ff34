mod support;

use std::collections::HashSet;

use engine::{Action, Deal, Game, Mode, Move, Progress};
use proptest::collection::vec;
use proptest::prelude::*;
use support::{choose, deals, seeded};

/// Calls `check` at each position of a game.
fn walk(deal: Deal, choices: &[u8], mut check: impl FnMut(&Game)) -> Game {
    let mut game = Game::new(deal);
    for &choice in choices {
        check(&game);
        let Some(action) = choose(&game, choice) else { break };
        game.play(action).unwrap();
    }
    game
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn cards_are_conserved(deal in deals(), choices in vec(any::<u8>(), 300)) {
        walk(deal.clone(), &choices, |game| {
            let view = game.view();
            let slots: Vec<_> = view.columns().chain(view.piles()).chain(view.sequences()).flatten().collect();
            assert_eq!(slots.len(), deal.deck().len());
            assert_eq!(slots.iter().map(|slot| slot.id).collect::<HashSet<_>>().len(), slots.len());
            assert!(slots.iter().all(|slot| slot.card().is_none_or(|card| card == deal.deck()[usize::from(slot.id)])));
            assert!(view.columns().all(|column| column.last().is_none_or(|exposed| exposed.card().is_some())));
        });
    }

    #[test]
    fn undo_restores_exactly_and_redo_repeats(deal in deals(), choices in vec(any::<u8>(), 200)) {
        let state = |game: &Game| (game.view().clone(), game.score(), game.moves());
        walk(deal, &choices, |before| {
            let Some(action) = choose(before, 2) else { return };
            let mut game = before.clone();
            game.play(action).unwrap();
            let after = state(&game);
            if game.play(Action::Undo).is_ok() {
                assert_eq!((state(&game), game.redo()), (state(before), Some(action)));
                game.play(action).unwrap();
            } else {
                assert!(game.is_over() || game.deal().variant().mode() == Mode::Timed);
            }
            assert_eq!(state(&game), after);
        });
    }

    #[test]
    fn the_listed_moves_are_the_legal_ones(deal in deals(), choices in vec(any::<u8>(), 100)) {
        walk(deal, &choices, |game| {
            let all = (0..11).flat_map(|from| (0..11).flat_map(move |to| (0..14).map(move |count| Move { from, to, count })));
            assert_eq!(all.filter(|&run| game.view().check(run).is_ok()).collect::<Vec<_>>(), game.view().moves());
        });
    }

    #[test]
    fn records_round_trip(deal in deals(), choices in vec(any::<u8>(), 0..300), seconds in 0..=600u32) {
        let mut game = walk(deal, &choices, |_| ());
        if seconds % 2 == 0 && game.deal().variant().mode() == Mode::Timed {
            game.end(seconds).unwrap();
        }
        prop_assert_eq!(Game::from_record(&game.to_record()), Ok(game));
    }

    #[test]
    fn a_player_told_only_what_shows_keeps_step_with_the_referee(deal in deals(), choices in vec(any::<u8>(), 80)) {
        prop_assume!(deal.variant().mode() == Mode::Timed);
        let mut referee = Progress::refereed(deal.variant(), deal.deck().iter().copied().map(Some).collect());
        for choice in choices {
            let Some(action) = choose(&referee, choice) else { break };
            let seen_before = referee.view().seen();
            referee.play(action).unwrap();
            let seen = referee.view().seen();
            if action == Action::Undo {
                prop_assert_eq!(&seen, &seen_before, "undo hid a card again");
            }
            let mut player = Progress::refereed(deal.variant(), seen);
            referee.actions().iter().for_each(|&action| player.play(action).unwrap());
            prop_assert_eq!((player.view(), player.score()), (referee.view(), referee.score()));
        }
    }

    #[test]
    fn hints_are_legal(deal in deals(), choices in vec(any::<u8>(), 200)) {
        walk(deal, &choices, |game| {
            for hint in game.view().hints() {
                game.clone().play(hint.action).unwrap();
            }
        });
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn first_hints_never_loop_nor_run_dry_before_the_last_deal(deal in deals(), choices in vec(any::<u8>(), 0..150)) {
        let mut game = walk(deal, &choices, |_| ());
        let mut seen = HashSet::new();
        while let Some(hint) = game.view().hints().first() {
            prop_assert!(seen.insert(game.view().clone()), "{}", game.to_record());
            game.play(hint.action).unwrap();
        }
        prop_assert_eq!(game.view().deals_left(), 0);
    }

    #[test]
    fn no_text_makes_the_parser_panic(
        text in r"((mode|suits|seed|layout|moves|seconds_left|#|timed|[0-9]{1,3}|[-xud:, \n\r]|[AT2K][SH]|\PC){0,6}\n?){0,9}",
        moves in r"([0-9]{1,3}[-–][0-9]{1,3}(x[0-9]{1,3})? |d[0-9]{0,3} |u ){0,4}",
    ) {
        for text in [text, format!("seed: 1\nmoves: {moves}"), format!("mode: timed\nseed: 1\nmoves: {moves}")] {
            match Game::from_record(&text) {
                Ok(game) => prop_assert_eq!(Game::from_record(&game.to_record()), Ok(game)),
                Err(error) => prop_assert!(!error.to_string().is_empty()),
            }
        }
    }
}
