import type { ArchivedOccupant } from './finished-hand';

export function anonymised(
  occupants: ArchivedOccupant[],
  isErased: (playerId: string) => boolean,
): ArchivedOccupant[] {
  return occupants.map((occupant) =>
    occupant.kind === 'player' && isErased(occupant.playerId)
      ? { kind: 'anonymous', isBot: occupant.isBot }
      : occupant,
  );
}
