import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Metrics } from './metrics';

/** On a port of their own, so that no proxy for the players can pass them on. Without that port, nowhere. */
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
