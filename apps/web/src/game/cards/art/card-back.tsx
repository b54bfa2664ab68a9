import { memo, type ReactElement } from 'react';
import { DoubleHeaded, Mirrored, BlankCard } from './parts/layout';
import { DARK_GOLD, DARK_GREEN, DARK_RED, GOLD, GREEN, RED, STOCK } from './parts/palette';
import { Beads, Cord, Hatching, Rosette } from './parts/strokes';

const COLUMNS = 8;
const ROWS = 14;

/** Returns one path that repeats a shape on a grid of 10, so that no SVG pattern with an id is needed. */
function tiled(shape: string, inset: number): string {
  const columns = COLUMNS - inset;
  return Array.from({ length: columns * (ROWS - inset) }, (_, cell) => {
    const x = 15 + 5 * inset + 10 * (cell % columns);
    const y = 15 + 5 * inset + 10 * Math.floor(cell / columns);
    return `M${x} ${y}${shape}`;
  }).join('');
}

const STARS = tiled('m0-5q1 4 5 5-4 1-5 5-1-4-5-5 4-1 5-5z', 0);
const DOTS = tiled('h0', 1);

export const CardBack = memo(function CardBack(): ReactElement {
  return (
    <BlankCard>
      <rect x={4.5} y={4.5} width={91} height={151} rx={4.5} fill={DARK_RED} stroke="none" />
      <rect x={7.5} y={7.5} width={85} height={145} rx={2} stroke={GOLD} strokeWidth={0.8} />
      <path fill={RED} stroke={DARK_GOLD} strokeWidth={0.4} d={STARS} />
      <path stroke={STOCK} strokeWidth={1.6} d={DOTS} />
      <path
        fill={DARK_RED}
        stroke={GOLD}
        strokeWidth={0.8}
        d="M50 34C58 47 80 55 80 80s-22 33-30 46C42 113 20 105 20 80s22-33 30-46z"
      />
      <path
        fill={STOCK}
        d="M50 40C58 51 76.5 58 76.5 80S58 109 50 120C42 109 23.5 102 23.5 80S42 51 50 40z"
      />
      <DoubleHeaded>
        <Mirrored x={50}>
          <path
            fill={DARK_GREEN}
            strokeWidth={0.5}
            d="M49 74C48 66 42 62 35 64c1 7 7 10 14 10zM42 80q-7-6-15 0"
          />
          <Hatching d="M47 72.4 38.6 66.4" colour={GREEN} width={0.6} />
          <Beads d="M32 72.5h0M41 58.5h0" colour={RED} />
        </Mirrored>
        <Cord d="M50 74V62" colour={DARK_GREEN} width={0.6} />
        <path
          fill={RED}
          strokeWidth={0.5}
          d="M50 64c-5 0-5-6-5.6-10q3 .6 3.6 2.4 0-4 2-7 2 3 2 7 .6-1.8 3.6-2.4C55 58 55 64 50 64z"
        />
      </DoubleHeaded>
      <Rosette x={50} y={80} scale={1.5} />
    </BlankCard>
  );
});
