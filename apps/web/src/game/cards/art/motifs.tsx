import type { Suit } from '@gaigel/client';
import type { ReactElement } from 'react';
import { At, Mirrored } from './parts/layout';
import {
  BLUE,
  BLUSH,
  BROWN,
  DARK_BLUE,
  DARK_BROWN,
  DARK_GOLD,
  DARK_RED,
  GOLD,
  GREEN,
  INK,
  RED,
  SKIN,
  STEEL,
  STOCK,
  WHITE,
} from './parts/palette';
import { Beads, Cord, Hatching, Rosette, Shade } from './parts/strokes';

const GRAPES =
  'M-3 0h0M2 -.4h0M-7 3h0M6.4 3h0M-2.4 4.6h0M2.4 4.4h0M-5.6 8h0M5 8.4h0M-.4 9h0M-3.6 12.8h0M2.4 13h0M-1 16.6h0M3 17.4h0M.4 21h0';

const WHEAT_GRAINS = [0, 1, 2, 3, 4]
  .map((row) => `M0 ${-3.6 * row}q-4-1-3.6-5.4Q0 ${-3.6 * row - 4} 0 ${-3.6 * row}`)
  .join('');

/** The picture on each Daus, 70 wide and 46 high around the origin. */
export const MOTIFS: Record<Suit, ReactElement> = {
  // The stag of Württemberg.
  E: (
    <Mirrored>
      <Cord
        d="M-3-4C-8-8-20-6-22.6-16M-6.6-6q-1-5 2-9M-11.6-7.4q-2-6 1-12M-16.6-9q-2-5-.4-9M-19-10.4q-6 2-9.4-2"
        colour={WHITE}
        width={1.5}
      />
      <path
        fill={GREEN}
        strokeWidth={0.5}
        d="M-13 18c-1-4-4-3-4-6-2-3-4-1-5-4s-4-1-5-3c-2-2-4-2-5-2 0 3 0 4 2 5-1 3 2 3 3 4 0 3 3 3 4 3 1 3 6 3 10 3L-28 6"
      />
      <path fill={BROWN} d="M0 25.2q-6 0-10.6-.8Q-7 14-6 4H0" />
      <path fill={BROWN} d="M-5-1q-5-5-12-3 2 7 11 6.4z" />
      <path fill={BLUSH} stroke="none" d="M-7 .4q-3-3-7.4-3 2 3.6 7.4 3z" />
      <path fill={WHITE} stroke="none" d="M0 24q-4-4-4.6-11H0z" />
      <path fill={DARK_GOLD} d="M0-5q-6 0-7 5.6C-7.4 5-4 8-3.4 13Q-3 16.4 0 16.4" />
      <path fill={INK} d="M-5.4 2q2.2 0 2.4 2.2Q-5 4-5.4 2zM0 12h-2q0 2 2 2.4" />
      <Hatching d="M-2.2 5q.8 3 .6 5M-7 15l-1 4" />
    </Mirrored>
  ),
  // A jug of Trollinger.
  B: (
    <>
      <At x={-13} y={0}>
        <Cord d="M-6-11C-19-15-18 3-9 6" colour={STEEL} width={2} />
        <path
          fill={STEEL}
          d="M-6.6-17H9L5-12C4-7 11-4 11 5q0 8-5 12l1 2H-7l1-2q-5-4-5-12C-11-4-3-7-6.6-17z"
        />
        <Shade d="M3-12C2-6 8-3 7 6q-1 8-5 13h5l-1-2q5-4 5-12C11-4 4-7 5-12z" />
        <Hatching d="M-5-11.6h9.6M-8-3q8 2.4 16 0M-8 13q8 2.4 16 0" colour={DARK_BLUE} width={1.2} />
        <Rosette x={0} y={6} scale={0.75} petals={BLUE} />
      </At>
      <At x={15} y={-6}>
        <Hatching d="M0-2q0-7-5-10M-1-7c-5 3-8-1-10 2s3 4 2 1" colour={DARK_BROWN} width={1} />
        <path fill={GREEN} d="M0-6q0-6 5-7l1 3 6-2-1 4 7 3-5 2 2 6-6-2-2 4Q1 1 0-6z" />
        <Hatching d="M0-6l14 1M3-6l3-3M4-5l7 5" />
        {GRAPES.split(/(?=M)/).map((grape) => (
          <Beads key={grape} d={grape} colour={DARK_RED} width={4.8} />
        ))}
        <path transform="translate(-.8 -.8)" stroke={BLUSH} strokeWidth={1} d={GRAPES} />
      </At>
    </>
  ),
  // The Swabian pretzel, with thin arms and a split belly.
  H: (
    <>
      <Mirrored>
        <At x={-27} y={4} turn={-14} scale={0.8}>
          <Hatching d="M0-4Q0 10 6 19" colour={DARK_BROWN} width={0.9} />
          <Mirrored>
            <path fill={GOLD} strokeWidth={0.5} d={`${WHEAT_GRAINS}M0-17q-2.4-3 0-6.4`} />
          </Mirrored>
        </At>
      </Mirrored>
      <Mirrored>
        <path
          fill={BROWN}
          d="M0 19C-14 19-22 9-22-2c0-9 5-14 11-14 7 0 11 7 12.4 13L-1.6-2C-3-8-6-12.4-11-12.4c-4 0-7 4-7 10C-18 5-10 9.4 0 9.4"
        />
      </Mirrored>
      <Cord d="M1.6-6C2-1-6 4-13 9" colour={BROWN} width={2.8} />
      <Cord d="M-1.6-5.4C-2-1 6 4 13 9" colour={BROWN} width={2.8} />
      <path fill={STOCK} strokeWidth={0.4} d="M-12 12.6q12 2 24 0-12 7.4-24 0z" />
      <Hatching
        d="M-19 3l.4.6M-16 9h.6M-19.6-6v.6M19 3l-.4.6M16.4 8.4h-.6M19.8-5v.6M-6 11.4h.6M1 11.4h.6M7 11h.6"
        colour={WHITE}
        width={1}
      />
    </>
  ),
  // The sow, for which the aces are named.
  S: (
    <>
      <path fill={GREEN} stroke="none" d="M-29 17q29-5 58 0Q17 25 0 25T-29 17z" />
      <path fill={BLUSH} d="M-12 8l1 9h4l1-9zM12 7l3 10h4L18 6z" />
      <Hatching d="M-23-5c-5 1-8-3-5-5s3 4-3 3.6" width={1} />
      <path
        fill={SKIN}
        d="M-24-1c0-11 11-15 22-15 10 0 17 3 21 8q4 4 10 5l.4 6.4Q23 8 15 8q-2 2-4 2.4L10 19H6l-1.4-8q-9 2-17-.4-2 2-4 3l.4 5.4h-4l-2-8q-2-5-2-12z"
      />
      <path
        fill={DARK_BROWN}
        stroke="none"
        d="M-22.4-7q4-7 14-8.6C-4-9-9-6-12-7s-5 4-10.4 0zM-5 1c0-4 6-5 7-1S-5 6-5 1z"
      />
      <path fill={BLUSH} stroke="none" d="M15 2a3 2.4 0 1 0 0-.1z" />
      <ellipse cx={29.2} cy={0.2} rx={1.8} ry={3.4} fill={BLUSH} />
      <Cord d="M9-14Q4-2 12 9" colour={RED} width={2} />
      <Beads d="M12.6 11.4h0" width={3.6} />
      <path fill={BLUSH} d="M12-10q2-7 10-7 0 7-5 10z" />
      <path d="M26 4q-3 0-4.4-1.6M-12.4 10.6q2-4 0-8M29.4-.8v.4M29.4 1.2v.4" />
      <path strokeWidth={1.7} d="M20.6-3h0M6.8 18.6h2.4M-19.2 18.6h2.4" />
    </>
  ),
};
