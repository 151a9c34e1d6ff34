//! `/stats`: figures, a chart and a history, all derived in the browser from the summaries that it stores.

mod chart;
mod figures;
mod history;
mod island;
mod keeping;
#[cfg(feature = "ssr")]
mod page;

#[cfg(feature = "ssr")]
pub use page::page;
