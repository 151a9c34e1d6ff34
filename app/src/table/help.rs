//! Asking the coach, which sees only the table, and the solver, which sees every card and so marks the attempt.

use engine::{Action, Attempt, Game, Help, Origin, Outcome, Summary};
use leptos::prelude::*;

use super::command::Command;
use super::games::fresh_attempt;
use super::notice::Notice;
use super::play::Own;
use super::review::{Review, Seek};
use super::speech;
use super::state::{Table, now};
use crate::solving::{Purpose, Unavailable, Verdict};
use crate::store::Store;
use crate::{browser, sync, words};

/// An answer that comes sooner than this needs no "thinking".
const PATIENCE_MS: u32 = 250;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Advice,
    CanIWin,
    WinningMove,
    TakeMeBack,
    Solution,
}

impl Table {
    pub fn ask(self, question: Question) {
        let is_done = self.play.read_untracked().is_done();
        let is_afterthought = is_done && question == Question::Solution;
        if !is_afterthought && !self.takes_moves() {
            return;
        }
        self.clear();
        let Some(Own { game, .. }) = self.own() else { return };
        self.later(PATIENCE_MS, move || {
            self.show_until_replaced(Notice {
                text: "Thinking…".to_owned(),
                offer: Some(("Cancel", Command::Dismiss)),
            });
        });
        browser::spawn(async move {
            let answered = match question {
                Question::Advice => self.coach(&game).await,
                Question::TakeMeBack => self.take_back(&game).await,
                _ if is_afterthought => self.solve(Game::new(game.deal().clone()), question).await,
                _ => self.solve(game, question).await,
            };
            if answered.is_err() {
                self.clear();
                self.tell("The solver couldn't be started. Check your connection, and try again.");
            }
        });
    }

    async fn coach(self, game: &Game) -> Result<(), Unavailable> {
        let advice = Purpose::Help.advise(game).await?;
        self.clear();
        match advice {
            Some((action, reason)) => self.suggest(action, &reason),
            None => self.tell("The coach sees no useful move."),
        }
        Ok(())
    }

    async fn solve(self, game: Game, question: Question) -> Result<(), Unavailable> {
        let known = self.known_win.with_value(|win| win.as_ref().and_then(|win| rest_of(win, &game)));
        let verdict = match known.filter(|_| question != Question::Solution) {
            Some(actions) => Verdict::Won(actions),
            None => Purpose::Help.solve(&game, question == Question::Solution).await?,
        };
        self.clear();
        let is_watching = question == Question::Solution && matches!(verdict, Verdict::Won(_));
        self.receive(if is_watching { Help::Watched } else { Help::Assisted });
        let take_back = Some(("Take me back", Command::Ask(Question::TakeMeBack))).filter(|_| game.moves() > 0);
        let (text, offer) = match verdict {
            Verdict::Won(actions) => {
                self.known_win.set_value(Game::replay(game.deal().clone(), &[game.actions(), &actions].concat()).ok());
                self.present_win(game, actions, question);
                return Ok(());
            }
            Verdict::Lost if question == Question::CanIWin => ("No: there is no win from here.", take_back),
            Verdict::Lost => ("There is no win from here.", take_back),
            Verdict::Unknown => ("Couldn't tell: the solver found no win, but couldn't rule one out.", take_back),
        };
        self.show(Notice { text: text.to_owned(), offer });
        Ok(())
    }

    fn present_win(self, game: Game, actions: Vec<Action>, question: Question) {
        match question {
            Question::Solution => {
                self.open_review(Review::new("Solution", game, actions));
                self.seek(Seek::PlayOrPause);
            }
            Question::WinningMove => self.suggest(actions[0], "leads to a win"),
            _ => self.show(Notice {
                text: "Yes, you can still win.".to_owned(),
                offer: Some(("Show the move", Command::Ask(Question::WinningMove))),
            }),
        }
    }

    async fn take_back(self, game: &Game) -> Result<(), Unavailable> {
        let last = self.last_winnable(Purpose::Help, game).await?;
        self.clear();
        self.receive(Help::Assisted);
        match last.map(|moves| (game.moves() - moves) as usize) {
            None => self.tell("The solver found no win in this deal, even from the start."),
            Some(0) => self.tell("There is no need: you can still win from here."),
            Some(undos) if undos > game.undos_available() => {
                self.tell(format!("A win was last known {} ago, which undo can't reach.", words::count(undos, "move")));
            }
            Some(undos) => {
                self.play.update(|play| _ = (0..undos).try_for_each(|_| play.act(Action::Undo, now())));
                self.save();
                self.tell(format!("Took back {}. You can win from here.", words::count(undos, "move")));
            }
        }
        Ok(())
    }

    /// The most standing moves after which a win is known, from an earlier answer or from a new search.
    pub async fn last_winnable(self, purpose: Purpose, game: &Game) -> Result<Option<u32>, Unavailable> {
        let shared = self.known_win.with_value(|win| {
            let win = win.as_ref().filter(|win| win.deal() == game.deal())?;
            let pairs = win.standing_actions().into_iter().zip(game.standing_actions());
            Some(pairs.take_while(|(winning, played)| winning == played).count() as u32)
        });
        if shared == Some(game.moves()) {
            return Ok(shared);
        }
        Ok(shared.max(purpose.last_winnable(game).await?))
    }

    fn suggest(self, action: Action, reason: &str) {
        let text = speech::suggestion(self.play.read_untracked().progress(), action, reason);
        self.point_out(action, text);
    }

    /// Saved before the help is shown, so that no reload can shed it.
    fn receive(self, help: Help) {
        if let Some(own) = self.own() {
            mark_other_attempts(&own.attempt);
        }
        if !self.play.read_untracked().is_done() {
            self.amend(|attempt| attempt.receive(help));
        } else if let (Help::Watched, Some(own)) = (help, self.own()) {
            // A finished game keeps its result, so an unplayed attempt carries the mark for later ones.
            let mut mark = fresh_attempt(own.game.deal().clone(), None, Origin::Link);
            mark.receive(help);
            Store::here().queue(&mark);
            Store::here().save(&mut mark);
            sync::soon();
        }
    }
}

/// A restart or a pasted copy mustn't be a way to ask about a game for free.
fn mark_other_attempts(asked: &Attempt) {
    let (store, deal) = (Store::here(), asked.deal());
    let is_twin = |game: &Summary| {
        game.id != asked.id() && game.seed.is_some() && (game.variant, game.seed) == (deal.variant(), deal.seed())
    };
    for twin in store.recent().into_iter().filter(is_twin) {
        browser::spawn(async move {
            let Some(mut attempt) = store.game(twin.id).await else { return };
            match twin.outcome {
                _ if twin.is_in_progress() => attempt.receive(Help::Assisted),
                Outcome::Left => attempt.concede(browser::now()),
                _ => return,
            }
            store.queue(&attempt);
            store.absorb(attempt).await;
        });
    }
}

/// What remains of `win`, if `game` has kept to it. A fresh search might take the last winning move back.
fn rest_of(win: &Game, game: &Game) -> Option<Vec<Action>> {
    let (line, played) = (win.standing_actions(), game.standing_actions());
    Some(line.strip_prefix(&played[..]).filter(|_| win.deal() == game.deal())?.to_vec())
}
