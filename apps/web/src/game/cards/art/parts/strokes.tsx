import type { ReactElement } from 'react';
import { GOLD, INK, RED } from './palette';
import { At, type Place } from './layout';

interface Line {
  d: string;
  colour?: string;
  width?: number;
}

/** Draws a line of colour with ink on both sides, such as a strap, a pole or a chain. */
export function Cord({ d, colour = GOLD, width = 1.4 }: Line): ReactElement {
  return (
    <>
      <path strokeWidth={width + 1} d={d} />
      <path stroke={colour} strokeWidth={width} d={d} />
    </>
  );
}

/** Draws buttons or pearls at even steps along a line or, without a step, at each `h0` of the path. */
export function Beads({ d, colour = GOLD, width = 1.7, step }: Line & { step?: number }): ReactElement {
  return (
    <g strokeDasharray={step && `0 ${step}`}>
      <Cord d={d} colour={colour} width={width} />
    </g>
  );
}

/** Draws the fine lines that model a fold or a lock of hair. */
export function Hatching({ d, colour = INK, width = 0.4 }: Line): ReactElement {
  return <path stroke={colour} strokeWidth={width} d={d} />;
}

/** Darkens whatever lies under it. */
export function Shade({ d }: { d: string }): ReactElement {
  return <path fill={INK} fillOpacity={0.2} stroke="none" d={d} />;
}

export function Rosette({ petals = RED, ...place }: Place & { petals?: string }): ReactElement {
  return (
    <At {...place}>
      <Beads d="M0-3.4a3.4 3.4 0 1 1-.1 0" step={4.28} colour={petals} width={4.4} />
      <circle r={1.9} fill={GOLD} strokeWidth={0.5} />
    </At>
  );
}
