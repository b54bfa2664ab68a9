import { Refusal } from '@gaigel/kernel';
import { InFlight } from './in-flight';

/** How long a request waits for the log before it is answered "unknown, try again". */
export const LOG_TIMEOUT_MS = 8000;

export function logUnavailable(): Refusal<'UNAVAILABLE'> {
  return new Refusal('UNAVAILABLE', 'The event log did not answer. Try again under the same key.', {
    retryAfterMs: 500,
  });
}

/** The callers that wait for a record of their own to come back from the log. */
export class Waiters<Value> {
  private readonly waiting = new InFlight<(value: Value) => void>();

  /** Rejects if the send fails or nothing comes back in time. Either way the record may yet appear. */
  async sendAndWait(id: string, send: () => Promise<void>): Promise<Value> {
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise<Value>((resolve, reject) => {
        const giveUp = (): void => reject(logUnavailable());
        this.waiting.set(id, resolve);
        timer = setTimeout(giveUp, LOG_TIMEOUT_MS);
        send().catch(giveUp);
      });
    } finally {
      clearTimeout(timer);
      this.waiting.delete(id);
    }
  }

  isWaitingFor(id: string): boolean {
    return this.waiting.get(id) !== undefined;
  }

  settle(id: string, value: Value): void {
    this.waiting.get(id)?.(value);
  }
}
