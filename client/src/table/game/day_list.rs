//! The day's puzzles and drills, and which of them are solved.

use words::{Message, message};

use crate::io::{Io, Timer};
use crate::player::drills::{self, DrillId};
use crate::player::facts;
use crate::player::saves::Saves;

/// A day's puzzles are numbered from this many times its days since 1970.
pub const A_DAY: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DayList {
    pub puzzles: Vec<Listed>,
    pub drills: Vec<Listed>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub name: Message,
    pub link: String,
    pub is_solved: bool,
    /// It is the one on the table.
    pub is_open: bool,
}

/// Keeps up with the saves and the date.
#[derive(Default)]
pub struct Day {
    /// The date, and the versions of the games and the facts.
    version: Option<(u32, u32, u32)>,
    midnight: Timer,
    puzzles: Vec<(u32, bool)>,
    drills: Vec<(DrillId, bool)>,
}

impl Day {
    pub fn poll(&mut self, saves: &Saves, io: &mut Io) {
        if self.midnight.fires(io) || !self.midnight.is_set() {
            self.midnight = Timer::after(io.now.until_midnight(), io);
        }
        let today = io.now.today();
        if self.version.replace((today, saves.games_version(), saves.facts_version())) != self.version {
            self.puzzles =
                (today * A_DAY..(today + 1) * A_DAY).map(|number| (number, is_solved(number, saves))).collect();
            self.drills = drills::of_the_day(today, saves)
                .into_iter()
                .map(|drill| (drill, drill.is_solved_on(today, saves)))
                .collect();
        }
    }

    /// The first unsolved drill, or the first after this one if it is listed.
    pub fn next_drill(&self, after: Option<DrillId>) -> Option<DrillId> {
        let passed = self.drills.iter().position(|listed| Some(listed.0) == after).map_or(0, |place| place + 1);
        self.drills[passed..].iter().find(|(_, is_solved)| !is_solved).map(|listed| listed.0)
    }

    pub fn list(&self, open_puzzle: Option<u32>, open_drill: Option<DrillId>) -> DayList {
        let puzzle = |&(number, is_solved): &(u32, bool)| Listed {
            name: message!(PuzzleTodays, level = number % A_DAY),
            link: format!("/puzzles?today={}", number % A_DAY + 1),
            is_solved,
            is_open: open_puzzle == Some(number),
        };
        let drill = |(number, &(drill, is_solved)): (u32, &(DrillId, bool))| Listed {
            name: message!(DrillNumber, number),
            link: drill.link(),
            is_solved,
            is_open: open_drill == Some(drill),
        };
        DayList {
            puzzles: self.puzzles.iter().map(puzzle).collect(),
            drills: (1..).zip(&self.drills).map(drill).collect(),
        }
    }
}

/// The days since 1970 whose puzzles were all solved on that day.
pub fn solved_days(saves: &Saves) -> Vec<u32> {
    let number = |fact: &protocol::fact::Fact| fact.name.strip_prefix(facts::SOLVED_PUZZLES)?.parse::<u32>().ok();
    let days = saves.facts(facts::SOLVED_PUZZLES).filter_map(number).filter(|number| number % A_DAY == 0);
    let whole =
        days.map(|first| first / A_DAY).filter(|day| (0..A_DAY).all(|place| is_solved(day * A_DAY + place, saves)));
    whole.chain(saves.settings().puzzle_days()).collect()
}

pub fn is_solved(number: u32, saves: &Saves) -> bool {
    saves.fact(&facts::puzzle_solved(number)).is_some()
}

/// The address of a day's first puzzle, from which Next leads to the others.
pub fn puzzles_of_day(day: u32) -> String {
    format!("/puzzles?number={}", day * A_DAY)
}
