import type { ReactElement, ReactNode } from 'react';
import { At } from '../parts/layout';
import { GOLD } from '../parts/palette';
import { Beads, Hatching, Shade } from '../parts/strokes';
import { Fist } from './fist';
import { Croup, Forehand, type HorseColours } from './horse';

interface Rider {
  coat: string;
  facings: string;
  horse: HorseColours;
  weapon: ReactNode;
  chest: ReactNode;
  children: ReactNode;
}

/** The Ober rides, as he does in the Württemberg pattern. The children are his head. */
export function Mounted({ coat, facings, horse, weapon, chest, children }: Rider): ReactElement {
  return (
    <>
      {weapon}
      <Croup {...horse} />
      <path fill={coat} d="M41 45c-8 1-12 3-12 9l3 26h30l3-26c-1-6-6-8-13-9z" />
      {chest}
      <At x={47} y={33.2} scale={1.04}>
        {children}
      </At>
      <path fill={facings} d="M40.4 43q6 4.4 12 2l.6 3.4q-7 3-13.4-1.4z" />
      <Forehand {...horse} />
      <path fill={coat} d="M32 48c-5 2-7 12-7.4 19 0 3 2 5 5 5.2L46 71.6V64l-12-.4q3-7 3-12z" />
      <Shade d="M25.4 61q-3 11 4.2 11.2L46 71.6V69H31q-5 0-5.6-8z" />
      <Hatching d="M34 63.6l-3.6.8M33.6 62l-3-1" />
      <Fist x={52} y={67.4} flip scale={0.9} />
      <path fill={facings} d="M42 63.2l5.4.6v7.4l-5.4 1.4z" />
      <Beads d="M44.6 66v4" step={3.4} width={0.8} />
      <path fill={GOLD} d="M28 51.5l-1 5q5 2.4 9.4-.5l.4-5z" />
      <Hatching d="M29.6 53l-.6 4M31.6 53l-.3 4.4M33.4 53v4M35.2 52v4.4" />
      <path fill={GOLD} d="M40 46.4c-5-.4-12 1-12.4 5q5 3 9.4 0z" />
    </>
  );
}
