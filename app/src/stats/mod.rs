//! `/stats`: figures, charts and a history, all derived in the browser from the summaries that it stores.

mod day;
mod figures;
mod fresh_start;
mod history;
mod improvement;
mod island;
mod keeping;
#[cfg(feature = "ssr")]
mod page;
mod refereed;
mod scores;
mod win_rate;

#[cfg(feature = "ssr")]
pub use page::page;
