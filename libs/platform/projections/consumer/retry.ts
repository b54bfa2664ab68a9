import { setTimeout as sleep } from 'node:timers/promises';
import { StorageDamagedError } from '@gaigel/damage';
import {
  LogUnavailableError,
  NewerFormatError,
  type Reporter,
  Trouble,
  UnsafeLogError,
} from '@gaigel/event-log';
import { StoreUnavailableError } from '@gaigel/store';
import { CheckpointError } from '../projector/projection';

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 5000;

export interface Job {
  /** The subject of its reports, such as "Projecting". */
  activity: string;
  reporter: Reporter;
  signal: AbortSignal;
}

/** It calls `succeeded` when it has got further, which ends the trouble that was reported. */
type Attempt<Result> = (succeeded: () => void) => Promise<Result>;

/** For a job that has an end. Any failure but an outage is thrown, and so is the signal's reason. */
export function outlastingOutages<Result>(job: Job, attempt: Attempt<Result>): Promise<Result> {
  const isOutage = (error: unknown): boolean =>
    error instanceof StoreUnavailableError || error instanceof LogUnavailableError;
  return keepTrying(job, isOutage, attempt);
}

/** Repeats the round until the signal, through any failure. Gives the cause if trying again cannot help. */
export async function repeat(job: Job, round: Attempt<void>): Promise<Error | undefined> {
  const mayPass = (error: unknown): boolean =>
    ![CheckpointError, NewerFormatError, StorageDamagedError, UnsafeLogError].some(
      (kind) => error instanceof kind,
    );
  try {
    await keepTrying(job, mayPass, async (succeeded) => {
      while (!job.signal.aborted) await round(succeeded);
    });
  } catch (error) {
    if (!job.signal.aborted) return error as Error;
  }
  return undefined;
}

async function keepTrying<Result>(
  { activity, reporter, signal }: Job,
  mayPass: (error: unknown) => boolean,
  attempt: Attempt<Result>,
): Promise<Result> {
  const trouble = new Trouble(activity, reporter);
  let retryMs = FIRST_RETRY_MS;
  const succeeded = (): void => {
    trouble.succeeded();
    retryMs = FIRST_RETRY_MS;
  };
  for (;;) {
    try {
      return await attempt(succeeded);
    } catch (error) {
      if (!mayPass(error)) throw error;
      signal.throwIfAborted();
      trouble.failed(error);
      await sleep(retryMs, undefined, { signal }).catch(() => signal.throwIfAborted());
      retryMs = Math.min(2 * retryMs, SLOWEST_RETRY_MS);
    }
  }
}

/** For work that may be left to itself: an outage must not hold up a stop. */
export function unlessAborted<Result>(signal: AbortSignal, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abandon = (): void => reject(signal.reason as Error);
    if (signal.aborted) abandon();
    signal.addEventListener('abort', abandon);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abandon));
  });
}
