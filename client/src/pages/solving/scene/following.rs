use engine::{Action, Card, Face, Progress, Slot, View};
use words::{Message, Rank, message};

use super::keys::{rank_keys, suit_keys};
use super::values::{Button, Cell, Look, Mark, Scene, Step};
use crate::pages::solving::guide::{Guidance, Guide};
use crate::pages::solving::input::{Follow, Press, Spot};
use crate::pages::solving::work::Work;
use crate::table::describe;

/// `earlier` is what Undo would go back to.
pub fn following(work: &Work, progress: &Progress, guide: &Guide, rank: Option<u8>, earlier: Option<&Work>) -> Scene {
    let (view, unknown) = (progress.view(), work.sketch.unknown());
    let follow = |label, follow, is_enabled| Button::new(label, Press::Follow(follow), is_enabled);
    let (wanted, has_played) = (wanted(work, progress, guide), !work.played.is_empty());
    let mut others = vec![
        follow(message!(SolvingDealInstead), Follow::Deal, view.deals_left() > 0 && view.awaited().is_none()),
        follow(message!(SolvingRestart), Follow::Restart, has_played && view.awaited().is_none()),
        Button::new(message!(SolvingEditCards), Press::Amend, !view.is_won()),
        Button::new(message!(LabelUndo), Press::Undo, earlier.is_some()),
    ];
    others.extend((unknown > 0).then(|| {
        Button::choice(message!(SolvingUncover), Press::Follow(Follow::ToggleUncovering), work.is_uncovering)
    }));
    let mut scene = Scene { is_started: true, columns: columns(work, view, guide, wanted), others, ..Scene::default() };
    let has_named_a_card = earlier.is_some_and(|earlier| earlier.is_started && earlier.sketch.unknown() > unknown);
    scene.actions.push(match guide.guidance {
        _ if guide.picked.is_some() => Button::new(message!(SolvingChangeCard), Press::Amend, true),
        Some(Guidance::Restart) => follow(message!(LabelCancel), Follow::AskAgain, true),
        _ => follow(message!(SolvingBack), Follow::Back, has_played),
    });
    // It is there even when it is of no use, so that the others stay where they are.
    let wrong_card = Button::new(message!(SolvingWrongCard), Press::Undo, has_named_a_card || rank.is_some());
    scene.actions.extend((unknown > 0 || has_named_a_card).then_some(wrong_card));
    if let Some((column, _)) = view.awaited() {
        (scene.ranks, scene.suits) = (rank_keys(work, rank, false), suit_keys(work, rank, false, None));
        scene.prompt.push(rank.map_or(message!(SolvingTurnedUp, column = column + 1), |rank| {
            message!(SolvingWhichSuit, rank = Rank(rank))
        }));
        return scene;
    }
    scene.prompt = instruction(work, view, guide);
    if unknown > 0 {
        let column = wanted.and_then(|id| view.columns().position(|slots| slots.iter().any(|slot| slot.id == id)));
        scene.prompt.extend(guide.chance.map(|percent| message!(SolvingChance, percent)));
        scene.prompt.extend([
            message!(SolvingUnknown, cards = unknown),
            column.map_or(message!(SolvingUncoverStock), |column| message!(SolvingUncoverColumn, column = column + 1)),
        ]);
    }
    if let Some(Action::Move(run)) = guide.step().filter(|_| guide.picked.is_none()) {
        let slots = view.column(run.from.into());
        let cards = slots[slots.len() - usize::from(run.count)..].iter().filter_map(|slot| slot.card()).collect();
        scene.step = Some(Step { cards, from: run.from.into(), to: run.to.into() });
    }
    scene.actions.push(match guide.guidance {
        Some(Guidance::Unavailable) => follow(message!(SolvingTryAgain), Follow::AskAgain, true),
        _ => follow(
            message!(SolvingDone),
            Follow::Done,
            matches!(guide.guidance, Some(Guidance::Advice(..) | Guidance::Line(..) | Guidance::Restart)),
        ),
    });
    scene
}

