use engine::{Deal, Game, Mode, RecordError, Variant};

const CLEAN: &str = "mode: classic\nsuits: 1\nseed: 0\nmoves: 10-4 9-7 5-4 3-1 5-9 5-9 10-4 3-10 7-10x2 u d\n";

fn layout() -> String {
    let deal = Deal::numbered(Variant::new(Mode::Classic, 1).unwrap(), 0);
    deal.deck().iter().map(|card| format!("{card} ")).collect()
}

#[test]
fn records_as_people_type_and_save_them_read_the_same() {
    let clean = Game::from_record(CLEAN).unwrap();
    for text in [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.to_uppercase(),
        format!("## Deal 5: hard, seed: unknown\n{CLEAN}"),
        format!("```text\n{CLEAN}```"),
        CLEAN.replace('\n', " "),
        CLEAN.replace('\n', "\u{200b}\n> ").replace(':', "："),
        CLEAN.replace(' ', " \u{a0}\t").replace(':', " : "),
        CLEAN.replace("7-10x2", "7 - 10 x 2").replace("9-7", "9–7x1"),
        "# mine\n\nmoves:\n10-4, 9-7,5-4,\n# half way: good\n\n  3-1 5-9 5-9 10-4 3-10 7-10x2 u d\nseed: 0".to_owned(),
    ] {
        assert_eq!(Game::from_record(&text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_link_is_its_deal_wherever_it_stands_in_a_message() {
    let game = Game::from_record("mode: timed\nsuits: 2\nseed: 123\nmoves: d1").unwrap();
    for link in [
        "https://spider.example/?mode=timed&seed=123&suits=2",
        "Can you win this? <http://127.0.0.1:3000/?from=de&amp;suits=2&amp;mode=timed&amp;seed=123>.\nAnn",
        "suits: 2\nScore: 5\n[this](https://spider.example/?mode=timed&seed=123#top)",
        "> spider.example/?mode=timed&suits=2&seed=123&do=again",
    ] {
        assert_eq!(Game::from_record(&format!("{link}\nmoves: d1")).as_ref(), Ok(&game), "{link}");
    }
}

#[test]
fn a_layout_plays_like_its_seed_and_is_written_back() {
    let text = CLEAN.replace("seed: 0", &format!("layout: {}", layout().replace("TS", "10s,\n")));
    let game = Game::from_record(&text).unwrap();
    assert_eq!(game.view(), Game::from_record(CLEAN).unwrap().view());
    assert_eq!(Game::from_record(&game.to_record()), Ok(game));
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (text, expected) in [
        ("", "needs a line such as \"seed: 123\""),
        ("seed: 1\ncolour: red", "line 2: unknown key \"colour\""),
        ("seed: 1\n\nSeed: 1", "line 3: the key seed is repeated"),
        ("seed: 1\n3-7", "line 2: expected a line such as"),
        ("seed: 4294967296", "line 1: the seed must be a whole number from 0 to 4294967295"),
        ("seed: 1 # lucky", "line 1: the seed must be"),
        ("seed: 1\nsuits: 3", "line 2: Classic is played with 1, 2 or 4 suits"),
        ("suits: 4\nseed: 1\nmode: timed", "line 1: Timed is played with 1 or 2 suits"),
        ("mode: fast\nseed: 1", "line 1: the mode must be classic or timed"),
        ("seed: 1\nlayout: KS", "line 2: a deal needs either a seed or a layout"),
        ("layout: KS\n ZZ", "line 2: \"ZZ\" is no card"),
        ("layout: KS", "line 1: the layout has 1 cards, but this game has 104"),
        (&format!("layout: {}", layout().replacen("KS", "KH", 1)), "has 1 of KH, but this game and suit count have 0"),
        ("seed: 1\nmoves: d\n 0-1", "line 3: move 2 (\"0-1\") can't be read"),
        ("seed: 1\nmoves: d 11-1", "move 2 (11-1): there is no column 11"),
        ("seed: 1\nmoves: 1-1", "move 1 (1-1): the cards are already in that column"),
        ("seed: 1\nmoves: 1-2x2", "move 1 (1-2x2): column 1 hasn't that many cards face up"),
        ("seed: 1\nmoves: u", "move 1 (u): there is nothing to undo"),
        ("seed: 1\nmoves: d1", "move 1 (d1): Classic has no Draw Piles"),
        ("mode: timed\nseed: 1\nmoves: d", "move 1 (d): Timed deals a Draw Pile"),
        ("mode: timed\nseed: 1\nmoves: d6", "move 1 (d6): there is no Draw Pile 6"),
        ("seed: 1\nseconds_left: 5", "line 2: only a Timed game has a clock"),
        ("mode: timed\nseed: 1\nseconds_left: -1", "line 3: seconds_left must be a whole number"),
        ("mode: timed\nseed: 1\nseconds_left: 3601", "line 3: the clock holds at most 3600 seconds"),
    ] {
        let message = Game::from_record(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text:?} gave {message:?}");
    }
}

#[test]
fn the_limits_are_exact() {
    let longest = format!("seed: 1\nmoves: {}", "d u ".repeat(Game::MAX_ACTIONS / 2));
    assert_eq!(Game::from_record(&longest).unwrap().undos(), 50_000);
    assert_eq!(Game::from_record(&(longest + "d")), Err(RecordError::TooManyActions));

    let largest = format!("seed: 1{}", " ".repeat(Game::MAX_RECORD_BYTES - 7));
    assert!(Game::from_record(&largest).is_ok());
    assert_eq!(Game::from_record(&(largest + " ")), Err(RecordError::TooLarge));
}
