//! Stepping through a game without changing it.

use engine::{Action, Game};
use leptos::prelude::*;

use super::play::Own;
use super::state::Table;
use super::{focus, speech};

const STEP_MS: u32 = 650;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seek {
    Start,
    Back,
    Forward,
    End,
    PlayOrPause,
    /// Goes on to the next line of a game that two devices played differently.
    OtherLine,
    Close,
}

#[derive(Clone)]
pub struct Review {
    pub caption: &'static str,
    start: Game,
    actions: Vec<Action>,
    game: Game,
    pub is_playing: bool,
    /// Which of the attempt's lines this is, and how many there are.
    pub line: (usize, usize),
}

impl Review {
    pub fn new(caption: &'static str, start: Game, actions: Vec<Action>) -> Self {
        Self { caption, game: start.clone(), start, actions, is_playing: false, line: (0, 1) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many actions have been shown, and how many there are.
    pub fn steps(&self) -> (usize, usize) {
        (self.game.actions().len() - self.start.actions().len(), self.actions.len())
    }

    fn go_to(&mut self, step: usize) {
        if step < self.steps().0 {
            self.game = self.start.clone();
        }
        for &action in self.actions.iter().take(step).skip(self.steps().0) {
            self.game.play(action).expect("a review holds legal actions");
        }
    }
}

impl Table {
    pub fn review_game(self) {
        if let Some(Own { attempt, game }) = self.own() {
            self.review_line(
                attempt.lines().iter().position(|(_, line)| line.actions() == game.actions()).unwrap_or(0),
            );
        }
    }

    pub fn open_review(self, review: Review) {
        self.stop_running_clock();
        self.clear();
        self.review.set(Some(review));
        focus::to(".controls :is(.icon-play, .icon-pause)");
    }

    pub fn seek(self, seek: Seek) {
        let Some(mut review) = self.review.get_untracked() else { return };
        let (step, last) = review.steps();
        review.is_playing = seek == Seek::PlayOrPause && !review.is_playing;
        let target = match seek {
            Seek::Start => 0,
            Seek::Back => step.saturating_sub(1),
            Seek::Forward => step + 1,
            Seek::End => last,
            Seek::PlayOrPause if review.is_playing && step == last => 0,
            Seek::PlayOrPause => step,
            Seek::OtherLine => return self.review_line((review.line.0 + 1) % review.line.1),
            Seek::Close => {
                self.clear();
                self.review.set(None);
                self.say("Back in the game.".to_owned());
                focus::to_cursor();
                return self.run_clock_if_uncovered();
            }
        };
        self.show_step(review, target);
    }

    fn review_line(self, index: usize) {
        let Some(Own { attempt, .. }) = self.own() else { return };
        let lines = attempt.lines();
        let (_, game) = &lines[index];
        if game.actions().is_empty() {
            return self.tell("There are no moves to step through yet.");
        }
        // Under a pause, a replay would show the cards for free.
        if attempt.time_limit().is_some() && !self.play.read_untracked().is_done() {
            return self.tell("A game against the clock can be stepped through once it has ended.");
        }
        let review = Review::new("Replay", Game::new(game.deal().clone()), game.actions().to_vec());
        self.open_review(Review { line: (index, lines.len()), ..review });
    }

    fn show_step(self, mut review: Review, target: usize) {
        let (before, from) = (self.view(), review.steps().0);
        review.go_to(target);
        let (step, last) = review.steps();
        review.is_playing &= step < last;
        self.clear();
        if step == from + 1 && !review.is_playing {
            self.say(speech::outcome(&before, review.actions[from], &review.game));
        } else if !review.is_playing {
            self.say(format!("Step {step} of {last}."));
        } else {
            self.later(STEP_MS, move || {
                self.review.get_untracked().into_iter().for_each(|review| self.show_step(review, step + 1))
            });
        }
        self.review.set(Some(review));
    }
}
