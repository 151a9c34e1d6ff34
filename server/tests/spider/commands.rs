use std::io::Write;
use std::process::{Command, Stdio};

use engine::{Deal, Game, Grade, Variant};
use serde_json::{Value, json};
use solver::Verdict;

/// The exit status, standard output and standard error.
pub fn spider(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(crate::BINARY);
    let mut child =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn case(name: &str) -> String {
    format!("{}/../engine/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn replay_prints_the_state_as_json_or_as_a_table() {
    let expected: Value =
        serde_json::from_str(&std::fs::read_to_string(case("timed-ended-for-860.json")).unwrap()).unwrap();
    let state: Value =
        serde_json::from_str(&spider(&["replay", &case("timed-ended-for-860.txt"), "--json"], b"").1).unwrap();
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&state[field], value, "{field}");
    }
    assert_eq!(state["hints"], json!([]));

    let (status, table, _) = spider(&["replay", "-"], b"seed: 0\nmoves: 10-4");
    assert_eq!(status, 0);
    assert!(table.contains("Score 499, moves 1, done 0/8, deals left 5\nHints: "), "{table}");
}

#[test]
fn a_bad_record_exits_with_1_and_names_the_cause() {
    let too_large = vec![b' '; Game::MAX_RECORD_BYTES + 1];
    for (file, input, cause) in [
        ("-", &b"seed: 1\nmoves: d u u"[..], "standard input: move 3 (u): there is nothing to undo"),
        ("-", b"\xff\xfes\0e\0", "must be saved as UTF-8"),
        ("-", &too_large, "over the limit of 1 MiB"),
        ("no-such-file.txt", b"", "no-such-file.txt: "),
    ] {
        for command in ["replay", "solve"] {
            let (status, output, error) = spider(&[command, file], input);
            assert_eq!((status, output.as_str()), (1, ""));
            assert!(error.contains(cause), "{error}");
        }
    }
}

#[test]
fn solve_answers_in_the_order_given_with_moves_that_win() {
    let files = ["classic-4-opening.txt", "timed-ended-for-860.txt", "classic-undo-a-sequence.txt"].map(case);
    let (_, output, _) =
        spider(&["solve", &files[0], &files[1], &files[2], "--json", "--threads", "3", "--seconds", "600"], b"");
    let reports: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(reports.iter().map(|report| &report["verdict"]).collect::<Vec<_>>(), ["won", "lost", "won"]);
    for index in [0, 2] {
        let mut game = Game::from_record(&std::fs::read_to_string(&files[index]).unwrap()).unwrap();
        reports[index]["moves"]
            .as_str()
            .unwrap()
            .split(' ')
            .for_each(|action| game.play(action.parse().unwrap()).unwrap());
        assert!(game.view().is_won());
    }
    assert!(spider(&["solve", &files[0], "--positions", "10"], b"").1.contains(": unknown in "));
}

