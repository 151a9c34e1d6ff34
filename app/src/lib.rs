//! Spider's pages and islands. With `ssr` this is the site's routes; with `hydrate`, what runs in the browser.
//!
//! The browser's part is built twice, so that the table loads no other page's code: `table` has the table's islands,
//! and `pages` the rest.
// The table is one deeply nested view type.
#![recursion_limit = "256"]
#![cfg_attr(not(all(feature = "table", feature = "pages")), allow(dead_code, unused_imports))]

#[cfg(feature = "ssr")]
mod account;
mod address;
mod browser;
#[cfg(feature = "ssr")]
mod compete;
mod daily;
mod live;
#[cfg(feature = "ssr")]
mod routes;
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
pub use routes::routes;
#[cfg(feature = "ssr")]
pub use site::{Site, now};
