//! Days, as they are kept among the settings: a name for each 200 days, whose value has a `1` for each day in the set
//! and a `0` for each before it that isn't.

pub const PREFIX: &str = "puzzle-days.";
const SPAN: u32 = 200;

/// The name and the value of a set that holds only this day.
pub fn write(day: u32) -> (String, String) {
    (format!("{PREFIX}{}", day / SPAN), "0".repeat((day % SPAN) as usize) + "1")
}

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
