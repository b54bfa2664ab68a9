import type { Suit } from '@gaigel/client';
import type { ReactElement } from 'react';
import { At, Mirrored } from '../parts/layout';
import {
  BLUE,
  BROWN,
  DARK_BLUE,
  DARK_BROWN,
  DARK_GREEN,
  GOLD,
  GREEN,
  RED,
  SKIN,
  WHITE,
} from '../parts/palette';
import { Beads, Cord, Hatching, Rosette } from '../parts/strokes';
import { Face } from './face';
import { Fist } from './fist';

interface Lady {
  gown: string;
  bodice: string;
  hair: string;
  bloom: string;
  face: ReactElement;
  headdress: ReactElement;
}

function Queen({ gown, bodice, hair, bloom, face, headdress }: Lady): ReactElement {
  return (
    <>
      <path fill={hair} d="M52 19c-12 0-14 10-14 17s-4 9-2 15h33c2-6-3-9-3-15s-2-17-14-17z" />
      <Hatching d="M41 33q0 6-2 12M63.6 34q0 6 2.4 11" />
      <path fill={SKIN} d="M46 41q0 6-10 8v12h33V49q-12-2-12.4-8z" />
      <Mirrored x={52.5}>
        <path fill={gown} d="M28 59q-6 10-8 21h16l3-20z" />
        <path fill={gown} d="M52.5 58Q43 58 38 49l-3 11q5 9 4 20h13.5" />
        <path fill={bodice} d="M52.5 58q-4 0-7.5-2 1 12 4 24h3.5" />
        <path fill={gown} d="M38 48.5c-9-1-14 7-11 13q5 3 10 0 3-6 1-13z" />
        <Hatching d="M34.6 51q-4 3-4.6 9M36.4 53q-2 3-2.4 8" colour={bodice} width={1.2} />
        <Beads d="M52.5 58Q43 58 38.4 49" step={2.1} colour={WHITE} width={2} />
      </Mirrored>
      <Hatching d="M48 62l8.4 4-7 4 6 4M57 62l-8.4 4 7 4-6 4" width={0.5} />
      <At x={52} y={33} scale={1.04}>
        {face}
        <path
          fill={hair}
          strokeWidth={0.55}
          d="M2-8.4Q-1-4-6.4-3.6-6 2-9 5c-5-9-1-17.6 9-17.6S12-4 9.4 0Q9-6 2-8.4z"
        />
        <Beads d="M-7.6 6h0" colour={WHITE} />
        {headdress}
      </At>
      <Beads d="M46 46.4q6 6.6 12 0" step={2} colour={bloom} width={1.2} />
      <Fist x={74} y={71} turn={14} scale={0.9}>
        <Cord d="M0 7V-24" colour={GREEN} width={0.9} />
        <path fill={GREEN} strokeWidth={0.5} d="M0-9q1-7 7-8 0 7-7 8zM0-15q-5-1-5.6-6.4Q0-20 0-15z" />
        <Rosette x={0} y={-28} petals={bloom} />
      </Fist>
      <path fill={WHITE} d="M78.4 68.6l3.6.4-1 8-4-1.4z" />
    </>
  );
}

const CORONET = (
  <>
    <path fill={GOLD} d="M-7.6-10.4-10-18.6l5.4 3.6L0-21.6 4.6-15l5.4-3.6-2.4 8.2Q0-12.4-7.6-10.4z" />
    <Beads d="M-10-19h0M0-22h0M10-19h0M0-14.4h0" colour={WHITE} />
  </>
);

const DIADEM = (
  <>
    <path fill={GOLD} d="M-9-9.4Q-10-17-4-17q2-1 4-4.4Q2-18 4-17q6 0 5 7.6Q0-13.4-9-9.4z" />
    <Beads d="M-5.6-13.6Q0-16.4 6-13.4" step={5.8} colour={RED} />
  </>
);

/** The French pack's ladies, who take the place of the Obers. */
export const QUEENS: Record<Suit, ReactElement> = {
  E: (
    <Queen
      gown={DARK_BLUE}
      bodice={GOLD}
      hair={BROWN}
      bloom={WHITE}
      headdress={CORONET}
      face={<Face nose="straight" brows="kind" mouth="lips" />}
    />
  ),
  B: (
    <Queen
      gown={DARK_GREEN}
      bodice={WHITE}
      hair={DARK_BROWN}
      bloom={BLUE}
      headdress={DIADEM}
      face={<Face nose="straight" brows="sly" mouth="lips" />}
    />
  ),
  H: (
    <Queen
      gown={RED}
      bodice={WHITE}
      hair={GOLD}
      bloom={RED}
      headdress={CORONET}
      face={<Face nose="snub" brows="kind" mouth="lips" />}
    />
  ),
  S: (
    <Queen
      gown={GOLD}
      bodice={RED}
      hair={BROWN}
      bloom={WHITE}
      headdress={DIADEM}
      face={<Face nose="snub" brows="sly" mouth="lips" />}
    />
  ),
};
