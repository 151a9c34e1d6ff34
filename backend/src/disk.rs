//! How much each address and account may add to the disk in a day, and the reserve that keeps members' saves going.

use std::net::IpAddr;
use std::ops::Range;

use sqlx::AnyConnection;

use crate::day::DAY_MS;
use crate::{Database, Error, Member, Result, throttle};

const MB: i64 = 1_000_000;
/// In accounts and their games. It is more than twice what one account can hold.
const ACCOUNT_BYTES_PER_ADDRESS: i64 = 500 * MB;
/// In challenge entries and spare copies.
const EXTRA_BYTES_PER_ADDRESS: i64 = 50 * MB;
const ENTRY_BYTES_PER_ACCOUNT: i64 = 10 * MB;
/// Or a tenth of a smaller disk.
const RESERVE_BYTES: u64 = 1_000 * MB as u64;
const RESERVE_BYTES_PER_ACCOUNT: i64 = MB;
/// An account's room is paid for this much at a time, so that few saves have to count anything.
const UNIT: i64 = 64_000;

/// The most that a refereed game takes, with its match or tournament.
const CONTEST_BYTES: i64 = 25_000;

/// Comes before a member enters a match or a tournament, or hosts one.
pub async fn pay_for_contest(db: &Database, member: &Member, address: IpAddr, now: u64) -> Result<()> {
    refuse_in_reserve(db)?;
    let (payer, mut tx) = (Payer { address, now }, db.begin().await?);
    payer.spend(&mut tx, &payer.network("accounts"), CONTEST_BYTES, ACCOUNT_BYTES_PER_ADDRESS).await?;
    payer.spend(&mut tx, &format!("entries {}", member.id()), CONTEST_BYTES, ENTRY_BYTES_PER_ACCOUNT).await?;
    Ok(tx.commit().await?)
}

/// Whose budgets a request draws on, and when.
#[derive(Clone, Copy)]
pub(crate) struct Payer {
    pub address: IpAddr,
    pub now: u64,
}

impl Payer {
    pub async fn pay_for_account(self, db: &Database, tx: &mut AnyConnection) -> Result<()> {
        refuse_in_reserve(db)?;
        self.spend(tx, &self.network("accounts"), UNIT, ACCOUNT_BYTES_PER_ADDRESS).await
    }

    /// `bytes` are the account's, before and after.
    pub async fn pay_for_growth(self, db: &Database, member: &Member, bytes: Range<i64>) -> Result<()> {
        let added = (bytes.end / UNIT - bytes.start / UNIT) * UNIT;
        if added <= 0 {
            return Ok(());
        }
        let mut tx = db.begin().await?;
        self.spend(&mut tx, &self.network("accounts"), added, ACCOUNT_BYTES_PER_ADDRESS).await?;
        if is_in_reserve(db) {
            let spent =
                self.spend(&mut tx, &format!("reserve {}", member.id()), added, RESERVE_BYTES_PER_ACCOUNT).await;
            spent.map_err(|error| if error == Error::OverBudget { Error::DiskFull } else { error })?;
        }
        Ok(tx.commit().await?)
    }

    /// For a challenge's entry, or a guest's spare copy.
    pub async fn pay_for_extra(
        self,
        db: &Database,
        tx: &mut AnyConnection,
        member: Option<&Member>,
        bytes: i64,
    ) -> Result<()> {
        refuse_in_reserve(db)?;
        self.spend(tx, &self.network("extras"), bytes, EXTRA_BYTES_PER_ADDRESS).await?;
        match member {
            Some(member) => self.spend(tx, &format!("entries {}", member.id()), bytes, ENTRY_BYTES_PER_ACCOUNT).await,
            None => Ok(()),
        }
    }

    fn network(self, purpose: &str) -> String {
        format!("{purpose} {}", throttle::network(self.address))
    }

    async fn spend(self, tx: &mut AnyConnection, budget: &str, bytes: i64, most: i64) -> Result<()> {
        let spent = throttle::add(tx, &format!("disk {budget}"), bytes, DAY_MS, self.now).await?.tries;
        if spent > most { Err(Error::OverBudget) } else { Ok(()) }
    }
}

fn is_in_reserve(db: &Database) -> bool {
    db.disk().is_some_and(|disk| disk.available_space() < RESERVE_BYTES.min(disk.total_space() / 10))
}

fn refuse_in_reserve(db: &Database) -> Result<()> {
    if is_in_reserve(db) {
        tracing::error!("the disk is nearly full, so only members' saves are taken");
        return Err(Error::DiskFull);
    }
    Ok(())
}
