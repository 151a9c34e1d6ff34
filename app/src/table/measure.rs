//! What only the laid-out page can tell. The style sheets decide every length.

use client::Input;
use client::table::board::geometry::{Geometry, Point, Row};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{DomRect, ResizeObserver};

use super::state::{TableState, use_table};
use crate::shell::browser;

/// How many places along its row the second box of each pair lies; see `style/board.css`.
const STEPS: f32 = 4.0;

/// The board, and the hidden boxes on it whose places and sizes give the style sheets' lengths.
#[derive(Clone, Copy, Default)]
pub struct Gauges {
    pub board: NodeRef<Div>,
    boxes: [NodeRef<Div>; 6],
}

/// They are measured again whenever the board's size or its pace changes.
#[component]
pub fn GaugeBoxes(gauges: Gauges) -> impl IntoView {
    let table = use_table();
    Effect::new(move || {
        let measure = Closure::<dyn Fn()>::new(move || gauges.measure(table));
        let observer = ResizeObserver::new(measure.into_js_value().unchecked_ref()).unwrap_throw();
        [gauges.board, gauges.boxes[4]]
            .iter()
            .filter_map(NodeRef::get)
            .for_each(|changing| observer.observe(&changing));
    });
    view! { <div class="gauges">{gauges.boxes.map(|gauge| view! { <div node_ref=gauge></div> })}</div> }
}

impl Gauges {
    pub fn measure(self, table: TableState) {
        self.geometry().into_iter().for_each(|geometry| table.send(Input::Measured(geometry)));
    }

    fn geometry(self) -> Option<Geometry> {
        let rect = |node: NodeRef<Div>| Some(node.get_untracked()?.get_bounding_client_rect());
        let origin = corner(&rect(self.board)?);
        // A row of places, and the sizes of its two boxes.
        let pair = |first: usize| {
            let (first, later) = (rect(self.boxes[first])?, rect(self.boxes[first + 1])?);
            let (from, to) = (corner(&first), corner(&later));
            let step = Point { x: (to.x - from.x) / STEPS, y: (to.y - from.y) / STEPS };
            let size = |rect: DomRect| Point { x: rect.width() as f32, y: rect.height() as f32 };
            Some((Row { first: Point { x: from.x - origin.x, y: from.y - origin.y }, step }, size(first), size(later)))
        };
        let ((columns, card, Point { x: readable, y: room }), (piles, roomy, back_steps)) = (pair(0)?, pair(2)?);
        let (roomy, least_back_step, back_step) = (roomy.x, back_steps.x, back_steps.y);
        let (finished, pace, unit) = pair(4)?;
        let pace = pace.x / unit.x;
        Some(Geometry { columns, piles, finished, card, room, readable, roomy, least_back_step, back_step, pace })
    }
}

fn corner(rect: &DomRect) -> Point {
    Point { x: rect.left() as f32, y: rect.top() as f32 }
}

/// In the viewport.
pub fn board_corner() -> Point {
    browser::find(".board").map(|board| corner(&board.get_bounding_client_rect())).unwrap_or_default()
}
