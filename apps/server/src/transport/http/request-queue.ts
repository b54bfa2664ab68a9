import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Session, Sessions } from '@gaigel/accounts';
import { Refusal } from '@gaigel/refusal';
import { LRUCache } from 'lru-cache';
import { type Json, piecesOf } from '../execution/json';
import { credentialsOf } from '../graphql/caller';
import { requestIdOf } from '../graphql/request-id';
import { BOUNDS } from '../limits/bounds';
import type { Limits } from '../limits/limits';
import type { OpenRequest, Requests } from '../requests/requests';

export interface QueueParts {
  limits: Limits;
  sessions: Sessions;
  requests: Requests;
}

const openRequests = new WeakMap<IncomingMessage, OpenRequest>();
const workByRequest = new WeakMap<IncomingMessage, Promise<unknown>>();
/**
 * Caches sessions by `Authorization` header. It only decides in whose queue a request waits; the token is still
 * checked each time.
 */
const recentSessions = new LRUCache<string, Session>({ max: 20_000 });
const endingsBySocket = new WeakMap<Socket, Set<() => void>>();

/**
 * Calls the listener when the response is over. One that is queued behind another never hears of a hang-up, so the
 * socket is watched too.
 */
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

/**
 * Node hands over all the requests that have arrived at once, and that can be thousands. So each waits for a turn
 * before Express or the check of its token takes any time.
 */
export function queueIncomingRequests(server: Server, { limits, requests }: QueueParts): void {
  const unanswered = new WeakMap<Socket, number>();
  const [serve] = server.listeners('request') as [RequestListener];
  server.off('request', serve).on('request', (request, response) => {
    const { socket, headers } = request;
    const count = (change: number): number => {
      const sum = (unanswered.get(socket) ?? 0) + change;
      unanswered.set(socket, sum);
      return sum;
    };
    if (count(1) > BOUNDS.requestsPerConnection) socket.destroy();
    else {
      response.once('finish', () => count(-1));
      const lastKnown = recentSessions.get(headers.authorization ?? '') ?? null;
      requests.taskFor(limits.addresses.of(request), lastKnown).schedule(() => serve(request, response));
    }
  });
}

/** Counts the request against its caller, and waits for their turn again, since the check of a token takes a while. */
export async function waitInQueue(
  request: IncomingMessage,
  response: ServerResponse,
  { limits, sessions, requests }: QueueParts,
): Promise<Refusal | null> {
  const { authorization } = request.headers;
  const credentials = await credentialsOf(sessions, authorization);
  if (credentials !== null && !(credentials instanceof Refusal))
    recentSessions.set(authorization!, credentials);
  const open = requests.open({
    requestId: requestIdOf(request),
    address: limits.addresses.of(request),
    credentials,
  });
  if (open instanceof Refusal) return open;
  openRequests.set(request, open);
  whenOver(response, () => {
    open.task.cancel();
    void Promise.allSettled([workByRequest.get(request)]).then(open.close);
  });
  await open.task.pause();
  return null;
}

/** The request counts until this work has ended, even if its caller hangs up before. */
export function countUntilDone(request: IncomingMessage, work: Promise<void>): Promise<void> {
  workByRequest.set(request, work);
  return work;
}

/** Returns who sent the request, and the task that it runs in. */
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
