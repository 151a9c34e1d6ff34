//! Looks for a deed on the stores and the server. It reads the stored formats itself, and asks the client nothing.

use engine::{Action, AttemptId, Deal, Help, Origin};
use protocol::fact::Fact;
use protocol::referee::{Command, Phase, Ruling};
use protocol::settings::{Choice, Settings};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::rig::{Account, Device, World};

/// Something that a player did.
#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    InGame(AttemptId, Mark),
    Chose(&'static str, Choice),
    /// The fact with this name: a puzzle, a lesson, or help seen.
    Earned(String),
    /// The whole log of a refereed game, up to the action just played.
    PlayedRefereed(String, Vec<Action>),
    EndedRefereed(String),
}

/// What a deed leaves in its game.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// The whole log, up to the action just played.
    Played(Vec<Action>),
    Ended(Vec<Action>),
    Left,
    GaveUp,
    Coached,
    Assisted,
    NoUndo,
    /// By the device's clock. A later pick replaces it.
    Picked(u64),
}

#[derive(Clone, Debug, Deserialize)]
pub struct StoredGame {
    pub id: AttemptId,
    pub deal: Deal,
    pub origin: Origin,
    pub started_at: u64,
    pub first_move: Option<FirstMove>,
    pub help: Help,
    pub lines: Vec<StoredLine>,
    pub pick: Option<StoredPick>,
    pub left_at: Option<u64>,
    pub conceded_at: Option<u64>,
    #[serde(default)]
    pub coached: bool,
    #[serde(default)]
    pub no_undo: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct FirstMove {
    pub at: u64,
}

#[derive(Clone, Debug, Deserialize)]
pub struct StoredLine {
    #[serde(deserialize_with = "spaced")]
    pub moves: Vec<Action>,
    pub seconds_left: Option<u32>,
    pub at: u64,
}

#[derive(Clone, Debug, Deserialize)]
pub struct StoredPick {
    pub at: u64,
    pub length: usize,
}

#[derive(Deserialize)]
struct RefereedNote {
    actions: Vec<Action>,
    order: Option<Command>,
}

pub fn log(text: &str) -> Vec<Action> {
    text.split_whitespace().map(|action| action.parse().unwrap()).collect()
}

fn spaced<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<Action>, D::Error> {
    <&str>::deserialize(from).map(log)
}

fn read<T: DeserializeOwned>(text: Option<&String>) -> Option<T> {
    text.map(|text| serde_json::from_str(text).unwrap())
}

impl StoredGame {
    fn has(&self, mark: &Mark) -> bool {
        match mark {
            Mark::Played(log) => self.lines.iter().any(|line| line.moves.starts_with(log)),
            Mark::Ended(log) => self.lines.iter().any(|line| line.moves == *log && line.seconds_left.is_some()),
            Mark::Left => self.left_at.is_some(),
            Mark::GaveUp => self.conceded_at.is_some(),
            Mark::Coached => self.coached,
            Mark::Assisted => self.help != Help::Unaided || self.conceded_at.is_some(),
            Mark::NoUndo => self.no_undo,
            Mark::Picked(date) => self.pick.as_ref().is_some_and(|pick| pick.at >= *date),
        }
    }
}

/// A later choice replaces it.
fn has_choice(settings: &Settings, name: &str, choice: &Choice) -> bool {
    settings.0.get(name) >= Some(choice)
}

impl Deed {
    pub fn is_refereed(&self) -> bool {
        matches!(self, Self::PlayedRefereed(..) | Self::EndedRefereed(_))
    }

    pub fn is_in_local_storage(&self, device: &Device, owner: &str) -> bool {
        let local = |key: &str| device.local.get(owner, key);
        let note = |game| read::<RefereedNote>(local(&format!("refereed.{game}")));
        match self {
            Self::InGame(id, mark) => read(local(&format!("game.{id}"))).is_some_and(|game: StoredGame| game.has(mark)),
            Self::Chose(name, choice) => read(local("settings")).is_some_and(|all| has_choice(&all, name, choice)),
            Self::Earned(name) => local(&format!("fact.{name}")).is_some(),
            Self::PlayedRefereed(game, log) => note(game).is_some_and(|note| note.actions.starts_with(log)),
            Self::EndedRefereed(game) => note(game).is_some_and(|note| note.order == Some(Command::End)),
        }
    }

