import type { Suit } from '@gaigel/client';
import type { ReactElement } from 'react';
import { At, Mirrored } from '../parts/layout';
import {
  BLUE,
  BROWN,
  DARK_BROWN,
  DARK_GOLD,
  DARK_GREEN,
  DARK_RED,
  GOLD,
  PARCHMENT,
  RED,
  STEEL,
  WHITE,
} from '../parts/palette';
import { Beads, Cord, Hatching, Shade } from '../parts/strokes';
import { Face, Moustache } from './face';
import { Fist } from './fist';
import { ERMINE_CAPE, ERMINE_LAPELS, ORB, Robed } from './robed';

const HEAD = { x: 54, y: 33, scale: 1.12 };

const CROWN_BAND = (
  <>
    <path fill={GOLD} d="M-10.4-10.6Q0-13 10.4-10.6L10-6.4Q0-8.6-10-6.4z" />
    <Beads d="M-7.4-8.9Q0-10.4 8-8.8" step={7.4} colour={RED} width={1.5} />
    <Beads d="M-3.7-9.5h8" step={7.4} colour={WHITE} width={0.8} />
  </>
);

export const KINGS: Record<Suit, ReactElement> = {
  // This is the old emperor.
  E: (
    <Robed
      mantle={RED}
      tunic={BLUE}
      otherHand={ORB}
      sceptreHead={
        <path
          fill={GOLD}
          d="M0-8q3.4 4 1.2 8C3-4 7.4-1.6 4.4 1.8 4-.2 2 1 2 3.4h-4C-2 1-4-.2-4.4 1.8-7.4-1.6-3-4-1.2 0q-2.2-4 1.2-8zM-2.8 3.4h5.6V5h-5.6z"
        />
      }
    >
      {ERMINE_CAPE}
      <Beads d="M55 66v12" step={4} />
      <At {...HEAD}>
        <path fill={STEEL} d="M-9-8c-4 3-3 7-4.4 10s-.6 5 0 6c-1 4 3 6 6 4h15c4 1 6-2 4.6-5C14 2 12-4 9-8z" />
        <Face nose="hooked" brows="stern" />
        <path
          fill={WHITE}
          d="M-8.5-7q2.6 3 1.5 8 1 5 5 5l5-1 4 .6q1.8-1 2.2-4C12 8 10 12 9.4 15 8 20 5 21 3.4 26 1 23-1.6 23-3 19-7 17-7 14-8.4 11q-2-8-.1-18z"
        />
        <Hatching d="M-6.4 8q.4 4 2.6 7M-2.6 11q0 5 2.6 8M1.4 12q-.8 4 1.6 10M5 11.5q.8 4-.6 7.5M8 10l-.8 4M-11 0q-1 4 0 9" />
        <path stroke={DARK_RED} strokeWidth={1} d="M1.6 8.4h2.6" />
        <Moustache cut="drooping" hair={STEEL} />
        <path fill={RED} d="M-9.5-10C-16-20-6-22.5 0-19.5 6-22.5 16-20 9.5-10z" />
        <Cord
          d="M-9.6-10.5C-15.5-20-6-22.5 0-19.4 6-22.5 15.5-20 9.6-10.5M0-11v-13M-1.6-22.6h3.2"
          width={1.3}
        />
        <Mirrored>
          <path fill={GOLD} strokeWidth={0.5} d="M-8-11q0-3 2.4-5Q-3-14-2.8-11z" />
        </Mirrored>
        {CROWN_BAND}
      </At>
    </Robed>
  ),
  // This is the warrior.
  B: (
    <Robed
      mantle={DARK_GREEN}
      tunic={STEEL}
      otherHand={
        <Fist x={32} y={72.5} turn={-3} flip>
          <path fill={STEEL} strokeWidth={0.55} d="M-1.8-6v-27L0-38l1.8 5v27M0-7v-25" />
          <Cord d="M-5.6-7.4q5.6 2.6 11.2 0" width={1.6} />
        </Fist>
      }
      sceptreHead={
        <>
          <path fill={GOLD} d="M0-8 1.4-5 4.6-3 3.6 2 1.4 5h-2.8L-3.6 2l-1-5 3.2-2z" />
          <Hatching d="M-1.4-5q-1 5 .4 10M1.4-5q1 5-.4 10" width={0.5} />
        </>
      }
    >
      <Shade d="M55 48h9l2 32H55z" />
      <Hatching d="M55 50v28M46 70q9 5 18 0M46 74q9 5 18 0" width={0.55} />
      <Cord d="M46 53 64 70" colour={RED} width={4} />
      {ERMINE_LAPELS}
      <At {...HEAD} flip>
        <path fill={BROWN} d="M-9-8c-4 4-5 11-4 17q3 2.6 7 1H8q3 .6 4-1.4Q13-2 9-8z" />
        <Face nose="straight" brows="stern" />
        <path
          fill={BROWN}
          d="M-8.5-7q3 2 1.7 7.6Q-6 6-2 6.4L3 5l4 1q1.8-1.4 2.2-4.4C11 8 10 15 7 20q-3-1-4.4-4Q1 19-2.6 20C-7 15-10 8-8.5-7z"
        />
        <Hatching d="M-6.4 7q.6 5 3.4 9M-2.4 10q0 3 1 6M2.6 11v5M6.6 10q.6 3 0 6M-10.6-2q-1 5-.4 10" />
        <path stroke={DARK_RED} strokeWidth={1} d="M1.4 8.4h3" />
        <Moustache cut="drooping" hair={DARK_BROWN} />
        <path fill={DARK_GOLD} d="M-9-10l1.6-9L0-12l7.4-7L9-10z" />
        <path fill={GOLD} d="M-10.2-10-13-20.5-7.4-14-4.4-21.5 0-14.4l4.4-7.1 3 7.5 5.6-6.5L10.2-10z" />
        <Beads d="M-13-21h0M-4.4-22h0M4.4-22h0M13-21h0" colour={WHITE} />
        {CROWN_BAND}
      </At>
    </Robed>
  ),
  // This is the young king.
  H: (
    <Robed
      mantle={DARK_RED}
      tunic={GOLD}
      otherHand={
        <Fist x={33} y={72.5} flip>
          <Cord d="M0-8V6M-3 6.5h6" />
          <path fill={GOLD} d="M-5-16H5C5-10 3-8 0-7.4-3-8-5-10-5-16z" />
          <ellipse cy={-16} rx={5} ry={1.3} fill={DARK_RED} />
          <Beads d="M-2.4-12h5" step={2.4} colour={BLUE} width={0.8} />
        </Fist>
      }
      sceptreHead={
        <>
          <Cord d="M0-2v-6M-2-5.8h4" width={1.1} />
          <circle cy={1} r={3.8} fill={GOLD} />
          <circle cy={1} r={1.7} fill={RED} strokeWidth={0.4} />
        </>
      }
    >
      {ERMINE_CAPE}
      <Beads d="M42 47q13 24 26 0" step={2.7} />
      <path fill={RED} d="M55 60l3 4-3 4-3-4z" />
      <At {...HEAD}>
        <path
          fill={GOLD}
          d="M-9-8c-4 2-3 5-4.6 7.4s-.4 4-.6 5.6c-2 4 1 8 6 7H8c5 1 7-3 5-6.4C14 2 12-4 9-8z"
        />
        <Hatching d="M-11-3q-1.6 3 0 5t-.6 5q0 3 2.4 2.4M10.6 0q1 3 0 5t0 4.6" />
        <Face nose="straight" brows="kind" mouth="smile" />
        <path
          fill={DARK_GOLD}
          strokeWidth={0.5}
          d="M-7.6 5q3 5 7 5.4 2.6-1.4 5 0Q7 9 8.4 5.4 8 12 3.4 17-6 14-7.6 5z"
        />
        <Hatching d="M0 12l1.4 2M3 11.6v3M-3 11l1 1.4" />
        <Moustache cut="twirled" hair={DARK_GOLD} />
        <path fill={GOLD} strokeWidth={0.5} d="M-9-7.5h5Q-5-4-7-3q.6 3-2 4z" />
        <path fill={RED} d="M-9-10c-1-13 19-13 18 0z" />
        <Mirrored>
          <path
            fill={GOLD}
            strokeWidth={0.6}
            d="M0-23.5c-2.6 1.6-2.4 4-1.2 5.2-3.4-2-4.6 2.6-.6 2.5C-3-12-8-12-9.2-15c3.4-.6 1.6-4.4-1-2.6.6-2-1-3.6-3.2-3.6q0 6 3.2 11.2H0"
          />
        </Mirrored>
        {CROWN_BAND}
      </At>
    </Robed>
  ),
  // This is the rich, merry king.
  S: (
    <Robed
      mantle={BLUE}
      tunic={RED}
      otherHand={
        <Fist x={33} y={73} flip>
          <path fill={WHITE} d="M-2.4-15h4.8V6.5h-4.8z" />
          <ellipse cy={-15} rx={2.4} ry={1.2} fill={PARCHMENT} />
          <Cord d="M-2.2-9.5h4.4" colour={RED} width={1} />
        </Fist>
      }
      sceptreHead={
        <>
          <path
            fill={GOLD}
            d="M0-8 1.4-4.2 5-5.4 3.6-1.8 6.6.4 2.8 1.2 3 5 0 2.8-3 5l.2-3.8-3.8-.8 3-2.2L-5-5.4l3.6 1.2z"
          />
          <circle cy={-0.9} r={1.7} fill={BLUE} strokeWidth={0.4} />
        </>
      }
    >
      <Hatching
        d="M46 60l18 18M46 68l10 10M52 58l12 12M64 60 46 78M64 68 54 78M58 58 46 70"
        colour={GOLD}
        width={0.6}
      />
      {ERMINE_LAPELS}
      <Beads d="M46 52q9 20 18 0" step={2.8} width={2} />
      <Beads d="M55 66h0" width={5} />
      <At {...HEAD} flip>
        <path
          fill={DARK_BROWN}
          d="M-9-8c-4 1-4 4-3.4 5.4-2.4 2-1.6 5 0 6-.6 3 2 4.6 4.4 4H9c4 0 4-4 3-5 1.6-3 0-8-3-10.4z"
        />
        <Face nose="round" brows="kind" />
        <path
          fill={DARK_BROWN}
          d="M-8.5-7q2.6 3 1.3 8Q-6 6.6-2 6.4L3 5l4 1q1.8-1 2.2-3.6c2.6 2 2.4 5 1.4 6.2 1 3-.6 5-2.4 5.2 0 3-3 4-4.8 3.2-2 2-5 1-5.8-.6-3 .6-5.2-1.4-5-3.6-3-1-3.4-4-2.4-5.6z"
        />
        <Hatching
          d="M-7 7q0 2.6 2 2.6M-4.4 12q.6 2 2.6 1.6M.6 13q1.4 2 3 .4M5.6 12.4q2 0 2.2-2"
          colour={DARK_GOLD}
          width={0.5}
        />
        <path fill={WHITE} strokeWidth={0.4} d="M-.2 7h6Q3 12-.2 7z" />
        <Moustache cut="twirled" hair={BROWN} />
        <path fill={BLUE} d="M-10-10C-14-25 14-25 10-10z" />
        <Beads d="M0-22.4h0" width={2.6} />
        <path
          fill={GOLD}
          d="M-10.2-10-12.4-17.5q4 5 6.2-.6 3 5.4 6.2-1 3.2 6.4 6.2 1 2.2 5.6 6.2.6L10.2-10z"
        />
        <Beads d="M-12.4-18h0M-6.2-18.4h0M6.2-18.4h0M12.4-18h0" colour={WHITE} width={1.4} />
        {CROWN_BAND}
      </At>
    </Robed>
  ),
};
