import type { ReactElement } from 'react';
import { At } from './parts/layout';
import { DARK_GREEN, GOLD, PEN, RED, STOCK } from './parts/palette';
import { Sign } from './parts/signs';

const CARD = { x: -14, y: -21, width: 28, height: 42, rx: 4, strokeWidth: 1 };

export function Logo(): ReactElement {
  return (
    <svg viewBox="0 0 64 64" aria-hidden {...PEN}>
      <rect width={64} height={64} rx={14} fill={DARK_GREEN} stroke="none" />
      <At x={24} y={32} turn={-15}>
        <rect {...CARD} fill={RED} />
        <rect x={-11} y={-18} width={22} height={36} rx={2} stroke={GOLD} strokeWidth={1.2} />
      </At>
      <At x={38} y={32.5} turn={10} scale={1.08}>
        <rect {...CARD} fill={STOCK} />
        <Sign suit="E" pack="german" x={0} y={0} scale={1.6} />
      </At>
    </svg>
  );
}
