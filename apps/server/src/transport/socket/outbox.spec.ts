import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import WebSocket, { WebSocketServer } from 'ws';
import { Scheduler } from '../scheduling/scheduler';
import { Outbox } from './outbox';

it('delivers texts of every size whole and in order, before the socket closes', async () => {
  const lengths = [0, 1, 41, 42, 43, 125, 126, 127, 16_000, 16_384, 16_385, 70_000];
  const texts = ['x', '€'].flatMap((character) => lengths.map((length) => character.repeat(length)));
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', async (socket, request) => {
    const outbox = new Outbox(socket, request.socket, new Scheduler(null));
    for (const text of texts) {
      await outbox.send(text);
      // The next text finds the socket empty, and so takes the quick way if it can.
      await new Promise((resolve) => socket.ping(undefined, false, resolve));
    }
    void outbox.send('last');
    socket.close();
  });
  await once(server, 'listening');

  const received: string[] = [];
  const client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  client.on('message', (data, isBinary) => received.push(isBinary ? 'binary' : String(data)));
  await once(client, 'close').finally(() => server.close());
  expect(received).toEqual([...texts, 'last']);
});
