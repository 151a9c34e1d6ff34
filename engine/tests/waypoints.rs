use engine::{Attempt, Waypoint};
use serde::de::{Deserialize, DeserializeSeed};
use serde_json::json;

#[test]
fn a_waypoint_reads_what_plain_deserialising_does_whatever_came_before() {
    let logs =
        ["", "4-9", "4-9 9-8x2", "4-9 9-8x2 u", "4-9 9-8x2 u u", "4-9 9-8x2 u u u", "4-9 d", "d", "d 1-1", "d u d"];
    let attempt = |seed: u32, moves: &str| {
        json!({
            "version": 1, "id": "0000000000000001", "deal": {"mode": "classic", "suits": 1, "seed": seed},
            "origin": "link", "started_at": 1, "lines": [{"moves": moves, "at": 2}], "help": "unaided", "played_ms": 0,
        })
    };
    let attempts: Vec<_> = [123, 124].into_iter().flat_map(|seed| logs.map(|moves| attempt(seed, moves))).collect();
    for (before, after) in attempts.iter().flat_map(|before| attempts.iter().map(move |after| (before, after))) {
        let mut waypoint = Waypoint::default();
        _ = waypoint.deserialize(before);
        let [through, plain] = [waypoint.deserialize(after), Attempt::deserialize(after)];
        assert_eq!(through.map_err(|cause| cause.to_string()), plain.map_err(|cause| cause.to_string()));
    }
}
