use protocol::daily::Deals;
use serde::{Deserialize, Serialize};

/// What the page knows of the daily deals. Days count from 1970.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Known {
    pub deals: Deals,
    pub today: u32,
    pub shown: u32,
}
