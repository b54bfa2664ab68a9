import { setTimeout as sleep } from 'node:timers/promises';
import { StorageDamagedError } from '@gaigel/damage';
import {
  LogUnavailableError,
  NewerFormatError,
  type Reporter,
  FailureLog,
  UnsafeLogError,
} from '@gaigel/event-log';
import { StoreUnavailableError } from '@gaigel/store';
import { CheckpointError } from './checkpoint';

const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 5000;

export interface RetryContext {
  /** The subject of the lines that report a failure, such as "Projecting". */
  activity: string;
  reporter: Reporter;
  signal: AbortSignal;
}

export interface BackgroundJob {
  /** Resolves once nothing more will be written. */
  stop(): Promise<void>;
  /** Resolves with the cause if the job stops for good. The caller must report it. */
  readonly failed: Promise<Error>;
}

/** An attempt calls `onProgress` whenever it has got further, which resets the backoff and reports the recovery. */
type Attempt<Result> = (onProgress: () => void, signal: AbortSignal) => Promise<Result>;

/** Retries work for as long as the log or the store is down. Any other failure is thrown, and so is the signal's reason. */
export function retryOnOutage<Result>(context: RetryContext, attempt: Attempt<Result>): Promise<Result> {
  const isOutage = (error: unknown): boolean =>
    error instanceof StoreUnavailableError || error instanceof LogUnavailableError;
  return retry(context, isOutage, attempt);
}

/** Repeats each round until the job is stopped, and retries it after a failure. The keys name the activities. */
export function startLoops(reporter: Reporter, rounds: Record<string, Attempt<void>>): BackgroundJob {
  const stopping = new AbortController();
  const { signal } = stopping;
  const ends = Object.entries(rounds).map(([activity, round]) => loop({ activity, reporter, signal }, round));
  return {
    failed: new Promise((resolve) => {
      for (const end of ends) void end.then((error) => error && resolve(error));
    }),
    async stop(): Promise<void> {
      stopping.abort();
      await Promise.all(ends);
    },
  };
}

/** Resolves with nothing when the signal aborts, and with the cause of a failure that no retry can cure. */
async function loop(context: RetryContext, round: Attempt<void>): Promise<Error | undefined> {
  const isTransient = (error: unknown): boolean =>
    ![CheckpointError, NewerFormatError, StorageDamagedError, UnsafeLogError].some(
      (kind) => error instanceof kind,
    );
  try {
    await retry(context, isTransient, async (onProgress, signal) => {
      while (!signal.aborted) await round(onProgress, signal);
    });
  } catch (error) {
    if (!context.signal.aborted) return error as Error;
  }
  return undefined;
}

async function retry<Result>(
  { activity, reporter, signal }: RetryContext,
  isTransient: (error: unknown) => boolean,
  attempt: Attempt<Result>,
): Promise<Result> {
  const failureLog = new FailureLog(activity, reporter);
  let retryMs = FIRST_RETRY_MS;
  const onProgress = (): void => {
    failureLog.succeeded();
    retryMs = FIRST_RETRY_MS;
  };
  for (;;) {
    try {
      return await attempt(onProgress, signal);
    } catch (error) {
      if (!isTransient(error)) throw error;
      signal.throwIfAborted();
      failureLog.failed(error);
      await sleep(retryMs, undefined, { signal }).catch(() => signal.throwIfAborted());
      retryMs = Math.min(2 * retryMs, MAX_RETRY_MS);
    }
  }
}

/** Rejects as soon as the signal aborts, and leaves the work running, so that an outage cannot hold up a stop. */
export function unlessAborted<Result>(signal: AbortSignal, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abandon = (): void => reject(signal.reason as Error);
    if (signal.aborted) abandon();
    signal.addEventListener('abort', abandon);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abandon));
  });
}
