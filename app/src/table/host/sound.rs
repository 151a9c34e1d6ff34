//! Short tones made on the spot, so that there is nothing to download.

use client::cue::Sound;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        self.0 = self.0.take().or_else(|| AudioContext::new().ok());
        self.0.as_ref().map(|audio| ring(sound, audio));
    }
}

/// The pitches in hertz, the seconds between them, and the seconds that each rings.
fn notes(sound: Sound) -> (&'static [f32], f64, f64) {
    match sound {
        Sound::Move => (&[330.0], 0.0, 0.07),
        Sound::Undo => (&[247.0], 0.0, 0.07),
        Sound::Deal => (&[294.0, 311.0, 330.0, 349.0, 370.0], 0.05, 0.05),
        Sound::Sequence => (&[523.0, 659.0, 784.0], 0.09, 0.3),
        Sound::Win => (&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0], 0.12, 0.5),
        Sound::Refusal => (&[165.0, 147.0], 0.09, 0.1),
    }
}

fn ring(sound: Sound, audio: &AudioContext) -> Result<(), JsValue> {
    let (pitches, gap, length) = notes(sound);
    for (index, &pitch) in pitches.iter().enumerate() {
        let start = audio.current_time() + index as f64 * gap;
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(pitch);
        volume.gain().set_value_at_time(0.18, start)?.exponential_ramp_to_value_at_time(0.001, start + length)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + length)?;
    }
    Ok(())
}
