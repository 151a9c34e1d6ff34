//! Three devices play, and sync over a network that loses, delays and repeats.

use std::collections::{BTreeMap, BTreeSet};

use backend::Member;
use engine::{Attempt, AttemptId, Help, Summary, Variant};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use protocol::settings::{Choice, Settings};
use protocol::sync::{Cursor, Reply, Request};

use crate::play::{dealt, parsed, played, raw};
use crate::site::{NOW, Site, request, sync};

#[derive(Clone, Copy, Debug)]
enum Step {
    Start,
    Play,
    Leave,
    Pick,
    AskSolver,
    Set,
    Sync,
    LoseReply,
    /// The request is lost, unless a later `Redeliver` picks it.
    LoseRequest,
    Redeliver,
}

#[derive(Default)]
struct Store {
    games: BTreeMap<AttemptId, Attempt>,
    settings: Settings,
}

impl Store {
    fn take_game(&mut self, game: Attempt) {
        self.games.entry(game.id()).and_modify(|kept| kept.merge(&game).unwrap()).or_insert(game);
    }

    fn take_setting(&mut self, name: String, setting: Choice) {
        if Some(&setting) > self.settings.0.get(&name) {
            self.settings.0.insert(name, setting);
        }
    }
}

#[derive(Default)]
struct Device {
    store: Store,
    unsent: BTreeSet<AttemptId>,
    cursor: Option<Cursor>,
}

impl Device {
    fn request(&self, member: &Member) -> Request {
        let games = self.unsent.iter().map(|id| raw(&self.store.games[id])).collect();
        Request { since: self.cursor, games, settings: self.store.settings.clone(), ..request(member) }
    }

    fn receive(&mut self, reply: Reply) {
        assert!(!reply.reset && !reply.more);
        self.unsent.clear();
        self.cursor = Some(reply.cursor);
        parsed(&reply).into_iter().for_each(|game| self.store.take_game(game));
        reply.settings.0.into_iter().for_each(|(name, setting)| self.store.take_setting(name, setting));
    }

    /// What `step` makes of one of this device's games.
    fn act(&self, step: Step, choice: usize, now: u64) -> Attempt {
        let chosen = self.store.games.values().nth(choice % self.store.games.len().max(1));
        let Some(mut game) = chosen.filter(|_| !matches!(step, Step::Start)).cloned() else {
            return dealt(now, Variant::all().nth(choice % Variant::all().count()).unwrap(), choice as u32);
        };
        match step {
            Step::Leave => game.leave(now),
            Step::Pick => game.pick(choice % game.lines().len(), now),
            Step::AskSolver => game.receive(Help::Assisted),
            _ => game = played(&game, choice / 7, now),
        }
        game
    }
}

async fn converges(site: &Site, member: &Member, steps: &[(usize, Step, usize)]) {
    let send = async |request| sync(&site.db, member, request).await.unwrap();
    let mut devices: [Device; 3] = Default::default();
    let (mut everything, mut in_flight) = (Store::default(), vec![request(member)]);
    for (now, &(device, step, choice)) in (NOW..).zip(steps) {
        let device = &mut devices[device];
        match step {
            Step::Sync => device.receive(send(device.request(member)).await),
            Step::LoseReply => drop(send(device.request(member)).await),
            Step::LoseRequest => in_flight.push(device.request(member)),
            Step::Redeliver => drop(send(in_flight[choice % in_flight.len()].clone()).await),
            Step::Set => {
                let (name, setting) = (format!("s{}", choice % 3), Choice { at: now / 8, value: choice.to_string() });
                everything.take_setting(name.clone(), setting.clone());
                device.store.take_setting(name, setting);
            }
            _ => {
                let game = device.act(step, choice, now);
                device.unsent.insert(game.id());
                everything.take_game(game.clone());
                device.store.take_game(game);
            }
        }
    }

    for device in [0, 1, 2, 0, 1] {
        let reply = send(devices[device].request(member)).await;
        devices[device].receive(reply);
    }
    for device in devices {
        assert_eq!(device.store.games, everything.games);
        assert_eq!(device.store.settings, everything.settings);
    }
    let games: Vec<_> = everything.games.into_values().collect();
    assert_eq!(site.games(member).await, games);
    assert_eq!(stored_summaries(site, member).await, games.iter().map(Attempt::summary).collect::<Vec<_>>());
}

async fn stored_summaries(site: &Site, member: &Member) -> Vec<Summary> {
    let select = sqlx::query_scalar("SELECT summary FROM games WHERE account_id = $1 ORDER BY id").bind(member.id());
    let rows: Vec<String> = select.fetch_all(&mut site.connect().await).await.unwrap();
    rows.iter().map(|json| serde_json::from_str(json).unwrap()).collect()
}

#[test]
fn any_order_of_play_retries_and_syncs_converges() {
    use Step::*;
    let step = prop_oneof![
        4 => Just(Play),
        3 => Just(Sync),
        6 => prop::sample::select(&[Start, Leave, Pick, AskSolver, Set, LoseReply, LoseRequest, Redeliver]),
    ];
    let steps = prop::collection::vec((0..3usize, step, 0..1000usize), 1..80);
    let config = Config { cases: 32, rng_seed: RngSeed::Fixed(104), failure_persistence: None, ..Config::default() };
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let _context = runtime.enter();
    for site in runtime.block_on(Site::each()) {
        let run = |steps: Vec<_>| {
            let name = getrandom::u64().unwrap().to_string();
            runtime.block_on(async { converges(&site, &site.member(&name).await, &steps).await });
            Ok(())
        };
        TestRunner::new(config.clone()).run(&steps, run).unwrap();
    }
}
