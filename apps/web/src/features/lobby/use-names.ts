import type { Player, TableNames, TableView } from '@gaigel/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { client } from '../../shared/session/client';
import { useMe } from '../../shared/session/session';
import { tellApart } from '../../shared/ui/namesakes';

/** No event tells of a new name, so names are read again this often in the waiting room, and later for each hand. */
const REFRESH_MS = 3000;

/** Names come from the database, and the table goes on without them. */
export function useNames(view: TableView, inviteCode: string | null): TableNames | undefined {
  const playerIds = view.seats.map(({ occupant, reservedForId }) => occupant?.playerId ?? reservedForId);
  return useQuery({
    queryKey: ['table names', view.id, playerIds, view.hand?.id, useMe()?.name],
    queryFn: () => client.tables.names(view.id, { inviteCode }),
    placeholderData: keepPreviousData,
    refetchInterval: view.matchId === null && !view.closed && REFRESH_MS,
  }).data;
}

/** Those who sit at the table, have a seat kept at it, or have declined one. */
export function playersIn(names: TableNames | undefined): Player[] {
  const placed = names?.seats.map(({ occupant, reservedFor }) => occupant?.player ?? reservedFor) ?? [];
  const declining = names?.rematchDeclines.map(({ player }) => player) ?? [];
  return [...placed, ...declining].filter((player) => player !== null);
}

/** By id rather than by seat, as Umschlagen moves people before their names are asked again. */
export function playerIn(names: TableNames | undefined, playerId: string | null): Player | null {
  const players = playersIn(names);
  return tellApart(players)(players.find(({ id }) => id === playerId) ?? null);
}
