import type { Feed } from '@gaigel/streams';
import type { Json } from '../execution/json';
import type { Prepared } from '../requests/requests';
import type { FeedEvent, UpdateResults } from '../requests/update-results';
import type { Task } from '../scheduling/task';
import type { Outbox } from './outbox';

export const DONE: IteratorResult<never> = { done: true, value: undefined };

interface Parts {
  /** The client's name for the subscription. */
  id: string;
  run: Prepared;
  feed: Feed<FeedEvent>;
  updates: UpdateResults;
  outbox: Outbox;
}

/**
 * Sends a subscription's results itself, since graphql-ws would serialise each without a break. Only the end, or
 * the feed's failure, comes out of the iterator for graphql-ws to send. It waits for events without a promise. A
 * promise that is pending until the next move reaches the old space, and then keeps that move's update in the heap
 * until a full garbage collection.
 */
export class Delivery implements AsyncIterableIterator<never> {
  private readonly task: Task;
  private wasLastLarge = false;
  private pendingNext!: { resolve(result: IteratorResult<never>): void; reject(error: unknown): void };

  constructor(private readonly parts: Parts) {
    this.task = parts.run.context.task;
  }

  next(): Promise<IteratorResult<never>> {
    return new Promise((resolve, reject) => {
      this.pendingNext = { resolve, reject };
      this.pump();
    });
  }

  return(): Promise<IteratorResult<never>> {
    this.task.cancel();
    this.parts.feed.end();
    return Promise.resolve(DONE);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  private readonly wake = (): void => this.task.schedule(this.pump);

  private readonly pump = (): void => {
    const { task } = this;
    // The feed keeps its place meanwhile, so a caller who is past their allowance misses nothing.
    const overdraft = task.isPlay || task.isCancelled ? null : task.overdraft();
    if (overdraft) setTimeout(this.wake, overdraft.details.retryAfterMs).unref();
    else if (task.mustYield()) this.wake();
    else this.deliverNext();
  };

  private deliverNext(): void {
    const { feed, run, updates } = this.parts;
    try {
      // Until now it was a brief task, so that a player's way to their table did not lead behind their other feeds.
      this.task.kind = 'feed';
      const event = feed.poll(this.wake);
      if (event === 'nothing') return;
      if (event === 'ended') {
        this.pendingNext.resolve(DONE);
        return;
      }
      this.task.isPlay = run.mayBePlay && event.isLiveForSeat === true;
      // One large result foretells another, as in a long resume.
      if (this.wasLastLarge && !this.task.isPlay) this.task.kind = 'bulky';
      const result = updates.of(run, event);
      if (result instanceof Promise) result.then(this.send).catch(this.fail);
      else this.send(result);
    } catch (error) {
      this.fail(error);
    }
  }

  private readonly send = (json: Json): void => {
    const { id, outbox } = this.parts;
    this.wasLastLarge = typeof json !== 'string';
    // The socket's other messages wait for this one, so its fragments must not wait behind bulky tasks.
    this.task.kind = 'feed';
    const behind = this.task.isCancelled ? undefined : outbox.sendResult(id, json, this.task);
    if (behind) void behind.then(this.pump);
    else this.pump();
  };

  private readonly fail = (error: unknown): void => {
    this.parts.feed.end();
    this.pendingNext.reject(error);
  };
}
