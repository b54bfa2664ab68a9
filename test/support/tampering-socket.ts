import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { readUpdate } from '@gaigel/client';
import WebSocket, { WebSocketServer } from 'ws';

/** The changes say what to do to each type of event, and under `update` what to do to each update as a whole. */
type Changes = Record<string, (event: any) => unknown>;

function tamper(text: string, changes: Changes) {
  const message = JSON.parse(text);
  const data = message.payload?.data;
  if (!data?.tableUpdates) return text;
  const update = readUpdate(data.tableUpdates);
  for (const event of update.events) changes[event.__typename]?.(event);
  changes.update?.(update);
  data.tableUpdates = { short: null, long: update };
  return JSON.stringify(message);
}

/**
 * Creates a socket to the real server that alters its events, so that a client sees what a cheating server would
 * send.
 */
export function tamperingSocket(changes: Changes) {
  return class extends WebSocket {
    override emit(name: string | symbol, ...args: any[]) {
      if (name === 'message') args[0] = Buffer.from(tamper(String(args[0]), changes));
      return super.emit(name, ...args);
    }
  };
}

/** Starts a relay that alters the server's events, for a client in another process. */
export async function startTamperingRelay(serverUrl: string, changes: Changes) {
  const relay = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  relay.on('connection', (client) => {
    const server = new WebSocket(`${serverUrl}/graphql`, client.protocol);
    client.pause();
    server.on('open', () => client.resume());
    client.on('message', (data) => server.send(String(data)));
    server.on('message', (data) => client.send(tamper(String(data), changes)));
    const cut = () => [client, server].forEach((socket) => socket.terminate());
    for (const socket of [client, server]) socket.on('error', cut).on('close', cut);
  });
  await once(relay, 'listening');
  return { url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`, close: () => relay.close() };
}
