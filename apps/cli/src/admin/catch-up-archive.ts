import { setTimeout as sleep } from 'node:timers/promises';
import { openRatingsSequence } from '@gaigel/deployment';
import { type EventLog, offsetsExceed } from '@gaigel/event-log';
import { projectionStatus } from '@gaigel/projections';
import { Archive, ratedUpTo, ReadModelStore, relayedUpTo, startProjecting } from '@gaigel/read-models';
import type { DocumentStore } from '@gaigel/store';
import type { Opened } from './with-storage';

const POLL_MS = 100;
/** How long a running projector gets before the command starts one of its own. Any number may run at once. */
const PROJECTOR_TIMEOUT_MS = 2000;

/** Returns the read models once they hold all that the log holds now, whether or not a server is running. */
export async function catchUpArchive({
  settings,
  logger,
  store,
  log,
  closers,
}: Opened): Promise<DocumentStore> {
  const serving = new ReadModelStore(store);
  await new Archive(serving).prepare();
  const sequence = closers.closeLater(await openRatingsSequence(settings, logger));
  const startOwnAt = performance.now() + PROJECTOR_TIMEOUT_MS;
  let failed: Promise<Error>[] = [];

  async function waitFor(source: EventLog, position: () => Promise<number[]>): Promise<void> {
    const ends = await source.endOffsets();
    const reaches = (offsets: number[]): boolean => !offsetsExceed(ends, offsets);
    while (!reaches(await position())) {
      if (failed.length === 0 && performance.now() >= startOwnAt)
        failed = Object.values(
          closers.stopLater(await startProjecting(settings, { log, store, logger })).failed,
        );
      // A projector waits out an outage of the log. This call fails instead, and so ends the command.
      await source.endOffsets();
      const failure = await Promise.race([...failed, sleep(POLL_MS)]);
      if (failure) throw failure;
    }
  }

  await waitFor(log, async () => (await projectionStatus(serving)).offsets);
  await waitFor(log, () => relayedUpTo(serving));
  await waitFor(sequence, async () => [await ratedUpTo(serving)]);
  return serving;
}
