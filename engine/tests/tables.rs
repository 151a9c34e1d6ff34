mod support;

use engine::{Action, Card, Deal, Face, Game, Mode, Progress, RecordError, Sketch, Slot, Variant};
use proptest::collection::vec;
use proptest::prelude::*;
use support::{choose, classic_games, seeded};

/// Two suits, with five sequences finished and one deal to come.
const CLEAN: &str = "\
1: -4S -JH KS QS JS TS 9S
2: -2H 9H 8H 7H
3:
4: KH QH
5: -AS 8S 7S 6S 5S
6: TH
7: 6H 5H 4H 3H
8: -AH 3S 2S
9: KS QS JS
10:
TS 9S 8S 7S 6S 5S 4S 3S 2S AS
";

fn error(text: &str) -> String {
    Sketch::from_record(text).unwrap_err().to_string()
}

fn without_labels(text: &str) -> String {
    let line = |line: &str| line.split_once(": ").map_or(line, |(_, cards)| cards).to_owned();
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}

/// A game's table as someone would copy it down, with or without its hidden cards.
fn copied(game: &Game, knows_all: bool) -> String {
    let (view, deck) = (game.view(), game.deal().deck());
    let word = |slot: &Slot| match slot.face {
        Face::Down if knows_all => format!(" -{}", deck[usize::from(slot.id)]),
        Face::Down => " ##".to_owned(),
        _ => format!(" {}", deck[usize::from(slot.id)]),
    };
    let words = |slots: &[Slot]| slots.iter().map(word).collect::<String>() + "\n";
    let columns: String =
        (1..).zip(view.columns()).map(|(number, slots)| format!("{number}:{}", words(slots))).collect();
    let done: String = view.sequences().map(|cards| format!(" {}", deck[usize::from(cards[0].id)])).collect();
    format!("suits: {}\ndone:{done}\n{columns}{}", view.variant().suits(), view.piles().map(words).collect::<String>())
}

fn showing(progress: &Progress) -> (Vec<Vec<Option<Card>>>, usize, usize) {
    let view = progress.view();
    let columns = view.columns().map(|slots| slots.iter().map(|slot| slot.card()).collect()).collect();
    (columns, view.deals_left(), view.sequences().len())
}

#[test]
fn the_suits_and_the_finished_sequences_are_worked_out() {
    let game = Game::from_record(CLEAN).unwrap();
    let view = game.view();
    assert_eq!((view.variant().suits(), view.sequences().len(), view.deals_left(), view.gaps()), (2, 5, 1, 2));
    assert_eq!(view.column(0).iter().filter(|slot| slot.face == Face::Down).count(), 2);
}

