//! Which of an attempt's lines counts, and as what.

use std::cmp::Reverse;

use super::departures::Span;
use super::line::{Line, Marks, Standing};
use crate::{Attempt, Help, Outcome, Summary};

impl Attempt {
    /// How it ranks among attempts at its deal, the higher the better. Timed goes by score. In Classic wins do, and
    /// below them a loss has 100 for each sequence finished, and 99 less the cards that lie face down.
    pub fn merit(&self) -> u32 {
        const ABOVE_ANY_LOSS: u32 = 1_000;
        let Standing { score, headway, .. } = self.lines[self.standing()].standing;
        match self.summary().outcome {
            _ if self.deal().variant().mode().has_clock() => score,
            Outcome::Won => ABOVE_ANY_LOSS + score,
            _ => headway,
        }
    }

    /// What statistics and lists need, taken from the line that counts.
    pub fn summary(&self) -> Summary {
        let (line, marks) = (&self.lines[self.standing()], self.marks());
        let Standing { won, score, moves, undos, was_restarted, .. } = line.standing;
        let (outcome, at) = match self.departures.left_at() {
            _ if !self.has_moves() => (Outcome::Unplayed, self.touched_at()),
            Some(left_at) if marks.stays_lost || !line.is_over() => (Outcome::Left, left_at),
            _ if won => (Outcome::Won, line.at),
            _ if line.is_over() => (Outcome::Ended, line.at),
            _ => (Outcome::Open, self.touched_at()),
        };
        Summary {
            id: self.id(),
            variant: self.deal().variant(),
            seed: self.deal().seed(),
            time_limit: self.time_limit(),
            origin: self.origin(),
            help: marks.help,
            outcome,
            at,
            touched_at: self.touched_at(),
            first_move_at: self.first_move.map_or(self.started_at(), |first| first.at).max(1),
            first_move_day: self.first_move.map(|first| first.day),
            score,
            moves,
            undos,
            played_ms: self.played_ms(),
            is_over: line.is_over(),
            is_given_up: marks.given_up,
            is_coached: marks.coached,
            is_no_undo: marks.no_undo,
            is_of_the_day: self.is_of_the_day,
            was_restarted,
        }
    }

    /// Those of the line that counts.
    pub(super) fn marks(&self) -> Marks {
        let line = &self.lines[self.standing()];
        line.marks.unwrap_or_else(|| self.marks_so_far(line))
    }

    /// What all that this copy knows would make of a line.
    pub(super) fn marks_so_far(&self, line: &Line) -> Marks {
        let conceded = self.departures.conceded;
        let played_on = conceded.is_some_and(|conceded| self.active_at().max(line.at) > conceded.first);
        let help = self.help.max(if played_on { Help::Assisted } else { Help::Unaided });
        let came_first = |span: Option<Span>| span.is_some_and(|span| !line.is_over() || span.first < line.at);
        let (given_up, Standing { won, undos, was_restarted, .. }) = (came_first(conceded), line.standing);
        Marks {
            stays_lost: given_up || won && help != Help::Unaided && came_first(self.departures.left),
            given_up,
            help,
            coached: self.is_coached,
            no_undo: self.is_no_undo && undos == 0 && !was_restarted,
        }
    }

    /// The index of the line that counts. A win is final, so it comes before any pick, and the least helped first.
    pub(super) fn standing(&self) -> usize {
        let rank = |line: &Line| {
            let win = line
                .marks
                .filter(|_| line.standing.won)
                .map(|marks| Reverse((marks.stays_lost, marks.help, marks.coached)));
            let was_over_first = line.is_over() && self.pick.is_none_or(|pick| line.at <= pick.at);
            let is_picked = !was_over_first && self.pick.is_some_and(|pick| pick.leads_to(line));
            (win, was_over_first, is_picked, line.is_over().then_some(line.standing.score), line.at)
        };
        (0..self.lines.len()).max_by_key(|&index| rank(&self.lines[index])).unwrap_or(0)
    }
}
