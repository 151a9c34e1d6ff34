//! A player at one tab, who presses what the scene offers and reads what it says.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use words::Words;

use client::table::board::geometry::{Geometry, Point, Row};
use client::table::command::{Question, Switch};
use client::table::scene::{Button, Cards, Mark, Scene, Spot, still};
use client::{Command, Input, Key, Place, Pointer, Records, RecordsInput, SaveStatus, Target, Touch};
use engine::{Attempt, AttemptId, Game, Mode, Statistics, Summary, Variant};
use protocol::settings::{Setting, Value};

use super::games::Story;
use crate::rig::{Account, Device, DeviceId, Tab, TabId, Worker, World};

pub const SECOND: u64 = 1000;
pub const MINUTE: u64 = 60 * SECOND;
pub const DAY: u64 = 24 * 60 * MINUTE;
/// In days since 1970, as every story begins.
pub const TODAY: u32 = (crate::rig::START / DAY) as u32;
pub const RESUME_LAST: Command = Command::Switch(Switch::ResumeLast);
const COLUMN_WIDTH: f32 = 100.0;

pub struct Player {
    world: Rc<RefCell<World>>,
    device: DeviceId,
    tab: TabId,
}

/// Getting to a page.
impl Player {
    /// A guest with a new browser, at the statistics page.
    pub fn new() -> Self {
        Self::with_device_in(Rc::new(RefCell::new(World::new())))
    }

    pub fn member() -> Self {
        let player = Self::new();
        player.sign_up(Account::Ann);
        player
    }

    pub fn at(address: &str) -> Self {
        let player = Self::new();
        player.go_to(address);
        player
    }

    pub fn playing(game: &Game) -> Self {
        let player = Self::new();
        player.play_through(game);
        player
    }

    /// The same member, on a new device.
    pub fn elsewhere(&self, address: &str) -> Self {
        let (other, session) = (self.stranger(), self.device().session);
        other.sign_in(session.expect("only a member has other devices"));
        other.go_to(address);
        other
    }

    /// A guest, on a new device.
    pub fn stranger(&self) -> Self {
        Self::with_device_in(self.world.clone())
    }

    pub fn new_tab(&self, address: &str) -> Self {
        let tab = self.act().open(self.device, address);
        Self { world: self.world.clone(), device: self.device, tab }
    }

    pub fn go_to(&self, address: &str) {
        self.act().go_to(self.tab, address);
    }

    /// Follows a link of the history, such as `review`, for the latest game there.
    pub fn open_latest(&self, intent: &str) {
        self.go_to(&format!("/?game={}&do={intent}", self.history()[0].id));
    }

    pub fn reload(&self) {
        self.act().reload(self.tab);
    }

    pub fn close(&self) {
        self.act().close(self.tab);
    }

    pub fn kill(&self) {
        self.act().kill(self.tab);
    }

    pub fn crash(&self, lost_writes: usize) {
        self.act().crash(self.device, lost_writes);
    }

    pub fn hide(&self) {
        self.act().hide(self.tab);
    }

    pub fn show(&self) {
        self.act().show(self.tab);
    }

    pub fn go_offline(&self) {
        self.act().go_offline(self.device);
    }

    pub fn go_online(&self) {
        self.act().go_online(self.device);
    }

    pub fn sign_up(&self, account: Account) {
        self.act().sign_up(self.device, account);
    }

    pub fn sign_in(&self, account: Account) {
        self.act().sign_in(self.device, account);
    }

    pub fn sign_out(&self) {
        self.act().sign_out(self.device);
    }

    pub fn wait(&self, ms: u64) {
        self.world().wait(ms);
    }

    fn with_device_in(world: Rc<RefCell<World>>) -> Self {
        let device = world.borrow_mut().device();
        let skew = world.borrow().devices[0].skew;
        world.borrow_mut()[device].skew = skew;
        // Most stories need no solver, and it is slow.
        world.borrow_mut()[device].worker = Worker::Stalls;
        let tab = world.borrow_mut().open(device, "/stats");
        Self { world, device, tab }
    }