#[test]
fn tables_as_people_and_other_programs_write_them_read_the_same() {
    let clean = Game::from_record(CLEAN).unwrap();
    let relabelled = |label: fn(usize) -> String| {
        let line = |(index, line): (usize, &str)| match line.split_once(':') {
            Some((_, cards)) => format!("{}:{cards}\n", label(index)),
            None => format!("Deal0: {line}\nOff: \n"),
        };
        CLEAN.lines().enumerate().map(line).collect::<String>()
    };
    let deal = CLEAN.lines().last().unwrap();
    for text in [
        format!("\u{feff}# mine\r\n\r\n{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.to_lowercase(),
        CLEAN.replace('-', "|"),
        CLEAN.replace('-', "–"),
        CLEAN.replace('T', "10"),
        CLEAN.replace('T', "0"),
        CLEAN.replace('S', "♠\u{fe0f}").replace('H', "♥"),
        CLEAN.replace(' ', ", "),
        CLEAN.replace(' ', " \u{a0}\t"),
        CLEAN.replace("KS QS JS TS 9S", "KS..9S").replace(deal, "TS…AS"),
        CLEAN.replace(deal, &deal.replace(' ', "\n")),
        CLEAN.replace(deal, &format!("\nStock:\n-{}", deal.replace(' ', " -"))),
        CLEAN.replace("-2H", "##"),
        relabelled(|index| format!("Column {}", index + 1)),
        relabelled(|index| format!("Play{index}")),
        without_labels(CLEAN),
        CLEAN.replace("3:", "3: empty").replace("10:", "10: -"),
        CLEAN.replace(": ", "\t").replace("3:", "3\t").replace("10:", "10\t"),
        format!("Ann 17:10\nTry 2\n{CLEAN}J"),
        format!("stock: {deal}\n{}", without_labels(&CLEAN.replace(deal, ""))),
        format!("suits: 2\ndone: S S H H H\n{CLEAN}moves:\n"),
    ] {
        assert_eq!(Game::from_record(&text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn moves_may_follow_and_a_card_that_turns_up_unknown_is_awaited() {
    let unseen = CLEAN.replace("-2H", "??").replace("-AH", "xx") + "moves: 2-6x3";
    assert_eq!(Game::from_record(&unseen), Err(RecordError::Unknown(2)));
    assert_eq!(Progress::from_record(&unseen).unwrap().view().awaited().map(|awaited| awaited.0), Some(1));
    assert_eq!(Game::from_record(&format!("{CLEAN}moves: 2-6x3")).unwrap().view().column(6 - 1).len(), 4);
}

#[test]
fn a_list_with_single_marks_is_the_same_table() {
    let table = |label: &str, mark: &str, stock: &str| {
        let column = |number| {
            format!("{number}{label} {}{}S\n", format!("{mark} ").repeat(4 + usize::from(number < 5)), 2 + number % 8)
        };
        Sketch::from_record(&format!("suits: 2\n{}{stock}", (1..=10).map(column).collect::<String>())).unwrap()
    };
    for (label, mark, stock) in [
        (".", "?", "deals: 5"),
        (")", "x", "stock: 5 deals"),
        (":", "#", "Deals left: 5"),
        (":", "#", "stock:,50,,"),
        (":", "#", "Stock\t5"),
    ] {
        assert_eq!(table(label, mark, stock), table(":", "##", "stock: 5"));
    }
}

#[test]
fn errors_name_the_line_and_lead_to_the_fix() {
    let deal = CLEAN.lines().last().unwrap();
    let unseen = |more: &str| {
        let column =
            |number| format!("{number}: {}{}S\n", "## ".repeat(if number == 1 { 4 } else { 3 }), 2 + number % 8);
        (1..=10).map(column).collect::<String>() + more
    };
    for (text, expected) in [
        (CLEAN.replace("6: TH", "6: TX"), "line 6: \"TX\" is no card"),
        (CLEAN.replace("9H 8H 7H", "7H..9H"), "line 2: \"7H..9H\" is no card; a run goes down in one suit"),
        (CLEAN.replace("6: TH", "6: 9H"), "missing: TH; there too often: 9H); 9H is on lines 2, 6"),
        (CLEAN.replace("6: TH", "6:"), "(38 cards, not 39; missing: TH)"),
        (CLEAN.replace("6: TH", "6: -TH"), "line 6: a column's last card is face up"),
        (CLEAN.replace("-4S -JH", "4S -JH"), "line 1: a face-down card can't lie on one that is face up"),
        (CLEAN.replace("3:\n", ""), "line 3: column 3 should be here; an empty column needs a label"),
        (without_labels(CLEAN).replace("3:", ""), "an empty column needs a label"),
        (CLEAN.replace(deal, "TS..2S"), "line 11: this line of the stock has 9 cards"),
        (CLEAN.replace(deal, "stock: 6"), "line 11: the stock is up to five lines of ten cards"),
        (format!("{CLEAN}colour: red"), "line 12: unknown key \"colour\""),
        (format!("mode: timed\n{CLEAN}"), "line 1: only a Classic game"),
        (format!("{CLEAN}done: X"), "line 12: done takes a suit for each finished sequence"),
        (format!("{CLEAN}moves: d"), "move 1 (d): "),
        (format!("{CLEAN}{}", "KS..AS\n".repeat(20)), "far more than the 104 cards"),
        (unseen("stock: 5").replace("1: ", "1: ## ## "), "line 1: column 1 has more than five face-down cards"),
        (unseen(""), "but would if the deals left were 5; for that, add the line \"stock: 5\""),
        (unseen("stock: 5").replace("## ", ""), "each face-down card needs a ##"),
        (unseen("").replacen("## ", "", 1), "if there are deals left, add a line such as \"stock: 3\""),
        (CLEAN.replace(['S', 'H'], ""), "line 1: \"-4\" has no suit; if the game has only one, add the line"),
        (CLEAN.replace('K', "К").replace('A', "T"), "line 1: T could be a ten or a Russian Ace"),
        ((1..=10).map(|number| format!("{number}:\n")).collect(), "line 1: the table has no cards"),
        (CLEAN.replace('\n', " ").replace("6: TH", "6: 9H"), "missing: TH; there too often: 9H"),
        ("Play me: https://spider.example/challenge/0123".to_owned(), "line 1: this link names no deal"),
        ("https://spider.example/?seed=12\n3&suits=4".to_owned(), "line 1: this link has been broken"),
        (format!("{CLEAN}my moves: 2-6x3"), "line 12: unknown key \"my moves\""),
        (format!("{CLEAN}2-6x3"), "line 12: \"2-6x3\" is no card"),
        (format!("Mode timed\n{CLEAN}"), "line 1: \"Mode\" is no card"),
        (CLEAN.replace("-4S -JH KS", "-4S-JHKS").replace(' ', ""), "line 1: \"-4S-JHKSQSJSTS9S\" is no card"),
        ("KS    QS    JS\n      JS    TS\n            9S".to_owned(), "don't line up under the grid"),
        ("https://elsewhere.example/play?seed=5".to_owned(), "line 1: this link names no deal"),
        ("https://spider.example/?seed=5&suits=3".to_owned(), "line 1: Classic is played with 1, 2 or 4 suits"),
        (unseen("stock: 5"), "add a line such as \"suits: 4\""),
        (unseen("stock: 5\nsuits: 4"), "such as \"done: S\""),
    ] {
        assert!(error(&text).contains(expected), "{text}\n{}", error(&text));
    }
}

#[test]
fn a_deal_in_the_wrong_form_is_never_taken_for_another() {
    let game = Game::new(Deal::numbered(Variant::new(Mode::Classic, 4).unwrap(), 5));
    let by_columns = without_labels(&copied(&game, true).replace("suits: 4\ndone:\n", "")).replace('-', "");
    assert!(error(&format!("suits: 4\nlayout:\n{by_columns}")).contains("line 2: this looks typed a column to a line"));

    let bare: String = game.deal().deck().iter().map(|card| format!("{card} ")).collect();
    assert!(error(&bare).contains("put \"layout:\" before it"));
    let by_tens: Vec<_> = bare.as_bytes().chunks(30).map(String::from_utf8_lossy).collect();
    assert!(error(&by_tens.join("\n")).contains("put \"layout:\" before it"));
    assert!(error(&format!("layout: {bare}")).contains("add the line \"suits: 4\""));
}

#[test]
fn a_stored_table_that_is_damaged_is_refused() {
    let stored = serde_json::to_string(Game::from_record(CLEAN).unwrap().deal()).unwrap();
    for (sound, damaged) in
        [("/TH/", "/"), ("/TH/", "/-TH/"), ("/TH/", "/9H/"), ("/TH/", "//"), ("classic", "timed"), ("\"}", "/KS\"}")]
    {
        assert!(serde_json::from_str::<Deal>(&stored.replace(sound, damaged)).is_err(), "{damaged}");
    }
    let queen_down = "QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS";
    let buried = format!(r#"{{"mode":"classic","suits":1,"table":"KS {queen_down} KS/{queen_down}/////////"}}"#);
    assert!(serde_json::from_str::<Deal>(&buried).unwrap_err().to_string().contains("sequence under another card"));
    assert!(serde_json::from_str::<Deal>(&buried.replacen("KS", "-KS", 1)).is_ok());
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_copied_table_plays_on_like_its_game(mut game in classic_games(), choices in vec(1..=u8::MAX, 60)) {
        let mut copy = Game::from_record(&copied(&game, true)).unwrap();
        for choice in choices {
            prop_assert_eq!(showing(&copy), showing(&game));
            let Some(action) = choose(&copy, choice) else { break };
            game.play(action).unwrap();
            copy.play(action).unwrap();
        }
        prop_assert_eq!(Game::from_record(&copy.to_record()).unwrap(), copy.clone());
        let stored = serde_json::to_string(copy.deal()).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Deal>(&stored).unwrap(), copy.deal());
    }

    #[test]
    fn a_table_without_its_hidden_cards_shows_the_same(game in classic_games()) {
        let text = copied(&game, false);
        let (progress, (sketch, _)) = (Progress::from_record(&text).unwrap(), Sketch::from_record(&text).unwrap());
        prop_assert_eq!(showing(&progress), showing(&game));
        prop_assert_eq!(progress.view().unseen(), game.view().unseen());
        prop_assert_eq!(Sketch::from_record(&sketch.to_record(&[]).unwrap()), Ok((sketch, Vec::<Action>::new())));
    }
}

const SLIPS: [&str; 20] = [
    "",
    " ",
    "\n",
    ":",
    "-",
    "#",
    "##",
    "..",
    "0",
    "K",
    "S",
    "♥",
    "KS..AS",
    "\n3:",
    "stock: ",
    "done: ",
    "suits: ",
    "moves: d ",
    "layout:",
    "é",
];

proptest! {
    // `PROPTEST_CASES` makes this a longer fuzz.
    #![proptest_config(seeded(ProptestConfig::default().cases))]

    #[test]
    fn a_damaged_table_is_refused_briefly_or_is_a_whole_game(
        game in classic_games(),
        knows_all: bool,
        damages in vec(vec((any::<proptest::sample::Index>(), 0..6_usize, proptest::sample::select(&SLIPS[..])), 1..4), 20),
    ) {
        for slips in damages {
            let mut text: Vec<_> = copied(&game, knows_all).chars().collect();
            for (place, cut, slip) in slips {
                let start = place.index(text.len());
                text.splice(start..text.len().min(start + cut), slip.chars());
            }
            let text = String::from_iter(text);
            match Sketch::from_record(&text) {
                Err(error) => prop_assert!(error.to_string().len() < 1000, "{error}"),
                Ok((sketch, actions)) => {
                    let progress = sketch.replay(&actions).unwrap();
                    let view = progress.view();
                    prop_assert_eq!(view.columns().chain(view.piles()).chain(view.sequences()).flatten().count(), 104);
                    prop_assert_eq!(Sketch::from_record(&sketch.to_record(&actions).unwrap()), Ok((sketch, actions)));
                }
            }
        }
    }
}
