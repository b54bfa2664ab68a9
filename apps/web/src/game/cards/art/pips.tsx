import type { ReactElement } from 'react';
import { At, DoubleHeaded, Mirrored, type Place } from './parts/layout';
import { DARK_GREEN, GREEN, RED } from './parts/palette';
import { Beads, Hatching, Rosette } from './parts/strokes';
import { type Rank, Sign, type SignProps } from './parts/signs';

type PipRank = Extract<Rank, 'T' | '7'>;

function Sprig(place: Place): ReactElement {
  return (
    <At {...place}>
      <path fill={GREEN} strokeWidth={0.45} d="M0 0Q-3.6-4 0-9 3.6-4 0 0v-6" />
    </At>
  );
}

// Each entry is the upper left quarter of a vine, which is mirrored to fill the card.
const VINES: Record<PipRank, ReactElement> = {
  T: (
    <>
      <Hatching
        d="M50 80V12M50 40c-1-7-10-4-10.5-11M50 68c-1-8-10-5-10.5-12M50 80H20"
        colour={DARK_GREEN}
        width={1.2}
      />
      <Hatching
        d="M48 78c-5-5-7-13-15-13-6 0-6 6-2 6 2 0 2-2 1-2.6M20 80c-5 0-4-8-8-8-3 0-3 4-.4 3.6"
        colour={DARK_GREEN}
        width={0.7}
      />
      <Sprig x={44} y={34} turn={-100} scale={0.8} />
      <Sprig x={43} y={61} turn={-88} scale={0.8} />
      <Sprig x={50} y={14} scale={0.8} />
    </>
  ),
  7: (
    <>
      <Hatching d="M50 72V30M50 71c-2-6-11-2-11.5-9" colour={DARK_GREEN} width={1.2} />
      <Hatching
        d="M50 42c-2-9-16-6-17-13 0-4 5-4 4.6-.6M44 80h-4C30 80 28 68 19 69c-7 1-6 9-1 8 3-1 2-4 0-3.6"
        colour={DARK_GREEN}
        width={0.8}
      />
      <Sprig x={42} y={34.6} turn={-105} scale={0.85} />
      <Sprig x={28} y={73.6} turn={-15} scale={0.9} />
      <Sprig x={34} y={80} turn={-90} />
      <Beads d="M10 80h0" colour={RED} />
    </>
  ),
};

// These are the pips of the card's upper half. Both ranks have further pips on the middle line.
const PIPS: Record<PipRank, Place[]> = {
  T: [
    { x: 39.5, y: 21 },
    { x: 60.5, y: 21 },
    { x: 39.5, y: 48 },
    { x: 60.5, y: 48 },
  ],
  7: [
    { x: 50, y: 22 },
    { x: 38.5, y: 53 },
    { x: 61.5, y: 53 },
  ],
};

/** The pips are smaller than the sign of the index, so that nobody counts it among them. */
export function Pips({ suit, pack, rank }: SignProps & { rank: PipRank }): ReactElement {
  const pip = (place: Place): ReactElement => (
    <Sign key={`${place.x} ${place.y}`} suit={suit} pack={pack} scale={rank === 'T' ? 0.9 : 1} {...place} />
  );
  const middle = rank === 'T' ? [28, 72] : [50];
  return (
    <>
      {pack === 'german' && (
        <DoubleHeaded>
          <Mirrored x={50}>{VINES[rank]}</Mirrored>
        </DoubleHeaded>
      )}
      {pack === 'german' && rank === 'T' && <Rosette x={50} y={80} />}
      <DoubleHeaded>{PIPS[rank].map(pip)}</DoubleHeaded>
      {middle.map((x) => pip({ x, y: 80 }))}
    </>
  );
}
