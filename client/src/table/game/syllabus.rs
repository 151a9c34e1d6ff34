//! The lessons. Each is a real deal, played up to the point where it has something to teach.

use engine::{Action, Deal, Game, Mode, Move, Variant, View};
use words::{Message, message};

use super::playable::Task;

#[derive(Clone, Copy)]
pub enum Topic {
    Moving,
    Runs,
    EmptyColumns,
    Dealing,
    Sequences,
    TwoSuits,
    DrawPiles,
    FreeColumn,
    Ending,
}

pub struct Script {
    pub topic: Topic,
    mode: Mode,
    suits: u8,
    seed: u32,
    /// The actions that lead up to the lesson, and the player's own, as a record has them. `end` ends the game.
    setting: &'static str,
    steps: &'static str,
    /// The clock stands still at this.
    pub seconds_left: Option<u32>,
}

const fn classic(topic: Topic, seed: u32, setting: &'static str, steps: &'static str) -> Script {
    Script { topic, mode: Mode::Classic, suits: 1, seed, setting, steps, seconds_left: None }
}

const fn timed(topic: Topic, seed: u32, setting: &'static str, steps: &'static str, seconds_left: u32) -> Script {
    Script { mode: Mode::Timed, seconds_left: Some(seconds_left), ..classic(topic, seed, setting, steps) }
}

const TO_A_SEQUENCE: &str = "4-8 3-6 2-6 10-6 3-10 10-4x2 7-6 5-6 2-6 3-6 3-1 3-6 2-3 2-4 2-8 7-4";
const TO_A_STANDSTILL: &str = "d1 4-6 6-4x2 7-3 3-4 d2 2-3 3-4x2 d3 3-8 2-4x2 2-3 2-5 6-4 7-6 7-2 2-3 d4 8-2 5-8 1-7 \
    6-1 3-6 3-6x3 3-6 2-3x2 4-5 3-1x2 d5 4-7 6-7 5-7 2-3 3-6x2 4-6x3 6-7 7-6x5 5-6x3 1-7 5-6 6-1x9 5-7 3-9";

pub const SYLLABUS: [Script; 9] = [
    classic(Topic::Moving, 4, "", "6-1 9-5"),
    classic(Topic::Runs, 1, "2-3", "1-3 3-2x3"),
    classic(Topic::EmptyColumns, 40, "7-8 7-8 7-8 4-6 7-4", "7-8 9-7"),
    classic(Topic::Dealing, 17, "1-3 2-4", "1-4 d"),
    classic(Topic::Sequences, 12, TO_A_SEQUENCE, "8-7x3 6-7x9"),
    Script { suits: 2, ..classic(Topic::TwoSuits, 60, "", "9-1 1-9 9-7x2") },
    timed(Topic::DrawPiles, 347, "", "d4", 600),
    timed(Topic::FreeColumn, 40, "", "3-9 9-3", 600),
    timed(Topic::Ending, 670, TO_A_STANDSTILL, "end", 330),
];

/// Its title, and what is taught before each step and after the last.
pub fn texts(topic: Topic) -> (Message, Vec<Message>) {
    match topic {
        Topic::Moving => (
            message!(LessonTitleMoving),
            vec![message!(LessonMoving1), message!(LessonMoving2), message!(LessonMoving3)],
        ),
        Topic::Runs => {
            (message!(LessonTitleRuns), vec![message!(LessonRuns1), message!(LessonRuns2), message!(LessonRuns3)])
        }
        Topic::EmptyColumns => (
            message!(LessonTitleEmptyColumns),
            vec![message!(LessonEmptyColumns1), message!(LessonEmptyColumns2), message!(LessonEmptyColumns3)],
        ),
        Topic::Dealing => (
            message!(LessonTitleDealing),
            vec![message!(LessonDealing1), message!(LessonDealing2), message!(LessonDealing3)],
        ),
        Topic::Sequences => (
            message!(LessonTitleSequences),
            vec![message!(LessonSequences1), message!(LessonSequences2), message!(LessonSequences3)],
        ),
        Topic::TwoSuits => (
            message!(LessonTitleTwoSuits),
            vec![
                message!(LessonTwoSuits1),
                message!(LessonTwoSuits2),
                message!(LessonTwoSuits3),
                message!(LessonTwoSuits4),
            ],
        ),
        Topic::DrawPiles => {
            (message!(LessonTitleDrawPiles), vec![message!(LessonDrawPiles1), message!(LessonDrawPiles2)])
        }
        Topic::FreeColumn => (
            message!(LessonTitleFreeColumn),
            vec![message!(LessonFreeColumn1), message!(LessonFreeColumn2), message!(LessonFreeColumn3)],
        ),
        Topic::Ending => (message!(LessonTitleEnding), vec![message!(LessonEnding1), message!(LessonEnding2)]),
    }
}

