//! A drill: a position from one of the player's games, to be played up to the next new card, which stays unknown.
//! The coach judges each move. It is never saved as a game, or counted.

use engine::{Action, Aim, Deal, Game, Progress, Refusal, Summary, Variant};
use protocol::worker::{Answer, Judgement, Topic};
use words::{Message, Words, drill_goal, message, sentence, sentences};

use super::day_list::Day;
use super::lesson::instruction;
use super::playable::{Cover, GameKind, Guide, Navigation, Playable, Task, Time, Unset};
use crate::io::page::PageEffect;
use crate::io::{Event, Io};
use crate::player::drills::DrillId;
use crate::player::facts::HelpKind;
use crate::player::help_seen;
use crate::player::saves::{Fetched, Saves};
use crate::table::address;
use crate::table::button::Button;
use crate::table::command::{Command, GameCommand, Play};
use crate::table::help::Inquiry;

/// In a drill's address, has it lead back to its game's review.
pub const FROM_REVIEW: &str = "&from=review";

pub struct Drill {
    id: DrillId,
    is_from_review: bool,
    day: Day,
    /// The game, and that game as far as the drill, once they have been read.
    start: Option<(Summary, Game)>,
    /// Why it isn't set out, and the version of the games when that was found.
    obstacle: Option<(Unset, u32)>,
    solution: Vec<Action>,
    shown: Progress,
    line: Vec<Action>,
    inquiry: Inquiry,
    /// The line that the coach was last asked about, and its answer.
    judged: (Vec<Action>, Option<Judgement>),
    is_given_away: bool,
    /// Something has been tried or shown that isn't yet among the facts. A line from the address is no new try.
    has_news: bool,
    link: String,
}

impl Drill {
    /// Nothing unless the address names a drill.
    pub fn at_address(parameter: &dyn Fn(&str) -> Option<String>) -> Option<Self> {
        let id = parameter("drill")?.parse();
        Some(Self {
            id: id.unwrap_or(DrillId { game: 0.into(), place: 0 }),
            is_from_review: parameter("from").is_some(),
            day: Day::default(),
            start: None,
            obstacle: id.is_err().then_some((Unset::NoDrill, 0)),
            solution: Vec::new(),
            shown: Game::new(Deal::numbered(Variant::default(), 0)).without_hidden_cards(),
            line: address::moves(parameter),
            inquiry: Inquiry::default(),
            judged: Default::default(),
            is_given_away: parameter("shown").is_some(),
            has_news: false,
            link: String::new(),
        })
    }

    /// A game that is missing or unfinished may yet arrive, or be finished, by a sync.
    fn read_game(&mut self, saves: &mut Saves, io: &Io) {
        let version = saves.games_version();
        self.obstacle.take_if(|(why, then)| matches!(why, Unset::NoGame | Unset::Unfinished) && *then != version);
        if self.start.is_some() || self.obstacle.is_some() {
            return;
        }
        let attempt = match saves.fetch(self.id.game) {
            Fetched::Loading => return,
            Fetched::Found(attempt) if help_seen::may_be_coached(&attempt.summary(), saves) => attempt,
            Fetched::Found(_) => return self.obstacle = Some((Unset::Unfinished, version)),
            Fetched::Missing | Fetched::Unreadable => return self.obstacle = Some((Unset::NoGame, version)),
        };
        let game = attempt.game();
        let start = game
            .actions()
            .get(..self.id.place as usize)
            .and_then(|earlier| Game::replay(game.deal().clone(), earlier).ok());
        let Some(start) = start else { return self.obstacle = Some((Unset::NoDrill, version)) };
        help_seen::note(HelpKind::Coach, &attempt, saves, io.now.date);
        self.start = Some((attempt.summary(), start));
        self.replay();
    }

    /// Sets the table from the line, which ends at anything that can't be played.
    fn replay(&mut self) {
        let Some((_, start)) = &self.start else { return };
        self.shown = start.without_hidden_cards();
        for action in std::mem::take(&mut self.line) {
            if matches!(action, Action::Undo | Action::Restart) || self.has_ended() || self.shown.play(action).is_err()
            {
                return;
            }
            self.line.push(action);
        }
    }

