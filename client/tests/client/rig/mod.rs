//! Plays the part of the browser's shell, the network and the HTTP layer.
//!
//! A [`World`] has one [`Server`] and any number of [`Device`]s, each with [`Tab`]s. In a calm world, whatever a
//! call sets off is over when it returns, but for timers, which [`World::wait`] runs. Otherwise nothing happens until
//! it is asked for, through `hooks.rs`.

// Each test uses a part of it.
#![allow(dead_code, unused_imports)]

mod device;
mod hooks;
mod pages;
mod player;
mod server;
mod store;
mod tab;
mod world;

pub use device::{Device, Network, Worker};
pub use server::{Account, Server};
pub use store::{Health, Keys, Storage};
pub use tab::{Page, Tab};
pub use world::{DeviceId, Packet, START, TabId, World};
