import type { EventLog, LogRecord } from './event-log';
import { FailureLog, type Reporter } from './reporter';
import { pause } from './waiting';

export type Handler = Parameters<EventLog['follow']>[1];

const FIRST_RETRY_MS = 50;
const MAX_RETRY_MS = 1000;

/** Hands the batch over until the handler takes it, or the follower is stopped. */
export type Deliver = (records: LogRecord[]) => Promise<void>;

export function deliveryTo(handle: Handler, stopped: AbortSignal, reporter: Reporter): Deliver {
  const failureLog = new FailureLog('Handling records of the event log', reporter);
  return async (records) => {
    for (let wait = FIRST_RETRY_MS; !stopped.aborted; wait = Math.min(2 * wait, MAX_RETRY_MS)) {
      try {
        await handle([...records]);
        failureLog.succeeded();
        return;
      } catch (error) {
        failureLog.failed(error);
        await pause(wait, stopped);
      }
    }
  };
}
