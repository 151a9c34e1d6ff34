//! Chances, reviews, grades and puzzles.

use engine::{Action, Aim, Deal, Flaw, Gain, Game, Grade, Mode, Variant, View};
use solver::Judgement;
use solver::coach::plan::Planner;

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

fn by_hints(variant: Variant, seed: u32) -> Game {
    let mut game = Game::new(Deal::numbered(variant, seed));
    while let Some(hint) = game.view().hints().first() {
        game.play(hint.action).unwrap();
    }
    game
}

#[test]
fn the_coachs_own_games_are_all_luck() {
    for game in [coached(2, 15), coached(4, 1), coached(4, 2)] {
        let course = solver::course(&game);
        assert!((course.chances[0] + course.luck - f32::from(game.view().is_won())).abs() < 1e-4);
        assert_eq!((course.cost, course.share_lost(), course.suspects), (0.0, 0.0, Vec::new()));
    }
}

#[test]
fn a_reviews_figures_add_up_and_each_mistake_is_a_fair_drill() {
    let mut drills = 0;
    for game in Variant::all().flat_map(|variant| [1, 2].map(|seed| by_hints(variant, seed))) {
        let (course, line) = (solver::course(&game), game.standing_actions());
        assert!((course.chances[0] + course.luck - course.cost - course.chances[line.len()]).abs() < 1e-4);
        let mut replay = Game::new(game.deal().clone());
        for (place, &action) in line.iter().enumerate() {
            let unseen = replay.view().unseen();
            replay.play(action).unwrap();
            assert!(course.before_cards[place] <= course.chances[place], "a move can't raise the chance");
            assert!(replay.view().unseen() != unseen || course.before_cards[place] == course.chances[place + 1]);
        }
        for mistake in solver::mistakes(&game, &course) {
            let place = mistake.number as usize - 1;
            assert_eq!(mistake.cost, course.chances[place] - course.before_cards[place]);
            let start = Game::replay(game.deal().clone(), &line[..place]).unwrap();
            assert_eq!(solver::solution(start.view()), mistake.better);
            assert_eq!(solver::judge(start.view(), &mistake.better), Judgement::Solved);
            assert_eq!(solver::judge(start.view(), &solver::plan(start.view())), Judgement::Solved);
            assert_eq!(solver::judge(start.view(), &[line[place]]), Judgement::Failed(0, mistake.flaw));
            drills += 1;
        }
    }
    assert!(drills >= 10, "{drills}");
}

#[test]
fn a_drill_takes_another_line_that_is_as_good() {
    let passed = |seed| {
        let opening = record(&format!("seed: {seed}"));
        let is_solved = |&run: &engine::Move| solver::judge(opening.view(), &[run.into()]) == Judgement::Solved;
        opening.view().moves().into_iter().filter(is_solved).count()
    };
    assert!((1..=3).map(passed).all(|lines| lines > 1));
}

#[test]
fn dealing_out_the_stock_is_a_mistake_whatever_the_hidden_cards_were() {
    let game = record("seed: 1\nsuits: 2\nmoves: d d d d d");
    let review = |game: &Game| {
        let course = solver::course(game);
        (solver::mistakes(game, &course), course)
    };
    let (mistakes, course) = review(&game);
    assert_eq!(mistakes.iter().map(|mistake| mistake.flaw).collect::<Vec<_>>(), [Flaw::DealtTooSoon; 3]);
    assert_eq!(review(&twin(&game)), (mistakes, course));
    assert_eq!([0, 6].map(|number| solver::mistake(&game, number)), [None, None]);
}

