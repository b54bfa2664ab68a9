import { createHmac } from 'node:crypto';
import type { Asker } from '@gaigel/reviews';

/**
 * Gives keyed digests for the players and addresses that a stored quota counts, so that the store holds no address
 * in clear.
 */
export class QuotaHolders {
  /** The key must be the same on every node. */
  constructor(private readonly key: string) {}

  digestOf(...parts: string[]): string {
    return createHmac('sha256', this.key).update(JSON.stringify(parts)).digest('hex').slice(0, 24);
  }

  askerOf(address: string, playerId: string | null): Asker {
    return {
      address: this.digestOf('reviews', 'address', address),
      player: playerId === null ? null : this.digestOf('reviews', 'player', playerId),
    };
  }
}
