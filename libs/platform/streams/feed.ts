export interface FeedSource<Item> {
  /** Calls back whenever there may be something new, until the returned function is called. */
  listen(wake: () => void): () => void;
  /** Returns what is new since the last call. It may throw, which ends the feed with that error. */
  take(): Item | 'nothing' | 'ended';
}

/**
 * A subscription that pulls: it queues nothing, so a slow reader costs no memory. It is no async generator,
 * because that cannot be ended while it waits, and would keep its listener.
 */
export class Feed<Item extends object> implements AsyncIterableIterator<Item> {
  private hasEnded = false;
  private wake: (() => void) | undefined;
  private readonly atEnd: (() => void)[];

  constructor(private readonly source: FeedSource<Item>) {
    this.atEnd = [source.listen(() => this.wakeReader())];
  }

  /** Takes the next item without waiting. After "nothing", `wake` is called once when it is worth asking again. */
  poll(wake: () => void): Item | 'nothing' | 'ended' {
    try {
      const item = this.hasEnded ? 'ended' : this.source.take();
      if (item === 'ended') this.end();
      if (item === 'nothing') this.wake = wake;
      return item;
    } catch (error) {
      this.end();
      throw error;
    }
  }

  /** Calls the listener when the feed ends, for whatever reason. */
  onEnd(listener: () => void): this {
    this.atEnd.push(listener);
    return this;
  }

  end(): void {
    this.hasEnded = true;
    for (const listener of this.atEnd.splice(0)) listener();
    this.wakeReader();
  }

  async next(): Promise<IteratorResult<Item>> {
    for (;;) {
      let wake!: () => void;
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const item = this.poll(wake);
      if (item === 'ended') return { done: true, value: undefined };
      if (item !== 'nothing') return { done: false, value: item };
      await woken;
    }
  }

  return(): Promise<IteratorResult<Item>> {
    this.end();
    return Promise.resolve({ done: true, value: undefined });
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  private wakeReader(): void {
    const { wake } = this;
    this.wake = undefined;
    wake?.();
  }
}

/** Makes a filter for a feed's `take`, which lets a value through only if it differs from the one before. */
export function distinctFilter<Value extends object>(): (value: Value) => Value | 'nothing' {
  let last: string | undefined;
  return (value) => {
    const text = JSON.stringify(value);
    if (text === last) return 'nothing';
    last = text;
    return value;
  };
}
