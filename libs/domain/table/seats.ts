import { turnOf } from '@gaigel/rules';
import type { Occupant } from './events';
import { playerIdOf } from './occupant';
import type { Table } from './table';

export function seatOf(seats: Table['seats'], playerId: string | null): number | null {
  const seat = playerId === null ? -1 : seats.findIndex((occupant) => playerIdOf(occupant) === playerId);
  return seat < 0 ? null : seat;
}

export function seatedPlayerIds(table: Table): string[] {
  return table.seats.map(playerIdOf).filter((playerId) => playerId !== null);
}

/** The seated players, and a host who only watches. */
export function memberIds(table: Table): string[] {
  const seated = seatedPlayerIds(table);
  return table.hostId === null || seated.includes(table.hostId) ? seated : [...seated, table.hostId];
}

/** A rematch that has neither started nor closed. */
export function isRematchOffer({ rematchOfId, phase }: Table): boolean {
  return rematchOfId !== null && phase === 'seating';
}

/** The players for whom an empty seat is kept. */
export function missingPlayerIds({ phase, reservations, seats }: Table): string[] {
  if (phase !== 'seating') return [];
  return reservations.flatMap((playerId, seat) =>
    playerId !== null && seats[seat] === null ? playerId : [],
  );
}

export function isPerson(occupant: Occupant | null | undefined): boolean {
  return occupant?.kind === 'player' && !occupant.isBot;
}

export function hasPerson(table: Table): boolean {
  return table.seats.some(isPerson);
}

export function isPlayedByServer(table: Table, seat: number): boolean {
  return table.seats[seat]?.kind === 'houseBot' || table.away.includes(seat);
}

export function hasServerSeat(table: Table): boolean {
  return table.seats.some((_, seat) => isPlayedByServer(table, seat));
}

export function cutterOf(table: Table): number {
  return (table.dealer + table.seats.length - 1) % table.seats.length;
}

/** The seat that the table waits for: to cut, or to play. */
export function awaitedSeat(table: Table): number | null {
  if (table.paused) return null;
  if (table.phase === 'cutting') return cutterOf(table);
  return table.phase === 'playing' && table.hand ? turnOf(table.hand.state) : null;
}

export function isRunning(table: Table): boolean {
  return table.phase === 'cutting' || table.phase === 'playing';
}

/** Returns the players whom this one has muted, in the order in which they were last muted. */
export function mutedBy({ muteChanges }: Table, playerId: string | null): string[] {
  if (muteChanges.length === 0) return [];
  const mutedIds = new Set<string>();
  for (const { mutedId, muted } of muteChanges.filter((change) => change.playerId === playerId)) {
    if (muted) mutedIds.add(mutedId);
    else mutedIds.delete(mutedId);
  }
  return [...mutedIds];
}
