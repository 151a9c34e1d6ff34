//! Any table, written in any of the ways that people have, reads back the same.

mod support;

use engine::{Card, Face, Game, Remark, Sketch, Slot, Suit};
use proptest::prelude::*;
use proptest::sample::select;
use support::{classic_games, seeded};

const RANKS: [[&str; 5]; 5] = [
    ["A", "T", "J", "Q", "K"],
    ["a", "0", "j", "q", "k"],
    ["A", "10", "B", "D", "K"],
    ["A", "10", "V", "D", "R"],
    ["Т", "10", "В", "Д", "К"],
];
const SUITS: [[&str; 4]; 4] = [
    ["S", "H", "C", "D"],
    ["s", "h", "c", "d"],
    ["♠", "♥", "♣", "♦"],
    ["♠\u{fe0f}", "♥\u{fe0f}", "♣\u{fe0f}", "♦\u{fe0f}"],
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Lines,
    /// Broken at this width, as a mail does.
    Broken(usize),
    RunTogether,
    Grid(&'static str),
    AlignedGrid,
    MarkdownGrid,
}

#[derive(Clone, Copy, Debug)]
enum Wrapping {
    Bare,
    Fenced,
    Quoted,
    InAMail,
    FullWidth,
    Invisible,
}

#[derive(Clone, Debug)]
struct Style {
    /// What stands for each suit of the deal.
    pack: Vec<Suit>,
    ranks: [&'static str; 5],
    suits: [&'static str; 4],
    is_suit_first: bool,
    knows_all: bool,
    layout: Layout,
    wrapping: Wrapping,
}

fn styles() -> impl Strategy<Value = Style> {
    use {Layout::*, Wrapping::*};
    let layouts =
        [Lines, Broken(24), Broken(72), RunTogether, Grid("\t"), Grid(","), Grid(";"), AlignedGrid, MarkdownGrid];
    let wrappings = [Bare, Fenced, Quoted, InAMail, FullWidth, Invisible];
    let pack = Just(Suit::ALL.to_vec()).prop_shuffle();
    (
        pack,
        select(&RANKS[..]),
        select(&SUITS[..]),
        any::<[bool; 2]>(),
        select(layouts.to_vec()),
        select(wrappings.to_vec()),
    )
        .prop_map(|(pack, ranks, suits, [is_suit_first, knows_all], layout, wrapping)| Style {
            pack,
            ranks,
            suits,
            is_suit_first,
            knows_all,
            layout,
            wrapping,
        })
}

impl Style {
    fn plain(&self) -> Self {
        let (layout, wrapping) = (Layout::Lines, Wrapping::Bare);
        Self { ranks: RANKS[0], suits: SUITS[0], is_suit_first: false, layout, wrapping, ..self.clone() }
    }

    fn card(&self, card: Card) -> String {
        let number = card.rank().to_string();
        let rank = [1, 10, 11, 12, 13]
            .iter()
            .position(|&rank| rank == card.rank())
            .map_or(&*number, |place| self.ranks[place]);
        let suit = self.suits[self.pack[card.suit() as usize] as usize];
        if self.is_suit_first { format!("{suit}{rank}") } else { format!("{rank}{suit}") }
    }

    fn write(&self, game: &Game) -> String {
        let (view, card) = (game.view(), |slot: &Slot| game.deal().deck()[usize::from(slot.id)]);
        let word = |slot: &Slot| match slot.face {
            Face::Down if !self.knows_all => "##".to_owned(),
            Face::Down => format!("-{}", self.card(card(slot))),
            _ => self.card(card(slot)),
        };
        let words = |slots: &[Slot]| slots.iter().map(word).collect::<Vec<_>>();
        let columns: Vec<_> = view.columns().map(words).collect();
        let stock: Vec<_> = view.piles().filter(|pile| !pile.is_empty()).map(words).collect();
        let done: Vec<_> =
            view.sequences().map(|slots| self.suits[self.pack[card(&slots[0]).suit() as usize] as usize]).collect();
        let keys = format!("suits: {}\ndone: {}\n", view.variant().suits(), done.join(" "));
        self.wrapping.around(&(keys + &self.layout.of(&columns, &stock)))
    }
}

impl Layout {
    fn of(self, columns: &[Vec<String>], stock: &[Vec<String>]) -> String {
        let labelled = (1..).zip(columns).map(|(number, cards)| format!("{number}: {}", cards.join(" ")));
        let lines: Vec<_> = labelled.chain(stock.iter().map(|deal| deal.join(" "))).collect();
        let height = columns.iter().map(Vec::len).max().unwrap_or(0);
        let row = |row| columns.iter().map(|cards| cards.get(row).cloned().unwrap_or_default()).collect();
        let grid = |top: Vec<Vec<String>>, write: &dyn Fn(&[String]) -> String| {
            let rows =
                top.into_iter().chain((0..height).map(row)).chain([vec![String::new(); 10]]).chain(stock.to_vec());
            rows.map(|cells| write(&cells) + "\n").collect()
        };
        let numbers = || (1..=10).map(|number| number.to_string()).collect();
        let padded = |cell: &String| {
            format!("{cell}{}", " ".repeat(6 - cell.chars().filter(|&sign| sign != '\u{fe0f}').count()))
        };
        match self {
            Self::Lines => lines.join("\n"),
            Self::Broken(width) => {
                let stock = format!("stock: {}", stock.concat().join(" "));
                lines[..10].iter().chain([&stock]).map(|line| broken(line, width)).collect()
            }
            Self::RunTogether => format!("{} stock: {}", lines[..10].join(" "), lines[10..].join(" ")),
            Self::Grid(separator) => grid(Vec::new(), &|cells| cells.join(separator)),
            Self::AlignedGrid => grid(vec![numbers()], &|cells| cells.iter().map(padded).collect()),
            Self::MarkdownGrid => {
                grid(vec![numbers(), vec!["---".to_owned(); 10]], &|cells| format!("| {} |", cells.join(" | ")))
            }
        }
    }
}

fn broken(line: &str, width: usize) -> String {
    let mut text = String::new();
    for word in line.split(' ') {
        let is_full = text.lines().last().is_some_and(|last| last.chars().count() + word.chars().count() > width);
        text += &format!("{}{word} ", if is_full { "\n" } else { "" });
    }
    text + "\n"
}

impl Wrapping {
    fn around(self, text: &str) -> String {
        let wide =
            |sign: char| if sign.is_ascii_graphic() { char::from_u32(sign as u32 + 0xFEE0).unwrap() } else { sign };
        match self {
            Self::Bare => text.to_owned(),
            Self::Fenced => format!("**A hard one**\n```text\n{text}\n```"),
            Self::Quoted => text.lines().map(|line| format!("> > {line}\r\n")).collect(),
            Self::InAMail => {
                format!("Subject: Game 1234\n\nAs promised, here it is:\n\n{text}\n\nThanks, and good luck\n-- \nAnn")
            }
            Self::FullWidth => text.chars().map(wide).collect(),
            Self::Invisible => {
                text.chars().flat_map(|sign| [sign, '\u{200b}']).chain(['\u{feff}', '\u{200e}']).collect()
            }
        }
    }
}

fn opening() -> (Game, Style) {
    let game = Game::from_record("suits: 4\nseed: 5").unwrap();
    let (layout, wrapping) = (Layout::Lines, Wrapping::Bare);
    let pack = Suit::ALL.to_vec();
    (game, Style { pack, ranks: RANKS[0], suits: SUITS[0], is_suit_first: false, knows_all: true, layout, wrapping })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_table_reads_the_same_however_it_is_written(game in classic_games(), style in styles()) {
        let (plain, text) = (Sketch::from_record(&style.plain().write(&game)), style.write(&game));
        prop_assert!(plain.is_ok());
        prop_assert_eq!(Sketch::from_record(&text), plain, "{}", text);
        prop_assert_eq!(Remark::of(&text), None, "{}", text);
    }

    #[test]
    fn any_suits_are_shown_back_and_stored_as_they_were_given(game in classic_games(), style in styles()) {
        let style = Style { knows_all: true, ..style.plain() };
        let copy = Game::from_record(&style.write(&game)).unwrap();
        let renamed = |card: Card| Card::new(card.rank(), style.pack[card.suit() as usize]).unwrap();
        let showing = |game: &Game| game.view().columns().flatten().map(|slot| slot.card()).collect::<Vec<_>>();
        prop_assert_eq!(showing(&copy), showing(&game).into_iter().map(|card| card.map(renamed)).collect::<Vec<_>>());
        let mut unseen: Vec<_> = game.view().unseen().into_iter().map(renamed).collect();
        unseen.sort();
        prop_assert_eq!(copy.view().unseen(), unseen);
        prop_assert_eq!(&Game::from_record(&copy.to_record()).unwrap(), &copy);
        let stored = serde_json::to_string(copy.deal()).unwrap();
        prop_assert_eq!(&serde_json::from_str::<engine::Deal>(&stored).unwrap(), copy.deal());
    }
}

#[test]
fn an_opening_without_its_marks_is_a_deal_and_says_so() {
    let (game, style) = opening();
    let clean = Sketch::from_record(&style.write(&game));
    for layout in [Layout::Lines, Layout::Broken(24), Layout::RunTogether, Layout::Grid("\t"), Layout::Grid(" ")] {
        let text = Style { layout, ..style.clone() }.write(&game).replace('-', "");
        for text in [text.replace("stock:", ""), text] {
            assert_eq!((&Sketch::from_record(&text), Remark::of(&text)), (&clean, Some(Remark::ReadAsDeal)), "{text}");
        }
    }
}

#[test]
fn an_opening_that_really_is_face_up_can_be_said_and_written_back() {
    let (game, style) = opening();
    let face_up = Game::from_record(&style.write(&game).replace('-', "+")).unwrap();
    assert!(face_up.view().columns().flatten().all(|slot| slot.card().is_some()));
    assert_eq!(Game::from_record(&face_up.to_record()), Ok(face_up));
}

#[test]
fn a_later_table_without_its_marks_is_remarked_on() {
    let (mut game, style) = opening();
    game.play(engine::Action::Deal).unwrap();
    assert_eq!(Remark::of(&style.write(&game).replace('-', "")), Some(Remark::TooJumbled(0)));
}

#[test]
fn with_one_suit_a_rank_alone_is_a_card() {
    let game = Game::from_record("seed: 5\nmoves: d d").unwrap();
    for layout in [Layout::Lines, Layout::RunTogether, Layout::Grid("\t"), Layout::AlignedGrid] {
        let style = Style { layout, ranks: RANKS[2], suits: [""; 4], ..opening().1 };
        assert_eq!(
            Sketch::from_record(&style.write(&game)),
            Sketch::from_record(&style.plain().write(&game)),
            "{layout:?}"
        );
    }
}

#[test]
fn a_slip_in_a_grid_is_named_as_one() {
    let (game, style) = opening();
    let grid = Style { layout: Layout::Grid("\t"), ..style }.write(&game);
    let third_row = grid.lines().nth(4).unwrap();
    assert_eq!(Sketch::from_record(&grid.replace(third_row, &format!("\n{third_row}"))), Sketch::from_record(&grid));
    let error = Sketch::from_record(&grid.replace(third_row, &third_row[3..])).unwrap_err().to_string();
    assert_eq!(error, "line 6: column 1 of the grid has an empty cell above this card");
}

#[test]
fn lines_that_are_a_table_both_ways_are_refused_with_the_reason() {
    let text =
        "KS QS JS TS 9S 8S 7S 6S 5S 4S\nQS JS TS 9S 8S 7S\n6S 5S 4S\nKS\n3S\n2S\nAS\n3S\n2S\nAS".replace(' ', ",");
    assert!(Sketch::from_record(&text).unwrap_err().to_string().contains("a column to a line, or a grid"));
    assert!(Sketch::from_record(&format!("1: {text}")).is_ok());
    assert!(Sketch::from_record(&format!("1,2,3,4,5,6,7,8,9,10\n{text}")).is_ok());
}

#[test]
fn a_grid_whose_spaces_were_squeezed_out_is_refused() {
    let mut game = opening().0;
    (0..4).for_each(|_| game.play(game.view().hints()[0].action).unwrap());
    let grid = Style { layout: Layout::AlignedGrid, ..opening().1 }.write(&game);
    let squeezed: Vec<_> = grid.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert!(Sketch::from_record(&squeezed.join("\n")).unwrap_err().to_string().contains("don't line up"));
}
