import type { ExecutionResult } from 'graphql';
import type { Outbox } from '../limits/outbox';
import type { UpdateResult } from './update-results';

export type Results = AsyncIterableIterator<ExecutionResult>;

interface Delivery {
  /** The client's name for the subscription. */
  id: string;
  events: AsyncIterator<unknown>;
  resultOf(event: unknown): UpdateResult | Promise<UpdateResult>;
  outbox: Outbox;
  /** Called however it ends, perhaps more than once. */
  ended(): void;
}

/**
 * Sends a subscription's results itself, since graphql-ws would serialise each anew.
 * Only those with errors, and the end, come out of the iterator for graphql-ws to send.
 */
export function deliver(delivery: Delivery): Results {
  const { events, outbox } = delivery;
  const head = `{"id":${JSON.stringify(delivery.id)},"type":"next","payload":`;
  let isOver = false;

  async function end(): Promise<IteratorReturnResult<undefined>> {
    isOver = true;
    delivery.ended();
    await events.return?.();
    return { done: true, value: undefined };
  }

  async function next(): Promise<IteratorResult<ExecutionResult>> {
    try {
      for (let event = await events.next(); !event.done; event = await events.next()) {
        const pending = delivery.resultOf(event.value);
        const result = pending instanceof Promise ? await pending : pending;
        if (isOver) break;
        if (typeof result !== 'string') return { done: false, value: result };
        const behind = outbox.send(`${head}${result}}`);
        if (behind) await behind;
      }
    } catch (error) {
      await end();
      throw error;
    }
    return end();
  }

  const results: Results = { next, return: end, [Symbol.asyncIterator]: () => results };
  return results;
}
