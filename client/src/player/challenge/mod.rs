//! Challenges, as the browser takes part in them.

mod entries;
mod maker;
mod upload;

pub(crate) use entries::Entries;
pub use entries::Opened;
pub(crate) use maker::{Maker, WISHED};
pub use upload::Delivery;
