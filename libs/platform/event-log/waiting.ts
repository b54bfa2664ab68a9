import { setTimeout as sleep } from 'node:timers/promises';
import { LogUnavailableError } from './errors';

/** Waits for the given time, or until the signal aborts. */
export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => undefined);
}

/** Rejects with `LogUnavailableError` if `work` takes longer than the given time. The work itself goes on. */
export async function withTimeout<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new LogUnavailableError(`no answer within ${ms} ms`)), ms);
  });
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Lets callers share one run of `work`, but only a run that starts after their call:
 * the answer of one that is already under way may be older than what they know.
 */
export function coalesceCalls<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let previous: Promise<unknown> = Promise.resolve();
  let next: Promise<Result> | undefined;
  return () => {
    if (!next) {
      next = previous.then(() => {
        next = undefined;
        return work();
      });
      previous = next.catch(() => undefined);
    }
    return next;
  };
}
