//! What a player does at a page, and sees on it.

use client::io::page::PageEffect;
use client::table::command::GameCommand;
use client::table::command::{Play, Switch};
use client::table::scene::Scene;
use client::{Command, Event, Input, Place, Records, RecordsInput, SaveStatus, Table};
use engine::{Action, Game};

use super::device::Network;
use super::tab::Page;
use super::world::{DeviceId, TabId, World};

impl World {
    pub fn table(&self, tab: TabId) -> &Table {
        let Page::Table(table) = &self[tab].page else { panic!("{tab:?} shows no table") };
        table
    }

    pub fn records(&self, tab: TabId) -> &Records {
        let Page::Records(records) = &self[tab].page else { panic!("{tab:?} shows no records") };
        records
    }

    pub fn scene(&self, tab: TabId) -> Scene {
        self.table(tab).scene()
    }

    pub fn save_status(&self, tab: TabId) -> SaveStatus {
        if let Page::Records(records) = &self[tab].page { records.save_status() } else { self.scene(tab).save_status }
    }

    pub fn send(&mut self, tab: TabId, input: Input) {
        let effects = self.update_table(tab, input);
        self.carry_out(tab, effects);
        self.calm_down();
    }

    pub fn send_to_records(&mut self, tab: TabId, input: RecordsInput) {
        let effects = self.update_records(tab, input);
        self.carry_out(tab, effects);
        self.calm_down();
    }

    pub fn import(&mut self, tab: TabId, file: &str) {
        self[tab].chosen_file = file.into();
        self.send_to_records(tab, RecordsInput::Import(file.len()));
    }

    pub fn send_to_solving(&mut self, tab: TabId, input: client::pages::solving::Input) {
        let effects = self.update_solving(tab, input);
        self.carry_out(tab, effects);
        self.calm_down();
    }

    pub fn command(&mut self, tab: TabId, command: Command) {
        self.send(tab, Input::Command(command));
    }

    /// Tries an action by keyboard.
    pub fn play(&mut self, tab: TabId, action: Action) {
        let play = match action {
            Action::Deal => Play::Deal,
            Action::Draw(pile) => Play::Draw(pile),
            Action::Undo => Play::Undo,
            Action::Restart => return self.command(tab, Command::Switch(Switch::Restart)),
            Action::Move(run) => {
                // A move that was refused leaves its cards in the hand.
                let cards = self.scene(tab).board.cards;
                if cards.iter().flatten().any(|card| card.mark == Some(client::table::scene::Mark::Held)) {
                    self.command(tab, Command::Dismiss);
                }
                let column = usize::from(run.from);
                let row = self.scene(tab).board.columns[column].cards.len().saturating_sub(run.count.into());
                self.send(tab, Input::Focused(Place { column, row }));
                self.command(tab, Command::Play(Play::PickUp));
                self.send(tab, Input::Focused(Place { column: run.to.into(), row: usize::MAX }));
                Play::PickUp
            }
        };
        self.command(tab, Command::Play(play));
    }

    /// The game on the table, from the records dialog. Nothing if it is refereed, or a question is in the way.
    pub fn game(&mut self, tab: TabId) -> Option<Game> {
        let before = self[tab].cues.len();
        self.command(tab, Command::Game(GameCommand::ShowRecord));
        let place = self[tab].cues.iter().skip(before).position(|cue| matches!(cue, PageEffect::ShowRecord(_)))?;
        let PageEffect::ShowRecord(record) = self[tab].cues.remove(before + place) else { unreachable!() };
        Some(Game::from_record(&record).unwrap())
    }

    pub fn hide(&mut self, tab: TabId) {
        self[tab].is_hidden = true;
        self.hear(tab, Event::Hidden);
        self.calm_down();
    }

    pub fn show(&mut self, tab: TabId) {
        self[tab].is_hidden = false;
        self.hear(tab, Event::Shown);
        self.calm_down();
    }

    pub fn go_offline(&mut self, device: DeviceId) {
        self[device].network = Network::Offline;
        self.calm_down();
    }

    pub fn go_online(&mut self, device: DeviceId) {
        self[device].network = Network::Online;
        self.tabs_of(device).into_iter().for_each(|tab| self.hear(tab, Event::Reconnected));
        self.calm_down();
    }
}