#[test]
fn a_plan_starts_with_the_advice_and_ends_at_the_next_new_card() {
    let whole = coached(2, 1);
    let mut game = Game::new(whole.deal().clone());
    while game.view().deals_left() > 2 {
        let (plan, unseen) = (solver::plan(game.view()), game.view().unseen());
        assert_eq!(plan[0], solver::advise(game.view()).unwrap().action);
        assert!(whole.actions()[game.actions().len()..].starts_with(&plan));
        for action in plan {
            assert_eq!(game.view().unseen(), unseen);
            game.play(action).unwrap();
        }
        assert_ne!(game.view().unseen(), unseen);
    }
}

/// Plays the plan with the real cards, and holds the table to each thing that its aim says.
fn play_checking_its_aim(game: &mut Game, plan: &[Action]) {
    let (before, aim) = (game.view().clone(), Aim::of(game.view(), plan).unwrap());
    plan[..aim.moves].iter().for_each(|&action| game.play(action).unwrap());
    let after = game.view().clone();
    let empty = |view: &View| view.columns().filter(|slots| slots.is_empty()).count();
    let joins = |view: &View| {
        let pairs =
            view.columns().flat_map(|slots| slots.windows(2)).filter_map(|pair| pair[0].card().zip(pair[1].card()));
        pairs.filter(|(below, card)| below.suit() == card.suit() && below.rank() == card.rank() + 1).count()
    };
    for gain in [Some(aim.gain), aim.also].into_iter().flatten() {
        let is_true = match gain {
            Gain::Win => after.is_won(),
            Gain::FinishSequence => after.sequences().len() > before.sequences().len(),
            Gain::TurnUpCard => after.unseen().len() < before.unseen().len(),
            Gain::EmptyColumn => empty(&after) > empty(&before),
            Gain::KeepEmptyColumn => empty(&before) == 1 && empty(&after) == 1,
            Gain::BuildInSuit => joins(&after) > joins(&before),
            Gain::Deal => game.play(plan[aim.moves]).is_ok() && game.view().deals_left() < before.deals_left(),
            _ => after.deals_left() == 0 || after.gaps() < before.gaps(),
        };
        assert!(is_true, "{aim:?} in\n{}", game.to_record());
    }
    assert!(game.actions().ends_with(plan));
}

#[test]
fn every_aim_comes_true() {
    let mut checked = 0;
    for (variant, seed) in Variant::all().flat_map(|variant| (1..=40).map(move |seed| (variant, seed))) {
        // Most are the plans of a smaller search, as a drill's solutions are.
        let planner = Planner::new(variant, 200);
        let plan = |view: &View| match seed {
            1 | 2 => solver::plan(view),
            _ => planner.plan(view).map_or(Vec::new(), |plan| plan.actions().collect()),
        };
        let mut game = Game::new(Deal::numbered(variant, seed));
        while let plan @ [_, ..] = &plan(game.view())[..] {
            play_checking_its_aim(&mut game, plan);
            checked += 1;
        }
    }
    assert!(checked > 5_000, "{checked}");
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

/// Links, streaks and the daily deals rest on these, so no change to the coach may move them.
#[test]
fn puzzles_and_grades_are_as_they_were_released() {
    let found = [62_460, 62_461, 62_462].map(solver::puzzle).map(|puzzle| {
        let solution: Vec<_> = puzzle.solution.iter().map(Action::to_string).collect();
        (puzzle.game.deal().seed().unwrap(), solution.join(" "))
    });
    assert_eq!(
        found,
        [
            (4212096949, "10-2 6-10 1-6x3 1-4"),
            (2409370573, "3-7x8 3-4 2-3 2-4 2-1x7 1-7x5"),
            (2014447478, "7-9x10 8-5x2 7-8x3 7-5x4 9-8x10 7-9 10-9 7-10 5-7x6 7-3x8")
        ]
        .map(|(seed, solution)| (seed, solution.to_owned()))
    );
    let fair_wins = |suits| solver::grade(&Deal::numbered(Variant::new(Mode::Classic, suits).unwrap(), 7)).fair_wins;
    assert_eq!([1, 2, 4].map(fair_wins), [1.0, 0.95, 0.1]);
}
