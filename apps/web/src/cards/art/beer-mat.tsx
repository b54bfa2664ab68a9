import type { ReactElement } from 'react';
import { DARK_RED, PEN, STOCK } from './palette';
import { Sign } from './signs';

export function BeerMat(): ReactElement {
  return (
    <svg viewBox="0 0 40 40" aria-hidden {...PEN}>
      <circle cx={20} cy={20} r={19.4} fill={STOCK} />
      <circle cx={20} cy={20} r={16} stroke={DARK_RED} strokeWidth={3} />
      <Sign suit="E" pack="german" x={20} y={20} />
    </svg>
  );
}
