//! How often each thing happened, which shows that the simulation still reaches it.

use std::fmt;

use strum::{EnumCount, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, EnumCount, VariantArray)]
pub enum Seen {
    Actions,
    Undos,
    Restarts,
    NewGames,
    Resumes,
    GivingsUp,
    Wins,
    Ends,
    Picks,
    Settings,
    CoachedActions,
    NoUndoActions,
    AssistedActions,
    Questions,
    SolutionsWatched,
    Reviews,
    DrillsTried,
    PuzzlesSolved,
    PuzzlesShown,
    LessonsDone,
    Imports,
    ImportsFinishedByAnotherPage,
    ChallengeEntries,
    RefereedGames,
    RefereedActions,
    RefereedEnds,

    SignIns,
    SignUps,
    SignOuts,
    ExpiredSessions,
    Adoptions,
    DeclinedAdoptions,

    Requests,
    DroppedRequests,
    DroppedReplies,
    RepeatedRequests,
    LostNetworks,
    Outages,
    BrokenStores,
    FullStores,
    Kills,
    Crashes,
    SkewedClocks,
    Sleeps,
    Midnights,
    Restores,
    Failovers,
    RestoresOfOneBackupAgain,
    Backlogs,

    SavedMarksChecked,
    DeedsKept,
    GamesCompared,
    GamesCountedByPick,
    WinsCompared,
    DailyEntriesCompared,
    ChallengeEntriesCompared,
    StreakDaysCompared,
    LostAfterAWarning,
    LostBySigningOut,
    LostInACrash,
    LostInARestore,
    OverruledByTheReferee,
}

#[derive(Debug, PartialEq)]
pub struct Totals([u64; Seen::COUNT]);

impl Default for Totals {
    fn default() -> Self {
        Self([0; Seen::COUNT])
    }
}

impl Totals {
    pub fn count(&mut self, seen: Seen) {
        self.0[seen as usize] += 1;
    }

    pub fn of(&self, seen: Seen) -> u64 {
        self.0[seen as usize]
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(total, more)| *total += more);
    }

    pub fn never_seen(&self) -> Vec<Seen> {
        Seen::VARIANTS.iter().copied().filter(|&seen| self.0[seen as usize] == 0).collect()
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Seen::VARIANTS.iter().zip(self.0).try_for_each(|(seen, total)| writeln!(f, "{total:>10} {seen:?}"))
    }
}