    /// Whatever a player does takes a moment by the calendar, which orders games, but none by a game's clock.
    fn act(&self) -> RefMut<'_, World> {
        let mut world = self.world();
        world.devices.iter_mut().for_each(|device| device.skew += 5);
        world
    }
}

/// Behind the scenes.
impl Player {
    pub fn world(&self) -> RefMut<'_, World> {
        self.world.borrow_mut()
    }

    pub fn device(&self) -> RefMut<'_, Device> {
        RefMut::map(self.world(), |world| &mut world[self.device])
    }

    pub fn tab(&self) -> RefMut<'_, Tab> {
        RefMut::map(self.world(), |world| &mut world[self.tab])
    }

    /// From now on the worker answers like this, and so it does whatever is waiting.
    pub fn let_worker(&self, worker: Worker) {
        self.device().worker = worker;
        self.wait(0);
    }

    /// Puts a game in the browser as the first release kept an older one.
    pub fn archive(&self, attempt: &Attempt) {
        let (mut device, id) = (self.device(), attempt.id());
        let owner = device.owner.clone();
        device.database.set(&owner, &id.to_string(), serde_json::to_string(attempt).ok());
        device.local.set(&owner, &format!("summary.{id}"), serde_json::to_string(&attempt.summary()).ok());
    }

    /// Fills the browser as a real one was filled by an earlier release.
    pub fn restore(&self, fixture: &str) {
        let fixture: serde_json::Value = serde_json::from_str(fixture).unwrap();
        let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
        self.close();
        let mut device = self.device();
        let owner = device.owner.clone();
        device.database.owners.clear();
        for entry in fixture["storage"]["localStorage"].as_array().unwrap() {
            if let Some(key) = text(&entry["name"]).strip_prefix("spider.v1.guest.") {
                device.local.set(&owner, key, Some(text(&entry["value"])));
            }
        }
        for entry in fixture["storage"]["indexedDB"][0]["stores"][0]["records"].as_array().unwrap() {
            device.database.set(&owner, &text(&entry["key"]), Some(text(&entry["value"])));
        }
    }

    /// Opens another's moves in a challenge.
    pub fn step_through(&self, id: &protocol::challenge::Id, seat: u32) -> backend::Result<()> {
        let session = self.device().session;
        self.world().server.step_through(session, self.device, id, seat)
    }

    pub fn on_server(&self) -> Vec<Attempt> {
        self.world().server.games(Account::Ann)
    }
}

/// Doing things.
impl Player {
    pub fn send(&self, input: Input) {
        self.act().send(self.tab, input);
    }

    pub fn send_to_records(&self, input: RecordsInput) {
        self.act().send_to_records(self.tab, input);
    }

    /// Chooses a file, and says how that went.
    pub fn import(&self, file: &str) -> String {
        self.act().import(self.tab, file);
        self.report()
    }

    pub fn send_to_solving(&self, input: client::pages::solving::Input) {
        self.act().send_to_solving(self.tab, input);
    }

    /// As from a menu.
    pub fn command(&self, command: Command) {
        self.send(Input::Command(command));
    }

    /// Agrees, if the table asks whether to bring in the solver.
    pub fn ask(&self, question: Question) {
        self.command(Command::Ask(question));
        if self.scene().panel.is_some_and(|panel| panel.title.words() == "Ask the solver?") {
            self.press("Get help");
        }
    }

    pub fn choose(&self, setting: Setting, value: Value) {
        self.send(Input::Choose(setting, value));
    }

    #[track_caller]
    pub fn press(&self, label: &str) {
        self.send(Input::Click(self.button(label).command, 1));
    }

    /// Keys by their names, with the focus on the board.
    pub fn keys(&self, names: &str) {
        names.split(' ').for_each(|name| self.key(Key { name, is_on_board: true, ..Key::default() }));
    }

    pub fn key(&self, key: Key) {
        let command = self.world().table(self.tab).command_for(key);
        command.into_iter().for_each(|command| self.command(command));
    }

