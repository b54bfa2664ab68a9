import { GaigelClient, isFailure, type SignedIn } from '@gaigel/client';
import { QueryClient } from '@tanstack/react-query';
import { createSavedStore } from '../store';

export type Session = Omit<SignedIn, 'recoveryCode'> & { renewedAt: number };

export const SESSION_KEY = 'gaigel.session';

export const session = createSavedStore<Session>(SESSION_KEY);

export const client = new GaigelClient({
  url: location.origin,
  token: session.get()?.token,
  storage: localStorage,
  // This is long enough for a server's restart, and short enough for somebody who is waiting.
  retryForMs: 20_000,
});

/**
 * Queries neither retry nor wait to be online: the client retries by itself, and a club's network may have no internet.
 */
export const queries = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});

// Queries that failed during an outage are run again when the connection is back.
client.onStateChange((state) => {
  if (state === 'connected')
    void queries.invalidateQueries({ predicate: (query) => isFailure(query.state.error, 'NO_CONNECTION') });
});
