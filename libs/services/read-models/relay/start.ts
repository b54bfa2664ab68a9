import { setTimeout as sleep } from 'node:timers/promises';
import { type BackgroundJob, CHECKPOINTS, startLoops } from '@gaigel/projections';
import { catchUpRatings } from '../ratings/catch-up';
import { ratingsModel } from '../ratings/documents';
import { RELAY_COLLECTIONS, RELAY_OUTBOX } from '../outbox/documents';
import { Relay, type RelayParts } from './relay';

/** The rater looks at the stored checkpoint each time, so it follows a rebuild, and any other rater. */
const RATE_EVERY_MS = 500;

/**
 * Starts the relay, which fills the results topic and the ratings sequence from the projector's outbox, and the rater, which makes
 * ratings from that sequence. Any number may run at once.
 */
export async function startRelayAndRater(parts: RelayParts): Promise<BackgroundJob> {
  await parts.store.prepare([...RELAY_COLLECTIONS, RELAY_OUTBOX, CHECKPOINTS, ...ratingsModel.collections]);
  return startLoops(parts.logger, {
    'Relaying results': (onProgress, signal) => new Relay(parts, signal).run(onProgress),
    'Rating matches': async (onProgress, signal) => {
      await catchUpRatings(parts, { signal });
      onProgress();
      await sleep(RATE_EVERY_MS, undefined, { signal });
    },
  });
}
