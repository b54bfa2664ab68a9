import type { MyTable } from '@gaigel/client';
import { useEffect, useEffectEvent } from 'react';
import { client } from '../../shared/session/client';
import { useMe } from '../../shared/session/session';
import type { Loadable } from '../../shared/ui/loaded';
import { createStore, useStore } from '../../shared/store';
import { useLiveInBackground } from '../../shared/session/use-live';

const UNKNOWN: Loadable<MyTable[]> = { data: undefined, error: null, refetch: () => undefined };

const ownTables = createStore<{ playerId: string; tables: Loadable<MyTable[]> } | null>(null);

/** Keeps `useOwnTables` up to date, so that the app needs only one subscription. */
export function useFollowingOwnTables(playerId: string): void {
  const followed = useLiveInBackground(['myTables'], () => client.lobby.followMyTables());
  const publish = useEffectEvent(() => ownTables.set({ playerId, tables: followed }));
  useEffect(() => publish(), [followed.data, followed.error]);
  useEffect(() => () => ownTables.set(null), []);
}

export function useOwnTables(): Loadable<MyTable[]> {
  const known = useStore(ownTables);
  const me = useMe();
  // The list is checked against the player, because the next player's first page renders before the former player's
  // list is cleared.
  return known && known.playerId === me?.id ? known.tables : UNKNOWN;
}