fn json_lines(arguments: &[&str], input: &str) -> Vec<Value> {
    let (status, output, errors) = spider(&[arguments, &["--json"]].concat(), input.as_bytes());
    assert_eq!((status, &*errors), (0, ""));
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn coach_advises_on_each_record_in_order_or_plays_it_out() {
    let files = ["classic-1-won.txt", "timed-ended-for-860.txt"].map(case);
    let lines = json_lines(&["coach", &files[0], "-", &files[1], "--threads", "2"], "seed: 1");
    let advice = solver::advise(Game::from_record("seed: 1").unwrap().view()).unwrap();
    let field = |name: &str| lines.iter().map(|line| line[name].clone()).collect::<Vec<_>>();
    assert_eq!(field("action"), [json!(null), json!(advice.action), json!(null)]);
    assert_eq!(field("reason"), [json!("the game is won"), json!(advice.reason), json!("the game has ended")]);
    assert!(lines[1]["aim"].as_str().unwrap().starts_with("1 move to turn up a card"));
    assert_eq!((&lines[0]["chance"], &lines[2]["chance"]), (&json!(1.0), &json!(0.0)));

    let played = &json_lines(&["coach", "-", "--play"], "seed: 1\nmoves: d u")[0];
    let game = Game::from_record(&format!("seed: 1\nmoves: {}", played["moves"].as_str().unwrap())).unwrap();
    assert!(game.view().is_won() && played["won"] == true);
}

#[test]
fn grade_review_and_puzzles_print_what_the_library_finds() {
    let record = "seed: 1\nsuits: 2\nmoves: d u d d d d d";
    let grading = solver::grade(Game::from_record(record).unwrap().deal());
    assert_eq!(json_lines(&["grade", "-"], record)[0]["grade"], grading.grade.to_string());

    let review = &json_lines(&["review", "-"], record)[0];
    assert_eq!(review["chances"].as_array().unwrap().len(), 6);
    let mistake = &review["mistakes"][0];
    assert!(mistake["move"].as_u64() >= Some(1) && mistake["cost"].as_f64() > Some(0.0) && mistake["better"] != "");
    assert!(spider(&["review", "-"], record.as_bytes()).1.contains("more to do before dealing"));
    let [first, last, luck, cost] = [&review["chances"][0], &review["chances"][5], &review["luck"], &review["cost"]]
        .map(|figure| figure.as_f64().unwrap());
    assert!((first + luck - cost - last).abs() < 0.001);

    let drill = &json_lines(&["drills", "-"], record)[0]["drills"][0];
    assert_eq!(
        [&drill["move"], &drill["kind"], &drill["solution"]],
        [&mistake["move"], &json!("dealt_too_soon"), &mistake["better"]]
    );
    let mut game = Game::from_record(drill["record"].as_str().unwrap()).unwrap();
    assert_eq!(json!(game.moves() + 1), drill["move"]);
    drill["solution"].as_str().unwrap().split(' ').for_each(|action| game.play(action.parse().unwrap()).unwrap());

    let (_, puzzle, _) = spider(&["puzzles", "--first", "4", "--count", "1"], b"");
    assert_eq!(Game::from_record(&puzzle).unwrap(), solver::puzzle(4).game);
    for command in ["coach", "grade", "review", "drills"] {
        let (status, _, error) = spider(&[command, "-"], b"seed: 1\nmoves: u");
        assert!(status == 1 && error.contains("move 1"), "{error}");
    }
}

#[test]
fn the_pool_has_each_grade_in_its_quarter() {
    for variant in Variant::all() {
        let label = format!("{} {}:", variant.mode(), variant.suits());
        let lines =
            include_str!("../../../app/src/table/pool.txt").lines().filter_map(|line| line.strip_prefix(&label));
        let seeds: Vec<u32> = lines.flat_map(str::split_whitespace).map(|seed| seed.parse().unwrap()).collect();
        for (grade, quarter) in Grade::ALL.into_iter().zip(seeds.chunks(seeds.len() / 4)) {
            for seed in [quarter[0], quarter[quarter.len() - 1]] {
                assert_eq!(solver::grade(&Deal::numbered(variant, seed)).grade, grade, "{label} {seed}");
            }
        }
    }
}

#[test]
fn every_deal_in_the_pool_can_be_won() {
    let mut variants = Vec::new();
    for line in include_str!("../../../app/src/table/pool.txt").lines() {
        let (label, seeds) = line.split_once(": ").unwrap();
        let (mode, suits) = label.split_once(' ').unwrap();
        let variant = Variant::new(mode.parse().unwrap(), suits.parse().unwrap()).unwrap();
        variants.push(variant);
        for seed in seeds.split(' ') {
            let deal = Deal::numbered(variant, seed.parse().unwrap());
            let Verdict::Won(actions) = solver::solve(&Game::new(deal.clone()), 100_000_000, &|| false) else {
                panic!("{label}: {seed}")
            };
            assert!(Game::replay(deal, &actions).unwrap().view().is_won());
        }
    }
    variants.dedup();
    assert_eq!(variants, Variant::all().collect::<Vec<_>>());
}

#[test]
fn a_table_is_solved_if_its_cards_are_known_and_coached_if_not() {
    let known = "1: -AS -2S KS..4S\n2: 3S\n3:\n4:\n5:\n6:\n7:\n8:\n9:\n10:\n";
    let unknown = known.replace("-AS -2S", "## ##") + "suits: 1\n";
    let report = |arguments: &[&str], table: &str| -> Value {
        serde_json::from_str(&spider(&[arguments, &["-", "--json"]].concat(), table.as_bytes()).1).unwrap()
    };
    assert_eq!(report(&["solve"], known)["verdict"], "won");
    assert!(report(&["coach"], &unknown)["action"].is_string());
    assert_eq!(report(&["coach", "--play"], &unknown)["stopped"], "the card that has turned up in column 1 is unknown");
    assert_eq!(report(&["replay"], &unknown)["done"], 7);
    for command in ["solve", "grade", "review"] {
        let (status, _, error) = spider(&[command, "-"], unknown.as_bytes());
        assert!(status == 1 && error.contains("2 of the table's cards are unknown"), "{error}");
        assert!(error.contains("`spider coach`"), "{error}");
    }
}
