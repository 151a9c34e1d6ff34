//! Which searches to run, and in what order.

use engine::{Action, Game};

use super::Verdict;
use super::beam::{Pass, WIDEST};
use super::cost::{QUICK, SHORT};
use super::effort::{Effort, Spent};
use super::proof::Proof;

pub const QUICK_PASS: Pass = Pass {
    weights: &QUICK,
    width: 8,
    family_places: 1,
    action_cost: 4,
    salt: 0,
    free_column: true,
    most_actions: None,
};
const SHORT_PASS: Pass = Pass { weights: &SHORT, width: 64, action_cost: 28, ..QUICK_PASS };

/// How many passes look for a first win before giving up.
const MOST_PASSES: usize = 100;
/// The widest beam that tries to do without the Free Column.
const BONUS_WIDTH: usize = 256;
/// How much longer than the best a win may be and still count as a success for its pass.
const SLACK: u32 = 20;
/// How many actions before a deal a line is taken up again.
const RUN_UP: usize = 3;

/// Alternates ever wider beams with the complete search.
pub fn first_win(game: &Game, effort: &mut Effort) -> Result<Verdict, Spent> {
    if keeps_bonus(game, &[]) {
        for pass in widening(QUICK_PASS).take_while(|pass| pass.width <= BONUS_WIDTH) {
            if let Some(line) = (Pass { free_column: false, ..pass }).search(game, effort)?.win {
                return Ok(Verdict::Won(line));
            }
        }
    }
    // A proof is seldom within reach until late in the game. There it gets about as many positions as the beam.
    let proof_share = if game.view().deals_left() <= 2 { 256 } else { 16 };
    let mut proof = Proof::new(game);
    for pass in widening(QUICK_PASS).take(MOST_PASSES) {
        if let Some(line) = pass.search(game, effort)?.win {
            return Ok(Verdict::Won(line));
        }
        if let Some(verdict) = proof.advance(pass.width as u64 * proof_share, effort)? {
            return Ok(verdict);
        }
    }
    Ok(proof.advance(u64::MAX, effort)?.unwrap_or(Verdict::Unknown))
}

/// Replaces a win with shorter ones until the effort is spent, or even the widest beam has places to spare.
pub fn improve(game: &Game, line: &mut Vec<Action>, effort: &mut Effort) -> Result<(), Spent> {
    let mut action_cost = SHORT_PASS.action_cost;
    for pass in widening(SHORT_PASS) {
        let family_places = (pass.width.isqrt() / 5) as u8;
        let pass = Pass { action_cost, family_places, free_column: !keeps_bonus(game, line), ..pass };
        let outcome = Pass { most_actions: Some(line.len() as u32 + SLACK), ..pass }.search(game, effort)?;
        // Dearer actions make for shorter wins but fewer of them, and each deal has its own balance.
        action_cost = if outcome.win.is_some() { (action_cost + 3).min(38) } else { (action_cost - 3).max(16) };
        if let Some(win) = outcome.win.filter(|win| win.len() <= line.len()) {
            *line = win;
        }
        improve_endings(game, line, Pass { width: pass.width / 2, ..pass }, effort)?;
        if !outcome.was_full && pass.width == WIDEST {
            break;
        }
    }
    Ok(())
}

/// Searches again from just before each deal, which gives the whole beam to a beginning known to win.
fn improve_endings(game: &Game, line: &mut Vec<Action>, pass: Pass, effort: &mut Effort) -> Result<(), Spent> {
    for round in 0..game.view().deals_left() {
        let deals = line.iter().enumerate().filter(|(_, action)| !matches!(action, Action::Move(_)));
        let kept = deals.map(|(index, _)| index).nth(round).unwrap_or(0).saturating_sub(RUN_UP);
        let Some(start) = super::after(game, &line[..kept]) else { break };
        let pass = Pass { most_actions: Some((line.len() - kept) as u32), ..pass };
        if let Some(ending) = pass.search(&start, effort)?.win {
            line.splice(kept.., ending);
        }
    }
    Ok(())
}

/// Passes that double in width up to the widest, and then differ in their salt.
fn widening(first: Pass) -> impl Iterator<Item = Pass> {
    std::iter::successors(Some(first), |&pass| {
        Some(match pass.width {
            WIDEST => Pass { salt: pass.salt.wrapping_add(0x9E37_79B9), ..pass },
            width => Pass { width: width * 2, ..pass },
        })
    })
}

/// Whether the Free Column bonus is still to be had after these actions.
fn keeps_bonus(game: &Game, line: &[Action]) -> bool {
    let Some(free) = game.deal().variant().mode().free_column() else { return false };
    let enters = |action: &Action| matches!(action, Action::Move(run) if usize::from(run.to) == free);
    !game.used_free_column() && !line.iter().any(enters)
}
