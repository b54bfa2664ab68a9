import { preferences } from '../../shared/preferences';

/** Each note is its start in seconds, its pitch in hertz and its length in seconds. */
const SOUNDS = {
  card: [[0, 150, 0.06]],
  turn: [
    [0.12, 587, 0.25],
    [0.24, 784, 0.4],
  ],
} satisfies Record<string, [number, number, number][]>;

const VOLUME = 0.07;

let audio: AudioContext | undefined;

// Browsers allow sound only after a gesture, and phones suspend it again when they are locked.
for (const gesture of ['click', 'keydown']) {
  addEventListener(gesture, () => {
    if (preferences().sounds) void (audio ??= new AudioContext()).resume();
  });
}

export function playSound(sound: keyof typeof SOUNDS): void {
  if (audio?.state !== 'running' || !preferences().sounds) return;
  for (const [delay, frequency, length] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.01);
    fade.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
