import type { ReactElement, ReactNode } from 'react';
import { At, Mirrored } from '../parts/layout';
import { GOLD, INK, RED, WHITE } from '../parts/palette';
import { Beads, Cord, Hatching, Shade } from '../parts/strokes';
import { Fist } from './fist';

const ermineTails = (...spots: [number, number][]): string =>
  spots.map(([x, y]) => `M${x} ${y}q1.5 2.4 0 3.2-1.5-.8 0-3.2z`).join('');

export const ERMINE_CAPE = (
  <Mirrored x={55}>
    <path
      fill={WHITE}
      d="M55 44H46C37 45 29 48 26.5 57q2.5 3.6 6.5 2.6 3 4 7.5 2.4 3.5 3 7.5 1.4L47 80h4.5L52 60l3-2z"
    />
    <path
      fill={INK}
      stroke="none"
      d={ermineTails([32, 53.5], [37, 49], [39, 56], [45, 57.5], [49.4, 65], [49.2, 72])}
    />
  </Mirrored>
);

export const ERMINE_LAPELS = (
  <Mirrored x={55}>
    <path fill={WHITE} d="M48 42C41 42 33 45 30 50q1 5 6 6-1 4 4 6 2 8 1 18h6.5C48 68 45 56 48 42z" />
    <path
      fill={INK}
      stroke="none"
      d={ermineTails([35, 49], [41, 46.5], [40.5, 54.5], [43.6, 62], [44.3, 70])}
    />
  </Mirrored>
);

export const ORB = (
  <Fist x={33} y={73} flip>
    <Cord d="M0-13v-6M-2.2-16.8h4.4" width={1.2} />
    <circle cy={-8.5} r={5.2} fill={GOLD} />
    <Shade d="M-1-13.6a5.2 5.2 0 0 0 1 10.3q-5-4-1-10.3z" />
    <Cord d="M-4.6-8.8q4.6 2 9.2 0M0-8v-5" colour={RED} width={0.9} />
  </Fist>
);

const SCEPTRE_SHAFT = (
  <>
    <Cord d="M0 8V-24" width={1.8} />
    <Beads d="M0 8V-21" step={14} width={3.2} />
  </>
);

interface Robes {
  mantle: string;
  tunic: string;
  sceptreHead: ReactNode;
  otherHand: ReactNode;
  children: ReactNode;
}

/** Draws what all kings wear and hold. The children are the furs, the jewels and the head. */
export function Robed({ mantle, tunic, sceptreHead, otherHand, children }: Robes): ReactElement {
  return (
    <>
      <path fill={mantle} d="M46 44C34 46 27 50 24 60q-4 9-8 20h76c-1-8-3-16-6-22-3-8-11-12-22-14z" />
      <Shade d="M27 58q-4 12-5 22h5q0-12 4-21zM80 58q4 10 5 22h7q-2-14-6-22z" />
      <Hatching d="M37 62l-2 16M72 62l1 16M24 65l-4 12M82 61l3-1.4M83 63.6l3-1.4M84 66.2l3-1.4M85 68.8l3-1.4M24.6 61l3 1M23.6 63.4l3 1" />
      <path fill={tunic} d="M46 46 44 80h22L64 46z" />
      {children}
      <Mirrored x={55}>
        <path fill={tunic} d="M28 69q-7 2-10 11h12l-.5-4z" />
        <Cord d="M27.6 69.6 28.6 77" colour={WHITE} width={2} />
      </Mirrored>
      {otherHand}
      <Fist x={77} y={71.5} turn={9}>
        {SCEPTRE_SHAFT}
        <At x={0} y={-28}>
          {sceptreHead}
        </At>
      </Fist>
    </>
  );
}
