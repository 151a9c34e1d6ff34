//! Dividing a pot, to the last chip.

use sqlx::AnyConnection;

use crate::Result;
use crate::contests::Entrant;
use crate::wallets::{BANK, Kind, Transfer, Wallet};

/// Empties the pot of a tournament that has just been concluded.
pub(super) async fn pay_out(tx: &mut AnyConnection, id: &str, best_first: &[Entrant], now: u64) -> Result<()> {
    if best_first.len() < 2 {
        return refund(tx, id, best_first, now).await;
    }
    let pot = fee(tx, id).await? * best_first.len() as u64;
    let scores: Vec<i64> = best_first.iter().map(|entrant| entrant.score).collect();
    for (entrant, prize) in best_first.iter().zip(shares(pot, &scores)).filter(|&(_, prize)| prize > 0) {
        pay(tx, id, entrant, Kind::Prize, prize, now).await?;
    }
    Ok(())
}

pub(crate) async fn refund(tx: &mut AnyConnection, id: &str, entrants: &[Entrant], now: u64) -> Result<()> {
    let fee = fee(tx, id).await?;
    for entrant in entrants {
        pay(tx, id, entrant, Kind::Refund, fee, now).await?;
    }
    Ok(())
}

/// First place takes whatever the others' rounding leaves.
pub(crate) fn by_place(pot: u64, entrants: usize) -> Vec<u64> {
    let runners_up: &[u64] = match entrants {
        0..=2 => &[],
        3..=5 => &[30],
        _ => &[30, 20],
    };
    let mut prizes: Vec<u64> = runners_up.iter().map(|percent| pot * percent / 100).collect();
    prizes.insert(0, pot - prizes.iter().sum::<u64>());
    prizes
}

/// Equal scores pool the prizes of the places that they cover. Odd chips go one each to the first among them.
fn shares(pot: u64, best_first: &[i64]) -> Vec<u64> {
    let mut prizes = by_place(pot, best_first.len()).into_iter();
    let share_out = |tied: &[i64]| {
        let (pool, count) = (prizes.by_ref().take(tied.len()).sum::<u64>(), tied.len() as u64);
        (0..count).map(move |index| pool / count + u64::from(index < pool % count))
    };
    best_first.chunk_by(i64::eq).flat_map(share_out).collect()
}

async fn fee(tx: &mut AnyConnection, id: &str) -> Result<u64> {
    let fee: i64 = sqlx::query_scalar("SELECT fee FROM tournaments WHERE id = $1").bind(id).fetch_one(tx).await?;
    Ok(fee.cast_unsigned())
}

/// What is owed to a deleted account goes back to the bank, so that deleting changes nobody else's prize.
async fn pay(tx: &mut AnyConnection, pot: &str, entrant: &Entrant, kind: Kind, amount: u64, now: u64) -> Result<()> {
    let wallet = match &entrant.account_id {
        Some(account_id) => Wallet::find(tx, account_id).await?,
        None => None,
    };
    let payee = wallet.as_ref().map_or(BANK, |wallet| &wallet.id);
    Transfer { kind, cause: &entrant.game_id, payer: pot, payee, amount }.make(tx, now).await
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::proptest;

    use super::*;

    #[test]
    fn ties_pool_their_places() {
        assert_eq!(shares(100, &[9, 5]), [100, 0]);
        assert_eq!(shares(33, &[9, 9, 5]), [17, 16, 0]);
        assert_eq!(shares(600, &[9, 8, 7, 7, 7, 1]), [300, 180, 40, 40, 40, 0]);
    }

    proptest! {
        #[test]
        fn the_whole_pot_is_paid_in_order(fee in 0..1000_u64, mut scores in vec(0..5_i64, 2..12)) {
            scores.sort_by(|a, b| b.cmp(a));
            let pot = fee * scores.len() as u64;
            let shares = shares(pot, &scores);
            assert_eq!(shares.iter().sum::<u64>(), pot);
            assert!(shares.is_sorted_by(|a, b| a >= b), "{shares:?}");
        }
    }
}
