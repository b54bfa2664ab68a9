import { openRatingsSequence, openResultsTopic } from '@gaigel/deployment';
import type { EventLog } from '@gaigel/event-log';
import { startProjector } from '@gaigel/projections';
import type { Logger } from '@gaigel/runtime';
import type { Settings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { READ_MODELS, ReadModelStore } from './projector/definition';
import { ratingsFold } from './ratings/catch-up';
import { startRelayAndRater } from './relay/start';

export interface Projecting {
  /** Each promise resolves with the cause if that worker stops for good. `relay` covers the rater too. */
  failed: Record<'projector' | 'relay', Promise<Error>>;
  stop(): Promise<void>;
}

/** Starts the projector, the relay and the rater. The caller must still close the log and the store. */
export async function startProjecting(
  settings: Pick<Settings, 'storage'>,
  { log, store, logger }: { log: EventLog; store: DocumentStore; logger: Logger },
): Promise<Projecting> {
  const sequence = await openRatingsSequence(settings, logger);
  const results = await openResultsTopic(settings, logger);
  const projector = await startProjector({
    log,
    store,
    logger,
    definition: READ_MODELS,
    folds: [ratingsFold(sequence)],
  });
  const relay = await startRelayAndRater({
    log,
    sequence,
    results,
    store: new ReadModelStore(store),
    logger,
  });
  return {
    failed: { projector: projector.failed, relay: relay.failed },
    async stop() {
      await Promise.all([projector.stop(), relay.stop()]);
      await Promise.allSettled([sequence.close(), results?.close()]);
    },
  };
}
