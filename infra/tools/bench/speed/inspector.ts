import { once } from 'node:events';
import WebSocket from 'ws';
import type { ServerProcess } from './server-process';

export const INSPECT = '--inspect=127.0.0.1:0';

type Ask = (method: string, params?: object) => Promise<any>;

/** Talks to V8 in a server that was started with `INSPECT`, one question at a time. */
export async function inspect<Result>(server: ServerProcess, work: (ask: Ask) => Promise<Result>) {
  const socket = new WebSocket(/ws:\/\/\S+/.exec(server.output())![0]);
  await once(socket, 'open');
  const ask: Ask = (method, params = {}) =>
    new Promise((resolve, reject) => {
      socket.removeAllListeners('message').on('message', (data) => {
        const { id, result, error } = JSON.parse(String(data));
        if (error) reject(new Error(`${method}: ${error.message}`));
        else if (id) resolve(result);
      });
      socket.send(JSON.stringify({ id: 1, method, params }));
    });
  return work(ask).finally(() => socket.close());
}

export function liveHeapBytes(server: ServerProcess): Promise<number> {
  return inspect(server, async (ask) => {
    await ask('HeapProfiler.collectGarbage');
    return (await ask('Runtime.getHeapUsage')).usedSize;
  });
}
