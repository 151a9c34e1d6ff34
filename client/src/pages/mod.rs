//! The pages other than the table.

pub mod daily;
pub mod improvement;
pub mod records;
pub mod solving;
pub mod trend;
