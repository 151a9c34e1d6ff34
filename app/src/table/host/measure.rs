//! What only the laid-out page can tell. The style sheets decide every length.

use client::Input;
use client::geometry::{Geometry, Point, Row};
use wasm_bindgen::prelude::*;
use web_sys::{DomRect, ResizeObserver};

use super::inbox;
use crate::shell::browser;

/// How many places along its row the second gauge of each pair lies; see `style/board.css`.
const STEPS: f32 = 4.0;

fn rect(selector: &str) -> Option<DomRect> {
    Some(browser::find(selector)?.get_bounding_client_rect())
}

fn corner(rect: &DomRect) -> Point {
    Point { x: rect.left() as f32, y: rect.top() as f32 }
}

/// The top left of the board, in the viewport.
pub fn origin() -> Point {
    rect(".board").as_ref().map(corner).unwrap_or_default()
}

pub fn geometry() -> Option<Geometry> {
    let origin = origin();
    // A row of places, and the sizes of its two gauges.
    let pair = |first: usize| {
        let [first, later] = [first, first + 1].map(|number| rect(&format!(".gauges > :nth-child({number})")));
        let (first, later) = (first?, later?);
        let (from, to) = (corner(&first), corner(&later));
        let step = Point { x: (to.x - from.x) / STEPS, y: (to.y - from.y) / STEPS };
        let size = |rect: DomRect| Point { x: rect.width() as f32, y: rect.height() as f32 };
        Some((Row { first: Point { x: from.x - origin.x, y: from.y - origin.y }, step }, size(first), size(later)))
    };
    let ((columns, card, Point { x: readable, y: room }), (piles, roomy, back_steps)) = (pair(1)?, pair(3)?);
    let (roomy, least_back_step, back_step) = (roomy.x, back_steps.x, back_steps.y);
    let (finished, pace, unit) = pair(5)?;
    let pace = pace.x / unit.x;
    Some(Geometry { columns, piles, finished, card, room, readable, roomy, least_back_step, back_step, pace })
}

/// Measures the felt again whenever its size or its pace changes.
pub fn watch() {
    let measure = || {
        geometry().into_iter().for_each(|geometry| inbox::send(Input::Measured(geometry)));
        browser::before_next_frame(keep_notice_off_cards);
    };
    let measure = Closure::<dyn Fn()>::new(measure).into_js_value();
    let observer = ResizeObserver::new(measure.unchecked_ref()).unwrap_throw();
    for changing in [".board", ".gauges > :nth-child(5)"] {
        observer.observe(&browser::find(changing).unwrap_throw());
    }
}

/// Moves the notice from the foot of the felt to the bar above it, if it hides less there.
pub fn keep_notice_off_cards() {
    let Some(game) = browser::find(".game") else { return };
    let hidden_when = |is_crowded| {
        _ = game.class_list().toggle_with_force("crowded", is_crowded);
        hidden_by_notice()
    };
    let at_foot = hidden_when(false);
    // In a review, that bar has buttons of its own.
    if at_foot > (0, 0) && browser::find(".study[hidden]").is_some() && hidden_when(true) >= at_foot {
        hidden_when(false);
    }
}

/// How many ends of a hint, and how many exposed cards or gaps, have their middle under the notice.
fn hidden_by_notice() -> (usize, usize) {
    let Some(notice) = rect(".notice") else { return (0, 0) };
    let is_hidden = |selector: &String| {
        rect(selector).is_some_and(|card| {
            (notice.top()..notice.bottom()).contains(&(card.top() + card.width() * 0.7))
                && card.right() > notice.left()
                && card.left() < notice.right()
        })
    };
    let exposed = |column| format!("[data-column='{column}']:not(.covered), [data-lane='{column}'].empty");
    let hint = [".hinted:not(.covered)", ".hint-target"].map(str::to_owned);
    (hint.into_iter().filter(is_hidden).count(), (1..=10).map(exposed).filter(is_hidden).count())
}

/// Makes the browser apply styles now, so that the next change is a transition from here.
pub fn settle() {
    browser::root().offset_width();
}
