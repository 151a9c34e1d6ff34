//! Asks the coach, which sees only the table, and the solver, which sees every card.

use engine::{Action, Game, Rationale};
use protocol::worker::{Answer, Topic};
use words::Label;
use words::table::{Message, Why};

use crate::command::{Command, Question};
use crate::cue::Dialog;
use crate::describe;
use crate::facts::HelpKind;
use crate::port::{Alarm, Effect, Event, Port, Ticket};
use crate::voice::{Notice, Voice};

/// An answer that comes sooner than this needs no "thinking".
const PATIENCE_MS: u64 = 250;

/// An answer, as the table is to carry it out.
pub struct Finding {
    /// Nothing if it tells nothing.
    pub kind: Option<HelpKind>,
    pub deed: Deed,
}

pub enum Deed {
    Tell(Notice),
    PointOut(Action, Notice),
    TakeBack(usize),
    /// Play these actions from this position.
    ShowSolution(Box<Game>, Vec<Action>),
    ShowPlan(Box<Game>, Vec<Action>),
}

#[derive(Default)]
pub struct Adviser {
    asked: Option<(Ticket, Question, Game)>,
    patience: Alarm,
    /// The last win that the solver found, played to its end.
    known_win: Option<Game>,
}

impl Adviser {
    /// Gives the answer at once if it is known.
    pub fn ask(&mut self, question: Question, game: Game, port: &mut Port) -> Option<Finding> {
        // A fresh search might take the last winning move back.
        let rest = self
            .rest_of_win(&game)
            .filter(|_| !matches!(question, Question::Advice | Question::Plan | Question::Solution));
        let topic = match (question, rest) {
            (Question::TakeMeBack, Some(_)) => {
                return Some(self.conclude(question, game.clone(), &Answer::Number(game.moves())));
            }
            (_, Some(rest)) => return Some(self.conclude(question, game, &Answer::Won(rest))),
            (Question::Advice, _) => Topic::Advise,
            (Question::Plan, _) => Topic::Plan,
            (Question::TakeMeBack, _) => Topic::LastWinnable,
            (Question::Solution, _) => Topic::Shorten,
            (Question::CanIWin | Question::WinningMove, _) => Topic::Solve,
        };
        self.asked = Some((port.think(topic, game.to_record()), question, game));
        self.patience = Alarm::after(PATIENCE_MS, port);
        None
    }

    pub fn cancel(&mut self, port: &mut Port) {
        if let Some((ticket, ..)) = self.asked.take() {
            port.ask(Effect::StopThinking(ticket));
        }
    }

    /// Says that it is thinking, once the answer is slow in coming. Whatever takes that notice down cancels the
    /// question, so that no answer acts on the table unannounced.
    pub fn settle(&mut self, voice: &mut Voice, port: &mut Port) {
        if self.asked.is_none() {
            return;
        }
        let apology = Notice::offering(Message::Thinking, Label::Cancel, Command::Dismiss);
        if self.patience.rings(port) {
            voice.show_until_replaced(apology);
        } else if !self.patience.is_set() && voice.notice != Some(apology) {
            self.cancel(port);
        }
    }

    pub fn hear(&mut self, event: &Event) -> Option<Finding> {
        let Event::Answered(ticket, answer) = event else { return None };
        let (_, question, game) = self.asked.take_if(|asked| asked.0 == *ticket)?;
        Some(match answer {
            Some(answer) => self.conclude(question, game, answer),
            None => Finding { kind: None, deed: Deed::Tell(Message::SolverUnavailable.into()) },
        })
    }

    /// The most standing moves after which a win is known, from the worker's answer or from an earlier one.
    pub fn last_winnable(&self, game: &Game, answer: &Answer) -> Option<u32> {
        let shared = self.known_win.as_ref().filter(|win| win.deal() == game.deal()).map(|win| {
            let pairs = win.standing_actions().into_iter().zip(game.standing_actions());
            pairs.take_while(|(winning, played)| winning == played).count() as u32
        });
        shared.max(if let Answer::Number(moves) = answer { Some(*moves) } else { None })
    }

    fn rest_of_win(&self, game: &Game) -> Option<Vec<Action>> {
        let line = self.known_win.as_ref().filter(|win| win.deal() == game.deal())?.standing_actions();
        Some(line.strip_prefix(&game.standing_actions()[..])?.to_vec())
    }

    fn conclude(&mut self, question: Question, game: Game, answer: &Answer) -> Finding {
        let with_more = |message| Notice::offering(message, Label::MoreHelp, Command::Open(Dialog::Solver));
        let no_win = |message: Message| {
            let way_back = Command::Ask(Question::TakeMeBack);
            (
                Some(HelpKind::Answer),
                Deed::Tell(Notice::from(message).or_if(game.moves() > 0, Label::TakeMeBack, way_back)),
            )
        };
        if let Answer::Won(actions) = answer {
            self.known_win = Game::replay(game.deal().clone(), &[game.actions(), actions].concat()).ok();
        }
        let (kind, deed) = match (question, answer) {
            (Question::Advice, Answer::Advice(action, why)) => {
                let advice = describe::suggestion(&game, *action, Why::Coach(*why));
                let has_more = matches!(why, Rationale::Move { purpose: Some(_), .. });
                let notice = Notice::from(advice)
                    .or_if(has_more, Label::ShowThePlan, Command::Ask(Question::Plan))
                    .or_if(true, Label::MoreHelp, Command::Open(Dialog::Solver));
                (Some(HelpKind::Coach), Deed::PointOut(*action, notice))
            }
            (Question::Plan, Answer::Plan(actions)) => {
                (Some(HelpKind::Coach), Deed::ShowPlan(Box::new(game.clone()), actions.clone()))
            }
            (Question::Advice | Question::Plan, _) => (None, Deed::Tell(with_more(Message::CoachSeesNothing))),
            (Question::TakeMeBack, _) => {
                (Some(HelpKind::Answer), way_back_to(self.last_winnable(&game, answer), &game))
            }
            (Question::WinningMove, Answer::Won(actions)) if !actions.is_empty() => {
                let notice = with_more(describe::suggestion(&game, actions[0], Why::LeadsToWin));
                (Some(HelpKind::Solution), Deed::PointOut(actions[0], notice))
            }
            (Question::Solution, Answer::Won(actions)) => {
                (Some(HelpKind::Solution), Deed::ShowSolution(Box::new(game.clone()), actions.clone()))
            }
            (_, Answer::Won(_)) => {
                let offer = Notice::offering(Message::CanWin, Label::ShowTheMove, Command::Ask(Question::WinningMove));
                (Some(HelpKind::Answer), Deed::Tell(offer))
            }
            (Question::CanIWin, Answer::Lost) => no_win(Message::CannotWin),
            (_, Answer::Lost) => no_win(Message::NoWinFromHere),
            _ => no_win(Message::CouldNotTell),
        };
        Finding { kind, deed }
    }
}

fn way_back_to(last_winnable: Option<u32>, game: &Game) -> Deed {
    match last_winnable.map(|moves| game.moves().saturating_sub(moves) as usize) {
        None => Deed::Tell(Message::NoWinInDeal.into()),
        Some(0) => Deed::Tell(Message::NoNeedToGoBack.into()),
        Some(undos) if undos > game.undos_available() => Deed::Tell(Message::BeyondUndo(undos).into()),
        Some(undos) => Deed::TakeBack(undos),
    }
}
