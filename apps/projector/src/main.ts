import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { listenForDamage } from '@gaigel/damage';
import { openLog, openStore } from '@gaigel/deployment';
import { guardStorage } from '@gaigel/maintenance';
import { Metrics, serveMetrics } from '@gaigel/metrics';
import { ReadModelStore, startProjecting, watchStorage } from '@gaigel/read-models';
import { createLogger } from '@gaigel/runtime';
import { readSettings } from '@gaigel/settings';
import { serveHealth } from './health';

async function main(): Promise<void> {
  const settings = readSettings();
  const logger = createLogger(settings);
  const damage = listenForDamage().raised.catch((error: unknown) => error);
  const guard = await guardStorage(settings, logger, { bind: true });
  const store = await openStore(settings);
  const log = await openLog(settings, logger);
  const projecting = await startProjecting(settings, { log, store, logger });
  const metrics = new Metrics();
  watchStorage(metrics, { log, store: new ReadModelStore(store) });
  const metricsServer = await serveMetrics(metrics, settings.metrics);
  const health = await serveHealth(settings);

  const stopAsked = Promise.race(['SIGTERM', 'SIGINT'].map((signal) => once(process, signal)));
  const { port } = health.address() as AddressInfo;
  logger.info({ host: settings.host, port }, 'The projector is running.');
  const outcome = await Promise.race([stopAsked, damage, ...Object.values(projecting.failed)]);

  health.close();
  metricsServer.close();
  await projecting.stop();
  await Promise.allSettled([guard.stop(), log.close(), store.close()]);
  if (outcome instanceof Error) throw outcome;
}

main().then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(`gaigel projector: ${error instanceof Error ? error.message : String(error)}`);
    process.exit(1);
  },
);
