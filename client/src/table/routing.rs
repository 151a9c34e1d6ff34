//! Takes each command and gesture to the machine that it is for.

use engine::{Action, Origin};
use protocol::settings::{Setting, Value};
use words::message;

use super::Table;
use super::board::{Gesture, Intent};
use super::command::{self, Command, GameCommand, PageCommand, Play, Prompt, Question, Seek, Switch};
use super::game::FROM_REVIEW;
use super::help::{Outcome, Reviewing, offer_the_move};
use super::messages::{Feedback, Notice};
use super::next_game::makes_way_for;
use super::phase::{Phase, Query};
use super::review::Review;
use crate::io::page::{Page, PageEffect, Sound};
use crate::player::drills::DrillId;

impl Table {
    pub(super) fn try_command(&mut self, command: Command) {
        match command {
            _ if !self.admits(command) => {}
            _ if self.costs_a_rank(command) => self.overlay.ask(Query::LoseRank(command)),
            Command::Ask(question @ (Question::CanIWin | Question::TakeMeBack)) if self.can_win_unassisted() => {
                self.overlay.ask(Query::Assist(question));
            }
            _ => self.run(command),
        }
    }

    pub(super) fn follow(&mut self, gesture: Gesture) {
        let gesture = self.board.resolve(gesture, self.game.progress().view(), self.player.saves.settings());
        if self.board.is_cleared_by(gesture) {
            self.clear();
            self.board.hide_prompt();
        } else if gesture != Gesture::Abandon && self.admits(Command::Play(Play::Activate)) {
            let intent = self.board.follow(gesture, self.game.progress().view(), self.player.saves.settings());
            self.carry_out(intent);
        } else {
            self.board.let_go();
        }
    }

    pub(super) fn choose(&mut self, setting: Setting, value: Value) {
        self.player.choose(setting, value, &self.io);
        if setting == Setting::Sound {
            self.messages.sound(Sound::Deal);
        } else if self.is_ready && self.game.own().is_some_and(|own| makes_way_for(setting, value, own)) {
            self.try_command(Command::Switch(Switch::NewGame));
        }
    }

    /// Whether a command may be carried out now. If not, the player is told why, or can see it.
    fn admits(&mut self, command: Command) -> bool {
        let why_not = match self.phase().admits(command, self.game.kind()) {
            Ok(()) if self.game.own().is_some_and(|own| own.bars(command)) => {
                Feedback::notice(message!(TableNotInNoUndoGame))
            }
            Ok(()) => return self.overlay.is_armed(),
            Err(why_not) => why_not,
        };
        self.tell(why_not);
        false
    }

    /// Whether the help that a command brings would cost a rank.
    pub(super) fn costs_a_rank(&self, command: Command) -> bool {
        self.game.own().is_some_and(|own| match command {
            Command::Ask(Question::Advice | Question::Plan) => own.stakes().is_coached,
            Command::Ask(_) => own.stakes().is_assisted,
            Command::Review => own.stakes().is_coached && own.may_be_studied() && own.game().moves() > 0,
            _ => false,
        })
    }

