//! What only the laid-out page can tell. The style sheets decide every length.

use web_sys::DomRect;

use crate::browser;

fn rect(selector: &str) -> Option<DomRect> {
    Some(browser::find(selector)?.get_bounding_client_rect())
}

fn lane(column: usize) -> Option<DomRect> {
    rect(&format!("[data-lane='{}']", column + 1))
}

/// The column at a point of the viewport. Each reaches the whole height of the table, and a little beyond.
pub fn column_at(x: i32, y: i32) -> Option<usize> {
    const MARGIN: i32 = 60;
    (0..).map_while(lane).position(|lane| {
        let (across, down) =
            (lane.left() as i32..=lane.right() as i32, lane.top() as i32 - MARGIN..lane.bottom() as i32 + MARGIN);
        across.contains(&x) && down.contains(&y)
    })
}

/// The columns that a dropped run may be meant for, likeliest first: the pointer's, then those under its first card.
pub fn drop_columns(x: i32, y: i32) -> Vec<usize> {
    let card = rect(".card.dragged");
    let across = |share: f64| card.as_ref().map(|card| (card.left() + card.width() * share) as i32);
    [Some(x), across(0.5), across(0.2), across(0.8)].into_iter().filter_map(|x| column_at(x?, y)).collect()
}

/// Whether a column's cards lie too close to be read, which is when its spread button shows.
pub fn is_squeezed(column: usize) -> bool {
    rect(&format!("[data-spread='{}']", column + 1)).is_some_and(|button| button.width() > 0.0)
}

/// How many face-up cards fit in a column and can all be read.
pub fn readable_cards() -> usize {
    let Some((room, step)) = rect(".gauge").map(|gauge| (gauge.height(), gauge.width())) else { return 1 };
    1 + (room / step) as usize
}

/// Makes the browser apply styles now, so that the next change is a transition from here.
pub fn settle() {
    browser::root().offset_width();
}
