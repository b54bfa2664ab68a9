import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Settings } from '@gaigel/settings';

/** Says that the process lives. An outage does not count: the projector outlasts it, and a restart would not help. */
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
