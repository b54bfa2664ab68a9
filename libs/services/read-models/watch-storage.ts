import type { EventLog } from '@gaigel/event-log';
import type { Metrics } from '@gaigel/metrics';
import { type ProjectionStatus, projectionStatus } from '@gaigel/projections';
import type { DocumentStore } from '@gaigel/store';
import { relayedUpTo } from './relay/positions';

interface Parts {
  log: EventLog;
  /** This must be a `ReadModelStore`, which follows the serving generation. */
  store: DocumentStore;
  /** How far this process's live node has read, if it has one. */
  readOffsets?: () => readonly number[];
}

/**
 * Adds the gauges of the storage. Every process reports the projection's lag, since a projector that is down cannot.
 */
export function watchStorage(metrics: Metrics, { log, store, readOffsets }: Parts): void {
  let ends: number[] | null = null;
  let projection: ProjectionStatus | null = null;
  let relayed: number[] | undefined;
  metrics.beforeEachScrape(async () => {
    [ends, projection, relayed] = await Promise.all([
      log.endOffsets().catch(() => null),
      projectionStatus(store).catch(() => null),
      relayedUpTo(store).catch(() => undefined),
    ]);
  });
  const recordsAfter = (offsets?: readonly number[]): number =>
    ends && offsets
      ? ends.reduce((sum, end, partition) => sum + Math.max(0, end - (offsets[partition] ?? 0)), 0)
      : NaN;

  metrics.gaugeBy('part', 'reachable', 'Whether the part answered this scrape.', () => ({
    log: Number(ends !== null),
    database: Number(projection !== null),
  }));
  metrics.gauge('projection_lag_records', 'Records of the log that the read models lack.', () =>
    recordsAfter(projection?.offsets),
  );
  metrics.gauge('relay_lag_records', 'Records of the log that ratings and results still wait for.', () =>
    recordsAfter(relayed),
  );
  metrics.gauge(
    'parked_streams',
    'Streams that could not be projected.',
    () => projection?.parkedStreams ?? NaN,
  );
  if (readOffsets)
    metrics.gauge('reader_lag_records', 'Records of the log that this node has yet to read.', () =>
      recordsAfter(readOffsets()),
    );
}
