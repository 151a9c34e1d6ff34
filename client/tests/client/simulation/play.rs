//! A player at a table of their own, who goes only by what it shows.

use client::table::command::{GameCommand, Prompt};
use client::table::command::{Question, Seek, Switch};
use client::table::scene::{Line, Panel, still};
use client::{Command, Input, Place};
use engine::{Action, AttemptId, Game, Progress};
use protocol::settings::Setting;
use words::message;

use super::answers::rest_of_solution;
use super::copies::{Deed, Mark};
use super::run::{Run, Taste};
use super::totals::Seen;
use crate::rig::TabId;

impl Run {
    pub fn play(&mut self, tab: TabId) {
        // Any input may show that something is overdue, such as the end of the game.
        self.world.send(tab, Input::Focused(Place::default()));
        let (game, scene) = (self.world.game(tab), self.world.scene(tab));
        let Some(id) = self.world[tab].shown() else { return };
        if let Some(panel) = scene.panel {
            return self.answer(tab, id, &panel);
        }
        if matches!(scene.controls.main[0].command, Command::Seek(_)) {
            self.totals.count(Seen::Reviews);
            if scene.notice.as_ref().is_some_and(|notice| notice.message == message!(TableSolution)) {
                self.totals.count(Seen::SolutionsWatched);
                let (variant, seed) = (scene.variant, game.and_then(|game| game.deal().seed()).unwrap());
                let name = format!("help.{}.{}.{seed}.solution", variant.mode(), variant.suits());
                self.ledger.note(&self.world, tab, Deed::Earned(name));
            }
            let watch = Command::Ask(Question::Solution);
            return self
                .world
                .command(tab, self.dice.of([Command::Seek(Seek::Forward), Command::Seek(Seek::Close), watch]));
        }
        let game = game.expect("nothing is in the way");
        let (has_played, has_clock) = (self.played.contains(&(self.page(tab), id)), scene.variant.mode().has_clock());
        let was_picked = self.picks.iter().any(|pick| pick.0 == id);
        match self.dice.below(40) {
            0..4 if self.taste == Taste::BackAndForth && !was_picked => self.act(tab, id, game),
            1 | 20 | 21
                if !has_clock && has_played && scene.manner != Some(message!(LabelNoUndo)) && game.moves() > 0 =>
            {
                self.restart(tab, id, game);
            }
            22 | 23 => self.ask(tab),
            24..32 if self.taste == Taste::Daily && rest_of_solution(&game).is_some() => self.race(tab, id, game),
            roll @ (0 | 1 | 32) => {
                self.totals.count(Seen::NewGames);
                let switch = if roll == 1 && has_clock { Switch::Restart } else { Switch::NewGame };
                self.world.command(tab, Command::Switch(switch));
                if has_played && !game.actions().is_empty() {
                    self.ledger.note(&self.world, tab, Deed::InGame(id, Mark::Left));
                }
                self.played.retain(|played| played.1 != id || played.0.0 != tab);
            }
            2 => {
                self.totals.count(Seen::Resumes);
                self.world.command(tab, Command::Switch(Switch::ResumeLast));
            }
            3 if !game.actions().is_empty() => {
                self.totals.count(Seen::GivingsUp);
                self.world.command(tab, Command::Game(GameCommand::GiveUp));
                self.ledger.note(&self.world, tab, Deed::InGame(id, Mark::GaveUp));
            }
            4 | 5 => self.choose(tab),
            6 if has_clock => self.world.command(tab, Command::Game(GameCommand::Pause)),
            roll @ 7..20 if has_clock && !game.actions().is_empty() && (roll == 7 || was_picked) => {
                self.totals.count(Seen::Ends);
                self.world.command(tab, Command::Prompt(Prompt::End));
                self.world.command(tab, Command::Prompt(Prompt::Answer(true)));
                self.ledger.note(&self.world, tab, Deed::InGame(id, Mark::Ended(game.actions().to_vec())));
            }
            _ => self.act(tab, id, game),
        }
    }

    /// A legal action, and most often a good one.
    pub fn any_action(&mut self, progress: &Progress) -> Option<Action> {
        let view = progress.view();
        match self.dice.below(8) {
            0 if progress.undos_available() > 0 => Some(Action::Undo),
            1 | 2 => self.dice.any(&view.deals()),
            _ => self.dice.any(&view.hints()).map(|hint| hint.action),
        }
    }

    pub fn choose(&mut self, tab: TabId) {
        let setting = self.dice.of([Setting::Felt, Setting::Back, Setting::Chance, Setting::NoUndo]);
        let value = self.dice.any(setting.values()).unwrap();
        self.world.send(tab, Input::Choose(setting, value));
        self.totals.count(Seen::Settings);
        // Another tab's later choice may have been found and taken at once.
        let (name, settings) = (<&str>::from(setting), self.world.scene(tab).settings);
        let date = self.world.date(self.world[tab].device);
        assert!(settings.0[name].at >= date, "the choice was not taken");
        if settings.get(setting) == value {
            self.ledger.note(&self.world, tab, Deed::Chose(name, settings.0[name].clone()));
        }
    }

