import type { Player, TableNames, TableView } from '@gaigel/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { client } from '../../shared/session/client';
import { useMe } from '../../shared/session/session';
import { tellApart } from '../../shared/ui/namesakes';

/**
 * No event announces a new name, so the waiting room reads the names again this often. A running table reads them for
 * each hand.
 */
const REFRESH_MS = 3000;

/** Reads the names at a table. They come from the database, and the table works without them. */
export function useNames(view: TableView, inviteCode: string | null): TableNames | undefined {
  const playerIds = view.seats.map(({ occupant, reservedForId }) => occupant?.playerId ?? reservedForId);
  return useQuery({
    queryKey: ['table names', view.id, playerIds, view.hand?.id, useMe()?.name],
    queryFn: () => client.tables.names(view.id, { inviteCode }),
    placeholderData: keepPreviousData,
    refetchInterval: view.matchId === null && !view.closed && REFRESH_MS,
  }).data;
}

/** Returns the players who sit at the table, have a seat reserved at it, or have declined one. */
export function playersIn(names: TableNames | undefined): Player[] {
  const placed = names?.seats.map(({ occupant, reservedFor }) => occupant?.player ?? reservedFor) ?? [];
  const declining = names?.rematchDeclines.map(({ player }) => player) ?? [];
  return [...placed, ...declining].filter((player) => player !== null);
}

/** Finds a player by id rather than by seat, because Umschlagen moves people before their names are read again. */
export function playerIn(names: TableNames | undefined, playerId: string | null): Player | null {
  const players = playersIn(names);
  return tellApart(players)(players.find(({ id }) => id === playerId) ?? null);
}
