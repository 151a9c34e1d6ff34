//! What every server-rendered page and server function stands on. It imports none of them.

mod clock;
mod destination;
mod error;
pub mod form;
mod guard;
mod identify;
mod language;
mod manifest;
pub mod offline;
mod page;
mod proxies;
pub mod ranking;
mod rendered;
pub mod server_functions;
mod session_ended;
mod signed_in;
pub mod text;
mod transfer;
mod visitor;
mod way_back;

pub use clock::{now, time};
pub use destination::destination;
pub use error::{DELETED_PAGE, PageError};
pub use guard::guard;
pub use manifest::manifest;
pub use page::Page;
pub use proxies::Proxies;
pub use rendered::Rendered;
pub use server_functions::extract;
pub use signed_in::SignedIn;
pub use visitor::{Site, Visitor};