    fn act(&mut self, tab: TabId, id: AttemptId, game: Game) {
        let winning = rest_of_solution(&game).filter(|rest| rest.len() <= 2 && !self.dice.one_in(6));
        let Some(action) = winning.map(|rest| rest[0]).or_else(|| self.any_action(&game)) else { return };
        self.make(tab, id, game, action);
    }

    /// Plays the solution as far as its last two moves, or else plays those.
    fn race(&mut self, tab: TabId, id: AttemptId, mut game: Game) {
        let rest = rest_of_solution(&game).unwrap();
        let (&last, before) = rest[..if rest.len() > 2 { rest.len() - 2 } else { rest.len() }].split_last().unwrap();
        for &action in before {
            self.note_first_move(tab, id, &game);
            game.play(action).unwrap();
            self.world.play(tab, action);
            // Storage that fails halfway keeps a part.
            self.lines.push((id, game.clone()));
        }
        if self.world.game(tab).is_some_and(|shown| shown.actions() == game.actions()) {
            self.make(tab, id, game, last);
        }
    }

    /// A game that was left meanwhile, in another tab, is dealt again instead.
    fn restart(&mut self, tab: TabId, id: AttemptId, mut game: Game) {
        self.world.play(tab, Action::Restart);
        if self.world[tab].shown() == Some(id) {
            game.play(Action::Restart).unwrap();
            self.totals.count(Seen::Restarts);
            self.ledger.note(&self.world, tab, Deed::InGame(id, Mark::Played(game.actions().to_vec())));
            self.lines.push((id, game));
        }
    }

    fn ask(&mut self, tab: TabId) {
        self.totals.count(Seen::Questions);
        let question = self.dice.of([Question::Advice, Question::CanIWin, Question::WinningMove, Question::Solution]);
        self.world.command(tab, Command::Ask(question));
    }

    fn note_first_move(&mut self, tab: TabId, id: AttemptId, before: &Game) {
        if before.actions().is_empty() {
            self.first_moves.push((id, self.today(self.world[tab].device)));
        }
    }

    pub fn make(&mut self, tab: TabId, id: AttemptId, mut game: Game, action: Action) {
        let scene = self.world.scene(tab);
        let has_undo = scene.controls.main.iter().any(|button| button.label == message!(LabelUndo));
        self.note_first_move(tab, id, &game);
        if action == Action::Undo && !has_undo || game.play(action).is_err() {
            return;
        }
        self.world.play(tab, action);
        self.totals.count(if action == Action::Undo { Seen::Undos } else { Seen::Actions });
        if game.view().is_won() {
            self.note_win(id, &game, &self.world.scene(tab));
        }
        self.ledger.note(&self.world, tab, Deed::InGame(id, Mark::Played(game.actions().to_vec())));
        let manner = match scene.manner.as_ref().and_then(words::Message::id) {
            _ if scene.is_assisted => Some((Mark::Assisted, Seen::AssistedActions)),
            Some("label-coached") => Some((Mark::Coached, Seen::CoachedActions)),
            Some("label-no-undo") => Some((Mark::NoUndo, Seen::NoUndoActions)),
            _ => None,
        };
        if let Some((mark, seen)) = manner {
            self.totals.count(seen);
            self.ledger.note(&self.world, tab, Deed::InGame(id, mark));
        }
        self.played.push((self.page(tab), id));
        self.lines.push((id, game));
    }

    fn answer(&mut self, tab: TabId, id: AttemptId, panel: &Panel) {
        if let Some(line) = self.dice.any(&panel.lines) {
            return self.pick(tab, id, &line);
        }
        let command = match panel.title.id().unwrap() {
            _ if !panel.choices[0].is_enabled => return,
            "label-ask-to-adopt" => Command::Prompt(Prompt::Answer(self.decide_on_guest_games(tab))),
            "label-gave-up" if self.dice.one_in(2) => Command::Switch(Switch::Resume(id)),
            "label-ask-to-lose-rank" => Command::Prompt(Prompt::Answer(!self.dice.one_in(3))),
            "label-won" if !self.dice.one_in(3) => self.dice.of([Command::Review, Command::Switch(Switch::Restart)]),
            _ => panel.choices[0].command,
        };
        self.world.command(tab, command);
    }

    fn pick(&mut self, tab: TabId, id: AttemptId, line: &Line) {
        if !line.button.is_enabled {
            return;
        }
        let looks_alike = |game: &&Game| {
            let (moves, score) = (game.moves(), game.score());
            let labels = [message!(LabelThisLine, moves, score), message!(LabelTheOtherLine, moves, score)];
            labels.contains(&line.button.label) && still(game.view()) == line.cards
        };
        let played = self.lines.iter().filter(|played| played.0 == id).map(|played| &played.1);
        let alike: Vec<_> = played.filter(looks_alike).cloned().collect();
        assert!(!alike.is_empty(), "{tab:?} offers a line of {id} that nobody played");
        let date = self.world.date(self.world[tab].device);
        self.world.command(tab, line.button.command);
        self.totals.count(Seen::Picks);
        self.ledger.note(&self.world, tab, Deed::InGame(id, Mark::Picked(date)));
        self.picks.push((id, date, alike));
    }
}
