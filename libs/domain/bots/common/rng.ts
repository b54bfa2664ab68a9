const GOLDEN_RATIO_STEP = 0x9e3779b9;

/** A fast, seeded generator of random numbers. It is not cryptographic, so no real deal is shuffled with it. */
export class Rng {
  private state = 0;

  /** The seeds are integers. The same seeds give the same draws. */
  constructor(...seeds: number[]) {
    for (const seed of seeds) this.state = scramble((this.state + GOLDEN_RATIO_STEP) ^ scramble(seed | 0));
  }

  /** Returns a number from 0 up to but not including 1. */
  fraction(): number {
    this.state = (this.state + GOLDEN_RATIO_STEP) | 0;
    return (scramble(this.state) >>> 2) / 2 ** 30;
  }

  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  is(probability: number): boolean {
    return this.fraction() < probability;
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  /** Shuffles in place, and leaves the items before `from` where they are. */
  shuffle<Item>(items: Item[], from = 0): Item[] {
    for (let last = items.length - 1; last > from; last--)
      swap(items, last, from + this.below(last - from + 1));
    return items;
  }
}

export function swap(items: unknown[], first: number, second: number): void {
  const item = items[first];
  items[first] = items[second];
  items[second] = item;
}

function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}
