//! The table's page, which plays both games. The server draws the `frame`; in the browser, `host` takes it over.

#[cfg(feature = "ssr")]
mod frame;
#[cfg(feature = "ssr")]
mod games_sheet;
#[cfg(feature = "table")]
pub mod host;
#[cfg(feature = "ssr")]
mod menus;
#[cfg(feature = "ssr")]
pub mod news;
#[cfg(feature = "ssr")]
pub mod page;
#[cfg(feature = "ssr")]
mod pool;
#[cfg(feature = "ssr")]
mod settings_form;
pub mod view;
