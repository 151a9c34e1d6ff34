//! Spider's pages, and the shell around the `client`. With `ssr` this is the site's routes; with `hydrate`, what runs
//! in the browser.
//!
//! The browser's part is built twice, so that the table loads no other page's code: `table` is the table, and `pages`
//! the islands of the other pages.
// A page is one deeply nested view type.
#![recursion_limit = "256"]
#![cfg_attr(not(all(feature = "table", feature = "pages")), allow(dead_code, unused_imports))]

#[cfg(feature = "ssr")]
mod account;
#[cfg(feature = "pages")]
mod art;
#[cfg(feature = "pages")]
mod challenge;
#[cfg(feature = "ssr")]
mod compete;
#[cfg(feature = "pages")]
mod daily;
#[cfg(feature = "pages")]
mod line_chart;
mod markup;
#[cfg(feature = "pages")]
mod records;
#[cfg(feature = "pages")]
mod replays;
#[cfg(feature = "ssr")]
mod routes;
#[cfg(feature = "ssr")]
mod rules;
#[cfg(feature = "table")]
mod shared_link;
#[cfg(feature = "pages")]
mod sharing;
mod shell;
#[cfg(feature = "ssr")]
mod site;
#[cfg(feature = "pages")]
mod solve;
#[cfg(feature = "pages")]
mod stats;
#[cfg(feature = "ssr")]
mod sync;
mod sync_mark;
mod table;

#[cfg(feature = "ssr")]
pub use routes::routes;
#[cfg(feature = "ssr")]
pub use site::{Site, now};
#[cfg(feature = "table")]
pub use table::host::start_table;
