//! Which searches to run, and in what order.

use engine::{Action, Game};

use super::beam::{Outcome, Pass, QUICK_PASS, SHORT_PASS, WIDEST};
use super::effort::{Effort, Spent};
use super::proof::Proof;
use super::run::MOST_COLUMNS;
use super::verdict::Verdict;
use super::weights::{QUICK, Weights};

/// The widest beam that looks for a first win with no leaning.
const PLAIN_WIDTH: usize = 512;
/// How many leaning beams fail before they are made wider again.
const PASSES_TO_A_WIDTH: usize = 200;
/// What a leaning beam charges for each run in its column: about three runs elsewhere.
const TOLL: i32 = 150;
/// The widest beam that tries to do without the Free Column.
const BONUS_WIDTH: usize = 256;
/// How much longer than the best a win may be and still count as a success for its pass.
const SLACK: u32 = 20;
/// How many actions before a deal a line is taken up again.
const RUN_UP: usize = 3;

/// The beams that look for a first win: narrow ones without the Free Column, ever wider ones, and then leaning ones
/// without end.
pub fn passes(game: &Game) -> impl Iterator<Item = Pass> + use<> {
    let up_to = |width| widening(QUICK_PASS).take_while(move |pass| pass.width <= width);
    let for_bonus = up_to(if keeps_bonus(game, &[]) { BONUS_WIDTH } else { 0 });
    let for_bonus = for_bonus.map(|pass| Pass { free_column: false, ..pass });
    for_bonus.chain(up_to(PLAIN_WIDTH)).chain((0..).map(leaning))
}

/// A hard deal has one column that must be dug into early, at a price that no plain beam will pay however wide it is.
/// So each column in turn is made dear.
fn leaning(turn: usize) -> Pass {
    let mut weights = Weights { salt: salt(turn), movable_misfit: 2 * QUICK.movable_misfit, ..QUICK };
    weights.tolls[turn % MOST_COLUMNS] = TOLL;
    let width = WIDEST.min(PLAIN_WIDTH << ((turn / 3).min(2) + (turn / PASSES_TO_A_WIDTH).min(2)));
    Pass { weights, width, family_places: 2, action_cost: 1, is_thorough: true, ..QUICK_PASS }
}

/// Gives the complete search a turn after each of the [`passes`], which `search` runs or has had run.
pub fn first_win(
    game: &Game,
    effort: &mut Effort,
    mut search: impl FnMut(Pass, &mut Effort) -> Result<Outcome, Spent>,
) -> Result<Verdict, Spent> {
    // A proof is seldom within reach until late in the game. There it gets more positions than the beam.
    let proof_share = if game.view().deals_left() <= 2 { 512 } else { 16 };
    let mut proof = Proof::new(game);
    for pass in passes(game) {
        if let Some(line) = search(pass, effort)?.win {
            return Ok(Verdict::Won(line));
        }
        if pass.free_column
            && let Some(verdict) = proof.advance(pass.width as u64 * proof_share, effort)?
        {
            return Ok(verdict);
        }
    }
    unreachable!("the passes have no end")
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
        let Some(start) = after(game, &line[..kept]) else { break };
        let pass = Pass { most_actions: Some((line.len() - kept) as u32), ..pass };
        if let Some(ending) = pass.search(&start, effort)?.win {
            line.splice(kept.., ending);
        }
    }
    Ok(())
}

/// Passes that double in width up to the widest, and then differ in their salt.
fn widening(first: Pass) -> impl Iterator<Item = Pass> {
    (0..).scan(first, |next, turn| {
        let pass = *next;
        match pass.width {
            WIDEST => next.weights.salt = salt(turn),
            _ => next.width *= 2,
        }
        Some(pass)
    })
}

fn salt(turn: usize) -> u32 {
    (turn as u32 + 1).wrapping_mul(0x9E37_79B9) | 1
}

/// Whether the Free Column bonus is still to be had after these actions.
fn keeps_bonus(game: &Game, line: &[Action]) -> bool {
    let Some(free) = game.deal().variant().mode().free_column() else { return false };
    let enters = |action: &Action| matches!(action, Action::Move(run) if usize::from(run.to) == free);
    !game.used_free_column() && !line.iter().any(enters)
}

pub fn after(game: &Game, line: &[Action]) -> Option<Game> {
    let mut game = game.clone();
    line.iter().all(|&action| game.play(action).is_ok()).then_some(game)
}