    fn has_ended(&self) -> bool {
        self.shown.view().awaited().is_some() || self.shown.view().is_won()
    }

    /// The solution needs no judge.
    fn judgement(&self) -> Option<Judgement> {
        match self.solution.strip_prefix(&self.line[..]).filter(|_| !self.solution.is_empty()) {
            Some(rest) => Some(if rest.is_empty() { Judgement::Solved } else { Judgement::Open }),
            None => self.judged.1.filter(|_| self.judged.0 == self.line),
        }
    }

    /// Whether it was solved, once there is a verdict.
    fn result(&self) -> Option<bool> {
        self.judgement().filter(|&judgement| judgement != Judgement::Open).map(|verdict| verdict == Judgement::Solved)
    }

    /// Quick moves don't stop the worker: it skips to the latest.
    fn ask(&mut self, io: &mut Io) {
        let Some((_, start)) = self.start.as_ref().filter(|_| self.obstacle.is_none() && !self.inquiry.is_open())
        else {
            return;
        };
        if self.solution.is_empty() {
            self.inquiry.pursue(Some((Topic::Drill, start)), io);
        } else if self.judgement().is_none() {
            let mut tried = start.clone();
            self.line.iter().for_each(|&action| _ = tried.play(action));
            self.inquiry.pursue(Some((Topic::Judge(self.line.len() as u32), &tried)), io);
            self.judged = (self.line.clone(), None);
        }
    }

    fn keep_place(&mut self, io: &mut Io) {
        let flags = [(self.is_from_review, FROM_REVIEW), (self.is_given_away, "&shown=1")];
        let link = flags.iter().filter(|flag| flag.0).fold(self.id.link(), |link, flag| link + flag.1);
        let link = address::with_moves(link, &self.line);
        if self.start.is_some() && link != self.link {
            self.link.clone_from(&link);
            io.page(PageEffect::Address(link));
        }
    }

    fn teaching(&self) -> Message {
        let aim = self.start.as_ref().and_then(|(_, start)| Aim::of(start.view(), &self.solution));
        match (aim, self.judgement()) {
            (None, _) if self.obstacle.is_some() => "".message(),
            (None, _) => message!(DrillDescription),
            (_, Some(Judgement::Failed(number, flaw))) => sentences(&[message!(DrillFailed, number), flaw.message()]),
            (_, Some(Judgement::Solved)) if self.is_given_away => message!(PuzzleSolutionShown),
            (_, Some(Judgement::Solved)) => message!(DrillSolved),
            (Some(aim), _) if self.is_given_away => sentence(aim),
            _ if self.has_ended() => message!(TableThinking),
            (Some(aim), _) if aim.moves == 0 => drill_goal(aim),
            (Some(aim), _) => sentences(&[drill_goal(aim), message!(DrillLength, moves = aim.moves)]),
        }
    }

    fn way_on(&self) -> String {
        match (&self.start, self.day.next_drill(Some(self.id))) {
            (Some((game, start)), _) if self.is_from_review => {
                format!("/?game={}&do=review&step={}", game.id, start.moves())
            }
            (_, Some(drill)) => drill.link(),
            (_, None) => "/puzzles".to_owned(),
        }
    }
}

impl Playable for Drill {
    fn kind(&self) -> GameKind {
        GameKind::Puzzle
    }

    fn progress(&self) -> &Progress {
        &self.shown
    }

    fn cover(&self) -> Option<Cover> {
        self.obstacle.map(|(why, _)| Cover::NoPuzzle(why)).or(self.solution.is_empty().then_some(Cover::SettingOut))
    }

    fn is_done(&self) -> bool {
        false
    }

    fn time(&self, _: &Io) -> Time {
        Time { played_ms: 0, left_ms: None, is_running: false }
    }

    fn act(&mut self, action: Action, _: &Io) -> Result<(), Refusal> {
        if action == Action::Undo {
            self.line.pop();
            self.replay();
        } else {
            self.shown.play(action)?;
            self.line.push(action);
        }
        self.has_news = true;
        Ok(())
    }

