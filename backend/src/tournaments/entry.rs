//! Who may enter, and entering.

use serde::{Deserialize, Serialize};

use super::listing;
use super::tournament::{Stage, Tournament};
use crate::wallets::{Kind, Transfer, Wallet};
use crate::{Database, Error, Member, Result, accounts, chips, referee, settling};

/// It bounds the work of settling.
pub const MAX_ENTRANTS: u32 = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Eligibility {
    Eligible,
    Entered {
        game_id: String,
    },
    /// The member's clock is running in this game of another contest.
    Playing {
        game_id: String,
    },
    Closed,
    Full,
    SignedOut,
    TooFewChips {
        balance: u64,
    },
}

impl Eligibility {
    /// `balance` is nothing for a guest.
    fn judge(tournament: &Tournament, balance: Option<u64>, running: Option<(String, bool)>) -> Self {
        match (&tournament.own_game, balance) {
            (Some(game_id), _) => Self::Entered { game_id: game_id.clone() },
            _ if tournament.stage != Stage::Open => Self::Closed,
            _ if tournament.entrants >= MAX_ENTRANTS => Self::Full,
            (None, None) => Self::SignedOut,
            (None, Some(balance)) if balance < tournament.fee => Self::TooFewChips { balance },
            (None, Some(_)) => running.map_or(Self::Eligible, |(game_id, _)| Self::Playing { game_id }),
        }
    }
}

/// What a member is shown before entering, and a host can change until someone has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stakes {
    pub suits: u8,
    pub time_limit: u32,
    pub fee: u64,
}

impl Stakes {
    pub fn of(&Tournament { suits, time_limit, fee, .. }: &Tournament) -> Self {
        Self { suits, time_limit, fee }
    }
}

/// What [`enter`] would decide just now.
pub async fn eligibility(db: &Database, viewer: Option<&Member>, id: &str, now: u64) -> Result<Eligibility> {
    let tournament = listing::get(db, viewer, id, now).await?;
    let Some(member) = viewer else { return Ok(Eligibility::judge(&tournament, None, None)) };
    let balance = chips::balance(db, member, now).await?;
    let running = referee::running(&mut *db.reader().acquire().await?, member, now).await?;
    Ok(Eligibility::judge(&tournament, Some(balance), running))
}

/// Pays the fee and returns the new game's id. Entering again returns the same game, and costs nothing.
/// It is refused if the stakes are no longer those `shown`.
pub async fn enter(db: &Database, member: &Member, id: &str, shown: Option<Stakes>, now: u64) -> Result<String> {
    settling::catch_up(db, now).await;
    let mut tx = db.begin_serial().await?;
    accounts::check_exists(&mut tx, member).await?;
    let tournament = listing::find(&mut tx, Some(member), id, now).await?;
    let wallet = Wallet::topped_up(&mut tx, member, now).await?;
    let running = referee::running(&mut tx, member, now).await?;
    match Eligibility::judge(&tournament, Some(wallet.balance), running) {
        Eligibility::Eligible if shown.is_some_and(|shown| shown != Stakes::of(&tournament)) => {
            return Err(Error::TournamentChanged);
        }
        Eligibility::Eligible => {}
        Eligibility::Entered { game_id } => return Ok(game_id),
        Eligibility::Playing { .. } => return Err(Error::ClockRunning),
        Eligibility::Closed => return Err(Error::TournamentClosed),
        Eligibility::Full => return Err(Error::TournamentFull),
        Eligibility::SignedOut => return Err(Error::SignedOut),
        Eligibility::TooFewChips { .. } => return Err(Error::TooFewChips),
    }
    let game_id = referee::seat(&mut tx, member, id, now).await?;
    let fee = Transfer { kind: Kind::Fee, cause: &game_id, payer: &wallet.id, payee: id, amount: tournament.fee };
    fee.make(&mut tx, now).await?;
    tx.commit().await?;
    Ok(game_id)
}
