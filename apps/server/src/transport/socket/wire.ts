import { randomUUID } from 'node:crypto';
import type { Logger } from '@gaigel/runtime';
import { CloseCode, type WebSocket as Wire } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { loggable } from '../graphql/redaction';
import type { Task } from '../scheduling/task';
import type { Outbox } from './outbox';

const MAX_CLOSE_REASON_BYTES = 123;
/** Reading from the socket pauses while more than this many bytes wait for their turn. */
const MAX_WAITING_BYTES = 8192;

/**
 * Drops a socket that does not answer pings. Each ping is random, so only a client that reads can send the right
 * pong. The first comes after a random time, since all sockets reconnect together after a restart.
 */
export function pingEvery(pingMs: number, socket: WebSocket): void {
  let awaited: string | null = null;
  const ping = (): void => {
    if (awaited === null) socket.ping((awaited = randomUUID()));
    else socket.terminate();
  };
  let timer = setTimeout(() => {
    ping();
    timer = setInterval(ping, pingMs);
  }, pingMs * Math.random());
  socket.on('pong', (data) => {
    if (data.toString() === awaited) awaited = null;
  });
  socket.on('close', () => clearInterval(timer));
}

function closeAfter(error: unknown, socket: WebSocket, logger: Logger): void {
  // graphql-ws throws at a ping too deep to echo, and at a message that only servers send.
  if (error instanceof RangeError || String(error).includes('Unexpected message of type')) {
    socket.close(CloseCode.BadRequest, 'Invalid message received');
    return;
  }
  logger.error({ err: loggable(error) }, 'A message on a socket failed unexpectedly');
  socket.close(CloseCode.InternalServerError, 'Something went wrong in the server.');
}

/**
 * Parses a message for graphql-ws, which also takes an object. Given the text, it would keep that for as long as a
 * subscription lasts. What is no JSON object stays text, for the library to refuse.
 */
function messageOf(data: Buffer): string {
  const text = data.toString();
  try {
    const message: unknown = JSON.parse(text);
    return (typeof message === 'object' && message !== null ? message : text) as string;
  } catch {
    return text;
  }
}

/**
 * Adapts a socket for graphql-ws. The library's own adapter buffers without bound, and answers a client's mistakes
 * with an internal error and a stack on the console.
 */
export function wireOf(socket: WebSocket, outbox: Outbox, taskOf: () => Task, logger: Logger): Wire {
  let waitingBytes = 0;
  const fail = (error: unknown): void => closeAfter(error, socket, logger);
  return {
    protocol: socket.protocol,
    send: (text) => outbox.send(text),
    // A reason can quote the client's id for an operation, and `ws` throws at a long one.
    close: (code, reason = '') =>
      socket.close(code, Buffer.byteLength(reason) > MAX_CLOSE_REASON_BYTES ? '' : reason),
    onMessage: (handle) =>
      socket.on('message', (data: Buffer) => {
        if (socket.readyState !== socket.OPEN) return;
        if ((waitingBytes += data.length) > MAX_WAITING_BYTES) socket.pause();
        taskOf().schedule(() => {
          if ((waitingBytes -= data.length) <= MAX_WAITING_BYTES && socket.isPaused) socket.resume();
          handle(messageOf(data)).catch(fail);
        });
      }),
  };
}
