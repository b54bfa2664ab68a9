import { once } from 'node:events';
import { createServer } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const PREFIX = 'gaigel_';
const PROBE_MS = 20;
const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

/** The metrics of one process. Most are read only when Prometheus asks, so they cost play nothing. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly preparations: (() => Promise<void>)[] = [];

  get contentType(): string {
    return this.registry.contentType;
  }

  /**
   * Measures memory, CPU, garbage collection and the event loop's delay. It starts timers, so call it only if the
   * metrics are served.
   */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
    // Node's own figures are percentiles since the last scrape, in which a rare long stall does not show.
    const delays = new Histogram({
      ...this.named('event_loop_delay_seconds', `How late a timer fired that is due every ${PROBE_MS} ms.`),
      buckets: SECONDS,
    });
    let last = performance.now();
    setInterval(() => {
      const now = performance.now();
      delays.observe(Math.max(now - last - PROBE_MS, 0) / 1000);
      last = now;
    }, PROBE_MS).unref();
  }

  /** Registers a step that loads what several gauges share. The step must not reject. */
  beforeEachScrape(prepare: () => Promise<void>): void {
    this.preparations.push(prepare);
  }

  /** `read` returns NaN for a figure that is not available just now. */
  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      ...this.named(name, help),
      collect() {
        this.set(read());
      },
    });
  }

  gaugeBy(label: string, name: string, help: string, read: () => Record<string, number>): void {
    new Gauge({
      ...this.named(name, help, label),
      collect() {
        for (const [key, value] of Object.entries(read())) this.labels(key).set(value);
      },
    });
  }

  /** Publishes counters whose totals the caller keeps. */
  totalBy(label: string, name: string, help: string, read: () => Record<string, number>): void {
    new Counter({
      ...this.named(`${name}_total`, help, label),
      collect() {
        this.reset();
        for (const [key, value] of Object.entries(read())) this.labels(key).inc(value);
      },
    });
  }

  secondsBy(label: string, name: string, help: string): (key: string, seconds: number) => void {
    const histogram = new Histogram({ ...this.named(`${name}_seconds`, help, label), buckets: SECONDS });
    return (key, seconds) => histogram.labels(key).observe(seconds);
  }

  async scrape(): Promise<string> {
    await Promise.all(this.preparations.map((prepare) => prepare()));
    return this.registry.metrics();
  }

  private named(
    name: string,
    help: string,
    ...labelNames: string[]
  ): { name: string; help: string; labelNames: string[]; registers: Registry[] } {
    return { name: PREFIX + name, help, labelNames, registers: [this.registry] };
  }
}

/**
 * Serves the metrics on a port of their own, so that no public proxy can pass them on. Without an address it does
 * nothing.
 */
export async function serveMetrics(
  metrics: Metrics,
  address: { host: string; port: number } | null,
): Promise<{ close(): void }> {
  if (address === null) return { close: () => undefined };
  metrics.watchProcess();
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    metrics.scrape().then(
      (text) => response.writeHead(200, { 'Content-Type': metrics.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(address.port, address.host), 'listening').catch((error: unknown) => {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(
      `The metrics cannot listen on ${address.host}:${address.port} (${code}). Change GAIGEL_METRICS_PORT.`,
    );
  });
  return { close: () => server.close().closeAllConnections() };
}