    /// Actions as a record has them.
    pub fn play(&self, actions: &str) {
        actions.split_whitespace().for_each(|action| self.act().play(self.tab, action.parse().unwrap()));
    }

    /// Plays what remains of a game that is on the table.
    pub fn play_on(&self, game: &Game) {
        let played = self.game().actions().len();
        game.actions()[played..].iter().for_each(|&action| self.act().play(self.tab, action));
    }

    /// Opens a new attempt at a game's deal, and plays all of it.
    pub fn play_through(&self, game: &Game) {
        self.go_to(&(game.link() + "&do=again"));
        self.play_on(game);
    }

    /// The exposed card of a column. Columns count from 1, as in a record.
    pub fn card(&self, column: usize) -> Target {
        Target::Card(Place { column: column - 1, row: self.scene().board.columns[column - 1].cards.len() - 1 })
    }

    /// With a finger, well after any earlier tap.
    pub fn tap(&self, target: Target) {
        self.wait(SECOND);
        self.touch(Some(target));
    }

    /// With a finger, at once.
    pub fn touch(&self, target: Option<Target>) {
        self.send(Input::Pointer(Pointer::Down(target, self.finger(1))));
        self.send(Input::Pointer(Pointer::Up(self.finger(1))));
    }

    /// Takes the exposed card of one column over another, and keeps hold of it.
    pub fn drag(&self, from: usize, to: usize) {
        self.measure(0.0);
        self.send(Input::Pointer(Pointer::Down(Some(self.card(from)), self.finger(from))));
        self.send(Input::Pointer(Pointer::Moved(self.finger(to))));
    }

    /// Lays the felt out. Cards are seen to move at any pace above 0.
    pub fn measure(&self, pace: f32) {
        let columns = Row { step: Point { x: COLUMN_WIDTH, y: 0.0 }, ..Row::default() };
        let card = Point { x: COLUMN_WIDTH, y: 140.0 };
        self.send(Input::Measured(Geometry { columns, card, room: 600.0, roomy: 30.0, pace, ..Geometry::default() }));
    }

    /// From the sheet that the game's name opens.
    pub fn choose_game(&self, mode: Mode, suits: u8) {
        self.command(Command::Switch(Switch::Game(Variant::new(mode, suits).unwrap())));
    }

    pub fn drop_on(&self, column: usize) {
        self.send(Input::Pointer(Pointer::Up(self.finger(column))));
    }

    fn finger(&self, column: usize) -> Touch {
        let point = Point { x: (column as f32 - 0.5) * COLUMN_WIDTH, y: 100.0 };
        Touch { pointer: 1, is_mouse: false, point, at: self.world().now }
    }
}

/// Seeing things. What isn't there reads as no words at all.
impl Player {
    pub fn scene(&self) -> Scene {
        self.world().scene(self.tab)
    }

    /// The first whose label starts like this, in a panel or a notice before the bars.
    #[track_caller]
    pub fn button(&self, label: &str) -> Button {
        let Scene { panel, notice, controls, board, study, .. } = self.scene();
        let mut buttons = Vec::new();
        if let Some(panel) = panel {
            buttons.extend(panel.choices.into_iter().chain(panel.lines.iter().map(|line| line.button.clone())));
        }
        let offers = notice.into_iter().flat_map(|notice| notice.offers);
        buttons.extend(offers.map(|(label, command)| Button::new(label, command)));
        buttons.extend([controls.main, controls.bar, controls.starts, controls.clock].concat());
        buttons.extend(study.into_iter().flat_map(|study| study.buttons));
        buttons.extend(board.piles.iter().map(|pile| pile.0.clone()));
        let labels: Vec<_> = buttons.iter().map(|button| button.label.words()).collect();
        match labels.iter().position(|words| words.starts_with(label)) {
            Some(place) => buttons[place].clone(),
            None => panic!("there is no {label} among {labels:?}"),
        }
    }

    pub fn notice(&self) -> String {
        self.scene().notice.map(|notice| notice.message.words()).unwrap_or_default()
    }

    pub fn offers(&self) -> Vec<String> {
        self.scene().notice.into_iter().flat_map(|notice| notice.offers).map(|offer| offer.0.words()).collect()
    }

