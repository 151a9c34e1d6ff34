// The sounds of cards, made on the spot from filtered noise.

/** A sound that has waited this long for the speaker no longer belongs to its move. */
const STALE_MS = 250;

/** @type {AudioContext} */
let audio;
/** @type {AudioBuffer} */
let noise;

function startAudio() {
  if (!audio) {
    audio = new AudioContext();
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return audio.resume();
}

// A phone starts sound only at a press, and stops it for a call or another app.
for (const press of ["pointerup", "touchend", "keydown"]) {
  addEventListener(press, () => document.documentElement.dataset.setSound === "on" && startAudio(), true);
}

/**
 * Lets a source swell and die away.
 * @param {AudioNode} node
 * @param {{at: number, rise: number, fall: number, level: number}} shape In seconds.
 */
function envelope(node, { at, rise, fall, level }) {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(level, at + rise);
  volume.gain.exponentialRampToValueAtTime(0.001, at + rise + fall);
  node.connect(volume).connect(audio.destination);
}

/**
 * A burst of noise around a pitch, which varies a little, as no two cards sound alike.
 * @type {(at: number, hertz: number, rise: number, fall: number, level: number) => void}
 */
function rustle(at, hertz, rise, fall, level) {
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const band = new BiquadFilterNode(audio, {
    type: "bandpass",
    frequency: hertz * (0.9 + Math.random() * 0.2),
    Q: 0.8,
  });
  envelope(source.connect(band), { at, rise, fall, level });
  source.start(at, Math.random() / 2, rise + fall);
}

/** @type {(at: number) => void} Card over card. */
const slide = (at) => rustle(at, 2600, 0.05, 0.09, 0.16);
/** @type {(at: number) => void} A card's edge let go. */
const flick = (at) => rustle(at, 3400, 0.002, 0.035, 0.4);
/** @type {(at: number) => void} Knuckles or a pack on felt. */
const knock = (at) => rustle(at, 190, 0.002, 0.09, 2.4);

/** @type {(at: number) => void} */
function land(at) {
  rustle(at, 1700, 0.002, 0.05, 0.5);
  rustle(at, 260, 0.002, 0.06, 1.2);
}

/** @type {(at: number, cards: number, seconds: number) => void} Under the thumb, quicker as it goes. */
function riffle(at, cards, seconds) {
  for (let card = 0; card < cards; card++) flick(at + seconds * (card / cards) ** 0.8);
}

/** @type {(at: number, pitches: number[]) => void} A soft bell for each pitch, for what has been earned. */
function chime(at, pitches) {
  for (const [index, frequency] of pitches.entries()) {
    const [tone, start] = [new OscillatorNode(audio, { frequency }), at + index * 0.13];
    envelope(tone, { at: start, rise: 0.005, fall: 1.1, level: 0.07 });
    tone.start(start);
    tone.stop(start + 1.2);
  }
}

/** @type {Record<string, (now: number) => void>} */
const SOUNDS = {
  move(now) {
    slide(now);
    land(now + 0.13);
  },
  undo: slide,
  deal(now) {
    for (let card = 0; card < 10; card++) land(now + 0.08 + card * 0.035);
  },
  shuffle(now) {
    riffle(now, 26, 0.5);
    knock(now + 0.6);
  },
  sequence(now) {
    land(now + 0.13);
    chime(now + 0.2, [784, 1175]);
    riffle(now + 0.7, 13, 0.4);
    knock(now + 1.4);
  },
  win(now) {
    land(now + 0.13);
    chime(now + 0.2, [523, 659, 784, 1047, 1319, 1568]);
    riffle(now + 0.7, 52, 1.2);
  },
  refusal(now) {
    knock(now);
    knock(now + 0.11);
  },
};

/** @param {string} name */
export async function play(name) {
  const asked = performance.now();
  await startAudio();
  if (performance.now() - asked < STALE_MS) SOUNDS[name](audio.currentTime);
}
