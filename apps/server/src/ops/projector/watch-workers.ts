import type { Metrics } from '@gaigel/metrics';

/**
 * Exposes a metric for workers that have stopped for good. A separate projector would exit, but a server goes on
 * with play.
 */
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
