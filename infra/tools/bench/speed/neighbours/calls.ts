// These helpers let a neighbour call the server at as little cost to itself as possible.
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { RawSocket } from '../../../../../test/support/raw-socket';
import type { Stage } from './stage';

export interface Tally {
  served: number;
  limited: number;
}

export interface Greed {
  stage: Stage;
  tally: Tally;
  /** A neighbour calls this once it is at full strength. */
  begin(): void;
  /** The measurement lasts at least until this is called. */
  covered(): void;
  stopped: AbortSignal;
}

const LIMITED_PAUSE_MS = 100;
const HEAD_LENGTH = 400;

/** Returns one caller without a token, and one with each guest's token. */
const callersOf = ({ tokens }: Stage) => [undefined, ...tokens];

export function send({ url }: Stage, token: string | undefined, path: string, body?: object) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  return request(url + path, { method: body ? 'POST' : 'GET', headers }).end(body && JSON.stringify(body));
}

/** Only a refusal for time or for a quota is expected. Any other would mean that the neighbour is not greedy at all. */
export async function count({ tally }: Greed, head: string, isTolerated = false) {
  if (head.includes('RATE_LIMITED')) {
    tally.limited++;
    await sleep(LIMITED_PAUSE_MS);
  } else if (!/"errors"|"error"|"code"/.test(head)) tally.served++;
  else if (!isTolerated || /INTERNAL_SERVER_ERROR|GRAPHQL_/.test(head)) throw new Error(`Refused: ${head}`);
}

/** Reads the answer without parsing it. */
export async function fetchHead(...args: Parameters<typeof send>) {
  const sent = send(...args);
  const [response] = await once(sent, 'response').catch((error) => {
    // The server may close an idle connection just as it is used again.
    if (sent.reusedSocket && error.code === 'ECONNRESET') return [];
    throw error;
  });
  if (!response) return fetchHead(...args);
  let head = '';
  for await (const chunk of response) head ||= chunk.toString('latin1', 0, HEAD_LENGTH);
  return head;
}

/** Lets each caller repeat the work, with the given number of requests under way at once. */
export async function repeat(
  greed: Greed,
  atOnce: number,
  work: (token: string | undefined) => Promise<unknown>,
) {
  greed.begin();
  const loop = async (token: string | undefined) => {
    while (!greed.stopped.aborted) await work(token);
  };
  await Promise.all(
    callersOf(greed.stage).flatMap((token) => Array.from({ length: atOnce }, () => loop(token))),
  );
}

export function asking(atOnce: number, queries: (stage: Stage) => string[]) {
  return (greed: Greed) => {
    const all = queries(greed.stage);
    let asked = 0;
    return repeat(greed, atOnce, async (token) => {
      await count(
        greed,
        await fetchHead(greed.stage, token, '/graphql', { query: all[asked++ % all.length] }),
      );
      if (greed.tally.served > 0) greed.covered();
    });
  };
}

/** Opens a socket that passes on the head of each message, and parses none. */
export async function socketOf({ url }: Stage, token: string | undefined, onHead: (head: string) => void) {
  const socket = await RawSocket.connect(url, { token });
  socket.ws.removeAllListeners('message');
  socket.ws.on('message', (data: Buffer) => onHead(data.toString('latin1', 0, HEAD_LENGTH)));
  return socket;
}

/** Subscribes, counts the pieces of a resume, and gives the head of the first other message. */
export async function followOnce({ stage, tally }: Greed, token: string | undefined, query: string) {
  let arrived!: (head: string) => void;
  const last = new Promise<string>((resolve) => (arrived = resolve));
  const socket = await socketOf(stage, token, (head) =>
    head.includes('"hasMore":true') ? tally.served++ : arrived(head),
  );
  socket.start(query);
  return last.finally(() => socket.close());
}
