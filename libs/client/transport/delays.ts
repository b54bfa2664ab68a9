const FIRST_DELAY_MS = 100;
const MAX_DELAY_MS = 3000;

/** The delay doubles with each failure. The jitter keeps many clients from reconnecting at the same instant. */
export function backOffMs(failures: number): number {
  return Math.min(FIRST_DELAY_MS * 2 ** failures, MAX_DELAY_MS) * (0.5 + Math.random() / 2);
}

/**
 * Runs `start`, which returns its own clean-up function and must not settle before it returns.
 * The promise rejects with the signal's reason once that aborts.
 */
export function abortable<Value>(
  signal: AbortSignal,
  start: (resolve: (value: Value) => void, reject: (error: Error) => void) => () => void,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const thenCleanUp =
      <Outcome>(settle: (outcome: Outcome) => void) =>
      (outcome: Outcome): void => {
        settle(outcome);
        signal.removeEventListener('abort', abort);
        cleanUp();
      };
    const abort = (): void => thenCleanUp(reject)(signal.reason);
    const cleanUp = start(thenCleanUp(resolve), thenCleanUp(reject));
    signal.addEventListener('abort', abort);
  });
}

export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return abortable(signal, (resolve) => {
    const timer = setTimeout(resolve, ms);
    return () => clearTimeout(timer);
  });
}
