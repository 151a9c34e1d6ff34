//! What only the laid-out page can tell. The style sheets decide every length.

use web_sys::DomRect;

use super::gesture::Aim;
use crate::browser;

fn rect(selector: &str) -> Option<DomRect> {
    Some(browser::find(selector)?.get_bounding_client_rect())
}

fn lane(column: usize) -> Option<DomRect> {
    rect(&format!("[data-lane='{}']", column + 1))
}

/// The column at a point of the viewport. Each reaches the whole height of the table, and a little beyond.
fn column_at(x: i32, y: i32) -> Option<usize> {
    const MARGIN: i32 = 60;
    (0..).map_while(lane).position(|lane| {
        let (across, down) =
            (lane.left() as i32..=lane.right() as i32, lane.top() as i32 - MARGIN..lane.bottom() as i32 + MARGIN);
        across.contains(&x) && down.contains(&y)
    })
}

/// Where the run that is being dragged would drop, with the pointer here.
pub fn aim(x: i32, y: i32) -> Aim {
    let card = rect(".card.dragged");
    let under = |share: f64| card.as_ref().and_then(|card| column_at((card.left() + card.width() * share) as i32, y));
    Aim { firm: [column_at(x, y), under(0.5)], grazed: [under(0.2), under(0.8)] }
}

/// Moves the notice from the foot of the felt to its head, if it hides less there.
pub fn keep_notice_off_cards() {
    let Some(felt) = browser::find(".felt") else { return };
    let hidden_when = |is_crowded| {
        _ = felt.class_list().toggle_with_force("crowded", is_crowded);
        hidden_by_notice()
    };
    let at_foot = hidden_when(false);
    if at_foot > (0, 0) && hidden_when(true) >= at_foot {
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

/// Whether a column's cards lie too close to be read, which is when its spread button shows.
pub fn is_squeezed(column: usize) -> bool {
    rect(&format!(".spread-{}", column + 1)).is_some_and(|button| button.width() > 0.0)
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
