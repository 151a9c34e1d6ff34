//! Any text is refused briefly, or is a record, a table or an attempt that can be written and read back the same.
#![no_main]

use engine::{Attempt, Game, Sketch};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Game::from_record(text) {
        Ok(game) => {
            assert_eq!(Game::from_record(&game.to_record()).as_ref(), Ok(&game));
            let stored = serde_json::to_string(game.deal()).unwrap();
            assert_eq!(&serde_json::from_str::<engine::Deal>(&stored).unwrap(), game.deal());
        }
        Err(error) => assert!(error.to_string().len() < 1_500),
    }
    if let Ok((sketch, actions)) = Sketch::from_record(text) {
        assert_eq!(Sketch::from_record(&sketch.to_record(&actions).unwrap()), Ok((sketch, actions)));
    }
    if let Ok(attempt) = serde_json::from_str::<Attempt>(text) {
        let again: Attempt = serde_json::from_str(&serde_json::to_string(&attempt).unwrap()).unwrap();
        assert_eq!(again.summary(), attempt.summary());
    }
});
