import type { ReactElement } from 'react';
import { At, DoubleHeaded, Mirrored } from './parts/layout';
import { MOTIFS } from './motifs';
import { DARK_RED, GOLD, GREEN, RED, SKY } from './parts/palette';
import { Beads, Rosette } from './parts/strokes';
import { Sign, type SignProps } from './parts/signs';

const SCROLL = (
  <Mirrored x={50}>
    <path fill={GREEN} strokeWidth={0.45} d="M49 51q-3-7-10-6.6Q41 50 49 51l-6.6-4.4" />
    <path
      fill={GOLD}
      strokeWidth={0.5}
      d="M50 54C45 50 39 55.6 33.6 53.6c-4.6-2-4-7.6-.2-7.6 3 0 3 3.6.4 3.4C36 54 44 46.4 50 50"
    />
  </Mirrored>
);

/** Draws an ace. The German one has two signs and a picture, and the French one a single large sign. */
export function Daus({ suit, pack }: SignProps): ReactElement {
  if (pack === 'french') {
    return (
      <>
        <DoubleHeaded>
          <At x={0} y={-3}>
            {SCROLL}
          </At>
          <Rosette x={50} y={46} scale={0.8} />
        </DoubleHeaded>
        <Sign suit={suit} pack={pack} x={50} y={80} scale={2.5} />
      </>
    );
  }
  return (
    <>
      <DoubleHeaded>
        {SCROLL}
        <Beads d="M50 49h0" colour={RED} width={3} />
        <Sign suit={suit} pack={pack} x={50} y={26} scale={1.85} />
      </DoubleHeaded>
      <ellipse cx={50} cy={80} rx={43} ry={27.5} fill={GOLD} />
      <ellipse
        cx={50}
        cy={80}
        rx={41.4}
        ry={25.9}
        stroke={DARK_RED}
        strokeWidth={1.2}
        strokeDasharray="0 3.01"
      />
      <ellipse cx={50} cy={80} rx={39.8} ry={24.3} fill={SKY} strokeWidth={0.5} />
      <At x={50} y={80} scale={0.96}>
        {MOTIFS[suit]}
      </At>
    </>
  );
}
