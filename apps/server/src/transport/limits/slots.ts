import { Refusal } from '@gaigel/refusal';
import type { Holder } from './sender';

/** Frees a slot. It is safe to call twice. */
export type Release = () => void;

/** Counts what each player, or each address without a token, holds at once on this node. */
export class Slots {
  private readonly taken = new Map<string, number>();

  constructor(
    private readonly counted: string,
    private readonly max: { perPlayer: number; perAddress: number },
  ) {}

  get total(): number {
    return [...this.taken.values()].reduce((sum, count) => sum + count, 0);
  }

  take({ isPlayer, key }: Holder, weight = 1): Release | Refusal {
    const max = isPlayer ? this.max.perPlayer : this.max.perAddress;
    const count = this.taken.get(key) ?? 0;
    if (count + weight > max)
      return new Refusal(
        'LIMIT_EXCEEDED',
        `${isPlayer ? 'A player' : 'An address without a token'} has at most ${max} ${this.counted}.`,
        { reason: 'TOO_MANY_AT_ONCE' },
      );

    this.taken.set(key, count + weight);
    let isHeld = true;
    return () => {
      if (isHeld) this.release(key, weight);
      isHeld = false;
    };
  }

  private release(key: string, weight: number): void {
    const left = this.taken.get(key)! - weight;
    if (left === 0) this.taken.delete(key);
    else this.taken.set(key, left);
  }
}
