import { setTimeout as sleep } from 'node:timers/promises';

/** In a row, without a hand in between. */
const MOST_TRIES = 10;
const RETRY_MS = 2000;
const LONGEST_WAIT_MS = 60_000;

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

/** A server that is not there at the start is a mistake to report. Later outages are waited out. */
async function open(
  { site, parameters, token }: Download,
  hasBegun: boolean,
): Promise<ReadableStream<Uint8Array>> {
  const absent = (cause: string): Error =>
    hasBegun ? new Interruption(cause) : new Error(`${cause} Is Gaigel running at ${site}?`);
  const response = await fetch(`${site}/export/hands?${parameters.toString()}`, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
  }).catch(() => {
    throw absent('The server does not answer.');
  });
  if (response.ok && response.body && /ndjson|csv/.test(response.headers.get('content-type') ?? ''))
    return response.body;

  const answer = (await response.json().catch(() => null)) as { errors?: { message?: string }[] } | null;
  const message = answer?.errors?.[0]?.message;
  if (message === undefined) throw absent(`The answer, with status ${response.status}, is no export.`);
  if (response.status === 429 || (response.status === 503 && hasBegun))
    throw new Interruption(message, Number(response.headers.get('retry-after')) * 1000 || RETRY_MS);
  throw new Error(message);
}

async function* linesOf(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  try {
    for await (const chunk of body) {
      const lines = (rest + decoder.decode(chunk, { stream: true })).split('\n');
      rest = lines.pop()!;
      yield* lines;
    }
  } catch {
    throw new Interruption('The download broke off.');
  }
  if (rest !== '') throw new Interruption('The download ended in the middle of a line.');
}
