//! Spider's pages and islands. With `ssr` this is the site's routes; with `hydrate`, what runs in the browser.

#[cfg(feature = "ssr")]
mod account;
mod address;
mod browser;
#[cfg(feature = "ssr")]
mod compete;
mod daily;
#[cfg(feature = "ssr")]
mod rules;
mod settings;
#[cfg(feature = "ssr")]
mod site;
mod solving;
mod stats;
mod store;
mod sync;
mod table;
mod words;

#[cfg(feature = "ssr")]
pub use site::{Site, now, routes};
