import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createLogger, openLog, openRatingsSequence, openResultsTopic, openStore } from '@gaigel/deployment';
import { readSettings } from '@gaigel/settings';
import { ratingsFold, ServingStore, startProjector, startRelayAndRater } from '@gaigel/read-models';
import { serveHealth } from './health';

async function main(): Promise<void> {
  const settings = readSettings();
  const logger = createLogger(settings);
  const store = await openStore(settings);
  const log = await openLog(settings, logger);
  const sequence = await openRatingsSequence(settings, logger);
  const results = openResultsTopic(settings, logger);
  const projector = await startProjector({ log, store, logger, folds: [ratingsFold(sequence)] });
  const workers = await startRelayAndRater({
    log,
    sequence,
    results,
    store: new ServingStore(store),
    logger,
  });
  const health = await serveHealth(settings);

  const stopAsked = Promise.race(['SIGTERM', 'SIGINT'].map((signal) => once(process, signal)));
  const { port } = health.address() as AddressInfo;
  logger.info({ host: settings.host, port }, 'The projector is running.');
  const outcome = await Promise.race([stopAsked, projector.failed, workers.failed]);

  health.close();
  await Promise.all([projector.stop(), workers.stop()]);
  await Promise.allSettled([log.close(), sequence.close(), results?.close(), store.close()]);
  if (outcome instanceof Error) throw outcome;
}

main().then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(`gaigel projector: ${error instanceof Error ? error.message : String(error)}`);
    process.exit(1);
  },
);
