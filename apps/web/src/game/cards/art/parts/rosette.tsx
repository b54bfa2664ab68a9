import type { ReactElement } from 'react';
import { At, type Place } from './layout';
import { GOLD, RED } from './palette';
import { Beads } from './strokes';

export function Rosette({ petals = RED, ...place }: Place & { petals?: string }): ReactElement {
  return (
    <At {...place}>
      <Beads d="M0-3.4a3.4 3.4 0 1 1-.1 0" step={4.28} colour={petals} width={4.4} />
      <circle r={1.9} fill={GOLD} strokeWidth={0.5} />
    </At>
  );
}