    fn can_win_unassisted(&self) -> bool {
        self.game.own().is_some_and(|own| !own.marks().is_assisted && own.attempt().origin() != Origin::Pasted)
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::Play(Play::Undo)
                if self.game.progress().actions().is_empty() && self.next_game.way_back().is_some() =>
            {
                self.next_game.way_back().into_iter().for_each(|left| self.switch(Switch::Resume(left)));
            }
            Command::Play(play) => {
                if play == Play::Hint {
                    self.help.prepare_for_hint(&mut self.io);
                }
                let intent = self.board.run(play, self.game.progress(), &mut self.io);
                self.carry_out(intent);
            }
            Command::Look(look) => {
                let said =
                    self.board.look(look, self.overlay.shown(&self.game), self.game.time(&self.io), &mut self.io);
                self.tell(said);
            }
            Command::Game(command) => self.run_on_game(command),
            Command::Switch(switch) => self.switch(switch),
            Command::Ask(question) => self.ask(question),
            Command::Prompt(Prompt::End) => self.overlay.ask(Query::End),
            Command::Prompt(Prompt::GiveUp) => self.overlay.ask(Query::GiveUp),
            Command::Prompt(Prompt::LookBack) => self.overlay.ask(Query::LookBack),
            Command::Prompt(Prompt::Answer(is_yes)) => self.answer(is_yes),
            Command::Review => {
                self.help.analyse_again();
                self.review_line(None);
            }
            Command::Seek(seek) => self.seek(seek),
            Command::Study(command) => self.run_on_study(command),
            Command::PlayOnFromHere => self.play_on_from_review(),
            Command::Page(command) => self.run_on_page(command),
            Command::Dismiss => self.dismiss(),
        }
    }

    fn carry_out(&mut self, intent: Intent) {
        match intent {
            Intent::Act(action) => _ = self.act(action),
            Intent::Tell(feedback) => self.tell(feedback),
        }
    }

    /// Every move, deal and undo passes through here. If it is refused, the player is told why.
    pub(super) fn act(&mut self, action: Action) -> bool {
        let (before, score) = (self.game.progress().view().clone(), self.game.progress().score());
        if let Err(rejection) = self.game.try_action(action, &self.io) {
            self.board.refused(action, &before, rejection).into_iter().for_each(|said| self.tell(said));
            return false;
        }
        let progress = self.game.progress();
        self.board.played(action, &before, score, progress, &mut self.io);
        self.messages.announce(action, &before, progress);
        if progress.view().is_won() && self.board.is_animated() {
            self.overlay.celebrate(&mut self.io);
        }
        self.help.cancel(&mut self.io);
        self.next_game.stay();
        if let Some(step) = self.game.own().and_then(|own| self.help.next_step(own)).filter(|_| action != Action::Undo)
        {
            self.show_help(step);
        }
        true
    }

    fn run_on_game(&mut self, command: GameCommand) {
        let is_covered = matches!(self.phase(), Phase::Covered(_));
        let command = if is_covered && command == GameCommand::Pause { GameCommand::Go } else { command };
        let said = self.game.run(command, &mut self.io);
        self.tell(said);
        if command == GameCommand::Go {
            self.next_game.stay();
        } else if matches!(
            command,
            GameCommand::Open(_) | GameCommand::ShowSolution | GameCommand::Again | GameCommand::Next
        ) {
            self.board.clear();
            self.board.begin(true, &mut self.io);
            self.messages.sound(Sound::Shuffle);
            self.messages.drop_notice();
        }
    }

    fn switch(&mut self, switch: Switch) {
        let Some(own) = self.game.own() else { return };
        if switch == Switch::Restart && own.can_restart() {
            self.overlay.leave_review();
            if self.game.progress().moves() > 0 && self.act(Action::Restart) {
                let (text, way_back) = (message!(TableRestarted), message!(LabelTakeItBack));
                self.tell(Feedback::Notice(Notice::offering(text, way_back, Command::Play(Play::Undo))));
            }
        } else if let Err(why_not) = self.next_game.switch(switch, own, &mut self.player.saves, &mut self.io) {
            self.tell(Feedback::notice(why_not));
        }
    }

    fn ask(&mut self, question: Question) {
        self.clear();
        self.next_game.stay();
        let known = self.game.own().and_then(|own| self.help.ask(question, own, &mut self.player.saves, &mut self.io));
        known.into_iter().for_each(|outcome| self.show_help(outcome));
    }

    pub(super) fn show_help(&mut self, outcome: Outcome) {
        // What the position calls for may have changed with the answer.
        self.board.clear();
        match outcome {
            Outcome::Tell(notice) => self.tell(Feedback::Notice(notice)),
            Outcome::PointOut(plan, notice) => {
                self.board.point_out(&plan);
                self.tell(Feedback::Notice(notice));
            }
            Outcome::TakeBack(moves) => {
                self.follow_help(Reviewing::No);
                (0..moves).for_each(|_| _ = self.act(Action::Undo));
                self.tell(Feedback::speech(message!(SpeechTookBack, moves)));
                self.tell(Feedback::Notice(offer_the_move(message!(TableCanWin))));
            }
            Outcome::ShowSolution(start, actions) => {
                let review = Review::of_solution(*start, actions, &mut self.io);
                self.messages.drop_notice();
                self.open_review(review);
            }
            Outcome::ShowPlan(start, actions) => {
                let review = Review::of_plan(*start, actions, &mut self.io);
                self.messages.drop_notice();
                self.open_review(review);
            }
        }
    }

    fn answer(&mut self, is_yes: bool) {
        let Phase::Asking(query) = self.phase() else { return };
        let command = match query {
            Query::Adopt(_) => return self.player.adopt(is_yes, &mut self.io),
            Query::End => Command::Game(GameCommand::End),
            Query::GiveUp | Query::LookBack => Command::Game(GameCommand::GiveUp),
            Query::Assist(question) => Command::Ask(question),
            Query::LoseRank(command) => command,
        };
        self.overlay.close();
        if is_yes {
            // A change of phase cancels what has been asked of the worker, so it must come first.
            self.overlay.enter(self.phase(), &mut self.io);
            self.run(command);
            if query == Query::LookBack {
                self.run(Command::Review);
            }
        }
    }

    fn dismiss(&mut self) {
        let (phase, was_marked) =
            (self.phase(), self.board.has_marks_besides(self.reviewed_actions().first().copied()));
        let said = self.board.put_back();
        self.tell(said);
        self.clear();
        if !was_marked {
            self.board.hide_prompt();
        }
        match phase {
            Phase::Reviewing if was_marked => {}
            Phase::Reviewing => {
                let said = self.overlay.seek(Seek::Close, &mut self.io);
                self.tell(said);
            }
            _ => self.overlay.close(),
        }
    }

    /// The line on the table, or else the one with this index.
    pub(super) fn review_line(&mut self, line: Option<usize>) {
        let of_own = self.game.own().map(|own| Review::of_line(own, line));
        match of_own.or_else(|| self.game.as_seen().map(Review::of_seen)) {
            Some(Ok(review)) => self.open_review(review),
            Some(Err(why_not)) => self.tell(Feedback::Notice(why_not)),
            None => {}
        }
    }

    fn open_review(&mut self, review: Review) {
        // A coached game can set a best score, so its plans are watched on the clock.
        self.game.own_mut().into_iter().filter(|_| !review.is_advice()).for_each(|own| own.stop_clock(&self.io));
        self.overlay.open(review);
        self.messages.show(Feedback::Speech(Vec::new()));
    }

    fn seek(&mut self, seek: Seek) {
        self.clear();
        if seek == Seek::OtherLine {
            return self.review_line(self.overlay.review().map(|review| review.line().0 + 1));
        }
        let said = self.overlay.seek(seek, &mut self.io);
        self.tell(said);
    }

    fn run_on_study(&mut self, command: command::Study) {
        self.clear();
        let Some(review) = self.overlay.review_mut() else { return };
        review.rejoin();
        match (command, self.study.mistake(review.studied_move())) {
            (command::Study::Retry, _) => self.study.retry(),
            (command::Study::BetterPlan, Some(mistake)) => review.branch_off(mistake.better.clone()),
            (command::Study::TryAgain, Some(mistake)) => {
                let drill = self.game.own().map(|own| DrillId { game: own.attempt().id(), place: mistake.place });
                drill.into_iter().for_each(|drill| self.io.page(PageEffect::Leave(drill.link() + FROM_REVIEW)));
            }
            (command::Study::BetterPlan | command::Study::TryAgain, None) => {}
        }
    }

    /// An unfinished game is played on to the step that was on show. A finished one keeps its result.
    fn play_on_from_review(&mut self) {
        let is_advice = self.overlay.review().is_some_and(Review::is_advice);
        let Some(shown) = self.overlay.leave_review() else { return };
        if !self.game.catch_up_with(&shown, &self.io) {
            self.next_game.practise(&shown, &mut self.io);
        } else if !is_advice && !self.game.is_done() {
            self.tell(Feedback::notice(message!(TablePlayingOnAssisted)));
        }
    }

    /// The rest of a plan, or the mistake that comes next in a review.
    pub(super) fn reviewed_actions(&self) -> Vec<Action> {
        match self.overlay.review() {
            Some(review) if review.is_plan() => review.actions()[review.steps().0..].to_vec(),
            Some(review) if self.study.mistake(review.studied_move()).is_some() => Vec::from_iter(review.next_action()),
            _ => Vec::new(),
        }
    }

    fn run_on_page(&mut self, command: PageCommand) {
        let effect = match command {
            PageCommand::ToggleLargeCards => return self.player.toggle_large_cards(&self.io),
            PageCommand::Challenge => match (self.invitation(), self.game.own()) {
                (Some(invitation), _) => PageEffect::Leave(invitation.id.results_link()),
                (None, Some(own)) => PageEffect::Leave(format!("/challenge/new?game={}", own.attempt().id())),
                (None, None) => return,
            },
            PageCommand::RunningGame => match self.news.running_game() {
                Some(game) => PageEffect::Leave(format!("/compete/game/{game}")),
                None => PageEffect::Visit(Page::Compete),
            },
            PageCommand::Fullscreen => PageEffect::Fullscreen,
            PageCommand::Open(dialog) => PageEffect::Open(dialog),
            PageCommand::CloseDialog => PageEffect::CloseDialog,
            PageCommand::Visit(page) => PageEffect::Visit(page),
        };
        self.io.page(effect);
    }
}
