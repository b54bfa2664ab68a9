import type { MyTable } from '@gaigel/client';
import { useEffect, useEffectEvent } from 'react';
import { client } from '../session/client';
import type { Loadable } from '../ui/loaded';
import { createStore, useStore } from '../ui/store';
import { useLive } from '../ui/use-live';

const UNKNOWN: Loadable<MyTable[]> = { data: undefined, error: null, refetch: () => undefined };

const ownTables = createStore(UNKNOWN);

/** Keeps `useOwnTables` up to date, so that the app needs only one subscription. */
export function useFollowingOwnTables(): void {
  const followed = useLive(['myTables'], () => client.lobby.followMyTables());
  const publish = useEffectEvent(() => ownTables.set(followed));
  useEffect(() => publish(), [followed.data, followed.error]);
  useEffect(() => () => ownTables.set(UNKNOWN), []);
}

export function useOwnTables(): Loadable<MyTable[]> {
  return useStore(ownTables);
}