fn instruction(work: &Work, view: &View, guide: &Guide) -> Vec<Message> {
    let step = |action| message!(SolvingStep, action = describe::proposal(view, action));
    match &guide.guidance {
        _ if view.is_won() => vec![message!(SolvingWon)],
        _ if guide.picked.is_some() => vec![message!(SolvingMoveWhere)],
        None => vec![message!(SolvingThinking)],
        Some(Guidance::Advice(action, why)) => vec![step(*action), message!(SolvingWhy, why)],
        Some(Guidance::Line(undos, line)) => {
            let first = match *undos {
                0 => step(line[0]),
                all if all == work.played.len() => message!(SolvingUndoAll, moves = all),
                some => message!(SolvingUndoSome, moves = some),
            };
            let why = match (*undos, work.sketch.unknown()) {
                (0, 0) => Some(message!(SolvingMovesToWin, moves = line.len())),
                (0, _) => None,
                (_, 0) => Some(message!(SolvingWhyUndoToWin)),
                _ => Some(message!(SolvingWhyUndoToUncover)),
            };
            [first].into_iter().chain(why).collect()
        }
        Some(Guidance::Restart) => {
            vec![message!(SolvingUndoAll, moves = work.played.len()), message!(SolvingWhyRestart)]
        }
        Some(Guidance::Lost) => vec![message!(SolvingLost)],
        Some(Guidance::NoWayFound) => vec![message!(SolvingNoWayFound)],
        Some(Guidance::Unavailable) => vec![message!(SolvingUnavailable)],
    }
}

/// The id of the unknown card that the line leads to, or else of the one that the next step leaves with the fewest cards on it.
fn wanted(work: &Work, progress: &Progress, guide: &Guide) -> Option<u8> {
    if let Some(Guidance::Line(undos, line)) = &guide.guidance
        && !line.is_empty()
    {
        let end = work.sketch.replay(&[&work.played[..work.played.len() - undos], line].concat()).ok()?;
        return end.view().awaited().map(|(_, slot)| slot.id);
    }
    let nearest =
        |slots: &[Slot]| slots.iter().rev().copied().enumerate().find(|(_, slot)| known(work, *slot).is_none());
    let mut next = progress.clone();
    guide.step().filter(|step| matches!(step, Action::Move(_))).map(|step| next.play(step));
    next.view().columns().filter_map(nearest).min_by_key(|(depth, _)| *depth).map(|(_, slot)| slot.id)
}

/// What was entered for it, even if it lies face down again.
fn known(work: &Work, slot: Slot) -> Option<Card> {
    *work.sketch.cards().nth(slot.id.into())?
}

fn columns(work: &Work, view: &View, guide: &Guide, wanted: Option<u8>) -> Vec<Vec<Cell>> {
    let run =
        if let Some(Action::Move(run)) = guide.step().filter(|_| guide.picked.is_none()) { Some(run) } else { None };
    let head = guide.picked.or(run.map(|run| {
        let stack = run.from.into();
        Spot { stack, row: view.column(stack).len() - usize::from(run.count) }
    }));
    let cell = |spot: Spot, slot: Option<Slot>| {
        let is_last = spot.row + 1 >= view.column(spot.stack).len();
        let marks = [
            (Mark::Cursor, slot.is_some() && slot == view.awaited().map(|awaited| awaited.1)),
            (Mark::Moving, head.is_some_and(|head| head.stack == spot.stack && head.row <= spot.row)),
            (Mark::Landing, is_last && run.is_some_and(|run| usize::from(run.to) == spot.stack)),
            (Mark::Wanted, slot.is_some_and(|slot| Some(slot.id) == wanted && slot.face == Face::Down)),
        ];
        let (mark, card) = (
            marks.into_iter().find_map(|(mark, is_on)| is_on.then_some(mark)),
            slot.and_then(|slot| known(work, slot)),
        );
        let name =
            super::values::name(message!(SolvingPlaceInColumn, column = spot.stack + 1, card = spot.row + 1), card);
        match slot.map(|slot| slot.face) {
            None => Cell {
                spot,
                card,
                look: Look::Vacant,
                mark,
                name: message!(SolvingEmptyColumn, column = spot.stack + 1),
            },
            Some(face) => {
                Cell { spot, card, look: if face == Face::Down { Look::FaceDown } else { Look::FaceUp }, mark, name }
            }
        }
    };
    let column = |(stack, slots): (usize, &[Slot])| {
        (0..slots.len().max(1)).map(|row| cell(Spot { stack, row }, slots.get(row).copied())).collect()
    };
    view.columns().enumerate().map(column).collect()
}
