import type { Suit } from '@gaigel/client';
import type { ReactElement } from 'react';
import { At } from '../parts/layout';
import {
  BLUE,
  BROWN,
  DARK_BLUE,
  DARK_BROWN,
  DARK_GOLD,
  DARK_GREEN,
  DARK_RED,
  GOLD,
  INK,
  RED,
  SKIN,
  STEEL,
  WHITE,
} from '../parts/palette';
import { Beads, Cord, Hatching } from '../parts/strokes';
import { Face, Moustache } from './face';
import { Standing } from './standing';

export const UNTERS: Record<Suit, ReactElement> = {
  // This is the lansquenet.
  E: (
    <Standing
      sleeve={GOLD}
      vest={RED}
      held={
        <>
          <Cord d="M0 44V-19" colour={BROWN} width={1.6} />
          <path
            fill={STEEL}
            strokeWidth={0.55}
            d="M0-28.5l1.6 7v3q3 0 4.4-3.6 4 7 0 13Q4.6-13 1.6-13v3h-3.2v-3.6Q-5-14-7-11q0-6 5.4-6.6v-3.9z"
          />
        </>
      }
      trim={
        <>
          <Hatching
            d="M31 53l-4 4M32.6 56l-4 4M24 60l-3.4 4M21 72l4 3M68 50.5l5 1M68 54l5 1M82.4 47l-1 5"
            colour={DARK_RED}
            width={1.5}
          />
          <Cord
            d="M39 54l-.6 7M45 55v7M52 55v7M58 54l.6 7M38 66l-.6 5M45 67v4M52 67v4M59 66l.6 5"
            width={1.1}
          />
          <Cord d="M33 75.5h33" colour={DARK_BROWN} width={2.6} />
          <Beads d="M40.4 45.6q8.6 9 18 0" step={2.9} colour={WHITE} width={3.2} />
        </>
      }
    >
      <Face nose="round" brows="stern" mouth="firm" />
      <path
        fill={BROWN}
        strokeWidth={0.5}
        d="M-10-8h5q-2 4-1.6 8-3-3-4 1Q-12.4-4-10-8zM.6 9.6h4q0 4-1.6 6-2-2-2.4-6z"
      />
      <Moustache cut="twirled" hair={BROWN} />
      <path fill={WHITE} d="M4-15C3-23-6-25-13-22c-4 2-5 6-4 9l2-2 1 2 2-3 2 1.6 1-2.6z" />
      <Hatching d="M1-16q-4-7-13-3.6" />
      <path fill={DARK_BLUE} d="M-10-5c-8 0-7-7-1-8.6C-4-18 8-19 13-15c5 3 2 7-4 7.6Q0-8.4-10-5z" />
      <Hatching
        d="M-11-8l1-3M-6-9.6l.8-3.4M-1-10.4l.6-3.8M4-10.6l.4-4M9-10.4l.4-3.4"
        colour={GOLD}
        width={1.3}
      />
    </Standing>
  ),
  // This is the farmer from the Alb, in his three-cornered hat and red waistcoat.
  B: (
    <Standing
      sleeve={WHITE}
      vest={DARK_GREEN}
      held={<Cord d="M0 44V-14M-4.6-27C-6-12 6-12 4.6-27M0-14v-14" colour={DARK_GOLD} width={1.4} />}
      trim={
        <>
          <path fill={RED} d="M43 45q1 18-3 35h19q-4-17-4-35z" />
          <Beads d="M49.5 55v22" step={3.4} colour={WHITE} width={1.6} />
          <Hatching d="M30 53q-5 4-8 9M68 51q5 0 8 1.6M83 46l-1 5" />
          <Hatching d="M40.6 50q.4 14-2.6 27M57.6 50q0 14 3 27" colour={GOLD} width={0.7} />
          <path fill={INK} d="M42.4 44h12.4v4.4l-3.6 2.4 2.6 4-4.3-2.4-4.3 2.4 2.4-4-5.2-2.4z" />
        </>
      }
    >
      <path fill={GOLD} d="M-9-8q-5 8-3 16 3 1.4 6 0H8q2 .6 3.4-1Q12-2 9-8z" />
      <Face nose="snub" brows="kind" mouth="smile" />
      <path fill={GOLD} strokeWidth={0.5} d="M-9.6-8h7Q-4-5-6.4-4q0 7-2.4 11Q-12 0-9.6-8z" />
      <path fill={INK} d="M-8-9v-3c0-10 16-10 16 0v3z" />
      <path fill={DARK_BROWN} d="M-16-9q5-2 7-7Q-2-16 3-9.6 6-15 11-15.4q1 4 5 6.4Q9-8.6 3-6-6-8.6-16-9z" />
      <Hatching d="M-13.6-9.8q3.4-2 5-5Q-2-14.6 3-8q3.4-5.4 7.2-6.2 1 3 3.6 4.6" colour={GOLD} width={0.7} />
    </Standing>
  ),
  // This is the tapster, who winks as Gaigel partners do.
  H: (
    <Standing
      sleeve={WHITE}
      vest={RED}
      held={
        <At x={-2} y={-5} turn={-9}>
          <path fill={GOLD} d="M-11-11H0L.6 8h-12.2z" />
          <Hatching d="M-8.4-5V5M-5.5-5V5M-2.6-5V5" colour={DARK_GOLD} width={1.5} />
          <Cord d="M.6-6C7-7 7 5 .8 5M-11.4 8H.4" colour={STEEL} width={1.3} />
          <path
            fill={WHITE}
            d="M-11-8.6c-3.4-1-2-5.4.6-5 .4-3.4 4.4-3.4 5.4-1.4 2-2 5-.6 4.8 1.6 3 .6 2.4 5-.8 4.6q-2 1-3.4-.2c0 5-3.4 5-3.2.4q-2 1-3.4 0z"
          />
        </At>
      }
      trim={
        <>
          <path fill={WHITE} d="M42 44l-1.6 5 5 1 3.6 9 3.6-9 5-1-1.6-5z" />
          <Hatching d="M49 59v12M39 64h5M54 64h5" width={0.55} />
          <Beads d="M51 60.5v7" step={3.4} width={1.3} />
          <path fill={BLUE} d="M34.4 70q15 3 30 0L68 80H31z" />
          <Hatching d="M40 73l-1 5M46 74v4M53 74v4M59 73l1 5" />
          <path fill={WHITE} d="M35 47.4l6-2.8q2 10 .6 18l-6.6-1q1-8 0-14.2z" />
          <Hatching d="M35.6 57.4l6 .8M35.4 59.4l6 .8" colour={BLUE} width={0.8} />
        </>
      }
    >
      <Face nose="round" brows="sly" mouth="grin" winks />
      <path
        fill={BROWN}
        strokeWidth={0.5}
        d="M-10-8H9.6q.6 2.4-1.4 2L6-7.4 2-6-1-7.2Q-3-5-5.6-5.4q0 4-1.8 5.4-2-2.6-3.4 0Q-12.4-4-10-8z"
      />
      <path fill={DARK_BLUE} d="M9.4-9C9-19 0-22-7-20c-6 2-9 8-8.6 15q2.6-3 4.6-7l1 4z" />
      <Hatching d="M-2-19.6q4 2 6 8M-8-18.6q4 2 5 7M-13-14l3 2" colour={BLUE} width={1.4} />
      <Cord d="M-9.6-7.6Q0-11 9-8.8" colour={RED} width={2.4} />
      <Beads d="M-15.6-3.6h0" colour={RED} width={3.4} />
    </Standing>
  ),
  // This is the fool of the Fasnet.
  S: (
    <Standing
      sleeve={GOLD}
      otherSleeve={BLUE}
      vest={BLUE}
      held={
        <>
          <Cord d="M0 6V-12" colour={BROWN} />
          <path
            fill={RED}
            strokeWidth={0.5}
            d="M0-13l-5 5 3.4-.8L0-6l1.6-2.8L5-8zM-3.4-17Q-4-20-7-20q3-5 7-1.6Q4-25 7-20q-3 0-3.6 3z"
          />
          <circle cy={-15.6} r={3.4} fill={SKIN} strokeWidth={0.5} />
          <Hatching d="M-1.3-16.6v.4M1.3-16.6v.4M-1.4-14.6q1.4 1.4 2.8 0" width={0.6} />
          <Beads d="M-7-19h0M7-19h0" width={1.5} />
        </>
      }
      trim={
        <>
          <path fill={GOLD} d="M49 44h6q5 1 10 3.6-4 12.4 0 24.4l3 8H49z" />
          <path fill={RED} stroke="none" d="M57 62l3.4 5-3.4 5-3.4-5z" />
          <path fill={WHITE} stroke="none" d="M41 62l3.4 5-3.4 5-3.4-5z" />
          <Cord d="M33 76h33" colour={DARK_RED} width={2.4} />
          <path
            fill={RED}
            d="M42 43q-7 2-12 9l8-.6q-1 3 0 7l6.4-4q1.6 4 4.6 6.6 3-2.6 4.6-6.6l6.4 4q1-4 0-7l8 .6q-5-7-12-9z"
          />
          <Beads d="M30 53h0M38 59h0M49 62h0M60 59h0M68 53h0" width={2} />
        </>
      }
    >
      <Face nose="hooked" brows="sly" mouth="grin" />
      <path fill={BLUE} d="M1-7C0-17 6-23 12-21q5 2 5 9c-3-4-7-2-7.4 6z" />
      <path
        fill={RED}
        d="M3-7.4C2-18-5-24-11-21q-5 3-5 10c3-4 6-2 5.6 3-2 7-1 14 4 20l4-1.4C-7 7-8-1-6-6.4z"
      />
      <Cord d="M-7.4-6.4Q1-9.4 9.2-7" />
      <Beads d="M-16-9.6h0M17-10.6h0" width={2.8} />
    </Standing>
  ),
};
