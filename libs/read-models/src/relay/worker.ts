import { setTimeout as sleep } from 'node:timers/promises';
import { NewerFormatError, type Reporter, Trouble, UnsafeLogError } from '@gaigel/event-log';
import { CheckpointError } from '../projector/projection';

const RETRY_MS = 1000;

/** Repeats the round until the signal, through any outage. Gives the cause if trying again cannot help. */
export async function repeat(
  activity: string,
  reporter: Reporter,
  signal: AbortSignal,
  round: (succeeded: () => void) => Promise<void>,
): Promise<Error | undefined> {
  const trouble = new Trouble(activity, reporter);
  for (;;) {
    try {
      signal.throwIfAborted();
      await round(() => trouble.succeeded());
    } catch (error) {
      if (signal.aborted) return undefined;
      if ([CheckpointError, NewerFormatError, UnsafeLogError].some((kind) => error instanceof kind))
        return error as Error;
      trouble.failed(error);
      await sleep(RETRY_MS, undefined, { signal }).catch(() => undefined);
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
