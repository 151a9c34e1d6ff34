use crate::{Action, Move, Progress, View};

/// A join that takes more moves than this to set up is play, not tidying.
const MOVES_PER_JOIN: usize = 3;

impl Progress {
    /// The moves to a win, once every card shows and only tidying remains. They never forfeit the Free Column bonus.
    pub fn finish(&self) -> Option<Vec<Action>> {
        let mut view = self.view().clone();
        if self.is_over() || view.deals_left() > 0 || view.seen().contains(&None) {
            return None;
        }
        let mut actions = Vec::new();
        while !view.is_won() {
            let pieces = view.pieces();
            let line = (1..=MOVES_PER_JOIN).find_map(|depth| self.next_join(&view, pieces, depth))?;
            for &run in line.iter().rev() {
                view = view.after(run);
                actions.push(run.into());
            }
        }
        Some(actions)
    }

    /// Up to `depth` moves, last first, that leave fewer than `pieces` pieces.
    fn next_join(&self, view: &View, pieces: usize, depth: usize) -> Option<Vec<Move>> {
        view.moves().into_iter().find_map(|run| {
            let joined = view.joined_length(run);
            let keeps_bonus = self.used_free_column() || !view.enters_free_column(run);
            let is_tidy = joined.is_some() || depth > 1 && view.is_whole_run(run);
            if !keeps_bonus || !is_tidy || view.only_changes_column(run) || view.has_nearer_gap(run) {
                return None;
            }
            let next = view.after(run);
            let mut line = match depth {
                _ if next.pieces() < pieces => Vec::new(),
                1 => return None,
                _ => self.next_join(&next, pieces, depth - 1)?,
            };
            line.push(run);
            Some(line)
        })
    }
}
