import type { ReactElement } from 'react';
import { DARK_GOLD, DARK_RED, EDGE, GOLD, PEN, STOCK, WHITE } from './parts/palette';
import { Cord, Hatching } from './parts/strokes';

export function BeerMat(): ReactElement {
  return (
    <svg viewBox="0 0 40 40" aria-hidden {...PEN}>
      <circle cx={20} cy={20} r={19.4} fill={STOCK} stroke={EDGE} strokeWidth={1} />
      <circle cx={20} cy={20} r={16} stroke={DARK_RED} strokeWidth={3.4} />
      <circle cx={20} cy={20} r={16} stroke={STOCK} strokeWidth={1} strokeDasharray="0 4.189" />
      <Cord d="M24 17c6-1 6 8 0 8" colour={WHITE} width={1.6} />
      <path fill={GOLD} strokeWidth={1} d="M13.5 15H24v14H13.5z" />
      <Hatching d="M17 19.5v7M20.5 19.5v7" colour={DARK_GOLD} width={1.4} />
      <path
        fill={WHITE}
        strokeWidth={1}
        d="M13.5 16.5c-3-1-1.6-5 1-4.4 1-3 4.4-2.6 5.2-1 2-1.6 4.4 0 4.2 1.4 2.6.6 2 4.4-.4 4z"
      />
    </svg>
  );
}
