import type { Caller } from './task';

interface Line {
  holders: number;
  waiting: Set<() => void>;
}

/** One semaphore for each key, served in order of arrival. */
class KeyedSemaphore {
  private readonly lines = new Map<string, Line>();

  constructor(private readonly places: number) {}

  async acquire(key: string): Promise<void> {
    const line = this.lines.get(key) ?? { holders: 0, waiting: new Set() };
    this.lines.set(key, line);
    if (line.holders < this.places) line.holders++;
    else await new Promise<void>((resolve) => line.waiting.add(resolve));
  }

  release(key: string): void {
    const line = this.lines.get(key)!;
    const [next] = line.waiting;
    if (next) {
      line.waiting.delete(next);
      next();
    } else if (--line.holders === 0) this.lines.delete(key);
  }
}

/**
 * Limits what runs at once for a caller, and for all callers at an address. Further work waits in its caller's or
 * address's queue.
 */
export class CallerSemaphore {
  private readonly callers: KeyedSemaphore;
  private readonly addresses: KeyedSemaphore;

  constructor({ perCaller, perAddress }: { perCaller: number; perAddress: number }) {
    this.callers = new KeyedSemaphore(perCaller);
    this.addresses = new KeyedSemaphore(perAddress);
  }

  /** Gives the function that releases the place. Call it exactly once. */
  async acquire({ key, address }: Caller): Promise<() => void> {
    await this.callers.acquire(key);
    await this.addresses.acquire(address);
    return () => {
      this.addresses.release(address);
      this.callers.release(key);
    };
  }
}
