import type { Metrics } from '@gaigel/metrics';

/** A separate projector ends when one of its workers stops for good. A server plays on, so it has to tell. */
export function watchWorkers(metrics: Metrics, failures: Record<string, Promise<Error>>): void {
  const stopped: Record<string, number> = {};
  for (const [worker, failed] of Object.entries(failures)) {
    stopped[worker] = 0;
    void failed.then(() => (stopped[worker] = 1));
  }
  metrics.gaugeBy(
    'worker',
    'stopped',
    'Whether this worker of the server has stopped for good.',
    () => stopped,
  );
}