    fn go(&mut self, _: &Io) {}

    fn pause(&mut self, _: &Io) -> Result<(), Message> {
        Err(message!(PuzzleThisIsAPuzzle))
    }

    fn end(&mut self, _: &Io) {}

    fn handle(&mut self, event: Option<&Event>, _: &mut Io) {
        match event.and_then(|event| self.inquiry.handle(event)) {
            Some((_, Some(Answer::Plan(solution)))) => self.solution.clone_from(solution),
            Some((_, Some(&Answer::Judged(judgement)))) => self.judged.1 = Some(judgement),
            Some((_, Some(_))) => self.obstacle = Some((Unset::NoDrill, 0)),
            Some((_, None)) => self.obstacle = Some((Unset::NoWorker, 0)),
            None => {}
        }
    }

    fn poll(&mut self, saves: &mut Saves, io: &mut Io) -> Option<Message> {
        if saves.is_loaded() || self.start.is_some() {
            self.read_game(saves, io);
            let result = if self.is_given_away { Some(false) } else { self.result() };
            if let Some(is_solved) = result.filter(|_| std::mem::take(&mut self.has_news)) {
                self.id.note_try(is_solved, io.now.today(), saves, io.now.date);
            }
            self.day.poll(saves, io);
            self.ask(io);
            self.keep_place(io);
        }
        None
    }

    fn objection(&self, action: Action) -> Option<Message> {
        match action {
            _ if self.result().is_some() || self.has_ended() => Some(message!(DrillIsOver)),
            Action::Undo if self.line.is_empty() => Some(sentence(Refusal::NothingToUndo)),
            _ => None,
        }
    }

    fn guide(&self) -> Option<Guide> {
        let step = self.solution.strip_prefix(&self.line[..]).and_then(<[_]>::first).filter(|_| self.is_given_away);
        Some(Guide {
            title: message!(DrillHeading),
            teaching: self.teaching(),
            task: step.map(|&action| (Task::Play(action), instruction(Task::Play(action), self.shown.view()))),
            is_solved: self.result() == Some(true) && !self.is_given_away,
            ends_the_day: false,
            list: Some(self.day.list(None, Some(self.id))),
        })
    }

    fn navigation(&self) -> Option<Navigation> {
        let (is_set, result) = (self.cover().is_none(), self.result());
        let is_open = is_set && result.is_none() && !self.has_ended();
        let [again, next] = [GameCommand::Again, GameCommand::Next].map(Command::Game);
        let buttons = vec![
            Button::new(message!(LabelUndo), Command::Play(Play::Undo))
                .icon("undo")
                .enabled_if(is_open && !self.line.is_empty()),
            Button::new(message!(LabelAgain), again).icon("restart"),
            Button::new(message!(LabelShow), Command::Game(GameCommand::ShowSolution)).icon("hint").enabled_if(is_set),
            Button::new(message!(LabelDeal), Command::Play(Play::Deal))
                .icon("deal")
                .enabled_if(is_open && self.shown.view().deals_left() > 0),
            match result {
                _ if self.is_from_review => {
                    Button::new(message!(LabelBackToReview), next).icon("back").or_short(message!(LabelReview))
                }
                Some(true) => Button::new(message!(LabelNext), next).icon("forward"),
                _ => Button::new(message!(LabelSkip), next).icon("close"),
            },
        ];
        let lit = result.map(|is_solved| if is_solved && !self.is_given_away { next } else { again });
        Some(Navigation { name: message!(LabelPuzzles), buttons, lit })
    }

    fn navigate(&mut self, command: GameCommand, io: &mut Io) {
        if command == GameCommand::Next {
            return io.page(PageEffect::Leave(self.way_on()));
        }
        self.obstacle.take_if(|(why, _)| *why == Unset::NoWorker);
        self.is_given_away = command == GameCommand::ShowSolution && self.cover().is_none();
        (self.line, self.has_news) = (Vec::new(), self.is_given_away);
        self.replay();
    }
}
