//! Asks the coach, which sees only the table, and the solver, which sees every card.

use engine::{Action, Aim, Deal, Game, Rationale};
use protocol::worker::{Answer, Topic};
use words::{Message, Words, message, sentences};

use crate::io::{Effect, Event, Io, Ticket, Timer};
use crate::player::facts::HelpKind;
use crate::table::command::{Command, Question};
use crate::table::messages::Notice;

/// An answer that comes sooner than this needs no "thinking".
const PATIENCE_MS: u64 = 250;

/// An answer, as the table is to carry it out.
pub struct Finding {
    /// Nothing if it tells nothing.
    pub kind: Option<HelpKind>,
    pub outcome: Outcome,
}

pub enum Outcome {
    Tell(Notice),
    /// The first action is the next to play.
    PointOut(Vec<Action>, Notice),
    TakeBack(usize),
    /// Play these actions from this position.
    ShowSolution(Box<Game>, Vec<Action>),
    ShowPlan(Box<Game>, Vec<Action>),
}

#[derive(Default)]
pub struct Adviser {
    asked: Option<(Ticket, Question, Game)>,
    patience: Timer,
    /// The last win that the solver found, played to its end.
    known_win: Option<Game>,
    /// The moves that stood when the coach last made a plan, and the game with that played. It holds while the player
    /// follows it, so its aim comes true.
    plan: Option<(u32, Game)>,
    /// Where Take me back last led. It can be won, though the worker didn't say how.
    taken_back_to: Option<(Deal, Vec<Action>)>,
}

impl Adviser {
    /// Gives the answer at once if it is known.
    pub fn ask(&mut self, question: Question, game: Game, io: &mut Io) -> Option<Finding> {
        let is_for_coach = matches!(question, Question::Advice | Question::Plan);
        if let Some(rest) = self.rest_of_plan(&game).filter(|_| is_for_coach) {
            return Some(Finding { kind: Some(HelpKind::Coach), outcome: advice(question, game, rest, None) });
        }
        // A fresh search might take the last winning move back.
        let rest = rest_of(self.known_win.as_ref(), &game).filter(|_| !is_for_coach && question != Question::Solution);
        let topic = match (question, rest) {
            (Question::TakeMeBack, Some(_)) => {
                return Some(self.conclude(question, game.clone(), &Answer::Number(game.moves())));
            }
            (_, Some(rest)) => return Some(self.conclude(question, game, &Answer::Won(rest))),
            (Question::Advice | Question::Plan, _) => Topic::Advise,
            (Question::TakeMeBack, _) => Topic::LastWinnable,
            (Question::Solution, _) => Topic::Shorten,
            (Question::CanIWin | Question::WinningMove, _) => Topic::Solve,
        };
        self.asked = Some((io.ask_worker(topic, game.to_record()), question, game));
        self.patience = Timer::after(PATIENCE_MS, io);
        None
    }

    pub fn next_step(&mut self, game: &Game) -> Option<Outcome> {
        let rest = self.rest_of_plan(game);
        self.plan.take_if(|_| rest.is_none());
        Some(advice(Question::Advice, game.clone(), rest?, None))
    }

    fn rest_of_plan(&self, game: &Game) -> Option<Vec<Action>> {
        let (_, planned) = self.plan.as_ref().filter(|(start, _)| *start <= game.moves())?;
        rest_of(Some(planned), game).filter(|rest| !rest.is_empty())
    }

    pub fn forget_plan(&mut self) {
        self.plan = None;
    }

    pub fn cancel(&mut self, io: &mut Io) {
        if let Some((ticket, ..)) = self.asked.take() {
            io.ask(Effect::StopWorker(ticket));
        }
    }

    pub fn poll(&mut self, io: &Io) {
        self.patience.fires(io);
    }

    pub fn is_slow(&self) -> bool {
        self.asked.is_some() && !self.patience.is_set()
    }

