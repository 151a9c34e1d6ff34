//! Short tones made on the spot, so that there is nothing to download.

use std::cell::OnceCell;

use engine::{Action, View};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::state::Table;

#[derive(Clone, Copy)]
pub enum Sound {
    Move,
    Undo,
    Deal,
    Sequence,
    Win,
    Refusal,
}

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

impl Sound {
    pub fn of(before: &View, action: Action, after: &View) -> Self {
        match action {
            _ if after.is_won() => Self::Win,
            _ if after.sequences().len() > before.sequences().len() => Self::Sequence,
            Action::Move(_) => Self::Move,
            Action::Undo => Self::Undo,
            Action::Deal | Action::Draw(_) => Self::Deal,
        }
    }

    /// The pitches in hertz, the seconds between them, and the seconds that each rings.
    fn notes(self) -> (&'static [f32], f64, f64) {
        match self {
            Self::Move => (&[330.0], 0.0, 0.07),
            Self::Undo => (&[247.0], 0.0, 0.07),
            Self::Deal => (&[294.0, 311.0, 330.0, 349.0, 370.0], 0.05, 0.05),
            Self::Sequence => (&[523.0, 659.0, 784.0], 0.09, 0.3),
            Self::Win => (&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0], 0.12, 0.5),
            Self::Refusal => (&[165.0, 147.0], 0.09, 0.1),
        }
    }

    fn play(self, audio: &AudioContext) -> Result<(), JsValue> {
        let (pitches, gap, ring) = self.notes();
        for (index, &pitch) in pitches.iter().enumerate() {
            let start = audio.current_time() + index as f64 * gap;
            let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
            tone.set_type(OscillatorType::Triangle);
            tone.frequency().set_value(pitch);
            volume.gain().set_value_at_time(0.18, start)?.exponential_ramp_to_value_at_time(0.001, start + ring)?;
            tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
            tone.start_with_when(start)?;
            tone.stop_with_when(start + ring)?;
        }
        Ok(())
    }
}

impl Table {
    pub fn sound(self, sound: Sound) {
        if self.setting_is("sound", "on") {
            AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).as_ref().map(|audio| sound.play(audio)));
        }
    }
}
