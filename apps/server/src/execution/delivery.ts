import type { Feed } from '@gaigel/live';
import type { ExecutionResult } from 'graphql';
import type { Outbox } from '../socket/outbox';
import type { UpdateResult } from './update-results';

const NOW = Promise.resolve();

interface Parts {
  /** The client's name for the subscription. */
  id: string;
  feed: Feed<object>;
  resultOf(event: unknown): UpdateResult | Promise<UpdateResult>;
  outbox: Outbox;
}

/**
 * Sends a subscription's results itself, since graphql-ws would serialise each anew. Only those with errors,
 * and the end, come out of the iterator for graphql-ws to send.
 *
 * It waits without a promise. One that is pending until the next move grows old, and then keeps that move's
 * update in the heap until a full collection.
 */
export class Delivery implements AsyncIterableIterator<ExecutionResult> {
  private readonly head: string;
  private isOver = false;
  private asker!: { resolve(result: IteratorResult<ExecutionResult>): void; reject(error: unknown): void };

  constructor(private readonly parts: Parts) {
    this.head = `{"id":${JSON.stringify(parts.id)},"type":"next","payload":`;
  }

  next(): Promise<IteratorResult<ExecutionResult>> {
    return new Promise((resolve, reject) => {
      this.asker = { resolve, reject };
      this.pump();
    });
  }

  return(): Promise<IteratorResult<ExecutionResult>> {
    this.isOver = true;
    this.parts.feed.end();
    return Promise.resolve({ done: true, value: undefined });
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  /** Not at once, so that all the records of one read make one update. */
  private readonly wake = (): void => void NOW.then(this.pump);

  private readonly pump = (): void => {
    try {
      const event = this.parts.feed.poll(this.wake);
      if (event === 'nothing') return;
      if (event === 'ended') {
        this.asker.resolve({ done: true, value: undefined });
        return;
      }
      const result = this.parts.resultOf(event);
      if (result instanceof Promise) result.then(this.send).catch(this.fail);
      else this.send(result);
    } catch (error) {
      this.fail(error);
    }
  };

  private readonly send = (result: UpdateResult): void => {
    if (this.isOver) this.pump();
    else if (typeof result !== 'string') this.asker.resolve({ done: false, value: result });
    else {
      const behind = this.parts.outbox.send(`${this.head}${result}}`);
      if (behind) void behind.then(this.pump);
      else this.pump();
    }
  };

  private readonly fail = (error: unknown): void => {
    this.parts.feed.end();
    this.asker.reject(error);
  };
}
