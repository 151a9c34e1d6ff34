//! Which drills are the day's, worked out from the reports of games and from each try at a drill.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use engine::AttemptId;

use super::saves::Saves;
use super::{facts, help_seen, reviews};

const A_DAY: usize = 3;
/// A failed drill returns after each of these waits in turn, in days. Failing the last return starts them again.
const WAITS: [u32; 3] = [1, 3, 7];

/// A position in one of the player's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DrillId {
    pub game: AttemptId,
    /// How many of the game's actions lead to it.
    pub place: u32,
}

impl fmt::Display for DrillId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.game, self.place)
    }
}

impl FromStr for DrillId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (game, place) = text.trim().split_once('-').ok_or(())?;
        Ok(Self { game: game.parse().or(Err(()))?, place: place.parse().or(Err(()))? })
    }
}

impl DrillId {
    pub fn link(self) -> String {
        format!("/puzzles?drill={self}")
    }

    pub fn is_solved_on(self, day: u32, saves: &Saves) -> bool {
        saves.fact(&facts::drill_tried(self, day, true)).is_some()
    }

    /// A failure after the day's success is only play.
    pub fn note_try(self, is_solved: bool, day: u32, saves: &mut Saves, now: u64) {
        let name = facts::drill_tried(self, day, is_solved);
        if saves.fact(&name).is_none() && !self.is_solved_on(day, saves) {
            saves.set_fact(name, String::new(), now);
        }
    }
}

/// For each day on which a drill was tried, whether it was failed.
type Tries = BTreeMap<u32, bool>;

/// Those that return come first, and then the costliest mistakes of the newest games. Trying one doesn't change them.
pub fn of_the_day(today: u32, saves: &Saves) -> Vec<DrillId> {
    let tries = tries(saves);
    let is_open =
        |drill: &DrillId| saves.summary(drill.game).is_some_and(|game| help_seen::may_be_coached(&game, saves));
    let mut returning: Vec<_> = tries.iter().filter_map(|(&drill, tries)| Some((due(tries, today)?, drill))).collect();
    returning.retain(|&(day, _)| day <= today);
    returning.sort_unstable();
    let begun_today = tries.iter().filter(|(_, tries)| tries.keys().next() == Some(&today)).map(|(&drill, _)| drill);
    let of_game = |game| {
        let mistakes = reviews::report(game, saves).map_or(Vec::new(), |report| report.mistakes);
        mistakes.into_iter().map(move |(place, _)| DrillId { game: game.id, place })
    };
    let games = reviews::latest(saves.played(), reviews::LATEST);
    let untried = games.into_iter().flat_map(of_game).filter(|drill| !tries.contains_key(drill));
    let all = returning.into_iter().map(|(_, drill)| drill).chain(begun_today).chain(untried);
    let mut drills: Vec<_> = all.filter(is_open).take(A_DAY).collect();
    drills.sort_unstable();
    drills
}

fn tries(saves: &Saves) -> BTreeMap<DrillId, Tries> {
    let read = |name: &str| {
        let mut parts = name.strip_prefix(facts::DRILLS)?.split('.');
        Some((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?))
    };
    let mut all = BTreeMap::<DrillId, Tries>::new();
    for fact in saves.facts(facts::DRILLS) {
        if let Some((drill, day)) = read(&fact.name) {
            *all.entry(drill).or_default().entry(day).or_default() |=
                fact.name == facts::drill_tried(drill, day, false);
        }
    }
    all
}

/// The day on which a drill returns, going by its tries before today. A try before it was due is only practice.
fn due(tries: &Tries, today: u32) -> Option<u32> {
    let step = |due: Option<(usize, u32)>, (&day, &is_failed): (&u32, &bool)| match due {
        Some((_, due_day)) if day < due_day => due,
        Some((stage, _)) if stage + 1 < WAITS.len() => Some((stage + 1, day.saturating_add(WAITS[stage + 1]))),
        _ => is_failed.then_some((0, day.saturating_add(WAITS[0]))),
    };
    tries.range(..today).fold(None, step).map(|(_, day)| day)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_failed_drill_returns_three_times_and_again_if_the_last_is_failed() {
        let due = |tries: &[(u32, bool)]| super::due(&tries.iter().copied().collect(), 100);
        assert_eq!(due(&[(10, false)]), None);
        assert_eq!(due(&[(10, true)]), Some(11));
        assert_eq!(due(&[(10, true), (11, false)]), Some(14));
        assert_eq!(due(&[(10, true), (11, false), (12, true)]), Some(14));
        assert_eq!(due(&[(10, true), (11, true), (20, true)]), Some(27));
        assert_eq!(due(&[(10, true), (11, true), (14, false), (21, false)]), None);
        assert_eq!(due(&[(10, true), (11, true), (14, false), (21, true)]), Some(22));
        assert_eq!(due(&[(100, true)]), None);
    }
}
