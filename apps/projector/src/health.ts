import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Settings } from '@gaigel/settings';

/**
 * Answers the health check for as long as the process lives. A storage outage does not fail it, because the
 * projector outlasts one and a restart would not help.
 */
export async function serveHealth({ port, host }: Settings): Promise<Server> {
  const server = createServer((request, response) => {
    const found = request.url?.split('?')[0] === '/healthz';
    response
      .writeHead(found ? 200 : 404, { 'content-type': 'text/plain' })
      .end(found ? 'ok\n' : 'Not found\n');
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
