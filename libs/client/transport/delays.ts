const FIRST_PAUSE_MS = 100;
const MAX_PAUSE_MS = 3000;

/** Doubles with each failure. The jitter keeps a hall of clients from coming back in one instant. */
export function backOffMs(failures: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** failures, MAX_PAUSE_MS) * (0.5 + Math.random() / 2);
}

/**
 * Runs `start`, which gives its own clean-up and must not settle before it returns.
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

export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return abortable(signal, (resolve) => {
    const timer = setTimeout(resolve, ms);
    return () => clearTimeout(timer);
  });
}
