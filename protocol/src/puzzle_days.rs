//! The days whose puzzles were all solved, as 0.2.0 stored them among the settings: a name for each 200 days, whose
//! value has a `1` for each such day and a `0` for each other before it.

pub const PREFIX: &str = "puzzle-days.";
const SPAN: u32 = 200;

/// No days, for any other setting.
pub fn read(name: &str, value: &str) -> impl Iterator<Item = u32> {
    let span = name.strip_prefix(PREFIX).and_then(|span| span.parse::<u16>().ok());
    let days = move |span| (u32::from(span) * SPAN..).zip(value.bytes());
    span.into_iter().flat_map(days).filter_map(|(day, digit)| (digit == b'1').then_some(day))
}

pub fn union(one: &str, other: &str) -> String {
    let has = |place| [one, other].iter().any(|value| value.as_bytes().get(place) == Some(&b'1'));
    (0..one.len().max(other.len())).map(|place| if has(place) { '1' } else { '0' }).collect()
}
