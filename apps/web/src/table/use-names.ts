import type { Player, TableNames, TableView } from '@gaigel/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { client } from '../session/client';

/** Names come from the database, and the table goes on without them. */
export function useNames(view: TableView, inviteCode: string | null): TableNames | undefined {
  return useQuery({
    queryKey: ['table names', view.id, view.seats.map(({ occupant }) => occupant?.playerId)],
    queryFn: () => client.tables.names(view.id, { inviteCode }),
    placeholderData: keepPreviousData,
  }).data;
}

/** By id rather than by seat, as Umschlagen moves people before their names are asked again. */
export function playerIn(names: TableNames | undefined, playerId: string | null): Player | null {
  return names?.seats.map(({ occupant }) => occupant?.player).find((each) => each?.id === playerId) ?? null;
}
