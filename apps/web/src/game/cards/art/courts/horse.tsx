import type { ReactElement } from 'react';
import { GOLD, WHITE } from '../parts/palette';
import { Beads, Cord, Hatching, Shade } from '../parts/strokes';

export interface HorseColours {
  coat: string;
  mane: string;
  tack: string;
}

/** Draws the part of a horse that shows behind its rider. */
export function Croup({ coat, mane, tack }: HorseColours): ReactElement {
  return (
    <>
      <path
        fill={mane}
        d="M18 72c-1-7-8-8-10.6-3Q6 72 6.4 76l1.2-1.6Q7 78 8 80h4c0-4-.6-8 1.4-8q1.4 0 1.6 2z"
      />
      <Hatching d="M15 69c-4-2-6 2-5.4 8" colour={coat} />
      <path fill={coat} d="M11 80c1-9 9-12 21-10v10z" />
      <path fill={tack} d="M24 69.5q6-1 12 1V80H21q0-6 3-10.5z" />
      <Hatching d="M25.6 71q-2.4 4-2.4 8" colour={GOLD} width={1} />
    </>
  );
}

/** Draws a horse's neck and head, in front of its rider. */
export function Forehand({ coat, mane, tack }: HorseColours): ReactElement {
  return (
    <>
      <path fill={coat} d="M78 43q.4-5 3.4-7.4 1.6 4 0 9z" />
      <path
        fill={coat}
        d="M54 80C56 62 62 46 75 42.5c4-1 8 1 10 4.5 2.5 5 6 11 8.2 15.5 1.4 3.5-.7 6.9-3.9 6.7-2.3 0-3.7-1.4-4.5-3.4C83.6 63.6 81 62.6 79 61c0 6 6 11 7 19z"
      />
      <Shade d="M79 61c-3-2-4.4-5-3.4-8-4 7 1 17 2.4 27h8c-1-8-7-13-7-19zM85 66q3-5 7.4-5 4 7-3 8.2-3 0-4.4-3.2z" />
      <path
        strokeWidth={0.55}
        d="M79 61c-3.5-2.5-4-6-2.6-8.4M87.4 65.6q1.4 2 3.2 3.2M90.4 62.4q1.8.4 1.4 2.2"
      />
      <path
        fill={mane}
        d="M77 42C66 38 58 48 55.5 57 53 64 52 72 50 80h6q3-2 3.4-6l-1.6.6q4-3 4.2-8l-1.8.8q4.6-3 4.8-8.4l-2 1q5-3 5.6-8l-2 1q5-2 6-6.5z"
      />
      <Hatching d="M70 44q-5 2-7.4 8M63 53q-3 3-4 8M59.6 63q-2.4 3-3 8" colour={coat} />
      <path fill={coat} d="M73.4 45.4q-1.6-5.4.6-9.8 3.8 3.4 3.8 8.4" />
      <path fill={mane} strokeWidth={0.5} d="M77.6 42q6.4-1 8.4 7.4-2-1.8-3.4-2l-.2 1q-4-2-4.8-6.4z" />
      <path fill={WHITE} strokeWidth={0.5} d="M80.4 51.2q2.4-1.6 3.8 1.4-2.6 1-3.8-1.4z" />
      <path strokeWidth={1.8} d="M82.5 51.7h0" />
      <Cord d="M75.4 46.4Q78 56 85.4 63.6M84 62l5.8-4.4M76.4 48.6l4-1.8" colour={tack} width={1} />
      <Cord d="M60 76q12 2 21.6-6" colour={tack} width={2.2} />
      <Beads d="M63 76.3q10 .6 18-5.7" step={4} width={1} />
      <Cord d="M85.4 64.4Q72 73 54 67" colour={tack} width={0.7} />
      <Beads d="M85.4 64h0M76.2 48.6h0" />
    </>
  );
}
