import type { FinishedHand } from '@gaigel/client';
import { Fragment, type ReactNode } from 'react';
import { PlayerName, withDistinctNames } from '../../shared/ui/player-name';

export type Seating = Pick<FinishedHand, 'occupants' | 'sides'>;

/** Returns the sides' numbers in ascending order. */
export function sidesIn({ sides }: Seating): number[] {
  return [...new Set(sides)];
}

export function membersOf({ occupants, sides }: Seating, side: number): Seating['occupants'] {
  return withDistinctNames(occupants).filter((_, seat) => sides[seat] === side);
}

export function sideOfPlayer(
  { occupants, sides }: Seating,
  playerId: string | undefined,
): number | undefined {
  return sides[occupants.findIndex((occupant) => occupant.playerId === playerId)];
}

export function SideNames({ of, side, linked }: { of: Seating; side: number; linked: boolean }): ReactNode {
  return membersOf(of, side).map((who, index) => (
    <Fragment key={index}>
      {index > 0 && <span className="muted"> & </span>}
      <PlayerName who={who} linked={linked} />
    </Fragment>
  ));
}
