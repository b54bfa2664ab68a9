import type { ReactElement, ReactNode } from 'react';
import { EDGE, PEN, STOCK } from './palette';

interface Children {
  children: ReactNode;
}

/** Draws a blank card, 100 by 160, whose children inherit the strokes of `PEN`. */
export function BlankCard({ children }: Children): ReactElement {
  return (
    <svg viewBox="0 0 100 160" width="100%" display="block" aria-hidden {...PEN}>
      <rect x={0.4} y={0.4} width={99.2} height={159.2} rx={8} fill={STOCK} stroke={EDGE} strokeWidth={0.8} />
      {children}
    </svg>
  );
}

/** Draws its children again, turned about the middle of the card. */
export function DoubleHeaded({ children }: Children): ReactElement {
  return (
    <>
      {children}
      <g transform="rotate(180 50 80)">{children}</g>
    </>
  );
}

/** Draws its children again, mirrored at the vertical line through `x`. */
export function Mirrored({ x = 0, children }: Children & { x?: number }): ReactElement {
  return (
    <>
      {children}
      <g transform={`matrix(-1 0 0 1 ${2 * x} 0)`}>{children}</g>
    </>
  );
}

export interface Place {
  x: number;
  y: number;
  scale?: number;
  turn?: number;
  flip?: boolean;
}

/** Places a drawing that was made around the origin. */
export function At({ x, y, scale = 1, turn = 0, flip = false, children }: Place & Children): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${flip ? -scale : scale} ${scale})`}>
      {children}
    </g>
  );
}
