//! Keeping an account's saves in step with the server, and taking in what others have left in this browser.

mod adoption;
mod guest_copy;
mod lost_accounts;
mod sync;

pub use adoption::{Adoption, Offer, taken_from_guest_until};
pub use guest_copy::GuestCopy;
pub(crate) use lost_accounts::LostAccounts;
pub use sync::{Status, Sync};