    pub fn handle(&mut self, event: &Event) -> Option<Finding> {
        let Event::Answered(ticket, answer) = event else { return None };
        let (_, question, game) = self.asked.take_if(|asked| asked.0 == *ticket)?;
        Some(match answer {
            Some(answer) => self.conclude(question, game, answer),
            None => Finding { kind: None, outcome: Outcome::Tell(message!(TableSolverUnavailable).into()) },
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

    pub fn has_shown_a_win_needing_a_move(&self, game: &Game) -> bool {
        match rest_of(self.known_win.as_ref(), game) {
            Some(rest) => matches!(rest.first(), Some(Action::Move(_))),
            None => {
                self.taken_back_to.as_ref().is_some_and(|to| to.0 == *game.deal() && to.1 == game.standing_actions())
            }
        }
    }

    fn conclude(&mut self, question: Question, game: Game, answer: &Answer) -> Finding {
        let no_win = |message: Message| {
            let way_back = Command::Ask(Question::TakeMeBack);
            (
                Some(HelpKind::Answer),
                Outcome::Tell(Notice::from(message).or_if(game.moves() > 0, message!(LabelTakeMeBack), way_back)),
            )
        };
        if let Answer::Won(actions) = answer {
            self.known_win = Game::replay(game.deal().clone(), &[game.actions(), actions].concat()).ok();
        }
        let (kind, outcome) = match (question, answer) {
            (Question::Advice | Question::Plan, Answer::Advice(plan, why)) => {
                let planned = Game::replay(game.deal().clone(), &[game.actions(), plan].concat());
                self.plan = planned.ok().map(|planned| (game.moves(), planned));
                (Some(HelpKind::Coach), advice(question, game.clone(), plan.clone(), Some(*why)))
            }
            (Question::Advice | Question::Plan, _) => (None, Outcome::Tell(message!(TableCoachSeesNothing).into())),
            (Question::TakeMeBack, _) => {
                let last = self.last_winnable(&game, answer);
                self.taken_back_to =
                    last.map(|moves| (game.deal().clone(), game.standing_actions()[..moves as usize].to_vec()));
                (Some(HelpKind::Answer), way_back_to(last, &game))
            }
            (Question::WinningMove, Answer::Won(actions)) if !actions.is_empty() => {
                let notice = Notice::suggesting(&game, actions[0], message!(TableWhyLeadsToWin));
                (Some(HelpKind::Solution), Outcome::PointOut(actions[..1].to_vec(), notice))
            }
            (Question::Solution, Answer::Won(actions)) => {
                (Some(HelpKind::Solution), Outcome::ShowSolution(Box::new(game.clone()), actions.clone()))
            }
            (_, Answer::Won(_)) => (Some(HelpKind::Answer), Outcome::Tell(offer_the_move(message!(TableCanWin)))),
            (_, Answer::Lost) => no_win(message!(TableNoWinFromHere)),
            _ => no_win(message!(TableCouldNotTell)),
        };
        Finding { kind, outcome }
    }
}

/// What a line of play has beyond this game, if the game is on its way.
fn rest_of(line: Option<&Game>, game: &Game) -> Option<Vec<Action>> {
    let line = line.filter(|line| line.deal() == game.deal())?.standing_actions();
    Some(line.strip_prefix(&game.standing_actions()[..])?.to_vec())
}

/// A plan of one action needs no more than its reason.
fn advice(question: Question, game: Game, plan: Vec<Action>, why: Option<Rationale>) -> Outcome {
    let why = match (Aim::of(game.view(), &plan), why) {
        (None, _) => return Outcome::Tell(message!(TableCoachSeesNothing).into()),
        _ if question == Question::Plan => return Outcome::ShowPlan(Box::new(game), plan),
        (_, Some(why)) if plan.len() == 1 => why.message(),
        (Some(aim), _) if aim.moves == 0 => Rationale::Deals.message(),
        (Some(aim), _) => aim.message(),
    };
    let notice = Notice::suggesting(&game, plan[0], why);
    let notice = notice.or_if(plan.len() > 1, message!(LabelShowThePlan), Command::Ask(Question::Plan));
    Outcome::PointOut(plan, notice)
}

pub fn offer_the_move(news: Message) -> Notice {
    let text = sentences(&[news, message!(TableMarksTheDeal)]);
    Notice::offering(text, message!(LabelShowTheMove), Command::Ask(Question::WinningMove))
}

fn way_back_to(last_winnable: Option<u32>, game: &Game) -> Outcome {
    match last_winnable.map(|moves| game.moves().saturating_sub(moves) as usize) {
        None => Outcome::Tell(message!(TableNoWinInDeal).into()),
        Some(0) => Outcome::Tell(offer_the_move(message!(TableCanWin))),
        Some(undos) if undos > game.undos_available() => Outcome::Tell(message!(TableBeyondUndo, moves = undos).into()),
        Some(undos) => Outcome::TakeBack(undos),
    }
}
