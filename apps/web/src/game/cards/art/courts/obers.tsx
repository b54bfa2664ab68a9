import type { Suit } from '@gaigel/client';
import type { ReactElement } from 'react';
import {
  BLUE,
  BLUSH,
  BROWN,
  DARK_BLUE,
  DARK_BROWN,
  DARK_GOLD,
  DARK_GREEN,
  DARK_RED,
  GOLD,
  GREEN,
  INK,
  RED,
  STEEL,
  WHITE,
} from '../parts/palette';
import { Beads, Cord, Hatching, Shade } from '../parts/strokes';
import { Face, Moustache } from './face';
import { Mounted } from './mounted';

export const OBERS: Record<Suit, ReactElement> = {
  // This is the general.
  E: (
    <Mounted
      coat={DARK_BLUE}
      facings={RED}
      horse={{ coat: WHITE, mane: DARK_GOLD, tack: RED }}
      weapon={<path fill={STEEL} d="M64 52l3.8-38L69.8 9l1 5.2L67 52zM69.3 15l-3.6 34" strokeWidth={0.55} />}
      chest={
        <>
          <path fill={RED} d="M40 48h17l-3 32H43z" />
          <Beads d="M43.4 52.5l1.2 26M53.4 52.5l-1 26" step={4} width={1.3} />
          <Cord d="M33 76.5h22" colour={WHITE} width={3} />
        </>
      }
    >
      <Face nose="hooked" brows="stern" mouth="firm" />
      <path
        fill={STEEL}
        strokeWidth={0.5}
        d="M-10-8h5q-1 4-.6 7Q-5 4-3.4 6.4-8 7-7.6-1q-2-2-3 .6-1.4-4 .6-7.6z"
      />
      <path fill={WHITE} d="M3-19c-2-6-10-7-15-3 3 0 4 1 4 1q-3 .6-4 3c5-2 9 0 12 1z" />
      <path fill={INK} d="M-16-4C-11-9-9-19.6 0-19.6S11-9 16.4-4.6Q0-9.6-16-4z" />
      <Hatching d="M-14-5.8C-10-10-8-18.2 0-18.2S10-10 14.4-6.2" colour={GOLD} width={1.1} />
      <circle cx={3} cy={-12.6} r={2.3} fill={RED} stroke={WHITE} />
    </Mounted>
  ),
  // This is the huntsman.
  B: (
    <Mounted
      coat={GREEN}
      facings={DARK_GREEN}
      horse={{ coat: BROWN, mane: DARK_BROWN, tack: GOLD }}
      weapon={
        <>
          <Cord d="M65 52 68 22M65.6 23.6l4.6.4" colour={BROWN} />
          <path fill={STEEL} d="M68 22.5q-4.4-5 1.4-14.5 3.8 10-1.4 14.5l1-10" strokeWidth={0.55} />
        </>
      }
      chest={
        <>
          <Cord d="M57 48 36 76" colour={DARK_BROWN} width={3} />
          <Cord d="M33 76.5h22" colour={DARK_BROWN} width={3} />
          <circle cx={48} cy={57.5} r={4.2} strokeWidth={2.4} />
          <circle cx={48} cy={57.5} r={4.2} stroke={GOLD} strokeWidth={1.4} />
          <path fill={GOLD} strokeWidth={0.5} d="M48 61q-5 0-6.4-6.4l-3.4 4.6q4 3.6 9.8 3.3z" />
        </>
      }
    >
      <Face nose="straight" brows="sly" />
      <path
        fill={DARK_BROWN}
        strokeWidth={0.5}
        d="M-10-8h4.6q-1.6 5-1 9Q-5 7-2 6.4L3 5l4 1 2-3q0 8-5.4 11.6C-4 14-8 9-7.8-1q-2-2-3 .6Q-12-4-10-8z"
      />
      <path stroke={BLUSH} strokeWidth={1.1} d="M1.4 8.4h3" />
      <Moustache cut="drooping" hair={BROWN} />
      <path fill={DARK_GREEN} d="M-9-9l2.4-10q4 1.6 6.6 0 3-1.4 6 0L9-9z" />
      <path fill={RED} d="M-8.2-12.6q8-2 16.2 0L9-9H-9z" />
      <path fill={WHITE} strokeWidth={0.5} d="M-6-10C-13-11-16-17-14-24c2 4 8 5 8 14q-4-4-6.4-10" />
      <path fill={DARK_GREEN} d="M-14.4-10Q-4-8.4 2-10q8-1 14 3.6Q8-7.6 0-6.4-11-4.4-14.4-10z" />
    </Mounted>
  ),
  // This is the hussar.
  H: (
    <Mounted
      coat={RED}
      facings={DARK_BLUE}
      horse={{ coat: STEEL, mane: DARK_BROWN, tack: DARK_BLUE }}
      weapon={<path fill={STEEL} d="M64 52C70 36 69 20 63 8c9 9 10 28 4 44z" strokeWidth={0.55} />}
      chest={
        <>
          <Cord d="M39 52.5q9 2 19-.4M39 56.5q9 2 18-.4M39 60.5q9 2 17-.4" width={1} />
          <Beads d="M48.4 53.4v9" step={4} colour={WHITE} width={1.3} />
          <Cord d="M33 76.5h22" width={3} />
        </>
      }
    >
      <Face nose="snub" brows="kind" mouth="firm" />
      <path fill={INK} d="M-10-8h4.4q-1.6 4-.8 9.4L-7.8-1q-2-1.4-2.8 0Q-11.6-4-10-8z" />
      <Moustache cut="twirled" hair={INK} />
      <path fill={DARK_BROWN} d="M-9.8-6q-1.8-7-.8-13.4Q0-23 10.4-19.4q1 6-.8 12.8Q0-8.4-9.8-6z" />
      <Hatching d="M-6-18v2M-2-19v2M2-19v2M8-17v2M-4-11v2M0-10v1M7-11v2M-8-10v2" colour={BROWN} width={0.7} />
      <path fill={RED} d="M1-21.4C-8-25-15-21-14.4-10-10-12-8-19 1-21.4z" />
      <Cord d="M-9.8-14Q0-9 10-15" width={0.8} />
      <path fill={WHITE} strokeWidth={0.5} d="M5-17q-3-4 .6-8 3 4-.6 8z" />
      <Beads d="M5-16.4h0M-14.4-9h0" width={2.2} />
    </Mounted>
  ),
  // This is the cuirassier.
  S: (
    <Mounted
      coat={WHITE}
      facings={BLUE}
      horse={{ coat: DARK_GOLD, mane: WHITE, tack: DARK_RED }}
      weapon={
        <>
          <Cord d="M65 52 68.4 15" colour={RED} width={1.2} />
          <path fill={STEEL} d="M68.4 17l-1.8-2.6L69 7.5l1.2 7.2z" strokeWidth={0.55} />
          <Beads d="M68.2 18h0" width={2.2} />
        </>
      }
      chest={
        <>
          <path fill={GOLD} d="M39 47h16q4 6 5 12l-3 17q-12 3-24-1z" />
          <Shade d="M50 48q3 14-1 29l8-1 3-17q-1-6-5-12z" />
          <Hatching d="M50 49q3 14-1 28" width={0.55} />
          <Cord d="M38 49q8 12 19 17" colour={DARK_BLUE} width={3} />
          <Beads d="M41 53q6 7 14 12" step={4} colour={WHITE} width={0.9} />
        </>
      }
    >
      <Face nose="round" brows="stern" mouth="firm" />
      <Moustache cut="drooping" hair={DARK_GOLD} />
      <path fill={RED} d="M7-15c4-6-2-10-9-9-9 1-14 8-13 19q1 4-1 8c6-1 6-6 7-12z" />
      <Hatching d="M2-22q-12 0-15 13M-12-5q0 3-1 5" />
      <path fill={STEEL} d="M-11.6-1.6q1-2 1-6C-11-21 9.6-21.4 9.6-8.6L14-5.4Q2-8-6-6z" />
      <Shade d="M2-18c6 2 7.6 5 7.6 9.4H5Q5-14 2-18z" />
      <Cord d="M-9.8-7.4Q0-10.4 9.4-8.4" />
      <Beads d="M-8-5.6C-9 5-6 10 1 11.8" step={1.7} width={1.1} />
    </Mounted>
  ),
};
