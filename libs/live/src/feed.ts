export interface FeedSource<Item> {
  /** Calls back whenever there may be something new, until the returned function is called. */
  listen(wake: () => void): () => void;
  /** What is new since the last call. It may throw, which ends the feed with that error. */
  take(): Item | 'nothing' | 'ended';
}

/**
 * A subscription that pulls: it queues nothing, so a slow reader costs no memory. It is written by hand
 * because an async generator cannot be ended while it waits, and would keep its listener.
 */
export function feedOf<Item extends object>(source: FeedSource<Item>): AsyncIterableIterator<Item> {
  let ended = false;
  let wake: (() => void) | undefined;
  const stopListening = source.listen(() => wake?.());

  function end(): IteratorReturnResult<undefined> {
    if (!ended) stopListening();
    ended = true;
    wake?.();
    return { done: true, value: undefined };
  }

  return {
    async next(): Promise<IteratorResult<Item>> {
      try {
        while (!ended) {
          const item = source.take();
          if (item === 'ended') break;
          if (item !== 'nothing') return { done: false, value: item };
          await new Promise<void>((resolve) => (wake = resolve));
        }
        return end();
      } catch (error) {
        end();
        throw error;
      }
    },
    return: () => Promise.resolve(end()),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
