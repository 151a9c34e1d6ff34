//! Choosing a deal for a new game, at once, and winnable unless the player would rather take their chances.

use std::cell::Cell;

use engine::{Deal, Game, Variant};

use super::Purpose;
use crate::browser;
use crate::settings::Settings;
use crate::store::Store;

/// Written by `spider pool`, and proven by `server/tests/spider/commands.rs`.
const POOL: &str = include_str!("pool.txt");

thread_local! {
    /// The variant for which a search is under way, or has failed.
    static SEARCHING: Cell<Option<Variant>> = const { Cell::new(None) };
}

fn wants_winnable(settings: &Settings) -> bool {
    !settings.is("deals", "random")
}

/// A deal that needs no search: from the pool, avoiding those `played` if it can, or a plain random one.
pub fn at_hand(variant: Variant, settings: &Settings, random: u32, played: &dyn Fn(u32) -> bool) -> Deal {
    if !wants_winnable(settings) {
        return Deal::numbered(variant, random);
    }
    let label = format!("{} {}:", variant.mode(), variant.suits());
    let seeds = POOL.lines().filter_map(|line| line.strip_prefix(&label)).flat_map(str::split_whitespace);
    let mut seeds: Vec<u32> = seeds.filter_map(|seed| seed.parse().ok()).collect();
    let first = random as usize % seeds.len();
    seeds.rotate_left(first);
    Deal::numbered(variant, seeds.iter().copied().find(|&seed| !played(seed)).unwrap_or(seeds[0]))
}

/// The deal found ahead of time, if there is one.
pub fn next(variant: Variant, settings: &Settings) -> Deal {
    let store = Store::here();
    let found = store.read::<Option<u32>>(&key(variant)).flatten().filter(|_| wants_winnable(settings));
    if let Some(seed) = found {
        store.write(&key(variant), &None::<u32>);
        return Deal::numbered(variant, seed);
    }
    let recent = store.recent();
    let played = |seed| recent.iter().any(|game| (game.variant, game.seed) == (variant, Some(seed)));
    at_hand(variant, settings, browser::random() as u32, &played)
}

/// Has the worker find the deal after this one, unless it is found already.
pub fn prepare(variant: Variant, settings: &Settings) {
    let store = Store::here();
    if !wants_winnable(settings)
        || SEARCHING.get() == Some(variant)
        || store.read::<Option<u32>>(&key(variant)).flatten().is_some()
    {
        return;
    }
    SEARCHING.set(Some(variant));
    browser::spawn(async move {
        let from = Game::new(Deal::numbered(variant, browser::random() as u32));
        if let Ok(seed) = Purpose::NextDeal.ask("winnable_deal", &from).await {
            store.write(&key(variant), &seed.parse::<u32>().ok());
            SEARCHING.set(None);
        }
    });
}

fn key(variant: Variant) -> String {
    format!("next.{}.{}", variant.mode(), variant.suits())
}
