//! Chances, reviews, grades and puzzles.

use engine::{Action, Deal, Flaw, Game, Grade, Mode, Variant};

fn record(text: &str) -> Game {
    Game::from_record(text).unwrap()
}

fn coached(suits: u8, seed: u32) -> Game {
    let mut game = Game::new(Deal::numbered(Variant::new(Mode::Classic, suits).unwrap(), seed));
    solver::play_on(&mut game);
    game
}

/// The same game, with the cards that it never showed in the opposite order.
fn twin(game: &Game) -> Game {
    let mut deck = game.deal().deck().to_vec();
    let unseen: Vec<_> = (0..deck.len()).filter(|&id| game.view().seen()[id].is_none()).collect();
    for (&to, &from) in unseen.iter().zip(unseen.iter().rev()) {
        deck[to] = game.deal().deck()[from];
    }
    Game::replay(Deal::from_layout(game.deal().variant(), deck).unwrap(), game.actions()).unwrap()
}

#[test]
fn a_course_has_the_chance_of_each_standing_position_and_ends_in_the_result() {
    let game = coached(1, 1);
    let course = solver::course(&game);
    assert_eq!((course.chances.len(), course.chances.last()), (game.moves() as usize + 1, Some(&1.0)));

    let undone = solver::course(&record("seed: 1\nmoves: d d u"));
    let expected = ["", "d"].map(|moves| solver::chance(record(&format!("seed: 1\nmoves: {moves}")).view()));
    assert_eq!(undone.chances, expected);
}

#[test]
fn dealing_out_the_stock_is_a_mistake_whatever_the_hidden_cards_were() {
    let game = record("seed: 1\nsuits: 2\nmoves: d d d d d");
    let review = |game: &Game| {
        let course = solver::course(game);
        let mistakes: Vec<_> = course.suspects.iter().filter_map(|&number| solver::mistake(game, number)).collect();
        (course, mistakes)
    };
    let (course, mistakes) = review(&game);
    let flaws: Vec<_> = mistakes.iter().map(|mistake| (mistake.number, mistake.flaw)).collect();
    assert_eq!(flaws, [(3, Flaw::MissedCard), (2, Flaw::MissedCard), (4, Flaw::MissedSuit), (1, Flaw::MissedCard)]);
    for mistake in &mistakes {
        let earlier = &game.actions()[..mistake.number as usize - 1];
        assert!(Game::replay(game.deal().clone(), &[earlier, &mistake.better].concat()).is_ok());
    }
    assert_eq!(review(&twin(&game)), (course, mistakes));
    assert_eq!([0, 6].map(|number| solver::mistake(&game, number)), [None, None]);
}

#[test]
fn a_plan_is_the_advice_up_to_the_next_new_card() {
    let whole = coached(2, 1);
    let mut game = Game::new(whole.deal().clone());
    while game.view().deals_left() > 2 {
        let (plan, unseen) = (solver::plan(game.view()), game.view().unseen());
        assert!(!plan.is_empty() && whole.actions()[game.actions().len()..].starts_with(&plan));
        for action in plan {
            assert_eq!(game.view().unseen(), unseen);
            game.play(action).unwrap();
        }
        assert_ne!(game.view().unseen(), unseen);
    }
}

#[test]
fn an_easier_grade_has_more_fair_wins() {
    let variant = Variant::new(Mode::Classic, 2).unwrap();
    let mut gradings: Vec<_> = (1..=16).map(|seed| solver::grade(&Deal::numbered(variant, seed))).collect();
    gradings.sort_by(|one, other| other.fair_wins.total_cmp(&one.fair_wins));
    assert!(gradings.is_sorted_by_key(|grading| grading.grade));
    assert_eq!([gradings[0].grade, gradings[15].grade], [Grade::Easy, Grade::Expert]);
}

#[test]
fn a_puzzle_is_solved_by_its_line_with_any_hidden_cards_and_not_by_hints() {
    let puzzles: Vec<_> = (0..9).map(solver::puzzle).collect();
    assert!(puzzles.chunks(3).all(|day| day.is_sorted_by(|one, next| one.solution.len() < next.solution.len())));
    for puzzle in puzzles {
        let is_met = |game: &Game| puzzle.goal.is_met(puzzle.game.view(), game.view());
        for mut game in [puzzle.game.clone(), twin(&puzzle.game)] {
            for &action in &puzzle.solution {
                assert!(!is_met(&game) && matches!(action, Action::Move(_)));
                game.play(action).unwrap();
            }
            assert!(is_met(&game), "{puzzle:?}");
        }
        let mut game = puzzle.game.clone();
        while let Some(action @ Action::Move(_)) = game.view().hints().first().map(|hint| hint.action) {
            game.play(action).unwrap();
            assert!(!is_met(&game), "{puzzle:?}");
        }
    }
}
