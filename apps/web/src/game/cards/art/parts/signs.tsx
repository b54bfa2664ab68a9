import type { Suit } from '@gaigel/client';
import type { ReactElement } from 'react';
import { At, type Place } from './layout';
import { BROWN, DARK_BROWN, DARK_GOLD, DARK_GREEN, DARK_RED, GOLD, GREEN, INK, RED, WHITE } from './palette';

export type Pack = 'german' | 'french';

export type Rank = 'A' | 'T' | 'K' | 'O' | 'U' | '7';

// Every sign fits into a square of 20 around the origin, and its outline alone tells it from the others.
const HEART =
  'M0 9.5C-2.5 5-9.3 1.5-9.3-3.8c0-6.2 7.6-7 9.3-1.4 1.7-5.6 9.3-4.8 9.3 1.4C9.3 1.5 2.5 5 0 9.5z';

export const OUTLINES: Record<Pack, Record<Suit, string>> = {
  german: {
    E: 'M0-10.4C.8-9 5.2-8.4 5.2-2.4q0 2.2-.4 3.8C7.4 2 6.6 7.4 1 8l.4 2h-2.8l.4-2c-5.6-.6-6.4-6-3.8-6.6q-.4-1.6-.4-3.8C-5.2-8.4-.8-9 0-10.4z',
    B: 'M0-10.3C1.5-7 4-6.4 4.8-4.4 7-3.8 7-2 7.4-1.2 11 3.5 5.5 9.5.8 5.2L1.5 10h-3l.7-4.8C-5.5 9.5-11 3.5-7.4-1.2-7-2-7-3.8-4.8-4.4-4-6.4-1.5-7 0-10.3z',
    H: HEART,
    S: 'M-2.1-7.1a2.3 2.3 0 1 1 4.2 0 8.3 8.3 0 1 1-4.2 0z',
  },
  french: {
    E: 'M-2.8-1.6a4.5 4.5 0 1 1 5.6 0A4.5 4.5 0 1 1 .9 3.8Q1 8 3.4 9.5h-6.8Q-1 8-.9 3.8a4.5 4.5 0 1 1-1.9-5.4z',
    B: 'M0-10C2.5-5.5 8.6-2.5 8.6 2.2c0 4.8-6 5.5-7.8 1.8Q1 8 3.4 9.5h-6.8Q-1 8-.8 4c-1.8 3.7-7.8 3-7.8-1.8C-8.6-2.5-2.5-5.5 0-10z',
    H: HEART,
    S: 'M0-10Q3.3-4.5 7.8 0 3.3 4.5 0 10-3.3 4.5-7.8 0-3.3-4.5 0-10z',
  },
};

export const FRENCH_COLOURS: Record<Suit, string> = { E: INK, B: INK, H: RED, S: RED };

const GERMAN_SIGNS: Record<Suit, ReactElement> = {
  E: (
    <>
      <g stroke="none">
        <path fill={GOLD} d={OUTLINES.german.E} />
        <path fill={BROWN} d="M0-10.4C.8-9 5.2-8.4 5.2-2.4q0 2.2-.4 3.8H0z" />
      </g>
      <path
        fill={DARK_BROWN}
        d="M-4.8 1.4Q0 .2 4.8 1.4C7.4 2 6.6 7.4 1 8l.4 2h-2.8l.4-2c-5.6-.6-6.4-6-3.8-6.6z"
      />
      <path
        stroke={GOLD}
        strokeWidth={0.55}
        d="M-4.8 2.6q1.2 2 2.4 0 1.2 2 2.4 0 1.2 2 2.4 0 1.2 2 2.4 0M-3.6 4.9q1.2 2 2.4 0 1.2 2 2.4 0 1.2 2 2.4 0"
      />
      <path stroke={WHITE} d="M-3.3-2q-.2-3.2 1.5-4.8" />
    </>
  ),
  B: (
    <>
      <g stroke="none">
        <path fill={GREEN} d={OUTLINES.german.B} />
        <path
          fill={DARK_GREEN}
          d="M0-10.3C1.5-7 4-6.4 4.8-4.4 7-3.8 7-2 7.4-1.2 11 3.5 5.5 9.5.8 5.2L1.5 10H0z"
        />
      </g>
      <path strokeWidth={0.45} d="M0-7V6M0 4Q-4 4-6.4 1.8M0 1Q-3 .6-5-1.8M0-2q-1.6-.6-2.8-2.6" />
      <path stroke={GREEN} strokeWidth={0.5} d="M.6 4Q4 4 6.4 1.8M.6 1Q3 .6 5-1.8M.6-2.2q1.2-.6 2.2-2.4" />
    </>
  ),
  H: (
    <>
      <g stroke="none">
        <path fill={RED} d={HEART} />
        <path fill={DARK_RED} d="M0-5.2c1.7-5.6 9.3-4.8 9.3 1.4C9.3 1.5 2.5 5 0 9.5z" />
      </g>
      <path stroke={WHITE} d="M-7.2-3.6q0-2.6 2.2-3" />
      <path
        strokeWidth={0.3}
        d="M8.4-4.6H6.6M8.4-3H6M7.9-1.4H5.2M7 .2H4.4M5.7 1.8H3.4M4.2 3.4H2.4M2.8 5H1.4"
      />
    </>
  ),
  S: (
    <>
      <g stroke="none">
        <path fill={GOLD} d={OUTLINES.german.S} />
        <path fill={DARK_GOLD} d="M2.1-7.1a8.3 8.3 0 0 1-2.1 16.3C6 6 6.5-3 2.1-7.1z" />
      </g>
      <path fill={RED} strokeWidth={0.5} d="M-8-1.4Q0 .6 8-1.4q.6 1.8.1 3.8Q0 4.4-8.1 2.4q-.5-2 .1-3.8z" />
      <path stroke={WHITE} strokeWidth={1.1} d="M-5.6 1h0M-2.8 1.4h0M0 1.5h0M2.8 1.4h0M5.6 1h0" />
      <path stroke={WHITE} d="M-5.6-3.2q1-1.6 2.6-2.1" />
      <path strokeWidth={0.9} d="M0 6v3" />
      <path strokeWidth={1.9} d="M0 5.8h0M0-8.1h0" />
    </>
  ),
};

export interface SignProps {
  suit: Suit;
  pack: Pack;
}

export function Sign({ suit, pack, ...place }: SignProps & Place): ReactElement {
  return (
    <At {...place}>
      {pack === 'german' ? (
        <g strokeWidth={0.7 / Math.sqrt(place.scale ?? 1)}>
          {GERMAN_SIGNS[suit]}
          <path d={OUTLINES.german[suit]} />
        </g>
      ) : (
        <path fill={FRENCH_COLOURS[suit]} stroke="none" d={OUTLINES.french[suit]} />
      )}
    </At>
  );
}
