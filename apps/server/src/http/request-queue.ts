import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Sessions } from '@gaigel/accounts';
import { Refusal } from '@gaigel/refusal';
import { type Json, piecesOf } from '../execution/json';
import type { OpenRequest, Requests } from '../execution/requests';
import { credentialsOf } from '../graphql/caller';
import type { Limits } from '../limits/limits';
import { requestIdOf } from '../monitoring/request-id';

export interface QueueParts {
  limits: Limits;
  sessions: Sessions;
  requests: Requests;
}

const openRequests = new WeakMap<IncomingMessage, OpenRequest>();
const workByRequest = new WeakMap<IncomingMessage, Promise<unknown>>();
const endingsBySocket = new WeakMap<Socket, Set<() => void>>();

/** An answer that is queued behind another on its connection never hears of a hang-up, so the socket is watched too. */
function whenOver(response: ServerResponse, listener: () => void): () => void {
  const { socket } = response.req;
  const endings = endingsBySocket.get(socket) ?? new Set();
  if (!endingsBySocket.has(socket)) socket.once('close', () => endings.forEach((each) => each()));
  const forget = (): void => {
    endings.delete(end);
    response.off('close', end);
  };
  const end = (): void => {
    forget();
    listener();
  };
  endingsBySocket.set(socket, endings.add(end));
  response.once('close', end);
  if (socket.destroyed) end();
  return forget;
}

/** Every request waits here for its caller's turn, so that many at once do not hold up the thread. */
export async function waitInQueue(
  request: IncomingMessage,
  response: ServerResponse,
  { limits, sessions, requests }: QueueParts,
): Promise<Refusal | null> {
  const open = requests.open({
    requestId: requestIdOf(request),
    address: limits.addresses.of(request),
    credentials: await credentialsOf(sessions, request.headers.authorization),
  });
  if (open instanceof Refusal) return open;
  openRequests.set(request, open);
  whenOver(response, () => {
    open.task.cancel();
    void Promise.allSettled([workByRequest.get(request)]).then(open.close);
  });
  await open.task.turn();
  return null;
}

/** The request counts until this work has ended, even if its caller hangs up before. */
export function countUntilDone(request: IncomingMessage, work: Promise<void>): Promise<void> {
  workByRequest.set(request, work);
  return work;
}

/** Who sent it, and the task that it runs in. */
export function openRequestOf(request: IncomingMessage): OpenRequest {
  return openRequests.get(request)!;
}

/** Settles once the text has left, or the caller has gone. */
function flushed(response: ServerResponse, text: string): Promise<void> {
  return new Promise((resolve) => {
    const forget = whenOver(response, resolve);
    response.write(text, () => {
      forget();
      resolve();
    });
  });
}

/** A long answer leaves in pieces, each in a step of its own. */
export async function sendJson(response: ServerResponse, json: Json): Promise<void> {
  if (typeof json === 'string') {
    response.end(json);
    return;
  }
  const { task } = openRequestOf(response.req);
  for (const piece of piecesOf(json)) {
    await flushed(response, piece);
    if (response.req.socket.destroyed) return;
    await task.turn();
  }
  response.end();
}
