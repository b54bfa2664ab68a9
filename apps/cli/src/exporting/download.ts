import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** In a row, without a hand in between. */
const MOST_TRIES = 10;
const RETRY_MS = 2000;
const LONGEST_WAIT_MS = 60_000;
const LONGEST_SILENCE_MS = 60_000;

export interface Download {
  /** The server's address, with no slash at the end. */
  site: string;
  parameters: URLSearchParams;
  token?: string;
}

/** A failure that may pass. */
class Interruption extends Error {
  constructor(
    message: string,
    readonly retryAfterMs: number = RETRY_MS,
  ) {
    super(message);
  }
}

/** Whole lines only. A download that breaks off goes on from the cursor of the last one. */
export async function* downloadLines(download: Download): AsyncGenerator<{ line: string; isHand: boolean }> {
  const parameters = new URLSearchParams(download.parameters);
  const isCsv = parameters.get('format') === 'csv';
  let hasHeader = false;
  let hasBegun = false;
  for (let tries = 1; ; tries++) {
    try {
      const body = await open({ ...download, parameters }, hasBegun);
      hasBegun = true;
      let isHeader = isCsv;
      for await (const line of linesOf(body)) {
        if (isHeader) {
          if (!hasHeader) yield { line, isHand: false };
          [isHeader, hasHeader] = [false, true];
          continue;
        }
        yield { line, isHand: true };
        parameters.set('after', cursorOf(line));
        tries = 0;
      }
      return;
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      if (tries >= MOST_TRIES) {
        const advice = hasBegun ? ' The export is incomplete: go on with --after and the last cursor.' : '';
        throw new Error(error.message + advice, { cause: error });
      }
      await sleep(Math.min(error.retryAfterMs, LONGEST_WAIT_MS));
    }
  }
}

/** In both formats it is the last word of the line. */
function cursorOf(line: string): string {
  return line.endsWith('}')
    ? line.slice(line.lastIndexOf(':') + 2, -2)
    : line.slice(line.lastIndexOf(',') + 1);
}

/** Not `fetch`, which on Node 20 never settles if the server hangs up at once, so that the command would exit with 0. */
function get(url: string, token: string | undefined): Promise<IncomingMessage> {
  const options = { headers: token ? { authorization: `Bearer ${token}` } : {}, timeout: LONGEST_SILENCE_MS };
  return new Promise((resolve, reject) => {
    const request = (url.startsWith('https:') ? https : http).get(url, options, resolve);
    request.on('error', reject).on('timeout', () => request.destroy());
  });
}

/** A server that is not there at the start is a mistake to report. Later outages are waited out. */
async function open({ site, parameters, token }: Download, hasBegun: boolean): Promise<IncomingMessage> {
  const absent = (cause: string): Error =>
    hasBegun ? new Interruption(cause) : new Error(`${cause} Is Gaigel running at ${site}?`);
  const response = await get(`${site}/export/hands?${parameters.toString()}`, token).catch(() => {
    throw absent('The server does not answer.');
  });
  const { statusCode: status, headers } = response;
  if (status === 200 && /ndjson|csv/.test(headers['content-type'] ?? '')) return response;

  const answer = (await json(response).catch(() => null)) as { errors?: { message?: string }[] } | null;
  const message = answer?.errors?.[0]?.message;
  if (message === undefined) throw absent(`The answer, with status ${status}, is no export.`);
  if (status === 429 || (status === 503 && hasBegun))
    throw new Interruption(message, Number(headers['retry-after']) * 1000 || RETRY_MS);
  throw new Error(message);
}

async function* linesOf(body: IncomingMessage): AsyncGenerator<string> {
  let rest = '';
  try {
    for await (const chunk of body.setEncoding('utf8') as AsyncIterable<string>) {
      const lines = (rest + chunk).split('\n');
      rest = lines.pop()!;
      yield* lines;
    }
  } catch {
    throw new Interruption('The download broke off.');
  }
  if (rest !== '') throw new Interruption('The download ended in the middle of a line.');
}
