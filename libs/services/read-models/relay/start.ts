import { setTimeout as sleep } from 'node:timers/promises';
import { type Projector, repeat } from '@gaigel/projections';
import { catchUpRatings } from '../ratings/catch-up';
import { ratingsModel } from '../ratings/documents';
import { RELAY_COLLECTIONS } from './documents';
import { Relay, type RelayParts } from './relay';

/** The rater looks at the stored checkpoint each time, so it follows a rebuild, and any other rater. */
const RATE_EVERY_MS = 500;

/** Log → results topic and ratings sequence, and sequence → ratings. Any number may run at once. */
export async function startRelayAndRater(parts: RelayParts): Promise<Pick<Projector, 'stop' | 'failed'>> {
  await parts.store.prepare([...RELAY_COLLECTIONS, ...ratingsModel.collections]);
  const stopping = new AbortController();
  const { signal } = stopping;
  const relay = new Relay(parts, signal);
  const ends = [
    repeat({ activity: 'Relaying results', reporter: parts.logger, signal }, async (succeeded) => {
      await relay.runUntilOvertaken(succeeded);
      await relay.standBack();
    }),
    repeat({ activity: 'Rating matches', reporter: parts.logger, signal }, async (succeeded) => {
      await catchUpRatings(parts, { signal });
      succeeded();
      await sleep(RATE_EVERY_MS, undefined, { signal });
    }),
  ];
  return {
    failed: new Promise((resolve) => {
      for (const end of ends) void end.then((error) => error && resolve(error));
    }),
    async stop(): Promise<void> {
      stopping.abort();
      await Promise.all(ends);
    },
  };
}
