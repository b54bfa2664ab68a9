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
  // Long enough for a server's restart, short enough for somebody who is waiting.
  retryForMs: 20_000,
});

/** The client retries by itself, and a club's network may have no internet for the browser to find. */
export const queries = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});

// What the client gave up on during an outage comes back with the connection.
client.onStateChange((state) => {
  if (state === 'connected')
    void queries.invalidateQueries({ predicate: (query) => isFailure(query.state.error, 'NO_CONNECTION') });
});