/// Each lesson's title, which game it teaches, and its address.
pub fn lessons() -> impl Iterator<Item = (Message, Mode, String)> {
    SYLLABUS.iter().enumerate().map(|(index, script)| (texts(script.topic).0, script.mode, address(index)))
}

pub fn address(index: usize) -> String {
    format!("/learn?lesson={}", index + 1)
}

impl Script {
    pub fn opening(&self) -> Game {
        let variant = Variant::new(self.mode, self.suits).expect("a lesson is of a real game");
        let setting: Vec<_> = self.setting.split_whitespace().map(action).collect();
        Game::replay(Deal::numbered(variant, self.seed), &setting).expect("a lesson's actions are legal")
    }

    /// Each thing that does what the words of this step ask for, the script's own first. A card's twin will do if the
    /// lesson can go on from there.
    pub fn tasks(&self, step: usize, game: &Game) -> Vec<Task> {
        let Some(Task::Play(Action::Move(scripted))) = self.task(step) else {
            return Vec::from_iter(self.task(step).filter(|&task| self.leads_on(step, task, game)));
        };
        let mut model = self.opening();
        for earlier in self.steps.split(' ').take(step) {
            model.play(action(earlier)).expect("a lesson's actions are legal");
        }
        let faces = |view: &View, run: Move| {
            let from_end =
                |column: u8, depth| view.column(column.into()).iter().rev().nth(depth).map(|slot| slot.card());
            (from_end(run.from, usize::from(run.count) - 1), run.count, from_end(run.to, 0))
        };
        let (view, wanted) = (game.view(), faces(model.view(), scripted));
        let mut runs: Vec<_> = view.moves().into_iter().filter(|&run| faces(view, run) == wanted).collect();
        runs.sort_by_key(|&run| run != scripted);
        runs.into_iter().map(|run| Task::Play(run.into())).filter(|&task| self.leads_on(step, task, game)).collect()
    }

    fn leads_on(&self, step: usize, task: Task, game: &Game) -> bool {
        let (Task::Play(action), mut game) = (task, game.clone()) else { return true };
        game.play(action).is_ok() && (self.task(step + 1).is_none() || !self.tasks(step + 1, &game).is_empty())
    }

    fn task(&self, step: usize) -> Option<Task> {
        self.steps.split(' ').nth(step).map(|step| if step == "end" { Task::End } else { Task::Play(action(step)) })
    }
}

fn action(text: &str) -> Action {
    text.parse().expect("a lesson's actions are well formed")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Says by how many ways it got there.
    fn finish(script: &Script, step: usize, game: &Game) -> usize {
        let tasks = script.tasks(step, game);
        assert_eq!(
            tasks.is_empty(),
            script.task(step).is_none(),
            "deal {} is stuck at {}",
            script.seed,
            game.to_record()
        );
        let after = |task| {
            let mut game = game.clone();
            if let Task::Play(action) = task {
                game.play(action).unwrap();
            }
            finish(script, step + 1, &game)
        };
        tasks.into_iter().map(after).sum::<usize>().max(1)
    }

    #[test]
    fn a_lesson_can_be_finished_with_either_of_two_like_cards() {
        let ways: Vec<_> = SYLLABUS.iter().map(|script| finish(script, 0, &script.opening())).collect();
        assert!(ways[0] > 1, "{ways:?}");
    }
}
