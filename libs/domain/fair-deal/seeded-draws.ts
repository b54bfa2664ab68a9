import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

const WORDS = 2 ** 32;

function* wordsOf(seed: string, purpose: string): Generator<number, never> {
  for (let block = 0; ; block++) {
    const bytes = hmac(sha256, utf8ToBytes(seed), utf8ToBytes(`${purpose}:${block}`));
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    for (let at = 0; at < bytes.length; at += 4) yield view.getUint32(at);
  }
}

/**
 * Returns a function that draws integers below a bound. Each purpose has its own sequence, which reveals
 * nothing about the others.
 */
export function seededDraws(seed: string, purpose: string): (bound: number) => number {
  const words = wordsOf(seed, purpose);
  return (bound) => {
    // Words past the last whole multiple of the bound would favour small numbers.
    const limit = WORDS - (WORDS % bound);
    for (;;) {
      const word = words.next().value;
      if (word < limit) return word % bound;
    }
  };
}

/** Returns a shuffled copy. It uses the Fisher-Yates shuffle, from the last place down. */
export function seededShuffle<Item>(items: readonly Item[], seed: string, purpose: string): Item[] {
  const below = seededDraws(seed, purpose);
  const shuffled = [...items];
  for (let place = shuffled.length - 1; place > 0; place--) {
    const other = below(place + 1);
    [shuffled[place], shuffled[other]] = [shuffled[other]!, shuffled[place]!];
  }
  return shuffled;
}
