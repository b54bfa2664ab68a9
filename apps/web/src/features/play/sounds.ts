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
/** A running context computes silence and keeps the loudspeaker awake, which drains a phone. */
const SUSPEND_AFTER_MS = 15_000;
/** A phone may hold a context back until the next gesture. The sounds that were due meanwhile are dropped. */
const MAX_DELAY_MS = 1000;

let audio: AudioContext | undefined;
let suspendTimer: ReturnType<typeof setTimeout> | undefined;

/** Runs the context for a while, and tells whether it started in time for a sound that is due now. */
async function wake(context: AudioContext): Promise<boolean> {
  const askedAt = performance.now();
  try {
    await context.resume();
  } catch {
    return false;
  }
  clearTimeout(suspendTimer);
  suspendTimer = setTimeout(() => void context.suspend(), SUSPEND_AFTER_MS);
  return performance.now() - askedAt < MAX_DELAY_MS;
}

// Browsers allow sound only after a gesture, and phones suspend it again when they are locked.
for (const gesture of ['click', 'keydown']) {
  addEventListener(gesture, () => {
    if (preferences().sounds) void wake((audio ??= new AudioContext()));
  });
}

function playNotes(context: AudioContext, sound: keyof typeof SOUNDS): void {
  for (const [delay, frequency, length] of SOUNDS[sound]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { frequency, type: 'triangle' });
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.01);
    fade.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

export function playSound(sound: keyof typeof SOUNDS): void {
  const context = audio;
  if (!context || !preferences().sounds) return;
  void wake(context).then((isInTime) => {
    if (isInTime) playNotes(context, sound);
  });
}
