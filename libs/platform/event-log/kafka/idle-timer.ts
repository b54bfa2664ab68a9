// @ts-expect-error kafkajs has no types for its internals, which is why its version is pinned.
import UntypedRequestQueue from 'kafkajs/src/network/requestQueue/index.js';

interface RequestQueue {
  pending: unknown[];
  scheduleCheckPendingRequests: (this: RequestQueue) => void;
}

const { prototype } = UntypedRequestQueue as { prototype: RequestQueue };
const schedule = prototype.scheduleCheckPendingRequests;

function scheduleIfPending(this: RequestQueue): void {
  if (this.pending.length > 0) schedule.call(this);
}

/**
 * kafkajs re-arms a timer with a negative delay, forever, on every connection that has had an answer.
 * It is needed only for requests that wait, and queueing one arms it again.
 */
export function quietIdleConnections(): void {
  prototype.scheduleCheckPendingRequests = scheduleIfPending;
}
