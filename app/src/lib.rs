//! Spider's pages, islands and server functions. With `ssr` this is the site's routes; with `hydrate`, what runs in the
//! browser.
// A page is one deeply nested view type.
#![recursion_limit = "256"]

#[cfg(feature = "ssr")]
mod account;
mod api;
mod art;
mod challenge;
#[cfg(feature = "ssr")]
mod compete;
mod daily;
mod line_chart;
mod markup;
#[cfg(feature = "ssr")]
mod news;
mod records;
mod replays;
#[cfg(feature = "ssr")]
mod routes;
#[cfg(feature = "ssr")]
mod rules;
mod sharing;
mod shell;
#[cfg(feature = "ssr")]
mod site;
mod solve;
mod stats;
mod sync_mark;
mod table;

#[cfg(feature = "ssr")]
pub use routes::routes;
#[cfg(feature = "ssr")]
pub use site::{Proxies, Site, now};
