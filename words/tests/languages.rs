use engine::{Card, Game, Refusal, Suit};
use words::calendar::{Day, Month};
use words::{Language, Words, message};

fn said(tag: &str, phrase: impl Words) -> String {
    Language::nearest(tag).unwrap().speak(|| phrase.words())
}

#[test]
fn a_tag_gets_the_nearest_language() {
    let nearest = |tag| Language::nearest(tag).map(Language::tag);
    let found = ["DE", "de-AT", "pt", "pt_br", "zh-CN", " ja "].map(nearest);
    assert_eq!(found, ["de", "de", "pt-BR", "pt-BR", "zh-Hans", "ja"].map(Some));
    assert_eq!(["", "it", "deu", "<de>", "zh-TW", "zh-Hant-CN"].map(nearest), [None; 6]);
}

#[test]
fn plurals_follow_each_language() {
    let moves =
        |tag, counts: &[u32]| counts.iter().map(|moves| said(tag, message!(StatsMoves, moves))).collect::<Vec<_>>();
    assert_eq!(moves("en", &[0, 1, 21]), ["0 moves", "1 move", "21 moves"]);
    assert_eq!(moves("ru", &[1, 2, 5, 11, 21, 22]), ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход", "22 хода"]);
    assert_eq!(moves("fr", &[0, 1, 2]), ["0 coup", "1 coup", "2 coups"]);
}

#[test]
fn cards_take_their_gender_and_case() {
    let card = |text: &str| text.parse::<Card>().unwrap();
    assert_eq!((said("ru", card("QS")), said("de", card("JH"))), ("дама пик".into(), "Herz-Bube".into()));
    assert_eq!(said("ru", message!(SolvingSuit, suit = Suit::Spades)), "Пики");
    let lesson = message!(LessonMoveOnto, run = card("JH"), onto = card("QS"));
    assert_eq!(said("ru", card("2S")), "двойка пик");
    assert!(said("ru", &lesson).contains("валета червей на даму пик"), "{}", said("ru", &lesson));
    assert!(said("de", &lesson).contains("den Herz-Buben auf die Pik-Dame"), "{}", said("de", &lesson));
    assert!(said("fr", Refusal::DoesNotFit { card: card("AS"), onto: card("QH") }).contains("dame de cœur"));
}

#[test]
fn numbers_and_dates_are_written_as_each_language_does() {
    assert_eq!(["en", "de", "fr"].map(|tag| said(tag, 12_345)), ["12,345", "12.345", "12\u{202f}345"]);
    assert_eq!([9_999, 123_456, 1_234_567].map(|number| said("en", number)), ["9999", "123,456", "1,234,567"]);
    let day = Day { month: Month { year: 2026, number: 3 }, number: 8 };
    let days = ["en", "de", "es", "ru", "ja"].map(|tag| said(tag, day));
    assert_eq!(days, ["8 March 2026", "8. März 2026", "8 de marzo de 2026", "8 марта 2026", "2026年3月8日"]);
}

#[test]
fn a_bad_record_is_refused_in_the_same_english_as_on_the_command_line() {
    let columns = |last: &str| (1..=9).map(|column| format!("{column}: KS\n")).collect::<String>() + last;
    let records =
        ["", "seed", "sed: 1", "seed: 1\nseed: 2", "seed: x", "seed: 1\nsuits: 3", "layout: KS KS", "layout: ZZ"];
    let moves = ["x", "1-1", "u", "11-1", "d1"].map(|moves| format!("seed: 1\nmoves: {moves}"));
    let tables = ["", "10: ZZ", "10: KS", "10: -KS", "10: 9H..JH", "10: KS\nstock: 9", "10: KS\ndone: x"].map(columns);
    for record in records.map(String::from).iter().chain(&moves).chain(&tables) {
        assert_eq!(Game::read(record).unwrap_err().words(), Game::from_record(record).unwrap_err().to_string());
    }
}
