import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** How many tries in a row may fail without any progress. */
const MAX_TRIES = 10;
const RETRY_MS = 2000;
const MAX_WAIT_MS = 60_000;
const TIMEOUT_MS = 60_000;

export interface Download {
  /** The server's address, with no slash at the end. */
  site: string;
  parameters: URLSearchParams;
  token?: string;
}

/** A failure that may be temporary, and so is retried. */
export class Interruption extends Error {
  constructor(
    message: string,
    readonly retryAfterMs: number = RETRY_MS,
  ) {
    super(message);
  }
}

/** Waits for the next try, or throws if there is to be none. `advice` is added to the last interruption's message. */
export async function waitToRetry(error: unknown, tries: number, advice: string): Promise<void> {
  if (!(error instanceof Interruption)) throw error;
  if (tries >= MAX_TRIES) throw new Error(`${error.message} ${advice}`.trim(), { cause: error });
  await sleep(Math.min(error.retryAfterMs, MAX_WAIT_MS));
}

/** A server that is unreachable at the start is reported as a mistake. Later outages are waited out. */
export async function requestExport(
  { site, parameters, token }: Download,
  hasBegun: boolean,
): Promise<AsyncIterable<Buffer>> {
  const absent = (cause: string): Error =>
    hasBegun ? new Interruption(cause) : new Error(`${cause} Is Gaigel running at ${site}?`);
  const response = await get(`${site}/export/hands?${parameters.toString()}`, token).catch(() => {
    throw absent('The server does not answer.');
  });
  const { statusCode: status, headers } = response;
  if (status === 200 && /ndjson|csv|parquet/.test(headers['content-type'] ?? '')) return chunksOf(response);

  const answer = (await json(response).catch(() => null)) as { errors?: { message?: string }[] } | null;
  const message = answer?.errors?.[0]?.message;
  if (message === undefined) throw absent(`The server answered with status ${status}, and sent no export.`);
  if (status === 429 || (status === 503 && hasBegun))
    throw new Interruption(message, Number(headers['retry-after']) * 1000 || RETRY_MS);
  throw new Error(message);
}

/**
 * This avoids `fetch`, which on Node 20 never settles if the server hangs up at once, so that the command
 * would exit with 0.
 */
function get(url: string, token: string | undefined): Promise<IncomingMessage> {
  const options = { headers: token ? { authorization: `Bearer ${token}` } : {}, timeout: TIMEOUT_MS };
  return new Promise((resolve, reject) => {
    const request = (url.startsWith('https:') ? https : http).get(url, options, resolve);
    request.on('error', reject).on('timeout', () => request.destroy());
  });
}

async function* chunksOf(body: IncomingMessage): AsyncGenerator<Buffer> {
  try {
    yield* body as AsyncIterable<Buffer>;
  } catch {
    throw new Interruption('The download broke off.');
  }
}
