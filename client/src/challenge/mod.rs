//! Challenges, as the browser takes part in them. None of it is in a guest's first load.

mod courier;
mod entry;
mod maker;
mod parcel;

pub(crate) use courier::{Challenges, Courier, inherit};
pub(crate) use maker::Maker;
pub use parcel::Delivery;
