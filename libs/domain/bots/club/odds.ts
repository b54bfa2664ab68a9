import { PACK } from '@gaigel/rules';

/** Five other seats hold at most 25 cards, and no caller asks about more than the twelve cards of a suit. */
const MAX_HELD = 25;
const MAX_WANTED = 12;

const NONE_AMONG = new Float32Array(indexOf(0, 0, PACK.length + 1));
for (let unseen = 0; unseen <= PACK.length; unseen++) {
  for (let held = 0; held <= MAX_HELD; held++) {
    let chance = 1;
    for (let wanted = 0; wanted <= MAX_WANTED; wanted++) {
      NONE_AMONG[indexOf(wanted, held, unseen)] = chance;
      chance *= unseen - wanted > held ? 1 - held / (unseen - wanted) : 0;
    }
  }
}

/** The probability that none of `wanted` cards is among `held` cards that were dealt from `unseen`. */
export function chanceOfNone(wanted: number, held: number, unseen: number): number {
  return NONE_AMONG[indexOf(wanted, held, unseen)]!;
}

function indexOf(wanted: number, held: number, unseen: number): number {
  return (unseen * (MAX_HELD + 1) + held) * (MAX_WANTED + 1) + wanted;
}
