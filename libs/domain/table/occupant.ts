import type { Occupant } from './events';

export function playerIdOf(occupant: Occupant | null | undefined): string | null {
  return occupant?.kind === 'player' ? occupant.playerId : null;
}
