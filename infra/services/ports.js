import { createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';
const ATTEMPTS = 3;

/** Returns the preferred port if it is free, else any free one. */
export function freePort(preferred = 0) {
  return new Promise((resolve, reject) => {
    const server = createServer();
    server.once('error', (error) => (preferred === 0 ? reject(error) : resolve(freePort())));
    server.listen(preferred, LOOPBACK, () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

/**
 * Another program can take a port between the check and the start. In that case `start` is called again with
 * another port.
 */
export async function onFreePort(preferred, start) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await start(await freePort(attempt === 1 ? preferred : 0));
    } catch (error) {
      if (!error.portTaken || attempt === ATTEMPTS) throw error;
    }
  }
}
