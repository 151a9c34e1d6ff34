//! After a game: how the solver does on the deal, and where a lost game was lost.

use engine::{Attempt, Game, Mode};
use leptos::prelude::*;

use super::play::Own;
use super::state::Table;
use crate::browser;
use crate::live::effect;
use crate::solving::{Purpose, Unavailable, Verdict};

/// Rows for the result, each a name and a figure.
pub type Analysis = Vec<(String, String)>;

impl Table {
    /// Counts the game as left, and shows its result. Playing on afterwards is assisted.
    pub fn give_up(self) {
        let play = self.play.get_untracked();
        if play.progress().actions().is_empty() {
            return self.tell("There are no moves to look back on yet.");
        }
        if play.is_done() {
            return;
        }
        self.stop_running_clock();
        self.clear();
        self.amend(|attempt| attempt.concede(browser::now()));
    }

    /// Analyses each game as its result comes up.
    pub fn analyse_results(self) {
        let mut analysed = None;
        effect(move || {
            let play = self.play.read();
            let finished = play.attempt().filter(|_| play.is_done() && self.is_ready.get()).map(Attempt::id);
            if std::mem::replace(&mut analysed, finished) == finished {
                return;
            }
            let Some(Own { game, .. }) = finished.and_then(|_| self.own()) else {
                return Purpose::Analysis.cancel();
            };
            self.analysis.set(rows(&game, "…", "…"));
            browser::spawn(async move {
                if self.analyse(&game).await.is_err() {
                    self.analysis.set(Vec::new());
                }
            });
        });
    }

    async fn analyse(self, game: &Game) -> Result<(), Unavailable> {
        let score = match Purpose::Analysis.solve(&Game::new(game.deal().clone()), true).await? {
            Verdict::Won(actions) => {
                let score = Game::replay(game.deal().clone(), &actions).map_or(0, |won| won.score());
                // The solver isn't on the clock, so it has no time bonus to compare.
                format!("{score}{}", if game.view().variant().mode() == Mode::Timed { " + time" } else { "" })
            }
            Verdict::Lost => "no win exists".to_owned(),
            Verdict::Unknown => "no win found".to_owned(),
        };
        self.analysis.set(rows(game, &score, "…"));
        if !game.view().is_won() {
            let last = match self.last_winnable(Purpose::Analysis, game).await? {
                None => "never".to_owned(),
                Some(moves) if moves == game.moves() => "at the end".to_owned(),
                Some(0) => "at the start".to_owned(),
                Some(moves) => format!("move {moves} of {}", game.moves()),
            };
            self.analysis.set(rows(game, &score, &last));
        }
        Ok(())
    }
}

fn rows(game: &Game, score: &str, last_winnable: &str) -> Analysis {
    let mut rows = vec![("Solver's score".to_owned(), score.to_owned())];
    rows.extend((!game.view().is_won()).then(|| ("Win last known".to_owned(), last_winnable.to_owned())));
    rows
}
