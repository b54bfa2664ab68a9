import type { ReactElement } from 'react';
import { PEN, STOCK } from './parts/palette';
import { OUTLINES, Sign, type SignProps } from './parts/signs';

/** Draws a suit sign as large as the text around it. A rim in the card's colour sets it off from a dark ground. */
export function SuitSign({ suit, pack }: SignProps): ReactElement {
  return (
    <svg viewBox="-11.7 -11.8 23.4 23.4" width="1em" height="1em" aria-hidden {...PEN}>
      <path fill={STOCK} stroke={STOCK} strokeWidth={2.6} d={OUTLINES[pack][suit]} />
      <Sign suit={suit} pack={pack} x={0} y={0} />
    </svg>
  );
}