    /// The game in hand, as the bar names it.
    pub fn game_name(&self) -> String {
        self.scene().controls.bar[1].label.words()
    }

    pub fn speech(&self) -> String {
        words::sentences(&self.scene().speech).words()
    }

    pub fn title(&self) -> String {
        self.scene().panel.map(|panel| panel.title.words()).unwrap_or_default()
    }

    pub fn panel_text(&self) -> String {
        let text = self.scene().panel.map(|panel| panel.text).unwrap_or_default();
        text.iter().map(Words::words).collect::<Vec<_>>().join(" ")
    }

    /// From the panel, or else the counters.
    #[track_caller]
    pub fn figure(&self, name: &str) -> String {
        let Scene { panel, counters, .. } = self.scene();
        let mut figures = panel
            .into_iter()
            .flat_map(|panel| [panel.figures, panel.deal, panel.record].concat())
            .chain(counters.figures);
        figures.find(|figure| figure.0.words() == name).expect("a figure of that name").1.words()
    }

    pub fn faces(&self) -> usize {
        self.scene().board.cards.iter().flatten().filter(|card| card.card.is_some()).count()
    }

    /// The column of each card with this mark.
    pub fn marked(&self, mark: Mark) -> Vec<usize> {
        let cards = self.scene().board.cards.into_iter().flatten().filter(|card| card.mark == Some(mark));
        cards
            .filter_map(|card| if let Spot::Column(place) = card.spot { Some(place.column + 1) } else { None })
            .collect()
    }

    pub fn save_status(&self) -> SaveStatus {
        self.world().save_status(self.tab)
    }

    /// "Saved", or the like.
    pub fn mark(&self) -> String {
        self.save_status().sync.map(|mark| mark.words()).unwrap_or_default()
    }

    pub fn warning(&self) -> String {
        self.save_status().warning.map(|warning| warning.words()).unwrap_or_default()
    }

    /// How the last export or import went.
    pub fn report(&self) -> String {
        self.world().records(self.tab).report().as_ref().map(Words::words).unwrap_or_default()
    }

    pub fn address(&self) -> String {
        self.tab().address.clone()
    }

    pub fn id(&self) -> AttemptId {
        self.tab().remembered.expect("a game is on the table")
    }

    pub fn game(&self) -> Game {
        self.world().game(self.tab).expect("the record can be shown")
    }

    /// From the statistics page, in another tab. The newest comes first.
    pub fn history(&self) -> Vec<Summary> {
        self.look_up(Records::games)
    }

    pub fn findings(&self) -> client::Findings {
        self.world().records(self.tab).findings().clone()
    }

    pub fn puzzle_days(&self) -> Vec<u32> {
        self.look_up(Records::puzzle_days)
    }

    fn look_up<T>(&self, read: fn(&Records) -> T) -> T {
        let page = self.new_tab("/stats");
        let found = read(page.world().records(page.tab));
        page.close();
        found
    }

    /// For games of the same kind as this one.
    pub fn statistics(&self, like: &Game) -> Statistics {
        Statistics::of(like.deal().variant(), &self.history())
    }

    /// How many games are played, won and in progress.
    pub fn tally(&self, like: &Game) -> [u32; 3] {
        let Statistics { played, won, open, .. } = self.statistics(like);
        [played, won, open]
    }

    #[track_caller]
    pub fn sees(&self, game: &Game) {
        let layout = |cards: Cards| cards.into_iter().flatten().map(|card| (card.spot, card.card)).collect::<Vec<_>>();
        let scene = self.scene();
        assert!(scene.is_ready, "the table isn't ready");
        assert_eq!(scene.counters.figures[1].1.words(), game.moves().to_string(), "moves, at {}", self.address());
        assert!(layout(scene.board.cards) == layout(still(game.view())), "other cards show, at {}", self.address());
    }
}

#[track_caller]
pub fn says(words: String, part: &str) {
    assert!(words.contains(part), "{words:?} doesn't say {part:?}");
}