    /// Whether another tab has stored a different move of a refereed game first.
    pub fn is_overtaken(&self, device: &Device, owner: &str) -> bool {
        let Self::PlayedRefereed(game, log) = self else { return false };
        let note = read::<RefereedNote>(device.local.get(owner, &format!("refereed.{game}")));
        note.is_some_and(|note| note.actions.iter().zip(log).any(|(theirs, ours)| theirs != ours))
    }

    pub fn is_stored(&self, device: &Device, owner: &str) -> bool {
        let stored = |id: &AttemptId| read::<StoredGame>(device.database.get(owner, &id.to_string()));
        self.is_in_local_storage(device, owner)
            || matches!(self, Self::InGame(id, mark) if stored(id).is_some_and(|game| game.has(mark)))
            || matches!(self, Self::Earned(name) if device.database.get(owner, &format!("index.fact.{name}")).is_some())
    }
}

/// What the database holds of one account, read only when it is needed.
#[derive(Default)]
struct Holdings {
    games: Option<Vec<StoredGame>>,
    settings: Option<Settings>,
    facts: Option<Vec<Fact>>,
    /// Nothing for a game that a restore has taken away.
    rulings: Vec<(String, Option<Ruling>)>,
}

#[derive(Default)]
pub struct Database {
    accounts: [Holdings; 2],
    /// What it held before each restore.
    former: Vec<(Account, Vec<StoredGame>, Settings, Vec<Fact>)>,
}

impl Database {
    pub fn may_have_changed(&mut self, account: Account) {
        self.accounts[account as usize] = Holdings::default();
    }

    /// Time alone can end a refereed game.
    pub fn forget(&mut self) {
        self.accounts = Default::default();
    }

    pub fn forget_before_restore(&mut self, world: &mut World) {
        for account in Account::ALL {
            let (games, settings) = (self.games(world, account).to_vec(), self.settings(world, account).clone());
            self.former.push((account, games, settings, world.server.facts(account)));
        }
        self.forget();
    }

    pub fn was_restored(&self) -> bool {
        !self.former.is_empty()
    }

    /// Whether it had a deed before it was restored.
    pub fn once_had(&self, account: Account, deed: &Deed) -> bool {
        self.former.iter().filter(|former| former.0 == account).any(|(_, games, settings, facts)| match deed {
            Deed::InGame(id, mark) => games.iter().any(|game| game.id == *id && game.has(mark)),
            Deed::Chose(name, choice) => has_choice(settings, name, choice),
            Deed::Earned(name) => facts.iter().any(|fact| fact.name == *name),
            Deed::PlayedRefereed(..) | Deed::EndedRefereed(_) => false,
        })
    }

    fn games(&mut self, world: &mut World, account: Account) -> &[StoredGame] {
        let all = || world.server.texts(account).iter().filter_map(|text| read(Some(text))).collect();
        self.accounts[account as usize].games.get_or_insert_with(all)
    }

    fn settings(&mut self, world: &World, account: Account) -> &Settings {
        self.accounts[account as usize].settings.get_or_insert_with(|| world.server.settings(account))
    }

    pub fn ruling(&mut self, world: &World, account: Account, game: &str) -> Option<&Ruling> {
        let rulings = &mut self.accounts[account as usize].rulings;
        if rulings.iter().all(|(id, _)| id != game) {
            rulings.push((game.to_owned(), world.server.ruling(account, game, world.now)));
        }
        rulings.iter().find(|(id, _)| id == game)?.1.as_ref()
    }

    pub fn has(&mut self, world: &mut World, account: Account, deed: &Deed) -> bool {
        match deed {
            Deed::InGame(id, mark) => self.games(world, account).iter().any(|game| game.id == *id && game.has(mark)),
            Deed::Chose(name, choice) => has_choice(self.settings(world, account), name, choice),
            Deed::Earned(name) => {
                let facts = self.accounts[account as usize].facts.get_or_insert_with(|| world.server.facts(account));
                facts.iter().any(|fact| fact.name == *name)
            }
            Deed::PlayedRefereed(game, log) => {
                self.ruling(world, account, game).is_some_and(|it| self::log(&it.moves).starts_with(log))
            }
            Deed::EndedRefereed(game) => self.ruling(world, account, game).is_some_and(|it| it.phase == Phase::Over),
        }
    }
}
