//! A player at a puzzle, a drill or a lesson.

use client::Command;
use client::table::command::GameCommand;
use protocol::worker::Answer;
use words::Words;

use super::answers;
use super::copies::Deed;
use super::run::Run;
use super::totals::Seen;
use crate::rig::TabId;

impl Run {
    pub fn practise(&mut self, tab: TabId) {
        // Any input may show that the date has changed.
        self.world.command(tab, Command::Dismiss);
        let scene = self.world.scene(tab);
        let guide = scene.guide.unwrap();
        let again = scene.controls.main[1].command;
        match guide.teaching.id().unwrap_or_default() {
            _ if !scene.is_ready || scene.panel.is_some() => {}
            _ if self.world[tab].address.contains("drill=") => self.try_drill(tab, again),
            "puzzle-task" => self.try_puzzle(tab, again),
            _ if guide.task.is_none() => self.world.command(tab, scene.controls.main.last().unwrap().command),
            _ => self.take_lesson(tab, &scene.controls.bar[1].label.words()),
        }
    }

    fn try_puzzle(&mut self, tab: TabId, again: Command) {
        let number: u32 = self.world[tab].address.split(['=', '&']).nth(1).unwrap().parse().unwrap();
        let is_shown = self.dice.one_in(6);
        let is_todays = number / 3 == self.today(self.world[tab].device);
        if is_shown {
            self.totals.count(Seen::PuzzlesShown);
            self.world.command(tab, Command::Game(GameCommand::ShowSolution));
        }
        self.world.command(tab, again);
        let Answer::Puzzle(.., solution) = answers::puzzle(number) else { panic!("there is a puzzle") };
        solution.into_iter().for_each(|action| self.world.play(tab, action));
        match self.world.scene(tab).guide.unwrap().teaching.id().unwrap() {
            "puzzle-solved" | "puzzle-all-of-todays-solved" if is_todays => {
                let name = format!("puzzle.solved.{number}");
                let was_solved = self.ledger.entries.iter().any(|entry| entry.deed == Deed::Earned(name.clone()));
                assert!(!is_shown || was_solved, "{tab:?} counts puzzle {number}, which it has shown");
                if !was_solved {
                    self.totals.count(Seen::PuzzlesSolved);
                }
                self.ledger.note(&self.world, tab, Deed::Earned(name));
            }
            "puzzle-task" => panic!("{tab:?} doesn't take the solution"),
            _ => {}
        }
    }

    /// Being shown the solution is a failure, unless the drill was solved that day, which none here is.
    fn try_drill(&mut self, tab: TabId, again: Command) {
        self.world.command(tab, Command::Game(GameCommand::ShowSolution));
        self.world.command(tab, again);
        let drill = self.world[tab].address.split(['=', '&']).nth(1).unwrap();
        let name = format!("drill.{drill}.{}.failed", self.today(self.world[tab].device));
        self.totals.count(Seen::DrillsTried);
        self.ledger.note(&self.world, tab, Deed::Earned(name));
    }

    /// `name` is as in "Lesson 2 of 9".
    fn take_lesson(&mut self, tab: TabId, name: &str) {
        while let Some(action) = self.world.scene(tab).guide.unwrap().action() {
            self.world.play(tab, action);
        }
        if self.world.scene(tab).guide.unwrap().task.is_none() {
            self.totals.count(Seen::LessonsDone);
            self.ledger.note(&self.world, tab, Deed::Earned(format!("lesson.{}", name.split(' ').nth(1).unwrap())));
        }
    }
}
