import type { ReactElement } from 'react';
import { DARK_GREEN, PEN } from './palette';
import { Sign } from './signs';

export function Logo(): ReactElement {
  return (
    <svg viewBox="0 0 64 64" aria-hidden {...PEN}>
      <rect width={64} height={64} rx={14} fill={DARK_GREEN} stroke="none" />
      <Sign suit="S" pack="german" x={32} y={33} scale={2.4} />
    </svg>
  );
}
